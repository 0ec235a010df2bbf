"""Surveys the sheets of an ODS file, which stores each cell as it is shown."""

from functools import cache
from itertools import product
from zipfile import ZipFile

from pnp.diagnostics.findings import Place
from pnp.read.tables.workbooks.survey import PLAIN, Emphasis, Styled, Survey, parse
from pnp.read.tables.worksheets import UNSTORED, Pasted

CONTENT = "content.xml"
_CELLS = ("table:table-cell", "table:covered-table-cell")
_SPACES = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}
_FLAGS = {  # by its attribute: its name, and the values that turn it off
    "fo:font-weight": ("bold", ("normal", "100", "200", "300", "400", "500")),
    "fo:font-style": ("italic", ("normal",)),
    "style:text-line-through-style": ("struck", ("none",)),
}
_MOST_COLUMNS = 16_384


def surveys(archive: ZipFile, start: Place) -> dict[str, Survey]:
    """By the name of each sheet."""
    reader, names, read_picture = _Content(start), frozenset(archive.namelist()), cache(archive.read)
    for part in (name for name in ("styles.xml", CONTENT) if name in names):
        parse(archive.read(part), reader)
    for survey, row, column, name in reader.pictures:
        survey.pictures += [Pasted(row, column, name, read_picture(name))] if name in names else []
    return reader.sheets


class _Content:
    def __init__(self, start: Place) -> None:
        self.sheets: dict[str, Survey] = {}
        self.pictures: list[tuple[Survey, int, int, str]] = []
        self.survey = Survey(start)
        self.styles: dict[str, dict[str, bool]] = {}
        self.style: dict[str, bool] = {}  # the one being read
        self.column_styles: list[str] = []
        self.row = self.column = self.rows = 0
        self.hidden = False
        self.cell: dict[str, str] = {}
        self.runs: list[tuple[str | None, Emphasis]] = []
        self.open: list[Emphasis] = []  # of the paragraph being read, and the spans in it
        self.aside = 0  # how deep in comments and drawings, whose text is not the cell's
        self.pictured = False  # a frame's later pictures are stand-ins for its first

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if tag in _CELLS:
            self.cell, self.runs = attributes, []
        elif tag.startswith("table:"):
            self._table_part(tag, attributes)
        elif tag.startswith(("draw:", "office:annotation")):
            self.aside += 1
            if tag == "draw:image" and not self.pictured:
                row = self.row if self.rows else 0  # those that are tied to the page come before the rows
                self.pictures.append((self.survey, row, self.column + 1, attributes.get("xlink:href", "")))
            self.pictured = tag == "draw:image"
        elif tag.startswith("style:"):
            self._style_part(tag, attributes)
        elif not self.aside:
            self._text_part(tag, attributes)

    def _style_part(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "style:style":
            parent = self.styles.get(attributes.get("style:parent-style-name", ""), {})
            self.style = self.styles[attributes.get("style:name", "")] = dict(parent)
        elif tag == "style:text-properties":
            self.style |= {
                name: attributes[key] not in off for key, (name, off) in _FLAGS.items() if key in attributes
            }

    def _table_part(self, tag: str, attributes: dict[str, str]) -> None:
        hidden = attributes.get("table:visibility", "visible") != "visible"
        if tag == "table:table":
            name = attributes.get("table:name", "")
            self.survey = self.sheets[name] = Survey(self.survey.place._replace(sheet=name))
            self.row, self.rows, self.column_styles = 1, 0, []
        elif tag == "table:table-row":
            self.row, self.column, self.hidden = self.row + self.rows, 0, hidden
            self.rows = max(1, int(attributes.get("table:number-rows-repeated", 1)))
        elif tag == "table:table-column":
            before = len(self.column_styles)
            count = min(int(attributes.get("table:number-columns-repeated", 1)), _MOST_COLUMNS - before)
            self.column_styles += [attributes.get("table:default-cell-style-name", "")] * count
            self.survey.hidden_columns += [range(before + 1, before + count + 1)] if hidden else []

    def _text_part(self, tag: str, attributes: dict[str, str]) -> None:
        if tag == "text:p":
            of_column = "".join(self.column_styles[self.column : self.column + 1])
            self.open = [PLAIN._replace(**self.styles.get(self.cell.get("table:style-name", of_column), {}))]
            self.runs.append(("\n" if self.runs else "", PLAIN))
        elif tag == "text:span" and self.open:
            self.open.append(
                self.open[-1]._replace(**self.styles.get(attributes.get("text:style-name", ""), {}))
            )
        elif tag in _SPACES:
            self.text(_SPACES[tag] * min(int(attributes.get("text:c", 1)), 100))

    def text(self, text: str) -> None:
        if self.open and not self.aside:
            self.runs.append((text, self.open[-1]))

    def end(self, tag: str) -> None:
        if tag in _CELLS:
            self._end_cell()
        elif tag.startswith(("draw:", "office:annotation")):
            self.aside -= 1
        elif tag in ("text:p", "text:span") and self.open and not self.aside:
            self.open.pop()
        elif tag == "style:style":
            self.style = {}

    def _end_cell(self) -> None:
        cell, first = self.cell, self.column + 1
        self.column += max(1, int(cell.get("table:number-columns-repeated", 1)))
        stored = bool(self.runs) or "office:value-type" in cell
        if not (stored or "table:formula" in cell):
            return
        self.survey.fill(self.row, self.column, self.rows)
        rows = range(self.row, self.row + self.rows)
        self.survey.hidden_rows.update(rows if self.hidden else ())
        if not stored or cell.get("calcext:value-type") == "error":
            self.survey.spoilt |= {(row, first): "#ERROR!" if stored else UNSTORED for row in rows}
        elif styled := self._styled():
            self.survey.styled |= dict.fromkeys(product(rows, range(first, self.column + 1)), styled)
        if (spanned := int(cell.get("table:number-rows-spanned", 1))) > 1:
            self.survey.merged.append((first, self.row, self.row + spanned - 1))

    def _styled(self) -> Styled | None:
        is_text = self.cell.get("office:value-type", "string") == "string"
        shown = "".join(text or "" for text, _ in self.runs)
        if not is_text and (not self.runs or set(shown) == {"#"}):  # as a column that is too narrow shows it
            return None
        # calamine drops tabs and line breaks.
        is_plain = shown.isprintable() if is_text else shown == self.cell.get("office:value")
        is_plain = is_plain and not any(any(emphasis) for _, emphasis in self.runs)
        return None if is_plain else Styled(self.runs, is_text)
