"""What the print guide is told of a kit's sheets."""

from collections.abc import Sequence

from pnp.compose.extras.guide import guide
from pnp.compose.extras.tiles import assembly_map
from pnp.compose.renderer import stamped_names
from pnp.compose.typesetter import escaped
from pnp.diagnostics.findings import Finding
from pnp.impose.advice import components_in, listed
from pnp.impose.documents import Imposer
from pnp.impose.effort import NEEDED, effort_of
from pnp.impose.pages import Document, PlannedBoard, Selection
from pnp.model.game import Backs, Kind


def guide_document(
    imposer: Imposer, documents: Sequence[Document], boards: Sequence[PlannedBoard], selection: Selection
) -> Document:
    proof = imposer.proof
    parts = [part for part in proof.game.components if part.id in selection.copies]
    boxed = {box.component for document in documents for page in document.pages for box in page.boxes}
    is_tiled = any(len(board.tiles) > 1 for board in boards)
    documents = [document for document in documents if document.part != "board-full" or is_tiled]
    files = [_file(document, imposer, boards) for document in documents]
    patched = (board.id for board in boards if len(selection.tiles[board.id]) < len(board.tiles))
    covered = {(name, tile) for name in patched for tile in selection.tiles[name]}  # by a new tile, glued on
    backs = [imposer.backs_of(part) for part in parts if part.kind is not Kind.STANDEES]
    names = {
        "paper": imposer.paper.capitalize(),
        "partial": imposer.printing.partial,
        "cutter": bool(imposer.printing.cutter),
        "gutter": imposer.printing.gutter,
        "players": imposer.printing.players,
        "effort": effort_of(documents, proof.game)._asdict(),
        "files": files,
        "card": sum(document.sheets for document in documents if document.advice.needs_card),
        "boards": [_board(board, selection, imposer) for board in boards],
        "folds": Backs.FOLD in backs,
        "unboxed": [
            proof.names[part.id]
            for part in parts
            if part.kind is Kind.DECK and part.stock and part.id not in boxed
        ],
        "surplus": [(one.qty, escaped(one.name)) for one in selection.surplus if one[:2] not in covered],
        "outgrown": [proof.names[part.id] for part in parts if part.stock and part.id in selection.grown],
        "older_stamps": imposer.printing.reprint
        and any(
            stamped_names(proof.edition, part)
            and sum(selection.copies.get(part.id, {}).values()) < part.total
            for part in proof.game.components
            if part.size
        ),
        "rules_changed": selection.rules_changed,
        "errors": [_as_typed(error) for error in proof.findings if proof.edition.draft],
    }
    return imposer.book("guide", guide(imposer.typesetter, selection.copies, selection.tiles, names))


def _as_typed(error: Finding) -> str:
    text = f"{error.file}:{error.line}: {error.message}".replace("`", "'")
    return f"`{text}`"


def _file(document: Document, imposer: Imposer, boards: Sequence[PlannedBoard]) -> dict[str, object]:
    title, holds = escaped(document.subject), listed(components_in(document, imposer, boards), imposer)
    return {
        "name": f"{document.name}.pdf",
        "title": title,
        "holds": "" if holds == title or document.part not in NEEDED else holds,
        "role": document.part,
        "backs": str(document.backs),
        "sheets": document.sheets,
        **document.advice._asdict(),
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
