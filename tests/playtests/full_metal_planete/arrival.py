"""The rules of the first two turns: landing and deploying."""

from functools import cache

from .actions import require_fits, require_footing
from .content import AROUND, FORCE, LODES, NEAR, SEA_PIECES, WATER, ZONE, ZONES, beside, terrain
from .table import Ship, require

NEIGHBOURS = {zone: {ZONE[at] for at in beside(ZONES[zone]) if at in ZONE} for zone in ZONES}  # with itself
COAST = {zone: beside(ZONES[zone]) & WATER["normal"] for zone in ZONES}
CLEARED = {zone: LODES & (ZONES[zone] | (COAST[zone] & terrain("reef"))) for zone in ZONES}


@cache
def landings(zone):
    """Every legal landing in a zone, as a dome and three pods."""
    ground = {at for at in ZONES[zone] & terrain("plain", "marsh") if len(NEAR[at]) == 6}
    shapes = [(dome, tuple(AROUND[dome][turned::2])) for dome in sorted(ground) for turned in (0, 1)]
    return [(dome, pods) for dome, pods in shapes if ground.issuperset(pods)]


def open_zones(taken):
    return [zone for zone in ZONES if NEIGHBOURS[zone].isdisjoint(taken)]


def land(table, player, dome, pods):
    zone = ZONE.get(dome)
    require(zone in open_zones([ZONE[ship.dome] for ship in table.ships]), "That zone is not open.")
    require((dome, pods) in landings(zone), "A ship lands inside one zone, on plain or marsh, off the edge.")
    for at in sorted(CLEARED[zone] & table.ore()):
        table.box.append(table.on[at])
        table.lift(table.on[at])
    ship, player.zone = Ship(player, dome, pods), zone
    table.ships.append(ship)
    table.hulls.update(dict.fromkeys((dome, *pods), ship))
    force = [table.unbox(kind) for kind, count in FORCE.items() for _ in range(count)]
    for piece in force:
        piece.paint(ship)
    ship.hold = [piece for piece in force if piece.kind != "turret"]
    for pod, turret in zip(pods, (piece for piece in force if piece.kind == "turret"), strict=True):
        table.put(turret, pod)
    return ship


def deploy(table, ship, piece, hexes, cargo=()):
    zone = ZONE[ship.dome]
    if piece.kind in (*SEA_PIECES, "pontoon"):
        require(COAST[zone].issuperset(hexes), "Sea pieces and pontoons start along the zone's coast.")
    else:
        require(ZONES[zone].issuperset(hexes), "Land pieces start inside the zone.")
    for at in hexes:
        require_footing(table, piece, at)
    for item in cargo:
        require_fits(piece, item)
        ship.hold.remove(item)
        piece.cargo.append(item)
    ship.hold.remove(piece)
    table.put(piece, *hexes)
