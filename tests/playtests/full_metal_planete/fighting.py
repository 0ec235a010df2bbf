"""The strategy for destroyers: a guard takes any cheap chance, and a raider marches on the nearest ship."""

from .actions import unload
from .combat import capture, destroy, fire_left, rebuild, second_arrival, take_ship
from .content import COST, MOUNTAINS, NEAR, REACH, SHOTS, beside, distance, within
from .departure import worth
from .driving import Job, follow, ground_for, spare_points, way
from .pinning import end_retreats, retreat, retreats, threatened
from .routes import steps_to
from .table import reach

DARING = {"miner": 0, "guard": 6, "raider": 14}  # the most steps that two destroyers will take to attack


def fall_back(table):
    table.retreating = True
    for piece in threatened(table, table.active):
        if spare_points(table) > 0 and table.under_fire(piece) and (places := retreats(table, piece)):
            retreat(table, piece, places[0])
    end_retreats(table)


def stations(table, gun, limit):
    """The steps to each hex out of fire where a destroyer can stand."""
    if gun.kind == "turret" or gun.halted:
        return {gun.at: 0}
    steps = steps_to(gun.hexes, ground_for(table, gun), limit)
    return {at: steps[at] for at in steps if at not in MOUNTAINS or not table.crowds_a_peak(gun, at)}


def cheapest_pair(firsts, seconds):
    """Of two lists of (steps, hex, destroyer), the cheapest two that can be taken up together."""
    pairs = [
        (one[0] + other[0], one, other)
        for one in firsts
        for other in seconds
        if one[2] is not other[2] and one[1] != other[1]
        if not (one[1] in MOUNTAINS and other[1] in MOUNTAINS & NEAR[one[1]])
    ]
    return min(pairs, key=lambda pair: pair[0], default=None)


def posts(maps, goals):
    """For each destroyer, its two nearest stations among the hexes that `goals` gives for it."""
    return [
        (steps, at, gun)
        for gun, reached in maps.items()
        for steps, at in sorted((reached[at], at) for at in reached.keys() & goals(gun))[:2]
    ]


def firing_hexes(kind, target):
    return within(target, REACH[kind]) | (within(target, reach(kind, min(MOUNTAINS))) & MOUNTAINS)


def take_up(table, *chosen):
    for _, at, gun in chosen:
        if gun.at != at and not ((path := way(table, gun, {at}, 20)) and follow(table, gun, path)):
            return False
    return all(table.works(gun) for _, _, gun in chosen)


def capturing(table, maps, prey):
    def do():
        hexes = (*prey.hexes, one[1], other[1])
        if (
            take_up(table, one, other)
            and spare_points(table) > 0
            and table.danger(table.active).isdisjoint(hexes)
        ):
            capture(table, (one[2], other[2]), prey)

    if prey.kind == "turret" or not table.danger(table.active).isdisjoint(prey.hexes):
        return None
    round_it = beside(prey.hexes) - table.danger(table.active)
    options = posts(maps, lambda _: round_it)
    if pair := cheapest_pair(options, options):
        steps, one, other = pair
        return steps + COST["capture"], 2, do
    return None


def shooting(table, maps, prey):
    def do():
        if take_up(table, one, other) and spare_points(table) >= COST["destroy"]:
            destroy(table, (one[2], other[2]), prey.at)

    maps = {gun: reached for gun, reached in maps.items() if gun.shots < SHOTS}
    options = posts(maps, lambda gun: firing_hexes(gun.kind, prey.at))
    if pair := cheapest_pair(options, options):
        steps, one, other = pair
        return steps + COST["destroy"], 1, do
    return charging(table, maps, prey, options) if options and prey.kind in REACH else None


