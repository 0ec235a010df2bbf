"""The real server, and its page in headless Chromium."""

import http.client
import io
import threading

import pytest
from click.testing import CliRunner
from PIL import Image
from playwright.sync_api import expect

from pnp.cli import main
from pnp.commands.preview.server import PreviewServer

PEPPER, SAFFRON = ('[data-piece="cargo:pepper"]', '[data-piece="cargo:saffron"]')
expect.set_options(timeout=60_000)


@pytest.fixture
def server(harbour):
    with PreviewServer([harbour.path], 0) as server:
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def page(server, browser):
    page, faults = browser.new_page(), []
    page.on("pageerror", lambda fault: faults.append(fault))
    page.goto(server.address)
    expect(page.locator("#status")).to_have_text("No findings")
    yield page
    page.close()
    assert faults == []


def get(server, path, host=None):
    connection = http.client.HTTPConnection("127.0.0.1", server.server_port)
    connection.request("GET", path, headers={"Host": host} if host else {})
    response = connection.getresponse()
    status, body = response.status, response.read()
    connection.close()
    return status, body


def source(page, piece):
    return page.locator(f"{piece} img").get_attribute("src")


def test_it_serves_only_the_preview_and_only_under_its_own_name(server):
    assert server.server_address[0] == "127.0.0.1"
    assert [get(server, "/", host)[0] for host in (None, f"localhost:{server.server_port}")] == [200, 200]
    assert {get(server, path, f"example.org:{server.server_port}")[0] for path in ("/", "/state")} == {403}
    paths = (
        "/game.yaml",
        "/../cargo.csv",
        "/pictures/../game.yaml",
        "/index.html",
        "/state?game=7",
        "/state?lang=../x",
    )
    assert {get(server, path)[0] for path in paths} == {404}


def test_a_port_in_use_is_wrong_usage(server, harbour):
    result = CliRunner().invoke(main, ["preview", str(harbour.path), "--port", str(server.server_port)])
    assert (result.exit_code, "cannot be used" in result.output) == (2, True)


def test_it_shows_every_piece_board_and_page_and_turns_them_over(page, server):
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
    assert b'aria-label="Pepper"' in get(server, source(page, PEPPER))[1]
    page.click(f"{PEPPER} button")
    assert b"Cargo" in get(server, source(page, PEPPER))[1]
    assert source(page, SAFFRON) != source(page, PEPPER)
    page.check("#backs")
    assert source(page, SAFFRON) == source(page, PEPPER)


def test_guides_and_views_change_what_is_seen(page):
    def colours():
        page.locator(f"{PEPPER} img").evaluate("image => image.decode()")
        shot = Image.open(io.BytesIO(page.locator(f"{PEPPER} button").screenshot())).convert("RGB")
        return [colour for _, colour in sorted(shot.crop((0, 10, 150, 50)).getcolors(100_000), reverse=True)]

    seen = {}
    for view in ("", "grey", "deuteranopia", "protanopia", "tritanopia"):
        page.select_option("#vision", view)
        seen[view] = colours()[0]
    assert seen[""] == (0x1D, 0x5C, 0x6B)
    assert len(set(seen["grey"])) == 1
    assert len(set(seen.values())) == 5
    assert (255, 0, 183) not in colours()
    page.check("#guides")
    assert (255, 0, 183) in colours()


def test_it_follows_an_edit_and_keeps_the_last_good_picture(page, harbour, server):
    harbour.edit("cargo.csv", "Pepper,", "<svg onload=x>,")
    expect(page.locator(f"{PEPPER} figcaption")).to_have_text("<svg onload=x> × 6")
    good = source(page, PEPPER)
    harbour.edit("cargo.csv", "Sell it", "Sell it " * 200)
    expect(page.locator(f"{PEPPER} .findings")).to_contain_text("text-overflow")
    expect(page.locator(f"{SAFFRON} .findings")).to_be_empty()
    assert source(page, PEPPER) == good
    harbour.edit("game.yaml", "title: Harbour", "title: a: Harbour")
    expect(page.locator("#findings")).to_contain_text("bad-yaml")
    assert source(page, PEPPER) == good
    assert get(server, good)[0] == 200
    harbour.edit("game.yaml", "a: Harbour", "Harbour")
    harbour.edit("cargo.csv", "Sell it " * 200, "Eat it")
    expect(page.locator("#status")).to_have_text("No findings")
    assert b"Eat it" in get(server, source(page, PEPPER))[1]


def test_a_new_language_can_be_chosen_and_its_findings_are_beside_their_cards(page, harbour):
    harbour.write("locales/fr.po", 'msgid "Pepper"\nmsgstr "Poivre 2"\n')
    expect(page.locator("#language option")).to_have_count(2)
    page.select_option("#language", "fr")
    expect(page.locator(f"{PEPPER} figcaption")).to_contain_text("Poivre")
    expect(page.locator(f"{PEPPER} .findings")).to_contain_text("translation-mismatch")
    expect(page.locator(f"{SAFFRON} .findings")).to_contain_text("missing-translation")


def test_nothing_sticks_out_of_a_narrow_window(page, harbour):
    harbour.build(format="pdf,html")
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.goto((harbour.output / "index.html").as_uri())
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
