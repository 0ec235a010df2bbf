"""One Markdown file into blocks."""

import html
import re
from bisect import bisect, bisect_left
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any, NamedTuple

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_VALUE, LEFT_OUT, RULES_DOUBT
from pnp.diagnostics.findings import Place, quoted
from pnp.model import book
from pnp.model.book import Block, Paragraph, Statement
from pnp.model.source import Source, slug
from pnp.read.game.layouts import LayoutReader
from pnp.read.rules.comments import stretches
from pnp.read.rules.fences import FENCES, drawn_picture, own_fence, report_misspelt
from pnp.read.rules.front_matter import front_matter
from pnp.read.rules.html import HtmlBlocks
from pnp.read.rules.inline import Inlines, names_in, without_jekyll
from pnp.read.yaml.nodes import DEEPEST, too_deep
from pnp.regexes import regex
from pnp.text.tags import TAG

if TYPE_CHECKING:
    from markdown_it.tree import SyntaxTreeNode

_STATEMENT = regex(r"[\s>]*(\{%(?:(?!%\}).)*%\})\s*")
_JINJA = regex(r"\{\{.*?\}\}|\{%.*?%\}")
_PIPE = "\ue000"  # stands for a filter's | while tables are split into cells
_TASK = regex(r"\[([ xX])\]\s+")
_ALERT = regex(r"\[!([A-Za-z]{3,9})\]\s*")
_LONGEST_LINE = 20_000  # that may hold Jinja


class _Within(NamedTuple):
    depth: int = 0
    callout: int | None = None


@latest
def _parsed(_start: Place, text: str, is_plain: bool) -> tuple["SyntaxTreeNode", dict[str, Any]]:
    """And the links that it defines. What is inside a line is parsed once it is translated and filled in."""
    from markdown_it import MarkdownIt
    from markdown_it.tree import SyntaxTreeNode

    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 1000}).enable("table")
    if "[^" in text:
        from mdit_py_plugins.footnote import footnote_plugin

        parser.use(footnote_plugin, inline=False, move_to_end=False)
    found: dict[str, Any] = {}
    # A game's rules may be indented to follow their Jinja.
    tokens = parser.disable(["inline"] if is_plain else ["inline", "code"]).parse(text, found)
    return SyntaxTreeNode(tokens), found.get("references", {})


