"""Digests of what is seen. Manifests hold them, to tell later which pieces must be printed again.

They are made from a canonical form: each mark in the order painted, at its place on the face, to a
hundredth of a millimetre. How marks are grouped, shared or split into runs makes no difference, and
neither does the element that made them. Any change to that form needs a new VERSION.
"""

import hashlib
import math
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import TypeVar
from weakref import WeakKeyDictionary

from pnp.geometry import IDENTITY, Box, Matrix, Outline, Point, curves, transformed
from pnp.scene import Glyphs, Gradient, Group, Image, Mark, Scene, Shape
from pnp.scene.colours import Colour

M = TypeVar("M", Shape, Group)

VERSION = 2

# Designers write halves and quarters, so each is moved off the point at which rounding changes.
_NUDGE = 0.00137
_FORMS: WeakKeyDictionary[Shape | Group, dict[tuple[float, ...], str]] = WeakKeyDictionary()
_UNMOVED: WeakKeyDictionary[Shape | Group, str] = WeakKeyDictionary()


def hashed(parts: Iterable[str]) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()[:16]


def digest(scene: Scene) -> str:
    return hashed([_size(scene.size), _group(scene.content, IDENTITY)])


def part_digests(scene: Scene, parts: Iterable[Box]) -> list[str]:
    """A road that is moved on one tile of a board leaves the digests of the others as they were."""
    stretches = cache(_stretches)  # a coast may cross every tile
    return [
        hashed([_numbers(part), _within(scene.content, IDENTITY, part.padded(0.05), stretches)])
        for part in parts
    ]


def _numbers(numbers: Iterable[float]) -> str:
    return " ".join([str(round((number + _NUDGE) * 100)) for number in numbers])


_size = lru_cache(maxsize=64)(_numbers)


def _outline(outline: Outline, matrix: Matrix) -> str:
    return "".join([verb + _numbers(numbers) for verb, numbers in transformed(outline, matrix)])


def _group(group: Group, outer: Matrix) -> str:
    matrix = outer if group.transform is IDENTITY else group.transform.then(outer)
    if group.clip is not None:
        return _anchored(group, group.clip, matrix, _clipped)
    return _faded(group, _marks(group.marks, matrix), matrix)


def _faded(group: Group, inside: str, matrix: Matrix) -> str:
    inside = f"(mask{_group(group.mask, matrix)}\0{inside})" if inside and group.mask else inside
    return f"({group.opacity:.3f}\0{inside})" if inside and group.opacity < 1 else inside


def _clipped(group: Group, matrix: Matrix) -> str:
    return _outline(group.clip or (), matrix) + _faded(group, _marks(group.marks, matrix), matrix)


def _anchored(mark: M, outline: Outline, matrix: Matrix, describe: Callable[[M, Matrix], str]) -> str:
    """A mark's form from the first point of its outline, and that point. Copies then cost next to nothing."""
    if not outline:
        return ""
    forms, turn, start = _FORMS.setdefault(mark, {}), matrix[:4], outline[0][1]
    if turn not in forms:
        x, y = Matrix(*turn).apply(*start)
        forms[turn] = hashed([describe(mark, Matrix(*turn)._replace(e=-x, f=-y))])
    return f"\0{forms[turn]} {_numbers(matrix.apply(*start))}"


def _marks(marks: Sequence[Mark], matrix: Matrix) -> str:
    parts: list[str] = []
    pen, last, style = (0.0, 0.0, ""), None, ""
    for mark in marks:
        if isinstance(mark, Glyphs):
            font, size, x, y, words, width, colour, _ = mark
            if (look := (font.name, size, colour, words[0].tracking, words[0].features)) != last:
                last, style = look, _style(*look, matrix[:4])
            if abs(x - pen[0]) > 1e-6 or (y, style) != pen[1:]:  # else it carries on from the last run
                across, down = (x, y) if matrix is IDENTITY else matrix.apply(x, y)
                parts.append(f"\0{style} {round((across + _NUDGE) * 100)} {round((down + _NUDGE) * 100)}\0")
            parts += [word.text for word in words]
            pen = (x + width, y, style)
        elif isinstance(mark, (Shape, Group)):
            parts.append(_placed(mark, matrix))
        elif isinstance(mark, Image):
            diagonal: Outline = (("L", mark.extent[:2]), ("L", (mark.extent.right, mark.extent.bottom)))
            parts.append(f"\0{mark.bitmap.digest} {_outline(diagonal, matrix)}")
    return "".join(parts)


