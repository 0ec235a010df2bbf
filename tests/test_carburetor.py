"""Carburetor's own checks: break each property of the game, and the referee must say so."""

import shutil

import pytest

import pnp
from pnp import bundled
from pnp.referee import judge
from tests.support import Folder, Kit

TERRAIN, SITES = "island/terrain.txt", "island/sites.txt"


@pytest.fixture
def game(tmp_path):
    return Folder(shutil.copytree(bundled.games()["carburetor"], tmp_path / "carburetor"))


def findings(game):
    loaded = pnp.load(game.path)
    return [*loaded.findings, *judge(loaded)]


def failed(game):
    return "\n".join(finding.hint for finding in findings(game) if finding.code == "check-failed")


def paint(game, name, symbol, cells):
    rows = [line.split() for line in (game.path / name).read_text(encoding="utf-8").splitlines()]
    for row, column in cells:
        rows[row - 1][column - 1] = symbol
    game.write(name, "".join(" ".join(row) + "\n" for row in rows))


def block(rows, columns):
    return [(row, column) for row in rows for column in columns]


def test_the_game_as_it_stands_has_no_finding(game):
    assert findings(game) == []


@pytest.mark.parametrize(
    ("why", "strokes"),
    [
        ("200 to 300 land hexes", [(TERRAIN, "~", block(range(2, 6), range(5, 11)))]),
        ("200 to 300 land hexes", [(TERRAIN, "^", block([1, 2, 3, 17, 18, 19], range(1, 24)))]),
        ("walk to every land hex", [(TERRAIN, "c", [(2, 2)])]),
        ("Deep water surrounds", [(TERRAIN, "c", [(9, 1)])]),
        ("coast hex touches the sea", [(TERRAIN, "c", [(10, 16)])]),
        ("six separate plains", [(TERRAIN, ".", [(13, 11), (13, 12)])]),
        ("room for a fusion plant", [(SITES, "C", block(range(12, 15), [8, 10]))]),
        ("equal room to build", [(TERRAIN, ".", [(10, 14)])]),
        ("a hex for every small plant", [(TERRAIN, "^", [(8, 9), (9, 9), (9, 8)])]),
        ("from a mountain to the sea", [(TERRAIN, "d", [(8, 19)])]),
        ("from a mountain to the sea", [(TERRAIN, "c", [(3, 11)])]),
        ("keeps to river hexes", [(TERRAIN, "d", [(11, 8)])]),
        ("shows the flow of one river", [(TERRAIN, "r", [(12, 8)])]),
        ("a zone of its own", [(TERRAIN, "r", [(9, 10), (9, 11)])]),
        ("on open land", [(SITES, ".", [(8, 8)]), (SITES, "O", [(2, 2)])]),
        ("one whole zone of coast", [(SITES, ".", [(2, 18)])]),
        ("narrow neck", [(TERRAIN, "^", [(3, 19), (4, 20)])]),
        ("peninsula touches no plain", [(TERRAIN, ".", [(6, 21)])]),
        ("No lair touches a plain", [(TERRAIN, ".", [(8, 5)])]),
        ("vane is at the centre", [(SITES, ".", [(10, 12)]), (SITES, "V", [(9, 12)])]),
        ("straight along the vane", [(SITES, "6", [(7, 19)]), (SITES, "2", [(7, 5)])]),
        (
            "straight along the vane",
            [(SITES, ".", [(17, 12)]), (SITES, "4", [(18, 13)]), (TERRAIN, "X", [(18, 13)])],
        ),
    ],
)
def test_a_slip_in_the_island_is_found(game, why, strokes):
    for stroke in strokes:
        paint(game, *stroke)
    assert why in failed(game)


@pytest.mark.parametrize(
    ("why", "name", "old", "new"),
    [
        ("six eras", "market.txt", "- - - - - -\n", ""),
        ("starts where the original", "game.yaml", "coal: [2, 1,", "coal: [1, 2,"),
        ("Oil rises by 3", "game.yaml", "oil: [5, 3, 6,", "oil: [5, 4, 5,"),
        ("soars at the end", "game.yaml", "6, 9, 12]", "6, 7, 7]"),
        ("averages its stated price", "game.yaml", "[4, 4, 3, 2, 2, 3]", "[4, 4, 3, 2, 2, 5]"),
        ("pays for itself", "plants.csv", "Hydro,3,40,", "Hydro,3,44,"),
        ("pays for itself", "plants.csv", "300,15,50,", "300,15,60,"),
        ("highest price in notes", "game.yaml", "value: 50, qty: 60", "value: 50, qty: 40"),
        ("as many prospectors", "game.yaml", "prospectors: 6 ", "prospectors: 7 "),
        ("120 waste tokens", "game.yaml", "id: waste, qty: 140", "id: waste, qty: 120"),
    ],
)
def test_a_slip_in_the_figures_is_found(game, why, name, old, new):
    game.edit(name, old, new)
    assert why in failed(game)


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        (SITES, "C", "."),
        (SITES, "O", "."),
        (SITES, "U", "."),
        (TERRAIN, "X", "^"),
        ("fate.csv", "tea,quiet", "tea,rise"),
        ("plants.csv", "Coal,6,", "Coal,5,"),
    ],
)
def test_a_wrong_count_is_found(game, name, old, new):
    game.edit(name, old, new)
    assert "count-mismatch" in [finding.code for finding in findings(game)]


def test_the_guide_has_the_banknotes_printed_on_paper(tmp_path):
    result = pnp.build("carburetor", tmp_path, lang="en", format="pdf")
    guide = " ".join(Kit(result.files[0].parent).text("guide").split())
    assert "carburetor-cards-one-sided-en-a4.pdf On one side Plain paper" in guide
