"""A player's choices: where to land, how to deploy, which job to do next, and when to leave.

All three styles haul ore. A miner keeps its destroyers round the ship, and never attacks. A guard attacks what
comes near. A raider turns some ore into tanks, and sends its army against the nearest ship.
"""

from .arrival import COAST, deploy, land
from .content import (
    FIRST_LIFT_OFF,
    LAND,
    MOUNTAINS,
    NEAR,
    OPEN_SEA,
    ROOM,
    TURNS,
    WATER,
    ZONES,
    beside,
    distance,
)
from .driving import follow, ground_for, homecoming, slack, spare_points
from .fighting import attacks, fall_back, raid_jobs, ship_jobs
from .hauling import gather_at_the_doors, has_a_quay, hauling_jobs, loose_ore
from .routes import route
from .survey import ISLANDS, best_landings

STYLES = ("miner", "guard", "raider")


def choose_landing(table, player, zone, rng):
    player.last_turn = TURNS
    return land(table, player, *rng.choice(best_landings(zone)))


def roads(table, ship):
    """The hexes that the transporters will need on their first trips."""
    hexes = set(ship.doors)
    for kind in ("crab", "barge"):
        ground, ore = table.ground(kind, None), table.ore()
        for _ in range(6):
            if path := route(ship.doors & ground, ground, beside(ore)):
                hexes.update(path)
                ore -= NEAR[path[-1]]
    return hexes


def choose_deployment(table, ship, rng):
    """Transporters start nearest the ore, and destroyers near the ship but out of the way."""
    table.active = player = ship.player
    ore, busy = sorted(loose_ore(table)), roads(table, ship)
    land_left = {at for at in ZONES[player.zone] & LAND["high"] if table.is_empty(at)}
    water = {at for at in COAST[player.zone] if table.is_empty(at)}

    def held(*kinds):
        return [piece for piece in ship.hold if piece.kind in kinds]

    def to_ore(at):
        return min(distance(at, lode) for lode in ore) + distance(at, ship.dome) / 3

    def to_ship(at):
        return distance(at, ship.dome) + 3 * (at in busy) + 2 * rng.random()

    berths = [(at, to) for at in sorted(water) for to in sorted(NEAR[at] & water)]
    berth = min(berths, key=lambda hexes: to_ore(hexes[0]) + 5 * len(set(hexes) - OPEN_SEA))
    troops = held("heap") + held("tank")[:2] if player.style == "raider" else []
    deploy(table, ship, held("barge")[0], berth, troops)
    for piece in held("hen") if player.zone in ISLANDS else held("crab", "hen"):
        at = min(sorted(land_left), key=to_ore)
        deploy(table, ship, piece, [at])
        land_left.remove(at)
        ore.remove(min(ore, key=lambda lode: distance(at, lode)))
    for piece in held("tank", "heap"):
        places = [at for at in sorted(land_left) if not table.crowds_a_peak(piece, at)]
        at = min((at for at in places if piece.kind == "tank" or at not in MOUNTAINS), key=to_ship)
        deploy(table, ship, piece, [at])
        land_left.remove(at)
    moorings = sorted((water & OPEN_SEA) - busy - set(berth), key=to_ship)
    for piece, at in zip(held("boat"), moorings if has_a_quay(table) else [], strict=False):
        deploy(table, ship, piece, [at])


def plan_departure(table):
    """Three turns ahead, a player decides to leave early if the ore has run out or a turret has fallen."""
    ships = table.ships_of(table.active)
    near = [at for at in table.ore() if any(distance(at, ship.dome) <= 12 for ship in ships)]
    if len(near) < 3 or any(len(table.armed_pods(ship)) < len(ship.pods) for ship in ships):
        table.active.last_turn = FIRST_LIFT_OFF - 1


def packing_jobs(table, idle):
    player = table.active
    if table.turn < player.last_turn - 2 and slack(table) > 10:
        return []
    pieces = [piece for piece in table.army(player) if piece.kind != "turret" and piece not in idle]
    return [homecoming(table, piece) for piece in pieces if table.works(piece) and not piece.halted]


def take_shelter(table):
    """Moves each transporter off a hex where the hen foresees that it will be stuck."""
    tide = table.active.forecast[0]
    for piece in table.army(table.active):
        safe = (WATER if piece.kind == "barge" else LAND)[tide]
        for _ in piece.hexes if piece.kind in ROOM else ():  # a barge may have to move each end
            if table.works(piece) and not all(table.suits(piece.kind, at, tide) for at in piece.hexes):
                ground = ground_for(table, piece)
                leaders = safe.intersection(piece.hexes) or piece.hexes
                if path := route(leaders, ground, safe & ground, spare_points(table)):
                    follow(table, piece, path)


def play(table):
    player = table.active
    fall_back(table)
    if table.turn == FIRST_LIFT_OFF - 3:
        plan_departure(table)
    gather_at_the_doors(table)
    if player.forecast and table.turn < player.last_turn:
        kept = min(player.points, 2)  # for taking shelter
        player.points -= kept
        work(table)
        player.points += kept
        take_shelter(table)
    work(table)


def work(table):
    """Does the job that pays best for its points, again and again."""
    idle = set()  # the pieces whose best job came to nothing
    quiet = False  # with nothing to attack, more hauling will not change that
    while spare_points(table) > 0:
        fights = [] if quiet else attacks(table, idle) + ship_jobs(table, idle) + raid_jobs(table, idle)
        quiet = not any(fights)
        jobs = [job for job in fights + hauling_jobs(table, idle) if job]
        if not jobs or table.turn >= table.active.last_turn - 1:
            jobs += filter(None, packing_jobs(table, idle))
        if not jobs:
            return
        job, before = max(jobs, key=lambda job: job.rate), table.events.total()
        job.do()
        if table.events.total() == before:
            idle.add(job.piece)
