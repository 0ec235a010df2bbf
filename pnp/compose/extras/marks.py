"""Cut marks, fold lines and the footer: all that is printed round the pieces."""

import math
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from pnp import geometry
from pnp.compose.typesetter import Typesetter, margin_style
from pnp.geometry import Box, Line, Matrix, Outline, lines_outline
from pnp.geometry.cuts import straight_edges
from pnp.geometry.units import BLEED, Size
from pnp.scene import Group, Mark, Scene, Shape, Stroke
from pnp.scene.colours import BLACK, WHITE, Colour

CLEAR = 5.1  # no ink comes nearer than 5 mm to the paper's edge
FOOTER = 3.6  # the height of the footer's band, just inside that
RULER = 50
_INSET = 10  # of a cutter's marks
_TICK = 5.5
_CROSS = 1.1
_NEAR_A_FOLD = 0.6
HAIRLINE = Stroke(BLACK, 0.15)
_CASING = Stroke(WHITE, 0.4)  # under a hairline, so that it shows on a dark ground
_DASHES = (2.0, 1.5)
FLAP = Colour(238, 236, 231)  # of a net, where it is glued or tucked in


def solid(lines: Iterable[Line]) -> list[Mark]:
    return cut_line(lines_outline(lines))


def cut_line(outline: Outline) -> list[Mark]:
    return [Shape(outline, None, _CASING), Shape(outline, None, HAIRLINE)] if outline else []


def shaped_cut(outline: Outline, piece: Box) -> list[Mark]:
    """What is cut away is made pale, so that the line shows on any art."""
    waste = Shape(geometry.rectangle(piece.padded(BLEED)) + outline, WHITE.faded(0.75), even_odd=True)
    return [waste, *cut_line(outline)]


def following(scene: Scene, bleed: Outline, cut: Outline = ()) -> Scene:
    """With a bleed of its own shape, and the line to cut it along."""
    return Scene.of(scene.size, [Group((scene.content,), clip=bleed), *cut_line(cut)])


def dashed(lines: Iterable[Line]) -> list[Mark]:
    outline = lines_outline(lines)
    return [Shape(outline, None, Stroke(pen.colour, pen.width, _DASHES)) for pen in (_CASING, HAIRLINE)]


def ticks(xs: Iterable[float], ys: Iterable[float], block: Box, stop_below: float = _TICK) -> list[Line]:
    """Both ends of each straight cut through a block."""
    ends = ((block.y, -_TICK), (block.bottom, stop_below))
    sides = ((block.x, -_TICK), (block.right, _TICK))
    down = [((x, y), (x, y + way)) for x in xs for y, way in ends]
    return down + [((x, y), (x + way, y)) for y in ys for x, way in sides]


@lru_cache(maxsize=16)  # most sheets of a deck have the same
def cut_marks(boxes: tuple[Box, ...], stop_below: float = _TICK) -> list[Mark]:
    """Ticks round a block of butted pieces, and a cross at each corner for once the margins are gone."""
    corners = sorted({(round(x, 4), round(y, 4)) for box in boxes for x, y in box.corners})
    xs, ys = (sorted({corner[axis] for corner in corners}) for axis in (0, 1))
    arms = ((_CROSS, 0), (0, _CROSS))
    crosses = [((x - dx, y - dy), (x + dx, y + dy)) for x, y in corners for dx, dy in arms]
    return solid([*ticks(xs, ys, Box.through(corners), stop_below), *crosses])


def hexagon_lines(outlines: Iterable[Outline]) -> list[Line]:
    """Each edge, drawn on a little at both ends, to lay a rule by."""
    lines: list[Line] = []
    for (x0, y0), (x1, y1) in (edge for outline in outlines for edge in straight_edges(outline)):
        dx, dy = (_CROSS * part / math.hypot(x1 - x0, y1 - y0) for part in (x1 - x0, y1 - y0))
        lines.append(((x0 - dx, y0 - dy), (x1 + dx, y1 + dy)))
    return lines


