"""One entry of `components` in game.yaml."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import count

from pnp.diagnostics.codes import BAD_VALUE
from pnp.diagnostics.findings import quoted, suggest
from pnp.geometry import enclosing, solids
from pnp.geometry.grid import Grid
from pnp.geometry.units import DPI, LONGEST, PRESETS, Size, at_usual_dpi
from pnp.model.expectations import Expect
from pnp.model.game import Board, Component, Item, Kind, Sharing
from pnp.model.reading import Reading
from pnp.model.source import Source, slug
from pnp.read.game.boards import GRID_KEYS, read_cells, read_footprint, read_grid, read_routes
from pnp.read.game.boxes import TUCK_PANELS, panels_of
from pnp.read.game.card_sizes import size_of_pictures
from pnp.read.game.expectations import read_expect, read_expression
from pnp.read.game.item_lists import ItemReader
from pnp.read.game.items import cells
from pnp.read.game.layouts import STANDARD_LAYOUTS, LayoutReader
from pnp.read.game.roles import choose_roles
from pnp.read.game.sides import back_columns, chosen_layouts, formula_in, layout_or_none, oriented, with_backs
from pnp.read.images.library import Pictures
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Node, Scalar, YamlList, last_line
from pnp.read.yaml.settings import Settings, Unsuitable, scalar, yaml_list, yaml_map

_COMMON = ("kind", "name", "items", "defaults", "expect")
_PRINTED = (*_COMMON, "needed", "instead", "file")
_ON_A_BOARD = ("stands_on", "per_cell", "beside")
_PIECES = (*_PRINTED, "size", "dpi", "layout", "back")
KEYS = {
    Kind.DECK: (*_PIECES, "backs", "orientation", "split", "box", "stock"),
    Kind.TOKENS: (*_PIECES, "backs", "shape", "ply", *_ON_A_BOARD, "covers"),
    Kind.STANDEES: (*_PIECES, *_ON_A_BOARD),
    Kind.SHEET: (*_PIECES, "backs", "orientation", "stock"),
    Kind.BOARD: (
        *_COMMON,
        "size",
        "dpi",
        "layout",
        "grid",
        "map",
        "legend",
        "layers",
        "routes",
        "under",
        "over",
        "spare_sheets",
    ),
    Kind.DIE: (*_PRINTED, "sides", "size", "dpi", "layout"),
    Kind.SUPPLY: (*_COMMON, "needed"),
}
_SIZES = {
    Kind.DECK: PRESETS["poker"],
    Kind.TOKENS: Size(20, 20),
    Kind.STANDEES: Size(20, 30),
    Kind.SHEET: PRESETS["page"],
}
_DIE_EDGES = {6: 18.0, 8: 22.0, 12: 14.0}
_SMALL_TOKEN = 15  # mm. One ply of a smaller one cannot be picked up
_TAKEN = ("guide", "rules", "booklet", "boards", "cards", "tokens", "dice", "sheets", "box")
_STOCK = 0.32  # 300 g card, with some air
_thickness = values.distance_within(0.05, 5, "the thickness of one card, such as 0.3mm")
_edge = values.distance_within(8, LONGEST, "the length of an edge: 8mm or more, since it is folded by hand")
_BOARD_MARGINS = (12, 26, 12, 26)  # room for the standard board's title above and legend below
_NARROWEST_BOARD = 110


def read_component(
    name: Source, node: Node, layouts: LayoutReader, reader: ItemReader, grids: Mapping[str, Grid]
) -> Component:
    """`grids` are those of the game's boards, by id."""
    report = layouts.report
    if not re.fullmatch(r"[a-z][a-z0-9_]{0,63}", name.text):
        instead = slug(name.text) or "cards"
        hint = f"expressions and file names use it, so keep to a-z, digits and _: {instead}"
        raise BAD_VALUE.fault(name.place, f"{quoted(name.text)} cannot be a component's id", hint)
    everything = Settings(node, name.text, yaml_map(node, name.text).entries, report)
    kind = Kind(everything.require("kind", values.one_of(*Kind), "deck"))
    settings = Settings(node, name.text, KEYS[kind], report)
    layouts = layouts.at(settings.get("dpi", values.within(10, 4800), DPI))
    for key in settings.nodes.keys() & {"size", "grid", "stock"}:
        settings.nodes[key] = _rescaled(settings.nodes[key], layouts.dpi)
    title = settings.text("name")
    title = title if title.text else Source(name.text.replace("_", " ").capitalize(), name.place)
    items, reading = _items(kind, title, settings, reader)
    expect = read_expect(
        settings.optional("expect"),
        report,
        same_backs=not (back_columns(reading) or formula_in(settings, "back")),
    )
    component = Component(
        name.text, kind, title, name.place, items, expect, reading=reading, last_line=last_line(node)
    )
    component = replace(
        component,
        needed=read_expression(needed) if (needed := settings.text("needed")).text else None,
        instead=other if (other := settings.text("instead")).text else None,
        file=settings.get("file", _file_part, ""),
    )
    if kind is Kind.SUPPLY:
        return component
    is_finished = bool(reading and reading.is_finished and items)
    standard = "finished-card" if is_finished else kind
    if formula := formula_in(settings, "layout"):
        fronts = chosen_layouts(formula, items, reader, lambda node: layout_or_none(node, standard, layouts))
        component = replace(component, chosen={"front": fronts})
    else:
        component = replace(component, layout=layout_or_none(settings.optional("layout"), standard, layouts))
    if is_finished and "size" not in settings.nodes:
        component = replace(component, size=size_of_pictures(items, Pictures(reader.folder, {}), report))
    if kind is Kind.BOARD:
        return _board(component, settings, layouts, reader)
    if kind is Kind.DIE:
        return _die(component, settings)
    component = oriented(_pieces(component, settings, layouts), settings, reader)
    component = _standing(with_backs(component, settings, layouts, reader), settings, grids)
    is_small = kind is Kind.TOKENS and max(component.size or ()) < _SMALL_TOKEN
    is_two_ply = settings.get("ply", values.whole(1, 2), 1 + is_small) == 2
    return replace(component, is_two_ply=is_two_ply and component.back is None)


