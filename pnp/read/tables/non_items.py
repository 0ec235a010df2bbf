"""The rows of a table that are not items: section titles, totals, the header again, and spoilt cells."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import pairwise

from pnp.diagnostics.codes import TABLE_CELL, TABLE_DOUBT, TABLE_GUESS, TABLE_HEADER
from pnp.diagnostics.findings import Finding, Report, has_errors, quoted
from pnp.model.source import number_in, slug
from pnp.read.tables.choices import difference
from pnp.read.tables.headings import FIRST, Headings, known_headings
from pnp.read.tables.rows import Row, Table
from pnp.read.tables.worksheets import UNSTORED
from pnp.regexes import regex

_TOTAL = regex(
    r"(?:sub_?|sous_|grand_|zwischen|gesamt)?(?:totals?|totaux|totales|sum|somme|summe|suma)|gesamt"
)
_SUMMING = regex("tot|sum|somme|gesamt", re.IGNORECASE)
_ERROR = regex(
    r"#(?:UNSTORED|REF|DIV/0|VALUE|VALEUR|WERT|BEZUG|NUM|NOMBRE|ZAHL|NULL?|SPILL|CALC|ERROR)!|#(?:NAME|NOM)\?"
    r"|#N/[AD]|#NV|#[¡¿][\w/]+[!?]|Err:5[0-9]{2}"
)
_UNTICKED = ("FALSE", "FAUX", "FALSCH", "FALSO")
_SETTLE = "to settle it, choose the rows with where: in game.yaml"


def without_non_items(
    table: Table, quantity: str | None, settled: bool, report: Report, unprinted: Collection[str] = ()
) -> Iterator[Row]:
    """Where the rows are `settled` by a filter, only a copy of the header is left out.

    An error in an `unprinted` column does not stop the others from being printed.
    """
    rows, headings = table.rows, table.headings
    texts = [row.texts for row in rows]
    widths = list(map(len, texts))
    totals, sections = _totals(rows, texts, quantity), () if settled else _sections(rows, widths, quantity)
    doubts = dict(() if settled else _doubtful_rows(rows, widths, quantity, headings))
    doubts |= dict.fromkeys(sections, "may be a title") | dict.fromkeys(totals, "may be a total")
    nameless, foot = _nameless(rows, quantity) if not settled and table.choices.reading != 1 else ([], set())
    if not table.choices.is_first:
        doubts = dict.fromkeys(nameless, "has no name, unlike most") | doubts
    elif extra := foot - totals:
        report.add(difference(rows[min(extra)].place, "leave out this row, which has no name"))
        foot = set()
    for index, row in enumerate(rows):
        with report.catching():
            if _is_header(row, texts[index], headings):
                message = "the header comes again, and is left out"
                report.add(TABLE_GUESS.at(row.place, message, "remove this row"))
            elif index in totals and not settled:
                report.add(TABLE_DOUBT.at(row.place, "this row looks like a total, and is left out", _SETTLE))
            elif index in foot:
                message = "this row is under the last item, with no name and no text, and is left out"
                report.add(TABLE_DOUBT.at(row.place, message, f"if it is an item, name it; or, {_SETTLE}"))
            elif index in sections and quantity:
                message = f"{quoted(row.texts[0])} looks like a section's title, and is left out"
                hint = f"if it is an item, give it a quantity; or, {_SETTLE}"
                report.add(TABLE_DOUBT.at(row.place, message, hint))
            else:
                if index in doubts:
                    hint = f"if it is no item, remove it; or, {_SETTLE}"
                    report.add(TABLE_DOUBT.at(row.place, f"this row {doubts[index]}, and is printed", hint))
                report.add(*(spoilt := list(_spoilt_cells(row, unprinted))))
                yield from () if spoilt and has_errors(spoilt) else (row,)


def surely_items(rows: Sequence[Row]) -> list[Row]:
    """Those that start with a word, and none that suggests a total. It is quick, for an early count."""
    firsts = ((row, next(iter(row.cells.values())).text) for row in rows)
    return [row for row, first in firsts if first[:1].isalpha() and not _SUMMING.search(first)]


def _is_header(row: Row, texts: Sequence[str], headings: Headings) -> bool:
    if max(map(len, texts), default=0) > 40:
        return False
    if all(text.casefold() == name.casefold() for name, (text, _, _) in row.cells.items()):
        return True
    if headings is FIRST and all(map(FIRST.is_usual, texts)) and len(set(map(FIRST.role_of, texts))) > 1:
        message = "this row looks like the header of a second table, with other columns"
        raise TABLE_HEADER.fault(row.place, message, "move that table to a sheet or a file of its own")
    return False


def _spoilt_cells(row: Row, unprinted: Collection[str]) -> Iterator[Finding]:
    for text, place, _ in (cell for cell in row.cells.values() if cell.text[:1] in "#E"):
        code = TABLE_DOUBT if place.column in unprinted else TABLE_CELL
        if text == UNSTORED:
            message = f"{place.column} is a formula whose result is not stored in the file"
            yield code.at(place, message, "open the workbook in a spreadsheet program, and save it")
        elif _ERROR.fullmatch(text):
            yield code.at(place, f"{place.column} holds the error {text}", "mend its formula")


def _nameless(rows: Sequence[Row], quantity: str | None) -> tuple[list[int], set[int]]:
    """Those with no name and no quantity, if most have one; and those of them that are notes at the foot."""
    columns = list(rows[0].cells) if rows else []
    headings = known_headings(columns)
    names = [*headings.among(columns, "name"), *([quantity] if quantity else [])]
    content = [*headings.among(columns, "text"), *headings.among(columns, "image")]
    found = [index for index, row in enumerate(rows) if not any(row.cells[name].text for name in names)]
    if names == [quantity] or 2 * len(found) >= len(rows):
        return [], set()
    trailing = (index for back, index in enumerate(reversed(found), 1) if index == len(rows) - back)
    return found, {index for index in trailing if not any(rows[index].cells[name].text for name in content)}


def _sections(rows: Sequence[Row], widths: Sequence[int], quantity: str | None) -> set[int]:
    """A lone text over fuller rows, in a table whose items have more than a name and a quantity."""
    if 1 not in widths or 2 * sum(width > 2 for width in widths) <= sum(width > 1 for width in widths):
        return set()
    last = max(index for index, width in enumerate(widths) if width > 1)
    lone = ((index, row) for index, row in enumerate(rows[:last]) if widths[index] == 1)
    worded = ((index, row) for index, row in lone if number_in(row.texts[0]) is None)
    return {index for index, row in worded if not (quantity and row.cells[quantity].text)}


def _totals(rows: Sequence[Row], texts: Sequence[Sequence[str]], quantity: str | None) -> set[int]:
    """A row that is called a total, or has no words and adds up the quantities of two rows or more."""
    counts = [(number_in(row.cells[quantity].text) or 0) if quantity else 0 for row in rows]
    found, everything, whole = set[int](), 0.0, sum(counts)
    run: list[float] = []  # the quantities since the last total or section's title
    for index, (row, count) in enumerate(zip(rows, counts, strict=True)):
        words = [text for text in texts[index] if number_in(text) is None]
        # Beside a plain "Total" there may be a remark.
        label = slug(words[0][:60]) if words and (len(words) == 1 or len(words[0]) < 16) else ""
        if (len(words) <= 1 or _TOTAL.fullmatch(label)) and len(rows) > 1:
            adds_up = count > 0 and count in (sum(run), everything)
            named = any(_TOTAL.fullmatch(word) for word in label.split("_"))
            nameless = not words and adds_up and len(run) > 1 and _lacks_words(row, rows[index - 1])
            agrees = adds_up or 2 * count == whole > 0
            if nameless or (named and agrees) or _is_bare_total(label, index, rows):
                found.add(index)
                run = []
                continue
        run = [] if quantity and not row.cells[quantity].text and len(texts[index]) == 1 else run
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
    worded = [name for name, (text, _, _) in above.cells.items() if text and number_in(text) is None]
    return bool(worded) and not any(row.cells[name].text for name in worded)


def _doubtful_rows(
    rows: Sequence[Row], widths: Sequence[int], quantity: str | None, headings: Headings
) -> Iterator[tuple[int, str]]:
    """Those that may not be items, on too little evidence to leave them out: an index, and what it may be."""
    widest = max(widths, default=0)
    if quantity:
        yield from ((index, "may be a total") for index in _sums(rows, widths, quantity))
    elif widest > 1:
        yield from ((index, "may be a title or a remark") for index in _asides(rows, widths))
    for index, row in enumerate(rows):
        if any(column == quantity or headings.means(column, "name") for column in row.merged):
            yield index, "is merged with the one above"
        elif widths[index] < widest and _is_blank(row):
            yield index, "holds nothing to print"


def _is_blank(row: Row) -> bool:
    """As when ids or tick boxes have been filled down ahead of the items."""
    return all(
        not text or text in _UNTICKED or slug(name) == "id" for name, (text, _, _) in row.cells.items()
    )


def _sums(rows: Sequence[Row], widths: Sequence[int], quantity: str) -> Iterator[int]:
    """A bare label, whose quantity adds up the fuller rows on one side of it, or all of them."""
    counts = [number_in(row.cells[quantity].text) or 0 for row in rows]
    bare = [index for index, width in enumerate(widths) if width <= 2]
    edges = [-1, *bare, len(rows)]
    runs = [counts[start + 1 : end] for start, end in pairwise(edges)]
    sums = [sum(run) if len(run) > 1 else None for run in runs]
    whole = sum(map(sum, runs)) if len(rows) - len(bare) > 1 else None
    for at, index in enumerate(bare):
        if counts[index] and counts[index] in (sums[at], sums[at + 1], whole):
            yield index


def _asides(rows: Sequence[Row], widths: Sequence[int]) -> Iterator[int]:
    """A lone text that is in capitals when the items are not, or that reads like "Note: …"."""
    shouting = all(row.texts[0].isupper() for row, width in zip(rows, widths, strict=True) if width > 1)
    for index in (index for index, width in enumerate(widths) if width == 1):
        (text,) = rows[index].texts
        first = next(iter(rows[index].cells.values())).text == text
        if first and ((text.isupper() and not shouting) or ": " in text or text.endswith(":")):
            yield index
