"""What the print guide is told of a kit's sheets."""

from collections.abc import Sequence

from pnp.compose.extras.guide import guide
from pnp.compose.extras.tiles import assembly_map
from pnp.compose.renderer import stamped_names
from pnp.compose.typesetter import escaped
from pnp.diagnostics.findings import Finding
from pnp.impose.documents import Imposer
from pnp.impose.effort import NEEDED, effort_of
from pnp.impose.pages import Document, PlannedBoard, Selection
from pnp.model.game import Backs, Kind

_MOST_NAMED = 12
_PAPER = 0.15  # mm: a thinner stock is paper, not card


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
        "card": sum(file.sheets for file, about in zip(documents, files, strict=True) if about["needed"]),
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
    held = {piece.component for page in document.pages for piece in page.pieces}
    held |= {board.id for board in boards if document.part == "boards"}
    parts, names = [part for part in imposer.proof.game.components if part.id in held], imposer.proof.names
    is_paper = bool(parts) and all(0 < part.stock <= _PAPER for part in parts)
    thin, title = is_paper and document.backs is not Backs.FOLD, document.title.rpartition(" · ")[2]
    flat = [
        part for part in parts if document.backs is Backs.FOLD and imposer.backs_of(part) is not Backs.FOLD
    ]
    holds = _listed([names[part.id] for part in parts])
    return {
        "name": f"{document.name}.pdf",
        "title": escaped(title),
        "holds": "" if holds == escaped(title) else holds,
        "flat": _listed([names[part.id] for part in flat]),
        "role": document.part,
        "backs": str(document.backs),
        "sheets": document.sheets,
        "thin": thin,
        "needed": document.part in NEEDED and not thin,
    }


def _listed(names: Sequence[str]) -> str:
    return escaped(", ".join(names[:_MOST_NAMED])) + ", …" * (len(names) > _MOST_NAMED)


def _board(board: PlannedBoard, selection: Selection, imposer: Imposer) -> dict[str, object]:
    picture = assembly_map(board.scene, board.plan, imposer.typesetter)
    return {
        "id": board.id,
        "tiles": len(board.plan.tiles),
        "printed": selection.tiles[board.id],
        "map": picture,
        "height": max(1, picture.size.height),
    }
