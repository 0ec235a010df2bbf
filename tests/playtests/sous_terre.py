"""Plays whole games of 666 pieds sous terre, with each event's effect taken from its columns.

For the long run: python -m tests.playtests.sous_terre [GAMES]
"""

import random
import statistics
import sys
from collections import Counter

from tests.playtests.sous_terre_table import COLOUR, COMPASS, PREFECTURE, ROADS, TERRAIN, GameOver, Table
from tests.playtests.sous_terre_team import arrows, play_team, threat, trap_worth, worst

WINS = ("referendums", "budget")
DEFEATS = ("explosions", "pollution", "casing")


def furthest_trucks(table, direction):
    down, right = COMPASS[direction]
    edge = max((row * down + column * right for row, column in table.trucks()), default=None)
    return [(row, column) for row, column in table.trucks() if row * down + column * right == edge]


def lay_trap(table, _):
    if free := [at for at in ROADS if table.can_trap(at)]:
        table.traps.add(max(free, key=lambda at: trap_worth(table, at)))


def clear_traps(table, colour):
    table.traps = {at for at in table.traps if colour not in ("all", COLOUR[at])}


def drill(table, direction):
    if trucks := furthest_trucks(table, direction):
        table.land(min(trucks, key=lambda at: threat(table, at)))


def spread(table, direction):
    down, right = COMPASS[direction]
    for row, column in table.wells():
        if TERRAIN.get(at := (row + down, column + right)) == "field" and at not in table.sites:
            table.land(at)


def evict(table, direction):
    if trucks := furthest_trucks(table, direction):
        table.remove(worst(table, trucks))


def raze(table, _):
    if table.wells():
        table.remove(worst(table, table.wells()))


def annul(table, _):
    if table.won:
        table.won.remove(
            min(sorted(table.won), key=lambda at: arrows(table.official, at) + arrows(at, PREFECTURE))
        )


# Each is done `amount` times, or once if the card has no amount, and is given the card's `target`.
ACTIONS = {
    "aquifer": lambda table, _: table.add_aquifer(),
    "rigs": lambda table, _: table.throw("drill_rig"),
    "refund": lambda table, _: table.score(-1),
    "fine": lambda table, _: table.score(1),
    "traps": lay_trap,
    "clear_traps": clear_traps,
    "drill": drill,
    "spread": spread,
    "evict": evict,
    "raze": raze,
    "annul": annul,
}
# These change a rule, which asks for them with Table.in_force.
MODIFIERS = {"open_mountains", "escort", "close_road", "speed", "ground", "sway", "smear", "rally", "casing"}


def apply(table, event):
    if event.effect not in MODIFIERS:
        for _ in range(event.amount or 1):
            ACTIONS[event.effect](table, event.target)


def play(players, rng):
    """How one game ends, and on which turn."""
    table = Table(players, rng)
    try:
        while True:
            table.draw()
            apply(table, table.event)
            for _ in range(table.event.throws[table.team]):
                table.throw()
            play_team(table)
    except GameOver as over:
        return over.args[0], table.turn


def figures(players, games, seed=1):
    rng = random.Random(f"{seed} {players}")
    plays = [play(players, rng) for _ in range(games)]
    endings = Counter(ending for ending, _ in plays)
    return {
        "wins": sum(endings[ending] for ending in WINS) / games,
        **{ending: endings[ending] / games for ending in WINS + DEFEATS},
        "lost in the openers": sum(ending in DEFEATS and turn <= 2 for ending, turn in plays) / games,
        "turns": statistics.median(turn for _, turn in plays),
    }


if __name__ == "__main__":
    count = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    for players in (2, 3, 4, 5):
        shares = figures(players, count)
        turns = shares.pop("turns")
        print(
            f"{players} players, {turns:g} turns:", ", ".join(f"{name} {x:.1%}" for name, x in shares.items())
        )
