"""A game at one moment, as the page is told of it."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from pnp.commands.preview.pieces import RULES, Section
from pnp.compose.edition import Edition
from pnp.diagnostics.findings import Finding, Place, Severity
from pnp.model.game import Game
from pnp.options import GAME_FILE
from pnp.referee import accepting

_MOST_FINDINGS = 5000
Owner = tuple[str, str | None]  # a section, and one of its pieces or none


class Owned(NamedTuple):
    finding: Finding
    owners: Sequence[Owner]


@dataclass(frozen=True)
class Snapshot:
    revision: int  # of the files
    game: Game  # the last that could be drawn, if any could
    language: str
    edition: Edition | None = None
    sections: Sequence[Section] = ()
    findings: Sequence[Owned] = ()
    done: bool = False
    version: int = 0

    def _heading(self) -> dict[str, Any]:
        counts = Counter(finding.severity for finding, _ in self.findings)
        return {
            "version": self.version,
            "revision": self.revision,
            "title": self.game.title.text,
            "language": self.language,
            "languages": self.game.languages,
            "done": self.done,
            "counts": {severity: counts[severity] for severity in Severity},
        }

    def whole(self) -> dict[str, Any]:
        """What /state answers. Programs rely on its form."""
        shown, beside = self.findings[:_MOST_FINDINGS], dict[Owner, list[int]]()
        for index, (_, owners) in enumerate(shown):
            for owner in owners:
                beside.setdefault(owner, []).append(index)
        sections = [
            {
                "id": one.id,
                "title": one.title,
                "kind": one.kind,
                "findings": beside.get((one.id, None), []),
                "pieces": [
                    piece.data
                    | {
                        "stale": one.is_stale,
                        "guides": one.guides,
                        "findings": beside.get((one.id, piece.id), []),
                    }
                    for piece in one.pieces
                ],
            }
            for one in self.sections
            if one.pieces
        ]
        return self._heading() | {"findings": [one.as_data() for one, _ in shown], "sections": sections}

    def news(self, earlier: "Snapshot | None") -> dict[str, Any]:
        """A piece that is as it was in the earlier one is given by its id alone."""
        known = {
            (one.id, piece.id): piece.data
            for one in (earlier.sections if earlier else ())
            for piece in one.pieces
        }
        sections = [
            {
                "id": one.id,
                "title": one.title,
                "kind": one.kind,
                "guides": one.guides,
                "stale": one.is_stale,
                "pieces": [
                    piece.id if known.get((one.id, piece.id)) == piece.data else piece.data
                    for piece in one.pieces
                ],
            }
            for one in self.sections
            if one.pieces
        ]
        findings = [one.as_data() | {"owners": owners} for one, owners in self.findings[:_MOST_FINDINGS]]
        return self._heading() | {"findings": findings, "sections": sections}


def _name(finding: Finding) -> tuple[object, ...]:
    """Accepting a finding leaves these as they are."""
    return finding.code, finding.file, finding.line, finding.message


def owned(
    findings: Iterable[Finding], game: Game, sections: Sequence[Section], carried: Sequence[Owned] = ()
) -> list[Owned]:
    """These, those of the pieces' own faces, and those `carried` over, whose rows may have moved since."""
    by_name = {_name(finding): list(owners) for finding, owners in carried}
    fresh = [(one.id, one.pieces) for one in sections if not one.is_stale]
    of_faces = list[Finding]()
    for section, pieces in fresh:
        for piece in (piece for piece in pieces if piece.findings):
            of_faces += piece.findings
            for name in set(map(_name, piece.findings)):
                by_name.setdefault(name, []).append((section, piece.id))
    by_row: dict[Place, list[Owner]] = {}
    for section, pieces in fresh if (findings := list(findings)) else ():
        for piece in pieces:
            for place in piece.places:
                by_row.setdefault(place, []).append((section, piece.id))
    every = accepting([*findings, *of_faces, *(finding for finding, _ in carried)], game.accepted)
    ordered = sorted(every, key=lambda finding: list(Severity).index(finding.severity))
    return [Owned(one, by_name.get(_name(one)) or list(_owners(one, game, by_row))) for one in ordered]


def so_far(findings: Iterable[Owned]) -> list[Owned]:
    """Until the referee has run, nobody can tell that an acceptance is unused."""
    return [one for one in findings if one.finding.code != "unused-acceptance"]


def _owners(finding: Finding, game: Game, by_row: Mapping[Place, Sequence[Owner]]) -> Iterator[Owner]:
    """The pieces that it concerns; or else the section."""
    if (place := finding.row) in by_row:
        yield from by_row[place]
        return
    if game.rules and place.file in game.rules.files:
        yield RULES, None
    for part in game.components:
        whole = part.split_from or part
        in_its_entry = whole.place.line <= place.line <= whole.last_line
        in_its_table = part.items and place._replace(line=0) == part.items[0].place._replace(line=0)
        if in_its_entry if place.file == GAME_FILE else in_its_table:
            yield part.id, None
