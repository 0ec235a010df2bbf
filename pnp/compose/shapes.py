"""The elements that are one outline: shapes, paths and lines."""

import math

from pnp import geometry
from pnp.geometry import Box, Matrix, Outline, Point
from pnp.model.layout import (
    Blend,
    Circle,
    Element,
    Ellipse,
    Fill,
    Line,
    Path,
    Pen,
    Polygon,
    Rect,
    Scope,
    Spot,
)
from pnp.scene import Gradient, Mark, Paint, Shape, Stroke


def point_in(box: Box, spot: Spot) -> Point:
    return (box.x + spot[0].of(box.width), box.y + spot[1].of(box.height))


def outline_of(element: Element, box: Box, scope: Scope) -> Outline:
    match element:
        case Rect():
            return geometry.rectangle(box, element.radius(scope).of(min(box.width, box.height)))
        case Circle():
            return geometry.ellipse(box.fitting(1, 1))
        case Ellipse():
            return geometry.ellipse(box)
        case Polygon():
            return geometry.star(box, element.points(scope), element.inner(scope) if element.inner else None)
        case Path():
            return geometry.transformed(element.outline(scope), geometry.shift(box.x, box.y))
    raise TypeError(f"{type(element).__name__} has no outline")


def shape(element: Rect | Ellipse | Polygon | Path, box: Box, scope: Scope) -> list[Mark]:
    fill, stroke = _paint(element.fill(scope), box), _stroke(element.pen, scope)
    outline = outline_of(element, box, scope)
    return [Shape(outline, fill, stroke)] if outline and (fill or stroke) else []


def line(element: Line, box: Box, scope: Scope) -> list[Mark]:
    stroke = _stroke(element.pen, scope)
    if stroke is None:
        return []
    points = [point_in(box, spot) for spot in element.points(scope)]
    heads: list[Mark] = []
    for tip, before in {"end": [(-1, -2)], "both": [(-1, -2), (0, 1)]}.get(element.arrow(scope), []):
        head, points[tip] = _arrowhead(points[before], points[tip], stroke.width)
        heads.append(Shape(head, stroke.colour))
    draw = geometry.curve if element.smooth(scope) else geometry.polyline
    return [Shape(draw(points), None, stroke), *heads]


def _arrowhead(start: Point, tip: Point, weight: float) -> tuple[Outline, Point]:
    """The head, and where the line should stop so as not to blunt it."""
    length = 1 + 2.2 * weight
    angle = math.degrees(math.atan2(tip[1] - start[1], tip[0] - start[0]))
    into_place = geometry.turn(angle).then(geometry.shift(*tip))
    head = geometry.polygon([(0, 0), (-length, length * 0.55), (-length, -length * 0.55)])
    return geometry.transformed(head, into_place), into_place.apply(-length * 0.9, 0)


def _stroke(pen: Pen, scope: Scope) -> Stroke | None:
    colour, width = pen.stroke(scope), pen.stroke_width(scope)
    if colour is None or not width:
        return None
    return Stroke(colour, width, pen.dash(scope) if pen.dash else (), "round", "round")


def _paint(fill: Fill, box: Box) -> Paint | None:
    if not isinstance(fill, Blend):
        return fill
    if min(box.width, box.height) <= 0:
        return fill.stops[0][1]
    onto_box = Matrix(box.width, 0, 0, box.height, *box.centre)
    if fill.angle is None:
        return Gradient(fill.stops, (0, 0), (0, 0), 0.5, onto_box)
    x, y = geometry.turn(fill.angle).apply(0.5, 0)
    reach = 2 * (abs(x) + abs(y))  # so that the corners get the end colours
    return Gradient(fill.stops, (-x * reach, -y * reach), (x * reach, y * reach), None, onto_box)
