"""A rulebook's Markdown, as a flat list of blocks.

The list is flat because Jinja statements between the blocks may repeat or skip any run of them.
Blocks that belong together (a call-out, a list, a table) share a number instead of a parent.
"""

from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.geometry.units import Size
from pnp.model.layout import Layout
from pnp.model.source import Source


class Statement(NamedTuple):
    """A line of Jinja, such as `{% for … %}`."""

    text: Source


class Heading(NamedTuple):
    text: Source
    level: int


class Bullet(NamedTuple):
    """Marks the first paragraph of a list item. `start` is a numbered list's first number."""

    list: int
    start: int | None


class Paragraph(NamedTuple):
    text: Source
    depth: int = 0
    bullet: Bullet | None = None
    callout: int | None = None


class TableCell(NamedTuple):
    text: Source
    table: int
    column: int
    header: bool
    align: str


class Figure(NamedTuple):
    text: Source  # the caption
    size: Size
    layout: Layout


class PageBreak(NamedTuple):
    text: Source  # empty


class Contents(NamedTuple):
    """The table of contents."""

    text: Source  # empty
    depth: int = 1
    wide: bool = True


class Inventory(NamedTuple):
    """The pictured list of the components. Those in `each` are shown item by item."""

    text: Source  # empty
    each: tuple[Source, ...]
    scale: float


Block = Statement | Heading | Paragraph | TableCell | Figure | PageBreak | Contents | Inventory


class Book(NamedTuple):
    place: Place
    blocks: tuple[Block, ...]
    columns: int = 2
    contents: bool = True  # whether a long book that places no table of contents gets one
