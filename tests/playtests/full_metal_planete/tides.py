"""The tide cards, the hens' forecasts, and what the water does to pieces and pontoons."""

from .content import LAND, RESHUFFLES, SET_ASIDE, TIDE_CARDS, beside
from .pinning import release


def shuffle(table, rng, face_up=None):
    cards = list(TIDE_CARDS)
    if face_up:
        cards.remove(face_up)
    rng.shuffle(cards)
    table.other_cards, table.pile = cards[:SET_ASIDE], cards[SET_ASIDE:]
    if face_up:
        table.other_cards.append(face_up)


def turn_card(table, rng):
    table.other_cards.append(table.pile.pop(0))
    set_tide(table, table.other_cards[-1])
    if table.turn in RESHUFFLES:
        assert not table.pile, "The pile runs out on the turns that the rulebook says."
        shuffle(table, rng, table.tide)
    for player in table.players:
        hens = [piece for piece in table.army(player) if piece.kind == "hen"]
        player.forecast = tuple(
            table.pile[: sum(table.works(hen) and not table.under_fire(hen) for hen in hens)]
        )
        table.events["forecasts"] += bool(player.forecast)


def set_tide(table, tide):
    afloat = [piece for piece in table.machines if not table.is_stuck(piece)]
    table.tide = tide
    table.guns_changed()
    sink_pontoons(table)
    table.events["pieces stuck by the tide"] += sum(table.is_stuck(piece) for piece in afloat)
    release(table)


def anchored(table, pontoons):
    """Those of these hexes that are on land or touch it, directly or through the others."""
    land = LAND[table.tide]
    held = {at for at in pontoons if at in land or beside([at]) & land}
    while more := beside(held).intersection(pontoons) - held:
        held |= more
    return held


def sink_pontoons(table):
    for at in sorted(set(table.pontoons) - anchored(table, table.pontoons)):
        table.events["pontoons lost"] += 1
        table.bury(table.pontoons[at])
        if at in table.on:
            table.bury(table.on[at])
