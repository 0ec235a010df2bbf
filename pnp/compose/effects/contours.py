"""The room that is left for text, within a shape and beside what it flows round."""

import math
import re
from collections.abc import Callable
from functools import cache

from PIL import Image as Pillow
from PIL import ImageChops

from pnp.compose.effects.coverage import coverage
from pnp.geometry import Box, Outline
from pnp.scene import Mark, Shape
from pnp.scene.colours import BLACK

_DENSITY = 10  # pixels to a millimetre


def room_left(
    box: Box, inside: Outline | None, around: tuple[Mark, ...], margin: float
) -> Callable[[float, float], tuple[float, float]]:
    """For a line between two heights: where the widest gap starts, and its width."""
    wider = box.padded(margin)
    taken = coverage(around, wider, _DENSITY).point(lambda level: 255 * (level > 16))
    outside = ImageChops.invert(coverage([Shape(inside, BLACK)], wider, _DENSITY)) if inside else None
    across, down = taken.width / wider.width, taken.height / wider.height
    edge = math.floor(margin * across)

    def columns(picture: Pillow.Image, top: float, bottom: float) -> bytes:
        first, last = (max(0, min(picture.height, round((y + margin) * down))) for y in (top, bottom))
        return bytes(picture.crop((0, first, picture.width, max(first + 1, last))).getprojection()[0])

    @cache
    def span(top: float, bottom: float) -> tuple[float, float]:
        if bottom > box.height + 1e-3:  # so that a text which overflows still comes to an end
            return 0, box.width
        blocked = bytearray(columns(outside, top, bottom) if outside else taken.width)
        for found in re.finditer(b"\1+", columns(taken, top - margin / 2, bottom + margin / 2)):
            start, end = max(0, found.start() - edge), min(taken.width, found.end() + edge)
            blocked[start:end] = b"\1" * (end - start)
        gaps = (found.span() for found in re.finditer(b"\0+", blocked))
        spans = (
            (max(0, start / across - margin), min(box.width, end / across - margin)) for start, end in gaps
        )
        left, right = max(spans, key=lambda one: one[1] - one[0], default=(0, 0))
        return left, max(0, right - left)

    return span
