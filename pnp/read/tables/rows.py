"""A table's file as rows of named cells. What game.yaml leaves unsaid is guessed, and reported."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from pnp.diagnostics.codes import TABLE_DOUBT, TABLE_GUESS, TABLE_HEADER, TABLE_QUOTE, TABLE_ROW
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.model.reading import Reading
from pnp.model.source import Source, number_in
from pnp.read.folder import Folder
from pnp.read.tables.choices import Choices
from pnp.read.tables.files import read_sheets
from pnp.read.tables.first_reading import differences
from pnp.read.tables.headers import column_names, find_header, later_headers
from pnp.read.tables.headings import Headings
from pnp.read.tables.pasted import place_pictures
from pnp.read.tables.worksheets import Look, RawRow, Worksheet

_Names = Mapping[int, str]  # of the columns, by position from 0


class Row(NamedTuple):
    cells: dict[str, Source]
    place: Place
    id: str = ""
    merged: tuple[str, ...] = ()  # the columns whose cell it shares with the row above

    @property
    def texts(self) -> list[str]:
        return [text for text, _, _ in self.cells.values() if text]


class Table(NamedTuple):
    sheet: Worksheet
    reading: Reading  # as far as it is known
    headings: Headings
    rows: list[Row]
    pictures: dict[str, bytes]
    choices: Choices


def columns_of(rows: Sequence[Row]) -> list[str]:
    """All that any of them has, in the order that they first come."""
    return list(dict.fromkeys(chain.from_iterable(row.cells for row in rows)))


def cell_or_empty(fields: Mapping[str, Source], column: str, place: Place) -> Source:
    return fields.get(column) or Source("", Place(place.file, place.line, column, place.sheet))


def read_table(folder: Folder, file: Source, choices: Choices, report: Report) -> Table:
    (sheet, *others), all_names = read_sheets(folder, file, choices, report)
    if others:
        listed = ", ".join(quoted(one.place.sheet) for one in (sheet, *others))
        hint = f"choose one: items: {{file: {file.text}, sheet: {sheet.place.sheet}}}"
        raise TABLE_HEADER.fault(file.place, f"{file.text} has several tables: {listed}", hint)
    index = find_header(sheet, choices, report)
    header = sheet.raw_rows[index]
    headings, names = choices.headings(header.filled), column_names(header, choices, report)
    reading = Reading(
        header.place,
        encoding=sheet.encoding,
        separator=sheet.separator,
        has_keys=sheet.has_keys,
        other_sheets=[name for name in all_names if name != sheet.place.sheet],
        hidden=[name for at, name in names.items() if sheet.hides(at + 1)],
    )
    if choices.is_first:
        report += differences(sheet, index, choices) if choices.reading is None else ()
        rows = list(_rows(sheet._replace(looks={}), sheet.raw_rows[index + 1 :], names, 0, report))
        return Table(sheet, reading, headings, rows, {}, choices)
    names = _with_unnamed_titles(header, names, sheet.raw_rows[index + 1 :], headings, report)
    rows = list(_stacked_rows(sheet, index, names, choices, report))
    pictures = place_pictures(sheet, header.place, names, {row.place.line: row.cells for row in rows}, report)
    columns = columns_of(rows)
    rows = [row if len(row.cells) == len(columns) else _widened(row, columns) for row in rows]
    return Table(sheet, reading, headings, rows, pictures, choices)


def _with_unnamed_titles(
    header: RawRow, names: _Names, below: Sequence[RawRow], headings: Headings, report: Report
) -> _Names:
    """The corner of a table is often left empty, over the names of its rows."""
    at = min(names) - 1
    if at < 0 or any(headings.means(name, "name") for name in names.values()):
        return names
    texts = (text for row in below for text in row.cells[at : at + 1] if text)
    if 2 * sum(number_in(text) is None for text in texts) <= len(below):
        return names
    message = f"column {at + 1} has no heading, and is read as the name"
    report.add(TABLE_GUESS.at(header.place, message, "give it a heading"))
    return {at: "name", **names}


def _stacked_rows(
    sheet: Worksheet, index: int, names: _Names, choices: Choices, report: Report
) -> Iterator[Row]:
    """Each table on the sheet is read under its own header. They share the columns that are called alike."""
    header = sheet.raw_rows[index]
    headings = choices.headings(header.filled)
    later = {raw_row.place.line for raw_row in later_headers(sheet, index, headings)}
    starts = [index, *(at for at, raw_row in enumerate(sheet.raw_rows) if raw_row.place.line in later)]

    def key(name: str) -> str:
        return "\nquantity" if headings.means(name, "quantity") else name.casefold()

    shared = {key(name): name for name in reversed(list(names.values()))}
    for start, end in zip(starts, [*starts[1:], None], strict=True):
        if start > index:
            header = sheet.raw_rows[start]
            message = "this row is taken for the header of another table, whose items join those above"
            report.add(
                TABLE_DOUBT.at(header.place, message, "move that table to a sheet or a file of its own")
            )
            own = column_names(header, choices, report)
            names = {at: shared.setdefault(key(name), name) for at, name in own.items()}
            names = names if len(set(names.values())) == len(names) else own
        # In a CSV file, a cell past the end of the header comes of a separator in a text.
        width = len(header.cells) if sheet.separator else None
        yield from _rows(sheet, sheet.raw_rows[start + 1 : end], names, width, report)


def _rows(
    sheet: Worksheet, raw_rows: Sequence[RawRow], names: _Names, width: int | None, report: Report
) -> Iterator[Row]:
    """A cell with no heading is a jotting if it is within the `width`, and otherwise an error."""
    is_gapless = max(names) < len(names)
    for raw_row in raw_rows:
        with report.catching():
            if len(raw_row.cells) > len(names) or not is_gapless:
                _check_unnamed(raw_row, names, width, report)
            row = _row(names, raw_row)
            if looks := sheet.looks.get(raw_row.place.line):
                _apply(looks, names, row, report)
            _check_quotes(row, len(names) if sheet.separator else 0, report)
            if row.texts:
                yield row


def _row(names: _Names, raw_row: RawRow) -> Row:
    (file, line, _, sheet), cells = raw_row.place, raw_row.cells
    row = {
        name: Source(cells[at] if at < len(cells) else "", Place(file, line, name, sheet))
        for at, name in names.items()
    }
    merged = tuple(name for at, name in names.items() if at in raw_row.merged) if raw_row.merged else ()
    return Row(row, raw_row.place, merged=merged)


def _widened(row: Row, columns: Sequence[str]) -> Row:
    return row._replace(cells={name: cell_or_empty(row.cells, name, row.place) for name in columns})


def _apply(looks: Mapping[int, Look], names: _Names, row: Row, report: Report) -> None:
    """A row that keeps some cells but loses its first may have been meant to go."""
    first, struck = next((name for name, cell in row.cells.items() if cell.text), ""), []
    for at, look in looks.items():
        if name := names.get(at):
            row.cells[name] = Source(look.text, row.cells[name].place, look.shown)
            struck += [(row.cells[name].place, look.struck)] if look.struck else []
    if struck and not row.texts:
        message = f"the row of {quoted(struck[0][1])} is struck out, and is left out"
        report.add(TABLE_GUESS.at(row.place, message, "to print it, remove the line through it"))
        return
    for place, text in struck:
        if place.column == first and not row.cells[first].text:
            message = f"{quoted(text)} is struck out, but the rest of its row is not, and is printed"
            report.add(TABLE_DOUBT.at(place, message, "to leave the row out, strike out all of it"))
        else:
            message = f"in {place.column}, {quoted(text)} is struck out, and is left off"
            report.add(TABLE_GUESS.at(place, message, "to print it, remove the line through it"))


def _check_unnamed(raw_row: RawRow, names: _Names, width: int | None, report: Report) -> None:
    if not (unnamed := [at for at, text in enumerate(raw_row.cells) if text and at not in names]):
        return
    past = [at for at in unnamed if width is not None and at >= width]
    at, hint = (past or unnamed)[0], "name that column in the header row"
    message = f"{quoted(raw_row.cells[at])} is in column {at + 1}, which has no name"
    hint += "" if raw_row.place.sheet else ", or put text that holds the separator in quotes"
    if past:
        raise TABLE_ROW.fault(raw_row.place, message, hint)
    others = f", as are {len(unnamed) - 1} more cells" if len(unnamed) > 1 else ""
    report.add(TABLE_DOUBT.at(raw_row.place, f"{message}, and is left off{others}", f"to print it, {hint}"))


def _check_quotes(row: Row, columns: int, report: Report) -> None:
    """Two stray quotes make one cell of all the rows between them."""
    for text, place, _ in row.cells.values() if columns > 1 else ():
        later = text.split("\n")[1:] if "\n" in text else ()
        if later and all(len(re.findall(r"[,;\t](?! )", line)) >= columns - 1 for line in later):
            message = f"{place.column} holds {len(later)} more lines that look like rows of their own"
            hint = "if they are, close or remove the quote that opens this cell"
            report.add(TABLE_QUOTE.at(place, message, hint))
