"""A board's grid and cells, from a text map or from a table with rows and columns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace

from pnp.findings import BAD_MAP, MISSING_KEY, OVER_LIMIT, Place, Report, quoted
from pnp.grid import Address, SquareGrid
from pnp.model.game import Item
from pnp.model.source import Source
from pnp.read import values
from pnp.read.folder import Folder
from pnp.read.items import cells, items_of, read_items
from pnp.read.nodes import Node, Scalar
from pnp.read.settings import Settings, Unsuitable, converted, scalar, table
from pnp.read.tables import Row

MOST_CELLS = 100_000
NO_CELL = "_"
GRID_KEYS = ("shape", "cell", "gap", "origin")


def read_grid(settings: Settings) -> SquareGrid:
    settings.require("shape", values.one_of("square"), "square")
    return SquareGrid(settings.require("cell", _cell_size, "20mm"), settings.get("gap", values.distance, 0.0))


def _cell_size(value: object) -> float:
    if (size := values.distance(value)) < 1:
        raise Unsuitable("a length of 1 mm or more")
    return size


def read_cells(
    settings: Settings, defaults: Mapping[str, Source], folder: Folder, report: Report
) -> list[Item]:
    if ("map" in settings.nodes) == ("items" in settings.nodes):
        hint = "give either map: with legend:, or items: with row and column"
        raise MISSING_KEY.fault(settings.place, f"{settings.name} needs one list of cells", hint)
    if "items" in settings.nodes:
        return _addressed(read_items(settings.nodes["items"], defaults, folder, report), report)
    legend = _legend(settings.node("legend", '{".": land}'))
    name = scalar(settings.nodes["map"], "map")
    lines = folder.read_text(name.text, name.place).split("\n")
    return items_of(_map_rows(lines, Place(folder.label(name.text)), legend, report), defaults, report)


def _legend(node: Node) -> dict[str, dict[str, Source]]:
    mapping = table(node, "legend")
    for symbol, place in mapping.keys.items():
        if len(symbol) != 1 or symbol in (NO_CELL, " "):
            raise BAD_MAP.fault(
                place, f"{quoted(symbol)} cannot be a map symbol", "use one character, not _ or a space"
            )
    return {
        symbol: {"terrain": Source(meaning.text, meaning.place._replace(column="terrain"))}
        if isinstance(meaning, Scalar)
        else cells(meaning, "a legend entry")
        for symbol, meaning in mapping.entries.items()
    }


def _map_rows(
    lines: Sequence[str], start: Place, legend: Mapping[str, Mapping[str, Source]], report: Report
) -> list[Row]:
    symbols = {
        start._replace(line=n): "".join(line.split()) for n, line in enumerate(lines, 1) if line.strip()
    }
    if sum(len(line) - line.count(NO_CELL) for line in symbols.values()) > MOST_CELLS:
        raise OVER_LIMIT.fault(
            start, f"this map is past the limit of {MOST_CELLS:,} cells", "make it smaller"
        )
    usual = max(lengths := Counter(map(len, symbols.values())), key=lengths.__getitem__, default=0)
    rows = []
    for row, (place, line) in enumerate(symbols.items(), 1):
        if len(line) != usual:
            message = f"this row has {len(line)} symbols where the others have {usual}"
            report.add(BAD_MAP.at(place, message, f"write {NO_CELL} wherever there is no cell"))
        for column, symbol in enumerate(line, 1):
            if symbol in legend:
                address = {"id": f"r{row}c{column}", "row": str(row), "column": str(column)}
                rows.append(
                    Row(
                        {
                            **legend[symbol],
                            **{k: Source(v, place._replace(column=k)) for k, v in address.items()},
                        },
                        place,
                    )
                )
            elif symbol != NO_CELL:
                hint = f"add it to the legend, or use one of: {' '.join(legend)} {NO_CELL}"
                report.add(BAD_MAP.at(place, f"{quoted(symbol)} is not in the legend", hint))
    return rows


def _addressed(items: list[Item], report: Report) -> list[Item]:
    placed: dict[Address, Item] = {}
    for item in items:
        with report.catching():
            cell = replace(
                item, fields={**item.fields, **{name: _coordinate(item, name) for name in ("row", "column")}}
            )
            if cell.address in placed or cell.qty > 1:
                message = "row {}, column {} has more than one cell".format(*cell.address)
                raise BAD_MAP.fault(item.place, message, "give each cell its own row and column")
            placed[cell.address] = cell
    return list(placed.values())


def _coordinate(item: Item, name: str) -> Source:
    if (source := item.field(name)) is None:
        raise BAD_MAP.fault(
            item.place, f"this cell has no {name}", "give each cell a row and a column, from 1"
        )
    return Source(str(converted(source.text, values.whole(1, MOST_CELLS), name, source.place)), source.place)
