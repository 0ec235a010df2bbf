"""Which row of a sheet names its columns."""

import re
from collections.abc import Sequence

from pnp.diagnostics.codes import TABLE_DOUBT, TABLE_GUESS, TABLE_HEADER
from pnp.diagnostics.findings import Report, quoted
from pnp.model.columns import QUANTITY, is_usual, role_of
from pnp.model.source import number_in, slug
from pnp.read.tables.translated_columns import language_of
from pnp.read.tables.worksheets import RawRow, Worksheet

_FURTHEST = 20  # rows that hold something
_ADD = "add a header row above the items, such as: name,qty,text"


def usual_names(raw_row: RawRow) -> int:
    return sum(is_usual((language_of(cell) or (cell,))[0]) for cell in raw_row.filled if len(cell) < 40)


def has_quantity(raw_row: RawRow) -> bool:
    return any(slug(cell) in QUANTITY for cell in raw_row.filled if len(cell) < 40)


def likely_header(sheet: Worksheet) -> int:
    """The first row with usual names in it; or else the first of several cells."""
    top = sheet.raw_rows[: 1 if sheet.has_keys else _FURTHEST]
    for index, raw_row in enumerate(top):
        # "Card count, 54" may stand above the table.
        width, below = len(raw_row.filled), top[index + 1 :]
        counts = has_quantity(raw_row) and width > 1 and not _is_a_figure(raw_row, below)
        rivals = [other for other in top[:index] if len(other.filled) >= width and usual_names(other)]
        if (usual_names(raw_row) > 1 or counts) and all(_is_a_figure(other, [raw_row]) for other in rivals):
            return index
    if usual_names(top[0]) and not any(usual_names(other) and len(other.filled) > 1 for other in top[1:3]):
        return 0
    return next((index for index, raw_row in enumerate(top) if len(raw_row.filled) > 1), 0)


def _is_a_figure(raw_row: RawRow, below: Sequence[RawRow]) -> bool:
    return number_in(raw_row.filled[-1]) is not None and any(usual_names(other) > 1 for other in below)


def find_header(sheet: Worksheet, row: int | None, report: Report) -> int:
    """Its index among the rows. With no `row` it is guessed, and each row above it is reported."""
    if not sheet.raw_rows:
        raise TABLE_HEADER.fault(sheet.place, "this table is empty", _ADD)
    index = 0
    if row is not None and not sheet.has_keys:
        index = next((at for at, raw_row in enumerate(sheet.raw_rows) if raw_row.place.line == row), -1)
        if index < 0:
            message = f"game.yaml says that row {row} is the header, and it is empty"
            raise TABLE_HEADER.fault(sheet.place._replace(line=row), message, "correct header: there")
    elif not sheet.has_keys:
        index = likely_header(sheet)
        header = sheet.raw_rows[index]
        _check_guess(header, sheet.raw_rows[index + 1 :], report)
        line = header.place.line
        for above in sheet.raw_rows[:index]:
            # As wide as the table, it may be a card.
            code = TABLE_DOUBT if 1 < len(above.filled) >= len(header.filled) else TABLE_GUESS
            message = f"{quoted(above.filled[0])} is above the header, on row {line}, and is left out"
            report.add(code.at(above.place, message, f"to settle it, give header: {line} in game.yaml"))
    _check_names(sheet.raw_rows[index])
    return index


def _check_guess(header: RawRow, below: Sequence[RawRow], report: Report) -> None:
    names, sample = header.filled, below[:50]
    if usual_names(header) >= min(2, len(names) / 2) or has_quantity(header) or role_of(names[0]) == "name":
        return
    columns = [
        (name, [row.cells[at] for row in sample if at < len(row.cells) and row.cells[at]])
        for at, name in enumerate(header.cells)
        if name
    ]
    if len(names) > 3 and all(_are_numbers(row.filled) for row in (header, *sample)):
        message = "there is no header row: this is a grid of numbers, such as a Tiled map"
        raise TABLE_HEADER.fault(header.place, message, f"{_ADD}; or give it to a board, as its map")
    if any(_is_data(name, cells) for name, cells in columns):
        message = "there is no header row: this row does not name the columns"
        hint = f"{_ADD}; or if it is one, give header: {header.place.line} in game.yaml"
        raise TABLE_HEADER.fault(header.place, message, hint)
    if not usual_names(header) and not any(_are_numbers(cells) for _, cells in columns):
        message = f"{quoted(', '.join(names))} is taken for the header row, and is not printed"
        hint = f"if it is an item, {_ADD}; if not, give header: {header.place.line} in game.yaml"
        report.add(TABLE_DOUBT.at(header.place, message, hint))


def _is_data(name: str, cells: Sequence[str]) -> bool:
    sentence = len(name.split()) > 6 or bool(re.search(r"\w \w+[.!]$", name))
    return not is_usual(name) and (number_in(name) is not None or sentence or name in cells)


def _are_numbers(cells: Sequence[str]) -> bool:
    """A word over them is then a heading."""
    return bool(cells) and all(number_in(cell) is not None for cell in cells)


def _check_names(header: RawRow) -> None:
    seen: set[str] = set()
    for name in header.filled:
        if (key := name.casefold()) in seen:
            message = f"two columns are called {quoted(name)}"
            raise TABLE_HEADER.fault(header.place._replace(column=name), message, "rename one of them")
        seen.add(key)
