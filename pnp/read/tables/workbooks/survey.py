"""What calamine does not tell of a sheet, read from its XML before calamine opens it.

calamine gives errors and unstored formulas as empty cells, knows nothing of formats and pictures, and lays
each sheet out in full, so that one far cell could take all the memory.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, Protocol
from xml.parsers import expat

from pnp.diagnostics.codes import OVER_LIMIT
from pnp.diagnostics.findings import Place
from pnp.geometry.grid import letters
from pnp.read.tables.worksheets import LARGEST_AREA, MOST_ROWS, Pasted, too_many_rows


class Emphasis(NamedTuple):
    bold: bool = False
    italic: bool = False
    struck: bool = False


PLAIN = Emphasis()


class Styled(NamedTuple):
    """A cell that may show something other than its plain value."""

    runs: Sequence[tuple[str | None, Emphasis]]  # None stands for the value as calamine gives it
    is_text: bool  # or else its runs show a number, a date or a truth value


@dataclass
class Survey:
    """Of one sheet. Rows and columns count from 1."""

    place: Place
    spoilt: dict[tuple[int, int], str] = field(default_factory=dict)
    styled: dict[tuple[int, int], Styled] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # column, first row, last row
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: list[range] = field(default_factory=list)
    pictures: list[Pasted] = field(default_factory=list)
    _rows: int = 0
    _last: tuple[int, int] = (0, 0)

    def fill(self, row: int, column: int, repeats: int = 1) -> None:
        """Notes a cell that holds something, and the rows below that repeat it."""
        self._rows += repeats if row > self._last[0] else 0
        self._last = (max(self._last[0], row + repeats - 1), max(self._last[1], column))
        if self._rows > MOST_ROWS + 1:
            raise too_many_rows(self.place._replace(line=row))
        if self._last[0] * self._last[1] > LARGEST_AREA:
            cell, place = f"{letters(column)}{row}", self.place._replace(line=row)
            message = f"the cell {cell} takes the table past the limit of {LARGEST_AREA:,} cells"
            raise OVER_LIMIT.fault(place, message, "clear what lies far from the table")


class Listener(Protocol):
    def start(self, tag: str, attributes: dict[str, str]) -> None: ...
    def text(self, text: str) -> None: ...
    def end(self, tag: str) -> None: ...


def parse(data: bytes, listener: Listener) -> None:
    """As a stream, since a tree would take many times the file's size."""

    def refuse(*_: object) -> None:
        raise ValueError("no spreadsheet declares entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = listener.start, listener.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = listener.text, refuse
    parser.Parse(data, True)
