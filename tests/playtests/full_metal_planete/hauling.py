"""The strategy for ore: crabs, barges and hens fetch the nearest, and hens lay what the army lacks."""

from .actions import enter, lay, load, may_lay, take_aboard, unload
from .content import LAND, NEAR, OPEN_SEA, ROOM, SCORE, WATER, ZONE, ZONES, beside, within
from .driving import (
    Job,
    come_out,
    doors,
    follow,
    from_home,
    homecoming,
    ship_at,
    slack,
    spare_points,
    way,
    way_with_pontoon,
)
from .routes import steps_to
from .survey import ISLANDS

RANGE = {"crab": 30, "barge": 30, "hen": 20}  # how many steps each will go for an ore
BEACHES = LAND["high"] & beside(OPEN_SEA)


def loose_ore(table):
    """The ore that can be loaded now, but for what lies under an opponent's nose."""
    rivals = [ship for ship in table.ships if ship.player is not table.active and not ship.gone]
    ore = (table.ore() & LAND[table.tide]) - table.danger(table.active)
    return ore.difference(*(within(ship.dome, 4) for ship in rivals))


def gather_at_the_doors(table):
    for ship in table.ships_of(table.active):
        for at in sorted(ship.doors & loose_ore(table)):
            if spare_points(table) > 0:
                take_aboard(table, ship, table.on[at])


def has_a_quay(table):
    return not WATER["high"].isdisjoint(doors(table))


def is_overseas(table, piece):
    """Whether this is an islander's crab that has left the island."""
    home = table.active.zone
    return piece.kind == "crab" and home in ISLANDS and bool(piece.hexes) and ZONE.get(piece.at) != home


def fetch(table, piece, ore, spare):
    def do():
        if follow(table, piece, path) and spare_points(table) > 0 and piece.room > 0:
            load(table, piece, table.on[target])

    if piece.kind == "barge" and not has_a_quay(table):
        return None
    if is_overseas(table, piece):
        ore = ore - BEACHES  # the barge will call for those
    goals = beside(ore)
    path = way(table, piece, goals, RANGE[piece.kind])
    if piece.kind == "crab" and (not path or len(path) > 3):
        path = way_with_pontoon(table, piece, goals, len(path) - 3 if path else 12) or path
    if not path:
        return None
    target = min(NEAR[path[-1]] & ore)
    back = from_home(table, path[-1]) + 2
    if len(path) + 1.3 * (back - (from_home(table, piece.at) if piece.hexes else 0)) + 6 > spare:
        return None
    if piece.kind == "hen" and wanted(table):
        return Job(2 * SCORE["ore"] / len(path), piece, do)  # that ore need not come home
    return Job(SCORE["ore"] / (len(path) + back / ROOM[piece.kind]), piece, do)


def deliver(table, piece):
    def do():
        if not follow(table, piece, path) or spare_points(table) < 1 or not piece.carried("ore"):
            return
        ship = ship_at(table, piece)
        if len(piece.cargo) > 1 and table.armed_pods(ship):
            enter(table, piece, ship)
        else:
            unload(table, piece, piece.carried("ore")[0], min(beside(piece.hexes).intersection(ship.pods)))

    path = way(table, piece, doors(table))
    if not path and piece.kind == "barge":
        return put_ashore(table, piece)
    if not path and is_overseas(table, piece):
        return take_to_the_beach(table, piece)
    path = path or way_with_pontoon(table, piece, doors(table), 12)
    return path and Job(SCORE["ore"] * len(piece.carried("ore")) / (len(path) + 3), piece, do)


def put_ashore(table, barge):
    """A barge that the tide keeps from the ship comes near, and leaves ore on the beach if it is full."""

    def do():
        if follow(table, barge, path) and spare_points(table) > 0 and not barge.room:
            unload(table, barge, barge.carried("ore")[0], min(NEAR[path[-1]] & beach))

    ground = table.ground("crab", table.active)
    beach = set(steps_to(doors(table) & ground, ground, 2))
    path = way(table, barge, beside(beach))
    return path and Job(SCORE["ore"] / (len(path) + 6), barge, do)


def take_to_the_beach(table, crab):
    """A crab that is overseas hands its ore to the barge, or leaves it where the barge can call."""

    def do():
        if follow(table, crab, path) and spare_points(table) > 0:
            near = NEAR[path[-1]]
            unload(table, crab, crab.carried("ore")[0], min(near & decks or near & beach))

    barges = [piece for piece in table.army(table.active) if piece.kind == "barge" and table.works(piece)]
    decks = {at for barge in barges if barge.room for at in barge.hexes}
    beach = BEACHES & table.ground("crab", table.active)
    path = way(table, crab, beside(beach | decks))
    return path and Job(SCORE["ore"] * len(crab.carried("ore")) / (len(path) + 3), crab, do)


