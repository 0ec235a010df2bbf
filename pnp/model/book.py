"""A rulebook's Markdown, as a flat list of blocks.

The list is flat because Jinja statements between the blocks may repeat or skip any run of them.
Blocks that belong together (a call-out, a list, a table) share a number instead of a parent.
"""

from dataclasses import dataclass
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.geometry.units import Size
from pnp.model.layout import Layout
from pnp.model.source import Source


@dataclass(frozen=True)
class Statement:
    """A line of Jinja, such as `{% for … %}`."""

    text: Source


@dataclass(frozen=True)
class Heading:
    text: Source
    level: int


class Bullet(NamedTuple):
    """Marks the first paragraph of a list item. `start` is a numbered list's first number."""

    list: int
    start: int | None


@dataclass(frozen=True)
class Paragraph:
    text: Source
    depth: int = 0
    bullet: Bullet | None = None
    callout: int | None = None


@dataclass(frozen=True)
class TableCell:
    text: Source
    table: int
    column: int
    header: bool
    align: str


@dataclass(frozen=True)
class Figure:
    text: Source  # the caption
    size: Size
    layout: Layout


@dataclass(frozen=True)
class PageBreak:
    text: Source  # empty


@dataclass(frozen=True)
class Contents:
    """The table of contents."""

    text: Source  # empty
    depth: int = 1
    wide: bool = True


@dataclass(frozen=True)
class Inventory:
    """The pictured list of the components. Those in `each` are shown item by item."""

    text: Source  # empty
    each: tuple[Source, ...]
    scale: float


Block = Statement | Heading | Paragraph | TableCell | Figure | PageBreak | Contents | Inventory


@dataclass(frozen=True)
class Book:
    place: Place
    blocks: tuple[Block, ...]
    columns: int = 2
    contents: bool = True  # whether a long book that places no table of contents gets one
