"""The tables that can be edited: CSV, and lists of mappings in YAML or JSON.

A row is known by its number: in CSV, as a spreadsheet numbers it, and in a list, from 1.
"""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from pnp.regexes import regex
from pnp.write.edits import Refusal
from pnp.write.edits.spans import Span, Steps
from pnp.write.edits.texts import LINE_END, line_end_of
from pnp.write.edits.yaml_edits import YamlText

_DECLARED = regex(r'"?sep=."?[,;\t]*(?:\r\n|\r|\n)')
_QUOTED = '"(?:[^"]++|"")*+"'
Cells = Mapping[int, str]  # by column, from 0


class TableRow(NamedTuple):
    number: int
    line: int  # as findings give it
    cells: list[str]


class _Record(NamedTuple):
    start: int
    end: int  # before its line end
    after: int


def _shown(text: str) -> str:
    return unicodedata.normalize("NFC", LINE_END.sub("\n", text)).strip()


class CsvTable:
    """Each edit gives the edited text."""

    def __init__(self, text: str, separator: str, header: int) -> None:
        self._text, self._separator, self._header = text, separator, header
        other = rf"[^{re.escape(separator)}\r\n]"
        self._cell = re.compile(rf" *+({_QUOTED}|{other}*?) *+(?!{other})")
        cell = rf" *+(?:{_QUOTED})?+{other}*+"
        record = re.compile(rf"(?!\Z)({cell}(?:{re.escape(separator)}{cell})*+)(?:\r\n|\r|\n)?")
        start = found.end() if (found := _DECLARED.match(text)) else 0
        self._records = [_Record(*found.span(1), found.end()) for found in record.finditer(text, start)]
        if header > len(self._records):
            raise Refusal("This table has no header.")

    def _cells(self, record: _Record) -> list[re.Match[str]]:
        """Each one's first group is its value, without the spaces round it."""
        cells, at = list[re.Match[str]](), record.start
        while at <= record.end and (found := self._cell.match(self._text, at, record.end)):
            cells.append(found)
            at = found.end() + 1
        return cells

    def _values(self, record: _Record) -> list[str]:
        texts = (cell[1] for cell in self._cells(record))
        return [_shown(text[1:-1].replace('""', '"') if text[:1] == '"' else text) for text in texts]

    @cached_property
    def columns(self) -> list[str]:
        """Up to the last that holds anything."""
        rows = [self._values(self._record(self._header)), *(row.cells for row in self.rows)]
        width = max((at + 1 for row in rows for at, text in enumerate(row) if text), default=0)
        return (rows[0] + [""] * width)[:width]

    @cached_property
    def rows(self) -> list[TableRow]:
        below = enumerate(map(self._values, self._records[self._header :]), self._header + 1)
        return [TableRow(number, number, cells) for number, cells in below if any(cells)]

    def _record(self, number: int) -> _Record:
        if not self._header <= number <= len(self._records):
            raise Refusal(f"This table has no row {number}.")
        return self._records[number - 1]

    def _written(self, value: str, in_quotes: bool) -> str:
        if in_quotes or re.search(rf'["\n{re.escape(self._separator)}]', value):
            return '"' + value.replace('"', '""') + '"'
        return value

    def with_cells(self, rows: Mapping[int, Cells]) -> str:
        text = self._text
        for number in sorted(rows, reverse=True):
            record, cells = self._record(number), rows[number]
            olds, values = self._cells(record), self._values(record)
            more = [self._written(cells.get(at, ""), False) for at in range(len(olds), max(cells) + 1)]
            added = "".join(self._separator + one for one in more) * any(more)
            text = text[: record.end] + added + text[record.end :]
            for at in (at for at in reversed(range(len(olds))) if cells.get(at, values[at]) != values[at]):
                start, end = olds[at].span(1)
                text = text[:start] + self._written(cells[at], olds[at][1][:1] == '"') + text[end:]
        return text

    def with_rows(self, after: int | None, rows: Sequence[Cells]) -> str:
        """With no row to follow, they come last."""
        width, filled = len(self._cells(self._record(self._header))), self.rows
        lines = (
            self._separator.join(
                self._written(row.get(at, ""), False) for at in range(max(width, max(row) + 1))
            )
            for row in rows
        )
        return self._after(
            self._record(after or (filled[-1].number if filled else self._header)), list(lines)
        )

    def with_copy(self, number: int) -> str:
        record = self._record(number)
        return self._after(record, [self._text[record.start : record.end]])

    def _after(self, record: _Record, lines: Sequence[str]) -> str:
        end = self._text[record.end : record.after] or self._line_end
        return self._text[: record.end] + "".join(end + line for line in lines) + self._text[record.end :]

    @property
    def _line_end(self) -> str:
        return line_end_of(self._text[self._records[0].end :])

    def without(self, number: int) -> str:
        record = self._record(number)
        start = record.start if record.after > record.end else self._record(number - 1).end
        return self._text[:start] + self._text[record.after :]

    def with_column(self, name: str, cells: Mapping[int, str]) -> str:
        at = len(self.columns)
        return self.with_cells({number: {at: text} for number, text in {self._header: name, **cells}.items()})


class ListTable:
    """Each edit gives the edited text."""

    def __init__(self, text: YamlText, steps: Steps, is_json: bool) -> None:
        self._text, self._steps, self._is_json = text, steps, is_json
        self._entries = found.entries if (found := text.root.find(steps)) else []
        self.columns = list(dict.fromkeys(key.text for entry in self._entries for key in entry.keys))

    @staticmethod
    def can_edit(span: Span) -> bool:
        return span.kind == "list" and all(entry.kind == "mapping" for entry in span.entries)

    @property
    def rows(self) -> list[TableRow]:
        def value(span: Span | None) -> str:
            if span and span.kind != "scalar":
                return " ".join(self._text.source(span).split())
            return (
                "" if span is None or (not span.style and span.text in ("null", "~")) else _shown(span.text)
            )

        return [
            TableRow(number, entry.line, [value(entry.find([name])) for name in self.columns])
            for number, entry in enumerate(self._entries, 1)
        ]

    def _set(self, values: Sequence[tuple[int, str, str]]) -> str:
        text = self._text.text
        for number, name, value in values:
            if (old := self._text.root.find([*self._steps, number - 1, name])) and old.kind != "scalar":
                raise Refusal(f"Here {name} holds several values. Edit it under Files.")
            if value or old:
                text = YamlText(text, self._is_json).set([*self._steps, number - 1, name], value)
        return text

    def with_cells(self, rows: Mapping[int, Cells]) -> str:
        return self._set([(row, self.columns[at], text) for row in rows for at, text in rows[row].items()])

    def with_rows(self, after: int | None, rows: Sequence[Cells]) -> str:
        text = self._text.text
        for at, row in enumerate(rows, after or len(self._entries)):
            entry = {self.columns[column]: value for column, value in sorted(row.items()) if value}
            text = YamlText(text, self._is_json).insert(self._steps, at, {**entry})
        return text

    def with_copy(self, number: int) -> str:
        return self._text.copy(self._steps, number - 1)

    def without(self, number: int) -> str:
        return self._text.remove([*self._steps, number - 1])

    def with_column(self, name: str, cells: Mapping[int, str]) -> str:
        first = YamlText(self._text.set([*self._steps, min(cells, default=1) - 1, name], ""), self._is_json)
        return ListTable(first, self._steps, self._is_json)._set(
            [(at, name, one) for at, one in cells.items()]
        )
