"""What goes into a kit: everything, what `--only` names, or what differs from an earlier kit."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from pnp.findings import UNKNOWN_PIECE, quoted, suggest
from pnp.geometry import Box
from pnp.impose.boards import PlannedBoard
from pnp.impose.pages import Selection
from pnp.impose.tiles import tile_name
from pnp.model.game import Component, Game, Kind
from pnp.model.records import Looks, Record, Surplus

Boards = Mapping[str, PlannedBoard]


def everything(record: Record) -> Selection:
    parts = record.components.items()
    copies = {name: {look.item: look.qty for look in looks.items} for name, looks in parts}
    return Selection(copies, {name: tuple(looks.tiles) for name, looks in parts if looks.tiles})


def only(names: Sequence[str], game: Game, boards: Boards) -> Selection:
    copies: dict[str, dict[str, int]] = {}
    tiles: dict[str, list[str]] = {}
    for name in names:
        for part, item in _named(name, game, boards):
            if part.id in boards:
                tiles.setdefault(part.id, []).extend(_tiles_named(item, part, boards[part.id]))
            else:
                copies.setdefault(part.id, {}).update(
                    {one.id: one.qty for one in part.items if item in ("", one.id)}
                )
    return _with_cells(Selection(copies, {name: tuple(found) for name, found in tiles.items()}), game, boards)


def _named(name: str, game: Game, boards: Boards) -> list[tuple[Component, str]]:
    first, _, item = name.partition(":")
    printed = [part for part in game.components if part.size]
    if not (parts := [part for part in printed if first in (part.id, (part.split_from or part).id)]):
        message = f"--only: {game.id} prints no component called {quoted(first)}"
        raise UNKNOWN_PIECE.fault(game.title.place, message, suggest(first, [part.id for part in printed]))
    known = {one.id: part for part in parts for one in part.items}
    known |= {
        tile_name(*tile): part for part in parts if part.id in boards for tile in boards[part.id].plan.tiles
    }
    if item and item not in known:
        hint = suggest(item, known, f"use an id, such as {first}:{next(reversed(known), '')}")
        raise UNKNOWN_PIECE.fault(parts[0].place, f"--only: {first} has no item {quoted(item)}", hint)
    return [(known[item], item)] if item else [(part, "") for part in parts]


def _tiles_named(name: str, part: Component, board: PlannedBoard) -> list[str]:
    """All of a board's, the one of that name, or those that show the cell of that id."""
    assert part.board
    cells = [part.board.box(cell.address) for cell in part.items if cell.id == name]
    return [
        tile_name(*tile)
        for tile in board.plan.tiles
        if name in ("", tile_name(*tile)) or any(board.plan.shown(*tile).meets(cell) for cell in cells)
    ]


def changes(record: Record, earlier: Record, game: Game, boards: Boards) -> Selection:
    """Pieces are matched by their look, so one that has only a new id or a new row is not printed again."""
    copies, tiles, surplus = {}, {}, list[Surplus]()
    for name in {**record.components, **earlier.components}:
        new, old = (_printed(one.components.get(name)) for one in (record, earlier))
        if new.digest != old.digest:
            tiles[name] = tuple(tile for tile, digest in new.tiles.items() if old.tiles.get(tile) != digest)
            gone = (tile for tile, digest in old.tiles.items() if new.tiles.get(tile) != digest)
            surplus += [Surplus(name, tile, 1, f"{old.name}: {tile}") for tile in gone]
        copies[name] = dict(_unmatched(new, old))
        labels = {look.item: look.label for look in old.items}
        surplus += [
            Surplus(name, item, qty, f"{old.name}: {labels[item]}") for item, qty in _unmatched(old, new)
        ]
    grown = tuple(
        name
        for name, looks in earlier.components.items()
        if looks.kind == Kind.DECK and _total(_printed(record.components.get(name))) > _total(looks)
    )
    selection = Selection(copies, tiles, tuple(surplus), record.rules != earlier.rules, grown)
    return _with_cells(selection, game, boards)


def as_printed(record: Record, earlier: Record) -> Record:
    """A board that has not changed is still on the tiles of the earlier kit, whose paper may be another."""
    kept = {
        name: looks._replace(tiles=old.tiles)
        for name, looks in record.components.items()
        if looks.tiles and (old := earlier.components.get(name)) and old.digest == looks.digest
    }
    return replace(record, components={**record.components, **kept})


def _total(looks: Looks) -> int:
    return sum(look.qty for look in looks.items)


def _printed(looks: Looks | None) -> Looks:
    """A board's cells are not pieces, and neither is what players bring."""
    if looks is None or looks.kind == Kind.SUPPLY:
        return Looks("", "", ())
    return looks._replace(items=()) if looks.kind == Kind.BOARD else looks


def _unmatched(these: Looks, those: Looks) -> Iterator[tuple[str, int]]:
    """The copies that those have no twin for. An item's own earlier copies count first."""
    spare, left = Counter[str](), {}
    same = {(look.item, look.digest): look.qty for look in those.items}
    for look in those.items:
        spare[look.digest] += look.qty
    for look in these.items:
        kept = min(look.qty, same.get((look.item, look.digest), 0))
        spare[look.digest] -= kept
        left[look] = look.qty - kept
    for look, wanted in left.items():
        kept = max(0, min(wanted, spare[look.digest]))
        spare[look.digest] -= kept
        if wanted > kept:
            yield look.item, wanted - kept


def _with_cells(selection: Selection, game: Game, boards: Boards) -> Selection:
    copies, tiles = {name: items for name, items in selection.copies.items() if items}, {}
    for part in game.components:
        if part.board and (chosen := selection.tiles.get(part.id)):
            plan = boards[part.id].plan
            shown = {tile_name(*tile): plan.shown(*tile) for tile in plan.tiles if tile_name(*tile) in chosen}
            centres = ((cell.id, Box(*part.board.box(cell.address).centre, 0, 0)) for cell in part.items)
            copies[part.id] = {
                name: 1 for name, centre in centres if any(box.holds(centre) for box in shown.values())
            }
            tiles[part.id] = tuple(shown)
    return replace(selection, copies=copies, tiles=tiles)
