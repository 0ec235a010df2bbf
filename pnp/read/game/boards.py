"""A board's grid, cells, layers and routes."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_MAP, BAD_VALUE, BROKEN_ROUTE, MISSING_KEY
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.geometry.grid import Address, Grid, HexGrid, SquareGrid, letters, reach
from pnp.geometry.units import Size
from pnp.model.footprint import Footprint
from pnp.model.game import Item, Route
from pnp.model.source import Source
from pnp.read.game.item_lists import ItemReader, listed_items
from pnp.read.game.items import with_defaults
from pnp.read.game.maps import MOST_CELLS, Pitch, pitch_of, read_map
from pnp.read.tables.choices import Choices
from pnp.read.tables.rows import cell_or_empty
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node, YamlMap
from pnp.read.yaml.settings import Settings, Unsuitable, converted, data
from pnp.regexes import regex

GRID_KEYS = ("shape", "cell", "top", "shift", "coordinates", "gap", "origin")
LAYER_KEYS = ("map", "legend", "items")
_LARGEST_FOOTPRINT = 100
_LETTERS = {letters(number): number for number in range(1, 27 * 26 + 1)}
_ADDRESS = regex(r"r([0-9]{1,6})c([0-9]{1,6})")


def read_grid(settings: Settings, cells: Sequence[Item]) -> Grid:
    shape = settings.require("shape", values.one_of("square", "hex"), "square")
    gap, is_hex = settings.get("gap", values.distance, 0.0), shape == "hex"
    top = settings.get("top", values.one_of("flat", *(["pointy"] * is_hex)), "flat")
    width, height = settings.require("cell", _hex_size if is_hex else values.size, "20mm")
    if not is_hex:
        if key := next((key for key in ("shift", "coordinates") if key in settings.nodes), None):
            raise BAD_VALUE.fault(settings.nodes[key].place, f"only hexes have {key}", "remove it")
        return SquareGrid(width, gap, height)
    doubled = settings.get("coordinates", values.one_of("offset", "doubled"), "offset") == "doubled"
    is_odd = doubled and 2 * sum(sum(cell.address) % 2 for cell in cells) > len(cells)
    shift = settings.get("shift", values.one_of("even", "odd"), "odd" if is_odd else "even")
    grid = HexGrid(width, gap, top == "pointy", shift == "odd", doubled)
    if astray := next((cell for cell in cells if not grid.has(cell.address)), None):
        message = "row {}, column {} lies half-way between two cells".format(*astray.address)
        hint = f"with doubled coordinates, each cell's row and column add up to an {shift} number"
        raise BAD_MAP.fault(astray.place, message, hint)
    return grid


def _hex_size(value: object) -> Size:
    if (size := values.size(value)) != size.turned():
        raise Unsuitable("one length, across the flats")
    return size


def read_cells(settings: Settings, defaults: Mapping[str, Source], reader: ItemReader) -> list[Item]:
    """The board's own cells, with the fields that each layer adds."""
    grid, report = settings.optional("grid"), reader.report
    staggered = isinstance(grid, YamlMap) and data(grid).get("coordinates") == "doubled"
    pitch = _pitch(settings, reader) if staggered else None
    cells = _layer(settings, "terrain", reader, pitch, base=True)
    for name, node in settings.mapping("layers").entries.items():
        with report.catching():
            layer = _layer(Settings(node, name, LAYER_KEYS, report), name, reader, pitch, base=False)
            _overlay(cells, layer, name, report)
    filled = [(cell, with_defaults(cell.fields, defaults)) for cell in cells.values()]
    columns = dict.fromkeys(column for _, fields in filled for column in fields)
    return [
        cell._replace(fields={name: cell_or_empty(fields, name, cell.place) for name in columns})
        for cell, fields in filled
    ]


def _pitch(settings: Settings, reader: ItemReader) -> Pitch:
    """A layer's map is laid out as the board's own."""
    name = settings.text("map")
    return pitch_of(reader.folder.read_text(name.text, name.place) if name.text else "")


