"""A table's file as rows of named cells. What game.yaml leaves unsaid is guessed, and reported."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from pnp.diagnostics.codes import BAD_VALUE, TABLE_GUESS, TABLE_HEADER, TABLE_QUOTE, TABLE_ROW
from pnp.diagnostics.findings import Place, Report, quoted, suggest
from pnp.model.source import Source, slug
from pnp.options import LISTS
from pnp.read.folder import Folder
from pnp.read.tables.delimited import read_delimited
from pnp.read.tables.headers import find_header, has_quantity, likely_header, usual_names
from pnp.read.tables.lists import read_lists
from pnp.read.tables.other_files import refuse_other_files
from pnp.read.tables.worksheets import OLD_OFFICE, ZIP, RawRow, Worksheet

_SUMMARIES = (
    *("summary", "total", "totals", "stats", "statistics", "overview", "resume", "recap", "recapitulatif"),
    *("bilan", "totaux", "statistiques", "ubersicht", "zusammenfassung", "resumen", "totales"),
)


class Row(NamedTuple):
    cells: dict[str, Source]
    place: Place
    id: str = ""
    merged: tuple[str, ...] = ()  # the columns whose cell it shares with the row above

    @property
    def texts(self) -> list[str]:
        return [text for text, _ in self.cells.values() if text]


class Choices(NamedTuple):
    """How game.yaml says to read a file."""

    sheet: Source | None = None
    header: int | None = None
    encoding: str = ""
    separator: str = ""


class Table(NamedTuple):
    sheet: Worksheet
    header: RawRow
    rows: list[Row]


def read_sheets(folder: Folder, file: Source, choices: Choices, report: Report) -> list[Worksheet]:
    """The sheet chosen; or else those that seem to be lists of items."""
    data, start = folder.read_bytes(*file), folder.start(file.text)
    refuse_other_files(data, start)
    if file.text.lower().endswith(LISTS):
        found = read_lists(folder.read_text(*file), start, Report() if choices.sheet else report)
    elif data.startswith((ZIP, OLD_OFFICE)):
        from pnp.read.tables.workbooks import read_workbook  # slow to import, and most tables are CSV

        found = read_workbook(data, start)
    elif choices.sheet:
        raise BAD_VALUE.fault(choices.sheet.place, f"{file.text} is not a workbook", "remove sheet")
    else:
        return [read_delimited(data, start, choices.encoding, choices.separator, report)]
    if choices.sheet is None:
        return found if found and found[0].has_keys else _likely(found, report) or [Worksheet(start, [])]
    sheets = {sheet.place.sheet: sheet for sheet in found if sheet.place.sheet}
    name, place = choices.sheet
    if name not in sheets:
        message = f"{file.text} has no sheet {quoted(name)} with a table"
        raise BAD_VALUE.fault(place, message, suggest(name, sheets))
    return [sheets[name]]


def _likely(sheets: Sequence[Worksheet], report: Report) -> list[Worksheet]:
    """Those with a quantity column; or, if none has one, every table."""
    headers = {sheet.place: _header_of_table(sheet) for sheet in sheets}
    visible = [sheet for sheet in sheets if not sheet.hidden]
    shown = [sheet for sheet in visible if not _is_summary(sheet)] or visible
    counted = [sheet for sheet in shown if (header := headers[sheet.place]) and has_quantity(header)]
    kept = counted or [sheet for sheet in shown if headers[sheet.place]] or shown[:1]
    for sheet in (sheet for sheet in sheets if sheet not in kept):
        reason = "has no quantity column" if headers[sheet.place] else "is not a table"
        reason = "is hidden" if sheet.hidden else "looks like a summary" if _is_summary(sheet) else reason
        message = f"the sheet {quoted(sheet.place.sheet)} {reason}, and is left out"
        hint = "to choose the sheets, give each component its sheet: in game.yaml"
        report.add(TABLE_GUESS.at(sheet.place._replace(sheet=None), message, hint))
    return kept


def _header_of_table(sheet: Worksheet) -> RawRow | None:
    """None, if the sheet does not seem to be a table."""
    header, *below = sheet.raw_rows[likely_header(sheet) :]
    return header if below and (len(header.filled) > 1 or usual_names(header)) else None


def _is_summary(sheet: Worksheet) -> bool:
    return slug(sheet.place.sheet or "") in _SUMMARIES


def read_table(folder: Folder, file: Source, choices: Choices, report: Report) -> Table:
    sheet, *others = read_sheets(folder, file, choices, report)
    if others:
        names = ", ".join(quoted(one.place.sheet) for one in (sheet, *others))
        hint = f"choose one: items: {{file: {file.text}, sheet: {sheet.place.sheet}}}"
        raise TABLE_HEADER.fault(file.place, f"{file.text} has several tables: {names}", hint)
    index = find_header(sheet, choices.header, report)
    header, rows = sheet.raw_rows[index], []
    named = [(at, name.replace("\n", " ")) for at, name in enumerate(header.cells) if name]
    for raw_row in sheet.raw_rows[index + 1 :]:
        with report.catching():
            rows.append(_row(named, raw_row))
            _check_quotes(rows[-1], len(named) if sheet.separator else 0, report)
    return Table(sheet, header, rows)


def _row(named: Sequence[tuple[int, str]], raw_row: RawRow) -> Row:
    (file, line, _, sheet), cells = raw_row.place, raw_row.cells
    row = {
        name: Source(cells[at] if at < len(cells) else "", Place(file, line, name, sheet))
        for at, name in named
    }
    if len(cells) > len(named) or named[-1][0] >= len(named):
        known = {at for at, _ in named}
        if (at := next((at for at, text in enumerate(cells) if text and at not in known), None)) is not None:
            message = f"{quoted(cells[at])} is in column {at + 1}, which has no name"
            otherwise = "" if sheet else ", or put text that holds the separator in quotes"
            raise TABLE_ROW.fault(raw_row.place, message, f"name that column in the header row{otherwise}")
    return Row(row, raw_row.place, merged=tuple(name for at, name in named if at in raw_row.merged))


def _check_quotes(row: Row, columns: int, report: Report) -> None:
    """Two stray quotes make one cell of all the rows between them."""
    for text, place in row.cells.values() if columns > 1 else ():
        later = text.split("\n")[1:] if "\n" in text else ()
        if later and all(len(re.findall(r"[,;\t](?! )", line)) >= columns - 1 for line in later):
            message = f"{place.column} holds {len(later)} more lines that look like rows of their own"
            hint = "if they are, close or remove the quote that opens this cell"
            report.add(TABLE_QUOTE.at(place, message, hint))
