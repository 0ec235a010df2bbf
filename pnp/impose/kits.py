"""One kit: its documents, and the guide that describes them."""

from collections.abc import Iterator, Sequence

from pnp.compose.studio import Studio
from pnp.impose import selections
from pnp.impose.boards import board_documents, planned_boards
from pnp.impose.booklet import booklet_pages
from pnp.impose.boxes import box_documents
from pnp.impose.documents import Imposer
from pnp.impose.guide import guide
from pnp.impose.looks import record_of
from pnp.impose.pages import Document, Kit
from pnp.impose.pieces import piece_documents
from pnp.model.records import Record
from pnp.options import Printing
from pnp.scene import Scene


def impose(
    studio: Studio, rules: Sequence[Scene], paper: str, printing: Printing, earlier: Record | None = None
) -> Kit:
    game, imposer = studio.game, Imposer(studio, paper, printing)
    boards = {board.id: board for board in planned_boards(imposer)}
    record = record_of(studio, paper, list(boards.values()), rules)
    if earlier:
        record = selections.as_printed(record, earlier)
        selection = selections.changes(record, earlier, game, boards)
    else:
        selection = (
            selections.only(printing.only, game, boards) if printing.only else selections.everything(record)
        )
    held = [board for board in boards.values() if board.id in selection.tiles]
    documents = [*board_documents(imposer, held, selection), *piece_documents(imposer, selection)]
    if not printing.partial:
        documents = [*_rulebooks(imposer, rules), *documents, *box_documents(imposer)]
    return Kit(
        game=game,
        language=studio.language,
        paper=paper,
        printing=printing,
        title=studio.name_of(game.title),
        documents=(guide(imposer, documents, held, selection), *documents),
        boards={board.id: board.scene for board in held},
        selection=selection,
        record=record,
    )


def _rulebooks(imposer: Imposer, rules: Sequence[Scene]) -> Iterator[Document]:
    if rules:
        yield imposer.book("rules", rules)
        yield imposer.document("booklet", booklet_pages(rules, bool(imposer.studio.game.cover), imposer.size))
