"""Looking at a game in the workbench, and at the kits' index."""

import io
import re

from PIL import Image
from playwright.sync_api import expect

LONG = "Sell it " * 200
IS_IN_VIEW = "one => { const box = one.getBoundingClientRect(); return box.top >= 0 && box.bottom <= innerHeight && box.right <= innerWidth }"


def colours_of(page, key):
    page.piece(key).locator("img").evaluate("image => image.decode()")
    shot = Image.open(io.BytesIO(page.piece(key).locator(".face").screenshot())).convert("RGB")
    return [colour for _, colour in sorted(shot.crop((0, 10, 150, 50)).getcolors(100_000), reverse=True)]


def many(harbour, count, text="Gain {}."):
    rows = "".join(f"Card {number},{number % 7},{text.format(number)}\n" for number in range(count))
    harbour.write("many.csv", f"Name,Cost,Text\n{rows}")
    return harbour.path / "many.csv"


def test_it_shows_every_piece_board_and_page_and_turns_them_over(page):
    captions = [
        "Pepper × 6",
        "Saffron × 3",
        "Bolt of silk × 11",
        "item × 8",
        "darkgoldenrod × 3",
        "Gull",
        "Tern",
        "write_each_landing_here",
    ]
    expect(page.locator("figcaption")).to_have_text([*captions, "Sea chart", "Page 1", "Page 2"])
    page.piece("cargo:pepper").locator(".pick").click()
    page.keyboard.press("ArrowRight")
    page.keyboard.press("t")
    page.shows(page.piece("cargo:saffron"), "Cargo")
    page.shows(page.piece("cargo:pepper"), "Pepper")
    page.check("#backs")
    page.shows(page.piece("cargo:pepper"), "Cargo")


def test_guides_and_views_change_what_is_seen_even_after_leaving_and_coming_back(page):
    seen = {}
    for view in ("", "grey", "protanopia", "tritanopia", "deuteranopia"):
        page.select_option("#vision", view)
        seen[view] = colours_of(page, "cargo:pepper")[0]
    assert (seen[""], len(set(seen["grey"])), len(set(seen.values()))) == ((0x1D, 0x5C, 0x6B), 1, 5)
    page.goto("about:blank")
    page.go_back()
    expect(page.locator("#vision")).to_have_value("deuteranopia")
    assert colours_of(page, "cargo:pepper")[0] == seen["deuteranopia"]
    page.check("#guides")
    assert (255, 0, 183) in colours_of(page, "cargo:pepper")


def test_a_board_can_be_enlarged_at_a_corner_and_moved(page):
    page.piece("sea:sea").locator(".pick").dblclick()
    board = page.locator(".pane .face")
    page.wait_for_timeout(100)
    before = board.bounding_box()
    page.mouse.move(x := before["x"] + before["width"] * 0.9, before["y"] + before["height"] * 0.9)
    for _ in range(4):
        page.mouse.wheel(0, -300)
        page.wait_for_timeout(50)
    after = board.bounding_box()
    assert after["width"] > 10 * before["width"] and abs((x - after["x"]) / after["width"] - 0.9) < 0.01
    assert (
        board.locator("img").evaluate("image => image.clientWidth") > 10 * before["width"]
    )  # and so it is drawn, not stretched
    page.mouse.down()
    page.mouse.move(x - 100, 400)
    assert abs(board.bounding_box()["x"] - after["x"] + 100) < 2


def test_one_card_is_found_among_hundreds_and_the_counts_are_true(visit, harbour):
    page = visit(many(harbour, 520, "Gain :nothing:"))
    page.settle(re.compile("520 errors"))
    expect(page.locator(".gallery h2")).to_contain_text("520 cards")
    page.get_by_role("searchbox").fill("card 519")
    expect(page.locator("figcaption")).to_have_text(["Card 519"])
    expect(page.locator(".grid tbody th")).to_have_text(["521"])
    page.get_by_label("Column to search").select_option("Cost")
    page.get_by_role("searchbox").fill("1")
    expect(page.locator(".gallery h2")).to_contain_text("75 of 520 cards")


def test_the_place_is_kept_through_view_controls_other_tabs_and_saves(visit, harbour):
    page = visit(many(harbour, 90))
    page.settle()
    card = page.piece("cards:card_60")
    card.locator(".pick").click()
    page.wait_for_timeout(200)
    changes = (
        lambda: page.check("#guides"),
        lambda: page.locator("#zoom").fill("2"),
        lambda: page.uncheck("#guides"),
        lambda: (page.press("Balance"), page.press("Cards")),
    )
    for change in (
        *changes,
        lambda: (harbour.edit("many.csv", "Gain 60.", "Lose."), page.shows(card, "Lose.")),
    ):
        change()
        page.wait_for_timeout(100)
        expect(card).to_be_in_viewport()
    card.locator(".pick").focus()
    page.keyboard.press("t")
    expect(card.locator(".pick")).to_be_focused()
    expect(card).to_be_in_viewport()


