"""Moving, hauling, laying, and going in and out of a ship. Each action checks its rules, then pays."""

from .content import BULK, COST, LAND, MOUNTAINS, NEAR, OPEN_SEA, ROOM, SEA_PIECES, TIDAL, beside
from .pinning import settle
from .table import require
from .tides import anchored, sink_pontoons


def require_orders(table, piece):
    require(piece.player is table.active, "A piece obeys only its own player.")
    require(table.works(piece), "A neutralised piece does nothing.")


def require_mobile(table, piece):
    require_orders(table, piece)
    require(piece.kind != "turret", "A turret stays on its ship.")
    require(not piece.halted, "A destroyer that pins a piece cannot move again that turn.")


def require_safe(table, *hexes):
    require(table.danger(table.active).isdisjoint(hexes), "That hex is under enemy fire.")


def require_footing(table, piece, at):
    """A piece may be put where it will be stuck, but only on a marsh or a reef."""
    require(table.is_empty(at) or at in piece.hexes, "That hex is not empty.")
    if piece.kind == "pontoon":
        require(at not in table.pontoons, "That hex has a pontoon.")
        require(at in anchored(table, [*table.pontoons, at]), "A pontoon must touch land.")
    elif piece.kind in SEA_PIECES:
        require(at not in table.pontoons and at not in LAND["high"], "A sea piece keeps to the water.")
    else:
        require(at not in OPEN_SEA or at in table.pontoons, "Only a pontoon goes on open sea.")
    if at in MOUNTAINS:
        require(all(each.kind != "heap" for each in piece.with_cargo()), "A heap never goes on a mountain.")


def move(table, piece, path):
    """The path starts on the piece's hex, or on the end of a barge that is to lead."""
    require_mobile(table, piece)
    require(path[0] in piece.hexes and len(path) > 1, "A move starts where the piece is.")
    for step, at in enumerate(path[1:], 1):
        require(at in NEAR[path[step - 1]], "A piece moves to a neighbouring hex.")
        require_footing(table, piece, at)
        require(table.suits(piece.kind, at) or (at in TIDAL and step == len(path) - 1), "It would be stuck.")
    require_safe(table, *path[1:])
    table.spend(COST["move"] * (len(path) - 1), "moves")
    hexes = path[::-1][: len(piece.hexes)]
    table.lift(piece)
    table.put(piece, *hexes)
    settle(table)


def require_fits(carrier, item):
    carries = {"hen": ["ore"], "crab": ["ore", "tank", "heap", "pontoon"], "barge": BULK}
    require(item.kind in carries.get(carrier.kind, ()), "It cannot carry that.")
    require(item.bulk <= carrier.room, "There is no room aboard.")
    require(item.kind != "heap" or MOUNTAINS.isdisjoint(carrier.hexes), "A heap never goes on a mountain.")


def pick_up(table, item, hexes):
    """Takes an item off the board, for a transporter or a ship's pods that stand on these hexes."""
    require(item.hexes and item.at in beside(hexes), "Cargo is loaded from a neighbouring hex.")
    require_safe(table, item.at)
    if item.kind == "pontoon":
        require(item.at not in table.on, "A pontoon is lifted only when empty.")
    elif item.kind == "ore":
        require(table.is_land(item.at), "Nobody can pick up ore under water.")
    else:
        require_mobile(table, item)
    table.spend(
        COST["load"], {"ore": "ore loaded", "pontoon": "pontoons lifted"}.get(item.kind, "machines loaded")
    )
    table.lift(item)
    sink_pontoons(table)


def load(table, carrier, item):
    require_orders(table, carrier)
    require_fits(carrier, item)
    pick_up(table, item, carrier.hexes)
    (carrier.cargo if carrier.hexes else table.graveyard).append(item)  # it may have lifted its own anchor
    settle(table)


