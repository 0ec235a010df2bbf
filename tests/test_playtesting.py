"""A designer's week: build a version, change it, compare, reprint, and look at its balance."""

import base64
import io
import json
import re
import shutil
from itertools import combinations

import pytest
from click.testing import CliRunner
from PIL import Image

import pnp
from pnp.cli import main
from tests.support import Folder, Kit, difference, part, picture, text_of

ROWS = [
    "Pepper,9,spice,2,Sell for 3 in any port.",
    "Saffron,3,spice,4,Gain 2 coins if you land first.",
    "Silk,8,cloth,4,Sell for 6 unless a storm has spoilt it.",
    "Ballast,1,,,It is worth nothing at all.",
]
LAYOUT = """
- {text: "{{ name }}: {{ text }}", box: [5, 5, 50, 40]}
- {text: "{{ number }} · {{ game.version }}", box: [5, 75, 50, 8], stamp: true}
"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    game = Folder(tmp_path / "port")
    deck = "{kind: deck, items: cargo.csv, layout: card.yaml}"
    coins = "{kind: tokens, items: [{name: Coin, qty: 4}]}"
    game.write(
        "game.yaml",
        f'format: 1\nversion: "1.0"\nrules: rules.md\ncomponents:\n  cargo: {deck}\n  coins: {coins}\n',
    )
    game.write("cargo.csv", "\n".join(["name,qty,type,cost,text", *ROWS, ""]))
    game.write("card.yaml", LAYOUT)
    game.write("rules.md", "# The turn\n\nDraw two.\n\nThen sail.\n")
    monkeypatch.chdir(game.path)
    run("build", "--format", "pdf")
    game.edit("game.yaml", '"1.0"', '"1.1"')
    return game


def run(*arguments, status=0):
    result = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def changes(*arguments):
    return json.loads(run("diff", *(arguments or ["1.0"]), "--json"))["changes"]


def reprinted(since="1.0", **options):
    result = pnp.build(".", changed_since=since, format="pdf", **options)
    assert result.ok, result.findings
    return Kit(result.files[0].parent)


def held(kit):
    return {item["id"]: item["qty"] for one in kit.manifest["components"] for item in one["items"]}


def test_a_whole_kits_manifest_is_kept_by_its_version(game):
    kept = game.path / "build/port/versions"
    first = (game.path / "build/port/en-a4/manifest.json").read_bytes()
    for options in (["--only", "coins"], ["--draft"], ["--changed-since", "1.0"]):
        run("build", *options)
    assert [path.name for path in kept.glob("*.json")] == ["1.0-en-a4.json"]
    run("build")
    assert (kept / "1.0-en-a4.json").read_bytes() == first
    assert json.loads((kept / "1.1-en-a4.json").read_bytes())["version"] == "1.1"


def test_a_version_stays_a_name(game):
    game.edit("game.yaml", '"1.1"', '"../2/β"')
    run("build")
    assert len(list((game.path / "build/port/versions").glob("*.json"))) == 2
    assert changes("../2/β") == []


def test_an_unknown_version_names_those_that_are_kept(game):
    assert "1.0" in run("diff", "0.7", status=1).partition("hint")[2]
    assert pnp.build(".", changed_since="0.7").findings[0].code == "bad-manifest"


def test_a_new_version_and_new_numbers_cost_nothing_in_a_stamp(game):
    assert (changes(), held(reprinted())) == ([], {})
    game.edit("cargo.csv", "Pepper,9", "Tea,2,leaf,1,Draw a card.\nPepper,10")
    kit = reprinted()
    assert (held(kit), kit.manifest["remove"]) == ({"tea": 2, "pepper": 1}, [])
    assert "may carry older stamps" in kit.text("guide")
    assert text_of(*kit.faces("cards")[0]).endswith("1 · 1.1")


def test_without_the_stamp_every_card_is_printed_again(game):
    game.edit("card.yaml", ", stamp: true", "")
    assert sum(held(reprinted()).values()) == 21


def test_a_column_that_only_a_stamp_prints_is_no_change(game):
    game.edit("card.yaml", "{{ number }}", "{{ cost }}")
    game.edit("cargo.csv", "spice,2", "spice,3")
    assert changes() == []


def test_one_reprint_is_the_base_of_the_next(game):
    game.edit("cargo.csv", "for 6", "for 7")
    assert held(reprinted()) == {"silk": 8}
    game.edit("game.yaml", '"1.1"', '"1.2"')
    game.edit("cargo.csv", "Gain 2", "Gain 3")
    assert held(reprinted("1.1")) == {"saffron": 3}


def test_each_language_of_a_version_is_reprinted_against_its_own(game):
    game.write("locales/fr.po", 'msgid "Silk"\nmsgstr "Soie"\n')
    run("build")
    game.edit("locales/fr.po", "Soie", "Soieries")
    run("build", "--changed-since", "1.1")
    assert [held(Kit(game.path / f"build/port/{one}-a4-reprint")) for one in ("en", "fr")] == [
        {},
        {"silk": 8},
    ]


def test_diff_lists_cards_cell_by_cell_and_follows_a_rename(game):
    game.edit("cargo.csv", "Pepper,9", "Tea,2,leaf,1,Draw a card.\nClove,8")
    game.edit("cargo.csv", "for 6", "for 7")
    game.edit("cargo.csv", f"{ROWS[3]}\n", "")
    tea, clove, silk, ballast = changes()
    assert [(one["item"], one["change"], one["qty"]) for one in (tea, ballast)] == [
        ("tea", "added", [0, 2]),
        ("ballast", "removed", [1, 0]),
    ]
    assert clove == {
        "component": "cargo",
        "item": "clove",
        "change": "changed",
        "qty": [9, 8],
        "fields": {"name": ["Pepper", "Clove"]},
        "was": "pepper",
    }
    assert [text[:10] for text in silk["fields"]["text"]] == ["Sell for 6", "Sell for 7"]
    assert "Clove, which was Pepper" in run("diff", "1.0")
    found = changes()
    run("build")
    assert changes("1.0", "1.1") == changes("build/port/versions/1.0-en-a4.json", "build/port/en-a4") == found


def test_diff_lists_the_rules_and_a_change_of_look(game):
    game.edit("rules.md", "two", "three")
    game.edit("card.yaml", "50, 40]", "50, 40], size: 14")
    assert json.loads(run("diff", "1.0", "--json"))["rules"] == [
        {"under": "The turn", "before": "Draw two.", "after": "Draw three."}
    ]
    assert "changed in look alone: Pepper, Saffron, Silk, Ballast" in run("diff", "1.0")


def test_diff_lists_a_boards_cells(harbour):
    old = harbour.build().path
    text = (harbour.path / "sea.txt").read_text()
    first, other = sorted(set(text) - set(" \n"))[:2]
    harbour.write("sea.txt", text.replace(first, other, 1))
    board, *cells = changes(old, harbour.path)
    assert (board["component"], board["item"], board["tiles"]) == ("sea", "", ["A1"])
    assert ["terrain" in cell["fields"] for cell in cells] == [True]


def pictures_in(page):
    found = re.findall(r'src="data:image/jpeg;base64,([^"]+)"', page.read_text("utf-8"))
    return [Image.open(io.BytesIO(base64.b64decode(data))) for data in found]


def test_the_page_shows_a_card_as_it_was_printed_and_as_it_is(game):
    page, box = Kit(game.path / "build/port/en-a4").faces("cards")[12]
    printed = part(picture(page), box)
    game.edit("cargo.csv", "Sell for 6", "<script> " + "Sell or keep it " * 9)
    run("build")
    run("diff", "1.0", "-o", "changes.html")
    before, after = pictures_in(game.path / "changes.html")
    assert difference(printed, before) < 0.002 < difference(printed, after)
    assert "<script>" not in (game.path / "changes.html").read_text("utf-8")
    assert "not replaced" in run("diff", "1.0", "-o", "rules.md", status=1)


def test_with_a_manifest_alone_the_earlier_card_is_drawn_again(game):
    shutil.copy(game.path / "build/port/en-a4/manifest.json", "old.json")
    game.edit("cargo.csv", "for 6", "for 7")
    run("diff", "old.json", "-o", "changes.html")
    assert len(pictures_in(game.path / "changes.html")) == 2
    assert "drawn again" in (game.path / "changes.html").read_text("utf-8")


@pytest.mark.parametrize(
    ("options", "wanted"),
    [
        ({"where": "cost > 2"}, {"saffron": 3, "silk": 8}),
        ({"where": "type == 'spice' and qty < 5"}, {"saffron": 3}),
        ({"where": "'i' in name"}, {"silk": 8, "coin": 4}),
        ({"where": "'i' in name", "only": "coins"}, {"coin": 4}),
    ],
)
def test_where_prints_the_pieces_that_match(game, options, wanted):
    kit = game.build(**options)
    assert (held(kit), kit.path.name) == (wanted, "en-a4-only")
    fronts = [piece for file in kit.manifest["files"] for piece in file["pieces"] if piece["side"] == "front"]
    assert len(fronts) == sum(wanted.values())


@pytest.mark.parametrize(
    ("where", "said"),
    [
        ("cots > 2", 'did you mean "cost"'),
        ("cost > 9", "no piece matches"),
        ("cost >", "--where"),
        ("name > 2", "not a number"),
    ],
)
def test_a_bad_condition_prints_nothing(game, where, said):
    assert said in run("build", "--where", where, status=1)


def test_stats_count_copies(game):
    cargo, coins = json.loads(run("stats", "--json"))["components"]
    assert (cargo["id"], cargo["total"], coins["total"]) == ("cargo", 21, 4)
    assert cargo["columns"] == {
        "type": {"counts": {"spice": 12, "cloth": 8, "": 1}},
        "cost": {"counts": {"2": 9, "4": 11, "": 1}, "mean": 3.1},
    }
    assert re.search(r"\n4 +11  [█#]{40}\n", run("stats"))


def test_stats_of_one_column_by_another(game):
    (cargo,) = json.loads(run("stats", "cargo.csv", "--by", "type", "--json"))["components"]
    assert cargo["columns"]["cost"]["by"]["spice"] == {"counts": {"2": 9, "4": 3}, "mean": 2.5}
    assert re.search(r"mean +2.5 +4 +3.1", run("stats", "--by", "type"))
    assert 'did you mean "type"' in run("stats", "--by", "typ", status=2)


@pytest.mark.parametrize("least", [(1, 1), (2, 3), (0, 5)])
def test_the_odds_of_several_kinds_are_those_of_every_hand_counted(game, least):
    cards = [row.split(",") for row in ROWS for _ in range(int(row.split(",")[1]))]
    hands = [
        (sum(card[2] == "spice" for card in hand), sum(card[3] == "4" for card in hand))
        for hand in combinations(cards, 5)
    ]
    options = [
        "--where",
        "type == 'spice'",
        "--where",
        "cost > 3",
        "--at-least",
        least[0],
        "--at-least",
        least[1],
    ]
    found = json.loads(run("odds", ".", "cargo", "--draw", 5, *options, "--json"))
    assert found["chance"] == sum(a >= least[0] and b >= least[1] for a, b in hands) / len(hands)
    assert f"{found['chance']:.1%}" in run("odds", ".", "cargo", "--draw", 5, *options)
