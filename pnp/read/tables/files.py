"""A table's file as the sheets that hold its items."""

from typing import NamedTuple

from pnp.diagnostics.codes import BAD_VALUE
from pnp.diagnostics.findings import Report, quoted, suggest
from pnp.model.source import Source
from pnp.options import LISTS
from pnp.read.folder import Folder
from pnp.read.tables.card_sheets import card_sheets
from pnp.read.tables.choices import Choices
from pnp.read.tables.delimited import read_delimited
from pnp.read.tables.first_reading import counted_sheets
from pnp.read.tables.lists import read_lists
from pnp.read.tables.other_files import refuse_other_files
from pnp.read.tables.picture_lists import is_picture_list, read_picture_list
from pnp.read.tables.worksheets import OLD_OFFICE, ZIP, Worksheet


class Sheets(NamedTuple):
    kept: list[Worksheet]
    names: list[str]  # of all that hold something


def read_sheets(folder: Folder, file: Source, choices: Choices, report: Report) -> Sheets:
    """The sheet chosen; or else those that seem to be lists of items."""
    if is_picture_list(folder, file.text):
        if choices.sheet:
            raise BAD_VALUE.fault(choices.sheet.place, "pictures have no sheets", "choose no sheet")
        return Sheets([read_picture_list(folder, file, report)], [])
    data, start = folder.read_bytes(file.text, file.place), folder.start(file.text)
    refuse_other_files(data, start)
    if file.text.lower().endswith(LISTS):
        text = folder.read_text(file.text, file.place)
        found = read_lists(text, start, Report() if choices.sheet else report)
    elif data.startswith((ZIP, OLD_OFFICE)):
        from pnp.read.tables.workbooks.sheets import read_workbook  # slow to import, and most tables are CSV

        found = read_workbook(data, start)
    elif choices.sheet:
        raise BAD_VALUE.fault(choices.sheet.place, f"{file.text} is not a workbook", "choose no sheet")
    else:
        return Sheets([read_delimited(data, start, choices, report)], [])
    sheets = {sheet.place.sheet: sheet for sheet in found if sheet.place.sheet}
    if choices.sheet is None:
        choose = counted_sheets if choices.is_first else card_sheets
        kept = found if found and found[0].has_keys else choose(found, choices, report)
        return Sheets(kept or [Worksheet(start, [])], list(sheets))
    name, place, _ = choices.sheet
    if name not in sheets:
        message = f"{file.text} has no sheet {quoted(name)} with a table"
        raise BAD_VALUE.fault(place, message, suggest(name, sheets))
    return Sheets([sheets[name]], list(sheets))
