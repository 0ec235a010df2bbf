"""The `items` of a component: a list, a table, some of a table's rows, or every combination of several."""

import codecs
import math
import os
from collections.abc import Mapping, Sequence
from contextlib import suppress
from itertools import product

from pnp.diagnostics.codes import BAD_VALUE, MISSING_FILE, OVER_LIMIT, TABLE_GUESS
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.expressions.cells import Cell
from pnp.expressions.evaluate import bare, evaluate
from pnp.expressions.library import COMMON_FUNCTIONS
from pnp.model.game import Item
from pnp.model.source import Source
from pnp.read.folder import Folder
from pnp.read.game.items import cells, items_of, named, with_defaults
from pnp.read.tables.delimited import SEPARATORS
from pnp.read.tables.google_sheets import download_address
from pnp.read.tables.non_items import surely_items, without_non_items
from pnp.read.tables.quantities import MOST_PIECES, check_limit, is_count, quantity_column
from pnp.read.tables.rows import Choices, Row, read_table
from pnp.read.tables.worksheets import MOST_ROWS
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node, Scalar, YamlList, YamlMap
from pnp.read.yaml.settings import Settings, Unsuitable, yaml_list

FILE_KEYS = ("file", "from", "sheet", "header", "encoding", "separator", "quantity", "where")
COMBINE_KEYS = ("combine", "where")


def read_items(node: Node, defaults: Mapping[str, Source], folder: Folder, report: Report) -> list[Item]:
    if isinstance(node, YamlList):
        rows = [Row(with_defaults(cells(entry, "an item"), defaults), entry.place) for entry in node.entries]
        return listed_items(rows, report)
    if isinstance(node, Scalar):
        node = YamlMap.of(node.place, {"file": node})
    if "combine" not in node.entries:
        return _tabled(Settings(node, "items", FILE_KEYS, report), defaults, folder, report)
    settings = Settings(node, "items", COMBINE_KEYS, report)
    lists = [read_items(part, {}, folder, report) for part in yaml_list(settings.nodes["combine"], "combine")]
    items, test = _combined(lists, defaults, settings.nodes["combine"].place), _given(settings, "where")
    return [item for item in items if not test or _passes(test, item)]


def listed_items(rows: Sequence[Row], report: Report) -> list[Item]:
    quantity = quantity_column(rows, rows[0].place, None, report) if rows else None
    return items_of(named(rows, quantity), quantity, report)


def _given(settings: Settings, key: str) -> Source | None:
    return value if (value := settings.text(key)).text else None


def _encoding(value: object) -> str:
    with suppress(LookupError):
        "a".encode(name := values.word(value))
        if not codecs.lookup(name).name.endswith(("escape", "idna", "punycode")):
            return name
    raise Unsuitable("an encoding's name, such as utf-8, windows-1252, cp850 or mac-roman")


def _tabled(settings: Settings, defaults: Mapping[str, Source], folder: Folder, report: Report) -> list[Item]:
    choices = Choices(
        _given(settings, "sheet"),
        settings.get("header", values.whole(1, MOST_ROWS), None),
        settings.get("encoding", _encoding, ""),
        SEPARATORS.get(settings.get("separator", values.one_of(*SEPARATORS), ""), ""),
    )
    file = settings.file("cards.csv")
    if origin := _given(settings, "from"):
        report.attempt(lambda: download_address(origin, file))
        if not os.path.lexists(folder.root / file.text.replace("\\", "/")):
            raise MISSING_FILE.fault(file.place, f"{quoted(file.text)} is not here yet", "run pnp pull")
    table = read_table(folder, file, choices, report)
    chosen, test = _given(settings, "quantity"), _given(settings, "where")

    def filled(rows: list[Row]) -> list[Row]:
        return [row._replace(cells=with_defaults(row.cells, defaults)) for row in rows] if defaults else rows

    quantity = quantity_column(filled(table.rows), table.header.place, chosen, report)
    typed = quantity if table.rows and quantity in table.rows[0].cells else None
    if test:  # named first, so that an item has the same id whichever rows are kept
        rows = named(table.rows, quantity)
        cases = (Item(row.id, 1, row.cells, row.place) for row in filled(rows))
        rows = [row for row, case in zip(rows, cases, strict=True) if _passes(test, case)]
        rows = list(without_non_items(rows, typed, True, report))
    else:
        if typed:
            check_limit(surely_items(table.rows), typed)
        rows = named(list(without_non_items(table.rows, typed, table.sheet.has_keys, report)), quantity)
        for row in (row for row in rows if row.place.line in table.sheet.hidden_rows):
            hint = "to leave it out, give it a quantity of 0"
            report.add(TABLE_GUESS.at(row.place, "this row is hidden, and is read like the others", hint))
    # A column such as `green`, of a table that several decks share, is also a fact about the item.
    own = bool(chosen) and not is_count(quantity or "")
    return items_of(filled(rows), quantity, report, keep_quantity=own)


def _passes(test: Source, item: Item) -> bool:
    fields = {name: Cell(source) for name, source in item.fields.items()}
    names = {plain: fields[name] for plain, name in item.columns.items()}
    scope = {"item": fields, **COMMON_FUNCTIONS, **names, "id": Cell(Source(item.id, item.place))}
    return bool(evaluate(bare(test), scope))


def _combined(lists: Sequence[list[Item]], defaults: Mapping[str, Source], place: Place) -> list[Item]:
    """Ids are joined, and quantities multiplied."""
    if len(lists) < 2:
        hint = "write combine: [suits.csv, ranks.csv]"
        raise BAD_VALUE.fault(place, "combine needs two lists or more", hint)
    if math.prod(map(len, lists)) > MOST_PIECES:
        message = f"this makes more than the limit of {MOST_PIECES:,} pieces"
        raise OVER_LIMIT.fault(place, message, "combine fewer")
    columns = [column for items in lists for item in items[:1] for column in item.fields]
    if twice := next((column for column in columns if columns.count(column) > 1), None):
        message = f"two of these lists have a column {quoted(twice)}"
        raise BAD_VALUE.fault(place, message, "rename it in one of them")
    items = []
    for parts in product(*lists):
        key, qty = "_".join(part.id for part in parts), math.prod(part.qty for part in parts)
        fields = {name: cell for part in parts for name, cell in part.fields.items()}
        items.append(Item(key, qty, with_defaults(fields, defaults), parts[-1].place))
    return items
