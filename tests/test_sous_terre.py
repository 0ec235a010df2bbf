"""666 pieds sous terre is sound, and its own checks catch a designer's slips."""

import re
import shutil

import pytest

import pnp
from pnp import bundled
from pnp.referee import judge
from tests.support import Folder, text_of

GAME = "666-pieds-sous-terre"
SLIPS = {
    "a field turned mountain": ("province.txt", ". . . . . . . ^ ^", "^ . . . . . . ^ ^", "count-mismatch", "mountain"),
    "a cut road": ("province.txt", ". . r r T", ". r . r T", "check-failed", "The roads join all the towns"),
    "a route that stops short": ("roads.csv", "r2c10 r2c12", "r2c10 r2c11", "check-failed", "from town to town"),
    "a town renumbered": ("towns.csv", "Valsource,1,2", "Valsource,3,4", "check-failed", "nearer to 1-2"),
    "a third opener": ("events.csv", "Airlift,once", "Airlift,opener", "count-mismatch", "opener"),
    "a fifth aquifer": ("events.csv", "aquifer,1", "aquifer,2", "check-failed", "exactly 4 aquifers"),
    "too many throws": ("events.csv", "opener,4,5,6", "opener,4,5,25", "check-failed", "Throws fit the track"),
    "a title used twice": ("events.csv", "Airlift", "Dynamite", "check-failed", "its own title"),
    "an effect with no words": ("events.csv", ",annul,", ",anul,", "check-failed", "put into words"),
    "pawns too wide to share a town": ("game.yaml", "15x19mm", "19x23mm", "crowded-cell", "6 of Pawns"),
    "a farmer in every team": ("characters.csv", "farmer,3,", "farmer,1,", "players-mismatch", "Character"),
}  # fmt: skip
# How each line of the table of throws starts, and the rule for reading it.
THROWS = {
    "en": ["A gas mask", "A trap", "A tractor", "A well", "A truck", "A road", "A field", "A mountain"],
    "fr": ["Masque", "Piège", "Tracteur", "Puits", "Camion", "Route", "Champ", "Montagne"],
}
FIRST_FIT = {"en": "first line that fits", "fr": "premier cas qui convient"}


@pytest.fixture(scope="module", params=["en", "fr"])
def lang(request):
    return request.param


@pytest.fixture(scope="module")
def kit(lang, shipped):
    return shipped(GAME)[f"{lang}-a4"]


@pytest.fixture(scope="module")
def cards(kit):
    pages = kit.pages("cards")
    return {
        card["item"]: text_of(pages[card["page"] - 1], card["box_mm"])
        for card in kit.pieces("cards", "front")
    }


def test_no_two_events_share_a_picture():
    pictures = (bundled.games()[GAME] / "art" / "events").glob("*.svg")
    assert len({picture.read_bytes() for picture in pictures}) == 30


@pytest.mark.parametrize("slip", SLIPS)
def test_the_referee_catches(tmp_path, slip):
    file, old, new, code, words = SLIPS[slip]
    game = Folder(
        shutil.copytree(bundled.games()[GAME], tmp_path / GAME, ignore=shutil.ignore_patterns("*.po"))
    )
    game.edit(file, old, new)
    assert any(
        found.code == code and words in f"{found.message} {found.hint}"
        for found in judge(pnp.load(game.path))
    )


def test_drill_rigs_come_instead_of_trucks(cards, lang):
    instead = {"en": "drill rigs instead of trucks", "fr": "camions foreurs au lieu de camions"}[lang]
    assert {name for name, text in cards.items() if instead in text} == {"permit", "convoy", "airlift"}


def test_every_event_tells_two_players_which_throws_are_theirs(cards, lang):
    assert sum({"en": "2 or 4", "fr": "2 ou 4"}[lang] in text for text in cards.values()) == 30


def test_two_events_open_the_game_in_either_order(kit, cards, lang):
    mark, order = {
        "en": ("Opening", "Shuffle the Opening cards"),
        "fr": ("Ouverture", "Mélangez aussi les cartes Ouverture"),
    }[lang]
    assert {name for name, text in cards.items() if mark in text} == {"permit", "meeting"}
    assert order in text_of(kit.pages("rules")[3])


def test_a_farmer_has_a_trade_and_is_told_what_a_gift_costs(cards, lang):
    trades, cost = {
        "en": (["fruit grower", "wheat grower", "shepherd"], "both count as moved"),
        "fr": (["arboricultrice", "céréalier", "bergère"], "les deux comptent comme déplacés"),
    }[lang]
    for colour, trade in zip(["red", "yellow", "white"], trades, strict=True):
        assert trade in cards[f"{colour}_farmer"]
        assert cost in cards[f"{colour}_farmer"]


@pytest.mark.parametrize(("role", "page"), [("rules", 5), ("rules", 12), ("sheets", 1)])
def test_each_table_of_throws_has_the_same_numbered_lines(kit, lang, role, page):
    text = text_of(kit.pages(role)[page - 1])
    assert FIRST_FIT[lang] in text
    assert re.search(".*".join(f"{n} {start}" for n, start in enumerate(THROWS[lang], 1)), text)


def test_six_printed_pawns_stand_on_a_square(kit):
    for piece in kit.pieces("tokens", "front"):
        if piece["component"] == "pawns":
            *_, width, height = piece["box_mm"]
            assert (32 // width) * (32 // (0.55 * height)) >= 6


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_seams_run_between_squares_on_four_sheets(shipped, paper):
    kit = shipped(GAME)[f"fr-{paper}"]
    (board,) = (part for part in kit.manifest["components"] if part["id"] == "province")
    assert board["seams_mm"] == {"x": [27 + 7 * 32], "y": [73 + 3 * 32]}
    assert len(kit.pages("boards")) == 4
