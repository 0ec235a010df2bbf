"""The elements that are one outline: shapes, paths and regions."""

from functools import lru_cache

from pnp import geometry
from pnp.compose.drawing import Drawing
from pnp.compose.elements.placing import placed
from pnp.diagnostics.codes import BAD_VALUE
from pnp.diagnostics.findings import Place
from pnp.expressions.boards import BoardView
from pnp.expressions.views import ComponentView
from pnp.geometry import Box, Matrix, Outline, Point, curves
from pnp.model import layout as el
from pnp.model.layout import Blend, Element, Fill, Pen, Scope
from pnp.scene import Gradient, Mark, Paint, Shape, Stroke

CUT = "_cut"  # in the scope of a piece: which side is being drawn
_Outlined = el.Rect | el.Ellipse | el.Polygon | el.Path | el.CellShape | el.Region
_lasting_shape = lru_cache(maxsize=256)(Shape)  # in a preview, a shore that has not changed keeps its crops


def board_in(scope: Scope, place: Place) -> BoardView:
    if not isinstance(board := scope.get("component"), BoardView):
        hint = "move it to a board's layout, or to the `over` of a piece that shows a board"
        raise BAD_VALUE.fault(place, "this element is drawn from a board, and there is none here", hint)
    return board


def outline_of(element: Element, box: Box, scope: Scope) -> Outline:
    match element:
        case el.Rect():
            return geometry.rectangle(box, element.radius(scope).of(min(box.width, box.height)))
        case el.Circle():
            return geometry.ellipse(box.fitting(1, 1))
        case el.Ellipse():
            return geometry.ellipse(box)
        case el.Polygon():
            return geometry.star(box, element.points(scope), element.inner(scope) if element.inner else None)
        case el.Path():
            return geometry.transformed(element.outline(scope), geometry.shift(box.x, box.y))
        case el.CellShape():
            return _own_shape(element, box, scope)
        case el.Region():
            return _region(element.cells(scope), element.rough(scope), element.radius(scope), box.x, box.y)
    raise TypeError(f"{type(element).__name__} has no outline")


@lru_cache(maxsize=64)  # a shore is drawn several times over, with other strokes
def _region(cells: tuple[tuple[Point, ...], ...], rough: float, radius: float, x: float, y: float) -> Outline:
    loops = (curves.roughened(loop, rough) for loop in curves.boundaries(cells))
    outline = tuple(part for loop in loops for part in curves.with_round_corners(loop, radius, True))
    return geometry.transformed(outline, geometry.shift(x, y))


def clip_of(shape: Element, box: Box, scope: Scope) -> Outline:
    own = placed(shape.placement, box, scope)
    outline, rotate = outline_of(shape, own, scope), shape.placement.rotate
    return geometry.transformed(outline, geometry.turn(rotate(scope), own.centre)) if rotate else outline


def _own_shape(element: el.CellShape, box: Box, scope: Scope) -> Outline:
    """A piece's cut, or a board's cell, with its sides moved in as far as the box's are."""
    radius = element.radius(scope)
    if CUT in scope and isinstance(view := scope["component"], ComponentView) and not view.component.board:
        return view.component.outline(scope[CUT], (view.width - box.width) / 2, radius)
    grid = board_in(scope, element.placement.place).grid
    scale = max(1e-3, box.fitting(*grid.cell_size).width / grid.cell_size.width)
    corners = grid.corners(box.centre, (scale - 1) * min(grid.cell_size) / 2)
    return curves.with_round_corners(corners, radius, closed=True)


def shape(element: _Outlined, box: Box, scope: Scope, _: Drawing) -> list[Mark]:
    fill, stroke = _paint(element.fill(scope), box), stroke_of(element.pen, scope)
    outline = outline_of(element, box, scope)
    if not outline or not (fill or stroke):
        return []
    make = _lasting_shape if isinstance(element, el.Region) else Shape
    return [make(outline, fill, stroke, element=element.placement.place)]


def stroke_of(pen: Pen, scope: Scope) -> Stroke | None:
    colour, width = pen.stroke(scope), pen.stroke_width(scope)
    if colour is None or not width:
        return None
    return Stroke(colour, width, pen.dash(scope) if pen.dash else (), pen.cap(scope), pen.join(scope))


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
