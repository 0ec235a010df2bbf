"""What goes into a kit: everything, what a number of players needs, or what `--only` and `--where` choose."""

from collections.abc import Mapping, Sequence

from pnp.diagnostics.codes import BAD_PLAYERS, UNKNOWN_PIECE
from pnp.diagnostics.findings import Place, quoted, suggest
from pnp.expressions.conditions import Condition
from pnp.expressions.players import copies_for, player_counts
from pnp.geometry import Box
from pnp.impose.pages import PlannedBoard, Selection
from pnp.model.game import Component, Game

Boards = Mapping[str, PlannedBoard]


def all_copies(game: Game, players: int | None = None) -> dict[str, dict[str, int]]:
    if players is None:
        return {part.id: {item.id: item.qty for item in part.items} for part in game.components}
    if (counts := player_counts(game)) and players not in counts:
        message = f"this game is for {game.details['players'].text}, and --players is {players}"
        raise BAD_PLAYERS.fault(game.details["players"].place, message, f"give {counts[0]} to {counts[-1]}")
    return {part.id: copies for part in game.components if (copies := copies_for(players, part, game))}


def everything(game: Game, boards: Boards, players: int | None) -> Selection:
    return Selection(all_copies(game, players), {name: tuple(board.tiles) for name, board in boards.items()})


def only(names: Sequence[str], game: Game, boards: Boards, players: int | None) -> Selection:
    needed = all_copies(game, players)
    copies: dict[str, dict[str, int]] = {}
    tiles: dict[str, list[str]] = {}
    for name in names:
        for part, item in _named(name, game, boards):
            if part.id in boards:
                tiles.setdefault(part.id, []).extend(_tiles_named(item, part, boards[part.id]))
            else:
                named = {key: qty for key, qty in needed.get(part.id, {}).items() if item in ("", key)}
                copies.setdefault(part.id, {}).update(named)
    return with_cells(Selection(copies, {name: tuple(found) for name, found in tiles.items()}), game, boards)


def where(text: str, selection: Selection, game: Game) -> Selection:
    """Of a selection, the pieces that a condition holds for. A board's cells are no pieces."""
    condition, copies = Condition(text, game), {}
    parts = [part for part in game.components if part.size and not part.board and part.id in selection.copies]
    # If none has the columns that the condition names, the first is tried, for a fault that says so.
    for part in [part for part in parts if condition.applies_to(part)] or parts[:1]:
        held = selection.copies[part.id]
        copies[part.id] = {item.id: held[item.id] for item in condition.items_of(part) if item.id in held}
    if not any(copies.values()):
        hint = "check its spelling and its case; pnp stats lists each column's values"
        raise UNKNOWN_PIECE.fault(Place("--where"), f"no piece matches {quoted(text)}", hint)
    return Selection({name: items for name, items in copies.items() if items}, {})


def _named(name: str, game: Game, boards: Boards) -> list[tuple[Component, str]]:
    first, _, item = name.partition(":")
    printed = [part for part in game.components if part.size]
    if not (parts := [part for part in printed if first in (part.id, (part.split_from or part).id)]):
        message = f"--only: {game.id} prints no component called {quoted(first)}"
        raise UNKNOWN_PIECE.fault(game.title.place, message, suggest(first, [part.id for part in printed]))
    known = {one.id: part for part in parts for one in part.items}
    known |= {tile: part for part in parts if part.id in boards for tile in boards[part.id].tiles}
    if item and item not in known:
        hint = suggest(item, known, f"use an id, such as {first}:{next(reversed(known), '')}")
        raise UNKNOWN_PIECE.fault(parts[0].place, f"--only: {first} has no item {quoted(item)}", hint)
    return [(known[item], item)] if item else [(part, "") for part in parts]


def _tiles_named(name: str, part: Component, board: PlannedBoard) -> list[str]:
    """All of a board's, the one of that name, or those that show the cell of that id."""
    assert part.board
    cells = [part.board.box(cell.address) for cell in part.items if cell.id == name]
    shown = {tile: board.plan.shown(*place) for tile, place in board.tiles.items()}
    return [tile for tile, box in shown.items() if name in ("", tile) or any(map(box.meets, cells))]


def with_cells(selection: Selection, game: Game, boards: Boards) -> Selection:
    copies, tiles = {name: items for name, items in selection.copies.items() if items}, {}
    for part in game.components:
        if part.board and (chosen := selection.tiles.get(part.id)):
            board = boards[part.id]
            tiles[part.id] = tuple(name for name in board.tiles if name in chosen)
            shown = [board.plan.shown(*tile) for name, tile in board.tiles.items() if name in chosen]
            centres = ((cell.id, Box(*part.board.box(cell.address).centre, 0, 0)) for cell in part.items)
            copies[part.id] = {name: 1 for name, centre in centres if any(box.holds(centre) for box in shown)}
    return selection._replace(copies=copies, tiles=tiles)