def _file_part(value: object) -> str:
    if not re.fullmatch(r"[a-z0-9_]{1,40}", name := values.word(value)) or name in _TAKEN:
        raise Unsuitable("one word in a-z for what the file holds, such as banknotes, that no other file has")
    return name


def _rescaled(node: Node, dpi: float) -> Node:
    if isinstance(node, Scalar):
        return node._replace(text=at_usual_dpi(node.text, dpi)) if dpi != DPI else node
    if isinstance(node, YamlList):
        return replace(node, entries=[_rescaled(entry, dpi) for entry in node.entries])
    return replace(node, entries={key: _rescaled(entry, dpi) for key, entry in node.entries.items()})


def split(component: Component, node: Node) -> list[Component]:
    """One deck for each value of the column that `split` names, called by that value."""
    column = scalar(yaml_map(node, component.id).entries.get("split", Scalar("", node.place)), "split")
    if component.kind is not Kind.DECK or not column.text or not component.items:
        return [component]
    shares: dict[str, tuple[Source, list[Item]]] = {}
    for item in component.items:
        if (cell := item.field(column.text)) is None:
            message = f"{component.name.text} has no column {quoted(column.text)}"
            raise BAD_VALUE.fault(column.place, message, suggest(column.text, item.fields))
        if not cell.text:
            message = f"{column.text} is empty, so this card is in no deck"
            raise BAD_VALUE.fault(cell.place, message, "fill it in")
        shares.setdefault(cell.text.casefold(), (cell, []))[1].append(item)
    ids = component_ids(f"{component.id} {cell.text}" for cell, _ in shares.values())
    expect = Expect(same_backs=component.expect.same_backs)
    return [
        replace(component, id=name, name=cell, items=tuple(items), expect=expect, split_from=component)
        for name, (cell, items) in zip(ids, shares.values(), strict=True)
    ]


def component_ids(names: Iterable[str]) -> list[str]:
    """Ids made from names, all different."""
    ids: list[str] = []
    for name in names:
        base = re.sub(r"^[^a-z]+", "", re.sub(r"[^a-z0-9_]", "", slug(name))).strip("_")[:56] or "cards"
        ids.append(next(made for n in count(1) if (made := base if n == 1 else f"{base}_{n}") not in ids))
    return ids


