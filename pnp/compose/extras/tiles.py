"""One tile of a board, with its glue strips and labels; and the map of them all."""

from pnp import geometry
from pnp.compose.crop import cropped
from pnp.compose.extras.marks import HAIRLINE, edge, printable, solid, ticks
from pnp.compose.typesetter import Typesetter, margin_style
from pnp.geometry import Box, Line
from pnp.geometry.tiling import OVERLAP, Tiling, tile_name
from pnp.geometry.units import PT, Size
from pnp.scene import Group, Mark, Scene, Shape, Stroke
from pnp.scene.colours import WHITE
from pnp.text.outlines import reduced

_SPARE = 1.5  # the art stays clean this far into a glue strip, in case the next tile falls short
_NOTCH = 1.5
_MAP_SIDE = 80.0


def tile_marks(board: Scene, plan: Tiling, column: int, row: int, typesetter: Typesetter) -> Group:
    part, shown = plan.part(column, row), plan.shown(column, row)
    frame = plan.frame(column, row)
    seen = frame._replace(width=shown.width, height=shown.height)
    marks: list[Mark] = [Scene(board.size, cropped(board.content, part)).shown_in(frame, part), edge(frame)]
    marks += solid(ticks((frame.x, frame.right), (frame.y, frame.bottom), frame))
    if column < plan.columns - 1:
        strip = Box(seen.right, frame.y, OVERLAP, frame.height)
        marks += _glue_strip(strip, tile_name(column + 1, row), typesetter)
    if row < plan.rows - 1:
        strip = Box(frame.x, seen.bottom, frame.width, OVERLAP)
        marks += _glue_strip(strip, tile_name(column, row + 1), typesetter)
    marks += solid(_notches(seen, plan, column, row))
    marks += _edge_labels(frame, column, row, typesetter) if len(plan.tiles) > 1 else []
    return Group(tuple(marks), clip=printable(plan.paper, plan.footer_at_side))


def _along(box: Box, text: str, typesetter: Typesetter, align: str = "centre", bold: bool = False) -> Group:
    """A label that runs the long way of its box."""
    style = margin_style(align, bold)
    if box.width >= box.height:
        return Group(tuple(typesetter.label(text, box, style)))
    return Group(tuple(typesetter.label(text, box.turned(), style)), geometry.turn(90, box.centre))


def _glue_strip(strip: Box, neighbour: str, typesetter: Typesetter) -> list[Mark]:
    upright = strip.width < strip.height
    pale = strip.grown(-_SPARE, 0, 0, 0) if upright else strip.grown(0, -_SPARE, 0, 0)
    text = typesetter.say("Glue {{ tile }} over this strip", tile=neighbour)
    return [Shape(geometry.rectangle(pale), WHITE.faded(0.85)), _along(pale, text, typesetter, bold=True)]


def _notches(seen: Box, plan: Tiling, column: int, row: int) -> list[Line]:
    """Short lines across each seam, printed on both of its tiles, to be brought in line."""
    xs = [x for x, seam in ((seen.x, column > 0), (seen.right, column < plan.columns - 1)) if seam]
    ys = [y for y, seam in ((seen.y, row > 0), (seen.bottom, row < plan.rows - 1)) if seam]
    across = [((x - _NOTCH, y), (x + _NOTCH, y)) for x in xs for y in (seen.y + 15, seen.bottom - 15)]
    return across + [((x, y - _NOTCH), (x, y + _NOTCH)) for y in ys for x in (seen.x + 15, seen.right - 15)]


def _edge_labels(frame: Box, column: int, row: int, typesetter: Typesetter) -> list[Mark]:
    above = Box(frame.x + 2, frame.y - 3.5, frame.width - 4, 3)
    beside = Box(frame.x - 3.5, frame.y, 3, frame.height)
    labels: list[Mark] = [_along(above, tile_name(column, row), typesetter, "left", bold=True)]
    for box, neighbour in ((above, (column, row - 1)), (beside, (column - 1, row))):
        if min(neighbour) >= 0:
            text = typesetter.say("Trim, then glue onto {{ tile }}", tile=tile_name(*neighbour))
            labels.append(_along(box, text, typesetter))
    return labels


def assembly_map(board: Scene, plan: Tiling, typesetter: Typesetter) -> Scene:
    """The board in small, with each tile's outline and name."""
    scale = _MAP_SIDE / max(board.size)
    size = Size(board.size.width * scale, board.size.height * scale)
    marks: list[Mark] = [reduced(board, Box(0, 0, *size))]
    style = margin_style("centre", bold=True)._replace(size=10 * PT)
    for column, row in plan.tiles if len(plan.tiles) > 1 else ():
        box = Box(*(number * scale for number in plan.shown(column, row)))
        badge = Box.around(box.centre, min(9, box.width), min(6, box.height))
        marks.append(Shape(geometry.rectangle(box), None, Stroke(WHITE, 0.8)))
        marks.append(Shape(geometry.rectangle(badge, 1), WHITE))
        marks += typesetter.label(tile_name(column, row), badge, style)
    return Scene.of(size, [*marks, Shape(geometry.rectangle(Box(0, 0, *size)), None, HAIRLINE)])
