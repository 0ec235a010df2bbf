"""The red marks of a draft, which show what is wrong where."""

from collections.abc import Collection
from dataclasses import replace

from pnp import geometry
from pnp.compose.proof import FaceName, Proof
from pnp.geometry import Box, Outline
from pnp.scene import Scene, Shape, Stroke
from pnp.scene.colours import ALARM, WHITE
from pnp.text.icons import font_icon

_FRAME = (Stroke(WHITE, 1.6), Stroke(ALARM, 0.9))
_INSET = 1.0
_SIGN = 7.0


def marked(proof: Proof, spoilt: Collection[FaceName]) -> Proof:
    """Each spoilt face gets a frame and a sign. A back is marked only if it is named."""
    sides, boards = dict(proof.sides), dict(proof.boards)
    for name in boards.keys() & {name for name, *_ in spoilt}:
        boards[name] = _marked(boards[name], geometry.rectangle(boards[name].box.padded(-_INSET)))
    for part in (part for part in proof.game.components if part.size and not part.board):
        for side in (side for side in part.printed_sides if (part.id, side) in sides):
            frame, scenes = part.outline(side, _INSET), list(proof.scenes(part, side))
            for index, (item, *_) in enumerate(proof.copies[part.id]):
                wider = () if side == "back" else ((part.id, item.id, ""), (part.id, "", ""))
                if any(name in spoilt for name in ((part.id, item.id, side), *wider)):
                    scenes[index] = _marked(scenes[index], frame)
            sides[part.id, side] = scenes
    return replace(proof, sides=sides, boards=boards)


def _marked(scene: Scene, frame: Outline) -> Scene:
    """The sign is for a printer with no colour, and for a piece that is red already."""
    side, sign = min(_SIGN, min(scene.size) / 3), font_icon("alert", ALARM)
    assert sign
    box = Box(scene.size.width - side - _INSET / 2, _INSET / 2, side, side)
    lines = (Shape(frame, None, pen) for pen in _FRAME)
    plate = Shape(geometry.rectangle(box, side / 5), WHITE)
    return Scene.of(scene.size, [scene.content, *lines, plate, sign.shown_in(box.padded(-side / 10))])
