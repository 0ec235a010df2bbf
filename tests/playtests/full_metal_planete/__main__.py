"""Plays whole games of Full Metal Planète from its real content, and measures its arrival zones.

For the long run: python -m tests.playtests.full_metal_planete [GAMES]

GAMES is the number of mixed games for each number of players. The races take 2 and 5 times as many.
"""

import sys

from .content import ZONES
from .report import MECHANISMS, events, mixed_games, outcome, races, results, summary
from .survey import line_ups, survey


def show(label, figures):
    print(f"{label}: " + ", ".join(f"{name} {value:.3g}" for name, value in figures.items()))


def show_results(label, tables, key):
    for name, group in results(tables, key).items():
        print(f"  {label} {name:<6}{outcome(group)}")


def main(count):
    print("Every landing at every tide. The last three figures are for each zone's best landing,")
    print(f"and the worst is over the tides and all {len(line_ups(4))} sets of zones for four players.")
    for zone in ZONES:
        show(f"  zone {zone:<2}", survey(zone))
    mixed = {players: mixed_games(players, count) for players in (2, 3, 4)}
    for players, tables in mixed.items():
        show(f"\n{count} mixed games for {players}", summary(tables))
        show_results("style", tables, lambda _, player: player.style)
        show_results("seat ", tables, lambda seat, _: seat)
    print(f"\n{'Times in a mixed game, for':36}" + "".join(f"{players:8}" for players in mixed))
    totals = [events(tables) for tables in mixed.values()]
    for name in MECHANISMS:
        print(f"  {name:34}" + "".join(f"{total[name] / count:8.2f}" for total in totals))
    for players, games in ((2, 2 * count), (4, 5 * count)):
        tables = races(players, games)
        show(f"\n{games} races between {players} miners", summary(tables))
        show_results("zone", tables, lambda _, player: player.zone)
        show_results("seat", tables, lambda seat, _: seat)


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 84)
