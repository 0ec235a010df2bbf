"""The red marks of a draft, which show what is wrong where."""

from collections.abc import Collection
from dataclasses import replace

from pnp import geometry
from pnp.compose.proof import Proof
from pnp.diagnostics.findings import Finding, Place, Severity
from pnp.geometry import Box, Outline
from pnp.model.game import Component
from pnp.scene import Scene, Shape, Stroke
from pnp.scene.colours import ALARM, WHITE
from pnp.text.icons import font_icon

_FRAME = (Stroke(WHITE, 1.6), Stroke(ALARM, 0.9))
_INSET = 1.0
_SIGN = 7.0


def marked(proof: Proof, findings: Collection[Finding]) -> Proof:
    """Each face that has an error gets a frame and a sign. So does the front of each row that has one."""
    rows = {error.row for error in findings if error.severity is Severity.ERROR}
    sides, boards = dict(proof.sides), dict(proof.boards)
    for part in proof.game.components:
        if part.id in boards and any(name == part.id for name, *_ in proof.spoilt):
            boards[part.id] = _marked(
                boards[part.id], geometry.rectangle(boards[part.id].box.padded(-_INSET))
            )
        for side in (side for side in part.printed_sides if (part.id, side) in sides and not part.board):
            sides[part.id, side] = _side(proof, part, side, () if side == "back" else rows)
    return replace(proof, sides=sides, boards=boards)


def _side(proof: Proof, part: Component, side: str, rows: Collection[Place]) -> list[Scene]:
    frame, scenes = part.outline(side, _INSET), list(proof.scenes(part, side))
    for index, item in enumerate(part.items):
        if (part.id, item.id, side) in proof.spoilt or item.place.row in rows:
            scenes[index] = _marked(scenes[index], frame)
    return scenes


def _marked(scene: Scene, frame: Outline) -> Scene:
    """The sign is for a printer with no colour, and for a piece that is red already."""
    side, sign = min(_SIGN, min(scene.size) / 3), font_icon("alert", ALARM)
    assert sign
    box = Box(scene.size.width - side - _INSET / 2, _INSET / 2, side, side)
    lines = (Shape(frame, None, pen) for pen in _FRAME)
    plate = Shape(geometry.rectangle(box, side / 5), WHITE)
    return Scene.of(scene.size, [scene.content, *lines, plate, sign.shown_in(box.padded(-side / 10))])
