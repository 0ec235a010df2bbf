import random

import pytest

from tests.playtests import sous_terre
from tests.playtests.sous_terre_table import EVENTS, GameOver, Pawn, Table


@pytest.fixture
def table():
    """A game for three with no aquifers, and every pawn out of the way."""
    table = Table(3, random.Random(0))
    table.aquifers.clear()
    for pawn in (*table.activists, *table.farms[0]):
        pawn.at = (8, 1)
    return table


@pytest.mark.parametrize("players", [3, 4, 5])  # two field the team of four
def test_a_greedy_team_wins_about_as_often_as_intended_and_in_both_ways(players):
    figures = sous_terre.figures(players, 250)
    assert 0.35 <= figures["wins"] <= 0.70
    assert min(figures[ending] for ending in sous_terre.WINS + sous_terre.DEFEATS) > 0
    assert figures["lost in the openers"] < 0.02


def test_the_playtest_knows_every_effect_in_the_deck_and_no_other():
    assert {event.effect for event in EVENTS.values()} == {*sous_terre.ACTIONS, *sous_terre.MODIFIERS}


def test_a_throw_on_a_road_spills_as_in_the_rulebook(table):
    table.sites[3, 11] = "truck"
    table.throw(at=(2, 11))
    assert table.sites == {(1, 11): "truck", (3, 11): "well"}


@pytest.mark.parametrize(("lasting", "credit", "trucks"), [([], 59, 0), (["escort"], 60, 2)])
def test_a_trap_scores_unless_the_trucks_have_an_escort(table, lasting, credit, trucks):
    table.lasting = [EVENTS[name] for name in lasting]
    table.traps.add((2, 11))
    table.throw(at=(2, 11))
    assert (table.credit, len(table.sites), table.traps) == (credit, trucks, {(2, 11)})


def test_an_explosion_loses_the_game_only_next_to_water(table):
    table.aquifers.add((6, 11))
    table.sites = {(5, 10): "well", (7, 9): "well"}
    table.throw(at=(7, 9))
    assert (table.masks, table.credit) == ({(7, 9)}, 60)
    with pytest.raises(GameOver, match="pollution"):
        table.throw(at=(5, 10))


def test_each_vehicle_keeps_to_its_own_ground(table):
    table.sites[5, 3] = "well"
    reach = {kind: table.reach(Pawn(kind, (4, 4)), 2) for kind in ("tractor", "van", "motorbike")}
    assert [costs.get((4, 5)) for costs in reach.values()] == [2, None, 2]
    assert [costs.get((5, 3)) for costs in reach.values()] == [None, 1, 1]
    assert (2, 4) not in table.reach(Pawn("motorbike", (2, 3)), 1)
