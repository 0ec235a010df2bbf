"""A plain greedy team for 666 pieds sous terre: each move takes the worst threat in reach."""

from functools import cache
from itertools import permutations

from tests.playtests.sous_terre_table import BOARD, PREFECTURE, ROUTES, SIDES, TERRAIN, VERGES, fact

TRAP = 4  # what a new trap is worth, on the scale of `threat`
WAYS = [*ROUTES, *(route[::-1] for route in ROUTES)]


def threat(table, at):
    """Wells come before trucks, then what is near water, then what more throws can hit."""
    exposure = sum(TERRAIN[side] in ("road", "town") for side in SIDES[at])
    if table.sites[at] == "well":
        return 10 + exposure + 20 * table.near_water(at)
    return 3 + exposure + 2 * table.near_water(at) + 12 * (at in table.aquifers)


def worst(table, squares):
    return max(squares, key=lambda at: threat(table, at))


def trap_worth(table, at):
    return TRAP + sum(table.near_water(field) for field in VERGES[at]) / 2


def _options(table, pawn, points):
    """The worth and the cost of each useful stop."""
    for at, cost in table.reach(pawn, points).items():
        if at in table.sites:
            yield threat(table, at), cost, at
        elif pawn.kind != "tractor" and table.can_trap(at):
            yield trap_worth(table, at), cost, at


def _approach(table, pawn):
    """With nothing in reach, head for the worst threat."""
    if targets := table.trucks() if pawn.kind == "tractor" else list(table.sites):
        goal = worst(table, targets)
        stops = table.reach(pawn, table.speed(pawn.kind))
        table.move(pawn, min(stops, key=lambda at: BOARD.grid.distance(at, goal, True)))


def play_pawns(table, pawns, moves):
    idle = [pawn for pawn in pawns if not table.in_force("ground", pawn.kind)]
    while moves and idle:
        choices = []
        for pawn in idle:
            speed = table.speed(pawn.kind)
            gift = pawn.kind == "tractor" and moves > 1
            for worth, cost, at in _options(
                table, pawn, min(2 * speed, fact("longest_drive")) if gift else speed
            ):
                spent = 1 if cost <= speed else 2
                choices.append((worth / spent, spent, pawn, at))
        if choices:
            _, spent, pawn, at = max(choices, key=lambda choice: choice[0])
            table.move(pawn, at)
        else:
            spent, pawn = 1, idle[0]
            _approach(table, pawn)
        idle.remove(pawn)
        moves -= spent


@cache
def arrows(start, end):
    """How many arrows lie between two towns."""
    reached, count = {start}, 0
    while end not in reached:
        reached |= {way[-1] for way in WAYS if way[0] in reached}
        count += 1
    return count


@cache
def tour(start, towns):
    """The length of the shortest round of these towns that ends at the prefecture."""
    return min(sum(map(arrows, (start, *order), (*order, PREFECTURE))) for order in permutations(towns))


def play_official(table, may_close):
    """Tour the towns, and turn aside for a well if it is near water or costs no time. True if one is closed."""
    here, towns = table.official, tuple(table.open_towns())
    ways = [way for way in WAYS if way[0] == here]
    choices = [(way[-1], None) for way in ways] + [(here, None)]
    for way in ways if may_close else ():
        for well in (at for at in table.wells() if not set(SIDES[at]).isdisjoint(way[1:-1])):
            far = {town: BOARD.grid.distance(well, town, False) for town in (here, way[-1])}
            choices += [(town, well) for town in far if far[town] == min(far.values())]

    def merit(choice):
        town, well = choice
        urgent = bool(well) and table.near_water(well)
        return urgent, table.may_vote(town) - tour(town, towns), bool(well)

    table.official, well = max(choices, key=merit)
    if well:
        table.remove(well)
    if table.may_vote(table.official):
        table.vote()
    return bool(well)


def play_team(table):
    if not table.in_force("ground", "official"):
        closed = play_official(table, may_close=True)
        if table.in_force("rally"):
            play_official(table, may_close=not closed)
    play_pawns(table, table.activists, table.event.activists)
    for tractors in table.farms:
        play_pawns(table, tractors, table.event.tractors)
