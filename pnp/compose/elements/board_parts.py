"""What boards have round their cells: coordinates, legends, card slots and compass roses."""

import math

from pnp import geometry
from pnp.compose.drawing import Drawing
from pnp.compose.elements.shapes import board_in
from pnp.compose.elements.texts import label_style
from pnp.compose.typesetter import Printed, Typesetter
from pnp.diagnostics.codes import BAD_VALUE
from pnp.diagnostics.findings import quoted, suggest
from pnp.geometry import Box, Point
from pnp.geometry.grid import letters
from pnp.geometry.units import SMALLEST_TEXT
from pnp.model.layout import Compass, Coordinates, Labelled, Legend, Scope, Slot
from pnp.scene import Group, Mark, Shape, Stroke
from pnp.text.outlines import outlining_small_text

_SLOT_MARGIN = 1.0  # a slot is this much larger than its card, all round


class _Labels:
    def __init__(self, element: Labelled, scope: Scope, drawing: Drawing) -> None:
        self.typesetter = Typesetter(drawing)
        self.place = element.placement.place
        self.style = label_style(element, scope)

    def write(self, printed: Printed, box: Box, align: str = "centre") -> list[Mark]:
        floor = max(SMALLEST_TEXT, self.style.size * 0.7)
        paragraph = self.typesetter.fitted(printed, self.style._replace(align=align), box, floor)
        return paragraph.marks(box, "middle")

    def at(self, text: str, centre: Point) -> list[Mark]:
        box = Box.around(centre, 6 * self.style.size, 2 * self.style.size)
        return self.write(Printed.of(text, self.place), box)


def coordinates(element: Coordinates, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    """Beside the first cell of each row and column, and with `all`, beside the last too."""
    writer = _Labels(element, scope, drawing)
    board, away = board_in(scope, writer.place), element.gap(scope) + writer.style.size * 0.6
    whole = board.area(board.items)
    marks: list[Mark] = []
    for axis, numbering in enumerate((element.rows(scope), element.columns(scope))):
        ends = (whole.y - away, whole.bottom + away) if axis else (whole.x - away, whole.right + away)
        numbers = sorted({address[axis] for address in board.cells})
        for number in numbers:
            # Of a zigzag line of hexes, this follows the first.
            x, y = board.point(*((1, number) if axis else (number, 1)))
            for end in ends if element.sides(scope) == "all" else ends[:1]:
                centre = (box.x + x, box.y + end) if axis else (box.x + end, box.y + y)
                label = letters(number + (0 in numbers[:1])) if numbering == "letters" else str(number)
                marks += writer.at(label, centre)
    return marks


def legend(element: Legend, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    """The first real cell that has each value of a column, beside its label."""
    writer = _Labels(element, scope, drawing)
    board, column = board_in(scope, writer.place), element.column(scope)
    labels = dict(element.labels or ()) or {cell.source.text: cell.source for cell in board.values(column)}
    columns = element.columns(scope) if element.columns else max(1, len(labels))
    width, height = box.width / columns, box.height / max(1, math.ceil(len(labels) / columns))
    marks: list[Mark] = []
    for index, (value, label) in enumerate(labels.items()):
        cell = next((cell for cell in board.items if cell.pick(column) == value), None)
        if cell is None:
            hint = suggest(value, map(str, board.values(column)))
            raise BAD_VALUE.fault(label.place, f"no cell has the {column} {quoted(value)}", hint)
        entry = Box(box.x + index % columns * width, box.y + index // columns * height, width, height)
        scene = drawing.piece(str(cell), "front", writer.place).scene
        swatch = entry._replace(width=min(height * 0.9, width * 0.45)).fitting(*scene.size)
        marks.append(outlining_small_text(Group((scene.content,), geometry.mapping(scene.box, swatch))))
        beside = entry.grown(-swatch.width - 1.5, 0, -1, 0)
        marks += writer.write(writer.typesetter.printed(label, scope), beside, "left")
    return marks


def slot(element: Slot, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    writer = _Labels(element, scope, drawing)
    frame = Box.around(box.centre, *element.card(scope)).padded(_SLOT_MARGIN)
    stroke = Stroke(writer.style.colour, 0.5, (2.0, 1.5), "round")
    ground = Shape(geometry.rectangle(frame, 3), element.fill(scope), stroke)
    return [ground, *writer.write(writer.typesetter.printed(element.label, scope), frame.padded(-4))]


def compass(element: Compass, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    """A point for each label, clockwise from the top, with shorter ones between."""
    writer = _Labels(element, scope, drawing)
    typesetter, standard = writer.typesetter, element.labels.text in ("", "standard")
    text = typesetter.say("N E S W") if standard else typesetter.printed(element.labels, scope).text
    if not 3 <= len(labels := text.split()) <= 16:
        hint = "write standard, or 3 to 16 labels"
        raise BAD_VALUE.fault(element.labels.place, f"compass cannot be {quoted(text)}", hint)
    centre, ink = box.centre, writer.style.colour
    radius = max(1.0, min(box.width, box.height) / 2 - 1.25 * writer.style.size)
    thin = Stroke(ink, radius / 60, join="round")
    rings = (Box.around(centre, share * radius, share * radius) for share in (1.3, 1.45))
    marks: list[Mark] = [Shape(geometry.ellipse(ring), None, thin) for ring in rings]
    for length, phase in ((0.6 * radius, 0.5), (radius, 0)):
        side = length * 0.2 * math.tan(math.pi / max(4, len(labels)))
        for index in range(len(labels)):
            into_place = geometry.turn((index + phase) * 360 / len(labels)).then(geometry.shift(*centre))
            for edge, fill in ((side, ink), (-side, element.fill(scope))):
                half = geometry.polygon([(0, 0), (edge, -length * 0.2), (0, -length)])
                marks.append(Shape(geometry.transformed(half, into_place), fill, thin))
    for index, label in enumerate(labels):
        outside = geometry.turn(index * 360 / len(labels), centre)
        marks += writer.at(label, outside.apply(centre[0], centre[1] - radius - 0.7 * writer.style.size))
    return marks
