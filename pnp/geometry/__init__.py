"""Boxes, transforms and outlines, with y pointing down."""

import math
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

Point = tuple[float, float]
Line = tuple[Point, Point]
Segment = tuple[Literal["M", "L", "C", "Z"], tuple[float, ...]]
Outline = tuple[Segment, ...]

_ARC = 0.5522847  # where the handles of a quarter circle of radius 1 end


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def centre(self) -> Point:
        return (self.x + self.width / 2, self.y + self.height / 2)

    @property
    def corners(self) -> list[Point]:
        """Clockwise, from the top left."""
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    @staticmethod
    def around(centre: Point, width: float, height: float) -> "Box":
        return Box(centre[0] - width / 2, centre[1] - height / 2, width, height)

    @staticmethod
    def through(points: Iterable[Point]) -> "Box":
        """The smallest that holds them."""
        xs, ys = zip(*points, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def meets(self, other: "Box") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x < left + across and left < x + width and y < top + down and top < y + height

    def holds(self, other: "Box") -> bool:
        (x, y, width, height), (left, top, across, down) = self, other
        return x <= left and left + across <= x + width and y <= top and top + down <= y + height

    def within(self, other: "Box") -> "Box":
        """Its part that is in another box, which it meets."""
        left, top = max(self.x, other.x), max(self.y, other.y)
        return Box(left, top, min(self.right, other.right) - left, min(self.bottom, other.bottom) - top)

    def cuts(self, start: Point, end: Point) -> tuple[Point, Point] | None:
        """The part of a straight line that is inside it."""
        first, last = 0.0, 1.0
        for begin, finish, low, high in zip(start, end, self[:2], (self.right, self.bottom), strict=True):
            if abs(finish - begin) > 1e-9:
                enters, leaves = sorted((edge - begin) / (finish - begin) for edge in (low, high))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= begin <= high:
                return None
        (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
        inside = (x + dx * first, y + dy * first), (x + dx * last, y + dy * last)
        return inside if first < last and start != end else None

    def grown(self, left: float, top: float, right: float, bottom: float) -> "Box":
        return Box(self.x - left, self.y - top, self.width + left + right, self.height + top + bottom)

    def padded(self, margin: float) -> "Box":
        return self.grown(margin, margin, margin, margin)

    def turned(self) -> "Box":
        """On its side, about its centre."""
        return Box.around(self.centre, self.height, self.width)

    def fitting(self, width: float, height: float) -> "Box":
        """The centred box of these proportions that just fits in this one."""
        scale = min(self.width / width, self.height / height)
        return Box.around(self.centre, width * scale, height * scale)


def outline_box(outline: Outline) -> Box:
    """That of its points and their handles."""
    numbers = [number for _, numbers in outline for number in numbers] or [0, 0]
    xs, ys = numbers[::2], numbers[1::2]
    return Box(left := min(xs), top := min(ys), max(xs) - left, max(ys) - top)


def enclosing(boxes: Iterable[Box]) -> Box:
    edges = [(x, y, x + width, y + height) for x, y, width, height in boxes] or [(0, 0, 0, 0)]
    lefts, tops, rights, bottoms = zip(*edges, strict=True)
    return Box(min(lefts), min(tops), max(rights) - min(lefts), max(bottoms) - min(tops))


class Matrix(NamedTuple):
    """An affine transform, in the order that PDF and SVG both use."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    def then(self, other: "Matrix") -> "Matrix":
        (p, q, r, s, x, y), (a, b, c, d, e, f) = self, other
        return Matrix(
            p * a + q * c, p * b + q * d, r * a + s * c, r * b + s * d, a * x + c * y + e, b * x + d * y + f
        )

    def apply(self, x: float, y: float) -> Point:
        return (self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f)

    def around(self, box: Box) -> Box:
        """The upright box that holds this one once it is transformed."""
        a, b, c, d, e, f = self
        if not (b or c) and a > 0 < d:
            return Box(box.x * a + e, box.y * d + f, box.width * a, box.height * d)
        return Box.through(self.apply(x, y) for x, y in box.corners)

    @property
    def inverse(self) -> "Matrix | None":
        a, b, c, d, e, f = self
        if not (det := a * d - b * c):
            return None
        return Matrix(d / det, -b / det, -c / det, a / det, (c * f - d * e) / det, (b * e - a * f) / det)

    @property
    def scale(self) -> float:
        """How much taller an upright letter becomes."""
        return math.hypot(self.c, self.d)


IDENTITY = Matrix()


def shift(x: float, y: float) -> Matrix:
    return Matrix(e=x, f=y)


def turn(degrees: float, about: Point = (0, 0)) -> Matrix:
    """A clockwise rotation."""
    cos, sin = (round(part(math.radians(degrees)), 12) for part in (math.cos, math.sin))
    return shift(-about[0], -about[1]).then(Matrix(cos, sin, -sin, cos, *about))


def mapping(source: Box, target: Box) -> Matrix:
    """The transform that lays one box on another."""
    across, down = target.width / source.width, target.height / source.height
    return Matrix(across, 0, 0, down, target.x - source.x * across, target.y - source.y * down)


def transformed(outline: Outline, matrix: Matrix) -> Outline:
    a, b, c, d, e, f = matrix

    def moved(at: tuple[float, ...]) -> tuple[float, ...]:
        rest = moved(at[2:]) if len(at) > 2 else ()
        return (a * at[0] + c * at[1] + e, b * at[0] + d * at[1] + f, *rest) if at else ()

    return outline if matrix == IDENTITY else tuple([(verb, moved(at)) for verb, at in outline])


def polyline(points: Sequence[Point]) -> Outline:
    return tuple(("L" if index else "M", point) for index, point in enumerate(points))


def lines_outline(lines: Iterable[Sequence[Point]]) -> Outline:
    """The pen is lifted between each line and the next."""
    return tuple(segment for line in lines for segment in polyline(line))


def polygon(points: Sequence[Point]) -> Outline:
    return (*polyline(points), ("Z", ()))


def curve(points: Sequence[Point]) -> Outline:
    """A smooth (Catmull-Rom) line through the points."""
    padded = [points[0], *points, points[-1]]
    segments: list[Segment] = [("M", points[0])]
    for before, start, end, after in zip(padded, padded[1:], padded[2:], padded[3:], strict=False):
        first = (start[0] + (end[0] - before[0]) / 6, start[1] + (end[1] - before[1]) / 6)
        second = (end[0] - (after[0] - start[0]) / 6, end[1] - (after[1] - start[1]) / 6)
        segments.append(("C", (*first, *second, *end)))
    return tuple(segments)


def rectangle(box: Box, radius: float = 0) -> Outline:
    radius = min(radius, box.width / 2, box.height / 2)
    if radius > 0:
        return rounded(box, radius, radius)
    return polygon(box.corners)


def ellipse(box: Box) -> Outline:
    return rounded(box, box.width / 2, box.height / 2)


def rounded(box: Box, across: float, down: float) -> Outline:
    """A rectangle whose corners are quarter ellipses with these radii."""
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    dx, dy = across * (1 - _ARC), down * (1 - _ARC)
    return (
        ("M", (right - across, top)),
        ("C", (right - dx, top, right, top + dy, right, top + down)),
        ("L", (right, bottom - down)),
        ("C", (right, bottom - dy, right - dx, bottom, right - across, bottom)),
        ("L", (left + across, bottom)),
        ("C", (left + dx, bottom, left, bottom - dy, left, bottom - down)),
        ("L", (left, top + down)),
        ("C", (left, top + dy, left + dx, top, left + across, top)),
        ("Z", ()),
    )


def star(box: Box, points: int, inner: float | None = None) -> Outline:
    """A regular polygon with a corner at the top, or a star whose notches are at `inner` of the radius."""
    (x, y), radius = box.centre, min(box.width, box.height) / 2
    radii = [radius] * points if inner is None else [radius, radius * inner] * points
    step = math.tau / len(radii)
    return polygon([(x + r * math.sin(i * step), y - r * math.cos(i * step)) for i, r in enumerate(radii)])


class Toolpaths(NamedTuple):
    """For a cutting machine: the closed line round each piece, and the lines to score."""

    cuts: tuple[Outline, ...] = ()
    folds: tuple[Outline, ...] = ()

    def placed(self, matrix: Matrix) -> "Toolpaths":
        return Toolpaths(*(tuple(transformed(line, matrix) for line in lines) for lines in self))
