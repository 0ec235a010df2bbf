"""Carburetor: the referee must find each slip in its content, and its printed pages must say the rules."""

import csv
import re
import shutil
from functools import cache

import pypdfium2
import pytest

import pnp
from pnp import bundled
from pnp.referee import judge
from tests.support import Folder, built, text_of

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
        ("a line for every turn", "game.yaml", "ledger_lines: 41", "ledger_lines: 40"),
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


@pytest.mark.parametrize(("old", "new"), [("size: 10x17mm", "size: 13x20mm"), ("cell: 30mm", "cell: 27mm")])
def test_two_prospectors_must_fit_beside_a_plant(game, old, new):
    game.edit("game.yaml", old, new)
    assert "crowded-cell" in [finding.code for finding in findings(game)]


@pytest.fixture(scope="module")
def kit(tmp_path_factory, shipped):
    @cache
    def build(lang="en", **options):
        if options:
            return built("carburetor", tmp_path_factory.mktemp("kit"), lang=lang, **options)
        return shipped("carburetor")[f"{lang}-a4"]

    return build


def pages(kit, name):
    (path,) = kit.path.glob(f"carburetor-{name}-??-*.pdf")
    return list(pypdfium2.PdfDocument(path.read_bytes()))


@cache
def words(kit, name):
    return " ".join(" ".join(map(text_of, pages(kit, name))).replace("’", "'").split())


def test_two_players_cut_at_most_520_pieces_or_under_300_with_cubes_and_the_ledger(kit):
    guide = words(kit(players=2), "guide")
    whole = int(re.search(r"You will cut out (\d+) pieces", guide)[1])
    lighter = int(re.search(r"only (\d+) pieces must be cut out", guide)[1])
    spared = re.findall(r"\((\d+)\)\. (?:The ledger can replace|Use (?:black and white )?cubes)", guide)
    printed = [
        piece
        for entry in kit(players=2).manifest["files"]
        for piece in entry["pieces"]
        if piece["side"] == "front" and piece["component"] not in ("aid", "ledger", "die")
    ]
    assert len(printed) == whole <= 520
    assert whole - sum(map(int, spared)) == lighter < 300


@pytest.mark.parametrize("name", ["banknotes", "ledgers"])
def test_banknotes_and_ledgers_have_their_own_files_on_plain_paper(kit, name):
    assert f"{name.title()} carburetor-{name}-en-a4.pdf On one side Plain paper" in words(kit(), "guide")
    assert pages(kit(), name)


def test_the_tick_list_names_every_fate_card(kit):
    with (bundled.games()["carburetor"] / "fate.csv").open(encoding="utf-8") as file:
        titles = [card["headline"].replace("’", "'") for card in csv.DictReader(file)]
    guide = words(kit(), "guide")
    assert len(titles) == 27
    assert [title for title in titles if title not in guide] == []


def test_two_players_get_an_aid_each_and_a_ledger_line_for_each_of_their_81_turns(kit):
    assert words(kit(players=2), "sheets").count("YOUR TURN") == 2
    assert len(pages(kit(players=2), "ledgers")) == 4
    assert "A ledger lasts 41 turns" in words(kit(players=2), "guide")


def test_the_aid_gives_the_terrorists_direction_the_choice_of_marker_and_the_new_era(kit):
    aid = words(kit(), "sheets")
    assert "Move one terrorist one hex, in the wind vane's direction for your roll" in aid
    assert "your roll picks the marker" in aid
    assert "Move all the markers one column to the right" in aid


def test_the_rules_say_what_money_is_and_declare_their_rulings(kit):
    rules = words(kit(), "rules")
    assert "balance is all your money" in rules
    rulings = rules[rules.index("our rulings") :]
    for ruling in ("at most 6 C", "returns on any land hex", "built from any of them"):
        assert ruling in rulings


def test_the_french_captions_say_which_hexes_take_waste(kit):
    rules = words(kit("fr"), "rules")
    assert "Parmi les six cases voisines de la centrale" in rules
    assert "toute zone cernée de rouge" in rules


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_names_and_the_wind_vane_each_lie_on_one_sheet(kit, paper):
    board = kit(paper=paper, only="island")
    sheets = ["".join(text_of(page).replace("’", "'").upper().split()) for page in pages(board, "boards")]
    assert len(sheets) == 9
    for name in ("COLLIERS'GREEN", "QUEEN'SMEADOWS", "THEANVIL", "GASKETRIVER", "THATTHEWINDVANEGIVES"):
        assert any(name in sheet for sheet in sheets), name
    (island,) = board.manifest["components"]
    vane = {"x": 318, "y": 285}
    assert all(abs(at - vane[axis]) > 20 for axis, seams in island["seams_mm"].items() for at in seams)
