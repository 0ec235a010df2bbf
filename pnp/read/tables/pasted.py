"""The pictures that are pasted in a sheet, each as a cell of its row."""

import hashlib
from collections.abc import Mapping, MutableMapping
from itertools import count
from pathlib import PurePosixPath

from pnp.diagnostics.codes import TABLE_DOUBT, TABLE_GUESS
from pnp.diagnostics.findings import Place, Report
from pnp.model.source import Source
from pnp.options import PICTURES
from pnp.read.tables.worksheets import Worksheet

_IN_THE_CELL = "#VALUE!"  # what Excel stores under a picture that is placed in a cell


def place_pictures(
    sheet: Worksheet,
    header: Place,
    names: Mapping[int, str],
    rows: Mapping[int, MutableMapping[str, Source]],
    report: Report,
) -> dict[str, bytes]:
    """Names each in the empty cell that it lies on, or else in a column of its own. Gives them by name."""
    found, digests = {}, dict[str, str]()
    for row, column, part, data in sorted(sheet.pictures):
        place, suffix = sheet.place._replace(line=row or 1), PurePosixPath(part).suffix.lower()
        if row not in rows:
            code = TABLE_GUESS if 0 < row <= header.line else TABLE_DOUBT
            hint = "to print it, anchor it to a cell of its card's row, with its top left corner in that row"
            report.add(code.at(place, "a picture is on no card's row, and is left out", hint))
        elif suffix not in PICTURES:
            message = f"the picture on this row is a {suffix} file, which pnp cannot print, and is left out"
            report.add(TABLE_DOUBT.at(place, message, "paste it again as PNG or JPEG"))
        else:
            cells = rows[row]
            digests[part] = digests.get(part) or hashlib.sha256(data).hexdigest()[:12]
            found[name := f"pasted-{digests[part]}{suffix}"] = data
            heading = names.get(column - 1)
            spare = ("picture" if number == 1 else f"picture {number}" for number in count(1))
            while heading is None or (heading in cells and cells[heading].text not in ("", _IN_THE_CELL)):
                heading = next(spare)
            cells[heading] = Source(name, place._replace(column=heading))
    return found
