"""Where some marks put ink, as a grey picture. It is coarse: nothing is printed from it but a blur."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image as Pillow
from PIL import ImageChops, ImageDraw

from pnp import geometry
from pnp.geometry import Box, Matrix, Outline, Point, curves
from pnp.scene import Glyphs, Gradient, Group, Image, Mark, Shape
from pnp.scene.colours import Colour
from pnp.scene.pixels import pixels_of
from pnp.text.outlines import outline_of

_MOST_PIXELS = 1_500_000
_FAR = 30_000  # pixels. Pillow draws no further


def coverage(marks: Sequence[Mark], box: Box, density: float, by_light: bool = False) -> Pillow.Image:
    """Of a box: white where they are opaque, and also light, if it is `by_light`.

    `density` is the pixels to a unit. It is lowered if it would make too many.
    """
    box = box._replace(width=max(box.width, 1e-3), height=max(box.height, 1e-3))
    density = min(density, math.sqrt(_MOST_PIXELS / box.width / box.height), 4000 / max(box[2:]))
    size = (math.ceil(box.width * density), math.ceil(box.height * density))
    canvas = _Canvas(Pillow.new("L", size), by_light)
    canvas.paint(marks, geometry.mapping(box, Box(0, 0, *size)))
    return canvas.picture


class _Canvas(NamedTuple):
    picture: Pillow.Image
    by_light: bool

    def paint(self, marks: Sequence[Mark], matrix: Matrix) -> None:
        size = self.picture.size
        for mark in marks:
            match mark:
                case Group(is_shadow=False):
                    self._group(mark, mark.transform.then(matrix))
                case Glyphs():
                    self._lay(_filled(outline_of(mark), matrix, size), mark.colour)
                case Image():
                    light, alpha = _picture(mark, matrix, size)
                    self.picture.paste(light if self.by_light else 255, mask=alpha)
                case Shape(fill=fill, stroke=stroke):
                    if isinstance(fill, Gradient):
                        fill = max(
                            (colour for _, colour in fill.stops), key=lambda one: (one.alpha, one.luminance)
                        )
                    if fill:
                        self._lay(_filled(mark.outline, matrix, size, mark.even_odd), fill)
                    if stroke:
                        self._lay(_stroked(mark.outline, matrix, size, stroke.width), stroke.colour)

    def _lay(self, shape: Pillow.Image, colour: Colour) -> None:
        self.picture.paste(sum(colour[:3]) // 3 if self.by_light else 255, mask=_faded(shape, colour.alpha))

    def _group(self, group: Group, matrix: Matrix) -> None:
        if group.clip is None and not group.mask and group.opacity == 1:
            self.paint(group.marks, matrix)
            return
        size, inner = self.picture.size, self._replace(picture=self.picture.copy())
        inner.paint(group.marks, matrix)
        shown = Pillow.new("L", size, 255) if group.clip is None else _filled(group.clip, matrix, size)
        if group.mask:
            (mask := _Canvas(Pillow.new("L", size), True)).paint([group.mask], matrix)
            shown = ImageChops.multiply(shown, mask.picture)
        self.picture.paste(inner.picture, mask=_faded(shown, group.opacity))


def _faded(layer: Pillow.Image, alpha: float) -> Pillow.Image:
    return layer if alpha == 1 else layer.point(lambda level: round(level * alpha))


def _loops(outline: Outline, matrix: Matrix) -> list[list[Point]]:
    """Pillow counts from the middle of a pixel."""
    loops = (
        (curves.flattened(loop), loop[-1][0] == "Z")
        for loop in curves.loops_of(geometry.transformed(outline, matrix))
    )
    return [
        [
            (max(-_FAR, min(_FAR, x - 0.5)), max(-_FAR, min(_FAR, y - 0.5)))
            for x, y in points + points[:is_closed]
        ]
        for points, is_closed in loops
    ]


def _filled(outline: Outline, matrix: Matrix, size: tuple[int, int], even_odd: bool = False) -> Pillow.Image:
    """A loop that turns the other way from the largest is a hole."""
    layer = Pillow.new("L", size)
    loops = [
        (sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise(loop + loop[:1])), loop)
        for loop in _loops(outline, matrix)
    ]
    loops = sorted((one for one in loops if one[0]), key=lambda one: -abs(one[0]))
    for area, loop in loops:
        own = Pillow.new("L", size) if even_odd else layer
        ImageDraw.Draw(own).polygon(loop, 255 * (even_odd or area * loops[0][0] > 0))
        layer = ImageChops.difference(layer, own) if even_odd else layer
    return layer


def _stroked(outline: Outline, matrix: Matrix, size: tuple[int, int], width: float) -> Pillow.Image:
    layer = Pillow.new("L", size)
    for loop in _loops(outline, matrix):
        ImageDraw.Draw(layer).line(loop, 255, max(1, min(max(size), round(width * matrix.scale))), "curve")
    return layer


def _picture(image: Image, matrix: Matrix, size: tuple[int, int]) -> tuple[Pillow.Image, ...]:
    """Its lightness and its opacity."""
    picture = pixels_of(image.bitmap, max(size)).convert("LA")
    back = geometry.mapping(Box(0, 0, *picture.size), image.extent).then(matrix).inverse
    a, b, c, d, e, f = back or Matrix(0, 0, 0, 0, -1, -1)
    return picture.transform(
        size, Pillow.Transform.AFFINE, (a, c, e, b, d, f), Pillow.Resampling.BILINEAR
    ).split()


def inked_box(group: Group, box: Box) -> Box:
    """The part of a box in which a group draws anything."""
    picture = coverage([group], box, 1000 / max(box[2:]))
    if (found := picture.getbbox()) is None:
        return box
    left, top, right, bottom = found
    return geometry.mapping(Box(0, 0, *picture.size), box).around(
        Box(left, top, right - left, bottom - top).padded(1)
    )
