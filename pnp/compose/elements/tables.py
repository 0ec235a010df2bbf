"""A ruled table that fills its box: filled from data, left blank to write in, or both."""

from itertools import accumulate

from pnp import geometry
from pnp.compose.drawing import Drawing
from pnp.compose.elements.texts import label_style
from pnp.compose.typesetter import Typesetter
from pnp.diagnostics.codes import BAD_VALUE
from pnp.expressions.scopes import occurrences
from pnp.geometry import Box
from pnp.geometry.units import SMALLEST_TEXT
from pnp.model.layout import Repetition, Scope, TableElement
from pnp.scene import Mark, Shape, Stroke
from pnp.scene.colours import WHITE

_PADDING = (-1.2, -0.5, -1.2, -0.5)  # as a cell is grown by it: left, top, right, bottom


def table(element: TableElement, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    typesetter = Typesetter(drawing)
    place, count = element.placement.place, len(element.headings)
    widths = element.widths(scope) or (1.0,) * count
    if not count or len(widths) != count or min(widths) <= 0 or len(element.cells or widths) != count:
        hint = "give each heading one width and one cell"
        raise BAD_VALUE.fault(place, "this table's columns do not match", hint)
    each = Repetition(place=place, loop=element.each, names=None, condition=None)
    cases = occurrences(each, scope) if element.cells else ()
    rows = [(element.headings, scope), *((element.cells or (), case or scope) for case in cases)]
    rows += [((), scope)] * element.blank(scope)
    xs = [box.x + box.width * edge / sum(widths) for edge in accumulate(widths, initial=0.0)]
    height, style = box.height / len(rows), label_style(element, scope)
    floor = max(SMALLEST_TEXT, style.size * 0.75)
    marks: list[Mark] = []
    for index, (texts, names) in enumerate(rows):
        strip = Box(box.x, box.y + index * height, box.width, height)
        ground = element.fill(scope) if index == 0 else element.stripe(scope) if index % 2 == 0 else None
        marks.append(Shape(geometry.rectangle(strip), ground, Stroke(style.colour, 0.15)))
        row_style = style if index else style._replace(bold=True, colour=WHITE)
        for column, text in enumerate(texts):
            cell = Box(xs[column], strip.y, xs[column + 1] - xs[column], height).grown(*_PADDING)
            own = row_style if column else row_style._replace(align="left")
            paragraph = typesetter.fitted(typesetter.printed(text, names), own, cell, floor)
            marks += paragraph.marks(cell, "middle")
    rules = geometry.lines_outline([(x, box.y), (x, box.bottom)] for x in xs)
    marks.append(Shape(rules, None, Stroke(style.colour, 0.15)))
    return [*marks, Shape(geometry.rectangle(box), None, Stroke(style.colour, 0.4))]
