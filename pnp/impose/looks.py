"""Digests of how a game prints, which a later build compares its own with."""

from collections.abc import Sequence

from pnp.compose.studio import Studio
from pnp.compose.windows import Windows
from pnp.impose.boards import PlannedBoard
from pnp.impose.tiles import tile_name
from pnp.model.game import Component, Item
from pnp.model.records import Look, Looks, Record
from pnp.scene import Group, Scene, Shape, digest_of


def record_of(studio: Studio, paper: str, boards: Sequence[PlannedBoard], rules: Sequence[Scene]) -> Record:
    planned = {board.id: board for board in boards}
    components = {}
    for part in studio.game.components:
        looks = Looks(
            studio.name_of(part.name), str(part.kind), tuple(_look(studio, part, item) for item in part.items)
        )
        if board := planned.get(part.id):
            windows = Windows(board.scene)
            tiles = {tile_name(*tile): windows.digest(board.plan.part(*tile)) for tile in board.plan.tiles}
            looks = looks._replace(digest=digest_of([board.scene.size, board.scene.content]), tiles=tiles)
        components[part.id] = looks
    # Less the running heads, which carry the version.
    text = digest_of(mark for page in rules for mark in page.content.marks if isinstance(mark, Group))
    return Record(
        studio.game.id, studio.language, paper, "low" if studio.low_ink else "colour", components, text
    )


def _look(studio: Studio, component: Component, item: Item) -> Look:
    faces = [studio.face(component, item, side) for side in component.faces]
    name = studio.lettering.translate.peek(cell).text if (cell := item.usual("name")) else ""
    parts = [
        faces[0].size,
        Shape(component.outline()) if component.is_shaped else (),
        *(face.content for face in faces),
    ]
    return Look(item.id, name, item.qty, digest_of(parts))