def _layer(
    settings: Settings, field: str, reader: ItemReader, pitch: Pitch | None, base: bool
) -> dict[Address, Item]:
    folder, report = reader.folder, reader.report
    if ("map" in settings.nodes) == ("items" in settings.nodes):
        hint = "give either map: with legend:, or items: with row and column"
        raise MISSING_KEY.fault(settings.place, f"{settings.name} needs one list of cells", hint)
    if "items" in settings.nodes:
        return _addressed(reader.read(settings.nodes["items"], {}).items, report)
    legend = settings.node("legend", '{".": land}') if base else settings.nodes.get("legend")
    name = settings.text("map")
    text = folder.read_text(name.text, name.place)
    cells, findings = _mapped(folder.start(name.text), text, legend, field, "" if base else ".", pitch)
    report.add(*findings)
    return dict(cells)


@latest
def _mapped(
    start: Place, text: str, legend: Node | None, field: str, blank: str, pitch: Pitch | None
) -> tuple[dict[Address, Item], Report]:
    report = Report()
    rows = read_map(start, text, legend, field, blank, pitch, report)
    return _addressed(listed_items(rows, Choices(reading=1), report), report), report


def _overlay(cells: dict[Address, Item], layer: Mapping[Address, Item], name: str, report: Report) -> None:
    for address, extra in layer.items():
        if address in cells:
            own = cells[address].fields
            filled = {column: cell for column, cell in extra.fields.items() if cell.text or column not in own}
            cells[address] = cells[address]._replace(fields={**own, **filled})
        else:
            message = f"the layer {name} marks row {address[0]}, column {address[1]}, where there is no cell"
            report.add(BAD_MAP.at(extra.place, message, "line it up with the board's own map"))


def _addressed(items: list[Item], report: Report) -> dict[Address, Item]:
    placed: dict[Address, Item] = {}
    for item in items:
        with report.catching():
            address = {name: _coordinate(item, name) for name in ("row", "column")}
            others = {name: cell for name, cell in item.fields.items() if name.lower() not in address}
            cell = item._replace(fields=others | address)
            if cell.address in placed or cell.qty > 1:
                message = "row {}, column {} has more than one cell".format(*cell.address)
                raise BAD_MAP.fault(item.place, message, "give each cell its own row and column")
            placed[cell.address] = cell
    return placed


def _coordinate(item: Item, name: str) -> Source:
    if (source := item.field(name)) is None:
        hint = "give each cell a row and a column, from 1"
        raise BAD_MAP.fault(item.place, f"this cell has no {name}", hint)
    number = _LETTERS.get(source.text) or converted(
        source.text, values.whole(0, MOST_CELLS), name, source.place
    )
    return Source(str(number), source.place)


def read_footprint(node: Node, grid: Grid) -> Footprint:
    def convert(value: object) -> Footprint:
        found = [_ADDRESS.fullmatch(word) for word in values.word(value).replace(",", " ").split()]
        cells = dict.fromkeys((int(match[1]), int(match[2])) for match in found if match)
        joined = reach(min(cells), lambda at: cells.keys() & grid.around(at).values()) if cells else {}
        if not 0 < len(found) == len(joined) <= _LARGEST_FOOTPRINT:
            raise Unsuitable(f"up to {_LARGEST_FOOTPRINT} different cells that touch, such as r1c1 r2c1")
        return Footprint(grid, tuple(cells))

    return converted(data(node), convert, "covers", node.place)


def read_routes(node: Node, grid: Grid, cells: Sequence[Item], reader: ItemReader) -> Iterator[Route]:
    known = {cell.address for cell in cells}
    for item in reader.translated.taken_from(reader.read(node, {}).items):
        with reader.report.catching():
            if not (via := item.field("via")) or not via.text:
                raise MISSING_KEY.fault(item.place, "this route goes nowhere", "add via: r1c1 r1c4 r3c4")
            yield Route(item, tuple(_walk(via, grid, known)))


def _walk(via: Source, grid: Grid, known: set[Address]) -> Iterator[Address]:
    """Every cell of a route, from the cells where it starts, turns and ends."""
    stops = []
    for word in via.text.replace(",", " ").split():
        if not (found := _ADDRESS.fullmatch(word)) or (stop := (int(found[1]), int(found[2]))) not in known:
            hint = "name cells by row and column, as in r2c11"
            raise BROKEN_ROUTE.fault(via.place, f"{quoted(word)} is not a cell of this board", hint)
        stops.append(stop)
    yield from stops[:1]
    for start, end in pairwise(stops):
        line = grid.straight(start, end)
        if line is None or not known.issuperset(line):
            message = "no straight run of cells leads from r{}c{} to r{}c{}".format(*start, *end)
            raise BROKEN_ROUTE.fault(via.place, message, "add the cell where the route turns between them")
        yield from line
