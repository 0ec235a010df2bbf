"""The real map, pieces, tide cards and facts.

A hex is the number 100 × row + column, so C23 on the board is 323.
"""

from functools import cache

import pnp

GAME = pnp.load("full-metal-planete")
PARTS = {part.id: part for part in GAME.components}
GRID = PARTS["planet"].board.grid


def fact(name, key=None):
    return int((GAME.facts[name] if key is None else GAME.facts[name][key]).text)


def facts(name):
    return {key: fact(name, key) for key in GAME.facts[name]}


COST, POINTS, SCORE = facts("cost"), facts("points"), facts("score")
TURNS, FIRST_LIFT_OFF = fact("turns"), fact("first_lift_off")
SET_ASIDE, CUBES_EACH = fact("set_aside"), fact("cubes_each")
SHOTS, MOUNTAIN_REACH = fact("shots"), fact("mountain_reach")
RESHUFFLES = [int(turn.text) for turn in GAME.facts["reshuffles"]]
TIDE_CARDS = [card.id for card in PARTS["tides"].items for _ in range(card.qty)]

KINDS = {
    item.id: item
    for part in ("figures", "turrets", "barges", "pontoons", "ore")
    for item in PARTS[part].items
}


def piece_column(name):
    cells = {kind: item.fields.get(name) for kind, item in KINDS.items()}
    return {kind: int(cell.text) for kind, cell in cells.items() if cell and cell.text}


FORCE, RESERVE, REACH, BULK = (piece_column(name) for name in ("force", "reserve", "reach", "bulk"))
ROOM = {"hen": 1} | piece_column("room")
PRINTED = {kind: item.qty for kind, item in KINDS.items()}
SEA_PIECES = ("boat", "barge")


def number(address):
    return 100 * address[0] + address[1]


def map_column(column):
    return {number(item.address): item.fields[column].text for item in PARTS["planet"].items}


TERRAIN = map_column("terrain")
HEXES = frozenset(TERRAIN)
LODES = frozenset(at for at, lode in map_column("ore").items() if lode)
ZONE = {at: int(zone) for at, zone in map_column("zone").items() if zone}
ZONES = {zone: frozenset(at for at in ZONE if ZONE[at] == zone) for zone in sorted(set(ZONE.values()))}
CLOCKWISE = ("north", "north-east", "south-east", "south", "south-west", "north-west")
AROUND = {at: [number(GRID.around(divmod(at, 100))[way]) for way in CLOCKWISE] for at in TERRAIN}
NEAR = {at: HEXES.intersection(AROUND[at]) for at in TERRAIN}


def terrain(*names):
    return frozenset(at for at in TERRAIN if TERRAIN[at] in names)


LAND = {tide: terrain(*(dry.text for dry in names)) for tide, names in GAME.facts["land"].items()}
WATER = {tide: HEXES - LAND[tide] for tide in LAND}
MOUNTAINS, OPEN_SEA, TIDAL = terrain("mountain"), terrain("sea"), terrain("marsh", "reef")


def beside(hexes):
    """Every hex that touches one of these."""
    return set().union(*map(NEAR.__getitem__, hexes))


@cache
def within(at, steps):
    return frozenset(beside(within(at, steps - 1)) | {at}) if steps else frozenset([at])


@cache
def distance(a, b):
    return GRID.distance(divmod(a, 100), divmod(b, 100))
