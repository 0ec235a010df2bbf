"""Finds the letters of a face that a later mark covers, or that are printed over other letters."""

import io
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product
from typing import Any, NamedTuple

from pnp.diagnostics.findings import Place
from pnp.geometry import Box, Point, curves
from pnp.referee.grounds import Layer, TextBlock
from pnp.scene import Glyphs, Gradient, Group, Image, Mark, Shape

_OPAQUE = 0.8  # under this much ink, a letter cannot be read
_WATERMARK = 0.35  # text that is no stronger than this is meant to be printed over
_SHADOW = 0.25  # ems. The same words within this distance are a shadow or a thickening
_HEIGHTS = (0.15, 0.5, 0.8)  # up a capital, at which each letter is tried
_SQUARE = 40.0  # mm. Texts are filed by the squares that they touch, since a board may have thousands


class Hidden(NamedTuple):
    text: str
    element: Place | None
    by: Place | None
    other: str = ""  # the text that it is printed over, if it is not covered


def hidden_text(layers: Sequence[Layer], blocks: Sequence[TextBlock]) -> Iterator[Hidden]:
    squares: dict[tuple[int, int], list[int]] = {}
    boxes = [block.box for block in blocks]
    for index, (block, box) in enumerate(zip(blocks, boxes, strict=True)):
        for earlier in _meeting(box, boxes, squares):
            yield from _crossings(blocks[earlier], block)
        for square in _squares(box):
            squares.setdefault(square, []).append(index)
    for depth in range(blocks[0].beneath if blocks else len(layers), len(layers)):
        for index in _meeting(layers[depth].box, boxes, squares):
            if blocks[index].beneath <= depth:
                yield from _covered(blocks[index], layers[depth])


def _squares(box: Box) -> Iterator[tuple[int, int]]:
    """A mark may reach any distance past its face, so the outermost squares have no outer edge."""
    left, top, right, bottom = (
        int(min(max(edge, 0), 4000) / _SQUARE) for edge in (box.x, box.y, box.right, box.bottom)
    )
    return product(range(left, right + 1), range(top, bottom + 1))


def _meeting(box: Box, boxes: Sequence[Box], squares: dict[tuple[int, int], list[int]]) -> list[int]:
    near = {index for square in _squares(box) for index in squares.get(square, ())}
    return sorted(index for index in near if box.meets(boxes[index]))


def _letters(run: TextBlock) -> Iterator[list[Point]]:
    """For each visible letter of one run, points on the face up its middle."""
    glyphs, pen = run.runs[0], 0.0
    for glyph in (glyph for word in glyphs.words for glyph in word.glyphs):
        x, pen = glyphs.x + (pen + glyph.advance / 2) * glyphs.size, pen + glyph.advance
        if glyph.advance and not glyph.text.isspace():
            points = [run.setting.matrix.apply(x, glyphs.y - up * run.own_box.height) for up in _HEIGHTS]
            yield [point for point in points if run.setting.shows(point)]


def _covered(block: TextBlock, layer: Layer) -> Iterator[Hidden]:
    if (back := layer.setting.matrix.inverse) is None:
        return

    def is_hidden(point: Point) -> bool:
        ink = _ink(layer.mark, back.apply(*point), block.runs[0].size / 2 * back.scale)
        return ink * layer.setting.opacity >= _OPAQUE and layer.setting.shows(point)

    for run in (run for run in block.each_run() if layer.box.meets(run.box)):
        if any(sum(map(is_hidden, points)) > 1 for points in _letters(run)):
            yield Hidden(run.runs[0].text, run.runs[0].element, layer.mark.element)
            return


def _ink(mark: Mark, point: Point, thinnest: float) -> float:
    """How opaque a mark is at a point. A thin line, such as one that strikes a word out, hides nothing."""
    if not mark.extent.holds(Box(*point, 0, 0)):
        return 0
    if isinstance(mark, Image):
        return _image_ink(mark, point)
    if isinstance(mark, Shape):
        return _shape_ink(mark, point, thinnest)
    if not isinstance(mark, Group) or (back := mark.transform.inverse) is None:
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
            ink = min(colour.alpha for _, colour in fill.stops) if isinstance(fill, Gradient) else fill.alpha
    if stroke and stroke.width >= thinnest and not (shape.halo or stroke.dash):
        near = curves.near(curves.stretches(shape.outline, False), Box(*point, 0, 0).padded(stroke.width / 2))
        if curves.distance_to(point, near) < stroke.width / 2:
            ink = max(ink, stroke.colour.alpha)
    return ink


def _image_ink(image: Image, point: Point) -> float:
    if (alpha := _transparency(image.data)) is None:
        return 1
    x, y, width, height = image.extent
    across, down = (point[0] - x) / (width or 1), (point[1] - y) / (height or 1)
    return float(alpha.getpixel((int(across * (alpha.width - 1)), int(down * (alpha.height - 1))))) / 255


@lru_cache(maxsize=16)
def _transparency(data: bytes) -> Any:
    from PIL import Image as Pillow
    from PIL import ImageOps

    with Pillow.open(io.BytesIO(data)) as picture:
        if not picture.has_transparency_data:
            return None
        return (ImageOps.exif_transpose(picture) or picture).convert("RGBA").getchannel("A")


def _crossings(lower: TextBlock, upper: TextBlock) -> Iterator[Hidden]:
    if min(block.runs[0].colour.alpha * block.setting.opacity for block in (lower, upper)) <= _WATERMARK:
        return
    for under, over in product(lower.each_run(), upper.each_run()):
        first, second = under.runs[0], over.runs[0]
        may_cross = under.box.meets(over.box) and not _is_shadow(first, second)
        if may_cross and (_runs_into(under, over) or _runs_into(over, under)):
            yield Hidden(second.text, second.element, first.element, first.text)
            return


def _is_shadow(first: Glyphs, second: Glyphs) -> bool:
    distance = max(abs(first.x - second.x), abs(first.y - second.y), abs(first.width - second.width))
    return first.text == second.text and distance < _SHADOW * first.size


def _runs_into(run: TextBlock, other: TextBlock) -> bool:
    """Whether the middle of one of its letters lies on the other."""
    if (back := other.setting.matrix.inverse) is None:
        return False
    middles = (back.apply(*point) for points in _letters(run) for point in points[1:2])
    return any(other.own_box.holds(Box(*point, 0, 0)) for point in middles)
