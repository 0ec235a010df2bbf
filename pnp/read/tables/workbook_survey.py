"""What calamine does not tell of an XLSX or ODS file, read from its XML before calamine opens it.

calamine gives errors and unstored formulas as empty cells, and lays each sheet out in full, so that
one far cell could take all the memory.
"""

import posixpath
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from xml.etree import ElementTree
from xml.parsers import expat
from zipfile import ZipFile

from pnp.diagnostics.codes import OVER_LIMIT
from pnp.diagnostics.findings import Place
from pnp.geometry.grid import letters
from pnp.read.tables.worksheets import MOST_ROWS, UNSTORED, too_many_rows

_LARGEST_AREA = 8_000_000  # cells, empty ones included
_ADDRESS = re.compile(r"\$?([A-Z]{1,3})\$?([0-9]{1,9})")


@dataclass
class Survey:
    """Of one sheet. Rows and columns count from 1."""

    place: Place
    spoilt: dict[tuple[int, int], str] = field(default_factory=dict)
    merged: list[tuple[int, int, int]] = field(default_factory=list)  # column, first row, last row
    hidden_rows: set[int] = field(default_factory=set)
    _rows: int = 0
    _last: tuple[int, int] = (0, 0)

    def fill(self, row: int, column: int, repeats: int = 1) -> None:
        """Notes a cell that holds something, and the rows below that repeat it."""
        self._rows += repeats if row > self._last[0] else 0
        self._last = (max(self._last[0], row + repeats - 1), max(self._last[1], column))
        if self._rows > MOST_ROWS + 1:
            raise too_many_rows(self.place._replace(line=row))
        if self._last[0] * self._last[1] > _LARGEST_AREA:
            cell, place = f"{letters(column)}{row}", self.place._replace(line=row)
            message = f"the cell {cell} takes the table past the limit of {_LARGEST_AREA:,} cells"
            raise OVER_LIMIT.fault(place, message, "clear what lies far from the table")


def surveys(archive: ZipFile, start: Place) -> Mapping[str, Survey]:
    """By the name of each sheet."""
    if "content.xml" in archive.namelist():
        _parse(archive.read("content.xml"), reader := _Ods(start))
        return reader.sheets
    links = {link.get("Id"): link.get("Target", "") for link in _tree(archive, "xl/_rels/workbook.xml.rels")}
    found = {}
    for sheet in _tree(archive, "xl/workbook.xml").iterfind("{*}sheets/{*}sheet"):
        name = sheet.get("name", "")
        target = links[next((value for key, value in sheet.items() if key.endswith("}id")), None)]
        found[name] = Survey(start._replace(sheet=name))
        _parse(archive.read(posixpath.normpath(posixpath.join("xl", target)).lstrip("/")), _Xlsx(found[name]))
    return found


def _tree(archive: ZipFile, name: str) -> ElementTree.Element:
    return ElementTree.fromstring(archive.read(name))


def _parse(data: bytes, reader: "_Xlsx | _Ods") -> None:
    def refuse(*_: object) -> None:
        raise ValueError("no spreadsheet declares entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = reader.start, reader.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = reader.text, refuse
    parser.Parse(data, True)


def _address(text: str) -> tuple[int, int]:
    if not (found := _ADDRESS.fullmatch(text)):
        raise ValueError(text)
    return int(found[2]), sum((ord(char) - 64) * 26**power for power, char in enumerate(found[1][::-1]))


class _Xlsx:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.row = self.column = 0
        self.tag = self.type = self.value = ""
        self.formula = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.tag = tag = tag.rpartition(":")[2]
        if tag == "c":
            address = attributes.get("r")
            self.row, self.column = (self.row, self.column + 1) if address is None else _address(address)
            self.type, self.value, self.formula = attributes.get("t", ""), "", False
        elif tag == "f":
            self.formula = True
        elif tag == "v" and self.type == "str":  # its result is stored, even if it is empty text
            self.formula = False
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            if attributes.get("hidden") in ("1", "true"):
                self.survey.hidden_rows.add(self.row)
        elif tag == "mergeCell" and ":" in attributes["ref"]:
            (top, column), (bottom, _) = map(_address, attributes["ref"].split(":"))
            self.survey.merged.append((column, top, bottom))

    def text(self, text: str) -> None:
        if self.tag in ("v", "t"):
            self.value += text

    def end(self, tag: str) -> None:
        self.tag = ""
        filled = self.value or self.formula or self.type in ("str", "inlineStr")
        if filled and tag.rpartition(":")[2] == "c":
            self.survey.fill(self.row, self.column)
            if self.type == "e" or (self.formula and not self.value):
                self.survey.spoilt[self.row, self.column] = self.value or UNSTORED


class _Ods:
    _CELLS = ("table:table-cell", "table:covered-table-cell")

    def __init__(self, start: Place) -> None:
        self.sheets: dict[str, Survey] = {}
        self.survey = Survey(start)
        self.row = self.column = self.rows = 0
        self.cell: dict[str, str] = {}
        self.hidden = self.shown = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "table:table":
            name = attributes.get("table:name", "")
            self.survey = self.sheets[name] = Survey(self.survey.place._replace(sheet=name))
            self.row, self.rows = 1, 0
        elif tag == "table:table-row":
            self.row, self.column = self.row + self.rows, 0
            self.rows = max(1, int(attributes.get("table:number-rows-repeated", 1)))
            self.hidden = attributes.get("table:visibility", "visible") != "visible"
        elif tag in self._CELLS:
            self.cell, self.shown = attributes, False
        elif tag == "text:p":
            self.shown = True

    def text(self, text: str) -> None:
        """calamine reads it."""

    def end(self, tag: str) -> None:
        if tag not in self._CELLS:
            return
        cell, first = self.cell, self.column + 1
        self.column += max(1, int(cell.get("table:number-columns-repeated", 1)))
        stored = self.shown or "office:value-type" in cell
        if not (stored or "table:formula" in cell):
            return
        self.survey.fill(self.row, self.column, self.rows)
        rows = range(self.row, self.row + self.rows)
        self.survey.hidden_rows.update(rows if self.hidden else ())
        if not stored or cell.get("calcext:value-type") == "error":
            self.survey.spoilt |= {(row, first): "#ERROR!" if stored else UNSTORED for row in rows}
        if (spanned := int(cell.get("table:number-rows-spanned", 1))) > 1:
            self.survey.merged.append((first, self.row, self.row + spanned - 1))
