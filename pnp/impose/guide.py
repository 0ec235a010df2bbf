"""The print guide: `templates/guide.md`, filled in from the rest of the kit."""

from collections.abc import Sequence

from pnp.compose.books import guide_pages
from pnp.findings import Place
from pnp.impose.boards import PlannedBoard
from pnp.impose.documents import TITLES, Imposer
from pnp.impose.pages import Document
from pnp.impose.pieces import ROLES, backs_of
from pnp.impose.tiles import assembly_map
from pnp.model.game import Backs, Component, Kind
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES
from pnp.read.layouts import LayoutReader
from pnp.read.markdown import read_book


def guide(
    imposer: Imposer, documents: Sequence[Document], boards: Sequence[PlannedBoard], backs: Backs | None
) -> Document:
    studio, parts = imposer.studio, imposer.studio.game.components
    names = {
        "paper": imposer.paper.capitalize(),
        "files": [_file(document, imposer) for document in documents],
        "boards": [_board(board, imposer) for board in boards],
        "folds": any(
            part.kind is not Kind.STANDEES and backs_of(part, backs) is Backs.FOLD for part in parts
        ),
        "named": [part.id for part in parts if _told_apart_by_name(part)],
        "card": sum(file.sheets for file in documents if file.role in ("boards", *ROLES.values())),
        "shaped": any(part.footprint for part in parts),
    }
    book = read_book(Source("guide.md", Place("")), LayoutReader(TEMPLATES, studio.game.theme, studio.report))
    return imposer.book("guide", guide_pages(book, studio, {**studio.scope, **names}))


def _told_apart_by_name(component: Component) -> bool:
    names = {item.name for item in component.items}
    return "" not in names and len(names) == len(component.items)


def _file(document: Document, imposer: Imposer) -> dict[str, object]:
    return {
        "name": f"{document.name}.pdf",
        "title": imposer.studio.lettering.say(TITLES[document.role]),
        "role": document.role,
        "backs": str(document.backs),
        "sheets": document.sheets,
    }


def _board(board: PlannedBoard, imposer: Imposer) -> dict[str, object]:
    picture = assembly_map(board.scene, board.plan, imposer.studio.lettering)
    return {
        "id": board.id,
        "tiles": len(board.plan.tiles),
        "map": picture,
        "height": max(1, picture.size.height),
    }
