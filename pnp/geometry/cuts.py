"""The lines that a blade follows, with each that two pieces share taken once."""

import math
from collections.abc import Iterable, Iterator, Sequence

from pnp.geometry import Line, Outline, Point, polyline


def _steps(outline: Outline) -> Iterator[tuple[Point, str, tuple[float, ...]]]:
    """Each line or curve, with where it starts."""
    start = here = (0.0, 0.0)
    for verb, numbers in outline:
        end = (numbers[-2], numbers[-1]) if numbers else start
        if verb == "M":
            start = end
        elif math.dist(here, end) > 1e-4 or verb == "C":
            yield (here, "C", numbers) if verb == "C" else (here, "L", end)
        here = end


def straight_edges(outline: Outline) -> list[Line]:
    return [(start, (end[0], end[1])) for start, verb, end in _steps(outline) if verb == "L"]


def merged(lines: Iterable[Line], gap: float = 1e-3) -> list[Line]:
    """Those that lie on one line, and come within the gap of each other, are one."""
    tracks: dict[tuple[float, int], list[tuple[float, float, Point, Point]]] = {}
    for first, second in lines:
        degrees = round(math.degrees(math.atan2(second[1] - first[1], second[0] - first[0])), 1) % 180
        cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
        (low, start), (high, end) = sorted((x * cos + y * sin, (x, y)) for x, y in (first, second))
        offset = round((start[1] * cos - start[0] * sin) * 50 + 0.137)  # which is off any round figure
        tracks.setdefault((degrees, offset), []).append((low, high, start, end))
    found: list[Line] = []
    for stretches in tracks.values():
        reach = None
        for low, high, start, end in sorted(stretches):
            if reach is None or low - reach > gap:
                found.append((start, end))
            elif high > reach:
                found[-1] = (found[-1][0], end)
            reach = high if reach is None else max(reach, high)
    return found


def each_once(outlines: Sequence[Outline]) -> list[Outline]:
    """If no edge is shared they stay whole, so that the blade need not lift."""
    edges = [edge for outline in outlines for edge in straight_edges(outline)]
    lines = merged(edges)
    if sum(math.dist(*line) for line in lines) > sum(math.dist(*edge) for edge in edges) - 0.1:
        return list(outlines)
    steps = (step for outline in outlines for step in _steps(outline))
    return [
        *map(polyline, lines),
        *((("M", start), ("C", numbers)) for start, verb, numbers in steps if verb == "C"),
    ]
