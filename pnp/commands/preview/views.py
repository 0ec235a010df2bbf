"""What the page shows of a game in one language, as JSON and as pictures."""

import hashlib
import pickle
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any
from weakref import WeakKeyDictionary

from pnp.compose.drawing import Face
from pnp.compose.edition import Edition
from pnp.compose.proof import Proof
from pnp.compose.renderer import board_face, copies_of, faces_of
from pnp.diagnostics.findings import Finding, Place, has_errors
from pnp.geometry import Outline
from pnp.geometry.units import BLEED
from pnp.model.game import Component, Game, Item
from pnp.options import GAME_FILE
from pnp.referee.checks.legibility import SAFE
from pnp.scene import Glyphs, Group, Image, Mark, Scene, Shape
from pnp.scene.digest import hashed
from pnp.write.svg import path_data

RULES = ":rules"  # no component can have this id


_FINGERPRINTS: WeakKeyDictionary[Group | Shape, str] = WeakKeyDictionary()
_Guides = tuple[tuple[Outline, Outline], ...]  # for each side, its trim and its safe area


def _fingerprint(mark: Mark) -> str:
    """Unlike a digest, it is made from those of a group's parts, so what a save has kept costs nothing."""
    if isinstance(mark, Glyphs):
        return f"{mark.font.name} {mark[1:4]} {mark[5:7]} {mark.text}"
    if not isinstance(mark, Group | Shape):
        return f"{mark.extent} {mark.bitmap.digest if isinstance(mark, Image) else ''}"
    if (known := _FINGERPRINTS.get(mark)) is None:
        if isinstance(mark, Shape):
            own = pickle.dumps((mark.outline, mark.fill, mark.stroke, mark.even_odd))
        else:
            own = pickle.dumps((mark.transform, mark.clip, mark.opacity))
        parts = map(_fingerprint, mark.marks) if isinstance(mark, Group) else ()
        known = _FINGERPRINTS[mark] = hashed([hashlib.sha256(own).hexdigest(), *parts])
    return known


@dataclass(frozen=True)
class Shown:
    id: str
    label: str
    qty: int
    sides: tuple[Scene, ...]
    bleed: float = 0
    guides: _Guides = ()
    places: frozenset[Place] = frozenset()
    stale: bool = False

    def picture(self, side: int) -> Scene:
        return self.sides[side].cut_to(self.sides[side].box.padded(self.bleed))

    def name_of(self, side: int) -> str:
        """It changes when the picture does, so the browser fetches no picture twice."""
        scene = self.sides[side]
        return f"{_fingerprint(scene.content)}-{scene.size.width:g}x{scene.size.height:g}-{self.bleed:g}.svg"


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    kind: str
    pieces: tuple[Shown, ...] = ()

    def keeping(self, earlier: "Section") -> "Section":
        """With the last good picture of each piece that could not be drawn."""
        good, pieces = {piece.id: piece for piece in earlier.pieces}, list(self.pieces)
        for index, piece in enumerate(pieces):
            if piece.stale and piece.id in good:
                pieces[index] = replace(good[piece.id], places=piece.places, stale=True)
        return replace(self, pieces=tuple(pieces))

    def out_of_date(self) -> "Section":
        return replace(self, pieces=tuple(replace(piece, stale=True) for piece in self.pieces))


def component_section(component: Component, edition: Edition, note: Callable[[Face], object]) -> Section:
    """Each face is given to `note` as it is drawn."""
    title, pieces = edition.translator(component.name).text, []
    if component.board:
        note(face := board_face(edition, component))
        places = frozenset(item.place.row for item in component.items)
        stale = has_errors(face.findings)
        pieces.append(Shown(component.id, title, 1, (face.scene,), places=places, stale=stale))
    elif component.size:
        names, safe = component.printed_sides, SAFE.get(component.kind, 0)
        guides = tuple((component.outline(side), component.outline(side, safe)) for side in names)
        copies = copies_of(edition, component)
        sides = (faces_of(edition, component, side, copies) for side in names)
        for alike, *faces in zip(copies, *sides, strict=True):
            for face in faces:
                note(face)
            pieces += [_piece(alike.item, faces, guides, edition)] if alike.first == 1 else []
    return Section(component.id, title, str(component.kind), tuple(pieces))


def _piece(item: Item, faces: Sequence[Face], guides: _Guides, edition: Edition) -> Shown:
    label = edition.translator.name_of(item) or item.id
    cells = (cell.place for cell in item.fields.values() if cell.place.file == item.place.file)
    places = frozenset(place.row for place in (item.place, *cells))
    stale = any(has_errors(face.findings) for face in faces)
    return Shown(item.id, label, item.qty, tuple(face.scene for face in faces), BLEED, guides, places, stale)


def rules_section(proof: Proof) -> Section:
    pages = (Shown(str(number), f"Page {number}", 1, (page,)) for number, page in enumerate(proof.rules, 1))
    return Section(RULES, proof.typesetter().say("Rules"), "rules", tuple(pages))


def _owners(finding: Finding, game: Game, sections: Sequence[Section]) -> Iterator[tuple[str, str | None]]:
    """The pieces that a finding concerns; or else the section."""
    place = finding.row
    pieces = [(one.id, piece.id) for one in sections for piece in one.pieces if place in piece.places]
    yield from pieces
    if pieces:
        return
    if game.rules and place.file in game.rules.files:
        yield RULES, None
    for part in game.components:
        whole = part.split_from or part
        in_its_entry = whole.place.line <= place.line <= whole.last_line
        in_its_table = part.items and place.file == part.items[0].place.file
        if in_its_entry if place.file == GAME_FILE else in_its_table:
            yield part.id, None


def described(game: Game, sections: Sequence[Section], findings: Sequence[Finding]) -> dict[str, Any]:
    beside: dict[tuple[str, str | None], list[int]] = {}
    for index, finding in enumerate(findings):
        for owner in _owners(finding, game, sections):
            beside.setdefault(owner, []).append(index)
    shown = [
        {
            "id": section.id,
            "title": section.title,
            "kind": section.kind,
            "findings": beside.get((section.id, None), []),
            "pieces": [_described(piece, beside.get((section.id, piece.id), [])) for piece in section.pieces],
        }
        for section in sections
        if section.pieces
    ]
    return {"findings": [finding.as_data() for finding in findings], "sections": shown}


def _described(piece: Shown, findings: list[int]) -> dict[str, Any]:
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
