"""The HTML that gives a Markdown file structure: headings, lists, tables and centring.

Its tags may open in one paragraph and close in another, with Markdown between them.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from pnp.diagnostics.codes import RULES_DOUBT
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.model import book
from pnp.model.book import Block, Bullet, Paragraph
from pnp.model.source import Source
from pnp.read.rules.inline import CODE_SPAN
from pnp.regexes import regex
from pnp.text.tags import BLOCKS, TAG, Tag

_TAG_OR_CODE = regex(rf"{CODE_SPAN}|\\.|{TAG.pattern}", re.IGNORECASE)
_MEDIA = ("iframe", "video", "audio", "embed", "canvas")
_EMPHASIS = {"summary": "b", "dt": "b", "caption": "b", "figcaption": "i"}
_ALIGNED = {"center": "centre", "right": "right", "left": "left"}
_MOST_OPEN, _WIDEST_CELL = 64, 50


@dataclass
class _Table:
    number: int
    rows: list[list[tuple[Tag, Place, list[str]]]] = field(default_factory=list)
    depth: int = 1  # a table inside it is only lines of its cell
    in_cell: bool = False


class HtmlBlocks:
    def __init__(self, numbers: Iterator[int], report: Report) -> None:
        self._numbers, self._report = numbers, report
        self._open: list[tuple[Tag, int]] = []  # each with a number of its own
        self._bullet: Bullet | None = None  # for the next text
        self._table: _Table | None = None

    def blocks(self, block: Block) -> Iterator[Block]:
        """What a block of Markdown is, with the tags in it and round it."""
        text, place, _ = block.text
        if not isinstance(block, Paragraph):
            is_in_cell = (
                self._table and self._table.in_cell and isinstance(block, book.Heading | book.TableCell)
            )
            yield from self._text(Paragraph(block.text), f"<b>{text}</b>") if is_in_cell else [block]
            return
        done = 0
        for found in _TAG_OR_CODE.finditer(text) if "<" in text else ():
            if found["name"] and (tag := Tag.of(found)).name in BLOCKS and _is_meant(tag, found):
                if before := list(self._text(block, text[done : found.start()])):
                    block = block._replace(bullet=None)
                yield from before
                yield from self._close(tag.name) if tag.closes else self._start(tag, place)
                done = found.end()
        yield from self._text(block, text[done:]) if done or self._open or self._table else [block]
        while self._open and re.fullmatch("p|h[1-6]", self._open[-1][0].name):  # the next block closes these
            self._open.pop()

    def finish(self) -> Iterator[Block]:
        """Gives a table that was never closed."""
        table, self._table = self._table or _Table(0), None
        spanned: dict[int, int] = {}  # by column: the last row that a cell above takes
        for index, row in enumerate(filter(None, table.rows)):
            is_header, column = index == 0 and all(tag.name == "th" for tag, _, _ in row), 0
            for tag, place, parts in row:
                text = "<br>".join(parts)
                text = f"<b>{text}</b>" if text and tag.name == "th" and not is_header else text
                start = next(
                    at for at in range(column, column + len(spanned) + 1) if spanned.get(at, -1) < index
                )
                end = start + _span(tag, "colspan")
                spanned |= dict.fromkeys(range(start, end), index + _span(tag, "rowspan") - 1)
                for at in range(column, end):
                    own = Source(text if at == start else "", place)
                    yield book.TableCell(own, table.number, at, is_header, _alignment(tag) or "left")
                column = end

    def _start(self, tag: Tag, place: Place) -> Iterator[Block]:
        if name := tag.attributes.get("id"):
            yield book.Target(Source("", place), name)
        if tag.name in _MEDIA:
            message = (
                f"the {tag.name} {quoted(tag.attributes.get('src', ''))} cannot be printed, and is left out"
            )
            self._report.add(RULES_DOUBT.at(place, message, "add a picture of it, or a link to it"))
        elif self._table:
            self._in_table(self._table, tag, place)
        elif tag.name == "table":
            self._table = _Table(next(self._numbers))
        elif tag.name == "hr":
            yield book.Rule(Source("", place))
        elif len(self._open) < _MOST_OPEN:
            if self._open and self._open[-1][0].name in {"p", tag.name} & {"p", "li", "dt", "dd"}:
                self._open.pop()  # these need no closing tag
            self._open.append((tag, next(self._numbers)))
            self._bullet = self._item() if tag.name == "li" else self._bullet

    def _item(self) -> Bullet:
        tag, number = next(
            (one for one in reversed(self._open) if one[0].name in ("ul", "ol")), self._open[-1]
        )
        return Bullet(number, _number(tag, "start") if tag.name == "ol" else None)

    def _in_table(self, table: _Table, tag: Tag, place: Place) -> None:
        table.depth += tag.name == "table"
        if table.depth == 1 and tag.name in ("tr", "td", "th"):
            table.rows += [[]] if tag.name == "tr" or not table.rows else []
            table.rows[-1] += [] if tag.name == "tr" else [(tag, place, [])]
            table.in_cell = tag.name != "tr"
        self._bullet = Bullet(0, None) if tag.name == "li" else None

    def _close(self, name: str) -> Iterator[Block]:
        if table := self._table:
            table.depth -= name == "table"
            table.in_cell &= table.depth > 1 or name not in ("td", "th", "tr")
            yield from self.finish() if table.depth == 0 else ()
        elif alike := [at for at, (tag, _) in enumerate(self._open) if tag.name == name]:
            del self._open[alike[-1] :]

    def _text(self, block: Paragraph, text: str) -> Iterator[Block]:
        if not (text := text.strip()):
            return
        bullet, self._bullet, names = self._bullet or block.bullet, None, [tag.name for tag, _ in self._open]
        if self._table and self._table.in_cell:
            self._table.rows[-1][-1][2].append(f"• {text}" if bullet else text)
            return
        for wrapper in filter(None, map(_EMPHASIS.get, names)):
            text = f"<{wrapper}>{text}</{wrapper}>"
        source = block.text._replace(text=text)
        align = next(filter(None, (_alignment(tag) for tag, _ in reversed(self._open))), block.align)
        if level := next((int(name[1]) for name in names if re.fullmatch("h[1-6]", name)), 0):
            yield book.Heading(source, level, align)
            return
        quote = next((number for tag, number in self._open if tag.name == "blockquote"), block.callout)
        depth = block.depth + max(
            bool(bullet) - block.depth, sum(name in ("ul", "ol", "dd") for name in names)
        )
        yield Paragraph(source, depth, bullet, quote, align)


def _is_meant(tag: Tag, found: re.Match[str]) -> bool:
    """`<P>` in the middle of a sentence may be a sign."""
    return (
        len(tag.name) > 1 or found["name"] == "p" or tag.closes or not found.start() or bool(tag.attributes)
    )


def _alignment(tag: Tag) -> str | None:
    written = tag.attributes.get("text-align") or tag.attributes.get("align", "")
    return "centre" if tag.name in ("center", "figcaption") else _ALIGNED.get(written.lower())


def _number(tag: Tag, name: str) -> int:
    return int(found[0]) if (found := re.match("[0-9]{1,6}", tag.attributes.get(name, ""))) else 1


def _span(tag: Tag, name: str) -> int:
    return max(1, min(_WIDEST_CELL, _number(tag, name)))
