"""Retreats, and the pieces that fire neutralises."""

from .content import COST, NEAR
from .table import in_range, require


def retreats(table, piece):
    """Each place, as a piece's hexes, that one step would take it to, out of fire."""
    if table.is_stuck(piece):
        return []
    ground, danger = table.ground(piece.kind, piece.player), table.danger(piece.player)
    steps = [(to, end) for end in piece.hexes for to in sorted(NEAR[end] & ground)]
    if piece.kind == "barge":
        return [(to, end) for to, end in steps if end not in danger]
    return [(to,) for to, _ in steps if not table.crowds_a_peak(piece, to)]


def threatened(table, player):
    danger = table.danger(player)
    return [
        piece for piece in table.army(player) if piece.kind != "turret" and not danger.isdisjoint(piece.hexes)
    ]


def retreat(table, piece, hexes):
    require(table.retreating, "Retreats come before any other action.")
    require(piece in threatened(table, table.active), "Only a piece under fire retreats.")
    require(hexes in retreats(table, piece), "A retreat is one hex, out of fire.")
    table.spend(COST["move"], "retreats")
    table.lift(piece)
    table.put(piece, *hexes)
    release(table)


def end_retreats(table):
    table.retreating = False
    settle(table)


def release(table):
    for piece in table.machines:
        if piece.pinned and not table.under_fire(piece):
            piece.pinned = False
            table.guns_changed()
            table.events["pinned pieces freed"] += 1


def pin(table, piece):
    piece.pinned = True
    table.guns_changed()
    table.events["pieces pinned by fire"] += 1


def settle(table):
    """After each action: frees the pieces that are out of fire, and pins those that cannot leave it."""
    release(table)
    for piece in threatened(table, table.active):
        if not piece.pinned:
            pin(table, piece)
    for player in table.players:
        if player is not table.active:
            for piece in threatened(table, player):
                if table.works(piece) and not retreats(table, piece):
                    corner(table, piece)
    release(table)


def corner(table, piece):
    """If it is the active player's fire that leaves this piece no retreat, pins it and halts the guns."""
    if covered := table.fire(table.active).intersection(piece.hexes):
        for gun in table.guns(table.active):
            gun.halted |= not covered.isdisjoint(in_range(gun))
        pin(table, piece)
