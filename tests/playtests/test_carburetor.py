import random
from functools import cache

import pytest

from tests.playtests import carburetor


@cache
def figures(players):
    return carburetor.figures(players, 10)


@pytest.mark.parametrize("players", [2, 4, 6])
def test_nobody_is_stuck_at_the_start(players):
    assert figures(players)["latest first income"] <= 5


@pytest.mark.parametrize("players", [2, 4, 6])
def test_room_for_waste_runs_short(players):
    assert figures(players)["short of room"] >= 0.9


@pytest.mark.parametrize("players", [2, 4, 6])
def test_in_most_games_someone_can_afford_fusion(players):
    assert figures(players)["fusion affordable"] > 0.5


def test_either_of_two_seats_can_buy_the_other_out():
    assert min(figures(2)["buy-outs by seat"]) >= 1


@pytest.mark.parametrize("players", [4, 6])
def test_no_seat_wins_most_games(players):
    assert max(figures(players)["wins by seat"]) <= 0.5


def test_among_equals_the_first_to_play_in_the_last_era_has_no_buy_out():
    play = carburetor.Play(2, random.Random(0))
    play.era = carburetor.LAST_ERA
    for company, plot in zip(play.companies, carburetor.plots("coal"), strict=False):
        company.cash = 1000
        play.build(company, plot[0], ("coal", plot))
    assert not any(map(play.can_buy_out, play.companies))
    play.companies[1].cash += 11
    assert [play.can_buy_out(company) for company in play.companies] == [False, True]


def test_dams_earn_as_in_the_rulebooks_figure():
    play = carburetor.Play(2, random.Random(0))
    dams = [(10, 10), (12, 7), (11, 6)]
    for at in dams:
        play.build(play.companies[0], at, ("hydro", (at,)))
    assert [play.income("hydro", at) for at in dams] == [6, 4, 2]
