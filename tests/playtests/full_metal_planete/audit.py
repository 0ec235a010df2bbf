"""What must be true after every player's turn."""

from collections import Counter

from .content import (
    CUBES_EACH,
    LAND,
    MOUNTAINS,
    NEAR,
    OPEN_SEA,
    PRINTED,
    SEA_PIECES,
    SHOTS,
    TIDE_CARDS,
)
from .tides import anchored


def audit(table):
    standing = list(dict.fromkeys([*table.on.values(), *table.pontoons.values()]))
    held = [piece for ship in table.ships for piece in ship.hold]
    pieces = [*standing, *held, *table.reserve, *table.graveyard, *table.box]
    pieces += [item for piece in pieces if piece.cargo for item in piece.with_cargo()[1:]]
    assert len(set(pieces)) == len(pieces), "No piece is in two places."
    assert Counter(piece.kind for piece in pieces) == PRINTED, "No piece is made or lost."
    assert sorted(table.pile + table.other_cards) == sorted(TIDE_CARDS), "No tide card is made or lost."
    assert set(table.machines) == {piece for piece in standing if piece.kind not in ("ore", "pontoon")}
    assert anchored(table, table.pontoons) == set(table.pontoons), "Every pontoon touches land."
    assert all(player.points >= 0 and 0 <= player.cubes <= CUBES_EACH for player in table.players)
    for at, piece in table.on.items():
        assert at in piece.hexes
        assert (at in table.hulls) == (piece.kind == "turret"), "Only turrets stand on a ship."
        if piece.kind in SEA_PIECES:
            assert at not in LAND["high"] and at not in table.pontoons, "No sea piece is inland."
        else:
            assert at not in OPEN_SEA or at in table.pontoons, "Nothing else is on open sea."
    for piece in table.machines:
        audit_machine(table, piece)


def audit_machine(table, piece):
    assert all(table.on[at] is piece for at in piece.hexes), "No two pieces share a hex."
    assert len(piece.hexes) == 1 or (piece.kind == "barge" and piece.hexes[1] in NEAR[piece.at])
    assert piece.shots <= SHOTS and (not piece.cargo or piece.room >= 0)
    assert not piece.pinned or table.under_fire(piece), "Only a piece under fire is pinned."
    if piece.at in MOUNTAINS:
        assert all(each.kind != "heap" for each in piece.with_cargo()), "No heap is on a mountain."
        assert not table.crowds_a_peak(piece, piece.at), "No two tanks stand on neighbouring mountains."
