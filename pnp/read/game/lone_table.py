"""A spreadsheet with no game.yaml: the game that it stands for, and each guess that goes into it."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from pnp.diagnostics.codes import TABLE_GUESS
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.model.columns import DECK, is_usual, language_of_headings, role_of
from pnp.model.source import Source, slug
from pnp.options import FORMAT
from pnp.read.folder import Folder
from pnp.read.game.components import component_ids
from pnp.read.tables.delimited import SEPARATORS
from pnp.read.tables.headers import likely_header
from pnp.read.tables.non_items import without_non_items
from pnp.read.tables.quantities import NO_QUANTITY, quantity_column
from pnp.read.tables.rows import Choices, Row, read_sheets, read_table
from pnp.read.tables.translated_columns import language_of
from pnp.read.tables.worksheets import RawRow, Worksheet
from pnp.read.yaml.nodes import Node, Scalar, YamlMap

_RESERVED = ("id", "item", "true", "false", "none", "not", "and", "or", "in", "is", "if", "else")
_MOST_DECKS = 12  # a column with more values than this is about something else


class _Deck(NamedTuple):
    sheet: Worksheet
    header: RawRow
    split: str


def implied_game(path: Path, report: Report) -> Node:
    """It settles no more than it must, so that the readers report their guesses."""

    def node(value: Any) -> Node:
        if isinstance(value, dict):
            return YamlMap.of(place, {key: node(part) for key, part in value.items()})
        return Scalar(str(value), place)

    place = Place(path.name)
    return node(_described(path, _decks(path, report)))


def settled_game(path: Path) -> dict[str, Any]:
    """With every guess written down. The table has been read without an error."""
    decks, quiet = _decks(path, Report()), Report()
    game = _described(path, decks)
    for deck, component in zip(decks, game["components"].values(), strict=True):
        sheet, file = deck.sheet, Source(path.name, Place(path.name))
        chosen = Source(sheet.place.sheet, file.place) if sheet.place.sheet else None
        table = read_table(Folder(path.parent), file, Choices(chosen), quiet)
        quantity = quantity_column(table.rows, table.header.place, None, quiet)
        kept = list(without_non_items(table.rows, quantity, sheet.has_keys, quiet))
        separator = next((name for name, char in SEPARATORS.items() if char == sheet.separator), None)
        choices = {
            "header": not sheet.has_keys and table.header.place.line,
            "encoding": sheet.encoding,
            "separator": separator,
            "quantity": quantity or NO_QUANTITY,
            "where": not sheet.has_keys and _filter(table.rows, kept, quantity),
        }
        component["items"] |= {key: value for key, value in choices.items() if value}
    return game


def _decks(path: Path, report: Report) -> list[_Deck]:
    decks = []
    for sheet in read_sheets(Folder(path.parent), Source(path.name, Place(path.name)), Choices(), report):
        index = likely_header(sheet) if sheet.raw_rows else 0
        header = sheet.raw_rows[index] if sheet.raw_rows else RawRow(sheet.place, [])
        decks.append(_Deck(sheet, header, next(_splitting(header, sheet.raw_rows[index + 1 :], report), "")))
    return decks


def _splitting(header: RawRow, raw_rows: Sequence[RawRow], report: Report) -> Iterator[str]:
    for at, name in ((at, name) for at, name in enumerate(header.cells) if slug(name) in DECK):
        full = (row.cells for row in raw_rows if len(row.filled) > 1 and row.cells != header.cells)
        values = {cells[at].casefold() if at < len(cells) else "" for cells in full}
        if "" not in values and 1 < len(values) <= _MOST_DECKS:
            message = f"{quoted(name)} splits the table into {len(values)} decks, each with its own back"
            report.add(TABLE_GUESS.at(header.place._replace(column=name), message, "for one deck, rename it"))
            yield name


def _described(path: Path, decks: list[_Deck]) -> dict[str, Any]:
    names = [deck.sheet.place.sheet or "" if len(decks) > 1 else path.stem for deck in decks]
    keys, components = component_ids(names if len(decks) > 1 else ["cards"]), {}
    for key, name, deck in zip(keys, names, decks, strict=True):
        items = {"file": path.name} | ({"sheet": deck.sheet.place.sheet} if deck.sheet.place.sheet else {})
        split = {"split": deck.split} if deck.split else {}
        components[key] = {"kind": "deck", "name": name, "items": items, **split}
    language = _language([name for deck in decks for name in deck.header.filled])
    return {"format": FORMAT, "title": path.stem, "language": language, "components": components}


def _language(headings: list[str]) -> str:
    """That of the first column, if the usual ones all say theirs; else that of the headings."""
    suffixed = [found for name in headings if (found := language_of(name))]
    plain = [name for name in headings if not language_of(name)]
    if suffixed and not {role_of(name) for name, _ in suffixed} & set(map(role_of, plain)):
        codes = [code for name, code in suffixed if is_usual(name)]
        return "en" if "en" in codes or not codes else codes[0]
    translated = {code for _, code in suffixed}
    # The source is not one that it is translated into. Otherwise it is one that pnp's own words come in.
    among = [code for code in ("en", "fr", "de", "es") if code not in translated] if translated else []
    return language_of_headings(plain, among or ("en", "fr"))


def _filter(rows: list[Row], kept: list[Row], quantity: str | None) -> str:
    """Names the rows left out by their content, since their numbers change as the table grows."""
    lines = {row.place.line for row in kept}
    plain = Counter(slug(name) for row in rows[:1] for name in row.cells)

    def variable(column: str) -> str:
        name = slug(column)
        simple = plain[name] == 1 and name.isascii() and name.isidentifier() and name not in _RESERVED
        return name if simple else f"item[{json.dumps(column, ensure_ascii=False)}]"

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
