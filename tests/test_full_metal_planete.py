"""The planet keeps its promises (break one, and the referee says which), and the printed kit can be played."""

import re
import shutil
from dataclasses import replace
from functools import cache
from itertools import product
from pathlib import Path

import pypdfium2
import pytest

import pnp
from pnp.referee import judge
from tests.support import Folder, built, part, picture, text_of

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


@pytest.fixture(scope="module")
def kits(shipped):
    return {paper: shipped(GAME.name)[f"fr-{paper}"] for paper in ("a4", "letter")}


@pytest.fixture(scope="module")
def french(kits):
    return kits["a4"]


@pytest.fixture(scope="module")
def english(shipped):
    return shipped(GAME.name)["en-a4"]


@cache
def words(kit, role):
    """Of every file in that role, with words that were hyphenated made whole."""
    files = [kit.path / entry["path"] for entry in kit.manifest["files"] if entry["role"] == role]
    text = " ".join(text_of(page) for file in files for page in pypdfium2.PdfDocument(file.read_bytes()))
    return text.replace("\x02", "").replace("\ufffe", "").replace("’", "'")


def tokens(kit, component, side="front"):
    """Each one's item, page and box."""
    pairs = zip(kit.pieces("tokens", side), kit.faces("tokens", side), strict=True)
    return [(piece["item"], *face) for piece, face in pairs if piece["component"] == component]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_board_takes_eight_sheets_and_the_kit_stays_small(kits, paper):
    kit = kits[paper]
    pages = {entry["role"]: entry.get("pages") for entry in kit.manifest["files"]}
    assert (pages["boards"], pages["rules"], pages["booklet"], pages["box"]) == (8, 20, 10, 1)
    (board,) = kit.path.glob("svg/*-planet-fr.svg")
    assert board.stat().st_size < 2_000_000
    assert sum(file.stat().st_size for file in kit.path.rglob("*") if file.is_file()) < 12_000_000


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_title_and_each_entry_of_the_legend_lie_on_one_sheet(kits, paper):
    tiles = [text_of(page) for page in kits[paper].pages("boards")]
    for entry in ("La montagne est toujours à sec", "Le récif n’est à sec", "un minerai sur chaque filon"):
        assert any(entry in tile for tile in tiles)
    assert kits[paper].manifest["components"][0]["seams_mm"]["x"][0] > 176  # where the title ends


def test_a_marker_shows_its_colour_on_every_side_of_a_machine(french):
    _, _, (_, _, across, down) = tokens(french, "figures")[0]
    page, box = next(face for item, *face in tokens(french, "markers") if item == "red_marker")
    marker = part(picture(page, 10), box, 10)
    beside, above = 5 * across + 4, 5 * down + 12  # in tenths of a millimetre, clear of the small emblems
    for x, y in product((-1, 1), repeat=2):
        for dx, dy in ((beside, 25), (30, above)):
            red, green, _ = marker.getpixel((marker.width / 2 + x * dx, marker.height / 2 + y * dy))
            assert red > 200 > 100 > green


def test_each_crab_barge_and_hen_has_the_number_of_a_cargo_card(french):
    printed = [*tokens(french, "figures"), *tokens(french, "barges")]
    sheets = words(french, "sheets")
    for kind, name, count in (("crab", "CRABE", 8), ("barge", "BARGE", 4), ("hen", "PONDEUSE", 4)):
        numbers = [re.sub(r"\D", "", text_of(page, box)) for item, page, box in printed if item == kind]
        assert sorted(numbers) == [str(n) for n in range(1, count + 1)]
        assert all(f"{number} {name}" in sheets for number in numbers)


def test_each_player_has_a_track_for_the_most_points_that_a_turn_can_give(french):
    track = " ".join(map(str, range(41)))
    assert words(french, "sheets").count(track) == len(tokens(french, "counters")) == 4


def test_padlocks_and_shots_have_tokens(french):
    assert len(tokens(french, "padlocks")) == 12
    for side, fired in (("front", "1"), ("back", "2")):
        assert {text_of(page, box) for _, page, box in tokens(french, "shots", side)} == {fired}


SENTENCES = [
    (
        "sheets",
        "Take a bonus cube for each full 5 points",
        "Prenez un cube de bonus par tranche entière de 5",
    ),
    ("sheets", "gives you 5 more action points a turn", "vous donne 5 points d'action de plus par tour"),
    ("sheets", "A crab or hen fills 2, plus its own", "Un crabe ou une pondeuse en prend 2, plus sa propre"),
    ("sheets", "None of the three may be under enemy fire", "Aucun des trois ne doit être sous le feu"),
    ("rules", "Land your ship in an arrival zone", "Posez votre astronef dans une zone d'arrivée"),
    ("rules", "only by a pod that is beside water", "que par un pode qui borde l'eau"),
    ("rules", "whatever the order of landing", "quel qu'ait été l'ordre d'atterrissage"),
    ("rules", "Cargo can do nothing until it is unloaded", "Une pièce transportée ne peut rien faire avant"),
    ("rules", "Merely driving past pins nothing", "Passer à côté ne suffit pas"),
    ("rules", "Ore that goes in is unloaded at once", "Le minerai qui entre est aussitôt déchargé"),
    ("rules", "before the next one plays", "avant que le suivant ne joue"),
    ("guide", "Only 77 ore tokens", "Seuls 77 pions de minerai"),
    ("guide", "Real cubes will do", "Prenez de vrais cubes"),
]


@pytest.mark.parametrize(("role", "said", "dit"), SENTENCES, ids=[said for _, said, _ in SENTENCES])
def test_both_languages_print_the_rule(english, french, role, said, dit):
    assert said in words(english, role)
    assert dit in words(french, role)


def test_a_kit_for_two_has_an_ore_for_each_lode_and_two_colours(tmp_path):
    kit = built(GAME, tmp_path, lang="en", players=2, only=["ore", "markers"])
    assert len(tokens(kit, "ore")) == len(hexes("ore", "o"))
    assert {item for item, _, _ in tokens(kit, "markers")} == {"red_marker", "blue_marker"}
