"""The pages of a rulebook or a print guide."""

from collections.abc import Iterator, Sequence

from pnp import geometry
from pnp.compose.flow import Frame, paginate
from pnp.compose.lettering import Printed, margin_style
from pnp.compose.passages import Passage, passages
from pnp.compose.prose import Prose
from pnp.compose.references import References
from pnp.compose.studio import Studio
from pnp.findings import BROKEN_LINK
from pnp.geometry import Box
from pnp.model.book import Book, Contents
from pnp.model.layout import Scope
from pnp.model.source import Source
from pnp.scene import Anchor, Group, Mark, Scene, Shape
from pnp.units import PT, Size

# One page size that fits both A4 and Letter, so that a page number means the same on either.
PAGE = Size(192, 266)
TEXT = Box(6, 10, 180, 256)
_HEAD = Box(TEXT.x, 0, TEXT.width, 4.4)
_GUIDE = Frame(Box(6, 5, 180, 254), 2, 86)
# A booklet on Letter shows these pages at 73%, and its text must keep 8 pt.
_FRAMES = {1: (Frame(TEXT, 1, 132), 12 * PT), 2: (Frame(TEXT, 2, 87), 11 * PT)}
_MOST_PASSES = 8
_NEEDS_CONTENTS = (5, 3)  # pages and chapters


def guide_pages(book: Book, studio: Studio, scope: Scope) -> list[Scene]:
    with studio.report.catching():
        found = passages(book, studio.lettering, scope)
        prose = Prose(studio, _GUIDE, 10 * PT, References(found, studio.lettering), wide_tables=True)
        return [Scene.of(PAGE, marks) for marks in paginate(prose.slabs(found), _GUIDE)]
    return []


def rulebook(studio: Studio) -> list[Scene]:
    """The cover, then the numbered pages."""
    game = studio.game
    if game.rules is None:
        return []
    cover = [studio.cover(PAGE)] if game.cover else []
    with studio.report.catching():
        return [*cover, *_headed(_pages(game.rules, studio, len(cover) + 1), len(cover) + 1, studio)]
    return cover


def _pages(book: Book, studio: Studio, first: int) -> list[list[Mark]]:
    found = passages(book, studio.lettering, studio.scope)
    pages = _settled(book, found, studio, first)
    chapters = sum(anchor.level == 0 for page in pages for anchor in _anchors(page))
    long = len(pages) >= _NEEDS_CONTENTS[0] and chapters >= _NEEDS_CONTENTS[1]
    if long and book.contents and not any(isinstance(passage.block, Contents) for passage in found):
        contents = Passage(Contents(Source("", book.place)), Printed("", book.place))
        return _settled(book, [contents, *found], studio, first)
    return pages


def _settled(book: Book, found: Sequence[Passage], studio: Studio, first: int) -> list[list[Mark]]:
    """A page number takes room, which can move its heading. So the book is set until none of them moves."""
    frame, size = _FRAMES[book.columns]
    references = References(found, studio.lettering)
    prose = Prose(studio, frame, size, references)
    for _ in range(_MOST_PASSES):
        pages = paginate(prose.slabs(found), frame)
        numbered = enumerate(pages, first)
        if references.settle({anchor.name: number for number, page in numbered for anchor in _anchors(page)}):
            return pages
    message = "a heading goes to another page each time that its page number is printed"
    raise BROKEN_LINK.fault(book.place, message, "start its page with a line of ---")


def _anchors(page: Sequence[Mark]) -> Iterator[Anchor]:
    slabs = (slab for slab in page if isinstance(slab, Group))
    return (mark for slab in slabs for mark in slab.marks if isinstance(mark, Anchor))


def _headed(pages: Sequence[list[Mark]], first: int, studio: Studio) -> Iterator[Scene]:
    """A page that does not open a chapter says which one it goes on with."""
    chapter = ""
    for number, page in enumerate(pages, first):
        opens = any(anchor.level == 0 for anchor in _anchors(page[:1]))
        yield Scene.of(PAGE, [*page, *_head(number, "" if opens else chapter, studio)])
        chapter = [chapter, *(anchor.title for anchor in _anchors(page) if anchor.level == 0)][-1]


def _head(number: int, chapter: str, studio: Studio) -> list[Mark]:
    lettering, theme = studio.lettering, studio.game.theme
    outer, inner = ("right", "left") if number % 2 else ("left", "right")
    accent = theme.palette["accent"]

    def span(start: float, width: float) -> Box:
        """Measured from the outer margin."""
        return _HEAD._replace(x=_HEAD.right - start - width if number % 2 else _HEAD.x + start, width=width)

    small = margin_style(inner)._replace(size=8 * PT)
    folio = small._replace(family=theme.fonts["display"], size=12 * PT, colour=accent, align=outer)
    return [
        *lettering.label(f"{studio.heading} · {lettering.say('Rules')}", span(95, 85), small),
        *lettering.label(chapter, span(10, 83), small._replace(align=outer, bold=True)),
        *lettering.label(str(number), span(0, 10), folio),
        Shape(geometry.rectangle(Box(_HEAD.x, _HEAD.bottom + 0.5, _HEAD.width, 0.15)), accent.faded(0.4)),
    ]
