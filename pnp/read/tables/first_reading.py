"""The sheet that `reading: 1` takes from a workbook, and where the latest reading of a table would differ."""

from collections.abc import Iterator, Sequence

from pnp.diagnostics.codes import TABLE_GUESS
from pnp.diagnostics.findings import Finding, Report, quoted
from pnp.read.tables.card_sheets import card_sheets
from pnp.read.tables.choices import Choices, difference
from pnp.read.tables.headers import has_quantity, later_headers, likely_header, usual_names
from pnp.read.tables.headings import FIRST, known_headings
from pnp.read.tables.worksheets import RawRow, Worksheet


def counted_sheets(sheets: Sequence[Worksheet], choices: Choices, report: Report) -> list[Worksheet]:
    """Those with a quantity column; or, if none has one, every table."""
    headers = {sheet.place: _header_of_table(sheet) for sheet in sheets}
    visible = [sheet for sheet in sheets if not sheet.hidden]
    shown = [sheet for sheet in visible if not _is_summary(sheet)] or visible
    counted = [sheet for sheet in shown if (header := headers[sheet.place]) and has_quantity(header, FIRST)]
    kept = counted or [sheet for sheet in shown if headers[sheet.place]] or shown[:1]
    latest = card_sheets(sheets, choices, Report()) if choices.reading is None else []
    for sheet in (sheet for sheet in sheets if sheet not in kept):
        reason = "has no quantity column" if headers[sheet.place] else "is not a table"
        reason = "is hidden" if sheet.hidden else "looks like a summary" if _is_summary(sheet) else reason
        name, place = quoted(sheet.place.sheet), sheet.place._replace(sheet=None)
        hint = "to choose the sheets, give each component its sheet: in game.yaml"
        report.add(TABLE_GUESS.at(place, f"the sheet {name} {reason}, and is left out", hint))
        report += [difference(place, f"take the sheet {name} for a deck")] if sheet in latest else []
    return kept


def _header_of_table(sheet: Worksheet) -> RawRow | None:
    """None, if the sheet does not seem to be a table."""
    header, *below = sheet.raw_rows[likely_header(sheet, FIRST) :]
    return header if below and (len(header.filled) > 1 or usual_names(header, FIRST)) else None


def _is_summary(sheet: Worksheet) -> bool:
    return FIRST.means(sheet.place.sheet or "", "sheets")


def differences(sheet: Worksheet, index: int, choices: Choices) -> Iterator[Finding]:
    """The first of each kind, in the rows under the header at `index`."""
    headings, header = known_headings(), sheet.raw_rows[index]
    if choices.header is None and (latest := likely_header(sheet, headings)) != index:
        yield difference(sheet.raw_rows[latest].place, "take this row for the header")
    for raw_row in later_headers(sheet, index, headings)[:1]:
        yield difference(raw_row.place, "take this row for the header of a second table, and not for an item")
    looks = [
        (row, look) for row, some in sheet.looks.items() if row > header.place.line for look in some.values()
    ]
    for row, look in [entry for entry in looks if entry[1].struck][:1]:
        yield difference(
            sheet.place._replace(line=row), f"leave off {quoted(look.struck)}, which is struck out"
        )
    for row, look in [entry for entry in looks if not entry[1].struck][:1]:
        shown = look.text if look.shown is None else look.shown
        yield difference(
            sheet.place._replace(line=row), f"print cells as the sheet shows them, such as {quoted(shown)}"
        )
    for picture in [picture for picture in sheet.pictures if picture.row > header.place.line][:1]:
        yield difference(
            sheet.place._replace(line=picture.row), "give each row the pictures that are pasted in it"
        )
