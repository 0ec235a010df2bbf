"""Surveys the sheets of an XLSX file."""

import datetime
import re
from functools import cache, lru_cache
from typing import NamedTuple
from xml.etree.ElementTree import Element
from zipfile import ZipFile

from pnp.diagnostics.findings import Place
from pnp.read.tables.workbooks import number_formats, xlsx_pictures
from pnp.read.tables.workbooks.package import Package, link_of
from pnp.read.tables.workbooks.survey import PLAIN, Emphasis, Styled, Survey, parse
from pnp.read.tables.worksheets import UNSTORED, Pasted
from pnp.regexes import regex

_WORKBOOK = "xl/workbook.xml"
_ADDRESS = regex(r"\$?([A-Z]{1,3})\$?([0-9]{1,9})")
_NUMBER = regex(r"-?[0-9]{1,30}(?:\.[0-9]*)?(?:[eE][+-]?[0-9]{1,2})?")
_ESCAPED = regex("_x(00[0-9A-F]{2})_")
_FLAGS = {"b": "bold", "i": "italic", "strike": "struck"}
_ON, _OFF = ("1", "true"), ("0", "false")
_GENERAL = "General"

_Runs = list[tuple[str, Emphasis | None]]  # one with no emphasis of its own has its cell's


class _Style(NamedTuple):
    number_format: str | None = _GENERAL  # None, if it depends on the computer
    emphasis: Emphasis = PLAIN


class _Book(NamedTuple):
    styles: dict[str, _Style]
    strings: list[_Runs]
    epoch: datetime.datetime
    pictures: dict[str, str]


def surveys(archive: ZipFile, start: Place) -> dict[str, Survey]:
    """By the name of each sheet."""
    package, strings = Package(archive), _Strings()
    workbook, links = package.tree(_WORKBOOK), package.links(_WORKBOOK)
    for part in {name for name in links.values() if "sharedstrings" in name.lower()} & package.names:
        parse(package.read(part), strings)
    is_1904 = any(one.get("date1904") in _ON for one in workbook.iterfind("{*}workbookPr"))
    epoch = datetime.datetime(1904, 1, 1) if is_1904 else datetime.datetime(1899, 12, 30)
    book = _Book(_styles(package.tree("xl/styles.xml")), strings.all, epoch, xlsx_pictures.in_cells(package))
    found, read_picture = {}, cache(package.read)
    for sheet in workbook.iterfind("{*}sheets/{*}sheet"):
        name, part = sheet.get("name", ""), links[link_of(sheet)]
        found[name] = survey = Survey(start._replace(sheet=name))
        parse(package.read(part), reader := _Sheet(survey, book))
        for row, column, picture in (
            *reader.pictures,
            *xlsx_pictures.floating(package, part, reader.heights),
        ):
            survey.pictures.append(Pasted(row, column, picture, read_picture(picture)))
    return found


def _styles(tree: Element) -> dict[str, _Style]:
    """By a cell's `s`."""
    codes = {str(number): code for number, code in number_formats.BUILT_IN.items()} | {"0": _GENERAL}
    codes |= {one.get("numFmtId", ""): one.get("formatCode", "") for one in tree.iterfind("{*}numFmts/*")}
    fonts = {
        str(at): Emphasis(
            *(any(one.get("val") not in _OFF for one in font.iterfind(f"{{*}}{tag}")) for tag in _FLAGS)
        )
        for at, font in enumerate(tree.iterfind("{*}fonts/*"))
    }
    return {
        str(at): _Style(codes.get(style.get("numFmtId", "0")), fonts.get(style.get("fontId", ""), PLAIN))
        for at, style in enumerate(tree.iterfind("{*}cellXfs/*"))
    }


@lru_cache(maxsize=1024)
def _column(letters: str) -> int:
    return sum((ord(char) - 64) * 26**power for power, char in enumerate(letters[::-1]))


def _address(text: str) -> tuple[int, int]:
    if not (found := _ADDRESS.fullmatch(text)):
        raise ValueError(text)
    return int(found[2]), _column(found[1])


