"""The pages of a rulebook or a print guide."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pnp import geometry
from pnp.compose.book.flow import Frame, paginate
from pnp.compose.book.mirror import mirrored
from pnp.compose.book.passages import Passage, paragraphs_of, passages
from pnp.compose.book.prose import Prose
from pnp.compose.book.references import References
from pnp.compose.drawing import Drawing
from pnp.compose.renderer import lone_face
from pnp.compose.sharing import once
from pnp.compose.typesetter import Printed, Typesetter, margin_style
from pnp.diagnostics.codes import BAD_VALUE, BROKEN_LINK, RULES_DOUBT
from pnp.diagnostics.findings import has_errors
from pnp.geometry import Box
from pnp.geometry.units import PT, Size
from pnp.model.book import Book, Contents
from pnp.model.layout import Scope
from pnp.model.source import Source
from pnp.scene import Anchor, Group, Mark, Scene, Shape, Tag, tagged
from pnp.text.typography import reads_right_to_left
from pnp.text.words import Style

# One page size that fits both A4 and Letter, so that a page number means the same on either.
PAGE = Size(192, 266)
TEXT = Box(6, 10, 180, 256)
_HEAD = Box(TEXT.x, 0, TEXT.width, 4.4)
_GUIDE = Frame(Box(6, 5, 180, 254), 2, 86)
# A booklet on Letter shows these pages at 73%, and its text must keep 8 pt.
_FRAMES = {1: (Frame(TEXT, 1, 132), 12 * PT), 2: (Frame(TEXT, 2, 87), 11 * PT)}
_OF_A_BODY = ("font", "size", "colour", "leading", "align", "tracking", "features")
_MOST_PASSES = 8
_NEEDS_CONTENTS = (5, 3)  # pages and chapters


def guide_pages(book: Book, typesetter: Typesetter, scope: Scope) -> list[Scene]:
    with typesetter.drawing.findings.catching():
        found = passages(book, typesetter, scope)
        typesetter = _for(found, typesetter)
        prose = Prose(
            typesetter, _GUIDE, 10 * PT, References(found, typesetter), is_guide=True, hyphens=False
        )
        return [_page(marks, typesetter) for marks in paginate(prose.slabs(found), _GUIDE)]
    return []


class Rulebook(NamedTuple):
    pages: Sequence[Scene] = ()  # the cover, then those that are numbered
    is_mirrored: bool = False
    paragraphs: tuple[str, ...] = ()  # its words alone, to be compared with another version's


def rulebook(typesetter: Typesetter, heading: str) -> Rulebook:
    drawing, edition, cover = typesetter.drawing, typesetter.edition, []
    if edition.game.rules is None:
        return Rulebook()
    if scene := cover_of(drawing):
        cover = [Scene.of(PAGE, [tagged([scene.content], Tag("Figure", -1, heading))])]
    with drawing.findings.catching():
        found = passages(edition.game.rules, typesetter, edition.scope)
        typesetter = _for(found, typesetter)
        pages = _pages(edition.game.rules, found, typesetter, len(cover) + 1)
        if not (pages or edition.game.components or has_errors(drawing.findings)):
            raise BAD_VALUE.fault(
                edition.game.rules.place, "these rules have nothing to print", "write them here"
            )
        headed = _headed(pages, len(cover) + 1, heading, typesetter)
        return Rulebook([*cover, *headed], typesetter.mirrored, paragraphs_of(found))
    return Rulebook(cover)


def cover_of(drawing: Drawing) -> Scene | None:
    """It is redrawn in low ink as a whole, with the pieces that it shows."""
    if not (cover := drawing.edition.game.cover):
        return None
    return drawing.edition.inked(drawing.include(lone_face(cover, PAGE, drawing.edition.uninked)))


def _for(found: Sequence[Passage], typesetter: Typesetter) -> Typesetter:
    words = (span.text for passage in found for span in passage.printed.spans if not span.icon)
    return Typesetter(typesetter.drawing, reads_right_to_left("".join(words)))


def _page(marks: Sequence[Mark], typesetter: Typesetter) -> Scene:
    return Scene.of(PAGE, mirrored(marks, PAGE.width) if typesetter.mirrored else marks)


def _pages(book: Book, found: Sequence[Passage], typesetter: Typesetter, first: int) -> list[list[Mark]]:
    pages = _settled(book, found, typesetter, first)
    chapters = sum(anchor.level == 0 for page in pages for anchor in _anchors(page))
    long = len(pages) >= _NEEDS_CONTENTS[0] and chapters >= _NEEDS_CONTENTS[1]
    if long and book.contents and not any(isinstance(passage.block, Contents) for passage in found):
        contents = Passage(Contents(Source("", book.place)), Printed.of("", book.place))
        return _settled(book, [contents, *found], typesetter, first)
    return pages


def _styled(body: Style, book: Book, typesetter: Typesetter) -> Style:
    own = typesetter.edition.game.theme.styles[book.style]
    fields = (("family" if key == "font" else key, value) for key, value in own.items() if key in _OF_A_BODY)
    style = body._replace(**{field: value(typesetter.edition.scope) for field, value in fields})
    if style.size < _FRAMES[2][1] - 1e-6:
        message = f"at {style.size / PT:.3g} pt, the rules are under 8 pt in a booklet on Letter"
        typesetter.drawing.findings.add(RULES_DOUBT.at(own["size"].place, message, "give them 11 pt or more"))
    return style


def _settled(book: Book, found: Sequence[Passage], typesetter: Typesetter, first: int) -> list[list[Mark]]:
    """A page number takes room, which can move its heading. So the book is set until none of them moves."""
    frame, size = _FRAMES[book.columns]
    references = References(found, typesetter, book.is_plain)
    prose = Prose(typesetter, frame, size, references, hyphens=book.hyphens)
    if book.style:
        prose.body = _styled(prose.body, book, typesetter)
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


def _headed(pages: Sequence[list[Mark]], first: int, heading: str, typesetter: Typesetter) -> Iterator[Scene]:
    """A page that does not open a chapter says which one it goes on with."""
    chapter = ""
    for number, page in enumerate(pages, first):
        opens = any(anchor.level == 0 for anchor in _anchors(page[:1]))
        head = (number, "" if opens else chapter, heading)
        slabs = ((one.marks, one.transform, one.tags) if isinstance(one, Group) else one for one in page)
        # A page that a save has not changed is the very same Scene, which is not judged again.
        key = (head, typesetter.mirrored, *slabs)
        yield once(key, partial(_with_head, page, *head, typesetter), typesetter.drawing)
        chapter = [chapter, *(anchor.title for anchor in _anchors(page) if anchor.level == 0)][-1]


def _with_head(page: list[Mark], number: int, chapter: str, heading: str, typesetter: Typesetter) -> Scene:
    return _page([*page, _head(number, chapter, heading, typesetter)], typesetter)


def _head(number: int, chapter: str, heading: str, typesetter: Typesetter) -> Group:
    """It is a stamp, since it carries the version, which is no reason to print the rules again."""
    theme = typesetter.edition.game.theme
    outer, inner = ("right", "left") if number % 2 else ("left", "right")
    accent = theme.palette["accent"]

    def span(start: float, width: float) -> Box:
        """Measured from the outer margin."""
        return _HEAD._replace(x=_HEAD.right - start - width if number % 2 else _HEAD.x + start, width=width)

    small, rules = margin_style(inner)._replace(size=8 * PT), typesetter.say("Rules")
    folio = small._replace(family=theme.fonts["display"], size=12 * PT, colour=accent, align=outer)
    title = rules if heading.lower() == rules.lower() else f"{heading} · {rules}"
    marks = (
        *typesetter.label(title, span(95, 85), small),
        *typesetter.label(chapter, span(10, 83), small._replace(align=outer, bold=True)),
        *typesetter.label(str(number), span(0, 10), folio),
        Shape(geometry.rectangle(Box(_HEAD.x, _HEAD.bottom + 0.5, _HEAD.width, 0.15)), accent.faded(0.4)),
    )
    return Group(marks, is_stamp=True)
