"""One kit: its documents, and the guide that describes them."""

import hashlib
from collections.abc import Iterator, Sequence

from pnp.compose.studio import Studio
from pnp.impose.boards import board_documents, planned_boards
from pnp.impose.booklet import booklet_pages
from pnp.impose.documents import Imposer
from pnp.impose.guide import guide
from pnp.impose.pages import Document, Kit
from pnp.impose.pieces import piece_documents
from pnp.model.game import Backs, Component, Item
from pnp.scene import Scene


def impose(studio: Studio, rules: Sequence[Scene], paper: str, backs: Backs | None) -> Kit:
    game, imposer = studio.game, Imposer(studio, paper)
    boards = list(planned_boards(imposer))
    documents = list(_rulebooks(imposer, rules))
    documents += [*board_documents(imposer, boards), *piece_documents(imposer, backs)]
    items = ((part, item) for part in game.components for item in part.items)
    return Kit(
        game=game,
        language=studio.language,
        paper=paper,
        backs=backs,
        title=studio.name_of(game.title),
        documents=(guide(imposer, documents, boards, backs), *documents),
        boards={board.id: board.scene for board in boards},
        digests={(part.id, item.id): _digest(studio, part, item) for part, item in items},
    )


def _rulebooks(imposer: Imposer, rules: Sequence[Scene]) -> Iterator[Document]:
    if rules:
        yield imposer.book("rules", rules)
        yield imposer.document("booklet", booklet_pages(rules, bool(imposer.studio.game.cover), imposer.size))


def _digest(studio: Studio, component: Component, item: Item) -> str:
    faces = [studio.face(component, item, side) for side in ("front", "back")]
    look = repr([(face.size, face.content.digest) for face in faces])
    return hashlib.sha256(look.encode()).hexdigest()[:16]
