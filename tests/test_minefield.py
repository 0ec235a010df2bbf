"""Minefield's printed pages, and its own checks of a board that has been drawn wrong."""

import re
import shutil

import pytest
from PIL import ImageStat

import pnp
from pnp import bundled
from pnp.referee import judge
from tests.support import Folder, part, picture, size_of, text_of


@pytest.fixture
def game(tmp_path):
    return Folder(shutil.copytree(bundled.games()["minefield"], tmp_path / "minefield"))


@pytest.fixture(scope="module")
def kits(shipped):
    return {lang: shipped("minefield")[f"{lang}-a4"] for lang in ("en", "fr")}


def test_the_board_takes_one_sheet(shipped):
    # A4 is the narrower paper and Letter the shorter.
    for paper in ("a4", "letter"):
        kit = shipped("minefield")[f"fr-{paper}"]
        assert kit.entry("boards")["pages"] == 1
        assert kit.entry("booklet")["pages"] <= 4  # two sheets to fold
    assert "Le plateau compte 37 cases" in kit.text("rules")


@pytest.mark.parametrize(
    ("edits", "code", "words"),
    [
        pytest.param(
            [(". . . . . * .", ". . . . * . .")], "check-failed", "half turn", id="a red star moved"
        ),
        pytest.param(
            [(". . . * . . .", ". . . . . . .")], "count-mismatch", "red_star", id="a red star lost"
        ),
        pytest.param(
            [("_ _ _ N", "_ _ . N"), ("_ _ . R", "_ _ _ R")], "check-failed", "hexagon", id="a cell moved"
        ),
        pytest.param(
            [("_ N _", "_ . _"), ("_ . * *", "_ N * *")],
            "check-failed",
            "opposite corners",
            id="a green star moved",
        ),
    ],
)
def test_a_broken_map_is_found(game, edits, code, words):
    for old, new in edits:
        game.edit("field.txt", old, new)
    assert any(
        finding.code == code and words in f"{finding.message} {finding.hint}"
        for finding in judge(pnp.load(game.path))
    )


def test_each_aid_shows_its_own_soldier_as_the_friend(kits):
    (page,) = kits["en"].pages("sheets")
    (width, height), image = size_of(page), picture(page)
    seen = {}
    for top in (height / 2 - 128, height / 2):
        left = (width - 180) / 2
        army = re.search(r"You are (\w+)", text_of(page, (left, top, 180, 14)))[1]
        for y in (38.5, 54):  # the second and third pictures of the last column
            word = re.search("enemy|friend", text_of(page, (left + 130, top + y, 46, 11)))[0]
            red, _, blue = ImageStat.Stat(part(image, (left + 117, top + y, 11, 11))).mean
            seen[army, word] = "Red" if red > blue + 30 else "Blue"
    assert seen == {
        ("Red", "friend"): "Red",
        ("Red", "enemy"): "Blue",
        ("Blue", "friend"): "Blue",
        ("Blue", "enemy"): "Red",
    }


@pytest.mark.parametrize(
    ("lang", "words"),
    [("en", "supply, and may come in again"), ("fr", "regagne sa réserve et pourra revenir en jeu")],
)
def test_both_aids_say_that_soldiers_come_back(kits, lang, words):
    assert kits[lang].text("sheets").count(words) == 2


def test_the_armies_are_called_red_and_blue(kits):
    for role in ("guide", "rules", "sheets", "boards"):
        assert not re.search(r"\b(rust|navy)\b", kits["en"].text(role), re.IGNORECASE)


def test_the_legend_says_that_a_step_onto_a_red_star_needs_a_roll(kits):
    assert "If you step onto a red star, roll the die." in kits["en"].text("sheets")


def test_every_name_is_at_the_foot_of_its_cell(kits):
    (page,) = kits["en"].pages("boards")
    width, height = size_of(page)
    left, top = (width - 184) / 2, (height - 261) / 2
    for row in range(1, 8):
        assert text_of(page, (left + 88, top + 28 + 30 * row, 8, 5)) == f"D{row}"


def test_each_player_has_a_scatter_dial(kits):
    kit = kits["en"]
    dials = [
        text_of(*face)
        for piece, face in zip(kit.pieces("tokens", "front"), kit.faces("tokens"), strict=True)
        if piece["component"] == "dial"
    ]
    assert [sorted(re.findall(r"\d", text)) for text in dials] == [list("123456")] * 2
