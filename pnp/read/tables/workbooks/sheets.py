"""XLSX and ODS files as sheets of text."""

import datetime
import io
import zlib
from decimal import Decimal
from functools import lru_cache
from xml.etree.ElementTree import ParseError
from xml.parsers.expat import ExpatError
from zipfile import BadZipFile, ZipFile

from pnp.diagnostics.codes import BAD_ENCODING, OVER_LIMIT
from pnp.diagnostics.findings import Place
from pnp.read.folder import LARGEST_FILE
from pnp.read.tables.workbooks import ods, xlsx
from pnp.read.tables.workbooks.looks import looks_of, tidy
from pnp.read.tables.workbooks.survey import Survey
from pnp.read.tables.worksheets import OLD_OFFICE, RawRow, Worksheet

_BAD_PACKING = (BadZipFile, zlib.error, EOFError, RuntimeError, OSError)
_BAD_CONTENT = (ParseError, ExpatError, LookupError, ValueError)


@lru_cache(maxsize=2)  # each of its sheets may be a component
def read_workbook(data: bytes, start: Place) -> list[Worksheet]:
    """The sheets that hold something."""
    from python_calamine import CalamineError, CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    hint = "save it again as XLSX or ODS, with no password"
    if data.startswith(OLD_OFFICE):
        raise BAD_ENCODING.fault(start, "this is an old XLS workbook, or one with a password", hint)
    try:
        with ZipFile(io.BytesIO(data)) as archive:
            if sum(entry.file_size for entry in archive.infolist()) > LARGEST_FILE:
                message = "unpacked, this workbook is past the limit of 50 MB"
                raise OVER_LIMIT.fault(start, message, "remove its pictures, or save the table as CSV")
            if damaged := archive.testzip():  # a size may be understated, and calamine would not stop at it
                raise BadZipFile(damaged)
            found = (ods if ods.CONTENT in archive.namelist() else xlsx).surveys(archive, start)
        book, sheets = CalamineWorkbook.from_filelike(io.BytesIO(data)), []
        for about in (about for about in book.sheets_metadata if about.typ == SheetTypeEnum.WorkSheet):
            survey, cells = found[about.name], book.get_sheet_by_name(about.name, load_merged_cells=False)
            top, left = cells.start or (0, 0)
            rows = enumerate(cells.to_python(), top + 1)
            texts = {at: [""] * left + [*map(_text, row)] for at, row in rows if row.count("") < len(row)}
            sheets.append(_worksheet(texts, survey, about.visible != SheetVisibleEnum.Visible))
    except (CalamineError, *_BAD_PACKING, *_BAD_CONTENT):
        raise BAD_ENCODING.fault(start, "this is not a sound XLSX or ODS workbook", hint) from None
    return [sheet for sheet in sheets if sheet.raw_rows]


def _worksheet(texts: dict[int, list[str]], survey: Survey, hidden: bool) -> Worksheet:
    def put(row: int, column: int, text: str) -> None:
        cells = texts.setdefault(row, [])
        cells += [""] * (column - len(cells))
        cells[column - 1] = text

    looks = looks_of(survey.styled, texts)
    for (row, column), text in survey.spoilt.items():
        put(row, column, text)
    shared: dict[int, set[int]] = {}
    for column, top, bottom in survey.merged:  # a cell merged down several rows is seen on each
        if len(texts.get(top, ())) >= column:
            for row in (row for row in range(top + 1, min(bottom, top + len(texts)) + 1) if row in texts):
                put(row, column, texts[top][column - 1])
                shared.setdefault(row, set()).add(column - 1)
                if look := looks.get(top, {}).get(column - 1):
                    looks.setdefault(row, {})[column - 1] = look
    rows = (row for row in sorted(texts) if any(texts[row]))
    return Worksheet(
        survey.place,
        [RawRow(survey.place._replace(line=row), texts[row], shared.get(row, ())) for row in rows],
        hidden=hidden,
        hidden_rows=survey.hidden_rows,
        hidden_columns=survey.hidden_columns,
        looks=looks,
        pictures=survey.pictures,
    )


def _text(value: object) -> str:
    match value:
        case str():
            return tidy(value)
        case bool():
            return str(value).upper()
        case int() | float():  # a spreadsheet shows 15 digits at most, so that 0.1 + 0.2 is 0.3
            return f"{Decimal(f'{value + 0:.15g}'):f}"
        case datetime.datetime() if value.time() == datetime.time():
            return value.date().isoformat()
        case datetime.datetime():
            return f"{value.date().isoformat()} {_text(value.time())}"
        case datetime.time():
            return value.isoformat("seconds" if value.second else "minutes")
        case datetime.timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return f"{minutes // 60}:{minutes % 60:02}" + (f":{seconds:02}" if seconds else "")
    return str(value)  # a date
