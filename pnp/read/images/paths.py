"""SVG's path and transform notations, through svgelements, which is imported only if they are used."""

import math
from functools import lru_cache
from typing import Any

from pnp.geometry import Matrix, Outline, Segment
from pnp.regexes import regex

_PATH = regex(r"\s*(?:[Mm][\s\d.,eE+\-MmLlHhVvCcSsQqTtAaZz]*)?")
_LARGEST = 1e7


@lru_cache(maxsize=16384)
def path_outline(text: str) -> Outline:
    """Path data as lines and cubic curves."""
    import svgelements

    try:
        if not _PATH.fullmatch(text):
            raise ValueError
        outline = tuple(part for segment in svgelements.Path(text).segments() for part in _segments(segment))
        if not all(abs(number) < _LARGEST for _, numbers in outline for number in numbers):
            raise ValueError
    except (ValueError, TypeError, AttributeError, IndexError, ArithmeticError):
        raise ValueError('SVG path data, such as "M0 0 L10 0 L5 8 Z"') from None
    return outline


def _segments(segment: Any) -> list[Segment]:
    import svgelements

    match segment:
        case svgelements.Move():
            return [("M", _numbers(segment.end))]
        case svgelements.Close():
            return [("Z", ())]
        case svgelements.CubicBezier():
            return [("C", _numbers(segment.control1, segment.control2, segment.end))]
        case svgelements.QuadraticBezier():
            x0, y0, x, y, x1, y1 = _numbers(segment.start, segment.control, segment.end)
            return [("C", ((x0 + 2 * x) / 3, (y0 + 2 * y) / 3, (x1 + 2 * x) / 3, (y1 + 2 * y) / 3, x1, y1))]
        case svgelements.Arc() if segment.sweep:
            curves = segment.as_cubic_curves(math.ceil(abs(segment.sweep) / (math.pi / 2)))
            return [part for curve in curves for part in _segments(curve)]
    return [("L", _numbers(segment.end))]


def _numbers(*points: Any) -> tuple[float, ...]:
    return tuple(float(number) for point in points for number in (point.x, point.y))


def transform_of(text: str) -> Matrix | None:
    """None if it cannot be read."""
    import svgelements

    try:
        found = svgelements.Matrix(text)
        matrix = Matrix(*map(float, (found.a, found.b, found.c, found.d, found.e, found.f)))
    except (ValueError, TypeError, IndexError):
        return None
    return matrix if all(abs(number) < _LARGEST for number in matrix) else None


def bounds(outline: Outline) -> tuple[float, float, float, float]:
    """Left, top, right and bottom, of the curves themselves and not of their handles."""
    import svgelements

    text = " ".join(f"{verb} {' '.join(map(repr, numbers))}" for verb, numbers in outline)
    left, top, right, bottom = svgelements.Path(text).bbox() or (0, 0, 0, 0)
    return float(left), float(top), float(right), float(bottom)