def _items(
    kind: Kind, title: Source, settings: Settings, reader: ItemReader
) -> tuple[tuple[Item, ...], Reading | None]:
    defaults = cells(settings.optional("defaults"), "defaults")
    if kind is Kind.BOARD:
        return reader.translated.taken_from(read_cells(settings, defaults, reader)), None
    if "items" not in settings.nodes and kind in (Kind.SHEET, Kind.DIE, Kind.SUPPLY):
        alone = Item(settings.name, 1, {"name": title, **defaults}, settings.place)
        return reader.translated.taken_from([alone]), None
    listed, reading = reader.read(settings.node("items", "cards.csv"), defaults, kind is Kind.DECK)
    if not (items := reader.translated.taken_from(listed)):
        return items, reading
    layout, cards = settings.optional("layout"), title if kind is Kind.DECK else None
    is_standard = isinstance(layout, Scalar) and layout.text in ("", "standard", *STANDARD_LAYOUTS)
    roles, findings = choose_roles(
        items, reading, cards, reader.choices, is_standard and kind is not Kind.SUPPLY
    )
    reader.report.add(*findings)
    if roles:
        items = tuple(item._replace(roles=roles) for item in items)
    return items, reading._replace(roles=roles)


def _pieces(component: Component, settings: Settings, layouts: LayoutReader) -> Component:
    kind, layout = component.kind, settings.optional("layout")
    component = replace(component, size=settings.get("size", values.size, component.size or _SIZES[kind]))
    if kind is Kind.DECK and (panels := panels_of(settings, TUCK_PANELS, layouts, True)) is not None:
        component = replace(component, stock=settings.get("stock", _thickness, _STOCK), panels=panels)
    if kind is Kind.SHEET:
        component = replace(component, stock=settings.get("stock", _thickness, 0.0))
    if kind is Kind.TOKENS:
        usual_shape = "hex" if isinstance(layout, Scalar) and layout.text == "hex-tile" else "rectangle"
        shape = settings.get("shape", values.one_of("rectangle", "circle", "hex"), usual_shape)
        component = replace(component, shape=shape)
    return component


def _die(component: Component, settings: Settings) -> Component:
    """Its `size` is an edge. A face is drawn in the square round the circle through its corners."""
    sides = int(settings.get("sides", values.one_of(*map(str, _DIE_EDGES)), "6"))
    across = round(2 * solids.radius(sides) * settings.get("size", _edge, _DIE_EDGES[sides]), 3)
    return replace(component, sides=sides, size=Size(across, across))


def _standing(component: Component, settings: Settings, grids: Mapping[str, Grid]) -> Component:
    if not settings.nodes.keys() & {*_ON_A_BOARD, "covers"}:
        return component
    grid = grids[settings.require("stands_on", values.one_of(*grids), "a board's id")]
    if "covers" not in settings.nodes:
        beside = tuple(
            scalar(one, "beside").source for one in yaml_list(settings.optional("beside"), "beside")
        )
        place = (settings.nodes.get("per_cell") or settings.optional("beside")).place
        sharing = Sharing(settings.get("per_cell", values.whole(1, 10), 1), beside, place)
        return replace(component, stands_on=grid, sharing=sharing if beside or sharing.copies > 1 else None)
    if extra := settings.nodes.get("per_cell") or settings.nodes.get("beside"):
        raise BAD_VALUE.fault(extra.place, "a piece that covers its cells cannot share them", "remove this")
    if size := settings.nodes.get("size"):
        raise BAD_VALUE.fault(size.place, "the cells that it covers give its size", "remove size")
    footprint = read_footprint(settings.nodes["covers"], grid)
    return replace(component, stands_on=grid, footprint=footprint, size=footprint.size)


def _board(component: Component, settings: Settings, layouts: LayoutReader, reader: ItemReader) -> Component:
    grid_node = settings.node("grid", "{shape: square, cell: 20mm}")
    grid_settings = Settings(grid_node, "grid", GRID_KEYS, layouts.report)
    grid = read_grid(grid_settings, component.items)
    extent = enclosing(grid.box(item.address) for item in component.items)
    framed = extent.grown(*_BOARD_MARGINS)
    size = settings.get("size", values.size, Size(max(framed.width, _NARROWEST_BOARD), framed.height))
    origin = (size.width / 2 - extent.centre[0], size.height / 2 - extent.centre[1])
    if spot := grid_settings.get("origin", values.spot, None):
        origin = (spot[0].of(size.width), spot[1].of(size.height))
    under = layout_or_none(settings.optional("under"), "board-under", layouts)
    over = layout_or_none(settings.optional("over"), "", layouts)
    listed, spare = settings.nodes.get("routes"), settings.get("spare_sheets", values.whole(0, 20), 0)
    routes = read_routes(listed, grid, component.items, reader) if listed else ()
    return replace(component, size=size, board=Board(grid, origin, under, over, tuple(routes), spare))
