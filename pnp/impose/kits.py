"""One kit: its documents, and the guide that is composed last to describe them."""

import hashlib
from collections.abc import Sequence

from pnp.compose.books import book_pages
from pnp.compose.studio import Studio
from pnp.findings import Place
from pnp.impose import tiles
from pnp.impose.documents import TITLES, Imposer, backs_of
from pnp.impose.pages import Document, Kit
from pnp.model.game import Backs, Component, Item, Kind
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES
from pnp.read.layouts import LayoutReader
from pnp.read.markdown import read_book
from pnp.scene import Scene


def impose(studio: Studio, rules: Sequence[Scene], paper: str, backs: Backs | None) -> Kit:
    game, imposer = studio.game, Imposer(studio, paper)
    documents = [
        *([imposer.book("rules", rules)] if rules else []),
        *imposer.boards(),
        *imposer.pieces(backs),
    ]
    return Kit(
        game=game,
        language=studio.language,
        paper=paper,
        backs=backs,
        title=studio.name_of(game.title),
        documents=(imposer.book("guide", _guide(imposer, documents, backs)), *documents),
        boards={part.id: studio.board(part) for part in imposer.tileable()},
        digests={
            (part.id, item.id): _digest(studio, part, item) for part in game.components for item in part.items
        },
    )


def _digest(studio: Studio, component: Component, item: Item) -> str:
    faces = [studio.face(component, item, side) for side in ("front", "back")]
    look = repr([(face.size, face.content.digest) for face in faces])
    return hashlib.sha256(look.encode()).hexdigest()[:16]


def _guide(imposer: Imposer, documents: Sequence[Document], backs: Backs | None) -> list[Scene]:
    studio = imposer.studio
    files = [
        {
            "name": f"{document.name}.pdf",
            "title": studio.lettering.say(TITLES[document.role]),
            "role": document.role,
            "backs": str(document.backs),
            "sheets": document.sheets,
        }
        for document in documents
    ]
    boards = []
    for component in imposer.tileable():
        scene = studio.board(component)
        plan = tiles.tiling(scene.size, imposer.size)
        picture = tiles.assembly_map(scene, plan, studio.lettering)
        boards.append(
            {"id": component.id, "tiles": len(plan.tiles), "map": picture, "height": picture.size.height}
        )
    book = read_book(Source("guide.md", Place("")), LayoutReader(TEMPLATES, studio.game.theme, studio.report))
    folds = any(
        part.kind is not Kind.STANDEES and backs_of(part, backs) is Backs.FOLD
        for part in studio.game.components
    )
    names = {"paper": imposer.paper.capitalize(), "files": files, "boards": boards, "folds": folds}
    names["shaped"] = any(part.footprint for part in studio.game.components)
    return book_pages(book, studio, {**studio.scope, **names})
