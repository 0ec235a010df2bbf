"""Lifting off, and the score."""

from .content import COST, SCORE
from .pinning import release


def fare(table, ship):
    return COST["lift_off"] + len(ship.pods) - len(table.armed_pods(ship))


def lift_off(table, ship):
    """The ship goes with its turrets, and frees its hexes. The caller pays the fare."""
    for pod in table.armed_pods(ship):
        ship.hold.append(table.on[pod])
        table.lift(table.on[pod])
    for at in (ship.dome, *ship.pods):
        del table.hulls[at]
    ship.gone = True
    table.guns_changed()
    release(table)
    table.events[f"lift-offs on turn {table.turn}"] += 1
    table.events["machines left behind"] += sum(piece.colour is ship for piece in table.machines)


def worth(piece):
    return SCORE.get(piece.kind, SCORE["piece"])


def standing(table, player):
    """The score, then the two tie-breaks: ships and ore."""
    ships = [ship for ship in table.ships if ship.player is player and ship.gone]
    aboard = [piece for ship in ships for piece in ship.hold]
    return sum(map(worth, aboard)), len(ships), sum(piece.kind == "ore" for piece in aboard)


def winners(table):
    best = max(standing(table, player) for player in table.players)
    return [player for player in table.players if standing(table, player) == best]
