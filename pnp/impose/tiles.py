"""A board on several sheets. Each tile is trimmed, then glued onto those above it and to its left."""

import math
from dataclasses import dataclass

from pnp import geometry
from pnp.colours import WHITE
from pnp.compose.lettering import Lettering, margin_style
from pnp.compose.windows import culled
from pnp.geometry import Box
from pnp.grid import letters
from pnp.impose.marks import HAIRLINE, Line, printable, solid, ticks
from pnp.impose.packing import setups
from pnp.scene import Group, Mark, Scene, Shape, Stroke
from pnp.text.outlines import reduced
from pnp.units import PT, Size

OVERLAP = 10.0
_MARGIN = 9.0
_FOOTER_MARGIN = 12.6
_SPARE = 1.5  # the art stays clean this far into a glue strip, in case the next tile falls short
_NOTCH = 1.5
_MAP_SIDE = 80.0


@dataclass(frozen=True)
class Tiling:
    board: Size
    paper: Size
    columns: int
    rows: int
    footer_at_side: bool

    @property
    def tiles(self) -> list[tuple[int, int]]:
        """The column and row of each, from 0, in reading order."""
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def part(self, column: int, row: int) -> Box:
        """What a tile shows of the board, glue strips included."""
        across, down = (self.board.width - OVERLAP) / self.columns, (self.board.height - OVERLAP) / self.rows
        return Box(column * across, row * down, across + OVERLAP, down + OVERLAP)

    def frame(self, column: int, row: int) -> Box:
        """Where that is on its page."""
        return Box.around(Box(0, 0, *self.paper).centre, *self.part(column, row)[2:])

    def shown(self, column: int, row: int) -> Box:
        """What is still seen of it once the board is glued."""
        hidden = (OVERLAP * (column < self.columns - 1), OVERLAP * (row < self.rows - 1))
        return self.part(column, row).grown(0, 0, -hidden[0], -hidden[1])


def tile_name(column: int, row: int) -> str:
    return f"{letters(column + 1)}{row + 1}"


def tiling(board: Size, paper: Size) -> Tiling:
    """The way of using the paper that needs the fewest sheets."""

    def count(length: float, side: float, has_footer: bool) -> int:
        room = side - 2 * (_FOOTER_MARGIN if has_footer else _MARGIN)
        return max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))

    options = (
        Tiling(
            board,
            way,
            count(board.width, way.width, at_side),
            count(board.height, way.height, not at_side),
            at_side,
        )
        for way, at_side in setups(paper)
    )
    return min(options, key=lambda option: option.columns * option.rows)


def tile_marks(board: Scene, plan: Tiling, column: int, row: int, lettering: Lettering) -> Group:
    part, shown = plan.part(column, row), plan.shown(column, row)
    frame = plan.frame(column, row)
    seen = frame._replace(width=shown.width, height=shown.height)
    marks: list[Mark] = [
        culled(board, part).shown_in(frame, part),
        Shape(geometry.rectangle(frame.padded(0.08)), None, HAIRLINE),
    ]
    marks += solid(ticks((frame.x, frame.right), (frame.y, frame.bottom), frame))
    if column < plan.columns - 1:
        marks += _glue_strip(
            Box(seen.right, frame.y, OVERLAP, frame.height), tile_name(column + 1, row), lettering
        )
    if row < plan.rows - 1:
        marks += _glue_strip(
            Box(frame.x, seen.bottom, frame.width, OVERLAP), tile_name(column, row + 1), lettering
        )
    marks += solid(_notches(seen, plan, column, row))
    marks += _edge_labels(frame, column, row, lettering) if len(plan.tiles) > 1 else []
    return Group(tuple(marks), clip=printable(plan.paper, plan.footer_at_side))


def _along(box: Box, text: str, lettering: Lettering, align: str = "centre", bold: bool = False) -> Group:
    """A label that runs the long way of its box."""
    if box.width >= box.height:
        return Group(tuple(lettering.label(text, box, margin_style(align, bold))))
    flat = Box.around(box.centre, box.height, box.width)
    return Group(tuple(lettering.label(text, flat, margin_style(align, bold))), geometry.turn(90, box.centre))


def _glue_strip(strip: Box, neighbour: str, lettering: Lettering) -> list[Mark]:
    upright = strip.width < strip.height
    pale = strip.grown(-_SPARE, 0, 0, 0) if upright else strip.grown(0, -_SPARE, 0, 0)
    text = lettering.say("Glue {{ tile }} over this strip", tile=neighbour)
    return [
        Shape(geometry.rectangle(pale), WHITE.faded(0.85)),
        _along(pale, text, lettering, bold=True),
    ]


def _notches(seen: Box, plan: Tiling, column: int, row: int) -> list[Line]:
    """Short lines across each seam, printed on both of its tiles, to be brought in line."""
    xs = [x for x, seam in ((seen.x, column > 0), (seen.right, column < plan.columns - 1)) if seam]
    ys = [y for y, seam in ((seen.y, row > 0), (seen.bottom, row < plan.rows - 1)) if seam]
    across = [((x - _NOTCH, y), (x + _NOTCH, y)) for x in xs for y in (seen.y + 15, seen.bottom - 15)]
    return across + [((x, y - _NOTCH), (x, y + _NOTCH)) for y in ys for x in (seen.x + 15, seen.right - 15)]


def _edge_labels(frame: Box, column: int, row: int, lettering: Lettering) -> list[Mark]:
    above, beside = (
        Box(frame.x + 2, frame.y - 3.5, frame.width - 4, 3),
        Box(frame.x - 3.5, frame.y, 3, frame.height),
    )
    labels: list[Mark] = [_along(above, tile_name(column, row), lettering, "left", bold=True)]
    for box, neighbour in ((above, (column, row - 1)), (beside, (column - 1, row))):
        if min(neighbour) >= 0:
            text = lettering.say("Trim, then glue onto {{ tile }}", tile=tile_name(*neighbour))
            labels.append(_along(box, text, lettering))
    return labels


def assembly_map(board: Scene, plan: Tiling, lettering: Lettering) -> Scene:
    """The board in small, with each tile's outline and name."""
    scale = _MAP_SIDE / max(board.size)
    size = Size(board.size.width * scale, board.size.height * scale)
    marks: list[Mark] = [reduced(board, Box(0, 0, *size))]
    style = margin_style("centre", bold=True)._replace(size=10 * PT)
    for column, row in plan.tiles if len(plan.tiles) > 1 else ():
        box = Box(*(number * scale for number in plan.shown(column, row)))
        badge = Box.around(box.centre, min(9, box.width), min(6, box.height))
        marks += [
            Shape(geometry.rectangle(box), None, Stroke(WHITE, 0.8)),
            Shape(geometry.rectangle(badge, 1), WHITE),
        ]
        marks += lettering.label(tile_name(column, row), badge, style)
    return Scene.of(size, [*marks, Shape(geometry.rectangle(Box(0, 0, *size)), None, HAIRLINE)])
