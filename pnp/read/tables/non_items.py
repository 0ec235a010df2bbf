"""The rows of a table that are not items: section titles, totals, the header again, and spoilt cells."""

import re
from collections.abc import Iterator, Sequence

from pnp.diagnostics.codes import TABLE_CELL, TABLE_DOUBT, TABLE_GUESS, TABLE_HEADER
from pnp.diagnostics.findings import Finding, Report, quoted
from pnp.model.columns import is_usual, role_of
from pnp.model.source import number_in, slug
from pnp.read.tables.doubtful_rows import doubtful_rows
from pnp.read.tables.rows import Row
from pnp.read.tables.worksheets import UNSTORED

_TOTAL = re.compile(
    r"(?:sub_?|sous_|grand_|zwischen|gesamt)?(?:totals?|totaux|totales|sum|somme|summe|suma)|gesamt"
)
_SUMMING = re.compile("tot|sum|somme|gesamt", re.IGNORECASE)
_ERROR = re.compile(
    r"#(?:UNSTORED|REF|DIV/0|VALUE|VALEUR|WERT|BEZUG|NUM|NOMBRE|ZAHL|NULL?|SPILL|CALC|ERROR)!|#(?:NAME|NOM)\?"
    r"|#N/[AD]|#NV|#[¡¿][\w/]+[!?]|Err:5[0-9]{2}"
)
_SETTLE = "to settle it, choose the rows with where: in game.yaml"


def without_non_items(
    rows: Sequence[Row], quantity: str | None, settled: bool, report: Report
) -> Iterator[Row]:
    """Where the rows are `settled` by a filter, only a copy of the header is left out."""
    totals, sections = _totals(rows, quantity), () if settled else _sections(rows, quantity)
    doubts = dict(() if settled else doubtful_rows(rows, quantity))
    doubts |= dict.fromkeys(sections, "may be a title") | dict.fromkeys(totals, "may be a total")
    for index, row in enumerate(rows):
        with report.catching():
            if _is_header(row):
                report.add(
                    TABLE_GUESS.at(row.place, "the header comes again, and is left out", "remove this row")
                )
            elif index in totals and not settled:
                report.add(TABLE_DOUBT.at(row.place, "this row looks like a total, and is left out", _SETTLE))
            elif index in sections and quantity:
                message = f"{quoted(row.texts[0])} looks like a section's title, and is left out"
                report.add(
                    TABLE_DOUBT.at(row.place, message, f"if it is an item, give it a quantity; or, {_SETTLE}")
                )
            else:
                if index in doubts:
                    message = f"this row {doubts[index]}, and is printed"
                    report.add(
                        TABLE_DOUBT.at(row.place, message, f"if it is no item, remove it; or, {_SETTLE}")
                    )
                report.add(*(spoilt := list(_spoilt_cells(row))))
                yield from () if spoilt else (row,)


def surely_items(rows: Sequence[Row]) -> list[Row]:
    """Those that start with a word, and none that suggests a total. It is quick, for an early count."""
    firsts = (next(iter(row.cells.values())).text for row in rows)
    return [
        row
        for row, first in zip(rows, firsts, strict=True)
        if first[:1].isalpha() and not _SUMMING.search(first)
    ]


def _is_header(row: Row) -> bool:
    if any(len(text) > 40 for text, _ in row.cells.values()):
        return False
    if all(text.casefold() == name.casefold() for name, (text, _) in row.cells.items()):
        return True
    texts = row.texts
    if all(map(is_usual, texts)) and len(set(map(role_of, texts))) > 1:
        message = "this row looks like the header of a second table, with other columns"
        raise TABLE_HEADER.fault(row.place, message, "move that table to a sheet or a file of its own")
    return False


def _spoilt_cells(row: Row) -> Iterator[Finding]:
    for text, place in row.cells.values():
        if text == UNSTORED:
            message = f"{place.column} is a formula whose result is not stored in the file"
            yield (TABLE_CELL.at(place, message, "open the workbook in a spreadsheet program, and save it"))
        elif text[:1] in "#E" and _ERROR.fullmatch(text):
            yield (TABLE_CELL.at(place, f"{place.column} holds the error {text}", "mend its formula"))


def _sections(rows: Sequence[Row], quantity: str | None) -> set[int]:
    """A lone text over fuller rows, in a table whose items have more than a name and a quantity."""
    widths = [len(row.texts) for row in rows]
    if 1 not in widths or 2 * sum(width > 2 for width in widths) <= sum(width > 1 for width in widths):
        return set()
    last = max(index for index, width in enumerate(widths) if width > 1)
    return {
        index
        for index, row in enumerate(rows[:last])
        if widths[index] == 1
        and number_in(row.texts[0]) is None
        and not (quantity and row.cells[quantity].text)
    }


def _totals(rows: Sequence[Row], quantity: str | None) -> set[int]:
    """A row that is called a total, or has no words and adds up the quantities of two rows or more."""
    counts = [(number_in(row.cells[quantity].text) or 0) if quantity else 0 for row in rows]
    found, everything, whole = set[int](), 0.0, sum(counts)
    run: list[float] = []  # the quantities since the last total or section's title
    for index, (row, count) in enumerate(zip(rows, counts, strict=True)):
        words = [text for text in row.texts if number_in(text) is None]
        # Beside a plain "Total" there may be a remark.
        label = slug(words[0][:60]) if words and (len(words) == 1 or len(words[0]) < 16) else ""
        if (len(words) <= 1 or _TOTAL.fullmatch(label)) and len(rows) > 1:
            adds_up = count > 0 and count in (sum(run), everything)
            named = any(_TOTAL.fullmatch(word) for word in label.split("_"))
            nameless = not words and adds_up and len(run) > 1 and _lacks_words(row, rows[index - 1])
            if (
                nameless
                or (named and (adds_up or 2 * count == whole > 0))
                or _is_bare_total(label, index, rows)
            ):
                found.add(index)
                run = []
                continue
        run = [] if quantity and not row.cells[quantity].text and len(row.texts) == 1 else run
        run += [count] if count else []
        run[:-2] = [sum(run[:-2])] if len(run) > 2 else []
        everything += count
    return found


def _is_bare_total(label: str, index: int, rows: Sequence[Row]) -> bool:
    """Last in the table, it is one even if it has not been kept up to date."""
    bare = re.sub(r"_(?:(?:of|de|des)_)?(?:cards|cartes|cartas|karten)$", "", label)
    return index == len(rows) - 1 and "total" in bare and bool(_TOTAL.fullmatch(bare))


def _lacks_words(row: Row, above: Row) -> bool:
    """Whether it is empty wherever the row above has words. A card called 0 is not."""
    worded = [name for name, (text, _) in above.cells.items() if text and number_in(text) is None]
    return bool(worded) and not any(row.cells[name].text for name in worded)
