"""Destroying, the second arrival, capturing, and taking a ship. Each action checks its rules, then pays."""

from .actions import require_footing, require_mobile, require_orders, require_safe, stow
from .content import COST, NEAR, POINTS, REACH, SHOTS, beside, within
from .pinning import release, settle
from .table import Piece, in_range, reach, require
from .tides import sink_pontoons


def require_pair(table, guns, shots=0):
    require(len(set(guns)) == 2 and all(gun.kind in REACH for gun in guns), "It takes two destroyers.")
    for gun in guns:
        require_orders(table, gun)
        require(gun.shots + shots <= SHOTS, "A destroyer has no more shots this turn.")


def require_target(table, at):
    target = table.on.get(at) or table.pontoons.get(at)
    require(target, "There is nothing to destroy.")
    require(target.player is not table.active, "Nobody destroys their own pieces.")


def shoot(table, guns, at):
    victim = table.on.get(at) or table.pontoons[at]
    table.spend(COST["destroy"], "turrets destroyed" if victim.kind == "turret" else "other pieces destroyed")
    for gun in guns:
        gun.shots += 1
    for layer in (table.on, table.pontoons):
        if at in layer:
            table.bury(layer[at])
    sink_pontoons(table)


def destroy(table, guns, at):
    require_pair(table, guns, shots=1)
    require_target(table, at)
    require(all(at in in_range(gun) for gun in guns), "The target is out of range.")
    shoot(table, guns, at)
    settle(table)


def fire_left(table, targets):
    """The hexes that would still be under enemy fire with these targets destroyed."""
    opponents = (player for player in table.players if player is not table.active)
    return set().union(*(table.fire(player, but=targets) for player in opponents))


def second_arrival(table, first, second, at, targets):
    """The second destroyer drives one hex into enemy fire, and both shoot at each target."""
    require_pair(table, (first, second), shots=len(targets))
    require_mobile(table, second)
    require(at in NEAR[second.at] and table.suits(second.kind, at), "The second arrival drives one hex.")
    require_footing(table, second, at)
    require(first.kind == "turret" or not table.under_fire(first), "The first stands out of fire.")
    for target in targets:
        require_target(table, target)
        require(target in in_range(first) & within(at, reach(second.kind, at)), "The target is out of range.")
    require(at not in fire_left(table, targets), "The shots must lift the fire from that hex.")
    require(COST["move"] + len(targets) * COST["destroy"] <= table.active.points, "It could not shoot.")
    table.spend(COST["move"], "second arrivals")
    table.lift(second)
    table.put(second, at)
    for target in targets:
        shoot(table, (first, second), target)
    settle(table)


def capture(table, guns, prey):
    require_pair(table, guns)
    require(prey.colour and prey.kind != "turret", "Ore, pontoons and turrets cannot be captured.")
    require(prey.colour is not guns[0].colour, "The prey must be of another colour.")
    require(all(gun.at in beside(prey.hexes) for gun in guns), "Both destroyers must touch their prey.")
    require_safe(table, *prey.hexes, *(gun.at for gun in guns))
    table.spend(COST["capture"], "captures")
    prey.paint(guns[0].colour)
    table.guns_changed()
    settle(table)


def take_ship(table, gun, ship):
    """The pieces won with it may have to retreat, so the player must call `end_retreats` next."""
    require_mobile(table, gun)
    require(gun.kind in REACH and gun.at in ship.doors, "A destroyer takes a ship by entering a pod.")
    require(ship.player is not table.active and not ship.gone, "That is not an enemy ship.")
    require(not table.armed_pods(ship), "All three turrets must be destroyed first.")
    table.spend(COST["hatch"], "ships taken")
    loser, ship.player, ship.taken = ship.player, table.active, True
    table.active.points += POINTS["ship"]
    if not table.ships_of(loser):
        loser.cubes = 0
    table.lift(gun)
    stow(table, ship, gun)
    table.retreating = True
    release(table)


def rebuild(table, ship, pod):
    require(ship in table.ships_of(table.active) and ship.taken, "Only a ship that was taken is rebuilt.")
    require(pod in ship.pods and pod not in table.on, "A turret goes on an empty pod.")
    require_safe(table, pod)
    table.spend(COST["rebuild"], "turrets rebuilt")
    table.graveyard.remove(next(piece for piece in table.graveyard if piece.kind == "turret"))
    table.put(Piece("turret", ship), pod)
    settle(table)
