"""Lines through points: rounding their corners, shifting them, walking along them, and outlining cells."""

import math
import operator
import random
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache, reduce
from itertools import accumulate, groupby, pairwise, starmap
from typing import NamedTuple

from pnp.geometry import Box, Outline, Point, Segment, outline_box, polygon

_FLATTEN = 12  # straight pieces for each curve
_WEIGHTS = [  # of a curve's four points, at each end of those pieces
    ((1 - share) ** 3, 3 * (1 - share) ** 2 * share, 3 * (1 - share) * share**2, share**3)
    for share in (step / _FLATTEN for step in range(_FLATTEN + 1))
]
_STAGE = 4  # segments that are kept or cut short together
_CIRCULAR = 0.56  # how far towards a corner the handles go for it to look like an arc


def _towards(start: Point, end: Point, share: float) -> Point:
    return (start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share)


def _heading(start: Point, end: Point) -> float:
    return math.atan2(end[1] - start[1], end[0] - start[0])


def distinct(points: Sequence[Point]) -> list[Point]:
    return [*points[:1], *(point for before, point in pairwise(points) if math.dist(point, before) > 1e-9)]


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
    lengths = list(accumulate(starmap(math.dist, pairwise(points)), initial=0.0))
    edges = []
    for side in (-0.5, 0.5):
        rungs = zip(shifted(points, side * first), shifted(points, side * last), lengths, strict=True)
        edges.append([_towards(narrow, wide, along / lengths[-1]) for narrow, wide, along in rungs])
    return polygon([*edges[0], *reversed(edges[1])])


def shifted(points: Sequence[Point], offset: float) -> list[Point]:
    """A parallel line, to the right of the way that it runs."""
    headings = [_heading(*pair) for pair in pairwise(points)]
    result = []
    for (x, y), (before, after) in zip(points, pairwise([headings[0], *headings, headings[-1]]), strict=True):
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
    if not amount:
        return list(points)
    moves = ((x, y, *_wobble(round(x * 10 + 0.01), round(y * 10 + 0.01))) for x, y in points)
    return [(x + amount * across, y + amount * down) for x, y, across, down in moves]


@lru_cache(maxsize=16384)
def _wobble(x: int, y: int) -> Point:
    chance = random.Random(f"{x} {y}").random
    return 2 * chance() - 1, 2 * chance() - 1


def flattened(outline: Outline) -> list[Point]:
    points: list[Point] = []
    for verb, numbers in outline:
        pairs = list(zip(numbers[::2], numbers[1::2], strict=True))
        points += _along_curve([*points[-1:], *pairs])[1:] if verb == "C" else pairs
    return distinct(points)


def loops_of(outline: Outline) -> list[Outline]:
    """Each part of an outline that is drawn without lifting the pen."""
    starts = [index for index, (verb, _) in enumerate(outline) if verb == "M"]
    return [outline[start:end] for start, end in pairwise([*starts, len(outline)])]


class Stretch(NamedTuple):
    """One line or curve of an outline: the box round its points, and those points, handles included."""

    left: float
    top: float
    right: float
    bottom: float
    points: list[Point]

    @property
    def flat(self) -> list[Point]:
        """Points along it, close enough to be joined by straight lines."""
        return self.points if len(self.points) == 2 else _along_curve(self.points)


@lru_cache(maxsize=64)
def stretches(outline: Outline, closed: bool) -> list[Stretch]:
    """With `closed`, each part is joined up, as it is when filled."""
    found, here, start = [], (0.0, 0.0), (0.0, 0.0)
    for verb, numbers in (*outline, ("M", (0.0, 0.0))):
        closes = verb == "Z" or (verb == "M" and closed)
        if verb in "LC" or (closes and here != start):
            onward = start if closes else numbers
            xs, ys = (here[0], *onward[::2]), (here[1], *onward[1::2])
            found.append(Stretch(min(xs), min(ys), max(xs), max(ys), list(zip(xs, ys, strict=True))))
        here = (numbers[-2], numbers[-1]) if numbers else start
        start = here if verb == "M" else start
    return found


