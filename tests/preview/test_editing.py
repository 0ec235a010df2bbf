"""Whole jobs in the workbench, with the files and the PDFs read back."""

import re
from pathlib import Path

import yaml
from playwright.sync_api import expect

import pnp
from pnp import bundled
from tests.support import png

CARD = """# The card.
- {rect: paper, bleed: true}
- {text: '{{ name }}', box: [5, 5, 100% - 10, 10], size: 14}  # its title
- text: "{{ text }}"
  box: [5, 40, 41, 30]
  min_size: 9
"""


def becomes(page, path, expected):
    for _ in range(200):
        if path.is_file() and path.read_bytes().decode() == expected:
            break
        page.wait_for_timeout(25)
    assert path.read_bytes().decode() == expected
    page.settle()
    page.wait_for_timeout(150)


def test_from_a_dropped_spreadsheet_to_a_pdf(visit):
    page = visit(*bundled.games().values())
    expect(page.locator("section", has_text="Print a game tonight").locator("a")).to_have_count(5)
    page.drop(
        page.locator(".drop"),
        birds_csv="Bird;Flock;Song\r\nMouette;3;Très fort\r\nSterne;2;Kirri\r\n".encode("cp1252"),
    )
    expect(page.locator("dialog")).to_contain_text("pnp prints 2 pieces")
    page.get_by_label("Flock").select_option("quantity")
    expect(page.locator("dialog")).to_contain_text("pnp prints 5 pieces")
    page.get_by_label("Song").select_option("flavour")
    page.locator("dialog").get_by_label("Size").fill("tarot")
    page.keyboard.press("Enter")
    expect(page.locator(".gallery h2")).to_contain_text("5 cards · 69.8")
    page.press("Close")
    page.retype("Kirri", "Kirri; très bas")
    page.shows(page.piece("cards:sterne"), "bas")
    assert Path(
        "birds/birds.csv"
    ).read_bytes() == 'Bird;Flock;Song\r\nMouette;3;Très fort\r\nSterne;2;"Kirri; très bas"\r\n'.encode(
        "cp1252"
    )
    assert (
        yaml.safe_load(Path("birds/game.yaml").read_bytes())["components"]["cards"]["items"]["columns"][
            "flavour"
        ]
        == "Song"
    )
    page.press("Print")
    page.get_by_label("Backs").last.select_option("none")
    page.press("Build the PDFs")
    expect(page.locator("progress")).to_be_visible()
    text = " ".join(page.downloaded("Cards"))
    assert (text.count("Mouette"), text.count("très bas")) == (3, 2)


def test_dropped_pictures_and_the_starter_become_games(visit):
    page = visit(*bundled.games().values())
    page.drop(page.locator(".drop"), gull_png=png("red"), tern_png=png("blue"), back_png=png("black"))
    expect(page.locator("figcaption")).to_have_text(["gull", "tern"])
    page.go_back()
    page.get_by_role("button", name="A whole small game").click()
    page.settle("No findings")
    assert [pnp.load(name).components[0].total > 1 for name in ("cards", "my-game")] == [True, True]


def test_rows_are_added_copied_deleted_and_pasted_and_all_is_undone(page, harbour):
    path = harbour.path / "cargo.csv"
    header, pepper, saffron, bolt = (first := path.read_text()).splitlines(keepends=True)
    page.cell("Saffron").click()
    page.press("Copy row")
    becomes(page, path, header + pepper + saffron + (copy := saffron.removeprefix("saffron")) + bolt)
    page.press("Add row")
    becomes(page, path, header + pepper + saffron + copy + ",New card,1,spice,4,\n" + bolt)
    page.cell("Pepper").click()
    page.press("Delete row")
    becomes(page, path, header + saffron + copy + ",New card,1,spice,4,\n" + bolt)
    page.cell("Bolt of silk").click()
    page.paste('Silk\t12\r\n"Two\nlines"\t2\r\n')
    becomes(
        page,
        path,
        last := header
        + saffron
        + copy
        + ",New card,1,spice,4,\n"
        + bolt.replace("Bolt of silk,11", "Silk,12")
        + ',"Two\nlines",2,,,\n',
    )
    for _ in range(4):
        page.keyboard.press("Control+z")
    becomes(page, path, first)
    for _ in range(4):
        page.keyboard.press("Control+Shift+z")
    becomes(page, path, last)


