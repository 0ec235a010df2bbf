"""Lines through points: rounding their corners, shifting them, walking along them, and outlining cells."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from pnp.geometry import Box, Outline, Point, Segment, polygon

_FLATTEN = 12  # straight pieces for each curve
_CIRCULAR = 0.56  # how far towards a corner the handles go for it to look like an arc


def _towards(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def distinct(points: Sequence[Point]) -> list[Point]:
    return [
        point for index, point in enumerate(points) if not index or math.dist(point, points[index - 1]) > 1e-9
    ]


def _turning(points: Sequence[Point], closed: bool) -> list[Point]:
    """Without the points that lie on a straight run."""
    around = zip([points[-1], *points], points, [*points[1:], points[0]], strict=False)
    return [
        point
        for index, (before, point, after) in enumerate(around)
        if (not closed and index in (0, len(points) - 1))
        or math.cos(_heading(before, point) - _heading(point, after)) < 1 - 1e-9
    ]


def with_round_corners(points: Sequence[Point], radius: float, closed: bool = False) -> Outline:
    """Each bend starts `radius` before its corner, or halfway from the last if that is nearer."""
    points = _turning(points, closed)
    segments: list[Segment] = []
    for index, corner in enumerate(points):
        if not radius or (not closed and index in (0, len(points) - 1)):
            segments.append(("L", corner))
            continue
        ends = (points[index - 1], points[(index + 1) % len(points)])
        start, end = (_towards(corner, far, min(0.5, radius / math.dist(corner, far))) for far in ends)
        handles = (*_towards(start, corner, _CIRCULAR), *_towards(end, corner, _CIRCULAR))
        segments += [("L", start), ("C", (*handles, *end))]
    segments[0] = ("M", segments[0][1])
    return (*segments, ("Z", ())) if closed else tuple(segments)


def shrunk(loop: Sequence[Point], margin: float) -> list[Point]:
    """A clockwise loop with each side moved inwards."""
    return shifted([loop[-1], *loop, loop[0]], margin)[1:-1]


def ribbon(points: Sequence[Point], first: float, last: float) -> Outline:
    """A line as a shape, whose width changes from end to end."""
    edges = []
    for side in (-0.5, 0.5):
        pairs = enumerate(zip(shifted(points, side * first), shifted(points, side * last), strict=True))
        lengths = list(accumulate((math.dist(*piece) for piece in pairwise(points)), initial=0.0))
        edges.append(
            [_towards(narrow, wide, lengths[index] / lengths[-1]) for index, (narrow, wide) in pairs]
        )
    return polygon([*edges[0], *reversed(edges[1])])


def shifted(points: Sequence[Point], offset: float) -> list[Point]:
    """A parallel line, to the right of the way that it runs."""
    headings = [_heading(*pair) for pair in pairwise(points)]
    result = []
    for (x, y), before, after in zip(
        points, [headings[0], *headings], [*headings, headings[-1]], strict=True
    ):
        half = math.remainder(after - before, math.tau) / 2
        away = offset / max(0.3, math.cos(half))
        result.append((x - away * math.sin(before + half), y + away * math.cos(before + half)))
    return result


def trimmed(points: Sequence[Point], length: float) -> list[Point]:
    """Shortened at both ends, by at most nearly half of its end pieces."""
    first, last = (
        _towards(end, inner, min(0.49, length / math.dist(end, inner)))
        for end, inner in (points[:2], points[:-3:-1])
    )
    return [first, *points[1:-1], last]


def roughened(points: Iterable[Point], amount: float) -> list[Point]:
    """Each point moves in a way that depends only on where it is, so lines that met still meet."""
    moved = []
    for x, y in points:
        chance = random.Random(f"{round(x * 10 + 0.01)} {round(y * 10 + 0.01)}").random
        moved.append((x + amount * (2 * chance() - 1), y + amount * (2 * chance() - 1)))
    return moved


def flattened(outline: Outline) -> list[Point]:
    points: list[Point] = []
    for verb, numbers in outline:
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
        controls = [*points[-1:], *pairs]
        points += (
            [_on_curve(controls, step / _FLATTEN) for step in range(1, _FLATTEN + 1)]
            if verb == "C"
            else pairs
        )
    return distinct(points)


def loops_of(outline: Outline) -> list[list[Point]]:
    """Each part of an outline as straight pieces. One that is closed ends where it began."""
    starts = [index for index, (verb, _) in enumerate(outline) if verb == "M"]
    parts = (outline[start:end] for start, end in pairwise([*starts, len(outline)]))
    return [flattened((*part, part[0]) if part[-1][0] == "Z" else part) for part in parts]


class Stretch(NamedTuple):
    """One line or curve of an outline: the box round its points, and those points, handles included."""

    left: float
    top: float
    right: float
    bottom: float
    points: list[Point]


def stretches(outline: Outline, closed: bool) -> list[Stretch]:
    """With `closed`, each part is joined up, as it is when filled."""
    found, here, start = [], (0.0, 0.0), (0.0, 0.0)
    for verb, numbers in (*outline, ("M", (0.0, 0.0))):
        closes = verb == "Z" or (verb == "M" and closed)
        if verb in "LC" or (closes and here != start):
            xs, ys = (
                (here[axis], *(start[axis : axis + 1] if closes else numbers[axis::2])) for axis in (0, 1)
            )
            found.append(Stretch(min(xs), min(ys), max(xs), max(ys), list(zip(xs, ys, strict=True))))
        here = (numbers[-2], numbers[-1]) if numbers else start
        start = here if verb == "M" else start
    return found


def near(parts: Iterable[Stretch], box: Box) -> list[Stretch]:
    """Those that may come into a box."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    return [
        part
        for part in parts
        if part[0] <= right and left <= part[2] and part[1] <= bottom and top <= part[3]
    ]


