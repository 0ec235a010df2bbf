"""`pnp translate --proof`: each piece and paragraph beside its translation, with what was found in it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from pnp.compose.book.screen import Part, screen_book
from pnp.compose.edition import edition_of
from pnp.compose.proof import Proof, compose
from pnp.compose.renderer import board_face, faces_of
from pnp.diagnostics.findings import Finding, Place
from pnp.i18n.translation import Text, by_language, source_of
from pnp.model.game import Game
from pnp.pipeline import Order, run
from pnp.scene import Scene
from pnp.text.typography import is_right_to_left, language_tag
from pnp.write.html import language_name, page_bytes
from pnp.write.html.prose import Html, scenes_of
from pnp.write.output.folders import deliver_file
from pnp.write.svg import SharedDrawings


class _Row(NamedTuple):
    section: str
    name: str
    pair: Sequence[Scene | Sequence[Part]]
    places: frozenset[Place]  # the lines that its texts are written on, in both languages


def write_proof(game: Game, language: str, output: Path) -> tuple[Path, Sequence[Finding]]:
    """It is drawn as a draft is, so that a text which does not fit can be seen."""
    findings = run(game, Order([language])).findings
    proofs = [compose(edition_of(game, one).as_draft()) for one in (game.language, language)]
    rows = [*_pieces(*proofs), *(_paragraphs(*proofs) if game.rules else ())]
    sides = (side for row in rows for side in row.pair)
    drawings = SharedDrawings(
        scene for side in sides for scene in ([side] if isinstance(side, Scene) else scenes_of(side))
    )
    html, palette, shown = Html(drawings, has_links=False), game.theme.palette, []
    for row in rows:
        pair = [
            html.drawing(side, row.name) if isinstance(side, Scene) else html.parts(side) for side in row.pair
        ]
        own = [one for one in findings if not row.places.isdisjoint((Place(one.file, one.line), one.row))]
        shown.append({"section": row.section, "name": row.name, "pair": pair, "findings": own})
    page = page_bytes(
        "web/proof.html",
        title=proofs[0].title,
        languages=[
            {
                "code": language_tag(one),
                "name": language_name(one),
                "direction": "rtl" if is_right_to_left(one) else "ltr",
            }
            for one in (game.language, language)
        ],
        colours={name: palette[name].hex for name in ("ink", "accent", "paper")},
        rows=shown,
        findings=[
            (one, next((at for at, row in enumerate(shown, 1) if one in row["findings"]), 0))
            for one in findings
        ],
        definitions=Markup(drawings.definitions()),
    )
    deliver_file(path := output / game.id / f"proof-{language}.html", lambda: page)
    return path, findings


def _places(texts: Sequence[Text], translated: Proof) -> frozenset[Place]:
    sources = list(map(source_of, texts))
    return frozenset(one.place.row for one in (*sources, *map(translated.edition.translator, sources)))


def _pieces(original: Proof, translated: Proof) -> Iterator[_Row]:
    """Each face that has any text, once."""
    editions = original.edition, translated.edition
    for part in (part for part in original.game.components if part.size):
        section, copies = original.names[part.id], original.copies.get(part.id, ())
        if part.board:
            pairs = [(section, board_face(editions[0], part), board_face(editions[1], part))]
        else:
            pairs = []
            for side in part.printed_sides:
                ours, theirs = (faces_of(edition, part, side, copies) for edition in editions)
                pairs += zip((one.item.name or section for one in copies), ours, theirs, strict=True)
        for name, before, after in {pair[1].scene: pair for pair in pairs}.values():
            if texts := by_language([*before.texts, *after.texts])[0]:
                yield _Row(section, name, (before.scene, after.scene), _places(texts, translated))


def _paragraphs(original: Proof, translated: Proof) -> Iterator[_Row]:
    """A table is one row. A block that the rules repeat is matched turn by turn."""
    before, after = (_numbered(screen_book(proof.typesetter()).parts) for proof in (original, translated))
    for _, some in groupby(before, lambda key: before[key].path[0] if _is_in_table(before[key]) else key):
        keys = list(some)
        pair = [[_alone(parts[key]) for key in keys if key in parts] for parts in (before, after)]
        if any(part.words or part.illustrations for part in pair[0]):
            yield _Row("Rules", "", pair, _places([part.block.text for part in pair[0]], translated))


def _numbered(parts: Sequence[Part]) -> dict[tuple[int, int], Part]:
    turns, found = Counter[int](), {}
    for part in parts:
        turns[id(part.block)] += 1
        found[id(part.block), turns[id(part.block)]] = part
    return found


def _is_in_table(part: Part) -> bool:
    return bool(part.path) and part.path[0].role == "Table"


def _alone(part: Part) -> Part:
    """Out of its list or its panel."""
    return part if _is_in_table(part) else part._replace(path=part.path[-1:])
