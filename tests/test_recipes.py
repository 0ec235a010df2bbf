"""Follows each recipe in docs/recipes.md, and reads back what the page says that it makes."""

import json
import re
import zipfile
from collections import Counter
from dataclasses import replace
from functools import cache

import pypdfium2
import pytest

import pnp
from docs.recipes import DOCS, MOST_BYTES, output, recipes
from tests.support import MM, Kit, colour_at, part, picture, size_of, text_of

RECIPES = {recipe.name: recipe for recipe in recipes()}
FIREBRICK = (178, 34, 34)


@pytest.fixture(scope="module")
def followed(tmp_path_factory):
    """Gives a recipe's folder and its commands' results. Each recipe is followed once."""

    @cache
    def follow(name):
        folder = tmp_path_factory.mktemp("recipe") / name
        return folder, RECIPES[name].follow(folder)

    return follow


@pytest.fixture
def kit(followed):
    return lambda name, which="en-a4": Kit(output(followed(name)[0], which))


def words(kit, role="cards", side="front"):
    return [text_of(page, box) for page, box in kit.faces(role, side)]


def looks(kit, role="cards", side="front"):
    sheet = cache(picture)
    return [part(sheet(page), box) for page, box in kit.faces(role, side)]


def colours(image):
    return Counter({colour: count for count, colour in image.getcolors(image.width * image.height)})


def assert_clean(results):
    assert results
    for result in results:
        assert result.exit_code == 0, result.output
        assert not re.search(r"error|warning|note\[", result.output), result.output


@pytest.mark.parametrize("name", [name for name in RECIPES if name != "counts"])
def test_a_recipe_has_no_findings(followed, name):
    assert_clean(followed(name)[1])


def test_the_list_leads_to_every_recipe_in_order():
    opening = (DOCS / "recipes.md").read_text(encoding="utf-8").split("\n## ")[0]
    anchors = [recipe.heading.lower().replace(" ", "-") for recipe in RECIPES.values()]
    assert re.findall(r"\]\(#([\w-]+)\)", opening) == anchors


def test_each_recipe_has_a_small_picture_and_a_test():
    pictures = list((DOCS / "recipes").glob("*.jpg"))
    assert {file.stem for file in pictures} == set(RECIPES)
    assert max(file.stat().st_size for file in pictures) < MOST_BYTES
    assert [name for name in RECIPES if not any(key.startswith(f"test_{name}_") for key in globals())] == []


def test_each_file_is_named_outside_its_fence_since_github_shows_no_title():
    for recipe in RECIPES.values():
        for name in re.findall(r"title=(\S+)", recipe.text):
            assert f"`{name}`" in recipe.text


def test_layout_prints_each_copy_with_its_colour_past_the_cut(kit):
    cards = kit("layout")
    assert Counter(text.split()[0] for text in words(cards)) == {"Lighthouse": 3, "Fair": 4, "Safe": 2}
    page, (x, y, _, _) = cards.faces("cards")[0]
    assert colour_at(picture(page), x - 1.5, y + 20) == FIREBRICK


def test_factions_have_their_own_frames(kit):
    frames = [colours(card.crop((0, 0, 16, 350))).most_common(1)[0][0] for card in looks(kit("factions"))]
    assert frames == [(0xA8, 0x32, 0x1C), (0x1B, 0x5A, 0x8C), (0x35, 0x69, 0x2D)]


def test_costs_have_a_disc_for_each_word(kit):
    wood, stone = (34, 139, 34), (112, 128, 144)
    barn, market, keep = (colours(card) for card in looks(kit("costs")))
    assert [round(card[wood] / market[wood]) for card in (barn, keep)] == [2, 1]
    assert [round(card[stone] / market[stone]) for card in (barn, keep)] == [0, 3]


def test_keywords_are_coloured_where_they_are_used(kit):
    swift, shield = FIREBRICK, (0, 0, 205)
    found = [(swift in card, shield in card) for card in map(colours, looks(kit("keywords")))]
    assert found == [(True, False), (False, True), (True, True)]


def test_pictures_run_past_the_cut(kit):
    page, (x, y, _, _) = kit("pictures").faces("cards")[0]
    red, _, blue = colour_at(picture(page), x - 1.5, y + 8)
    assert red + 30 < blue < 150  # the night sky


def test_corner_box_holds_its_figures_and_none_of_the_text(kit):
    corners = [
        text_of(page, (x + 39.5, y + 70, 18, 13)) for page, (x, y, _, _) in kit("corner").faces("cards")
    ]
    assert corners == ["2/1", "1/1", "1/4"]


def test_backs_answer_their_own_fronts(kit):
    cards = kit("backs")
    fronts, backs = (
        dict(
            zip(
                (piece["item"] for piece in cards.pieces("cards", side)), words(cards, side=side), strict=True
            )
        )
        for side in ("front", "back")
    )
    assert {fronts[item].split()[1]: backs[item] for item in fronts} == {
        "animal": "The snail",
        "points": "A compass",
    }


def test_numbers_count_the_copies_and_a_reprint_ignores_them(kit, followed, tmp_path):
    tickets = kit("numbers")
    assert [text.split("No. ")[1] for text in words(tickets)] == [f"{n:03} of 12" for n in range(1, 13)]
    game = (followed("numbers")[0] / "game.yaml").read_text(encoding="utf-8")
    (folder := tmp_path / "numbers").mkdir()
    (folder / "game.yaml").write_text(
        game.replace("items: [", "items: [{name: Tram, icon: tram, qty: 1}, "), "utf-8"
    )
    result = pnp.build(folder, tmp_path / "build", format="pdf", changed_since=tickets.path / "manifest.json")
    assert result.printed == {"tickets": 1}


