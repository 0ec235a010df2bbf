"""666 pieds sous terre is sound, and its own checks catch a designer's slips."""

import shutil

import pytest

import pnp
from pnp import bundled
from tests.support import Folder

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
}  # fmt: skip


def test_it_has_no_findings_in_any_language():
    assert pnp.check(GAME, paper="a4,letter").findings == ()


def test_no_two_events_share_a_picture():
    pictures = (bundled.games()[GAME] / "art" / "events").glob("*.svg")
    assert len({picture.read_bytes() for picture in pictures}) == 30


@pytest.mark.parametrize("slip", SLIPS)
def test_the_referee_catches(tmp_path, slip):
    file, old, new, code, words = SLIPS[slip]
    game = Folder(
        shutil.copytree(bundled.games()[GAME], tmp_path / GAME, ignore=shutil.ignore_patterns("*.po"))
    )
    game.edit("game.yaml", "rules: rules.md\n", "")  # the rulebook is slow to set, and is not on trial
    game.edit(file, old, new)
    assert any(found.code == code and words in f"{found.message} {found.hint}" for found in game.check())