def test_an_overflow_shows_with_its_box_and_its_finding_stays_with_its_card(page, harbour):
    page.evaluate(
        "() => { window.said = new Set(); new MutationObserver(() => said.add(document.getElementById('status').textContent)).observe(document.body, {subtree: true, characterData: true}) }"
    )
    harbour.edit("cargo.csv", "Gain 2", LONG)
    expect(page.piece("cargo:saffron")).to_contain_text("text-overflow")
    page.settle("1 error")
    assert "Checking…" in page.evaluate("[...said]")
    page.shows(page.piece("cargo:saffron"), 'stroke="#d')
    page.shows(page.piece("cargo:saffron"), "Sell it Sell it")
    harbour.edit("cargo.csv", "pepper,", "mace,Mace,many,spice,1,\nsalt,Salt,1,spice,1,\npepper,")
    expect(page.piece("cargo:salt")).to_be_visible()
    expect(page.locator("figure:has(.finding.error)")).to_have_attribute("data-piece", "cargo:saffron")
    page.get_by_role("searchbox").fill("pepper")
    page.click("#status")
    page.locator("dialog .finding", has_text="text-overflow").locator(".message").click()
    expect(page.piece("cargo:saffron").locator(".pick")).to_be_focused()
    page.click("#status")
    page.locator("dialog .finding", has_text="bad-quantity").locator(".message").click()
    expect(page.locator(".source textarea")).to_be_focused()
    assert (
        page.locator(".source textarea")
        .evaluate("one => one.value.slice(one.selectionStart, one.selectionEnd)")
        .startswith("mace,")
    )


def test_a_broken_game_says_so_in_view_on_a_phone_and_keeps_its_pictures(page, harbour):
    page.set_viewport_size({"width": 390, "height": 650})
    page.piece("sea:sea").scroll_into_view_if_needed()
    harbour.edit("game.yaml", "title: Harbour", "title: a: Harbour")
    expect(page.locator("#findings")).to_contain_text("bad-yaml")
    assert page.locator("#findings").evaluate(IS_IN_VIEW)
    page.shows(page.piece("cargo:pepper"), "Pepper")
    page.locator("#findings .message").click()
    page.locator(".source textarea").fill(
        (harbour.path / "game.yaml").read_text().replace("a: Harbour", "Port")
    )
    page.press("Save")
    page.settle("No findings")
    expect(page.locator("#title")).to_have_text("Port Race")
    for tab in ("Cards", "Layout", "Balance", "Changes", "Files", "Print"):
        page.press(tab)
        page.wait_for_timeout(150)
        assert page.evaluate(
            "[...document.querySelectorAll('#app, main > *, .gallery')].every(one => one.scrollWidth <= 390)"
        ), tab


def test_a_strangers_game_runs_no_script(visit, harbour):
    trap = "<img src=x onerror=window.ran=1><script>window.ran=1</script>"
    harbour.write(
        "art.svg",
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" onload="top.ran=1"><script>top.ran=1</script><rect width="9" height="9"/></svg>',
    )
    harbour.write("cargo.csv", f"name,image,{trap}\n{trap},art.svg,{trap}\n")
    harbour.edit("game.yaml", "Harbour Race", trap)
    page = visit(harbour.path)
    page.settle()
    expect(page.locator("#title")).to_have_text(trap)
    expect(page.cell(trap)).to_be_visible()
    for tab in ("Layout", "Balance", "Files"):
        page.press(tab)
        page.wait_for_timeout(150)
    assert page.evaluate("[window.ran, document.scripts.length, document.querySelector('img[src=x]')]") == [
        None,
        1,
        None,
    ]


def test_the_index_shows_one_kit_at_a_time_in_its_own_language(browser, harbour, island):
    harbour.write("locales/fr.po", 'msgid "Pepper"\nmsgstr "Poivre"\n')
    island.build(format="pdf,html")
    harbour.build(format="pdf,html", paper="a4,letter")
    page = browser.new_page(viewport={"width": 390, "height": 700})
    page.goto((harbour.output / "index.html").as_uri())
    page.get_by_label("Français").check()
    page.get_by_label("Letter").check()
    expect(page.locator(".kit:visible")).to_have_count(1)
    expect(page.locator('a[href$="harbour-cards-fr-letter.pdf"]')).to_have_text(
        "Cartes 3 feuilles · Bristol, 200 à 300 g Recto verso, retourné sur le bord long", use_inner_text=True
    )
    assert page.evaluate(
        "document.documentElement.scrollWidth <= 390 && document.documentElement.scrollHeight < 2200"
    )
    page.locator("#game-2").check()
    expect(page.locator(".kit:visible a").first).to_have_attribute("href", re.compile("^island/"))
    page.close()
