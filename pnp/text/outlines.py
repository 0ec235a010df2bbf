"""Text as shapes: for SVG, for halos, and for figures in which it would be under 5 pt."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from weakref import WeakKeyDictionary

from pnp.colours import Colour
from pnp.geometry import IDENTITY, Box, Matrix, Outline, transformed
from pnp.scene import FontFile, Glyphs, Group, Mark, Scene, Shape, Stroke, moved
from pnp.text.fonts import font_of
from pnp.units import SMALLEST_TEXT

# Kept for as long as the group is, so that what is shared does not depend on what was built before.
_SMALLEST: WeakKeyDictionary[Group, float] = WeakKeyDictionary()
_OUTLINED: WeakKeyDictionary[Group, dict[float, Group]] = WeakKeyDictionary()
_NO_TEXT = 1e30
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


def box_of(glyphs: Glyphs) -> Box:
    """From the baseline to the top of the capitals."""
    font, size, x, y, _, kerns, width, *_ = glyphs
    height = font_of(font).cap_height * size
    return Box(x, y - height, width - kerns[-1] * size / 1000, height)


def text_outside(group: Group, box: Box, outer: Matrix = IDENTITY) -> Iterator[str]:
    """The runs that cross a box's edge. A group that clips answers for its own, and a figure may crop."""
    matrix, limit = group.transform.then(outer), box.padded(0.01)
    for mark in group.marks if group.clip is None else ():
        if isinstance(mark, Group):
            yield from text_outside(mark, box, matrix)
        elif isinstance(mark, Glyphs) and not limit.holds(matrix.around(box_of(mark))):
            yield mark.text


def reduced(scene: Scene, target: Box) -> Group:
    """A scene scaled into a box, with the text that becomes too small for a printer drawn as shapes."""
    return outlining_small_text(scene.shown_in(target))


def outlining_small_text(group: Group, scale: float = 1.0) -> Group:
    """The same group if it has no such text, so that it is still stored once."""
    if (scale := round(scale * group.transform.scale, 6)) * _smallest(group) >= SMALLEST_TEXT - 1e-4:
        return group
    if scale not in (versions := _OUTLINED.setdefault(group, {})):
        versions[scale] = replace(group, marks=tuple(_legible(mark, scale) for mark in group.marks))
    return versions[scale]


def _smallest(group: Group) -> float:
    """The size of its smallest text, before its own transform."""
    if group not in _SMALLEST:
        inner = (_smallest(mark) * mark.transform.scale for mark in group.marks if isinstance(mark, Group))
        _SMALLEST[group] = min(
            [_NO_TEXT, *inner, *(mark.size for mark in group.marks if isinstance(mark, Glyphs))]
        )
    return _SMALLEST[group]


def _legible(mark: Mark, scale: float) -> Mark:
    if isinstance(mark, Group):
        return outlining_small_text(mark, scale)
    if isinstance(mark, Glyphs) and mark.size * scale < SMALLEST_TEXT - 1e-4:
        letters = (moved([_letter(mark.font, char, mark.colour)], x * _EM, 0) for char, x in positions(mark))
        return Group(tuple(letters), Matrix(mark.size / _EM, 0, 0, mark.size / _EM, mark.x, mark.y))
    return mark


@cache
def _letter(font: FontFile, char: str, colour: Colour) -> Group:
    """One Group for each letter, so that the writers store it once."""
    return Group((Shape(transformed(font_of(font).outline(char), Matrix(_EM, 0, 0, _EM)), colour),))
