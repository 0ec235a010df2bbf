"""What the page shows of a game in one language, as JSON and as pictures."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from pnp.compose.studio import Studio
from pnp.findings import Finding, Place
from pnp.geometry import Outline
from pnp.model.game import Component, Game, Item
from pnp.options import GAME_FILE
from pnp.referee.legibility import SAFE
from pnp.scene import Scene
from pnp.units import BLEED
from pnp.write.svg import path_data

RULES = ":rules"  # no component can have this id


@dataclass(frozen=True)
class Piece:
    id: str
    label: str
    qty: int
    sides: tuple[Scene, ...]
    bleed: float = 0
    guides: tuple[tuple[Outline, Outline], ...] = ()  # for each side, its trim and its safe area
    places: frozenset[Place] = frozenset()
    stale: bool = False

    def picture(self, side: int) -> Scene:
        area = self.sides[side].box.padded(self.bleed)
        return self.sides[side].cut_to(area)

    def name_of(self, side: int) -> str:
        """It changes when the picture does, so the browser fetches no picture twice."""
        scene = self.sides[side]
        return f"{scene.content.digest}-{scene.size.width:g}x{scene.size.height:g}-{self.bleed:g}.svg"


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    kind: str
    pieces: tuple[Piece, ...] = ()

    def keeping(self, earlier: "Section | None") -> "Section":
        """With the last good picture of each piece that could not be drawn."""
        good = {piece.id: piece for piece in earlier.pieces} if earlier else {}
        pieces = (
            replace(good[piece.id], places=piece.places, stale=True)
            if piece.stale and piece.id in good
            else piece
            for piece in self.pieces
        )
        return replace(self, pieces=tuple(pieces))

    def out_of_date(self) -> "Section":
        return replace(self, pieces=tuple(replace(piece, stale=True) for piece in self.pieces))


def component_section(component: Component, studio: Studio) -> Section:
    title = studio.lettering.translate(component.name).text
    if component.board:
        before = studio.report.errors
        scene, places = studio.board(component), frozenset(_row(item.place) for item in component.items)
        pieces = [Piece(component.id, title, 1, (scene,), places=places, stale=studio.report.errors > before)]
    else:
        pieces = [_piece(component, item, studio) for item in component.items if component.size]
    return Section(component.id, title, str(component.kind), tuple(pieces))


def _piece(component: Component, item: Item, studio: Studio) -> Piece:
    names = component.faces
    sides = tuple(studio.face(component, item, side) for side in names)
    safe, name = SAFE.get(component.kind, 0), item.usual("name")

    return Piece(
        id=item.id,
        label=studio.lettering.translate.peek(name).text if name else item.id,
        qty=item.qty,
        sides=sides,
        bleed=BLEED,
        guides=tuple((component.outline(side), component.outline(side, safe)) for side in names),
        places=frozenset(
            map(
                _row,
                (
                    item.place,
                    *(cell.place for cell in item.fields.values() if cell.place.file == item.place.file),
                ),
            )
        ),
        stale=any(studio.is_spoilt(component, item, side) for side in names),
    )


def rules_section(pages: Sequence[Scene], title: str) -> Section:
    pieces = (Piece(str(number), f"Page {number}", 1, (page,)) for number, page in enumerate(pages, 1))
    return Section(RULES, title, "rules", tuple(pieces))


def _row(place: Place) -> Place:
    return place._replace(column=None)


def _owners(finding: Finding, game: Game, sections: Sequence[Section]) -> Iterator[tuple[str, str | None]]:
    """The pieces that a finding concerns; or else the section."""
    place = _row(finding.about or Place(finding.file, finding.line))
    pieces = [
        (section.id, piece.id) for section in sections for piece in section.pieces if place in piece.places
    ]
    yield from pieces
    if pieces:
        return
    if game.rules and place.file == game.rules.place.file:
        yield RULES, None
    for part in game.components:
        whole = part.split_from or part
        in_its_entry = place.file == GAME_FILE and whole.place.line <= place.line <= whole.last_line
        if in_its_entry or (
            place.file != GAME_FILE and part.items and place.file == part.items[0].place.file
        ):
            yield part.id, None


def described(game: Game, sections: Sequence[Section], findings: Sequence[Finding]) -> dict[str, Any]:
    beside: dict[tuple[str, str | None], list[int]] = {}
    for index, finding in enumerate(findings):
        for owner in _owners(finding, game, sections):
            beside.setdefault(owner, []).append(index)
    return {
        "findings": [finding.as_data() for finding in findings],
        "sections": [
            {
                "id": section.id,
                "title": section.title,
                "kind": section.kind,
                "findings": beside.get((section.id, None), []),
                "pieces": [
                    _described(piece, beside.get((section.id, piece.id), [])) for piece in section.pieces
                ],
            }
            for section in sections
            if section.pieces
        ],
    }


def _described(piece: Piece, findings: list[int]) -> dict[str, Any]:
    return {
        "id": piece.id,
        "label": piece.label,
        "qty": piece.qty,
        "size": piece.sides[0].size,
        "bleed": piece.bleed,
        "stale": piece.stale,
        "pictures": [piece.name_of(side) for side in range(len(piece.sides))],
        "guides": [[path_data(outline) for outline in pair] for pair in piece.guides],
        "findings": findings,
    }
