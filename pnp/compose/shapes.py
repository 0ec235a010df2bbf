"""The elements that are one outline: shapes, paths and regions."""

from pnp import curves, geometry
from pnp.expressions.boards import BoardView
from pnp.expressions.views import ComponentView
from pnp.findings import BAD_VALUE, Place
from pnp.geometry import Box, Matrix, Outline, Point
from pnp.model.layout import (
    Blend,
    CellShape,
    Circle,
    Element,
    Ellipse,
    Fill,
    Path,
    Pen,
    Polygon,
    Rect,
    Region,
    Scope,
    Spot,
)
from pnp.scene import Gradient, Mark, Paint, Shape, Stroke

CUT = "_cut"  # in the scope of a piece: which side is being drawn


def point_in(box: Box, spot: Spot) -> Point:
    return (box.x + spot[0].of(box.width), box.y + spot[1].of(box.height))


def board_in(scope: Scope, place: Place) -> BoardView:
    if not isinstance(board := scope.get("component"), BoardView):
        hint = "move it to a board's layout, or to the `over` of a piece that shows a board"
        raise BAD_VALUE.fault(place, "this element is drawn from a board, and there is none here", hint)
    return board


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
        case CellShape():
            return _own_shape(element, box, scope)
        case Region():
            loops = (
                curves.roughened(loop, element.rough(scope))
                for loop in curves.boundaries(element.cells(scope))
            )
            outline = tuple(
                part
                for loop in loops
                for part in curves.with_round_corners(loop, element.radius(scope), True)
            )
            return geometry.transformed(outline, geometry.shift(box.x, box.y))
    raise TypeError(f"{type(element).__name__} has no outline")


def _own_shape(element: CellShape, box: Box, scope: Scope) -> Outline:
    """A piece's cut, or a board's cell, with its sides moved in as far as the box's are."""
    radius = element.radius(scope)
    if CUT in scope and isinstance(view := scope["component"], ComponentView) and not view.component.board:
        return view.component.outline(scope[CUT], (view.width - box.width) / 2, radius)
    grid = board_in(scope, element.placement.place).grid
    scale = max(1e-3, box.fitting(*grid.cell_size).width / grid.cell_size.width)
    corners = grid.corners(box.centre, (scale - 1) * min(grid.cell_size) / 2)
    return curves.with_round_corners(corners, radius, closed=True)


def shape(
    element: Rect | Ellipse | Polygon | Path | CellShape | Region, box: Box, scope: Scope
) -> list[Mark]:
    fill, stroke = _paint(element.fill(scope), box), stroke_of(element.pen, scope)
    outline = outline_of(element, box, scope)
    return [Shape(outline, fill, stroke)] if outline and (fill or stroke) else []


def stroke_of(pen: Pen, scope: Scope) -> Stroke | None:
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
