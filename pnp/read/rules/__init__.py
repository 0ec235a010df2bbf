"""A rulebook's Markdown files into a Book.

The structure is read before Jinja runs. So a paragraph is translated with its placeholders in it,
and no value that is printed into one can start a list or split a table.
"""

from collections.abc import Sequence
from itertools import count

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_VALUE
from pnp.diagnostics.findings import Place, Report
from pnp.model.book import Block, Book
from pnp.model.game import Theme
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES
from pnp.read.game.layouts import LayoutReader
from pnp.read.rules.blocks import BlockReader
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node, Scalar, YamlMap, one_or_more
from pnp.read.yaml.settings import Settings, scalar

RULES_KEYS = ("file", "columns", "contents", "plain", "hyphens", "style")


def read_rules(node: Node, layouts: LayoutReader) -> Book | None:
    """`rules` in game.yaml: a file's name, a list of them, or a mapping."""
    if isinstance(node, Scalar) and not node.text:
        return None
    node = node if isinstance(node, YamlMap) else YamlMap.of(node.place, {"file": node})
    settings = Settings(node, "rules", RULES_KEYS, layouts.report)
    files = settings.node("file", "rules.md")
    names = [scalar(one, "file").source for one in one_or_more(files)]
    if not names:
        raise BAD_VALUE.fault(files.place, "the rules have no file", "write file: rules.md")
    return read_book(names, layouts, settings.get("plain", values.flag, False))._replace(
        columns=settings.get("columns", values.whole(1, 2), 2),
        contents=settings.get("contents", values.flag, True),
        hyphens=settings.get("hyphens", values.flag, True),
        style=settings.get("style", values.style_in(layouts.theme), ""),
    )


def read_guide(theme: Theme) -> Book:
    """The template of each kit's print guide."""
    return _guide(Source("guide.md", Place("")), theme)


@latest
def _guide(name: Source, theme: Theme) -> Book:
    return read_book([name], LayoutReader(TEMPLATES, theme, Report()))


def read_book(names: Sequence[Source], layouts: LayoutReader, is_plain: bool = False) -> Book:
    blocks, numbers, notes, starts = list[Block](), count(), count(1), list[Place]()
    for name, place, _ in names:
        starts.append(layouts.folder.start(name))
        text = layouts.folder.read_text(name, place)
        blocks += BlockReader(text, starts[-1], layouts, is_plain, numbers, notes).blocks()
    return Book(tuple(start.file for start in starts), tuple(blocks), is_plain)
