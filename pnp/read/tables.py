"""CSV and TSV files as rows of text, numbered as a spreadsheet numbers them."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from pnp.findings import (
    BAD_ENCODING,
    OVER_LIMIT,
    TABLE_ENCODING,
    TABLE_HEADER,
    TABLE_QUOTE,
    TABLE_ROW,
    Place,
    Report,
    quoted,
)
from pnp.model.source import Source, number_in
from pnp.read.folder import LARGEST_FILE, Folder, decode

MOST_ROWS = 100_000  # as many as the pieces in a game, or the cells in a board
_SEPARATORS = ",;\t"
_NOT_A_LETTER = re.compile(r"[^\W\d_][‚„…†‡ˆ‰‹ƒ§¤¢£¥][^\W\d_]|[‚‡ƒ][^\W\d_]|[^\W\d_][‚‡]|\w[ŠŽŸ][a-z]")
_MISREAD = re.compile("Ã[\u0080-\u00bf]|[À-ÿ]{3}")  # UTF-8, or Cyrillic or Greek


class Row(NamedTuple):
    cells: dict[str, Source]
    place: Place


def read_table(folder: Folder, name: str, named_at: Place, report: Report) -> list[Row]:
    start = Place(folder.label(name))
    found = _records(_text(folder.read_bytes(name, named_at), start, report), start)
    if len(listed := list(islice(found, MOST_ROWS + 2))) > MOST_ROWS + 1:
        raise OVER_LIMIT.fault(
            listed[-1][0], f"this table is past the limit of {MOST_ROWS:,} rows", "split it"
        )
    records = iter(listed)
    place, header = next(records, (start, []))
    _check_header(header, place)
    rows = []
    for place, cells in records:
        with report.catching():
            rows.append(_row(header, cells, place))
            _check_quotes(rows[-1], len(header), report)
    return rows


def _text(data: bytes, start: Place, report: Report) -> str:
    if data.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0")):
        raise BAD_ENCODING.fault(start, "this is a workbook, not a CSV file", 'save its sheet as "CSV UTF-8"')
    try:
        text = decode(data)
    except UnicodeDecodeError:
        text = _legacy(data, start, report)
    if "\0" in text:
        raise BAD_ENCODING.fault(start, "this file is not text in a known encoding", 'save it as "CSV UTF-8"')
    return text


def _legacy(data: bytes, start: Place, report: Report) -> str:
    """What Excel saves as plain CSV in western Europe and the Americas."""
    hint = 'save the table as "CSV UTF-8"'
    try:
        text = decode(data, "cp1252")
    except UnicodeDecodeError as error:
        place = start._replace(line=data.count(b"\n", 0, error.start) + 1)
        raise BAD_ENCODING.fault(place, "this line is neither UTF-8 nor Windows-1252", hint) from None
    if odd := _NOT_A_LETTER.search(text) or _MISREAD.search(text):
        place = start._replace(line=text.count("\n", 0, odd.start()) + 1)
        report.add(
            TABLE_ENCODING.at(place, f"read as Windows-1252, this table has {quoted(odd[0])} in a word", hint)
        )
    return text


def _records(text: str, start: Place) -> Iterator[tuple[Place, list[str]]]:
    """The rows that hold something."""
    if declared := re.match(r'"?sep=(.)"?\n', text):
        separator, text = declared[1], text[declared.end() :]
    else:
        first = next((line for line in text.split("\n", 100) if line.strip()), "")
        separator = max(_SEPARATORS, key=re.sub(r'"[^"]*"', "", first).count)
    csv.field_size_limit(LARGEST_FILE)
    number = 0
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        for number, record in enumerate(reader, 1):
            if any(cells := [cell.strip() for cell in record]):
                yield start._replace(line=number), cells
    except (csv.Error, ValueError):
        hint = 'put the whole cell in quotes, and double each quote inside it: "Say ""go"" twice"'
        raise TABLE_ROW.fault(
            start._replace(line=number + 1), "a quote in this row is out of place", hint
        ) from None


def _check_header(header: list[str], place: Place) -> None:
    names = [name for name in header if name]
    if not names or any(number_in(name) is not None for name in names):
        message = "the first row does not name the columns" if names else "this table is empty"
        raise TABLE_HEADER.fault(place, message, "add a header row above the items, such as: name,qty,text")
    seen: set[str] = set()
    for name in names:
        if (key := name.casefold()) in seen:
            message = f"two columns are called {quoted(name)}"
            raise TABLE_HEADER.fault(place._replace(column=name), message, "rename one of them")
        seen.add(key)


def _check_quotes(row: Row, columns: int, report: Report) -> None:
    """Two stray quotes make one cell of all the rows between them."""
    for text, place in row.cells.values():
        later = text.split("\n")[1:]
        if (
            later
            and columns > 1
            and all(len(re.findall(r"[,;\t](?! )", line)) >= columns - 1 for line in later)
        ):
            message = f"{place.column} holds {len(later)} more lines that look like rows of their own"
            report.add(
                TABLE_QUOTE.at(place, message, "if they are, close or remove the quote that opens this cell")
            )


def _row(header: list[str], cells: list[str], place: Place) -> Row:
    for index, text in enumerate(cells):
        if text and (index >= len(header) or not header[index]):
            hint = "put text that holds the separator in quotes; the first row must name every column"
            raise TABLE_ROW.fault(place, f"{quoted(text)} is in column {index + 1}, which has no name", hint)
    cells += [""] * (len(header) - len(cells))
    named = ((name, text) for name, text in zip(header, cells, strict=False) if name)
    return Row({name: Source(text, Place(place.file, place.line, name)) for name, text in named}, place)
