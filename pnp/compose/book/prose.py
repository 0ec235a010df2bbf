"""How a book looks: its headings, paragraphs, lists, call-outs and figures, as slabs."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import TypeVar

from pnp import geometry
from pnp.caching import Cache
from pnp.compose.book.code import code_slabs
from pnp.compose.book.contents import contents_slabs
from pnp.compose.book.flow import Frame, Slab
from pnp.compose.book.inventory import inventory_slabs
from pnp.compose.book.passages import Passage
from pnp.compose.book.pictures import caption_of, described, figure_scene, illustrated, lone_picture, sized
from pnp.compose.book.references import References, Target, has_links
from pnp.compose.book.structure import bundle_of, paths
from pnp.compose.book.tables import table_slabs
from pnp.compose.sharing import once
from pnp.compose.typesetter import Printed, Typesetter
from pnp.diagnostics.codes import TOO_LARGE
from pnp.diagnostics.findings import Place
from pnp.geometry import Box
from pnp.geometry.units import Size
from pnp.model.book import Code, Contents, Figure, Heading, Inventory, PageBreak, Paragraph, Rule, TableCell
from pnp.scene import Anchor, Group, Mark, Shape, Tag, moved, tagged
from pnp.text import markup
from pnp.text.fonts import MONOSPACE
from pnp.text.lines import kept_whole
from pnp.text.markup import Linked, Span
from pnp.text.outlines import reduced
from pnp.text.typography import polished
from pnp.text.words import Style

T = TypeVar("T")

_PARAGRAPH_GAP = 2.0
_BLOCK_GAP = 3.6
_INDENT = 5.0
_PADDING = 3.0
_DEEPEST = 8  # lists inside lists are indented no further
_TALLEST_PICTURE, _TALLEST_PANEL = 130.0, 150.0
_UNLISTED = 9  # the level of an anchor that is no heading


def _indent(block: Paragraph) -> float:
    return min(block.depth, _DEEPEST) * _INDENT


def _is_running_text(passage: Passage) -> bool:
    """Its links print with their page numbers."""
    return isinstance(passage.block, Paragraph | TableCell) and not lone_picture(passage.printed.spans)


def _set_off(slabs: list[Slab]) -> tuple[list[Slab], float]:
    return [*(slab._replace(gap=_BLOCK_GAP) for slab in slabs[:1]), *slabs[1:]], _BLOCK_GAP


class Prose:
    def __init__(
        self,
        typesetter: Typesetter,
        frame: Frame,
        size: float,
        references: References,
        is_guide: bool = False,
        hyphens: bool = True,
    ) -> None:
        self.is_guide = is_guide  # its tables span the page
        self.typesetter = typesetter
        self.references = references
        self.frame = frame
        self.area, _, self.column = frame
        theme = typesetter.edition.game.theme
        self.paper, self.accent = typesetter.tint, theme.palette["accent"]
        ink = theme.palette["ink"]
        self.body = Style(
            theme.fonts["body"],
            size,
            ink,
            1.27,
            hyphenate=hyphens,
            links=True,
            code=None if is_guide else MONOSPACE,
        )
        self.display = Style(theme.fonts["display"], 2 * size, self.accent, 1.15)
        self._numbers = Counter[int]()
        self._set = Cache()

    def slabs(self, passages: Sequence[Passage]) -> list[Slab]:
        slabs: list[Slab] = []
        after = 0.0  # the room that the last block wants below it
        headings = 0  # how many of the last slabs are headings
        anchors: list[Mark] = []  # they wait for the next slab
        self._numbers.clear()
        tags = dict(zip(map(id, passages), paths(passages), strict=True))
        for bundle in (list(group) for _, group in groupby(passages, key=bundle_of)):
            if name := self.references.anchors.get(id(bundle[0])):
                anchors.append(Anchor("", _UNLISTED, name))
                continue
            with self.typesetter.drawing.findings.catching():
                new, below = self._remembered(bundle)
                own = tags[id(bundle[0])]
                own = own[:1] if own and own[0].role in ("Table", "BlockQuote") else own
                if new := [slab._replace(tags=own) for slab in new]:
                    if anchors and not new[0].breaks:
                        new, anchors = [new[0]._replace(marks=(*new[0].marks, *anchors)), *new[1:]], []
                    gap = -after if after < 0 else max(new[0].gap, after)  # a heading sets it exactly
                    if new[0].wide and headings and below >= 0:  # or they would end the columns above it
                        slabs[-headings:] = [slab._replace(wide=True) for slab in slabs[-headings:]]
                    headings = headings + 1 if below < 0 else 0
                    slabs += [new[0]._replace(gap=gap), *new[1:]]
                    after = below
        last = [Slab(0, tuple(anchors), passages[-1].printed.place)] if anchors else []
        return slabs + last

    def _remembered(self, bundle: list[Passage]) -> tuple[list[Slab], float]:
        """A book is set several times to settle its page numbers, and again at each save in a preview."""
        first, is_linked = bundle[0], any(has_links(passage.printed) for passage in bundle)
        bundle = [self._numbered(passage) for passage in bundle]
        work = partial(self._bundled, bundle)
        if isinstance(first.block, Contents) or (is_linked and not _is_running_text(first)):
            return work()
        if not isinstance(first.block, Paragraph | TableCell | Heading):
            return self._set.result(id(first), work)
        target, linked = self.references.targets.get(id(first)), map(self.references.linked, bundle)
        return self._once((target and target.name, *bundle, *(linked if is_linked else ())), work)

    def _once(self, key: tuple[Hashable, ...], work: Callable[[], T]) -> T:
        settings = (self.frame, self.body, self.typesetter.mirrored)
        return once((settings, key), work, self.typesetter.drawing)

    def _numbered(self, passage: Passage) -> Passage:
        """An entry of a numbered list, with its own number in place of the list's first."""
        block = passage.block
        if not (isinstance(block, Paragraph) and block.bullet) or block.bullet.start is None:
            return passage
        bullet = block.bullet._replace(start=block.bullet.start + self._numbers[block.bullet.list])
        self._numbers[bullet.list] += any(span.text for span in passage.printed.spans)
        return passage._replace(block=block._replace(bullet=bullet))

    def _bundled(self, bundle: list[Passage]) -> tuple[list[Slab], float]:
        """The slabs, and the gap below: at least that much or, if negative, exactly that much."""
        if target := self.references.targets.get(id(bundle[0])):
            return [self._heading(target, bundle[0])], -3.0 if target.level == 1 else -1.0
        first = bundle[0]
        is_free = isinstance(first.block, Paragraph) and not first.block.depth and first.block.callout is None
        if (
            is_free
            and (picture := lone_picture(first.printed.spans))
            and (slab := self._picture(picture, first))
        ):
            return [slab], _BLOCK_GAP
        bundle = [self._complete(passage, self._room(passage, bundle)) for passage in bundle]
        first = bundle[0]
        match first.block:
            case Paragraph(callout=None):
                return self._paragraph(first, self.column), 0
            case Figure() as figure:
                return [self._figure(figure, first.printed)], _BLOCK_GAP
            case PageBreak():
                return [Slab(0, (), first.printed.place, breaks=True)], 0
        return _set_off(self._strips(bundle))

    def _strips(self, bundle: list[Passage]) -> list[Slab]:
        """Of a block that is set off from the text, and may break."""
        typesetter, (block, printed) = self.typesetter, bundle[0]
        match block:
            case Paragraph():
                return self._callout(bundle)
            case TableCell():
                return table_slabs(bundle, typesetter, self.body, self.frame, self.is_guide)
            case Contents():
                return contents_slabs(block, self.references, typesetter, self.body, self.frame)
            case Inventory():
                return inventory_slabs(block, typesetter, self.body, self.area.width)
            case Code():
                return code_slabs(printed, typesetter, self.body, self.frame)
            case Rule():
                line = Shape(geometry.rectangle(Box(0, 0, self.column, 0.25)), self.accent.faded(0.5))
                return [Slab(0.25, (line,), printed.place, keep=True)]
        return []

    def _room(self, passage: Passage, bundle: Sequence[Passage]) -> Size:
        """The most that a picture in it may take."""
        if isinstance(block := passage.block, TableCell):
            if not any(span.linked for span in passage.printed.spans):
                return Size(0, 0)
            columns = 1 + max(one.block.column for one in bundle if isinstance(one.block, TableCell))
            return Size(max(4, self.area.width / max(2, columns) - 5), _TALLEST_PICTURE / 2)
        inset = (
            _indent(block) + (2 * _PADDING + 1) * (block.callout is not None)
            if isinstance(block, Paragraph)
            else 0
        )
        return Size(self.column - inset - 1, _TALLEST_PICTURE)

    def _complete(self, passage: Passage, room: Size) -> Passage:
        """With its page numbers and its pictures."""
        passage = passage._replace(printed=self.references.linked(passage))
        return illustrated(passage, room, 1.2 * self.body.size, self.typesetter.drawing)

    def _heading(self, target: Target, passage: Passage) -> Slab:
        name, level, _ = target
        spans = (span._replace(link=None) for span in passage.printed.spans if not markup.is_address(span))
        unlinked = passage._replace(printed=passage.printed._replace(spans=tuple(spans)))
        room = Size((self.area.width if level == 1 else self.column) - 2, _TALLEST_PICTURE / 2)
        printed = illustrated(unlinked, room, 1.6 * self.body.size, self.typesetter.drawing).printed
        align = passage.block.align if isinstance(passage.block, Heading) else "left"
        minor = self.body._replace(bold=True, colour=self.accent, hyphenate=False)
        section = self.display._replace(size=1.32 * self.body.size, colour=self.body.colour)
        style, gap = {1: (self.display, 8.0), 2: (section, 5.0)}.get(level, (minor, 3.2))
        box = Box(0, 0, self.area.width if level == 1 else self.column, 0)
        paragraph = self.typesetter.wrapped(
            printed, style._replace(align=align.replace("left", "start")), box.width
        )
        marks, height = paragraph.marks(box), paragraph.height
        title = markup.plain(polished(printed.spans, self.typesetter.edition.language))
        if level == 1 and align == "left" and (left := paragraph.width + 4) < box.width:
            rule = Box(left, height / 2, box.width - left, 0.35)
            marks.append(Shape(geometry.rectangle(rule), self.accent))
        marks.append(Anchor((title or "…") if level <= 2 else "", level - 1, name))
        return Slab(height, tuple(marks), printed.place, gap, keep=True, wide=level == 1)

    def _paragraph(self, passage: Passage, width: float) -> list[Slab]:
        block, printed = passage.block, passage.printed
        assert isinstance(block, Paragraph)
        box = Box(_indent(block), 0, width - _indent(block), 0)
        style = self.body if block.align == "left" else self.body._replace(align=block.align)
        set_lines = self.typesetter.wrapped(printed, style, box.width).lines
        slabs = []
        for index, line in enumerate(set_lines):
            marks = (*(self._bullet(block, box, printed) if index == 0 else ()), *line.marks(box))
            last = index == len(set_lines) - 1
            # No line is left alone at the foot or the head of a column, nor an opening without its list.
            keep = printed.text.endswith(":") if last else index in (0, len(set_lines) - 2)
            gap = 0 if index else _PARAGRAPH_GAP / 2 if block.bullet else _PARAGRAPH_GAP
            slabs.append(Slab(line.height, marks, printed.place, gap, keep))
        return slabs

    def _bullet(self, block: Paragraph, box: Box, printed: Printed) -> Iterator[Mark]:
        if block.bullet is None:
            return
        middle = self.body.size * self.body.leading / 2
        if block.bullet.is_done is not None:
            name = "checkbox-marked-outline" if block.bullet.is_done else "checkbox-blank-outline"
            icon = self.typesetter.drawing.icon(name, self.accent, printed.place)
            yield icon.shown_in(Box.around((box.x - 3, middle), 3.8, 3.8))
            return
        if block.bullet.start is None:
            yield Shape(geometry.star(Box.around((box.x - 3.4, middle + 0.2), 1.9, 1.9), 4), self.accent)
            return
        number = block.bullet.start
        style = self.body._replace(bold=True, colour=self.accent, align="right")
        (line,) = self.typesetter.wrapped(Printed.of(f"{number}.", printed.place), style, self.column).lines
        yield from line.marks(Box(0, 0, box.x - 1.5, 0))

    def _callout(self, bundle: list[Passage]) -> list[Slab]:
        """A long one may break."""
        marks: list[Mark] = []
        panels, y, width = [], _PADDING - 0.6, self.column - 2 * _PADDING - 1
        lines = ((at, slab) for at, passage in enumerate(bundle) for slab in self._paragraph(passage, width))
        for at, slab in lines:
            if y + slab.height > _TALLEST_PANEL and marks:
                panels.append((marks, y))
                marks, y = [], _PADDING - 0.6
            y += slab.gap if marks else 0
            marks.append(moved(slab.marks, _PADDING + 1, y, (Tag("P", at),)))
            y += slab.height
        return [self._panel(*panel, bundle[0].printed.place) for panel in (*panels, (marks, y))]

    def _panel(self, marks: Sequence[Mark], bottom: float, place: Place) -> Slab:
        box = Box(0, 0, self.column, bottom + _PADDING - 0.6)
        ground = Shape(geometry.rectangle(box), self.paper)
        bar = Shape(geometry.rectangle(box._replace(width=1)), self.accent)
        return Slab(box.height, (ground, bar, *marks), place)

    def _picture(self, picture: Linked, passage: Passage) -> Slab | None:
        """It spans the page only if it is wide, and a column would shrink it by half."""
        drawing, room = self.typesetter.drawing, Size(self.area.width, _TALLEST_PICTURE)
        if not (found := sized(picture, passage, room, None, drawing)):
            return None
        scene, size = found
        if self.column < size.width < 1.7 * self.column:
            size = Size(self.column, size.height * self.column / size.width)
        caption = Printed((Span(caption_of(picture)),), caption_of(picture), passage.printed.place)
        return self._captioned(
            reduced(scene, Box(0, 0, *size)), size, caption, caption.place, picture.description
        )

    def _figure(self, figure: Figure, caption: Printed) -> Slab:
        size, place = figure.size, figure.text.place
        if size.width > self.area.width:
            hint = f"make it at most {self.area.width:g} mm wide"
            raise TOO_LARGE.fault(place, f"this figure is {size}", hint)
        parts = (figure_scene(figure, self.typesetter.drawing).content, size, caption, place)
        return self._once(parts, partial(self._captioned, *parts))

    def _captioned(
        self, content: Group, size: Size, caption: Printed, place: Place, description: str = ""
    ) -> Slab:
        wide = size.width > self.column
        width = self.area.width if wide else self.column
        if self.typesetter.mirrored:
            content = kept_whole([content], Box(0, 0, *size).padded(self.area.width))
        description = described(content, markup.plain(caption.spans) or description, self.typesetter)
        picture = moved([content], (width - size.width) / 2, 0, (Tag("Figure", 0, description),))
        small = 0.85 * self.body.size
        style = self.body._replace(size=small, leading=1.2, italic=True, align="centre", hyphenate=False)
        paragraph = self.typesetter.wrapped(caption, style, min(width, 150))
        below = Box(0, size.height + 2, width, paragraph.height)
        height = below.bottom if paragraph.lines else size.height
        marks = (
            (picture, tagged(paragraph.marks(below), Tag("Caption", 1))) if paragraph.lines else (picture,)
        )
        return Slab(height, marks, place, _BLOCK_GAP, wide=wide, floats=wide)
