"""Plays many seeded games, and turns them into figures."""

import random
from collections import Counter
from math import sqrt
from statistics import mean, stdev

from .content import FIRST_LIFT_OFF, TURNS, ZONES
from .departure import standing, winners
from .game import play_game
from .strategy import STYLES
from .survey import line_ups

# All that the strategies can bring about. A count of zero shows a rule that the games leave untried.
MECHANISMS = (
    "moves",
    "exits from a ship",
    "entries into a ship",
    "ore loaded",
    "ore brought home",
    "ore put ashore",
    "cargo unloaded into a ship",
    "cargo passed between transporters",
    "machines loaded",
    "machines unloaded",
    "forecasts",
    "pieces stuck by the tide",
    "tanks laid by a hen",
    "crabs laid by a hen",
    "pontoons put down",
    "pontoons lifted",
    "pontoons lost",
    "cubes saved",
    "cubes spent",
    "retreats",
    "pieces pinned by fire",
    "pinned pieces freed",
    "second arrivals",
    "turrets destroyed",
    "other pieces destroyed",
    "captures",
    "ships taken",
    "turrets rebuilt",
    f"lift-offs on turn {FIRST_LIFT_OFF}",
    f"lift-offs on turn {TURNS}",
    "machines left behind",
)


def mixed_games(players, count, seed=1):
    """Each player draws a style, and lands in any zone that is open."""
    rng = random.Random(seed)
    return [play_game(rng, rng.choices(STYLES, k=players)) for _ in range(count)]


def races(players, count, seed=1):
    """Games between miners, in which only the ground differs. The zones take turns to be in the line-up."""
    rng, zones = random.Random(seed), list(ZONES)
    choices = {zone: [each for each in line_ups(players) if zone in each] for zone in zones}
    line_up = (rng.choice(choices[zones[game % len(zones)]]) for game in range(count))
    return [play_game(rng, ["miner"] * players, each) for each in line_up]


def results(tables, key):
    """Each player's score and share of the win, grouped by `key(seat, player)`."""
    groups = {}
    for table in tables:
        won = winners(table)
        for seat, player in enumerate(table.players, 1):
            groups.setdefault(key(seat, player), []).append(
                (standing(table, player)[0], (player in won) / len(won))
            )
    return dict(sorted(groups.items()))


def margin(values):
    """Half the 95% confidence interval of the mean."""
    return 1.96 * stdev(values) / sqrt(len(values)) if len(values) > 1 else float("inf")


def win_interval(wins):
    """Wilson's 95% interval, which holds for rare wins too."""
    rate, weight = mean(wins), 1.96**2 / len(wins)
    half = sqrt(weight * rate * (1 - rate) + weight**2 / 4)
    return max(0, rate + weight / 2 - half) / (1 + weight), (rate + weight / 2 + half) / (1 + weight)


def outcome(group):
    scores, wins = zip(*group, strict=True)
    low, high = win_interval(wins)
    return f"{len(group):4} played, score {mean(scores):4.1f} ± {margin(scores):3.1f}, wins {mean(wins):4.0%} ({low:.0%} to {high:.0%})"


def events(tables):
    total = sum((table.events for table in tables), Counter())
    assert set(total) <= set(MECHANISMS), "Every event is reported."
    return total


def summary(tables):
    return {
        "mean score": mean(standing(table, player)[0] for table in tables for player in table.players),
        "winning score": mean(standing(table, winners(table)[0])[0] for table in tables),
        "ore left on the planet": mean(len(table.ore()) for table in tables),
    }
