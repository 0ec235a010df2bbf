"""The `items` of a component: a list, a table, some of a table's rows, or every combination of several."""

import math
from collections.abc import Mapping, Sequence
from itertools import product

from pnp.expressions.cells import Cell
from pnp.expressions.evaluate import evaluate, functions, lone_expression
from pnp.findings import BAD_VALUE, OVER_LIMIT, Place, Report, quoted
from pnp.model.game import Item
from pnp.model.source import Source
from pnp.read.folder import Folder
from pnp.read.items import MOST_PIECES, cells, items_of, with_defaults
from pnp.read.nodes import Listing, Node, Scalar
from pnp.read.settings import Settings, listing, scalar
from pnp.read.tables import Row, read_table

ITEMS_KEYS = ("file", "quantity", "combine", "where")


def read_items(node: Node, defaults: Mapping[str, Source], folder: Folder, report: Report) -> list[Item]:
    if isinstance(node, Listing):
        return items_of(
            [Row(cells(entry, "an item"), entry.place) for entry in node.entries], defaults, report
        )
    if isinstance(node, Scalar):
        return items_of(read_table(folder, node.text, node.place, report), defaults, report)
    combines = "combine" in node.entries
    settings = Settings(
        node, "items", ("combine", "where") if combines else ("file", "quantity", "where"), report
    )
    if combines:
        lists = [
            read_items(part, {}, folder, report) for part in listing(settings.nodes["combine"], "combine")
        ]
        items = _combined(lists, defaults, settings.nodes["combine"].place)
    else:
        file = scalar(settings.node("file", "cards.csv"), "file")
        chosen = scalar(settings.optional("quantity"), "quantity").source
        items = items_of(
            read_table(folder, file.text, file.place, report),
            defaults,
            report,
            chosen if chosen.text else None,
        )
    where = scalar(settings.optional("where"), "where")
    test = Source(lone_expression(where.text) or where.text, where.place)
    return [item for item in items if not test.text or evaluate(test, _names(item))]


def _names(item: Item) -> dict[str, object]:
    columns = {**item.by_plain_name, "id": Source(item.id, item.place)}
    return {**functions(), **{name: Cell(source) for name, source in columns.items()}}


def _combined(lists: Sequence[list[Item]], defaults: Mapping[str, Source], place: Place) -> list[Item]:
    """Ids are joined, and quantities multiplied."""
    if len(lists) < 2:
        raise BAD_VALUE.fault(
            place, "combine needs two lists or more", "write combine: [colours.csv, plants.csv]"
        )
    if math.prod(map(len, lists)) > MOST_PIECES:
        raise OVER_LIMIT.fault(
            place, f"this makes more than the limit of {MOST_PIECES:,} pieces", "combine fewer"
        )
    columns = [column for items in lists for item in items[:1] for column in item.fields]
    if twice := next((column for column in columns if columns.count(column) > 1), None):
        raise BAD_VALUE.fault(
            place, f"two of these lists have a column {quoted(twice)}", "rename it in one of them"
        )
    return [
        Item(
            id="_".join(part.id for part in parts),
            qty=math.prod(part.qty for part in parts),
            fields=with_defaults(
                {name: cell for part in parts for name, cell in part.fields.items()}, defaults
            ),
            place=parts[-1].place,
        )
        for parts in product(*lists)
    ]
