"""Digests of how a game prints, which a later build compares its own with."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pnp import curves, geometry
from pnp.compose.extents import extent
from pnp.compose.studio import Studio
from pnp.geometry import IDENTITY, Box, Matrix, Outline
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
            tiles = {
                tile_name(*tile): _window(board.scene, board.plan.part(*tile)) for tile in board.plan.tiles
            }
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
        component.outline() if component.is_shaped else (),
        *(face.content for face in faces),
    ]
    return Look(item.id, name, item.qty, digest_of(parts))


def _window(board: Scene, part: Box) -> str:
    """Of what shows in a part of a board. A road that is moved on one tile leaves the others as they were."""
    return digest_of([tuple(part), *_within(board.content, IDENTITY, part.padded(0.05))])


def _within(group: Group, outer: Matrix, window: Box) -> Iterator[object]:
    matrix = group.transform.then(outer)
    inner: list[object] = []
    for mark in group.marks:
        reach = matrix.around(extent(mark))
        if not window.meets(reach):
            continue
        if (
            window.holds(reach)
            or not isinstance(mark, Group | Shape)
            or (isinstance(mark, Shape) and mark.stroke and mark.stroke.dash)
        ):
            inner += [tuple(matrix), mark]
        elif isinstance(mark, Group):
            inner += _within(mark, matrix, window)
        elif seen := _stretch(
            mark.outline,
            matrix,
            window.padded(2 * mark.stroke.width * matrix.scale if mark.stroke else 0),
            bool(mark.fill),
        ):
            inner += [Shape((), mark.fill, mark.stroke, mark.even_odd), *seen]
    if inner and (group.clip is not None or group.opacity < 1):
        yield from ((group.opacity,), *_stretch(group.clip or (), matrix, window, filled=True))
    yield from inner


def _stretch(outline: Outline, matrix: Matrix, window: Box, filled: bool) -> list[object]:
    """The pieces of an outline that come into a window, and whether it has the window's middle inside it."""
    loops = curves.loops_of(geometry.transformed(outline, matrix))
    pieces = (pair for loop in loops for pair in pairwise([*loop, *loop[:filled]]))
    near = sorted(
        {
            tuple(round(n, 3) + 0.0 for end in seen for n in end)
            for piece in pieces
            if (seen := window.cuts(*piece))
        }
    )
    return [*near, *([(1,)] if filled and curves.encloses(filter(None, loops), window.centre) else [])]
