"""The documents of boards: tiled, and whole."""

from collections.abc import Iterator, Sequence

from pnp import geometry
from pnp.caching import latest
from pnp.compose.extras.marks import edge
from pnp.compose.extras.tiles import tile_marks
from pnp.diagnostics.codes import TOO_LARGE
from pnp.geometry import Box, Toolpaths
from pnp.geometry.tiling import Tiling, tile_name
from pnp.geometry.units import Size
from pnp.impose.documents import Imposer
from pnp.impose.pages import Document, Page, PlannedBoard, Selection
from pnp.impose.tiles import Whole, as_before, cut_by, tiling, wholes_in
from pnp.model.game import Component
from pnp.model.manifest import Manifest
from pnp.scene import Anchor, Scene

_MARGIN = 14.0
_NARROWEST_PAGE = 190.0  # room for the footer
_LONGEST_PAGE = 5080.0  # 200 inches, the most that PDF readers open


def planned_boards(imposer: Imposer, earlier: Manifest | None) -> Iterator[PlannedBoard]:
    proof = imposer.proof
    for part in (part for part in proof.game.components if part.board):
        scene = proof.boards[part.id]
        if max(scene.size) + 2 * _MARGIN <= _LONGEST_PAGE:
            yield _planned(part, scene, imposer, earlier)
        else:
            message = f"{part.name.text} is {scene.size}, and a PDF page is at most 5 m long"
            imposer.findings.add(TOO_LARGE.at(part.place, message, "use smaller cells, or several boards"))


def _planned(part: Component, scene: Scene, imposer: Imposer, earlier: Manifest | None) -> PlannedBoard:
    """A reprint keeps the seams of the board that it mends."""
    old = earlier.components.get(part.id) if earlier and earlier.paper == imposer.paper else None
    is_mended = old and old.tiles and old.size == tuple(round(side, 3) for side in scene.size)
    plan = as_before(scene.size, imposer.size, old.seams) if old and is_mended else None
    plan, cut = _seamed(part.id, imposer.proof.edition.views[part.id].component, scene, imposer.size, plan)
    return PlannedBoard(part.id, imposer.proof.names[part.id], scene, plan, cut)


@latest
def _seamed(
    _id: str, part: Component, scene: Scene, paper: Size, plan: Tiling | None
) -> tuple[Tiling, list[Whole]]:
    """The plan, unless one is given; and what its seams cut."""
    assert part.board
    wholes = [whole for whole in wholes_in(scene.content) if scene.box.meets(whole.box)]
    if plan is None:
        cells = [part.board.box(cell.address) for cell in part.items]
        plan = tiling(scene.size, paper, wholes, cells, part.board.spare_sheets)
    return plan, sorted(cut_by(plan, wholes), key=lambda whole: str(whole.element))


def board_documents(
    imposer: Imposer, boards: Sequence[PlannedBoard], selection: Selection
) -> Iterator[Document]:
    tiles = []
    for board in boards:
        tiles += [(board, tile) for name, tile in board.tiles.items() if name in selection.tiles[board.id]]
    tiled = [tile_page(imposer, *tile, f"{number}/{len(tiles)}") for number, tile in enumerate(tiles, 1)]
    if boards:
        yield imposer.document("boards", tiled)
    if boards and not imposer.printing.partial:
        whole = (_whole(imposer, board, f"{number}/{len(boards)}") for number, board in enumerate(boards, 1))
        yield imposer.document("board-full", list(whole))


def tile_page(
    imposer: Imposer, board: PlannedBoard, tile: tuple[int, int], page: str, part: str = "boards"
) -> Page:
    plan = board.plan
    name = f"{board.name} {tile_name(*tile)}" if len(plan.tiles) > 1 else board.name
    content = tile_marks(board.scene, plan, *tile, imposer.typesetter)
    footer = imposer.footer(part, f"{page} · {name}", plan.paper, plan.footer_at_side)
    trim = Toolpaths((geometry.rectangle(plan.frame(*tile)),))
    return Page(
        Scene.of(plan.paper, [Anchor(name), content, footer]),
        cuts=((trim, geometry.IDENTITY),),
        straight_cuts=4,
    )


def _whole(imposer: Imposer, board: PlannedBoard, page: str) -> Page:
    width, height = board.scene.size
    size = Size(max(_NARROWEST_PAGE, width + 2 * _MARGIN), height + 2 * _MARGIN)
    frame = Box.around(Box(0, 0, *size).centre, width, height)
    footer = imposer.footer("board-full", f"{page} · {board.name}", size)
    return Page(
        Scene.of(size, [Anchor(board.name), board.scene.shown_in(frame), edge(frame), footer]), trim=frame
    )