class _Strings:
    """Reads texts as runs: those that the cells share, or one that is written in its cell."""

    def __init__(self) -> None:
        self.all: list[_Runs] = []
        self.runs: _Runs = []
        self.tag = ""
        self.emphasis: Emphasis | None = None
        self.is_phonetic = False  # a guide to saying Japanese, which is no part of the text

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.tag = tag = tag.rpartition(":")[2]
        if tag in ("si", "is"):
            self.runs, self.emphasis, self.is_phonetic = [], None, False
            self.all += [self.runs] if tag == "si" else []
        elif tag in ("r", "rPr"):
            self.emphasis = PLAIN if tag == "rPr" else None
        elif tag in _FLAGS and self.emphasis:
            self.emphasis = self.emphasis._replace(**{_FLAGS[tag]: attributes.get("val") not in _OFF})
        elif tag == "rPh":
            self.is_phonetic = True

    def text(self, text: str) -> None:
        if self.tag == "t" and not self.is_phonetic:
            self.runs.append((text, self.emphasis))

    def end(self, tag: str) -> None:
        self.tag = ""


class _Sheet:
    def __init__(self, survey: Survey, book: _Book) -> None:
        self.survey, self.book = survey, book
        self.heights: dict[int, float] = {}
        self.pictures: list[tuple[int, int, str]] = []
        self.row = self.column = 0
        self.cell: dict[str, str] = {}
        self.tag = self.value = ""
        self.formula = False
        self.inline = _Strings()

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self.tag = tag = tag.rpartition(":")[2]
        if tag == "c":
            address = attributes.get("r")
            self.row, self.column = (self.row, self.column + 1) if address is None else _address(address)
            self.cell, self.value, self.formula = attributes, "", False
        elif tag == "f":
            self.formula = True
        elif tag == "v":  # a text's result is stored, even if it is empty
            self.formula = self.formula and self.cell.get("t") != "str"
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            self.heights |= {self.row: float(attributes["ht"])} if "ht" in attributes else {}
            self.survey.hidden_rows.update([self.row] if attributes.get("hidden") in _ON else ())
        elif tag == "col" and attributes.get("hidden") in _ON:
            self.survey.hidden_columns.append(range(int(attributes["min"]), int(attributes["max"]) + 1))
        elif tag == "mergeCell" and ":" in attributes["ref"]:
            (top, column), (bottom, _) = map(_address, attributes["ref"].split(":"))
            self.survey.merged.append((column, top, bottom))
        else:
            self.inline.start(tag, attributes)

    def text(self, text: str) -> None:
        if self.tag in ("v", "t"):
            self.value += text
        if self.tag == "t":
            self.inline.text(text)

    def end(self, tag: str) -> None:
        self.tag, kind = "", self.cell.get("t", "n")
        if tag.rpartition(":")[2] != "c" or not (self.value or self.formula or kind in ("str", "inlineStr")):
            return
        self.survey.fill(self.row, self.column)
        if kind == "e" or (self.formula and not self.value):
            self.survey.spoilt[self.row, self.column] = self.value or UNSTORED
            if picture := self.book.pictures.get(self.cell.get("vm", "")):
                self.pictures.append((self.row, self.column, picture))
        elif self.value and (styled := self._styled(kind)):
            self.survey.styled[self.row, self.column] = styled

    def _styled(self, kind: str) -> Styled | None:
        code, emphasis = self.book.styles.get(self.cell.get("s", "0")) or _Style()
        if kind == "n":
            is_plain = code == _GENERAL and len(self.value) <= 11
            shown = None
            if code and not is_plain and _NUMBER.fullmatch(self.value):
                shown = number_formats.shown(float(self.value), code, self.book.epoch)
            return Styled([(shown, emphasis)], False) if shown is not None or any(emphasis) else None
        if kind not in ("s", "inlineStr"):
            return Styled([(None, emphasis)], kind == "str") if any(emphasis) else None
        runs = self.book.strings[int(self.value)] if kind == "s" else self.inline.runs
        if not any(any(own or emphasis) for _, own in runs):
            return None
        return Styled([(_ESCAPED.sub(_unescaped, text), own or emphasis) for text, own in runs], True)


def _unescaped(found: re.Match[str]) -> str:
    return chr(int(found[1], 16))