def near(parts: Iterable[Stretch], box: Box) -> list[Stretch]:
    """Those that may come into a box."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    level = [part for part in parts if part[1] <= bottom and top <= part[3]]
    return [part for part in level if part[0] <= right and left <= part[2]]


def winds_round(parts: Iterable[Stretch], point: Point) -> bool:
    """Whether a point is inside a closed outline."""
    (x, y), winding = point, 0
    for part in [part for part in parts if part[1] <= y <= part[3] and x <= part[2]]:
        for (x0, y0), (x1, y1) in pairwise(part.points if x < part.left else part.flat):
            if (y0 <= y) != (y1 <= y) and x < x0 + (x1 - x0) * (y - y0) / (y1 - y0):
                winding += 1 if y1 > y0 else -1
    return winding != 0


def distance_to(point: Point, parts: Iterable[Stretch]) -> float:
    nearest = math.inf
    for start, end in (piece for part in parts for piece in pairwise(part.flat)):
        if (length := math.dist(start, end)) and math.dist(point, start) - length < nearest:
            along = (point[0] - start[0]) * (end[0] - start[0]) + (point[1] - start[1]) * (end[1] - start[1])
            foot = _towards(start, end, max(0.0, min(1.0, along / length**2)))
            nearest = min(nearest, math.dist(point, foot))
    return nearest


def _along_curve(controls: list[Point]) -> list[Point]:
    (x0, y0), (x1, y1), (x2, y2), (x3, y3) = controls
    return [(a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3) for a, b, c, d in _WEIGHTS]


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
                ways = onward[here]
                ways.sort(key=lambda edge: math.remainder(_heading(here, edge[0]) - heading, math.tau))
                end, point = ways.pop()
                loop.append(point)
                here, heading = end, _heading(here, end)
            loops.append(loop)
    return loops


def _stages(loop: Outline) -> Iterator[tuple[Box, Outline]]:
    """Short runs of its segments. Each starts with a move, and has a box round it."""
    points = [numbers[-2:] or loop[0][1] for _, numbers in loop]
    lines: list[Segment] = [segment if segment[1] else ("L", loop[0][1]) for segment in loop]
    for at in range(1, len(loop), _STAGE):
        run: Outline = (("M", points[at - 1]), *lines[at : at + _STAGE])
        yield outline_box(run), run


@lru_cache(maxsize=64)
def _staged(outline: Outline) -> list[tuple[Outline, list[tuple[Box, Outline]]]]:
    return [(loop, list(_stages(loop))) for loop in loops_of(outline)]


def _beyond(stages: Sequence[tuple[Box, Outline]], window: Box) -> list[int]:
    """For each, a bit for each side of the window that it is wholly beyond."""
    left, top, right, bottom = window.x, window.y, window.right, window.bottom
    return [
        (x + across < left) | (x > right) << 1 | (y + down < top) << 2 | (y > bottom) << 3
        for (x, y, across, down), _ in stages
    ]


def simplified_outside(outline: Outline, window: Box) -> Outline:
    """An outline that is the same within a window, and takes short cuts where it is beyond a side."""
    kept: list[Segment] = []
    for loop, stages in _staged(outline):
        sides, beyond = _beyond(stages, window), 0  # the sides that all of the present short cut is beyond
        if reduce(operator.and_, sides, 15):
            continue
        kept.append(loop[0])
        for side, (_, run) in zip(sides, stages, strict=True):
            if beyond & side:
                kept[-1], beyond = ("L", run[-1][1][-2:]), beyond & side
            else:
                kept += [("L", run[-1][1][-2:])] if side else run[1:]
                beyond = side
        kept += loop[-1:] * (loop[-1][0] == "Z")
    return tuple(kept)


@lru_cache(maxsize=16)
def _distances(outline: Outline) -> list[list[float]]:
    """How far along its loop each stage starts."""
    lengths = (
        (sum(starmap(math.dist, pairwise(flattened(run)))) for _, run in stages)
        for _, stages in _staged(outline)
    )
    return [list(accumulate(each, initial=0.0)) for each in lengths]


def parts_within(outline: Outline, window: Box) -> Iterator[tuple[Outline, float]]:
    """Each part of a line that comes into a window, and how far along its loop it starts."""
    for (_, stages), distances in zip(_staged(outline), _distances(outline), strict=True):
        for hidden, run in groupby(enumerate(_beyond(stages, window)), key=lambda stage: stage[1] > 0):
            if not hidden:
                first, *rest = (index for index, _ in run)
                onward = (segment for index in rest for segment in stages[index][1][1:])
                yield (*stages[first][1], *onward), distances[first]
