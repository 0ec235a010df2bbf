"""Finds the letters of a face that a later mark covers, or that are printed over other letters."""

import math
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise, product
from operator import attrgetter
from typing import Any, NamedTuple

from pnp.diagnostics.findings import Place
from pnp.geometry import IDENTITY, Box, Point, curves
from pnp.referee.grounds import Layer, TextBlock
from pnp.scene import Gradient, Group, Image, Mark, Shape
from pnp.scene.bitmaps import Bitmap
from pnp.scene.colours import contrast

_OPAQUE = 0.8  # under this much ink, a letter cannot be read
_WATERMARK = 0.35  # text that is no stronger than this is meant to be printed over
_SHADOW = 0.25  # ems. The same words within this distance are a shadow or a thickening
_HEIGHTS = (0.25, 0.5, 0.75)  # up a capital, at which each letter is tried
_FEW, _SQUARE = 20, 40.0  # more texts than this, as a board has, are filed by squares of this many mm
_BOX = attrgetter("box")

_Edges = tuple[float, float, float, float]


class Hidden(NamedTuple):
    text: str
    element: Place | None
    by: Place | None
    other: str = ""  # the text that it is printed over, if it is not covered


def hidden_text(layers: Sequence[Layer], blocks: Sequence[TextBlock]) -> Iterator[Hidden]:
    edges = [(x, y, x + width, y + height) for x, y, width, height in map(_BOX, blocks)]
    squares: dict[tuple[int, int], list[int]] = {}
    for index, own in enumerate(edges if len(edges) > _FEW else ()):
        for square in _squares(own):
            squares.setdefault(square, []).append(index)

    def meeting(box: _Edges, before: int) -> list[int]:
        left, top, right, bottom = box
        near = sorted({at for square in _squares(box) for at in squares.get(square, ())}) if squares else None
        return [
            at
            for at in (range(before) if near is None else near)
            if at < before
            and top < (one := edges[at])[3]
            and one[1] < bottom
            and left < one[2]
            and one[0] < right
        ]

    for index in range(1, len(blocks)):
        for earlier in meeting(edges[index], index):
            yield from _crossings(blocks[earlier], blocks[index])
    depths = [block.beneath for block in blocks]
    for depth in range(depths[0] if depths else len(layers), len(layers)):
        for index in meeting(layers[depth].edges, bisect_right(depths, depth)):
            yield from _covered(blocks[index], layers[depth])


def _squares(edges: _Edges) -> Iterator[tuple[int, int]]:
    """A mark may reach any distance past its face, so the outermost squares have no outer edge."""
    left, top, right, bottom = (int(min(max(edge, 0), 4000) / _SQUARE) for edge in edges)
    return product(range(left, right + 1), range(top, bottom + 1))


def _letters(run: TextBlock) -> Iterator[tuple[str, Box, list[Point]]]:
    """Each visible letter of one run, with its own box, and points on the face up its middle."""
    glyphs, box = run.runs[0], run.own_box._replace(width=0)
    for glyph in (glyph for word in glyphs.words for glyph in word.glyphs):
        box = box._replace(x=box.right, width=glyph.advance * glyphs.size)
        if glyph.advance and not glyph.text.isspace():
            points = [run.setting.matrix.apply(box.centre[0], glyphs.y - up * box.height) for up in _HEIGHTS]
            yield glyph.text, box, [point for point in points if run.setting.shows(point)]


def _covered(block: TextBlock, layer: Layer) -> Iterator[Hidden]:
    if (back := layer.setting.matrix.inverse) is None:
        return

    def is_hidden(point: Point) -> bool:
        ink = _ink(layer.mark, back.apply(*point), block.runs[0].size / 2 * back.scale)
        return ink * layer.setting.opacity >= _OPAQUE and layer.setting.shows(point)

    for run in (run for run in block.each_run() if layer.box.meets(run.box)):
        if any(is_hidden(point) for _, _, points in _letters(run) for point in points):
            yield Hidden(run.text, run.runs[0].element, layer.mark.element)
            return


