"""Each piece, board and page as the workbench shows it."""

import hashlib
import pickle
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any
from weakref import WeakKeyDictionary

from pnp.compose.drawing import Face
from pnp.compose.edition import Edition
from pnp.compose.proof import Proof
from pnp.compose.renderer import board_face, face_of, side_layouts
from pnp.diagnostics.findings import Finding, Place, has_errors
from pnp.geometry.units import BLEED
from pnp.model.game import Component, Item
from pnp.referee.checks.legibility import SAFE
from pnp.scene import Glyphs, Group, Image, Mark, Scene, Shape
from pnp.write.svg import path_data

RULES = ":rules"  # no component can have this id
_FINGERPRINTS: WeakKeyDictionary[Group | Shape, str] = WeakKeyDictionary()


def _fingerprint(mark: Group | Shape) -> str:
    """Unlike a digest, it is made from those of a group's parts, so what a save has kept costs nothing."""
    if (known := _FINGERPRINTS.get(mark)) is None:
        parts: list[object]
        if isinstance(mark, Shape):
            parts = [mark.outline, mark.fill, mark.stroke, mark.even_odd]
        else:
            parts = [(*mark.transform,), mark.clip, mark.opacity, mark.mask and _fingerprint(mark.mask)]
            parts += map(_seen, mark.marks)
        known = _FINGERPRINTS[mark] = hashlib.sha256(pickle.dumps(parts)).hexdigest()[:16]
    return known


def _seen(mark: Mark) -> object:
    if isinstance(mark, Group | Shape):
        return _fingerprint(mark)
    if isinstance(mark, Glyphs):
        return (mark.font.name, *mark[1:4], mark.width, *mark.colour, mark.text, mark.words[0].features)
    return (*mark.extent, mark.bitmap.digest if isinstance(mark, Image) else "")


@dataclass(frozen=True)
class Shown:
    id: str
    label: str
    qty: int
    sides: Sequence[Scene]
    bleed: float = 0
    cells: Mapping[str, str] = field(default_factory=dict)
    places: frozenset[Place] = frozenset()
    findings: Sequence[Finding] = ()  # of its faces

    def picture(self, side: int) -> Scene:
        return self.sides[side].cut_to(self.sides[side].box.padded(self.bleed))

    @cached_property
    def data(self) -> dict[str, Any]:
        """A picture's name changes when it does, so the browser fetches no picture twice."""
        names = [
            f"{_fingerprint(scene.content)}-{scene.size.width:g}x{scene.size.height:g}-{self.bleed:g}.svg"
            for scene in self.sides
        ]
        known = {key: getattr(self, key) for key in ("id", "label", "qty", "bleed", "cells")}
        return known | {"size": self.sides[0].size, "pictures": names}


@dataclass(frozen=True)
class Section:
    id: str
    title: str
    kind: str
    guides: Sequence[tuple[str, str]] = ()  # for each side, the paths of its trim and its safe area
    pieces: Sequence[Shown] = ()
    is_stale: bool = False  # its pictures are the last good ones


class Drawer:
    def __init__(self, edition: Edition) -> None:
        self._edition, self._draft = edition, edition.as_draft()

    def section(self, part: Component) -> Section:
        """With no pieces yet."""
        sides, safe = () if part.board else part.printed_sides, SAFE.get(part.kind, 0)
        guides = [(path_data(part.outline(side)), path_data(part.outline(side, safe))) for side in sides]
        return Section(part.id, self._edition.translator(part.name).text, str(part.kind), guides)

    @staticmethod
    def ids(part: Component) -> list[str]:
        return [part.id] if part.board else [item.id for item in part.items]

    def piece(self, part: Component, index: int) -> Shown:
        """A face that has an error is shown as a draft has it: with its text running out of its box."""
        faces = self._faces(part, index, self._edition)
        findings = [finding for face in faces for finding in face.findings]
        scenes = [
            one.scene for one in (self._faces(part, index, self._draft) if has_errors(findings) else faces)
        ]
        if part.board:
            title, places = self._edition.translator(part.name).text, (item.place.row for item in part.items)
            return Shown(part.id, title, 1, scenes, places=frozenset(places), findings=findings)
        item = part.items[index]
        own = (cell.place for cell in item.fields.values() if cell.place.file == item.place.file)
        rows = frozenset(place.row for place in (item.place, *own))
        label = self._edition.translator.name_of(item) or item.id
        return Shown(item.id, label, item.qty, scenes, BLEED, cells_of(item), rows, findings)

    @staticmethod
    def _faces(part: Component, index: int, edition: Edition) -> list[Face]:
        if part.board:
            return [board_face(edition, part)]
        return [
            face_of(side_layouts(edition, part, side)[index], index, edition) for side in part.printed_sides
        ]


def cells_of(item: Item) -> dict[str, str]:
    return {name: cell.text for name, cell in item.fields.items()}


def rules_section(proof: Proof) -> Section:
    pages = [Shown(str(number), f"Page {number}", 1, (page,)) for number, page in enumerate(proof.rules, 1)]
    return Section(RULES, proof.typesetter().say("Rules"), "rules", (), pages)
