"""What every strategy shares: finding a way for a piece, and following it as far as is wise."""

from collections.abc import Callable
from typing import NamedTuple

from .actions import enter, leave, move, unload
from .content import LAND, MOUNTAINS, NEAR, POINTS, TURNS, WATER, beside, distance
from .departure import fare, worth
from .routes import route

SHORE = {tide: WATER[tide] & beside(LAND[tide]) for tide in LAND}


class Job(NamedTuple):
    rate: float  # roughly, the score that it brings for each action point
    piece: object
    do: Callable


def spare_points(table):
    """The points of this turn, but for those that lifting off will take."""
    fares = sum(fare(table, ship) for ship in table.ships_of(table.active)) if table.turn == TURNS else 0
    return table.active.points - fares


def doors(table):
    return set().union(*(ship.doors for ship in table.ships_of(table.active)))


def from_home(table, at):
    """Steps to the nearest door, as the crow flies."""
    return min(distance(at, ship.dome) for ship in table.ships_of(table.active)) - 2


def slack(table):
    """The points left before the player means to leave, less a guess at those that packing up will take."""
    player = table.active
    to_come = spare_points(table) + POINTS["full"] * (player.last_turn - table.turn)
    ways = [(piece, from_home(table, piece.at)) for piece in table.army(player) if piece.kind != "turret"]
    return to_come - sum(1.3 * steps + 1 for piece, steps in ways if steps < 6 or piece.cargo)


def ground_for(table, piece):
    ground = table.ground(piece.kind, table.active)
    return ground - MOUNTAINS if piece.carried("heap") else ground


def starts(table, piece, ground):
    """Where its paths begin: on its own hexes or, for a piece in a hold, outside the ship."""
    if piece.hexes:
        return piece.hexes
    exits = beside(table.armed_pods(piece.colour)) & ground
    return {at for at in exits if NEAR[at] & ground} if piece.kind == "barge" else exits


def way(table, piece, goals, limit=40):
    ground = ground_for(table, piece)
    return route(starts(table, piece, ground), ground, goals, limit)


def way_with_pontoon(table, crab, goals, limit):
    """A way that crosses one hex of water, for a crab that has a pontoon or can take one from the hold."""
    if not any(item.kind == "pontoon" for item in (crab.cargo if crab.hexes else crab.colour.hold)):
        return None
    water = SHORE[table.tide].difference(table.on, table.hulls, table.danger(table.active))
    ground = ground_for(table, crab)
    path = route(starts(table, crab, ground), ground | water, goals, limit)
    return path if path and sum(not table.is_land(at) for at in path) == 1 else None


def may_stop(table, piece, at):
    """Never next to a tank on a mountain, nor where the hen foresees trouble."""
    forecast = table.active.forecast
    return not table.crowds_a_peak(piece, at) and (not forecast or table.suits(piece.kind, at, forecast[0]))


def come_out(table, piece, path, cargo=()):
    """Returns what is left of the path. A crab takes a pontoon along if the path crosses water."""
    ship = piece.colour
    if piece.kind == "barge":
        other = path[1] if len(path) > 1 else min(NEAR[path[0]] & ground_for(table, piece))
        leave(table, ship, piece, (path[0], other), cargo)
        return path[1:] or path
    if not all(table.suits(piece.kind, at) for at in path):
        cargo = [item for item in ship.hold if item.kind == "pontoon"][:1]
    leave(table, ship, piece, path[:1], cargo)
    return path


def follow(table, piece, path, most=99):
    """Goes along the path as far as the points allow, and says whether the piece got to its end."""
    if not piece.hexes:
        if spare_points(table) < 2 or table.crowds_a_peak(piece, path[0]):
            return False
        path = come_out(table, piece, path)
    wet = next((step for step, at in enumerate(path) if not table.suits(piece.kind, at)), None)
    if wet:
        return follow(table, piece, path[:wet]) and bridge(table, piece, path[wet - 1 :])
    steps = min(len(path) - 1, spare_points(table), most)
    goes_on = steps == len(path) - 1 < spare_points(table) and not table.crowds_a_peak(piece, path[-1])
    while steps > 0 and not goes_on and not may_stop(table, piece, path[steps]):
        steps -= 1
    if steps > 0 and can_drive(table, piece, path[1 : steps + 1]):
        move(table, piece, path[: steps + 1])
    return path[-1] in piece.hexes and table.works(piece)


def can_drive(table, piece, hexes):
    """Whether a way that was found earlier in the turn is still open."""
    return table.works(piece) and not piece.halted and ground_for(table, piece).issuperset(hexes)


def bridge(table, crab, path):
    if spare_points(table) < 3:
        return False
    unload(table, crab, crab.carried("pontoon")[0], path[1])
    return follow(table, crab, path)


def ship_at(table, piece):
    return next(ship for ship in table.ships_of(table.active) if ship.doors.intersection(piece.hexes))


def homecoming(table, piece):
    """The job of bringing a piece aboard for good."""

    def do():
        if follow(table, piece, path) and spare_points(table) > 0 and not piece.halted:
            enter(table, piece, ship_at(table, piece))

    path = way(
        table,
        piece,
        doors(table),
        spare_points(table) + POINTS["full"] * (table.active.last_turn - table.turn) - 1,
    )
    return path and Job(sum(map(worth, piece.with_cargo())) / len(path), piece, do)
