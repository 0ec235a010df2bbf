"""Rows into items: each gets a quantity and an id."""

import difflib
import re
from collections import Counter
from collections.abc import Mapping, Sequence

from pnp.findings import (
    BAD_QUANTITY,
    BAD_VALUE,
    OVER_LIMIT,
    TABLE_HEADER,
    TABLE_QUANTITY,
    Place,
    Report,
    quoted,
    suggest,
)
from pnp.model.game import NAME_COLUMNS, Item
from pnp.model.source import Source, number_in, slug
from pnp.read.nodes import Node
from pnp.read.settings import scalar, table
from pnp.read.tables import Row

MOST_PIECES = 100_000
QUANTITY_NAMES = (
    *("qty", "quantity", "copies", "count", "card_count"),
    *("quantite", "qte", "exemplaires", "anzahl", "menge", "cantidad", "copias"),
)
_TOTAL = re.compile(r"(sub_?|sous_)?total|totaux|sum|somme|summe|gesamt|item")  # the last is a nameless row
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten",
    "zero un deux trois quatre cinq six sept huit neuf dix",
)


def cells(node: Node, name: str) -> dict[str, Source]:
    """A YAML mapping as a row."""
    found = {key: scalar(value, key) for key, value in table(node, name).entries.items()}
    return {key: Source(value.text, value.place._replace(column=key)) for key, value in found.items()}


def items_of(
    rows: Sequence[Row], defaults: Mapping[str, Source], report: Report, chosen: Source | None = None
) -> list[Item]:
    rows = [row._replace(cells=with_defaults(row.cells, defaults)) for row in rows]
    columns = list(dict.fromkeys(name for row in rows for name in row.cells))
    quantity = _quantity_column(columns, rows, chosen, report) if rows else None
    id_column = next((name for name in columns if slug(name) == "id"), "id")
    kept = [name for name in columns if name != id_column and (chosen or name != quantity)]
    _check_limit(rows, quantity)
    items = []
    for row, name in zip(rows, _ids(rows, id_column, kept), strict=True):
        fields = {column: cell_or_empty(row.cells, column, row.place) for column in kept}
        with report.catching():
            if copies := _quantity(row.cells[quantity], report) if quantity in row.cells else 1:
                items.append(Item(name, copies, fields, row.place))
    _check_totals(items, report)
    return items


def _check_limit(rows: Sequence[Row], quantity: str | None) -> None:
    """Before the slower work of making the items."""
    total = 0.0
    for row in rows if len(rows) > 1 else ():
        copies = (number_in(row.cells[quantity].text) or 0) if quantity in row.cells else 1
        total += copies if 0 < copies <= MOST_PIECES else 0  # one row that is past it is reported alone
        if total > MOST_PIECES:
            message = f"this row takes the table past the limit of {MOST_PIECES:,} pieces"
            raise OVER_LIMIT.fault(row.place, message, "lower the quantities")


def _check_totals(items: Sequence[Item], report: Report) -> None:
    for index, item in enumerate(items):
        if (
            index > 1
            and _TOTAL.fullmatch(slug(item.id))
            and item.qty == sum(other.qty for other in items[:index])
        ):
            message = f"this row looks like the total of those above it, and is printed {item.qty} times"
            report.add(TABLE_QUANTITY.at(item.place, message, "remove it; expect: is the place for a total"))


def with_defaults(fields: Mapping[str, Source], defaults: Mapping[str, Source]) -> dict[str, Source]:
    wanting = {name: value for name, value in defaults.items() if name not in fields or not fields[name].text}
    return {**fields, **wanting}


def cell_or_empty(fields: Mapping[str, Source], column: str, place: Place) -> Source:
    return fields.get(column) or Source("", place._replace(column=column))


def _quantity_column(
    columns: list[str], rows: Sequence[Row], chosen: Source | None, report: Report
) -> str | None:
    names = [slug(chosen.text)] if chosen else QUANTITY_NAMES
    found = [name for name in columns if slug(name) in names]
    header = (
        rows[0].place if rows[0].place.file.endswith((".yaml", ".yml")) else rows[0].place._replace(line=1)
    )
    if chosen and not found:
        raise BAD_VALUE.fault(
            chosen.place, f"{header.file} has no column {quoted(chosen.text)}", suggest(chosen.text, columns)
        )
    if len(found) > 1:
        hint = f"rename one, or choose: items: {{file: …, quantity: {found[0]}}}"
        raise TABLE_HEADER.fault(
            header, f"both {quoted(found[0])} and {quoted(found[1])} could be the quantity", hint
        )
    for name in () if found else columns:
        numeric = any(number_in(row.cells[name].text) is not None for row in rows if name in row.cells)
        if numeric and _near_quantity(slug(name)):
            message = f"{quoted(name)} is not read as the quantity, so each row prints once"
            report.add(TABLE_QUANTITY.at(header._replace(column=name), message, 'if it is, rename it "qty"'))
    return found[0] if found else None


def _near_quantity(name: str) -> bool:
    anagram = any(sorted(name) == sorted(known) for known in QUANTITY_NAMES)
    part = bool(set(name.split("_")) & {"qty", "quantity", "quantite", "copies"})
    return anagram or part or bool(difflib.get_close_matches(name, QUANTITY_NAMES, cutoff=0.8))


def _quantity(cell: Source, report: Report) -> int:
    text, place = cell
    if not text:
        report.add(
            TABLE_QUANTITY.at(
                place, f"{place.column} is empty, so one copy is printed", "write 1, or 0 for none"
            )
        )
        return 1
    number = number_in(text)
    if (text.isascii() and text.isdigit() and number is None) or (number or 0) > MOST_PIECES:
        message = f"{place.column} is {quoted(text)}, past the limit of {MOST_PIECES:,} pieces in a game"
        raise OVER_LIMIT.fault(place, message, "write the number of copies to print")
    # 1.000 may be one or a thousand, so it is not taken.
    if number is None or number < 0 or number != int(number) or text.endswith(".000"):
        meant = [line.split().index(slug(text)) for line in _NUMBER_WORDS if slug(text) in line.split()]
        hint = f"write {meant[0]}" if meant else "write the number of copies in digits, or 0 for none"
        raise BAD_QUANTITY.fault(place, f"{place.column} is {quoted(text)}, not a whole number", hint)
    return int(number)


def _ids(rows: Sequence[Row], id_column: str, columns: list[str]) -> list[str]:
    """The typed id, or one made from the name or the first text, kept clear of all others."""
    typed = [row.cells[id_column].text if id_column in row.cells else "" for row in rows]
    by_preference = sorted(columns, key=lambda name: slug(name) not in NAME_COLUMNS)
    taken, uses, ids = set(typed), Counter[str](), []
    for row, name in zip(rows, typed, strict=True):
        texts = (row.cells[column].text for column in by_preference if column in row.cells)
        base = next(
            (slug(text[:40]) for text in texts if number_in(text) is None and slug(text[:40])), "item"
        )
        made = name
        while not name and (not made or made in taken):
            uses[base] += 1
            made = base if uses[base] == 1 else f"{base}_{uses[base]}"
        taken.add(made)
        ids.append(made)
    return ids
