"""Which row of a sheet names its columns."""

import re
from collections.abc import Mapping, Sequence

from pnp.diagnostics.codes import TABLE_DOUBT, TABLE_GUESS, TABLE_HEADER
from pnp.diagnostics.findings import Report, quoted
from pnp.model.source import number_in
from pnp.read.tables.choices import Choices
from pnp.read.tables.headings import Headings
from pnp.read.tables.translated_columns import without_language
from pnp.read.tables.worksheets import RawRow, Worksheet

_FURTHEST = 20  # rows that hold something
_SAMPLE = 50  # rows under a header
_ADD = "add a header row above the items, such as: name,qty,text"


def usual_names(raw_row: RawRow, headings: Headings) -> int:
    return sum(headings.is_usual(without_language(cell)) for cell in raw_row.filled if len(cell) < 40)


def has_quantity(raw_row: RawRow, headings: Headings) -> bool:
    return any(headings.means(cell, "quantity") for cell in raw_row.filled if len(cell) < 40)


def likely_header(sheet: Worksheet, headings: Headings) -> int:
    """The first row with usual names in it; or else the first of several cells."""
    top = sheet.raw_rows[: 1 if sheet.has_keys else _FURTHEST]
    usual = [usual_names(raw_row, headings) for raw_row in top]

    def is_a_figure(index: int, below: Sequence[int]) -> bool:
        """Such as "Card count, 54", above the table."""
        return number_in(top[index].filled[-1]) is not None and any(count > 1 for count in below)

    for index, raw_row in enumerate(top):
        width = len(raw_row.filled)
        counts = has_quantity(raw_row, headings) and width > 1 and not is_a_figure(index, usual[index + 1 :])
        rivals = [at for at in range(index) if len(top[at].filled) >= width and usual[at]]
        if (usual[index] > 1 or counts) and all(is_a_figure(at, [usual[index]]) for at in rivals):
            return index
    if usual[0] and not any(usual[at] and len(row.filled) > 1 for at, row in enumerate(top[1:3], 1)):
        return 0
    return next((index for index, raw_row in enumerate(top) if len(raw_row.filled) > 1), 0)


def find_header(sheet: Worksheet, choices: Choices, report: Report) -> int:
    """Its index among the rows. Unless it is chosen, it is guessed, and each row above it is reported."""
    if not sheet.raw_rows:
        raise TABLE_HEADER.fault(sheet.place, "this table is empty", _ADD)
    index, row = 0, choices.header
    if row is not None and not sheet.has_keys:
        index = next((at for at, raw_row in enumerate(sheet.raw_rows) if raw_row.place.line == row), -1)
        if index < 0:
            message = f"game.yaml says that row {row} is the header, and it is empty"
            raise TABLE_HEADER.fault(sheet.place._replace(line=row), message, "correct header: there")
    elif not sheet.has_keys:
        index = likely_header(sheet, choices.headings())
        header = sheet.raw_rows[index]
        top = sheet._replace(raw_rows=sheet.raw_rows[: index + 1 + _SAMPLE])
        later = [] if choices.is_first else later_headers(top, index, choices.headings())
        _check_guess(header, [row for row in top.raw_rows[index + 1 :] if row not in later], choices, report)
        line = header.place.line
        for above in sheet.raw_rows[:index]:
            # As wide as the table, it may be a card.
            code = TABLE_DOUBT if 1 < len(above.filled) >= len(header.filled) else TABLE_GUESS
            message = f"{quoted(above.filled[0])} is above the header, on row {line}, and is left out"
            report.add(code.at(above.place, message, f"to settle it, give header: {line} in game.yaml"))
    return index