@lru_cache(maxsize=1024)
def _style(
    font: str,
    size: float,
    colour: Colour,
    tracking: float,
    features: tuple[str, ...],
    turn: tuple[float, ...],
) -> str:
    font = "+".join((font, *features))
    return f"{font} {_numbers(size * 10 * number for number in turn)} {colour.css} {tracking:.3f}"


def _placed(mark: Shape | Group, matrix: Matrix) -> str:
    if matrix is not IDENTITY:
        return _group(mark, matrix) if isinstance(mark, Group) else _shape(mark, matrix)
    if (known := _UNMOVED.get(mark)) is None:
        known = _UNMOVED[mark] = _group(mark, matrix) if isinstance(mark, Group) else _shape(mark, matrix)
    return known


def _shape(shape: Shape, matrix: Matrix) -> str:
    return _anchored(shape, shape.outline if shape.fill or shape.stroke else (), matrix, _painted)


def _painted(shape: Shape, matrix: Matrix) -> str:
    return _outline(shape.outline, matrix) + _paint(shape, matrix)


def _paint(shape: Shape, matrix: Matrix) -> str:
    fill, stroke, parts = shape.fill, shape.stroke, ["even-odd" * shape.even_odd]
    if isinstance(fill, Gradient):
        onto_face = fill.transform.then(matrix)
        parts += [f"{offset:.3f}{colour.css}" for offset, colour in fill.stops]
        parts += [_numbers(onto_face.apply(*point)) for point in _handles(fill)]
    elif fill:
        parts.append(fill.css)
    if stroke:
        across = stroke.width * math.hypot(*matrix[:2])
        lengths = [length * matrix.scale for length in (stroke.width, stroke.phase, *stroke.dash)]
        parts += ["stroke", stroke.colour.css, _numbers([across, *lengths]), stroke.cap, stroke.join]
        parts += [f"{stroke.miter_limit:g}"] if stroke.miter_limit != 4 else []
    return " ".join(parts)


def _handles(gradient: Gradient) -> list[Point]:
    """Enough points to fix its direction and its spread."""
    (x0, y0), (x1, y1), radius = gradient.start, gradient.end, gradient.radius
    more = [(x0 + y1 - y0, y0 + x0 - x1)] if radius is None else [(x1 + radius, y1), (x1, y1 + radius)]
    return [gradient.start, gradient.end, *more]


def _stretches(shape: Shape, matrix: Matrix) -> list[curves.Stretch]:
    return curves.stretches(transformed(shape.outline, matrix), bool(shape.fill))


def _within(
    group: Group, outer: Matrix, window: Box, stretches: Callable[[Shape, Matrix], list[curves.Stretch]]
) -> str:
    matrix, inner = outer if group.transform is IDENTITY else group.transform.then(outer), list[str]()
    for mark in group.marks:
        if not window.meets(reach := matrix.around(mark.extent)):
            continue
        dashed = isinstance(mark, Shape) and mark.stroke and mark.stroke.dash  # they count from its start
        if window.holds(reach) or dashed or not isinstance(mark, Group | Shape):
            inner.append(_marks([mark], matrix))
        elif isinstance(mark, Group):
            inner.append(_within(mark, matrix, window, stretches))
        else:
            wider = window.padded(mark.stroke.reach * matrix.scale if mark.stroke else 0)
            if seen := _seen(stretches(mark, matrix), wider, bool(mark.fill)):
                inner.append(f"\0{_paint(mark, matrix)} {seen}")
    inside = _faded(group, "".join(inner), matrix)
    if inside and group.clip is not None:
        clip = curves.stretches(transformed(group.clip, matrix), True)
        return f"({_seen(clip, window, True)}\0{inside})"
    return inside


def _seen(parts: Sequence[curves.Stretch], window: Box, filled: bool) -> str:
    """The pieces of an outline that come into a window, and whether it goes round the window's middle."""
    seen = set[str]()
    for part in curves.near(parts, window):
        if inside := part.points if len(part.points) > 2 else window.cuts(*part.points):
            seen.add(_numbers(number for point in inside for number in point))
    return ",".join([*sorted(seen), *["round"] * (filled and curves.winds_round(parts, window.centre))])