class BlockReader:
    """`numbers` tell apart a whole book's lists, tables and call-outs, and `notes` its footnotes."""

    def __init__(
        self,
        text: str,
        start: Place,
        layouts: LayoutReader,
        is_plain: bool,
        numbers: Iterator[int],
        notes: Iterator[int],
    ) -> None:
        self.start, self.layouts, self.is_plain, self.numbers = start, layouts, is_plain, numbers
        self.lines: list[str] = []
        self.places: list[Place] = []
        self.statements: list[Statement] = []
        self.taken: set[Statement] = set()  # into a paragraph
        self.pre: dict[int, book.Code] = {}  # by the line that it starts on
        self.head = front_matter(text, start, is_plain)
        self._split("\n" * self.head.lines + "\n".join(text.split("\n")[self.head.lines :]))
        try:
            self.tree, links = _parsed(start, "\n".join(self.lines), is_plain)
            self.notes = {
                node.meta["label"]: node for node in self.tree.walk() if node.type == "footnote_reference"
            }
        except RecursionError:
            raise too_deep(start) from None
        self.inlines = Inlines(links, set(self.notes), notes, text)

    def _split(self, text: str) -> None:
        """Into lines of Markdown, and Jinja's statements."""
        parts, verbatim, line = [], set[int](), 1
        for stretch, is_verbatim, is_pre in stretches(text, self.start, self.is_plain, self.layouts.report):
            breaks = stretch.count("\n")
            if is_pre:
                code = html.unescape(TAG.sub("", stretch)).strip("\n")
                self.pre[line] = book.Code(Source(code, self.start._replace(line=line)))
            verbatim.update(range(line, line + breaks + 1) if is_verbatim and not is_pre else ())
            parts.append("\n" * breaks if is_pre else stretch)
            line += breaks
        for number, typed in enumerate("".join(parts).split("\n"), 1):
            has_jinja = "{" in typed and not (
                self.is_plain or number in verbatim or len(typed) > _LONGEST_LINE
            )
            if has_jinja and (statement := _STATEMENT.fullmatch(typed)):
                self.statements.append(Statement(Source(statement[1], self.start._replace(line=number))))
            else:
                self.lines.append(
                    _JINJA.sub(lambda tag: tag[0].replace("|", _PIPE), typed) if has_jinja else typed
                )
                self.places.append(self.start._replace(line=number))

    def blocks(self) -> list[Block]:
        found = list(self._children(self.tree, _Within(), 0))
        found += [*self.pre.values(), *(one for one in self.statements if one not in self.taken)]
        structure, blocks = HtmlBlocks(self.numbers, self.layouts.report), list[Block]()
        for block in sorted(found, key=lambda block: block.text.place.line):
            blocks += structure.blocks(block)
        blocks = [part for block in (*blocks, *structure.finish()) for part in self._finished(block)]
        return [*self._title(blocks), *blocks, *self._footnotes()]

    def _title(self, blocks: Sequence[Block]) -> Iterator[Block]:
        """From the front matter, unless the text starts with the same."""
        values, first = self.head.values, next((one for one in blocks if isinstance(one, book.Heading)), None)
        title, place = values.get("title", ""), self.start
        if title and not (first and slug(title) == slug(TAG.sub("", first.text.text))):
            yield book.Heading(Source(title, place), 1, "centre" if self.is_plain else "left")
        for text in filter(None, (values.get("subtitle"), values.get("author"))):
            yield Paragraph(Source(f"<i>{text}</i>", place._replace(line=2)))
        if others := [
            key for key in values if key not in ("title", "subtitle", "author", "lang", "language")
        ]:
            message = f"the front matter's {quoted(', '.join(others))} is not printed"
            self.layouts.report.add(
                LEFT_OUT.at(place, message, "to print it, write it under the front matter")
            )

    def _footnotes(self) -> Iterator[Block]:
        """At the end of their file. One that nothing calls for is printed too."""
        labels = [
            *self.inlines.numbered,
            *(label for label in self.notes if label not in self.inlines.numbered),
        ]
        for index, label in enumerate(labels):
            node, bullet = self.notes[label], book.Bullet(next(self.numbers), self.inlines.number(label))
            yield from [book.Rule(Source("", self._place(node)))] if index == 0 else ()
            for block in self._item(node, bullet, _Within(1), 1):
                yield from self._finished(block)

    def _finished(self, block: Block) -> Iterator[Block]:
        """With its links resolved, after the names that lead to it."""
        if not isinstance(block, Paragraph | book.Heading | book.TableCell):
            yield block
            return
        typed, place, _ = block.text
        text, names = names_in(self.inlines.resolved(without_jekyll(typed) if self.is_plain else typed))
        yield from (
            book.Target(Source("", place), name) for name in names if not isinstance(block, book.TableCell)
        )
        block = block._replace(text=Source(text, place))
        yield (not self.is_plain and drawn_picture(block, self.layouts)) or block

    def _place(self, node: "SyntaxTreeNode") -> Place:
        return self.places[min(node.map[0], len(self.places) - 1)] if node.map else self.start

    def _texts(self, node: "SyntaxTreeNode") -> list[Source]:
        """A block's text on one line, with the statements that stand between its lines.

        If those open or close something outside the block, they part it instead.
        """
        first, end = node.map or (0, 0)
        lines = list(zip(self.places[first:end], node.children[0].content.split("\n"), strict=False))
        ends = (bisect_left(self.statements, lines[at][0], key=lambda one: one.text.place) for at in (0, -1))
        inner = self.statements[slice(*ends)]
        inside = inner if _is_closed(inner) else []
        self.taken.update(inside)
        parts = [Source(_line_end(line), place) for place, line in lines] + [s.text for s in inside]
        parts.sort(key=lambda part: part.place)
        breaks = [] if inside else [s.text.place for s in inner]
        runs = (list(run) for _, run in groupby(parts, key=lambda part: bisect(breaks, part.place)))
        return [Source(_with_pipes("".join(part.text for part in run).strip()), run[0].place) for run in runs]

    def _children(self, parent: "SyntaxTreeNode", within: _Within, nesting: int) -> Iterator[Block]:
        for node in parent.children:
            with self.layouts.report.catching():
                if nesting > DEEPEST:
                    raise too_deep(self._place(node))
                yield from self._block(node, within, nesting + 1)

    def _block(self, node: "SyntaxTreeNode", within: _Within, nesting: int) -> Iterator[Block]:
        place = self._place(node)
        match node.type:
            case "heading":
                first, *others = self._texts(node)
                yield book.Heading(first, int(node.tag[1]))
                yield from map(Paragraph, others)
            case "paragraph":
                texts = self._texts(node) if within.callout is None else map(_with_alert, self._texts(node))
                yield from (Paragraph(text, within.depth, None, within.callout) for text in texts)
            case "blockquote":
                yield from self._children(node, within._replace(callout=next(self.numbers)), nesting)
            case "bullet_list" | "ordered_list":
                start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
                bullet = book.Bullet(next(self.numbers), start)
                inner = within._replace(depth=within.depth + 1)
                yield from (
                    block for entry in node.children for block in self._item(entry, bullet, inner, nesting)
                )
            case "table":
                yield from self._table(node)
            case "hr":
                yield (book.Rule if self.is_plain else book.PageBreak)(Source("", place))
            case "fence" if node.info.strip() in FENCES and not self.is_plain:
                yield own_fence(node.info.strip(), _with_pipes(node.content), place, self.layouts)
            case "fence" | "code_block":
                self.layouts.report += () if self.is_plain else report_misspelt(node.info.strip(), place)
                yield book.Code(Source(node.content.rstrip("\n"), place), within.depth)

    def _item(
        self, entry: "SyntaxTreeNode", bullet: book.Bullet, within: _Within, nesting: int
    ) -> list[Block]:
        """One that does not start with text still gets its bullet."""
        blocks = list(self._children(entry, within, nesting))
        first = blocks[0] if blocks else None
        if not isinstance(first, Paragraph) or first.bullet:
            return [
                Paragraph(Source("&nbsp;", self._place(entry)), within.depth, bullet, within.callout),
                *blocks,
            ]
        if task := _TASK.match(first.text.text):
            first = first._replace(text=first.text._replace(text=first.text.text[task.end() :]))
        return [first._replace(bullet=bullet._replace(is_done=task and task[1] != " ")), *blocks[1:]]

    def _table(self, node: "SyntaxTreeNode") -> Iterator[Block]:
        number = next(self.numbers)
        for row in (row for section in node.children for row in section.children):
            place, line = self._place(row), self.lines[row.map[0] if row.map else 0]
            texts = [_with_pipes(cell.children[0].content) for cell in row.children]
            typed = re.split(r"(?<!\\)\|", line.strip(" \t>").removeprefix("|"))
            if row.children[0].type == "td" and (extra := " ".join(typed[len(texts) :]).strip()):
                hint = "add a column to the header, or write \\| for a bar in the text"
                message = f"{quoted(extra)} is past the table's last column"
                if not self.is_plain:
                    raise BAD_VALUE.fault(place, message, hint)
                self.layouts.report.add(RULES_DOUBT.at(place, f"{message}, and is printed in it", hint))
                texts[-1] += f" | {extra}"
            for column, (cell, text) in enumerate(zip(row.children, texts, strict=True)):
                align = str(cell.attrs.get("style", "left")).rpartition(":")[2].replace("center", "centre")
                yield book.TableCell(Source(text, place), number, column, cell.type == "th", align)


def _with_alert(source: Source) -> Source:
    """GitHub's `[!NOTE]`, at the start of a call-out."""
    alert = _ALERT.match(source.text)
    return (
        source._replace(text=f"**{alert[1].capitalize()}.** {source.text[alert.end() :]}")
        if alert
        else source
    )


def _with_pipes(text: str) -> str:
    return text.replace(_PIPE, "|")


def _line_end(line: str) -> str:
    """Two spaces or a backslash at the end of a line break it. Otherwise the next follows on."""
    if line.endswith(("  ", "\\")):
        return line.lstrip(" \t").rstrip(" \t\\") + "\n"
    return line.strip(" \t") + " "


def _is_closed(statements: Sequence[Statement]) -> bool:
    depth = 0
    for word in (re.findall(r"\w+|$", statement.text.text)[0] for statement in statements):
        if not depth and word in ("elif", "else", "endif", "endfor"):
            return False
        depth += (word in ("if", "for")) - (word in ("endif", "endfor"))
    return not depth