def _check_guess(header: RawRow, sample: Sequence[RawRow], choices: Choices, report: Report) -> None:
    names, headings = header.filled, choices.headings(header.filled)
    usual = usual_names(header, headings)
    if usual >= min(2, len(names) / 2) or has_quantity(header, headings) or headings.means(names[0], "name"):
        return
    columns = [
        (name, [row.cells[at] for row in sample if at < len(row.cells) and row.cells[at]])
        for at, name in enumerate(header.cells)
        if name
    ]
    if len(names) > 3 and all(_are_numbers(row.filled) for row in (header, *sample)):
        message = "there is no header row: this is a grid of numbers, such as a Tiled map"
        raise TABLE_HEADER.fault(header.place, message, f"{_ADD}; or give it to a board, as its map")
    odd = sum(not headings.is_usual(name) and _is_data(name, cells) for name, cells in columns)
    over_numbers = sum(_are_numbers(cells) and number_in(name) is None for name, cells in columns)
    if odd > (0 if choices.is_first else usual + over_numbers) // 2:
        message = "there is no header row: this row does not name the columns"
        hint = f"{_ADD}; or if it is one, give header: {header.place.line} in game.yaml"
        raise TABLE_HEADER.fault(header.place, message, hint)
    is_a_key = any("_" in name and headings.is_usual(name.rpartition("_")[2]) for name in names)  # card_name
    if not (usual or is_a_key) and not any(_are_numbers(cells) for _, cells in columns):
        message = f"{quoted(', '.join(names))} is taken for the header row, and is not printed"
        hint = f"if it is an item, {_ADD}; if not, give header: {header.place.line} in game.yaml"
        report.add(TABLE_DOUBT.at(header.place, message, hint))


def _is_data(name: str, cells: Sequence[str]) -> bool:
    sentence = len(name.split()) > 6 or bool(re.search(r"\w \w+[.!]$", name))
    return number_in(name) is not None or sentence or name in cells


def _are_numbers(cells: Sequence[str]) -> bool:
    """A word over them is then a heading."""
    return bool(cells) and all(number_in(cell) is not None for cell in cells)


def column_names(header: RawRow, choices: Choices, report: Report) -> Mapping[int, str]:
    """By position, from 0. The second of two alike is numbered."""
    names, seen = {}, {name.replace("\n", " ").casefold(): 0 for name in header.filled}
    for at, written in ((at, name.replace("\n", " ")) for at, name in enumerate(header.cells) if name):
        name, key, place = written, written.casefold(), header.place._replace(column=written)
        if seen[key] and choices.is_first and not _differ_by_a_break(header, key):
            raise TABLE_HEADER.fault(place, f"two columns are called {quoted(written)}", "rename one of them")
        seen[key] += 1
        while seen[key] > 1 and (name := f"{written} {seen[key]}").casefold() in seen:
            seen[key] += 1
        if name != written:
            message = f"two columns are called {quoted(written)}, so the later one is read as {quoted(name)}"
            report.add(TABLE_DOUBT.at(place, message, "rename one of them"))
        names[at] = name
    return names


def _differ_by_a_break(header: RawRow, key: str) -> bool:
    alike = [name.casefold() for name in header.filled if name.replace("\n", " ").casefold() == key]
    return len(set(alike)) == len(alike)


def later_headers(sheet: Worksheet, index: int, headings: Headings) -> list[RawRow]:
    """Those of other tables below the first: all usual names, or starting as the header at `index` does."""
    header, below = sheet.raw_rows[index], () if sheet.has_keys else sheet.raw_rows[index + 1 : -1]
    at, first = next((at, name.casefold()) for at, name in enumerate(header.cells) if name)
    wanted = [name.casefold() for name in header.filled]
    alike, usual = [], []
    for raw_row in (row for row in below if max(map(len, row.cells)) < 40):
        start = raw_row.cells[at] if at < len(raw_row.cells) else ""
        if start.casefold() == first or headings.is_usual(start):
            names = raw_row.filled
            if len(names) < 2 or [name.casefold() for name in names] == wanted:
                continue
            if all(map(headings.is_usual, names)) and len(set(map(headings.role_of, names))) > 1:
                usual.append(raw_row)
            elif start.casefold() == first and all(number_in(name) is None for name in names):
                alike.append(raw_row)
    lines = {raw_row.place.line for raw_row in (header, *alike)}
    are_values = 2 * len(alike) >= len(below) or any(row.place.line - 1 in lines for row in alike)
    return usual + ([] if are_values else alike)
