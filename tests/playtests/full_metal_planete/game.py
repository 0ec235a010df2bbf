"""A whole game, turn by turn."""

import math

from . import strategy
from .arrival import open_zones
from .audit import audit
from .content import CUBES_EACH, FIRST_LIFT_OFF, HEXES, POINTS, TURNS
from .departure import fare, lift_off
from .table import Player, Table
from .tides import shuffle, turn_card

FIRST_FULL_TURN = 5


def bearing(ship):
    """The angle of a ship round the middle of the map, which grows clockwise."""
    row, column = divmod(ship.dome, 100)
    rows, columns = divmod(max(HEXES), 100)
    return math.atan2(row - (rows + 1) / 2, column - (columns + 1) / 2)


def set_up(rng, styles, zones=None):
    """Plays turns 1 and 2. Unless zones are given, each player lands in any that is open."""
    table = Table(Player(style) for style in styles)
    shuffle(table, rng)
    for index, player in enumerate(table.players):
        taken = [other.zone for other in table.players[:index]]
        strategy.choose_landing(table, player, zones[index] if zones else rng.choice(open_zones(taken)), rng)
    table.turn = 2
    for ship in table.ships:
        strategy.choose_deployment(table, ship, rng)
    seats = [ship.player for ship in sorted(table.ships, key=bearing)]
    first = rng.randrange(len(seats))
    table.players = seats[first:] + seats[:first]
    audit(table)
    return table


def start_turn(table, player, owed=0):
    """The cubes are all handed back, to be earned again if their points are not spent."""
    table.active = player
    extra_ships = len(table.ships_of(player)) - 1
    player.points = POINTS.get(f"turn_{table.turn}", POINTS["full"]) + POINTS["ship"] * extra_ships - owed
    if table.turn >= FIRST_FULL_TURN:
        player.points += POINTS["cube"] * player.cubes
        player.cubes = 0
    for piece in table.machines + [piece for ship in table.ships for piece in ship.hold]:
        piece.shots, piece.laid, piece.halted = 0, (), False


def end_turn(table):
    player = table.active
    if table.turn == TURNS:
        for ship in table.ships_of(player):
            if fare(table, ship) <= player.points:
                player.points -= fare(table, ship)
                lift_off(table, ship)
    player.cubes = min(CUBES_EACH, player.cubes + player.points // POINTS["cube"])
    player.points = 0


def leave_early(table):
    """Returns what each player owes from this turn's points."""
    owed = dict.fromkeys(table.players, 0)
    for player in table.players:
        for ship in table.ships_of(player) if player.last_turn < FIRST_LIFT_OFF else []:
            owed[player] += fare(table, ship)
            lift_off(table, ship)
    return owed


def play_game(rng, styles, zones=None):
    table = set_up(rng, styles, zones)
    for table.turn in range(3, TURNS + 1):
        owed = leave_early(table) if table.turn == FIRST_LIFT_OFF else {}
        turn_card(table, rng)
        for player in table.players:
            if table.ships_of(player):
                cubes = player.cubes
                start_turn(table, player, owed.get(player, 0))
                strategy.play(table)
                end_turn(table)
                table.events["cubes saved"] += max(0, player.cubes - cubes)
                table.events["cubes spent"] += max(0, cubes - player.cubes)
                audit(table)
    return table
