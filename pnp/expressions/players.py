"""Which pieces a number of players needs."""

import re
from collections.abc import Iterator

from pnp.diagnostics.codes import BAD_PLAYERS
from pnp.diagnostics.findings import quoted
from pnp.expressions.evaluate import evaluate
from pnp.expressions.scopes import game_scope
from pnp.expressions.views import ComponentView
from pnp.model.game import Component, Game, Item
from pnp.model.source import number_in
from pnp.regexes import regex

_COLUMNS = ("players", "min_players", "joueurs")
_RANGE = regex(r"([0-9]{1,3}) ?(?:\+|(?:-|–|to|à) ?([0-9]{1,3}))?")


def player_counts(game: Game) -> range:
    """From the least to the most that its `players` names."""
    numbers = [int(number) for number in re.findall(r"\b[0-9]{1,3}\b", game.details["players"].text)]
    return range(min(numbers), max(numbers) + 1) if numbers else range(0)


def copies_for(players: int, component: Component, game: Game) -> dict[str, int]:
    """By each item's id, for those that are needed."""
    return {item.id: copies for item, copies in _needs(players, component, game) if copies}


def _needs(players: int, component: Component, game: Game) -> Iterator[tuple[Item, int]]:
    if (needed := component.needed) is None:
        yield from (
            (item, item.qty * (bool(component.board) or _is_for(players, item))) for item in component.items
        )
        return
    scope = game_scope(game)
    for view in ComponentView(component).items:
        item = view.item
        result = evaluate(needed, {**scope, **view.names(), "item": view, "players": players})
        copies = item.qty * result if isinstance(result, bool) else number_in(str(result))
        if copies is None or copies != int(copies) or not 0 <= copies <= item.qty:
            message = f"{players} players need {quoted(result)} of {quoted(item.id)}, which has {item.qty}"
            raise BAD_PLAYERS.fault(
                needed.place, message, "give true, false, or a whole number up to its qty"
            )
        yield item, int(copies)


def _is_for(players: int, item: Item) -> bool:
    if (cell := next(filter(None, map(item.field, _COLUMNS)), None)) is None or not cell.text:
        return True
    if not (found := _RANGE.fullmatch(cell.text)):
        message = f"{cell.place.column} is {quoted(cell.text)}, which is not a number of players"
        raise BAD_PLAYERS.fault(
            cell.place, message, "write 3 or 3+ for three or more, or a range such as 2-3"
        )
    return int(found[1]) <= players <= int(found[2] or players)
