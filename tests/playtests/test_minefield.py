import pytest

from tests.playtests import minefield

NAVY, RUST = 0, 1
NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = range(6)


class Rolls(list):
    """A die that gives these results."""

    def randint(self, low, high):
        return self.pop(0)


def at(name):
    """The address of a cell, from the name that the board prints on it."""
    return int(name[1]), "ABCDEFG".index(name[0]) + 1


def after(army, start, heading, rolls, others=None, **options):
    play = minefield.Play(Rolls(rolls), **options)
    play.pieces |= {at(name): owner for name, owner in (others or {}).items()}
    play.move(army, at(start), heading)
    assert play.rng == []
    return play


def soldiers(play):
    return {place: army for place, army in play.pieces.items() if place not in play.commanders}


@pytest.mark.parametrize("die", [6, 8])
def test_going_first_is_fair_and_games_are_short(die):
    figures = minefield.figures(500, die)
    assert 0.45 <= figures["first player wins"] <= 0.55
    assert 15 <= figures["median moves"] <= 60


def test_two_lives_make_a_longer_game():
    assert minefield.figures(60, lives=2)["median moves"] > 1.5 * minefield.figures(60)["median moves"]


@pytest.mark.parametrize(
    ("start", "heading", "rolls", "others", "left"),
    [
        pytest.param("C8", NORTH, [1], {}, {"C6": RUST}, id="coming in"),
        pytest.param("C8", NORTH, [4], {}, {}, id="back into the trench"),
        pytest.param("C6", NORTH_EAST, [2], {}, {"E6": RUST}, id="scatter"),
        pytest.param("E5", NORTH, [6], {"D3": NAVY}, {"D3": RUST}, id="a hit"),
        pytest.param("F5", NORTH, [6], {"E4": RUST}, {"E4": RUST, "F4": RUST}, id="blocked"),
        pytest.param("C3", NORTH_WEST, [1], {}, {}, id="over the wire"),
        pytest.param("D5", NORTH, [1], {}, {"D3": RUST}, id="stepping onto a red star"),
        pytest.param("C6", NORTH_EAST, [6, 7], {}, {"D4": RUST}, id="a dud ends a chain"),
        pytest.param("C6", NORTH_EAST, [8], {}, {}, id="the big one"),
    ],
)
def test_a_soldier_scatters_as_the_rulebook_says(start, heading, rolls, others, left):
    play = after(RUST, start, heading, rolls, others)
    assert soldiers(play) == {at(name): army for name, army in left.items()}


def test_the_rulebooks_chain_wins_the_game():
    play = after(NAVY, "C5", SOUTH, [6, 1, 3], {"E7": RUST})
    assert play.lives == [1, 0]
    assert soldiers(play) == {}


def test_a_wound_removes_the_attacker():
    play = after(RUST, "E3", NORTH, [6], lives=2)
    assert play.lives == [1, 2]
    assert soldiers(play) == {}


def test_a_commander_blown_off_the_board_loses_a_life_and_stays():
    play = after(RUST, "D7", NORTH_WEST, [5], lives=2)
    assert play.lives == [2, 1]
    assert play.commanders[RUST] == at("C7")
