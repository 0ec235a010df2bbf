"""Minefield's own checks catch a board that has been drawn wrong."""

import shutil

import pytest

import pnp
from pnp import bundled
from tests.support import Folder, Kit


@pytest.fixture
def game(tmp_path):
    return Folder(shutil.copytree(bundled.games()["minefield"], tmp_path / "minefield"))


def test_it_builds_without_findings_and_the_board_takes_one_sheet(tmp_path):
    # A4 is the narrower paper and Letter the shorter.
    assert pnp.build("minefield", tmp_path, lang="fr", paper="a4,letter", format="pdf").findings == ()
    for paper in ("a4", "letter"):
        kit = Kit(tmp_path / "minefield" / f"fr-{paper}")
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
        finding.code == code and words in f"{finding.message} {finding.hint}" for finding in game.check()
    )
