"""A CSV file, a workbook's sheet or a JSON list, before its header is known."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType
from typing import NamedTuple

from pnp.diagnostics.codes import OVER_LIMIT
from pnp.diagnostics.findings import Fault, Place

MOST_ROWS = 100_000  # as many as the pieces in a game, or the cells in a board
LARGEST_AREA = 8_000_000  # cells, empty ones included
ZIP, OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"  # how a workbook starts
UNSTORED = "#UNSTORED!"  # stands for a formula whose result is not in the file


class RawRow(NamedTuple):
    place: Place
    cells: list[str]
    merged: Collection[int] = ()  # the columns, from 0, whose cell it shares with the row above

    @property
    def filled(self) -> list[str]:
        return [cell for cell in self.cells if cell]


class Look(NamedTuple):
    """A workbook's cell that shows something other than its plain value."""

    text: str  # less what is struck out
    shown: str | None  # in its number format, and with <b> and <i>; if that differs from the text
    struck: str


class Pasted(NamedTuple):
    """A picture in a workbook. Rows and columns count from 1, and one that is tied to no cell is on row 0."""

    row: int
    column: int
    name: str
    data: bytes


class Worksheet(NamedTuple):
    place: Place
    raw_rows: Sequence[RawRow]
    encoding: str = ""
    separator: str = ""
    hidden: bool = False
    hidden_rows: Collection[int] = ()
    hidden_columns: Sequence[range] = ()  # from 1
    looks: Mapping[int, Mapping[int, Look]] = MappingProxyType({})  # by row, then by column from 0
    pictures: Sequence[Pasted] = ()
    has_keys: bool = False  # as JSON has. Its first row is then surely its header, and each other an item

    def hides(self, column: int) -> bool:
        return any(column in hidden for hidden in self.hidden_columns)


def too_many_rows(place: Place) -> Fault:
    return OVER_LIMIT.fault(place, f"this table is past the limit of {MOST_ROWS:,} rows", "split it")
