"""What boards have round their cells: coordinates, legends, card slots and compass roses."""

import math

from pnp import geometry
from pnp.compose.lettering import Lettering, Printed
from pnp.compose.shapes import board_in
from pnp.compose.workshop import Workshop
from pnp.findings import BAD_VALUE, quoted, suggest
from pnp.geometry import Box, Point
from pnp.grid import letters
from pnp.model.layout import Compass, Coordinates, Legend, Lettered, Scope, Slot
from pnp.model.source import Source
from pnp.scene import Group, Mark, Shape, Stroke
from pnp.text.outlines import outlining_small_text
from pnp.text.words import Style
from pnp.units import SMALLEST_TEXT

_SLOT_MARGIN = 1.0  # a slot is this much larger than its card, all round


class Furniture:
    def __init__(self, element: Lettered, scope: Scope, workshop: Workshop) -> None:
        self.scope = scope
        self.workshop = workshop
        self.lettering: Lettering = workshop.lettering
        self.place = element.placement.place
        face = element.face
        self.style = Style(
            face.font(scope), face.size(scope), face.colour(scope), 1.1, "centre", place=self.place
        )

    def _write(self, printed: Printed, box: Box, align: str = "centre") -> list[Mark]:
        floor = max(SMALLEST_TEXT, self.style.size * 0.7)
        return self.lettering.fitted(printed, self.style._replace(align=align), box, floor).marks(
            box, "middle"
        )

    def _at(self, text: str, centre: Point) -> list[Mark]:
        return self._write(
            Printed(text, self.place), Box.around(centre, 6 * self.style.size, 2 * self.style.size)
        )

    def marks(self, element: Lettered, box: Box) -> list[Mark]:
        match element:
            case Coordinates():
                return self._coordinates(element, box)
            case Legend():
                return self._legend(element, box)
            case Slot():
                return self._slot(element, box)
            case Compass():
                return self._compass(element, box)
        raise TypeError(f"cannot draw a {type(element).__name__}")

    def _coordinates(self, element: Coordinates, box: Box) -> list[Mark]:
        """Beside the first cell of each row and column, and with `all`, beside the last too."""
        board, away = board_in(self.scope, self.place), element.gap(self.scope) + self.style.size * 0.6
        whole = board.area(board.items)
        marks: list[Mark] = []
        for axis, numbering in enumerate((element.rows(self.scope), element.columns(self.scope))):
            ends = (whole.y - away, whole.bottom + away) if axis else (whole.x - away, whole.right + away)
            for number in sorted({address[axis] for address in board.cells}):
                # Of a zigzag line of hexes, this follows the first.
                x, y = board.point(*((1, number) if axis else (number, 1)))
                for end in ends if element.sides(self.scope) == "all" else ends[:1]:
                    centre = (box.x + x, box.y + end) if axis else (box.x + end, box.y + y)
                    marks += self._at(letters(number) if numbering == "letters" else str(number), centre)
        return marks

    def _legend(self, element: Legend, box: Box) -> list[Mark]:
        """The first real cell that has each value of a column, beside its label."""
        board, column = board_in(self.scope, self.place), element.column(self.scope)
        labels = element.labels or {cell.source.text: cell.source for cell in board.values(column)}
        columns = element.columns(self.scope) if element.columns else max(1, len(labels))
        width, height = box.width / columns, box.height / max(1, math.ceil(len(labels) / columns))
        marks: list[Mark] = []
        for index, (value, label) in enumerate(labels.items()):
            cell = next((cell for cell in board.items if cell.pick(column) == value), None)
            if cell is None:
                hint = suggest(value, map(str, board.values(column)))
                raise BAD_VALUE.fault(label.place, f"no cell has the {column} {quoted(value)}", hint)
            entry = Box(box.x + index % columns * width, box.y + index // columns * height, width, height)
            scene = self.workshop.specimen(str(cell), "front", self.place).scene
            swatch = entry._replace(width=min(height * 0.9, width * 0.45)).fitting(*scene.size)
            marks.append(outlining_small_text(Group((scene.content,), geometry.mapping(scene.box, swatch))))
            beside = entry.grown(-swatch.width - 1.5, 0, -1, 0)
            marks += self._write(self.lettering.printed(label, self.scope), beside, "left")
        return marks

    def _slot(self, element: Slot, box: Box) -> list[Mark]:
        frame = Box.around(box.centre, *element.card(self.scope)).padded(_SLOT_MARGIN)
        stroke = Stroke(self.style.colour, 0.5, (2.0, 1.5), "round")
        ground = Shape(geometry.rectangle(frame, 3), element.fill(self.scope), stroke)
        return [ground, *self._write(self.lettering.printed(element.label, self.scope), frame.padded(-4))]

    def _compass(self, element: Compass, box: Box) -> list[Mark]:
        """A point for each label, clockwise from the top, with shorter ones between."""
        source: Source = element.labels
        text = (
            self.lettering.say("N E S W")
            if source.text in ("", "standard")
            else self.lettering.printed(source, self.scope).text
        )
        if not 3 <= len(labels := text.split()) <= 16:
            raise BAD_VALUE.fault(
                source.place, f"compass cannot be {quoted(text)}", "write standard, or 3 to 16 labels"
            )
        centre, ink = box.centre, self.style.colour
        radius = max(1.0, min(box.width, box.height) / 2 - 1.25 * self.style.size)
        thin = Stroke(ink, radius / 60, join="round")
        marks: list[Mark] = [
            Shape(geometry.ellipse(Box.around(centre, d * radius, d * radius)), None, thin)
            for d in (1.3, 1.45)
        ]
        for length, phase in ((0.6 * radius, 0.5), (radius, 0)):
            side = length * 0.2 * math.tan(math.pi / max(4, len(labels)))
            for index in range(len(labels)):
                into_place = geometry.turn((index + phase) * 360 / len(labels)).then(geometry.shift(*centre))
                for edge, fill in ((side, ink), (-side, element.fill(self.scope))):
                    half = geometry.polygon([(0, 0), (edge, -length * 0.2), (0, -length)])
                    marks.append(Shape(geometry.transformed(half, into_place), fill, thin))
        for index, label in enumerate(labels):
            outside = geometry.turn(index * 360 / len(labels), centre)
            marks += self._at(label, outside.apply(centre[0], centre[1] - radius - 0.7 * self.style.size))
        return marks
