"""A spreadsheet with no game.yaml: the game that it stands for, and each guess that goes into it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from pnp.diagnostics.codes import TABLE_GUESS
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.model.columns import variable_for
from pnp.model.game import Component, Game
from pnp.model.reading import Reading
from pnp.model.source import Source, slug
from pnp.options import FORMAT, READING, Corrections
from pnp.read.folder import Folder
from pnp.read.game.components import component_ids
from pnp.read.game.roles import UNPRINTED
from pnp.read.tables.choices import Choices
from pnp.read.tables.delimited import SEPARATORS
from pnp.read.tables.files import read_sheets
from pnp.read.tables.headers import likely_header
from pnp.read.tables.headings import known_headings, language_of_headings
from pnp.read.tables.non_items import without_non_items
from pnp.read.tables.quantities import NO_QUANTITY, column_called
from pnp.read.tables.rows import Row, read_table
from pnp.read.tables.translated_columns import language_of
from pnp.read.tables.worksheets import RawRow, Worksheet

_MOST_DECKS = 12  # a column with more values than this is about something else


class _Deck(NamedTuple):
    sheet: Worksheet
    header: RawRow
    split: str


def settled_game(path: Path, corrections: Corrections, game: Game) -> dict[str, Any]:
    """With every guess written down. `game` is the table as read, with an item in each deck."""
    described = described_table(path, corrections, Report())
    for component in game.declared:
        if component.reading:
            entry = described["components"][component.id]
            entry["items"] |= _settled(path, component, component.reading)
            entry |= {"size": entry.pop("size", "poker"), "layout": "standard"}
    return described


def _settled(path: Path, component: Component, reading: Reading) -> dict[str, Any]:
    file, quiet, quantity = Source(path.name, Place(path.name)), Report(), reading.quantity
    sheet = Source(reading.place.sheet, file.place) if reading.place.sheet else None
    table = read_table(Folder(path.parent), file, Choices(sheet=sheet), quiet)
    kept = list(without_non_items(table, quantity, reading.has_keys, quiet, table.rows[0].cells))
    roles = {**reading.roles.columns, UNPRINTED: reading.roles.unprinted} if reading.roles else {}
    fields, columns = component.items[0].fields, {}
    for role, names in roles.items():
        if some := [fields[name].place.column for name in names if role != UNPRINTED or slug(name) != "id"]:
            columns[role] = some if len(some) > 1 or role == UNPRINTED else some[0]
    choices = {
        "header": not reading.has_keys and reading.place.line,
        "encoding": reading.encoding,
        "separator": next((name for name, char in SEPARATORS.items() if char == reading.separator), None),
        "quantity": quantity or NO_QUANTITY,
        "columns": columns,
        "where": not reading.has_keys and _filter(table.rows, kept, quantity),
    }
    return {key: value for key, value in choices.items() if value}


def _decks(path: Path, chosen: Sequence[str], report: Report) -> Iterator[_Deck]:
    folder, file = Folder(path.parent), Source(path.name, Place(path.name))
    for choice in (Source(name, file.place) if name else None for name in dict.fromkeys(chosen) or [""]):
        for sheet in read_sheets(folder, file, Choices(bare=True, sheet=choice), report).kept:
            index = likely_header(sheet, known_headings()) if sheet.raw_rows else 0
            header = sheet.raw_rows[index] if sheet.raw_rows else RawRow(sheet.place, [])
            yield _Deck(sheet, header, next(_splitting(header, sheet.raw_rows[index + 1 :], report), ""))


def _splitting(header: RawRow, raw_rows: Sequence[RawRow], report: Report) -> Iterator[str]:
    headings = known_headings(header.filled)
    for at, name in ((at, name) for at, name in enumerate(header.cells) if headings.means(name, "deck")):
        full = (row.cells for row in raw_rows if len(row.filled) > 1)
        values = {cells[at].casefold() if at < len(cells) else "" for cells in full} - {name.casefold()}
        if "" not in values and 1 < len(values) <= _MOST_DECKS:
            message = f"{quoted(name)} splits the table into {len(values)} decks, each with its own back"
            report.add(TABLE_GUESS.at(header.place._replace(column=name), message, "for one deck, rename it"))
            yield name


def described_table(path: Path, corrections: Corrections, report: Report) -> dict[str, Any]:
    decks, quantity = list(_decks(path, corrections.sheets, report)), corrections.quantity or ""
    names = [
        deck.sheet.place.sheet or "" if len(decks) > 1 or corrections.sheets else path.stem for deck in decks
    ]
    # Of several sheets, those that lack the column chosen for the quantity are read as they would have been.
    counted = [deck for deck in decks if column_called(quantity, deck.header.filled)] or decks
    keys, components = component_ids(names if len(decks) > 1 else ["cards"]), {}
    for key, name, deck in zip(keys, names, decks, strict=True):
        items = {"file": path.name, "sheet": deck.sheet.place.sheet, "quantity": deck in counted and quantity}
        entry = {"kind": "deck", "name": name, "items": _given(items), "split": deck.split}
        components[key] = _given(entry | {"size": corrections.size})
    language = _language([name for deck in decks for name in deck.header.filled])
    return {
        "format": FORMAT,
        "reading": READING,
        "title": path.stem,
        "language": language,
        "components": components,
    }


def _given(settings: Mapping[str, object]) -> dict[str, object]:
    return {key: value for key, value in settings.items() if value}


def _language(headings: list[str]) -> str:
    """That of the first column, if the usual ones all say theirs; else that of the headings."""
    suffixed = [found for name in headings if (found := language_of(name))]
    plain, role_of = [name for name in headings if not language_of(name)], known_headings().role_of
    if suffixed and not {role_of(name) for name, _ in suffixed} & set(map(role_of, plain)):
        codes = [code for name, code in suffixed if known_headings().is_usual(name)]
        return "en" if "en" in codes or not codes else codes[0]
    translated = {code for _, code in suffixed}
    # The source is not one that it is translated into. Otherwise it is one that pnp's own words come in.
    among = [code for code in ("en", "fr", "de", "es") if code not in translated] if translated else []
    return language_of_headings(plain, among or ("en", "fr"))


def _filter(rows: list[Row], kept: list[Row], quantity: str | None) -> str:
    """Names the rows left out by their content, since their numbers change as the table grows."""
    lines = {row.place.line for row in kept}
    variable = partial(variable_for, columns=tuple(rows[0].cells if rows else ()))

    def telling(row: Row) -> str:
        """Enough of its cells to tell it from every row that is kept."""
        terms, alike = [], kept
        for column, cell in sorted(row.cells.items(), key=lambda entry: entry[1].text.isdigit()):
            others = [other for other in alike if other.cells[column].text == cell.text]
            if len(others) < len(alike):
                terms.append(f"{variable(column)} != {json.dumps(cell.text, ensure_ascii=False)}")
            alike = others
        if quantity and not row.cells[quantity].text:  # given one later, it is an item after all
            terms = [*dict.fromkeys([*terms, f'{variable(quantity)} != ""'])]
        return f"({' or '.join(terms)})" if len(terms) > 1 else "".join(terms)

    tests = dict.fromkeys(telling(row) for row in rows if row.place.line not in lines)
    return " and ".join(filter(None, tests)) or "true"