def wait_on_the_beach(table, crab):
    """A crab that has run out of work overseas goes where the barge can pick it up."""
    path = is_overseas(table, crab) and way(table, crab, BEACHES, 8)
    return path and Job(0.01, crab, lambda: follow(table, crab, path))


def expedition(table, barge, ore):
    """An islander's barge takes the crab to the beach that is nearest to ore inland."""

    def do():
        if not barge.hexes and spare_points(table) > 1:
            return come_out(table, barge, path, crabs[:1])
        if barge.hexes and follow(table, barge, path) and spare_points(table) > 0:
            unload(table, barge, crabs[0], min(NEAR[path[-1]] & beach))
        return None

    crabs = [piece for piece in (barge.cargo if barge.hexes else barge.colour.hold) if piece.kind == "crab"]
    if not crabs or table.active.zone not in ISLANDS or table.turn >= table.active.last_turn - 4:
        return None
    ground = table.ground("crab", table.active) - ZONES[table.active.zone]
    inland = beside(ore - beside(WATER["normal"])) & ground
    beach = LAND["high"].intersection(steps_to(inland, ground, 3))
    path = way(table, barge, beside(beach))
    return path and Job(2 * SCORE["ore"] / (len(path) + 16), barge, do)


def wanted(table):
    """What the player's hen should lay next, if anything."""
    player = table.active
    held = [piece for ship in table.ships_of(player) for piece in ship.hold]
    if table.turn < 16 and not any(piece.kind == "crab" for piece in table.army(player) + held):
        return "crab"
    return "tank" if player.style == "raider" and table.turn < 14 else None


def laying(table, hen):
    kind = wanted(table)
    if not kind or not may_lay(table, hen, kind):
        return None
    nests = (NEAR[hen.at] & table.ground("heap", table.active)) - doors(table)
    return nests and Job(
        2, hen, lambda: lay(table, hen, kind, max(sorted(nests), key=LAND["high"].__contains__))
    )


def salvage(table, carrier):
    """With the end in sight, a transporter picks up a pontoon or a crab that would be left behind."""

    def do():
        if follow(table, carrier, path) and spare_points(table) > 0:
            item = items[min(NEAR[path[-1]].intersection(items))]
            if item.kind == "pontoon" or table.works(item):
                load(table, carrier, item)

    if carrier.kind == "hen" or table.turn < table.active.last_turn - 4:
        return None
    items = {at: pontoon for at, pontoon in table.pontoons.items() if at not in table.on}
    if carrier.kind == "barge":
        items |= {
            piece.at: piece
            for piece in table.army(table.active)
            if is_overseas(table, piece) and table.works(piece)
        }
    items = {
        at: item
        for at, item in items.items()
        if item.bulk <= carrier.room and at not in table.danger(table.active)
    }
    path = slack(table) > 25 and way(table, carrier, beside(items), 8)
    return path and Job(SCORE["piece"] / (len(path) + 4), carrier, do)


def errand(table, piece, ore, spare):
    """The best thing for one transporter to do."""
    if piece.kind == "hen" and (job := laying(table, piece)):
        return job
    going = piece.room > 0 and (fetch(table, piece, ore, spare) or salvage(table, piece))
    if (
        piece.kind == "barge"
        and (job := expedition(table, piece, ore))
        and (not going or job.rate > going.rate)
    ):
        return job
    if not piece.carried("ore"):
        return going or wait_on_the_beach(table, piece)
    coming = homecoming(table, piece) if table.turn >= table.active.last_turn else deliver(table, piece)
    if going and coming:
        # One more ore is worth a detour, unless the ship is much nearer.
        detour = going.rate > 0.2 or coming.rate < 4 * going.rate
        return going._replace(rate=max(going.rate, coming.rate)) if detour else coming
    return going or coming


def hauling_jobs(table, idle):
    player, ore, spare = table.active, loose_ore(table), slack(table)
    held = [piece for ship in table.ships_of(player) for piece in ship.hold]
    outside = [piece for piece in table.army(player) if table.works(piece)]
    return [
        errand(table, piece, ore, spare)
        for piece in outside + held
        if piece.kind in ROOM and piece not in idle
    ]
