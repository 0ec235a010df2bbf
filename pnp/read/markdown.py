"""A rulebook's Markdown into blocks.

The structure is read before Jinja runs. So a paragraph is translated with its placeholders in it,
and no value that is printed into one can start a list or split a table.
"""

import re
from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import count, groupby
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_VALUE
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.geometry.units import Size
from pnp.model import book
from pnp.model.book import Block, Book, Paragraph, Statement
from pnp.model.game import Theme
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES
from pnp.read.game.layouts import LayoutReader
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node, Scalar, YamlList, YamlMap, parse_yaml
from pnp.read.yaml.settings import Settings, scalar, yaml_list

RULES_KEYS = ("file", "columns", "contents")
FENCES = {
    "figure": ("size", "caption", "draw"),
    "contents": ("depth", "wide"),
    "components": ("each", "scale"),
}
_STATEMENT = re.compile(r"[\s>]*(\{%(?:(?!%\}).)*%\})\s*")
_COMMENT = re.compile(r"\{#.*?#\}|<!--.*?-->", re.DOTALL)
_JINJA = re.compile(r"\{\{.*?\}\}|\{%.*?%\}")
_IMAGE = re.compile(r"!\[(.*?)\]\((.+?)\)")
_PIPE = "\ue000"  # stands for a filter's | while tables are split into cells
_IMAGE_SIZE = Size(84, 56)


class _Within(NamedTuple):
    depth: int = 0
    callout: int | None = None


def read_rules(node: Node, layouts: LayoutReader) -> Book | None:
    """`rules` in game.yaml: a file's name, or a mapping."""
    if isinstance(node, Scalar):
        return read_book(node.source, layouts) if node.text else None
    settings = Settings(node, "rules", RULES_KEYS, layouts.report)
    return read_book(settings.file("rules.md"), layouts)._replace(
        columns=settings.get("columns", values.whole(1, 2), 2),
        contents=settings.get("contents", values.flag, True),
    )


def read_guide(theme: Theme) -> Book:
    """The template of each kit's print guide."""
    return _guide(Source("guide.md", Place("")), theme)


@latest
def _guide(name: Source, theme: Theme) -> Book:
    return read_book(name, LayoutReader(TEMPLATES, theme, Report()))


@latest
def _tree(_start: Place, text: str) -> SyntaxTreeNode:
    parser = MarkdownIt("commonmark", {"html": False, "maxNesting": 64}).enable("table")
    # What is inside a line is parsed later, once it has been translated and filled in.
    return SyntaxTreeNode(parser.disable(["reference", "code", "inline"]).parse(text))


def read_book(name: Source, layouts: LayoutReader) -> Book:
    text = layouts.folder.read_text(name.text, name.place)
    reader = _Reader(text, layouts.folder.start(name.text), layouts)
    return Book(reader.start, reader.blocks())


