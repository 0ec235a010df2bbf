"""Lines: roads, rivers, arrows, plotted curves, and whatever is drawn along them."""

import math
from collections.abc import Iterator

from pnp import geometry
from pnp.compose.elements.placing import point_in
from pnp.compose.elements.shapes import stroke_of
from pnp.diagnostics.codes import BAD_VALUE
from pnp.geometry import Box, Matrix, Outline, Point, curves
from pnp.model.layout import Line, Plot, Scope, Trail
from pnp.scene import Mark, Shape


def given_points(element: Trail, box: Box, scope: Scope) -> list[Point]:
    """A plot's values stand in the middles of equal columns."""
    if isinstance(element, Line):
        return [point_in(box, spot) for spot in element.points(scope)]
    assert isinstance(element, Plot)
    values, (low, high) = element.values(scope), element.scale(scope)
    for value in values:
        if not min(low, high) <= value <= max(low, high):
            message = f"{value:g} is off this plot's scale"
            raise BAD_VALUE.fault(element.values.place, message, "widen the scale")
    step = box.width / max(1, len(values))
    return [
        (box.x + (index + 0.5) * step, box.bottom - box.height * (value - low) / (high - low))
        for index, value in enumerate(values)
    ]


def _points(element: Trail, box: Box, scope: Scope) -> list[Point]:
    points = curves.distinct(given_points(element, box, scope))
    if rough := element.rough(scope):
        points[1:-1] = curves.roughened(points[1:-1], rough)
    if len(points) < 2:
        return []
    if offset := element.offset(scope):
        points = curves.distinct(curves.shifted(points, offset))
    return curves.trimmed(points, element.trim(scope)) if len(points) > 1 else []


def _outline(element: Trail, points: list[Point], scope: Scope) -> Outline:
    if element.smooth(scope):
        return geometry.curve(points)
    return curves.with_round_corners(curves.distinct(points), element.radius(scope))


def line(element: Trail, box: Box, scope: Scope) -> list[Mark]:
    stroke, points = stroke_of(element.pen, scope), _points(element, box, scope)
    if stroke is None or not points:
        return []
    heads: list[Mark] = []
    for tip, before in {"end": [(-1, -2)], "both": [(-1, -2), (0, 1)]}.get(element.arrow(scope), []):
        head, points[tip] = _arrowhead(points[before], points[tip], stroke.width)
        heads.append(Shape(head, stroke.colour))
    outline = _outline(element, points, scope)
    if element.end_width and len(flat := curves.flattened(outline)) > 1:
        return [Shape(curves.ribbon(flat, stroke.width, element.end_width(scope)), stroke.colour), *heads]
    return [Shape(outline, None, stroke), *heads]


def _arrowhead(start: Point, tip: Point, weight: float) -> tuple[Outline, Point]:
    """The head, and where the line should stop so as not to blunt it."""
    length = 1 + 2.2 * weight
    angle = math.degrees(math.atan2(tip[1] - start[1], tip[0] - start[0]))
    into_place = geometry.turn(angle).then(geometry.shift(*tip))
    head = geometry.polygon([(0, 0), (-length, length * 0.55), (-length, -length * 0.55)])
    return geometry.transformed(head, into_place), into_place.apply(-length * 0.9, 0)


def stations(element: Trail, box: Box, scope: Scope) -> Iterator[Matrix]:
    """Where each copy of what is drawn `along` a line goes."""
    points, turn = _points(element, box, scope), element.turn(scope)
    every = element.every(scope) if element.every else None
    for point, heading in curves.stations(_outline(element, points, scope), every) if points else ():
        angle = {"follow": heading, "upright": (heading + 90) % 180 - 90, "never": 0}[turn]
        yield geometry.turn(angle).then(geometry.shift(*point))
