"""The pages of a rulebook or a print guide."""

from dataclasses import replace

from pnp.compose.flow import paginate
from pnp.compose.lettering import margin_style
from pnp.compose.passages import passages
from pnp.compose.prose import Prose
from pnp.compose.studio import Studio
from pnp.geometry import Box
from pnp.model.book import Book
from pnp.model.layout import Scope
from pnp.scene import Scene
from pnp.units import PT, Size

# One page size that fits both A4 and Letter, so that a page number means the same on either.
PAGE = Size(192, 266)
_TEXT = Box(6, 5, 180, 250)
_FOOT = Box(_TEXT.x, 260, _TEXT.width, 4)


def book_pages(book: Book, studio: Studio, scope: Scope) -> list[Scene]:
    with studio.report.catching():
        slabs = Prose(studio, _TEXT).slabs(passages(book, studio.lettering, scope))
        return [Scene.of(PAGE, marks) for marks in paginate(slabs, _TEXT)]
    return []


def rulebook(studio: Studio) -> list[Scene]:
    """The cover, then the numbered pages."""
    game = studio.game
    if game.rules is None:
        return []
    cover = [studio.scene(game.cover, PAGE, studio.scope)] if game.cover else []
    pages = book_pages(game.rules, studio, studio.scope)
    return cover + [_numbered(page, number, studio) for number, page in enumerate(pages, len(cover) + 1)]


def _numbered(page: Scene, number: int, studio: Studio) -> Scene:
    lettering, theme = studio.lettering, studio.game.theme
    outer, inner = ("right", "left") if number % 2 else ("left", "right")
    folio = replace(
        margin_style(outer), family=theme.fonts["display"], size=11 * PT, colour=theme.palette["accent"]
    )
    name = f"{studio.heading} · {lettering.say('Rules')}"
    running = lettering.label(
        name, _FOOT.grown(*((0, 0, -15, 0) if number % 2 else (-15, 0, 0, 0))), margin_style(inner)
    )
    return Scene.of(PAGE, [*page.content.marks, *running, *lettering.label(str(number), _FOOT, folio)])
