"""The exact chances of drawing matching cards from a shuffled deck."""

from collections import Counter
from collections.abc import Sequence
from itertools import accumulate
from math import comb
from typing import NamedTuple

from pnp.model.game import Component, Item


class Outcome(NamedTuple):
    k: int
    exactly: float
    at_least: float


def outcomes(total: int, matches: int, draws: int) -> list[Outcome]:
    """The hypergeometric distribution, from none to as many as can be drawn."""
    ways = [comb(matches, k) * comb(total - matches, draws - k) for k in range(min(matches, draws) + 1)]
    every, or_more = comb(total, draws), list(accumulate(reversed(ways)))[::-1]
    return [Outcome(k, count / every, or_more[k] / every) for k, count in enumerate(ways)]


def chance_of_all(
    deck: Component, matching: Sequence[Sequence[Item]], least: Sequence[int], draws: int
) -> float:
    """Of drawing at least so many of each kind. A card that is of two kinds counts for both."""
    ids, alike = [{item.id for item in items} for items in matching], Counter[tuple[bool, ...]]()
    for item in deck.items:
        alike[tuple(item.id in some for some in ids)] += item.qty
    others = alike.pop((False,) * len(ids), 0)
    ways = Counter({(0, tuple(least)): 1})  # by the cards drawn so far, and what each kind still lacks
    for kinds, copies in alike.items():
        earlier, ways, choices = ways, Counter(), [comb(copies, k) for k in range(min(copies, draws) + 1)]
        for (drawn, lacking), count in earlier.items():
            for k, choice in enumerate(choices[: draws - drawn + 1]):
                left = tuple(max(0, lack - k * is_of) for lack, is_of in zip(lacking, kinds, strict=True))
                ways[drawn + k, left] += count * choice
    good = (
        count * comb(others, draws - drawn) for (drawn, lacking), count in ways.items() if not any(lacking)
    )
    return sum(good) / comb(deck.total, draws)
