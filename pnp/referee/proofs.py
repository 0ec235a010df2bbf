"""A game as drawn in one language, and its marks in the order that they are painted."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pnp import curves
from pnp.compose.studio import Studio
from pnp.findings import Place
from pnp.geometry import IDENTITY, Box, Matrix, Outline, Point, enclosing, rectangle, transformed
from pnp.impose.pieces import PARTS
from pnp.model.game import Component, Game
from pnp.scene import Glyphs, Group, Image, Scene, Shape
from pnp.text.outlines import corners_of


class Face(NamedTuple):
    component: Component
    side: str
    scene: Scene
    place: Place  # of the first item that looks so


@dataclass(frozen=True)
class Proof:
    studio: Studio
    rules: Sequence[Scene]

    @property
    def sound_components(self) -> Sequence[Component]:
        """None after an error, when faces lack what could not be drawn and so seem blank or alike."""
        return () if self.studio.report.errors else self.studio.game.components

    @cached_property
    def faces(self) -> list[Face]:
        """Each different side of a piece, and each board."""
        found: dict[tuple[str, str, Group], Face] = {}
        for part in self.studio.game.components:
            faces = [Face(part, "front", self.studio.board(part), part.place)] if part.board else []
            for item in part.items if part.kind in PARTS else ():
                faces += [
                    Face(part, side, self.studio.face(part, item, side), item.place) for side in part.faces
                ]
            for face in faces:
                found.setdefault((part.id, face.side, face.scene.content), face)
        return list(found.values())


@dataclass(frozen=True)
class Proofs:
    """A game as drawn in every one of its languages."""

    game: Game
    languages: Sequence[Proof]


@dataclass(frozen=True)
class Coat:
    """One mark on a face, in the face's own millimetres. With no mark, it is a picture, not looked into."""

    mark: Shape | Glyphs | None
    matrix: Matrix
    opacity: float
    box: Box
    clips: tuple[Outline, ...]

    def shows_at(self, point: Point) -> bool:
        return all(curves.encloses(curves.loops_of(clip), point) for clip in self.clips)

    @cached_property
    def loops(self) -> list[list[Point]]:
        assert isinstance(self.mark, Shape)
        return curves.loops_of(transformed(self.mark.outline, self.matrix))


def coats(
    group: Group, outer: Matrix = IDENTITY, opacity: float = 1, clips: tuple[Outline, ...] = ()
) -> Iterator[Coat]:
    matrix, opacity = group.transform.then(outer), opacity * group.opacity
    scaled = abs(matrix.scale - 1) > 1e-6
    if group.clip is not None and scaled:
        yield Coat(None, matrix, opacity, _reach(group.clip, matrix), clips)
        return
    clips = clips if group.clip is None else (*clips, transformed(group.clip, matrix))
    for mark in group.marks:
        if isinstance(mark, Group):
            yield from coats(mark, matrix, opacity, clips)
        elif isinstance(mark, Shape):
            margin = mark.stroke.width * matrix.scale / 2 if mark.stroke else 0
            yield Coat(mark, matrix, opacity, _reach(mark.outline, matrix).padded(margin), clips)
        elif isinstance(mark, Image):
            yield Coat(None, matrix, opacity, _reach(rectangle(mark.box), matrix), clips)
        elif isinstance(mark, Glyphs) and not scaled and mark.text.strip():
            box = enclosing(Box(*corner, 0, 0) for corner in corners_of(mark, matrix))
            if (coat := Coat(mark, matrix, opacity, box, clips)).shows_at(box.centre):
                yield coat


def _reach(outline: Outline, matrix: Matrix) -> Box:
    xs, ys = ([number for _, numbers in outline for number in numbers[axis::2]] or [0] for axis in (0, 1))
    return enclosing(Box(*matrix.apply(x, y), 0, 0) for x in (min(xs), max(xs)) for y in (min(ys), max(ys)))
