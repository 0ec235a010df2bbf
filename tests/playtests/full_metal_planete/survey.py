"""The arrival zones, examined landing by landing and with no chance involved."""

from functools import cache
from itertools import combinations
from statistics import mean

from .arrival import CLEARED, NEIGHBOURS, landings, open_zones
from .content import LAND, LODES, NEAR, POINTS, TIDE_CARDS, WATER, ZONE, ZONES, beside
from .routes import steps_to

WITHIN_REACH = POINTS["full"] - 2  # a transporter leaves the ship, gets there and loads in one turn
ISLANDS = [zone for zone in ZONES if NEIGHBOURS[zone] == {zone}]


@cache
def ore_steps(landing, tide):
    """The steps from the ship's doors to each ore that can be loaded: for a crab, then for a barge."""
    dome, pods = landing
    found = []
    for element in (LAND[tide], WATER[tide]):
        ground = element - {dome, *pods}
        doors = beside(pods) & ground
        if element is WATER[tide]:
            doors = {at for at in doors if NEAR[at] & ground}  # a barge needs two hexes
        steps = steps_to(doors, ground)
        ore = (LODES - CLEARED[ZONE[dome]]) & LAND[tide]
        ways = {at: [steps[near] for near in NEAR[at] if near in steps] for at in ore}
        found.append({at: min(way) for at, way in ways.items() if way})
    return found


def in_reach(landing, tide, limit=WITHIN_REACH):
    return {at for steps in ore_steps(landing, tide) for at in steps if steps[at] <= limit}


def promise(landing):
    """How good a landing looks: near ore counts for more, and a barge hauls twice what a crab does."""

    def at_tide(tide):
        crab, barge = ore_steps(landing, tide)
        return sum(1 / (3 + min(crab.get(at, 999), barge.get(at, 999) / 2)) for at in sorted({*crab, *barge}))

    return sum(at_tide(tide) * TIDE_CARDS.count(tide) for tide in LAND)


@cache
def best_landings(zone):
    return sorted(landings(zone), key=promise, reverse=True)[:3]


@cache
def line_ups(players):
    """Every set of zones in which this many ships may land."""
    return [
        zones
        for zones in combinations(ZONES, players)
        if all(zone in open_zones(zones[:index]) for index, zone in enumerate(zones))
    ]


def survey(zone):
    best = best_landings(zone)[0]
    reached = [in_reach(best, tide) for tide in LAND]
    gone = [set().union(*(CLEARED[other] for other in zones)) for zones in line_ups(4) if zone in zones]
    return {
        "landings": len(landings(zone)),
        "with no way to ore": sum(
            not any(in_reach(each, tide, 99) for tide in LAND) for each in landings(zone)
        ),
        "with a door on the water": sum(bool(ore_steps(each, "normal")[1]) for each in landings(zone)),
        "steps to the first ore": min(min(steps.values(), default=99) for steps in ore_steps(best, "normal")),
        "ore in reach": mean(map(len, reached)),
        "at worst": min(len(ore - cleared) for ore in reached for cleared in gone),
    }
