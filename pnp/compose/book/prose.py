"""How a book looks: its headings, paragraphs, lists, call-outs and figures, as slabs."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby

from pnp import geometry
from pnp.caching import Cache
from pnp.compose.book.contents import contents_slabs
from pnp.compose.book.flow import Frame, Slab
from pnp.compose.book.inventory import inventory_slabs
from pnp.compose.book.passages import Passage
from pnp.compose.book.references import References
from pnp.compose.book.tables import table_slabs
from pnp.compose.renderer import compile_layout, face_of
from pnp.compose.sharing import once
from pnp.compose.typesetter import Printed, Typesetter
from pnp.diagnostics.codes import TOO_LARGE, is_over_limit
from pnp.geometry import Box
from pnp.model.book import Contents, Figure, Inventory, PageBreak, Paragraph, TableCell
from pnp.scene import Anchor, Mark, Shape, moved
from pnp.text import markup
from pnp.text.typography import polished
from pnp.text.words import Style

_PARAGRAPH_GAP = 2.0
_BLOCK_GAP = 3.6
_INDENT = 5.0
_PADDING = 3.0


def _bundle(passage: Passage) -> object:
    """What passages that are set as one have in common."""
    block = passage.block
    if isinstance(block, TableCell):
        return block.table
    return block.callout if isinstance(block, Paragraph) and block.callout is not None else object()


def _may_change(passage: Passage) -> bool:
    block = passage.block
    numbered = isinstance(block, Paragraph) and block.bullet is not None and block.bullet.start is not None
    return numbered or isinstance(block, Contents) or "](" in passage.printed.text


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
    ) -> None:
        self.is_guide = is_guide  # its tables span the page, and it is not worth loading hyphens for
        self.typesetter = typesetter
        self.references = references
        self.frame = frame
        self.area, _, self.column = frame
        theme = typesetter.edition.game.theme
        self.paper, self.accent = typesetter.tint, theme.palette["accent"]
        ink = theme.palette["ink"]
        self.body = Style(theme.fonts["body"], size, ink, 1.27, hyphenate=not is_guide, links=True)
        self.display = Style(theme.fonts["display"], 2 * size, self.accent, 1.15)
        self._numbers = Counter[int]()
        self._set = Cache()

    def slabs(self, passages: Sequence[Passage]) -> list[Slab]:
        slabs: list[Slab] = []
        after = 0.0  # the room that the last block wants below it
        headings = 0  # how many of the last slabs are headings
        self._numbers.clear()
        for _, group in groupby(passages, key=_bundle):
            with self.typesetter.drawing.findings.catching():
                new, below = self._remembered(list(group))
                if new:
                    gap = -after if after < 0 else max(new[0].gap, after)  # a heading sets it exactly
                    if new[0].wide and headings and below >= 0:  # or they would end the columns above it
                        slabs[-headings:] = [slab._replace(wide=True) for slab in slabs[-headings:]]
                    headings = headings + 1 if below < 0 else 0
                    slabs += [new[0]._replace(gap=gap), *new[1:]]
                    after = below
        return slabs

    def _remembered(self, bundle: list[Passage]) -> tuple[list[Slab], float]:
        """A book is set several times to settle its page numbers, and again at each save in a preview."""
        if any(map(_may_change, bundle)):
            return self._bundled(bundle)
        if isinstance(bundle[0].block, Paragraph | TableCell):
            return once(
                (self.frame, self.body, *bundle), lambda: self._bundled(bundle), self.typesetter.drawing
            )
        return self._set.result(id(bundle[0]), lambda: self._bundled(bundle))

    def _bundled(self, bundle: list[Passage]) -> tuple[list[Slab], float]:
        """The slabs, and the gap below: at least that much or, if negative, exactly that much."""
        if target := self.references.targets.get(id(bundle[0])):
            return [self._heading(*target)], -3.0 if target.level == 1 else -1.0
        bundle = [passage._replace(printed=self.references.linked(passage.printed)) for passage in bundle]
        first = bundle[0]
        match first.block:
            case Paragraph(callout=None):
                return self._paragraph(first, self.column), 0
            case Paragraph():
                return [self._callout(bundle)], _BLOCK_GAP
            case TableCell():
                return _set_off(table_slabs(bundle, self.typesetter, self.body, self.frame, self.is_guide))
            case Contents() as block:
                strips = contents_slabs(block, self.references, self.typesetter, self.body, self.frame)
                return _set_off(strips)
            case Inventory() as block:
                return _set_off(inventory_slabs(block, self.typesetter, self.body, self.area.width))
            case Figure() as figure:
                return [self._figure(figure, first.printed)], _BLOCK_GAP
            case PageBreak():
                return [Slab(0, (), first.printed.place, breaks=True)], 0
        return [], 0

    def _heading(self, name: str, level: int, printed: Printed) -> Slab:
        minor = self.body._replace(bold=True, colour=self.accent, hyphenate=False)
        section = self.display._replace(size=1.32 * self.body.size, colour=self.body.colour)
        style, gap = {1: (self.display, 8.0), 2: (section, 5.0)}.get(level, (minor, 3.2))
        box = Box(0, 0, self.area.width if level == 1 else self.column, 0)
        paragraph = self.typesetter.wrapped(printed, style, box.width)
        marks, height = paragraph.marks(box), paragraph.height
        title = markup.plain(polished(printed.spans, self.typesetter.edition.language))
        if level == 1 and (left := paragraph.width + 4) < box.width:
            rule = Box(left, height / 2, box.width - left, 0.35)
            marks.append(Shape(geometry.rectangle(rule), self.accent))
        marks.append(Anchor((title or "…") if level <= 2 else "", level - 1, name))
        return Slab(height, tuple(marks), printed.place, gap, keep=True, wide=level == 1)

    def _paragraph(self, passage: Passage, width: float) -> list[Slab]:
        block, printed = passage.block, passage.printed
        assert isinstance(block, Paragraph)
        box = Box(block.depth * _INDENT, 0, width - block.depth * _INDENT, 0)
        set_lines = self.typesetter.wrapped(printed, self.body, box.width).lines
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
        if block.bullet.start is None:
            yield Shape(geometry.star(Box.around((box.x - 3.4, middle + 0.2), 1.9, 1.9), 4), self.accent)
            return
        number = block.bullet.start + self._numbers[block.bullet.list]
        self._numbers[block.bullet.list] += 1
        style = self.body._replace(bold=True, colour=self.accent, align="right")
        (line,) = self.typesetter.wrapped(Printed.of(f"{number}.", printed.place), style, self.column).lines
        yield from line.marks(Box(0, 0, box.x - 1.5, 0))

    def _callout(self, bundle: list[Passage]) -> Slab:
        marks: list[Mark] = []
        y = _PADDING - 0.6
        width = self.column - 2 * _PADDING - 1
        for slab in (slab for passage in bundle for slab in self._paragraph(passage, width)):
            y += slab.gap if marks else 0
            marks.append(moved(slab.marks, _PADDING + 1, y))
            y += slab.height
        box = Box(0, 0, self.column, y + _PADDING - 0.6)
        ground = Shape(geometry.rectangle(box), self.paper)
        bar = Shape(geometry.rectangle(box._replace(width=1)), self.accent)
        return Slab(box.height, (ground, bar, *marks), bundle[0].printed.place, _BLOCK_GAP)

    def _figure(self, figure: Figure, caption: Printed) -> Slab:
        size, place = figure.size, figure.text.place
        if size.width > self.area.width:
            hint = f"make it at most {self.area.width:g} mm wide"
            raise TOO_LARGE.fault(place, f"this figure is {size}", hint)
        wide = size.width > self.column
        width = self.area.width if wide else self.column
        drawing = self.typesetter.drawing
        elements = () if is_over_limit(drawing.findings) else figure.layout
        face = face_of(compile_layout(elements, size, drawing.edition), None, drawing.edition)
        picture = moved([drawing.include(face).content], (width - size.width) / 2, 0)
        small = 0.85 * self.body.size
        style = self.body._replace(size=small, leading=1.2, italic=True, align="centre", hyphenate=False)
        paragraph = self.typesetter.wrapped(caption, style, min(width, 150))
        below = Box(0, size.height + 2, width, paragraph.height)
        height = below.bottom if paragraph.lines else size.height
        return Slab(height, (picture, *paragraph.marks(below)), place, _BLOCK_GAP, wide=wide, floats=wide)