def test_quick_typing_by_keyboard_alone_loses_nothing(page, harbour):
    before = (path := harbour.path / "cargo.csv").read_text()
    page.locator(".grid").focus()
    for keys in ("ArrowRight", *"Mace", "Tab", "7", "Enter", "2", "Enter"):
        page.keyboard.press(keys)
    becomes(page, path, before.replace("Pepper,6", "Mace,7").replace("Saffron,3", "Saffron,2"))


def test_a_row_that_stops_matching_the_search_is_still_the_one_typed_in(page, harbour):
    before = (path := harbour.path / "cargo.csv").read_text()
    page.get_by_role("searchbox").fill("spice")
    page.cell("spice").click()
    for key in (*"herb", "Tab", "9", "Enter"):
        page.keyboard.press(key)
    becomes(page, path, before.replace("6,spice,1", "6,herb,9"))


def test_typing_straight_after_adding_or_deleting_rows_lands_in_the_right_row(page, harbour):
    header, _, saffron, bolt = (path := harbour.path / "cargo.csv").read_text().splitlines(keepends=True)
    page.cell("Pepper").click()
    page.get_by_role("button", name="Copy row").dblclick()
    page.keyboard.type("Mace\n")
    page.keyboard.press("Home")
    page.get_by_role("button", name="Delete row").dblclick()
    page.keyboard.type("Clove\n")
    becomes(page, path, header + ",Clove,6,spice,1,Sell it in **any** port.\n" + saffron + bolt)


def test_a_file_that_changed_meanwhile_is_not_overwritten(page, harbour):
    page.cell("Saffron").click()
    page.keyboard.type("Mace")
    harbour.edit("cargo.csv", "pepper,", "salt,Salt,1,spice,1,\npepper,")
    theirs = (harbour.path / "cargo.csv").read_text()
    expect(page.piece("cargo:salt")).to_be_visible()
    page.wait_for_timeout(300)
    page.keyboard.press("Enter")
    expect(page.locator(".notice")).to_contain_text(
        "cargo.csv has changed on disk since this page read it, so nothing was overwritten. You typed: Mace"
    )
    assert (harbour.path / "cargo.csv").read_text() == theirs


def test_a_picture_is_dropped_on_a_card(page, harbour):
    page.drop(page.piece("cargo:saffron"), crocus_png=png("purple"))
    page.shows(page.piece("cargo:saffron"), "<image")
    assert (harbour.path / "art/crocus.png").read_bytes() == png("purple")
    assert [
        cell.text for item in pnp.load(harbour.path).components[0].items if (cell := item.usual("image"))
    ] == ["art/crocus.png"]
    page.press("Undo adding a picture")
    expect(page.locator(".grid")).not_to_contain_text("crocus")
    assert not (harbour.path / "art/crocus.png").exists()


def test_a_translation_is_typed_and_ticked_cards_are_printed_in_it(page, harbour):
    before = (harbour.path / "cargo.csv").read_text()
    page.select_option("#language", "+")
    page.keyboard.type("fr\n")
    expect(page.locator(".untranslated").first).to_be_visible()
    page.retype("Saffron", "Safran")
    expect(page.piece("cargo:saffron").locator("figcaption")).to_have_text("Safran × 3")
    assert (
        'msgid "Saffron"\nmsgstr "Safran"' in (harbour.path / "locales/fr.po").read_text()
        and (harbour.path / "cargo.csv").read_text() == before
    )
    page.piece("cargo:saffron").locator(".pick").click(modifiers=["Shift"])
    page.press("Print")
    for label, value in (("Paper", "letter"), ("Ink", "low"), ("Players", "2"), ("Pieces", "ticked")):
        page.locator(".print").get_by_label(label).first.select_option(value)
    page.press("Build the PDFs")
    text = " ".join(page.downloaded("Cartes"))
    assert (text.count("Safran"), text.count("Pepper")) == (3, 0)
    assert (harbour.path / "build/harbour/fr-letter-for-2-low-ink-only").is_dir()


