"""The exact chances of drawing matching cards from a shuffled deck."""

from itertools import accumulate
from math import comb
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.expressions.evaluate import bare, evaluate
from pnp.expressions.scopes import game_scope
from pnp.model.game import Component, Game
from pnp.model.source import Source


class Outcome(NamedTuple):
    k: int
    exactly: float
    at_least: float


def matching(game: Game, deck: Component, where: str) -> int:
    """How many copies an expression holds of."""
    scope, test = game_scope(game), bare(Source(where, Place("--where")))
    views = scope["components"][deck.id].items
    return sum(view.qty for view in views if evaluate(test, {**scope, **view.names(), "item": view}))


def outcomes(total: int, matches: int, draws: int) -> list[Outcome]:
    """The hypergeometric distribution, from none to as many as can be drawn."""
    ways = [comb(matches, k) * comb(total - matches, draws - k) for k in range(min(matches, draws) + 1)]
    every, or_more = comb(total, draws), list(accumulate(reversed(ways)))[::-1]
    return [Outcome(k, count / every, or_more[k] / every) for k, count in enumerate(ways)]