def test_suits_each_have_every_rank(kit):
    assert Counter(text[0] for text in words(kit("suits"))) == dict.fromkeys("A2345", 4)


def test_counters_have_half_their_attack_behind(kit):
    counters = kit("counters")
    assert Counter(words(counters, "tokens"))["Guards 6-3"] == 4
    assert Counter(words(counters, "tokens", "back")) == {"3-3": 4, "2-6": 2, "2-3": 4, "3-2": 4, "4-5": 2}


def test_rim_has_the_name_above_and_the_effect_below(kit):
    tokens = kit("rim")
    assert tokens.text("tokens").count("BURNING Lose 1 life") == 4
    token = looks(tokens, "tokens")[0]
    top, bottom, side = (part(token, box) for box in ((10, 2, 10, 4), (10, 24, 10, 4), (2, 13, 4, 4)))
    assert [min(max(band) for band in one.getextrema()) > 200 for one in (top, bottom, side)] == [
        True,
        True,
        False,
    ]


def test_hexes_are_all_printed(kit):
    assert Counter(words(kit("hexes"), "tokens")) == {"Lake": 3, "Mountain": 3, "Meadow": 4, "Desert": 2}


def test_board_has_a_cell_for_each_character(kit):
    board = kit("board")
    assert board.manifest["components"][0]["total"] == 44
    assert {"Gannet", "Westby", "Easton", "forest"} <= set(board.text("boards").split())


def test_track_has_every_number(kit):
    assert {"Renown", *map(str, range(40))} <= set(kit("track").text("sheets").split())


def test_die_has_five_red_faces_and_a_black_one(kit):
    found = colours(picture(kit("die").pages("tokens")[0]))
    assert found[FIREBRICK] / found[0, 0, 0] == pytest.approx(5, abs=1)


def test_box_counts_its_cards(kit):
    assert "36 parcels, one rocket" in kit("box").text("box")


def test_rules_take_their_figures_from_the_deck(kit):
    text = kit("rules").text("rules")
    assert "Shuffle all 22 cards, and deal 3 to each player." in text
    assert "There are 11 fish" in text


def test_counts_give_the_finding_on_the_page_and_a_draft(kit, followed):
    (finding,) = (text for info, text in RECIPES["counts"].blocks if info == "text")
    for result in followed("counts")[1]:
        assert result.exit_code == 1
        assert finding in result.output
        assert re.findall(r"(?:error|warning)\[[\w-]+", result.output) == ["error[count-mismatch"]
    assert len(words(kit("counts", "*-draft"))) == 4


def test_language_gives_a_kit_in_each(kit):
    assert "Bad luck: every rival" in kit("language").text("cards")
    assert "Pas de chance : chaque rival" in kit("language", "fr-a4").text("cards")


def test_reprint_holds_only_what_changed(kit):
    reprint = kit("reprint", "*-reprint")
    assert [text.split()[:2] for text in words(reprint)] == [["6", "Dragon"], ["2", "Dryad"]]
    assert [(one["item"], one["qty"]) for one in reprint.manifest["remove"]] == [("dragon", 1)]


def test_shop_gets_a_page_for_each_face_with_bleed(followed):
    (file,) = (followed("shop")[0] / re.search(r"`(build/\S+)`", RECIPES["shop"].text)[1]).glob("*.pdf")
    pages = list(pypdfium2.PdfDocument(file.read_bytes()))
    assert (len(pages), b"PDF/X-1a" in file.read_bytes()) == (6, True)
    assert "Spring Tide" in text_of(pages[1])
    assert size_of(pages[1]) == pytest.approx((69.85, 95.25), abs=0.01)
    assert pages[1].get_trimbox()[0] / MM == pytest.approx(3.175, abs=0.01)


def test_cutter_gets_marks_and_cut_files(kit):
    cards = kit("cutter")
    assert {file.suffix for file in cards.path.glob("cut/*-cards-en-*")} == {".svg", ".dxf"}
    assert colour_at(picture(cards.pages("cards")[0]), 12.5, 12.5) == (0, 0, 0)  # the square mark


def test_online_room_holds_every_piece(followed):
    (file,) = output(followed("online")[0], "en-vtt").glob("*.vtt")
    with zipfile.ZipFile(file) as room:
        widgets = json.loads(room.read("0.json")).values()
    copies = Counter(widget["cardType"] for widget in widgets if widget.get("type") == "card")
    assert sorted(copies.values()) == [4, 5, 8, 10]


@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("costs", r"for: good in.*?\}\]", "{for: n in range(cost), icon: wood, width: 11}"),
        ("numbers", r"(?<=format\()number", "component.rank(id) + 1"),
        ("board", "shape: hex", "shape: square"),
        ("track", "shape: edge, depth: 13", "shape: winding, rows: 4"),
        ("shop", "--to drivethru", "--to pdfx"),
    ],
    ids=["costs", "numbers", "board", "track", "shop"],
)
def test_a_change_that_the_page_suggests_works(tmp_path, name, old, new):
    text = RECIPES[name].text
    assert f"`{new}`" in text
    text, changes = re.subn(old, new, text, count=1, flags=re.DOTALL)
    assert changes == 1
    text = re.sub(r"(?<=,)(wood|stone)( \w+)+(?=,)", "3", text)  # costs become numbers
    text = re.sub(r" +- \{(icon: trophy|text: Renown).*\n", "", text)  # a winding track fills the mat
    assert_clean(replace(RECIPES[name], text=text).follow(tmp_path / name))