def winds_round(parts: Iterable[Stretch], point: Point) -> bool:
    """Goes by the handles, so it is exact only for a point that none of the parts is near."""
    (x, y), winding = point, 0
    for part in parts:
        for (x0, y0), (x1, y1) in pairwise(part[4]) if part[1] <= y <= part[3] else ():
            if (y0 <= y) != (y1 <= y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
    return winding != 0


def encloses(loops: Iterable[Sequence[Point]], point: Point) -> bool:
    (x, y), winding = point, 0
    for (x0, y0), (x1, y1) in (piece for loop in loops for piece in pairwise([*loop, loop[0]])):
        if (y0 <= y) != (y1 <= y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0):
            winding += 1 if y1 > y0 else -1
    return winding != 0


def distance_to(point: Point, loops: Iterable[Sequence[Point]]) -> float:
    nearest = math.inf
    for start, end in (piece for loop in loops for piece in pairwise(loop)):
        if math.dist(point, start) - math.dist(start, end) >= nearest:
            continue
        along = (point[0] - start[0]) * (end[0] - start[0]) + (point[1] - start[1]) * (end[1] - start[1])
        share = max(0.0, min(1.0, along / math.dist(start, end) ** 2))
        nearest = min(nearest, math.dist(point, _towards(start, end, share)))
    return nearest


def _on_curve(controls: list[Point], share: float) -> Point:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    rest = 1 - share
    a, b, c, d = rest**3, 3 * rest**2 * share, 3 * rest * share**2, share**3
    return (a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3)


def stations(outline: Outline, every: float | None) -> Iterator[tuple[Point, float]]:
    """Evenly spaced places on a line, each with its heading in degrees. With no spacing, its middle."""
    pieces = list(pairwise(flattened(outline)))
    total = sum(math.dist(*piece) for piece in pieces)
    step = total / max(1, round(total / every)) if every else total
    ahead = step / 2
    for start, end in pieces:
        length = math.dist(start, end)
        while ahead <= length:
            yield _towards(start, end, ahead / length), math.degrees(_heading(start, end))
            ahead += step
        ahead -= length


def boundaries(polygons: Iterable[Sequence[Point]]) -> list[list[Point]]:
    """The loops round some clockwise polygons that tile. A hole's loop runs the other way."""

    def key(point: Point) -> tuple[int, int]:
        return (round(point[0] * 100 + 0.137), round(point[1] * 100 + 0.137))  # off the usual halves

    edges = {(key(a), key(b)): a for shape in polygons for a, b in pairwise([*shape, shape[0]])}
    onward: dict[tuple[int, int], list[tuple[tuple[int, int], Point]]] = {}
    for (start, end), point in edges.items():
        if (end, start) not in edges:
            onward.setdefault(start, []).append((end, point))
    loops = []
    for first in onward:
        while onward[first]:
            loop: list[Point] = []
            here, heading = first, 0.0
            while not loop or here != first:
                # Where two squares meet at a corner, turning right keeps each to its own loop.
                onward[here].sort(
                    key=lambda edge: math.remainder(_heading(here, edge[0]) - heading, math.tau)
                )
                end, point = onward[here].pop()
                loop.append(point)
                here, heading = end, _heading(here, end)
            loops.append(loop)
    return loops
