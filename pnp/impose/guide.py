"""What the print guide is told of a kit's sheets."""

from collections.abc import Sequence

from pnp.compose.extras.guide import guide
from pnp.compose.extras.tiles import assembly_map
from pnp.compose.typesetter import escaped
from pnp.diagnostics.findings import Finding
from pnp.impose.documents import Imposer
from pnp.impose.pages import Document, PlannedBoard, Selection
from pnp.model.game import Backs, Game, Kind

_PAPER = 0.15  # mm: a thinner stock is paper, not card


def guide_document(
    imposer: Imposer, documents: Sequence[Document], boards: Sequence[PlannedBoard], selection: Selection
) -> Document:
    proof = imposer.proof
    parts = [part for part in proof.game.components if part.id in selection.copies]
    boxed = {box.component for document in documents for page in document.pages for box in page.boxes}
    files = [_file(document, proof.game) for document in documents]
    patched = (board.id for board in boards if len(selection.tiles[board.id]) < len(board.tiles))
    covered = {(name, tile) for name in patched for tile in selection.tiles[name]}  # by a new tile, glued on
    backs = [imposer.backs_of(part) for part in parts if part.kind is not Kind.STANDEES]
    names = {
        "paper": imposer.paper.capitalize(),
        "partial": imposer.printing.partial,
        "gutter": imposer.printing.gutter,
        "files": files,
        "card": sum(file.sheets for file, about in zip(documents, files, strict=True) if about["needed"]),
        "boards": [_board(board, selection, imposer) for board in boards],
        "folds": Backs.FOLD in backs,
        "unboxed": [proof.names[part.id] for part in parts if part.stock and part.id not in boxed],
        "surplus": [(one.qty, escaped(one.name)) for one in selection.surplus if one[:2] not in covered],
        "outgrown": [proof.names[part.id] for part in parts if part.stock and part.id in selection.grown],
        "rules_changed": selection.rules_changed,
        "errors": [_as_typed(error) for error in proof.findings if proof.edition.draft],
    }
    return imposer.book("guide", guide(imposer.typesetter, selection.copies, selection.tiles, names))


def _as_typed(error: Finding) -> str:
    text = f"{error.file}:{error.line}: {error.message}".replace("`", "'")
    return f"`{text}`"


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
    picture = assembly_map(board.scene, board.plan, imposer.typesetter)
    return {
        "id": board.id,
        "tiles": len(board.plan.tiles),
        "printed": selection.tiles[board.id],
        "map": picture,
        "height": max(1, picture.size.height),
    }
