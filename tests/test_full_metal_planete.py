"""The planet keeps its promises: break each one, and the referee says which."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

import pnp
from pnp.referee import judge
from tests.support import Folder, Kit

GAME = Path(__file__).parent.parent / "content" / "full-metal-planete"


@pytest.fixture
def planet(tmp_path):
    return Folder(Path(shutil.copytree(GAME, tmp_path / GAME.name)))


def findings(folder, why=""):
    """What the referee finds, without drawing. `why` keeps only the checks whose reason holds those words."""
    game = pnp.load(folder)
    game = replace(game, checks=tuple(rule for rule in game.checks if why in rule.why))
    return [*game.findings, *judge(game)]


def grid(name):
    return [line.split() for line in (GAME / "maps" / f"{name}.txt").read_text().splitlines()]


def hexes(name, symbols):
    return [(r, c) for r, row in enumerate(grid(name), 1) for c, at in enumerate(row, 1) if at in symbols]


def paint(planet, name, symbol, cells):
    rows = grid(name)
    for row, column in cells:
        rows[row - 1][column - 1] = symbol
    planet.write(f"maps/{name}.txt", "".join(" ".join(row) + "\n" for row in rows))


RING_ROUND_INGOT_ISLAND = [(r, c) for r, c in hexes("terrain", "~:") if 7 <= r <= 13 and 22 <= c <= 31]
ZONE_3_BUT_ITS_LANDING = set(hexes("zones", "3")) - {(3, 23), (2, 23), (3, 22), (3, 24)}

BREAKS = [
    ("within 3 points of its share", "terrain", "~", hexes("terrain", ":")),
    ("Each zone has a coast", "terrain", ".", RING_ROUND_INGOT_ISLAND),
    ("legal landing", "terrain", "^", [(r, c) for r, c in hexes("zones", "E") if c in (25, 27)]),
    ("legal landing", "terrain", "^", ZONE_3_BUT_ITS_LANDING),  # room for a ship, but no way out
    ("leave a zone for a fourth", "zones", ".", hexes("zones", "ABCDE")),
    ("1.5 times the land", "zones", "1", [(r, c) for r, c in hexes("zones", "2") if c <= 12]),
    ("one body of water", "terrain", ".", [(7, 8), (7, 9), (7, 10), (7, 7), (7, 11)]),
    ("exactly one island", "terrain", "~", [(15, 13)]),  # the Ebb Road is cut
    ("exactly one island", "terrain", ":", [(11, 20)]),  # the Tongs dry out
    ("every three hexes", "ore", "o", [(2, 2)]),
    ("every three hexes", "ore", ".", [(2, 7)]),
    ("enough ore", "ore", "o", hexes("terrain", "m")),
    ("cover the mainland", "zones", ".", [(1, 1)]),
    ("a whole island", "zones", ".", [(9, 15)]),
    ("in one piece", "zones", "7", [(1, 1)]),
    ("the one before it", "zones", "3", [(1, 9)]),
    ("cuts the mainland in three", "terrain", ".", [(1, 18), (1, 19)]),
    ("avoids this pass", "terrain", ".", [(5, 14), (5, 15)]),
]


@pytest.mark.parametrize(
    ("why", "name", "symbol", "cells"), BREAKS, ids=[f"{why} {symbol}" for why, _, symbol, _ in BREAKS]
)
def test_a_broken_map_is_found(planet, why, name, symbol, cells):
    paint(planet, name, symbol, cells)
    assert any(found.code == "check-failed" and why in found.hint for found in findings(planet.path, why))


def test_a_lost_tank_is_found(planet):
    planet.edit("figures.csv", "tank,Tank,32", "tank,Tank,31")
    found = findings(planet.path, "84")
    assert "count-mismatch" in {finding.code for finding in found}
    assert "There are 84 figures." in {finding.hint for finding in found}


def test_the_board_takes_eight_sheets_and_a_small_svg(tmp_path):
    assert pnp.build(GAME, tmp_path, lang="fr", paper="a4,letter", format="pdf,svg").findings == ()
    for paper in ("a4", "letter"):
        kit = Kit(tmp_path / GAME.name / f"fr-{paper}")
        pages = {entry["role"]: entry.get("pages") for entry in kit.manifest["files"]}
        assert (pages["boards"], pages["rules"], pages["booklet"], pages["box"]) == (8, 16, 8, 1)
        (board,) = kit.path.glob("svg/*-planet-fr.svg")
        assert board.stat().st_size < 2_000_000