def _ink(mark: Mark, point: Point, thinnest: float) -> float:
    """How opaque a mark is at a point. A thin line, such as one that strikes a word out, hides nothing."""
    if not mark.extent.holds(Box(*point, 0, 0)):
        return 0
    if isinstance(mark, Image):
        return _image_ink(mark, point)
    if isinstance(mark, Shape):
        return _shape_ink(mark, point, thinnest)
    if not isinstance(mark, Group) or mark.mask or (back := mark.transform.inverse) is None:
        return 0
    inside, clear = back.apply(*point), 1.0
    if mark.clip is None or curves.winds_round(curves.stretches(mark.clip, True), inside):
        for inner in mark.marks:
            clear *= 1 - _ink(inner, inside, thinnest * back.scale)
    return (1 - clear) * mark.opacity


def _shape_ink(shape: Shape, point: Point, thinnest: float) -> float:
    fill, stroke, ink = shape.fill, shape.stroke, 0.0
    if fill:
        loops = curves.loops_of(shape.outline) if shape.even_odd else [shape.outline]
        if sum(curves.winds_round(curves.stretches(loop, True), point) for loop in loops) % 2:
            ink = _gradient_ink(fill, point) if isinstance(fill, Gradient) else fill.alpha
    if stroke and stroke.width >= thinnest and not (shape.halo or stroke.dash):
        near = curves.near(curves.stretches(shape.outline, False), Box(*point, 0, 0).padded(stroke.width / 2))
        if curves.distance_to(point, near) < stroke.width / 2:
            ink = max(ink, stroke.colour.alpha)
    return ink


def _gradient_ink(gradient: Gradient, point: Point) -> float:
    (x, y), (x0, y0), (x1, y1) = (gradient.transform.inverse or IDENTITY).apply(*point), *gradient[1:3]
    if gradient.radius:
        along = math.dist((x, y), gradient.end) / gradient.radius
    else:
        along = ((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / (math.dist(*gradient[1:3]) ** 2 or 1)
    for (start, first), (end, second) in pairwise(gradient.stops):
        if along < end:
            return first.alpha + (second.alpha - first.alpha) * max(0, along - start) / (end - start or 1)
    return gradient.stops[-1][1].alpha


def _image_ink(image: Image, point: Point) -> float:
    if (alpha := _transparency(image.bitmap)) is None:
        return 1
    x, y, width, height = image.extent
    across, down = (point[0] - x) / (width or 1), (point[1] - y) / (height or 1)
    return float(alpha.getpixel((int(across * (alpha.width - 1)), int(down * (alpha.height - 1))))) / 255


@lru_cache(maxsize=16)
def _transparency(bitmap: Bitmap) -> Any:
    from pnp.scene.pixels import pixels_of

    picture = pixels_of(bitmap, 600)
    return picture.getchannel("A") if picture.mode == "RGBA" else None


def _crossings(lower: TextBlock, upper: TextBlock) -> Iterator[Hidden]:
    below, above = lower.runs[0], upper.runs[0]
    strength = min(block.runs[0].colour.alpha * block.setting.opacity for block in (lower, upper))
    is_ground = below.size >= 2 * above.size and contrast(below.colour, above.colour) >= 4.5
    if strength <= _WATERMARK or is_ground:
        return
    runs = ([(run, run.box) for run in block.each_run()] for block in (lower, upper))
    for (under, its_box), (over, box) in product(*runs):
        may_cross = its_box.meets(box) and not _is_shadow(under, over)
        if may_cross and (_runs_into(under, over) or _runs_into(over, under)):
            yield Hidden(over.text, above.element, below.element, under.text)
            return


def _is_shadow(first: TextBlock, second: TextBlock) -> bool:
    distance = max(map(math.dist, first.corners, second.corners))
    return first.runs[0].text == second.runs[0].text and distance < _SHADOW * first.runs[0].size


def _runs_into(run: TextBlock, other: TextBlock) -> bool:
    """Only letters and digits count, since a disc or a blank is there to be written on."""
    if (back := other.setting.matrix.inverse) is None:
        return False
    boxes = [box for text, box, _ in _letters(other) if text.isalnum()]
    spots = (
        Box(*back.apply(*at), 0, 0) for text, _, points in _letters(run) if text.isalnum() for at in points
    )
    return any(box.holds(spot) for spot in spots for box in boxes)