class _Reader:
    def __init__(self, text: str, start: Place, layouts: LayoutReader) -> None:
        self.start = start
        self.layouts = layouts
        self.numbers = count()
        self.lines: list[str] = []
        self.places: list[Place] = []
        self.statements: list[Statement] = []
        text = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)
        for number, line in enumerate(text.split("\n"), 1):
            if statement := _STATEMENT.fullmatch(line):
                self.statements.append(Statement(Source(statement[1], start._replace(line=number))))
            else:
                self.lines.append(_JINJA.sub(lambda tag: tag[0].replace("|", _PIPE), line))
                self.places.append(start._replace(line=number))

    def blocks(self) -> tuple[Block, ...]:
        tree = _tree(self.start, "\n".join(self.lines))
        blocks = [*self._children(tree, _Within()), *self.statements]
        return tuple(sorted(blocks, key=lambda block: block.text.place.line))

    def _place(self, node: SyntaxTreeNode) -> Place:
        return self.places[node.map[0]] if node.map else self.start

    def _texts(self, node: SyntaxTreeNode) -> list[Source]:
        """A block's text on one line, with the statements that stand between its lines.

        If those open or close something outside the block, they part it instead.
        """
        first, end = node.map or (0, 0)
        lines = list(zip(self.places[first:end], node.children[0].content.split("\n"), strict=False))
        inner = [s for s in self.statements if lines[0][0] < s.text.place < lines[-1][0]] if lines[1:] else []
        inside = inner if _is_closed(inner) else []
        self.statements = [s for s in self.statements if s not in inside] if inside else self.statements
        parts = [Source(_line_end(line), place) for place, line in lines] + [s.text for s in inside]
        parts.sort(key=lambda part: part.place)
        breaks = [s.text.place for s in inner if s not in inside]
        runs = (list(run) for _, run in groupby(parts, key=lambda part: bisect(breaks, part.place)))
        return [Source(_with_pipes("".join(part.text for part in run).strip()), run[0].place) for run in runs]

    def _children(self, parent: SyntaxTreeNode, within: _Within) -> Iterator[Block]:
        for node in parent.children:
            with self.layouts.report.catching():
                yield from self._block(node, within)

    def _block(self, node: SyntaxTreeNode, within: _Within) -> Iterator[Block]:
        match node.type:
            case "heading":
                yield book.Heading(self._texts(node)[0], int(node.tag[1]))
            case "paragraph":
                yield from (self._paragraph(text, within) for text in self._texts(node))
            case "blockquote":
                yield from self._children(node, within._replace(callout=next(self.numbers)))
            case "bullet_list" | "ordered_list":
                yield from self._list(node, within._replace(depth=within.depth + 1))
            case "table":
                yield from self._table(node)
            case "hr":
                yield book.PageBreak(Source("", self._place(node)))
            case "fence":
                yield self._fenced(node)

    def _paragraph(self, text: Source, within: _Within) -> Block:
        if not (image := _IMAGE.search(text.text)):
            return Paragraph(text, within.depth, None, within.callout)
        place = text.place
        if image[0] != text.text:
            raise BAD_VALUE.fault(place, "a picture cannot share a paragraph", "put blank lines round it")
        layout = YamlList(place, [YamlMap.of(place, {"art": Scalar(image[2], place)})])
        return book.Figure(Source(image[1], place), _IMAGE_SIZE, self.layouts.elements(layout))

    def _list(self, node: SyntaxTreeNode, within: _Within) -> Iterator[Block]:
        start = int(node.attrs.get("start", 1)) if node.type == "ordered_list" else None
        bullet = book.Bullet(next(self.numbers), start)
        for entry in node.children:
            for index, block in enumerate(self._children(entry, within)):
                if index == 0 and isinstance(block, Paragraph) and not block.bullet:
                    block = block._replace(bullet=bullet)
                yield block

    def _table(self, node: SyntaxTreeNode) -> Iterator[Block]:
        number = next(self.numbers)
        for row in (row for section in node.children for row in section.children):
            place, line = self._place(row), self.lines[row.map[0] if row.map else 0]
            typed = re.split(r"(?<!\\)\|", line.strip(" >").removeprefix("|"))
            if extra := "".join(typed[len(row.children) :]).strip():
                hint = "add a column to the header, or write \\| for a bar in the text"
                raise BAD_VALUE.fault(place, f"{quoted(extra)} is past the table's last column", hint)
            for column, cell in enumerate(row.children):
                align = str(cell.attrs.get("style", "left")).rpartition(":")[2].replace("center", "centre")
                text = Source(_with_pipes(cell.children[0].content), place)
                yield book.TableCell(text, number, column, cell.type == "th", align)

    def _fenced(self, node: SyntaxTreeNode) -> Block:
        place, kind = self._place(node), node.info.strip()
        if kind not in FENCES:
            hint = "open it with ```figure, ```contents or ```components; or remove the fences"
            raise BAD_VALUE.fault(place, "a rulebook has no such fenced block", hint)
        content = parse_yaml(place._replace(line=place.line + 1), _with_pipes(node.content))
        settings, empty = Settings(content, kind, FENCES[kind], self.layouts.report), Source("", place)
        if kind == "contents":
            depth = settings.get("depth", values.whole(1, 3), 1)
            return book.Contents(empty, depth, settings.get("wide", values.flag, True))
        if kind == "components":
            each = (scalar(entry, "each").source for entry in yaml_list(settings.optional("each"), "each"))
            return book.Inventory(empty, tuple(each), settings.get("scale", values.within(0.4, 2), 1.0))
        caption = settings.text("caption").text
        layout = self.layouts.layout(settings.node("draw", "[{piece: cards}]"))
        return book.Figure(Source(caption, place), settings.require("size", values.size, "80x40"), layout)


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