def test_an_element_is_moved_restyled_added_reordered_and_deleted(visit, harbour):
    harbour.write("card.yaml", CARD)
    harbour.edit("game.yaml", "size: poker", "layout: card.yaml")
    page, path = visit(harbour.path), harbour.path / "card.yaml"
    page.press("Layout")
    page.drag((20, 9), (20.2, 19.1))  # which snaps back to its left edge's place
    becomes(page, path, text := CARD.replace("[5, 5,", "[5, 15,"))
    for key in ("ArrowRight", "ArrowRight", "Shift+ArrowLeft"):
        page.keyboard.press(key)
    becomes(page, path, text := text.replace("[5, 15, 100% - 10,", "[6, 15, 100% - 10.5,"))
    page.select_option('[name="font"]', "Spectral")
    page.select_option('[name="align"]', "right")
    for name, value in (("size", "12"), ("colour", "#aa0000")):
        page.fill(f'[name="{name}"]', value)
        page.keyboard.press("Enter")
    becomes(
        page,
        path,
        text := text.replace("size: 14}", 'size: 12, font: Spectral, align: right, colour: "#aa0000"}'),
    )
    page.shows(page.locator('.strip [data-piece="cargo:bolt"]'), "#aa0000")
    page.mouse.click(*page.on_card(20, 50))
    page.drag((25.5, 70), (25.5, 44.45))  # by its handle, to the card's middle
    becomes(page, path, text := text.replace("41, 30]", "41, 4.45]"))
    expect(page.locator(".strip figure.error")).to_have_count(1)
    expect(page.locator(".remarks")).to_contain_text("1 piece has an error")
    page.get_by_label("Add an element").select_option("Text from cost")
    added = '- {text: "{{ cost }}", box: [10, 38, 44, 12], size: 10, min_size: 6, align: centre, valign: middle}\n'
    becomes(page, path, text + added)
    page.press("Backward")
    becomes(page, path, text.replace("- text:", f"{added}- text:"))
    page.press("Delete")
    becomes(page, path, text)


def test_a_standard_layout_is_copied_first_and_undo_takes_the_copy_away(page, harbour):
    before, standard = (
        (harbour.path / "game.yaml").read_text(),
        (bundled.TEMPLATES / "layouts/deck.yaml").read_text(),
    )
    page.press("Layout")
    page.mouse.click(*page.on_card(35, 8))
    expect(page.locator('[name="size"]')).to_have_value("{{ 14.5 * scale }}")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("ArrowDown")
    becomes(
        page,
        harbour.path / "layouts/cargo.yaml",
        standard.replace(
            '"left" }}\', valign: middle}', '"left" }}\', valign: middle, box: [0, 1, 100%, 100%]}'
        ),
    )
    assert (harbour.path / "game.yaml").read_text() == before.replace(
        "  sea:", "    layout: layouts/cargo.yaml\n  sea:"
    )
    expect(page.locator(".inspector h2")).to_contain_text("layouts/cargo.yaml")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    becomes(page, harbour.path / "game.yaml", before)
    assert not (harbour.path / "layouts/cargo.yaml").exists()


def test_the_cost_curve_and_what_differs_from_the_last_print(page, harbour):
    pnp.build(harbour.path, harbour.path / "build", format="pdf")
    page.press("Balance")
    expect(page.locator(".chart").first).to_have_text(
        re.compile(r"cost mean 2\s+1\s+6\s+2\s+11\s+3\s+0\s+4\s+3"), use_inner_text=True
    )
    harbour.edit("cargo.csv", "Keep it dry", "Keep it warm")
    page.press("Changes")
    expect(page.frame_locator("iframe").locator("ins")).to_have_text(["warm"])
    page.press("Print")
    page.get_by_label("Pieces").select_option(label="What differs from: The last build of en-a4")
    page.press("Build the PDFs")
    text = " ".join(page.downloaded("Cards"))
    assert (text.count("warm"), text.count("Pepper")) == (11, 0)