def charging(table, maps, prey, firsts):
    """An attack that needs a second arrival."""

    def do():
        ready = take_up(table, one, other) and spare_points(table) >= COST["move"] + COST["destroy"]
        if ready and not other[2].halted and (hexes := NEAR[other[1]] & breaches(other[2]) & weak_spots()):
            second_arrival(table, one[2], other[2], min(hexes), [prey.at])

    def breaches(gun):
        hexes = firing_hexes(gun.kind, prey.at) & weak
        return {at for at in hexes if table.is_empty(at) and table.suits(gun.kind, at)}

    def weak_spots():
        return table.danger(table.active) - fire_left(table, [prey.at]) - MOUNTAINS

    weak = weak_spots()
    movers = {gun: reached for gun, reached in maps.items() if gun.kind != "turret" and not gun.halted}
    if pair := cheapest_pair(firsts, posts(movers, lambda gun: beside(breaches(gun)))):
        steps, one, other = pair
        return steps + COST["move"] + COST["destroy"], 1, do
    return None


def attacks(table, idle):
    player = table.active
    if not DARING[player.style]:
        return []
    limit = min(DARING[player.style], spare_points(table) - 1)
    guns, maps, jobs = table.guns(player), {}, []
    for prey in table.machines:
        if prey.player is player or prey in idle:
            continue
        near = [gun for gun in guns if distance(gun.at, prey.at) <= 3 + min(limit, 7)]
        if len(near) < 2:
            continue
        maps |= {gun: stations(table, gun, min(limit, 7)) for gun in near if gun not in maps}
        prize = 3 if prey.kind == "turret" else sum(map(worth, prey.with_cargo())) + 1
        for plan in (capturing, shooting):
            found = plan(table, {gun: maps[gun] for gun in near}, prey)
            if found and found[0] <= min(limit + 2, spare_points(table)):
                jobs.append(Job(prize * found[1] * 3 / found[0], prey, found[2]))
    return jobs


def rival_ships(table):
    return [ship for ship in table.ships if ship.player is not table.active and not ship.gone]


def boarding(table, gun, ship):
    def do():
        if follow(table, gun, path) and spare_points(table) > 0 and not gun.halted:
            take_ship(table, gun, ship)
            fall_back(table)

    path = way(table, gun, ship.doors, 12)
    return path and Job(30 / len(path), gun, do)


def ship_jobs(table, idle):
    """Boarding a ship that has no turrets, and rebuilding those of a ship that was taken."""
    movers = [gun for gun in table.guns(table.active) if gun.kind != "turret" and gun not in idle]
    jobs = [
        boarding(table, gun, ship)
        for ship in rival_ships(table)
        if not table.armed_pods(ship)
        for gun in movers
    ]
    for ship in table.ships_of(table.active):
        pods = set(ship.pods).difference(table.on, table.danger(table.active))
        if ship.taken and pods and spare_points(table) >= COST["rebuild"]:
            jobs.append(Job(1, ship, lambda ship=ship, pods=pods: rebuild(table, ship, min(pods))))
    return jobs


def ferrying(table, barge, camp):
    def do():
        if follow(table, barge, path) and spare_points(table) > 0:
            unload(
                table,
                barge,
                next(item for item in barge.cargo if item.kind in REACH),
                min(NEAR[path[-1]] & beach),
            )

    beach = camp & table.ground("heap", table.active)
    path = way(table, barge, beside(beach))
    return path and Job(0.5, barge, do)


def marching(table, gun, camp):
    path = way(table, gun, camp)
    # The farthest goes first, so that the army keeps together.
    return path and Job(0.3 + len(path) / 1000, gun, lambda: follow(table, gun, path, most=4))


def raid_jobs(table, idle):
    """A raider gathers its destroyers just out of range of the nearest rival ship."""
    player = table.active
    if player.style != "raider" or not rival_ships(table) or not 5 <= table.turn <= 18:
        return []
    home = table.ships_of(player)[0]
    target = min(rival_ships(table), key=lambda ship: distance(ship.dome, home.dome))
    camp = within(target.dome, 6) - within(target.dome, 4)
    army = [piece for piece in table.army(player) if table.works(piece) and piece not in idle]
    barges = [piece for piece in army if any(item.kind in REACH for item in piece.cargo)]
    guns = [piece for piece in army if piece.kind in REACH and piece.kind != "turret" and not piece.halted]
    far = [gun for gun in guns if distance(gun.at, target.dome) > 6]
    jobs = [ferrying(table, barge, camp) for barge in barges]
    return jobs if any(jobs) else [marching(table, gun, camp) for gun in far[:4]]
