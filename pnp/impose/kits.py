"""One kit: its documents, and the guide that describes them."""

from collections.abc import Iterator

from pnp.compose.proof import Proof
from pnp.i18n.translation import by_language
from pnp.impose import reprint, selections
from pnp.impose.advice import advised
from pnp.impose.boards import board_documents, planned_boards
from pnp.impose.booklet import booklet_pages
from pnp.impose.boxes import box_documents
from pnp.impose.digests import manifest_of
from pnp.impose.documents import Imposer
from pnp.impose.guide import guide_document
from pnp.impose.pages import Document, Kit
from pnp.impose.pieces import piece_documents
from pnp.model.manifest import Manifest
from pnp.options import Printing


def impose(proof: Proof, paper: str, printing: Printing, earlier: Manifest | None = None) -> Kit:
    game, imposer = proof.game, Imposer(proof, paper, printing)
    boards = {board.id: board for board in planned_boards(imposer, earlier)}
    if earlier:
        now = manifest_of(proof, paper, boards, printing.players)
        selection, findings = reprint.changes(now, earlier, proof, boards)
        imposer.findings.add(*findings)
    elif printing.only:
        selection = selections.only(printing.only, game, boards, printing.players)
    else:
        selection = selections.everything(game, boards, printing.players)
    if printing.where is not None:
        selection = selections.where(printing.where, selection, game)
    held = [board for board in boards.values() if board.id in selection.tiles]
    documents = [*board_documents(imposer, held, selection), *piece_documents(imposer, selection)]
    if not printing.partial:
        documents = [*_rulebooks(imposer), *documents, *box_documents(imposer, selection)]
    documents = [advised(document, imposer, held) for document in documents]
    documents.insert(0, advised(guide_document(imposer, documents, held, selection), imposer, ()))
    texts = by_language(imposer.typesetter.drawing.texts)[0]
    return Kit(proof, paper, printing, tuple(documents), boards, selection, tuple(imposer.findings), texts)


def manifest_for(kit: Kit, earlier: Manifest | None) -> Manifest:
    """Of the whole game, as it is in the box once this kit is printed."""
    now = manifest_of(kit.proof, kit.paper, kit.boards, kit.printing.players)
    return reprint.as_printed(now, earlier, kit.selection) if earlier else now


def _rulebooks(imposer: Imposer) -> Iterator[Document]:
    if rules := imposer.proof.rules:
        yield imposer.book("rules", rules)
        pages = booklet_pages(
            rules, bool(imposer.proof.game.cover), imposer.size, imposer.proof.rules_are_mirrored
        )
        yield imposer.document("booklet", pages)
