"""Where Google Sheets gives out the table whose address a designer has pasted."""

import re
from pathlib import PurePath

from pnp.diagnostics.codes import BAD_VALUE
from pnp.diagnostics.findings import quoted
from pnp.model.source import Source

_ROOT = "https://docs.google.com/spreadsheets"
_ADDRESS = rf"{re.escape(_ROOT)}(?:/u/\d+)?/d/(?P<published>e/)?(?P<id>[\w-]{{10,}})(?P<rest>[/?#]\S*)?"


def download_address(address: Source, file: Source) -> str:
    """Of the whole workbook, for an XLSX file; or of the tab that the address shows, for a CSV file."""
    if not (found := re.fullmatch(_ADDRESS, address.text, re.ASCII)):
        hint = f"open the sheet, and copy its address from the browser; it starts with {_ROOT}/d/"
        raise BAD_VALUE.fault(address.place, f"{quoted(address.text)} is not a Google Sheets address", hint)
    if (kind := PurePath(file.text).suffix.lower()[1:]) not in ("csv", "xlsx"):
        message = f"a table from Google Sheets cannot be kept as {quoted(file.text)}"
        raise BAD_VALUE.fault(file.place, message, "end its name with .xlsx, or with .csv for one tab")
    tab = re.search(r"[?&#]gid=([0-9]+)", found["rest"] or "") if kind == "csv" else None
    if found["published"]:
        return f"{_ROOT}/d/e/{found['id']}/pub?{f'gid={tab[1]}&single=true&' if tab else ''}output={kind}"
    return f"{_ROOT}/d/{found['id']}/export?format={kind}{f'&gid={tab[1]}' if tab else ''}"