def strip_marks(boxes: Sequence[Box], gutter: float) -> tuple[list[Mark], int]:
    """The lines that part discs into strips of two rows, so that a punch reaches each; and their number."""
    whole, tops = geometry.enclosing(boxes), sorted({round(box.y, 3) for box in boxes})
    ys = [*(top - gutter / 2 for top in tops[::2]), whole.bottom + gutter / 2 - _NEAR_A_FOLD]
    return solid(((whole.x - _TICK, y), (whole.right + _TICK, y)) for y in ys), len(ys)


@lru_cache(maxsize=16)
def printable(paper: Size, footer_at_side: bool) -> Outline:
    """Where pieces and their marks may put ink."""
    band = FOOTER + 0.3
    box = Box(0, 0, *paper).padded(-CLEAR)
    return geometry.rectangle(box.grown(-band, 0, 0, 0) if footer_at_side else box.grown(0, 0, 0, -band))


def edge(frame: Box) -> Shape:
    """A line just outside a board or a tile, to trim it by."""
    return Shape(geometry.rectangle(frame.padded(0.08)), None, HAIRLINE)


def laid(scene: Scene, trim: Box, reach: Box, upside_down: bool = False) -> Group:
    """A face on its trim box, showing as far as `reach`."""
    return Group((scene.content,), *_laying(trim, reach, upside_down))


@lru_cache(maxsize=1024)
def _laying(trim: Box, reach: Box, upside_down: bool) -> tuple[Matrix, Outline]:
    matrix = Matrix(-1, 0, 0, -1, trim.right, trim.bottom) if upside_down else geometry.shift(trim.x, trim.y)
    return matrix, geometry.rectangle((matrix.inverse or matrix).around(reach))


class Registration(NamedTuple):
    """What a Silhouette finds a sheet by: a square at its top left, and an L at two other corners."""

    paper: Size
    length: float
    thickness: float

    @property
    def square(self) -> Box:
        return Box(_INSET, _INSET, 5, 5)

    @property
    def corners(self) -> tuple[Outline, Outline]:
        """Of the top right, and of the bottom left."""
        right, bottom, arm = self.paper.width - _INSET, self.paper.height - _INSET, self.length
        return (
            geometry.polyline([(right - arm, _INSET), (right, _INSET), (right, _INSET + arm)]),
            geometry.polyline([(_INSET + arm, bottom), (_INSET, bottom), (_INSET, bottom - arm)]),
        )

    def marks(self) -> list[Mark]:
        arms = (Shape(corner, None, Stroke(BLACK, self.thickness)) for corner in self.corners)
        return [Shape(geometry.rectangle(self.square), BLACK), *arms]


class Footers:
    """A line that names the page, and a ruler that shows whether it was printed at true size."""

    def __init__(self, typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._ruler = cache(self._ruler_at)

    def __call__(self, text: str, paper: Size, at_side: bool = False) -> Group:
        start = (paper.height if at_side else paper.width) - 2 * (CLEAR + 4) - RULER
        label = self._typesetter.label(text, Box(0, 0, start - 14, FOOTER), margin_style())
        marks = (*label, self._ruler(start))
        if at_side:
            return Group(marks, geometry.turn(90).then(geometry.shift(CLEAR + FOOTER, CLEAR + 4)))
        return Group(marks, geometry.shift(CLEAR + 4, paper.height - CLEAR - FOOTER))

    def _ruler_at(self, start: float) -> Group:
        base = FOOTER - 0.4
        rules: list[Line] = [((start, base), (start + RULER, base))]
        for mm in range(0, RULER + 1, 5):
            rules.append(((start + mm, base), (start + mm, base - (2.4 if mm % 10 == 0 else 1.2))))
        label = self._typesetter.label(f"{RULER} mm", Box(start - 13, 0, 11.5, FOOTER), margin_style("right"))
        return Group((*label, Shape(lines_outline(rules), None, Stroke(BLACK, 0.2, cap="square"))))
