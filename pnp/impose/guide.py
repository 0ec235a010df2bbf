"""The print guide: `templates/guide.md`, filled in from the rest of the kit."""

from collections.abc import Sequence

from pnp.compose.books import guide_pages
from pnp.compose.lettering import escaped
from pnp.expressions.views import ComponentView
from pnp.findings import Place
from pnp.impose.boards import PlannedBoard
from pnp.impose.documents import Imposer
from pnp.impose.pages import Document, Selection
from pnp.impose.tiles import assembly_map
from pnp.model.game import Backs, Component, Game, Kind
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES
from pnp.read.layouts import LayoutReader
from pnp.read.markdown import read_book

_PAPER = 0.15  # mm: a thinner stock is paper, not card


def guide(
    imposer: Imposer, documents: Sequence[Document], boards: Sequence[PlannedBoard], selection: Selection
) -> Document:
    studio = imposer.studio
    parts = [part for part in studio.game.components if part.id in selection.copies]
    boxed = {box.component for document in documents for page in document.pages for box in page.boxes}
    files = [_file(document, studio.game) for document in documents]
    covered = {  # by a new tile that is glued over it
        (board.id, tile)
        for board in boards
        for tile in selection.tiles[board.id]
        if len(selection.tiles[board.id]) < len(board.plan.tiles)
    }
    names = {
        "paper": imposer.paper.capitalize(),
        "partial": imposer.printing.partial,
        "gutter": imposer.printing.gutter,
        "files": files,
        "card": sum(file.sheets for file, about in zip(documents, files, strict=True) if about["needed"]),
        "boards": [_board(board, selection, imposer) for board in boards],
        "parts": [_part(part, selection, studio.scope["components"][part.id]) for part in parts],
        "folds": any(
            part.kind is not Kind.STANDEES and imposer.backs_of(part) is Backs.FOLD for part in parts
        ),
        "shaped": any(part.footprint for part in parts),
        "unboxed": [studio.name_of(part.name) for part in parts if part.stock and part.id not in boxed],
        "surplus": [(one.qty, escaped(one.name)) for one in selection.surplus if one[:2] not in covered],
        "outgrown": [
            studio.name_of(part.name) for part in parts if part.stock and part.id in selection.grown
        ],
        "rules_changed": selection.rules_changed,
    }
    book = read_book(Source("guide.md", Place("")), LayoutReader(TEMPLATES, studio.game.theme, studio.report))
    return imposer.book("guide", guide_pages(book, studio, {**studio.scope, **names}))


def _part(part: Component, selection: Selection, view: ComponentView) -> dict[str, object]:
    copies = selection.copies[part.id]
    return {
        "component": view,
        "kind": str(part.kind),
        "total": len(selection.tiles[part.id]) if part.id in selection.tiles else sum(copies.values()),
        "held": []
        if part.board
        else [(item, copies[item.item.id]) for item in view.items if item.item.id in copies],
        "named": _told_apart_by_name(part),
    }


def _told_apart_by_name(component: Component) -> bool:
    names = {item.name for item in component.items}
    return "" not in names and len(names) == len(component.items)


def _file(document: Document, game: Game) -> dict[str, object]:
    held = {piece.component for page in document.pages for piece in page.pieces}
    stocks = [part.stock for part in game.components if part.id in held]
    thin = document.backs is Backs.NONE and bool(stocks) and all(0 < stock <= _PAPER for stock in stocks)
    return {
        "name": f"{document.name}.pdf",
        "title": document.title.rpartition(" · ")[2],
        "role": document.part,
        "backs": str(document.backs),
        "sheets": document.sheets,
        "thin": thin,
        "needed": document.part in ("boards", "cards", "tokens", "sheets") and not thin,
    }


def _board(board: PlannedBoard, selection: Selection, imposer: Imposer) -> dict[str, object]:
    picture = assembly_map(board.scene, board.plan, imposer.studio.lettering)
    return {
        "id": board.id,
        "tiles": len(board.plan.tiles),
        "printed": selection.tiles[board.id],
        "map": picture,
        "height": max(1, picture.size.height),
    }
