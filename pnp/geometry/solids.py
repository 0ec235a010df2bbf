"""The solids that dice are, unfolded into nets with glue tabs. An edge is 1 long."""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise, product
from typing import NamedTuple

from pnp import geometry
from pnp.geometry import Box, Line, Point

Vector = tuple[float, ...]

CORNERS = {6: 4, 8: 3, 12: 5}  # of each face, by the number of faces
_GOLDEN = (1 + math.sqrt(5)) / 2
_TAB_ANGLE = {6: 45, 8: 40, 12: 34}  # degrees; a dodecahedron's faces are only 36 apart when flat
_TURNS = {6: 90, 8: 60, 12: 18}  # those that keep some edges level or upright
_TAB_DEPTH = {6: 0.3, 8: 0.24, 12: 0.26}


class Facet(NamedTuple):
    number: int
    corners: tuple[Point, ...]  # clockwise; it reads upright when the first two are its base

    @property
    def centre(self) -> Point:
        x, y = (sum(corner[axis] for corner in self.corners) / len(self.corners) for axis in (0, 1))
        return x, y

    @property
    def angle(self) -> float:
        """Clockwise, in degrees."""
        (x0, y0), (x1, y1) = self.corners[:2]
        return math.degrees(math.atan2(y0 - y1, x0 - x1))


class Net(NamedTuple):
    faces: tuple[Facet, ...]
    tabs: tuple[tuple[Point, ...], ...]  # clockwise; the last point and the first are its hinge
    folds: tuple[Line, ...]

    @property
    def box(self) -> Box:
        shapes = (*(face.corners for face in self.faces), *self.tabs)
        return Box.through([point for shape in shapes for point in shape])

    def placed(self, matrix: geometry.Matrix) -> "Net":
        def moved(points: Sequence[Point]) -> tuple[Point, ...]:
            return tuple(matrix.apply(*point) for point in points)

        return Net(
            tuple(Facet(face.number, moved(face.corners)) for face in self.faces),
            tuple(map(moved, self.tabs)),
            tuple((matrix.apply(*start), matrix.apply(*end)) for start, end in self.folds),
        )


def radius(sides: int) -> float:
    """From a face's centre to its corners."""
    return 0.5 / math.sin(math.pi / CORNERS[sides])


def face_corners(sides: int, centre: Point, reach: float) -> list[Point]:
    """Clockwise from the right end of its base, which is level. `reach` is from the centre to each."""
    step = math.tau / CORNERS[sides]
    angles = (math.pi / 2 + (index - 0.5) * step for index in range(CORNERS[sides]))
    return [(centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)) for angle in angles]


def _dot(a: Vector, b: Vector) -> float:
    return sum(x * y for x, y in zip(a, b, strict=True))


def _cross(a: Vector, b: Vector) -> Vector:
    return (a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])


def _normals(sides: int) -> list[Vector]:
    """Of the faces, in the order of their numbers: the last is opposite the first, and so on inwards."""
    if sides == 6:
        half: list[Vector] = [(0, 0, 1), (1, 0, 0), (0, 1, 0)]
    elif sides == 8:
        half = [(x, y, x * y) for x, y in product((1, -1), repeat=2)]
    else:
        half = [(0, y, _GOLDEN) for y in (1, -1)]
        half += [(-1, y, 0) for y in (-_GOLDEN, _GOLDEN)]
        half += [(_GOLDEN, 0, z) for z in (1, -1)]
    return [*half, *(tuple(-part for part in normal) for normal in reversed(half))]


def _ring(normal: Vector, normals: Sequence[Vector], count: int) -> list[int]:
    """A face's neighbours, clockwise as seen from outside."""
    _, *nearest = sorted(range(len(normals)), key=lambda face: -round(_dot(normal, normals[face]), 6))
    right = _cross(normals[nearest[0]], normal)
    up = tuple(part / math.sqrt(_dot(normal, normal)) for part in _cross(normal, right))
    bearings = [round(math.atan2(_dot(other, right), _dot(other, up)), 6) for other in normals]
    return sorted(nearest[:count], key=lambda face: bearings[face])


def _hinges(rings: Sequence[Sequence[int]]) -> Iterator[tuple[int, int]]:
    """Which faces stay joined: a flower round the first, and for more faces a second round the last."""
    last = len(rings) - 1
    yield from ((0, petal) for petal in rings[0])
    if not (rest := [face for face in rings[last] if face not in rings[0]]):
        yield rings[0][0], last
        return
    link = next(face for face in rings[rings[0][0]] if face in rest)
    yield from ((rings[0][0], link), (link, last), *((last, petal) for petal in rest if petal != link))


def _polygon_on(start: Point, end: Point, count: int) -> Iterator[Line]:
    corners = [start, end]
    while len(corners) < count:
        (x0, y0), (x1, y1) = corners[-2:]
        dx, dy = geometry.turn(360 / count).apply(x1 - x0, y1 - y0)
        corners.append((x1 + dx, y1 + dy))
    return pairwise([*corners, start])


@cache
def net(sides: int) -> Net:
    count = CORNERS[sides]
    normals = _normals(sides)
    rings, hinges = [_ring(normal, normals, count) for normal in normals], set[tuple[int, int]]()
    # Each face's edges, by the neighbour across them.
    edges = {0: dict(zip(rings[0], _polygon_on((1, 0), (0, 0), count), strict=True))}
    for parent, child in _hinges(rings):
        start, end = edges[parent][child]
        ring = rings[child][rings[child].index(parent) :] + rings[child][: rings[child].index(parent)]
        edges[child] = dict(zip(ring, _polygon_on(end, start, count), strict=True))
        hinges |= {(parent, child), (child, parent)}
    # The last face to be placed has no tab: it is the lid, and is pressed onto those of the others.
    order = list(edges)
    pairs = [(face, other) for at, face in enumerate(order) for other in rings[face] if other in order[at:]]
    flat = Net(
        tuple(Facet(face + 1, tuple(start for start, _ in edges[face].values())) for face in order),
        tuple(_tab(*edges[face][other], sides) for face, other in pairs if (face, other) not in hinges),
        tuple(edges[face][other] for face, other in pairs),
    )
    lying = min(
        (flat.placed(geometry.turn(angle)) for angle in range(0, 180, _TURNS[sides])),
        key=lambda turned: round(turned.box.height, 6),
    )
    return lying.placed(geometry.shift(-lying.box.x, -lying.box.y))


def _tab(start: Point, end: Point, sides: int) -> tuple[Point, ...]:
    depth = _TAB_DEPTH[sides]
    inset = depth / math.tan(math.radians(_TAB_ANGLE[sides]))
    (x, y), dx, dy = start, end[0] - start[0], end[1] - start[1]
    outer = ((x + dx * along + dy * depth, y + dy * along - dx * depth) for along in (inset, 1 - inset))
    return (start, *outer, end)
