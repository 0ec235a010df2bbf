"""Cut marks, fold lines and the footer: all that is printed round the pieces."""

from collections.abc import Iterable
from functools import lru_cache

from pnp import geometry
from pnp.colours import BLACK, WHITE
from pnp.compose.lettering import Lettering, margin_style
from pnp.geometry import Box, Outline, Point
from pnp.scene import Group, Mark, Shape, Stroke
from pnp.units import Size

CLEAR = 5.1  # no ink comes nearer than 5 mm to the paper's edge
FOOTER = 3.6  # the height of the footer's band, just inside that
RULER = 50
_TICK = 5.5
_CROSS = 1.1
HAIRLINE = Stroke(BLACK, 0.15)
_CASING = Stroke(WHITE, 0.4)  # under a hairline, so that it shows on a dark ground
_DASHES = (2.0, 1.5)

Line = tuple[Point, Point]


def lines_outline(lines: Iterable[Line]) -> Outline:
    return tuple(segment for line in lines for segment in geometry.polyline(line))


def solid(lines: Iterable[Line]) -> list[Mark]:
    return cut_line(lines_outline(lines))


def cut_line(outline: Outline) -> list[Mark]:
    return [Shape(outline, None, _CASING), Shape(outline, None, HAIRLINE)] if outline else []


def dashed(lines: Iterable[Line]) -> list[Mark]:
    outline = lines_outline(lines)
    return [Shape(outline, None, Stroke(pen.colour, pen.width, _DASHES)) for pen in (_CASING, HAIRLINE)]


def ticks(xs: Iterable[float], ys: Iterable[float], block: Box, stop_below: float = _TICK) -> list[Line]:
    """Both ends of each straight cut through a block."""
    down = [
        ((x, end), (x, end + way)) for x in xs for end, way in ((block.y, -_TICK), (block.bottom, stop_below))
    ]
    return down + [
        ((end, y), (end + way, y)) for y in ys for end, way in ((block.x, -_TICK), (block.right, _TICK))
    ]


@lru_cache(maxsize=16)  # most sheets of a deck have the same
def cut_marks(boxes: tuple[Box, ...], stop_below: float = _TICK) -> list[Mark]:
    """Ticks round a block of butted pieces, and a cross at each corner for once the margins are gone."""
    corners = sorted(
        {(round(x, 4), round(y, 4)) for b in boxes for x in (b.x, b.right) for y in (b.y, b.bottom)}
    )
    xs, ys = (sorted({corner[axis] for corner in corners}) for axis in (0, 1))
    crosses = [
        ((x - dx, y - dy), (x + dx, y + dy)) for x, y in corners for dx, dy in ((_CROSS, 0), (0, _CROSS))
    ]
    return solid([*ticks(xs, ys, Box(xs[0], ys[0], xs[-1] - xs[0], ys[-1] - ys[0]), stop_below), *crosses])


def printable(paper: Size, footer_at_side: bool) -> Outline:
    """Where pieces and their marks may put ink."""
    band = FOOTER + 0.3
    box = Box(0, 0, *paper).padded(-CLEAR)
    return geometry.rectangle(box.grown(-band, 0, 0, 0) if footer_at_side else box.grown(0, 0, 0, -band))


def footer(text: str, paper: Size, at_side: bool, lettering: Lettering) -> Group:
    """A line that names the page, and a ruler that shows whether it was printed at true size."""
    length = (paper.height if at_side else paper.width) - 2 * (CLEAR + 4)
    start, base = length - RULER, FOOTER - 0.4
    rules: list[Line] = [((start, base), (length, base))]
    rules += [
        ((start + mm, base), (start + mm, base - (2.4 if mm % 10 == 0 else 1.2)))
        for mm in range(0, RULER + 1, 5)
    ]
    marks = [
        *lettering.label(text, Box(0, 0, start - 14, FOOTER), margin_style()),
        *lettering.label(f"{RULER} mm", Box(start - 13, 0, 11.5, FOOTER), margin_style("right")),
        Shape(lines_outline(rules), None, Stroke(BLACK, 0.2, cap="square")),
    ]
    if at_side:
        return Group(tuple(marks), geometry.turn(90).then(geometry.shift(CLEAR + FOOTER, CLEAR + 4)))
    return Group(tuple(marks), geometry.shift(CLEAR + 4, paper.height - CLEAR - FOOTER))
