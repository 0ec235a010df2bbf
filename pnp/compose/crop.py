"""A part of a picture, as a figure or a board's tile shows it, without the weight of what it hides."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar
from weakref import WeakKeyDictionary

from pnp.geometry import IDENTITY, Box, Outline, curves
from pnp.scene import LONG, NO_TEXT, Glyphs, Group, Mark, Shape
from pnp.text.outlines import as_shapes, outlining_small_text

M = TypeVar("M", Group, Shape)
T = TypeVar("T")

_CROPPED: WeakKeyDictionary[Group | Shape, dict[Box, Any]] = WeakKeyDictionary()  # None if nothing is cut
_SPECK = 1e-3  # a scale at which all text is small
_SPARE = 0.5  # for a printer's or a screen's smoothing, in the window's units


def cropped(group: Group, window: Box) -> Group:
    """The same within the window, which the caller clips to.

    Text that the window cuts becomes shapes, so that nothing hidden can be copied or found by a search.
    """
    return _once(_cropped, group, window)


def without_text(group: Group) -> Group:
    """It looks the same, but its words are shapes, which a search does not find."""
    return outlining_small_text(group, _SPECK)


def _once(crop: Callable[[M, Box], T], mark: M, window: Box) -> M | T:
    if window not in (known := _CROPPED.setdefault(mark, {})):
        known[window] = None if (result := crop(mark, window)) is mark else result
    return known[window] or mark


def _cropped(group: Group, window: Box) -> Group:
    if (inverse := group.transform.inverse) is None:
        return group
    if abs(inverse.a * inverse.b) > 1e-9:  # aslant, no box of its own tells which words are hidden
        group = without_text(group)
    inner = window if group.transform is IDENTITY else inverse.around(window)
    left, top, right, bottom = inner.x, inner.y, inner.right, inner.bottom
    marks: list[Mark] = []
    for mark in group.marks:
        x, y, width, height = mark.extent
        if x < right and left < x + width and y < bottom and top < y + height:
            inside = left <= x and x + width <= right and top <= y and y + height <= bottom
            marks.append(mark if inside else _cut(mark, inner))
    clip = group.clip and _short(group.clip, inner)
    if clip is group.clip and tuple(marks) == group.marks:
        return group
    return replace(group, marks=tuple(marks), clip=clip)


def _cut(mark: Mark, window: Box) -> Mark:
    if isinstance(mark, Glyphs):
        return cropped(as_shapes(mark), window)
    if isinstance(mark, Shape) and len(mark.outline) > LONG:
        return _once(_shape, mark, window.padded(mark.stroke.reach if mark.stroke else 0))
    # A small group is worth more whole, since it is stored once however often it is shown.
    if isinstance(mark, Group) and (
        mark.smallest_text < NO_TEXT or max(mark.extent[2:]) > max(window[2:]) / 2
    ):
        return cropped(mark, window)
    return mark


def _shape(shape: Shape, window: Box) -> Mark:
    if not (shape.stroke and shape.stroke.dash):
        return replace(shape, outline=_short(shape.outline, window))
    # Dashes count from the start of their loop, so a short cut would move them.
    period = 2 * sum(shape.stroke.dash)
    marks = [_shape(replace(shape, stroke=None), window)] if shape.fill else []
    for part, start in curves.parts_within(shape.outline, window.padded(_SPARE)):
        marks.append(Shape(part, None, shape.stroke._replace(phase=(shape.stroke.phase + start) % period)))
    return Group(tuple(marks), element=shape.element)


@lru_cache(maxsize=256)
def _short(outline: Outline, window: Box) -> Outline:
    return curves.simplified_outside(outline, window.padded(_SPARE)) if len(outline) > LONG else outline
