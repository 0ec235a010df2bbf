"""Text as shapes: for SVG, for halos, and for figures in which it would be under 5 pt."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache

from pnp.colours import Colour
from pnp.geometry import IDENTITY, Box, Matrix, Outline, Point, transformed
from pnp.scene import FontFile, Glyphs, Group, Mark, Scene, Shape, Stroke, moved
from pnp.text.fonts import font_of
from pnp.units import SMALLEST_TEXT

_HALO = 0.28  # of the type size
_EM = 100  # large enough that the writers' three decimals are plenty


def positions(glyphs: Glyphs) -> Iterator[tuple[str, float]]:
    """Each visible character, and how far along the baseline it starts, in ems."""
    font, x = font_of(glyphs.font), 0.0
    for char, kern in zip(glyphs.text, glyphs.kerns, strict=True):
        if font.outline(char):
            yield char, x
        x += font.advance(char) + kern / 1000


def outline_of(glyphs: Glyphs) -> Outline:
    font, size = font_of(glyphs.font), glyphs.size
    return tuple(
        segment
        for char, x in positions(glyphs)
        for segment in transformed(
            font.outline(char), Matrix(size, 0, 0, size, glyphs.x + x * size, glyphs.y)
        )
    )


def halo_of(glyphs: Glyphs, colour: Colour) -> Shape:
    return Shape(outline_of(glyphs), None, Stroke(colour, glyphs.size * _HALO, join="round"), halo=True)


def corners_of(glyphs: Glyphs, matrix: Matrix) -> list[Point]:
    """Of the box from the baseline to the top of the capitals."""
    font = font_of(glyphs.font)
    width = (sum(map(font.advance, glyphs.text)) + sum(glyphs.kerns[:-1]) / 1000) * glyphs.size
    return [
        matrix.apply(glyphs.x + x, glyphs.y - y)
        for x in (0, width)
        for y in (0, font.cap_height * glyphs.size)
    ]


def text_outside(group: Group, box: Box, outer: Matrix = IDENTITY) -> Iterator[str]:
    """The runs that cross a box's edge. A group that clips answers for its own, and a figure may crop."""
    matrix, limit = group.transform.then(outer), box.padded(0.01)
    for mark in group.marks if group.clip is None else ():
        if isinstance(mark, Group):
            yield from text_outside(mark, box, matrix)
        elif isinstance(mark, Glyphs):
            corners = corners_of(mark, matrix)
            if not all(limit.x <= x <= limit.right and limit.y <= y <= limit.bottom for x, y in corners):
                yield mark.text


def reduced(scene: Scene, target: Box) -> Group:
    """A scene scaled into a box, with the text that becomes too small for a printer drawn as shapes."""
    return outlining_small_text(scene.shown_in(target))


def outlining_small_text(group: Group, scale: float = 1.0) -> Group:
    """The same group if it has no such text, so that it is still stored once."""
    return _outlined(group, round(scale * group.transform.scale, 6))


@lru_cache(maxsize=2048)
def _outlined(group: Group, scale: float) -> Group:
    marks = tuple(_legible(mark, scale) for mark in group.marks)
    return (
        group
        if all(new is old for new, old in zip(marks, group.marks, strict=True))
        else replace(group, marks=marks)
    )


def _legible(mark: Mark, scale: float) -> Mark:
    if isinstance(mark, Group):
        return outlining_small_text(mark, scale)
    if isinstance(mark, Glyphs) and mark.size * scale < SMALLEST_TEXT - 1e-4:
        letters = (moved([_letter(mark.font, char, mark.colour)], x * _EM, 0) for char, x in positions(mark))
        return Group(tuple(letters), Matrix(mark.size / _EM, 0, 0, mark.size / _EM, mark.x, mark.y))
    return mark


@lru_cache(maxsize=4096)
def _letter(font: FontFile, char: str, colour: Colour) -> Group:
    """One Group for each letter, so that the writers store it once."""
    return Group((Shape(transformed(font_of(font).outline(char), Matrix(_EM, 0, 0, _EM)), colour),))