def set_down(table, item, hexes, at, cost, event):
    require(at in beside(hexes), "Cargo is unloaded onto a neighbouring hex.")
    require_safe(table, at)
    require_footing(table, item, at)
    table.spend(cost, event)
    table.put(item, at)


def unload(table, carrier, item, at):
    """Onto an empty hex, or into the transporter or the ship that is there."""
    require_orders(table, carrier)
    require(item in carrier.cargo, "That is not aboard.")
    require(at in beside(carrier.hexes) - set(carrier.hexes), "Cargo is unloaded onto a neighbouring hex.")
    if ship := table.hulls.get(at):
        require(ship.player is table.active and at in ship.pods, "Cargo goes in by a pod of one's own.")
        table.spend(COST["load"], "cargo unloaded into a ship")
        stow(table, ship, item)
    elif other := table.on.get(at):
        require_orders(table, other)
        require_fits(other, item)
        table.spend(COST["load"], "cargo passed between transporters")
        other.cargo.append(item)
    else:
        event = {"ore": "ore put ashore", "pontoon": "pontoons put down"}.get(item.kind, "machines unloaded")
        set_down(table, item, carrier.hexes, at, COST["load"], event)
    carrier.cargo.remove(item)
    settle(table)


def may_lay(table, hen, kind):
    allowed = len(hen.laid) < 2 and (kind == "tank" or kind not in hen.laid)
    return allowed and bool(hen.carried("ore")) and any(piece.kind == kind for piece in table.reserve)


def lay(table, hen, kind, at):
    require_orders(table, hen)
    require(hen.kind == "hen" and may_lay(table, hen, kind), "The hen cannot lay that now.")
    piece = next(piece for piece in table.reserve if piece.kind == kind)
    piece.paint(hen.colour)
    set_down(table, piece, hen.hexes, at, COST["lay"], f"{kind}s laid by a hen")
    table.reserve.remove(piece)
    table.box.append(hen.cargo.pop())
    hen.laid += (kind,)
    settle(table)
    return piece


def stow(table, ship, item):
    """All that enters a ship takes its colour, and is unloaded there."""
    item.paint(ship)
    for piece in item.with_cargo():
        piece.cargo = []
        ship.hold.append(piece)
        table.events["ore brought home"] += piece.kind == "ore"


def enter(table, piece, ship):
    require_mobile(table, piece)
    require(ship in table.ships_of(table.active), "A piece enters only a ship of its own player.")
    require(ship.doors.intersection(piece.hexes), "Everything goes in through a pod.")
    table.spend(COST["hatch"], "entries into a ship")
    table.lift(piece)
    stow(table, ship, piece)
    settle(table)


def take_aboard(table, ship, item):
    require(ship in table.ships_of(table.active), "A ship obeys only its own player.")
    pick_up(table, item, ship.pods)
    stow(table, ship, item)
    settle(table)


def leave(table, ship, piece, hexes, cargo=()):
    """The first of the hexes touches a pod. The cargo is loaded inside, for free."""
    require(ship in table.ships_of(table.active), "A ship obeys only its own player.")
    for item in (piece, *cargo):
        require(item in ship.hold and item.kind != "ore", "Ore that goes in stays in.")
    require(hexes[0] in beside(table.armed_pods(ship)), "A pod with no turret lets nothing out.")
    require(len(hexes) == (2 if piece.kind == "barge" else 1), "Only a barge covers two hexes.")
    require(all(at in NEAR[hexes[0]] for at in hexes[1:]), "A barge's hexes touch.")
    require(sum(item.bulk for item in cargo) <= ROOM.get(piece.kind, 0), "There is no room aboard.")
    require_safe(table, *hexes)
    for at in hexes:
        require_footing(table, piece, at)
    for item in cargo:
        require_fits(piece, item)
    table.spend(COST["hatch"], "exits from a ship")
    piece.cargo = list(cargo)
    for item in (piece, *cargo):
        ship.hold.remove(item)
    table.put(piece, *hexes)
    settle(table)
