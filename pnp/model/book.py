"""A rulebook's Markdown, as a flat list of blocks.

The list is flat because Jinja statements between the blocks may repeat or skip any run of them.
Blocks that belong together (a call-out, a list, a table) share a number instead of a parent.
"""

from collections.abc import Callable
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
    align: str = "left"


class Target(NamedTuple):
    """A name that links may lead to the next block by."""

    text: Source  # empty
    name: str


class Bullet(NamedTuple):
    """Marks the first paragraph of a list item. `start` is a numbered list's first number."""

    list: int
    start: int | None
    is_done: bool | None = None  # of a task


class Paragraph(NamedTuple):
    text: Source
    depth: int = 0
    bullet: Bullet | None = None
    callout: int | None = None
    align: str = "left"


class Code(NamedTuple):
    """Lines that print as they were typed."""

    text: Source
    depth: int = 0


class Rule(NamedTuple):
    """A line across the column."""

    text: Source  # empty


class TableCell(NamedTuple):
    text: Source
    table: int
    column: int
    header: bool
    align: str


class Figure(NamedTuple):
    text: Source  # the caption
    size: Size
    layout: Layout | Callable[[], Layout]  # the print guide's are read only if they are shown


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


Block = (
    Statement
    | Heading
    | Target
    | Paragraph
    | Code
    | Rule
    | TableCell
    | Figure
    | PageBreak
    | Contents
    | Inventory
)


class Book(NamedTuple):
    files: tuple[str, ...]
    blocks: tuple[Block, ...]
    is_plain: bool = False  # it is Markdown as GitHub shows it, with no Jinja and no icons
    columns: int = 2
    contents: bool = True  # whether a long book that places no table of contents gets one
    hyphens: bool = True
    style: str = ""  # of its body text, by name

    @property
    def place(self) -> Place:
        return Place(self.files[0])
