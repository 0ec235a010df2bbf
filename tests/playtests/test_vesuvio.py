import random

import pytest

from tests.playtests import vesuvio


def test_a_photographer_who_runs_straight_down_escapes_nine_times_in_ten():
    assert vesuvio.escape_rate(300) >= 0.9


@pytest.mark.parametrize("idle", [(1, 2), (2, 3)])
def test_one_who_lingers_two_more_turns_near_the_top_usually_burns(idle):
    assert vesuvio.escape_rate(300, idle) < 0.5


def test_lava_flows_as_in_the_rulebooks_figure():
    mountain = vesuvio.Mountain(random.Random(0))
    tiles = {tile.id: tile for tile in vesuvio.PARTS["tiles"].items}
    mountain.tiles = {at: tiles["fault" if at == (2, 8) else "clear"] for at in mountain.tiles}
    flows = []
    for _ in range(3):
        before = set(mountain.lava)
        mountain.flow()
        flows.append(mountain.lava - before)
    assert flows == [{(1, 5), (2, 5)}, {(2, 6), (2, 7), (3, 6)}, {(2, 8), (4, 6), (5, 6)}]


@pytest.mark.parametrize("players", [2, 3, 4])
def test_whole_games_end_and_can_be_won_with_or_without_the_camera(players):
    figures = vesuvio.figures(players, 60)
    assert 8 <= figures["rounds"] <= 25
    assert 0.2 < figures["camera wins"] < 0.95
    assert set(figures["causes"]) >= {"photo", "card"}
