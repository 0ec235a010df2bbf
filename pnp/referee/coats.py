"""A face's marks in the order that they are painted, and the colour that lies under each run of text."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from typing import NamedTuple

from pnp import curves
from pnp.colours import WHITE, Colour
from pnp.geometry import IDENTITY, Box, Matrix, Outline, Point, outline_box, transformed
from pnp.scene import Glyphs, Group, Image, Shape
from pnp.text.outlines import box_of

_MOST_KNOWN = 5000


class Coat:
    """A shape on a face, in the face's own millimetres. With no shape, it is a picture, not looked into."""

    def __init__(
        self, shape: Shape | None, box: Box, matrix: Matrix, opacity: float, clips: tuple[Outline, ...]
    ) -> None:
        self.shape, self.matrix, self.opacity, self.clips = shape, matrix, opacity, clips
        self.margin = shape.stroke.width * matrix.scale / 2 if shape and shape.stroke else 0
        self.box = matrix.around(box).padded(self.margin)
        self.edges = (self.box.x, self.box.y, self.box.right, self.box.bottom)

    @cached_property
    def _outline(self) -> Outline:
        return transformed(self.shape.outline, self.matrix) if self.shape else ()

    @cached_property
    def _stretches(self) -> list[curves.Stretch]:
        return curves.stretches(self._outline, closed=bool(self.shape and self.shape.fill))

    @cached_property
    def _loops(self) -> list[list[Point]]:
        return curves.loops_of(self._outline)

    @cached_property
    def _core(self) -> Box | None:
        """A box that it fills, clear of its edge, if it is a rectangle or nearly."""
        if self.clips or not (self.shape and self.shape.fill) or len(self.shape.outline) > 10:
            return None
        left, top, right, bottom = self.edges
        depths = (
            min(part.right - left, right - part.left, part.bottom - top, bottom - part.top)
            for part in self._stretches
        )
        core = self.box.padded(-max(depths, default=0) - self.margin - 0.01)
        return (
            core
            if not curves.near(self._stretches, core) and curves.winds_round(self._stretches, core.centre)
            else None
        )

    @cached_property
    def wash(self) -> Colour | None:
        flat = self.shape and not self.shape.even_odd and isinstance(self.shape.fill, Colour)
        return self.shape.fill.faded(self.opacity) if flat else None  # type: ignore[union-attr]

    def covers(self, text: "Written") -> bool | None:
        """Whether its fill is under all of a text or none of it; None if neither, or if its line is."""
        if self.shape is None:
            return None
        if (core := self._core) and core.holds(text.box):
            return True
        if not self.shape.halo and not curves.near(self._stretches, text.box.padded(self.margin)):
            if not (self.shape.fill and curves.winds_round(self._stretches, text.box.centre)):
                return False
            if not self.clips:
                return True
        if self.shape.halo or (
            self.shape.stroke
            and curves.distance_to(text.box.centre, self._loops) < self.margin + min(text.box[2:]) / 2
        ):
            return None
        if not self.shape.fill:
            return False
        found = {
            curves.encloses(self._loops, at) and _shows(self.clips, at)
            for at in (*text.corners, text.box.centre)
        }
        return found.pop() if len(found) == 1 else None


class Written(NamedTuple):
    """A run of text on a face. `beneath` is how many coats were painted before it."""

    glyphs: Glyphs
    matrix: Matrix
    opacity: float
    box: Box
    beneath: int

    @property
    def corners(self) -> list[Point]:
        box = box_of(self.glyphs)
        return [self.matrix.apply(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]


_clip_loops = lru_cache(maxsize=64)(curves.loops_of)


def _shows(clips: Sequence[Outline], point: Point) -> bool:
    return all(curves.encloses(_clip_loops(clip), point) for clip in clips)


class Layers:
    """Takes faces apart. The marks that faces share are measured once."""

    def __init__(self) -> None:
        self._known: dict[tuple[object, Matrix, float], Coat] = {}

    def of(self, face: Group) -> tuple[list[Coat], list[Written]]:
        coats, texts = list[Coat](), list[Written]()
        self._add(face, IDENTITY, 1, (), coats, texts)
        return coats, texts

    def _add(
        self,
        group: Group,
        outer: Matrix,
        opacity: float,
        clips: tuple[Outline, ...],
        coats: list[Coat],
        texts: list[Written],
    ) -> None:
        matrix = outer if group.transform is IDENTITY else group.transform.then(outer)
        opacity, scaled = opacity * group.opacity, matrix is not IDENTITY and abs(matrix.scale - 1) > 1e-6
        if group.clip is not None and scaled:
            coats.append(self._coat(group, None, group.clip, matrix, opacity, clips))
            return
        clips = clips if group.clip is None else (*clips, transformed(group.clip, matrix))
        for mark in group.marks:
            if isinstance(mark, Glyphs):
                box = box_of(mark) if matrix is IDENTITY else matrix.around(box_of(mark))
                if not scaled and not mark.text.isspace() and (not clips or _shows(clips, box.centre)):
                    texts.append(Written(mark, matrix, opacity, box, len(coats)))
            elif isinstance(mark, Shape):
                coats.append(self._coat(mark, mark, mark.outline, matrix, opacity, clips))
            elif isinstance(mark, Group):
                self._add(mark, matrix, opacity, clips, coats, texts)
            elif isinstance(mark, Image):
                coats.append(Coat(None, mark.box, matrix, opacity, clips))

    def _coat(
        self,
        mark: object,
        shape: Shape | None,
        outline: Outline,
        matrix: Matrix,
        opacity: float,
        clips: tuple[Outline, ...],
    ) -> Coat:
        if clips or (coat := self._known.get((mark, matrix, opacity))) is None:
            coat = Coat(shape, outline_box(outline), matrix, opacity, clips)
            if not clips and len(self._known) < _MOST_KNOWN:
                self._known[mark, matrix, opacity] = coat
        return coat


def ground_of(text: Written, coats: Sequence[Coat]) -> Colour | None:
    """The one colour under all of a text, if there is one."""
    washes: list[Colour] = []
    for coat in _under(text, coats):
        if (covers := coat.covers(text)) is None or (covers and coat.wash is None):
            return None
        if covers and coat.wash:
            if coat.wash.alpha == 1 and not washes:
                return coat.wash
            washes.append(coat.wash)
            if coat.wash.alpha == 1:
                break
    ground = WHITE
    for wash in reversed(washes):
        ground = wash.over(ground)
    return ground


def _under(text: Written, coats: Sequence[Coat]) -> Iterator[Coat]:
    x, y, width, height = text.box
    for index in range(text.beneath - 1, -1, -1):
        left, top, right, bottom = coats[index].edges
        if top < y + height and y < bottom and left < x + width and x < right:
            yield coats[index]
