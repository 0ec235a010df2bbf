"""Makes the README's pictures, the first from the built kits. Run it with `make pictures`."""

import json
import re
import shutil
import tempfile
import threading
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter
from playwright.sync_api import sync_playwright

import pnp
from pnp.commands.preview.server import Workbench

ROOT = Path(__file__).parents[1]
POINTS = 72 / 25.4  # in a millimetre
TABLE = "#e9e2d3"
EXAMPLES = ("trading-cards", "euro-cards", "wargame-counters")
BOARDS = [
    ("vesuvio", "slope", (390, 520), 940),
    ("full-metal-planete", "planet", (1380, 520), 940),
    ("carburetor", "island", (2585, 520), 900),
    ("minefield", "field", (1300, 1375), 660),
    ("666-pieds-sous-terre", "province", (530, 1375), 660),
]
COVERS = [
    ("full-metal-planete", (3340, 330), 3),
    ("carburetor", (3350, 830), -3),
    ("vesuvio", (1800, 1375), -4),
    ("666-pieds-sous-terre", (2170, 1385), 4),
]
CARDS = [
    ("full-metal-planete", "tides", "high"),
    ("carburetor", "fate", None),
    ("666-pieds-sous-terre", "events", "meeting"),
    ("vesuvio", "red_deck", "strange_rock"),
    ("vesuvio", "camera_card", "camera"),
]


def cut(kit, role, scale, page=1, box=None):
    """A box of a page, in mm, or the middle of it if only a size is given; at `scale` pixels a millimetre."""
    (file,) = kit.glob(f"*-{role}-{kit.name}.pdf")
    image = pypdfium2.PdfDocument(file)[page - 1].render(scale=scale / POINTS).to_pil().convert("RGBA")
    *corner, width, height = (length * scale for length in box)
    x, y = corner or ((image.width - width) / 2, (image.height - height) / 2)
    return image.crop((round(x) + 2, round(y) + 2, round(x + width) - 2, round(y + height) - 2))


def piece(kit, role, component, item, scale, side="front"):
    manifest = json.loads((kit / "manifest.json").read_bytes())
    pieces = next(entry for entry in manifest["files"] if entry["role"] == role)["pieces"]
    found = next(
        p for p in pieces if (p["component"], p["item"], p["side"]) == (component, item or p["item"], side)
    )
    image = cut(kit, role, scale, found["page"], found["box_mm"])
    mask = Image.new("L", image.size)
    ImageDraw.Draw(mask).rounded_rectangle(
        (0, 0, *image.size), scale * (2.5 if role == "cards" else 0.3), 255
    )
    image.putalpha(mask)
    return image


def lay(table, image, centre, angle=0):
    padded = Image.new("RGBA", (image.width + 80, image.height + 80))
    padded.paste(image, (40, 40))
    turned = padded.rotate(-angle, Image.Resampling.BICUBIC, expand=True)
    x, y = centre[0] - turned.width // 2, centre[1] - turned.height // 2
    shadow = turned.getchannel("A").filter(ImageFilter.GaussianBlur(12)).point(lambda level: level * 0.6)
    table.paste("black", (x + 6, y + 10), shadow)
    table.paste(turned, (x, y), turned)


def board(kit, component, height):
    """A board, that many pixels high."""
    manifest = json.loads((kit / "manifest.json").read_bytes())
    size = next(part["size_mm"] for part in manifest["components"] if part["id"] == component)
    return cut(kit, "board-full", height / size[1], box=size)


def kits():
    table = Image.new("RGB", (3600, 1750), TABLE)
    for game, component, centre, height in BOARDS:
        lay(table, board(ROOT / "build" / game / "en-a4", component, height), centre)
    for game, centre, angle in COVERS:
        lay(table, cut(ROOT / "build" / game / "fr-a4", "rules", 2.05, 1, (192, 266)), centre, angle)
    for index, (game, component, item) in enumerate(CARDS):
        card = piece(ROOT / "build" / game / "en-a4", "cards", component, item, 5)
        lay(table, card, (2600 + index * 200, 1430 + (index - 2) ** 2 * 12), (index - 2) * 6)
    table.resize((1800, 875), Image.Resampling.LANCZOS).save(ROOT / "docs/kits.jpg", quality=88)


def cards():
    """The deck that the README's own table gives."""
    rows = re.search(r"```csv\n(.*?)```", (ROOT / "README.md").read_text(encoding="utf-8"), re.DOTALL)[1]
    table = Image.new("RGB", (1800, 800), TABLE)
    with tempfile.TemporaryDirectory() as folder:
        (deck := Path(folder) / "cargo.csv").write_text(rows, encoding="utf-8")
        result = pnp.build(deck, Path(folder) / "build", format="pdf")
        (component,) = result.printed
        for index, (item, side) in enumerate([("pepper", "front"), ("damask", "front"), (None, "back")]):
            card = piece(result.files[0].parent, "cards", component, item, 7.5, side)
            lay(table, card, (340 + index * 560, 395), (index - 1) * 2)
    table.resize((720, 320), Image.Resampling.LANCZOS).save(ROOT / "docs/cards.jpg", quality=90)


def examples():
    table = Image.new("RGB", (3600, 1500), TABLE)
    with tempfile.TemporaryDirectory() as folder:
        trading, euro, war = (
            pnp.build(ROOT / "examples" / name, folder, lang="en", format="pdf").files[0].parent
            for name in EXAMPLES
        )
        for kit, places in ((trading, range(3)), (euro, range(3, 5))):
            (deck,) = json.loads((kit / "manifest.json").read_bytes())["components"]
            for place, item in zip(places, deck["items"][2::3], strict=False):
                lay(
                    table,
                    piece(kit, "cards", deck["id"], item["id"], 10.6),
                    (390 + 712 * place, 540),
                    place % 2 * 3 - 1.5,
                )
        counters, markers = json.loads((war / "manifest.json").read_bytes())["components"]
        shown = [(counters, item) for item in counters["items"][::2][:7]] + [
            (markers, item) for item in markers["items"][:4]
        ]
        for place, (part, item) in enumerate(shown):
            token = piece(war, "tokens", part["id"], item["id"], 13)
            if part is markers:
                ImageDraw.Draw(mask := Image.new("L", token.size)).ellipse(
                    (2, 2, token.width - 3, token.height - 3), 255
                )
                token.putalpha(mask)
            lay(table, token, (220 + 290 * place + 70 * max(0, place - 6), 1280), place % 3 * 2 - 2)
    table.resize((1800, 750), Image.Resampling.LANCZOS).save(ROOT / "docs/examples.jpg", quality=88)


def workbench():
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        server = Workbench([Path(shutil.copytree(ROOT / "examples/trading-cards", Path(folder, "game")))], 0)
        threading.Thread(target=server.run, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        (page := browser.new_page(viewport={"width": 1500, "height": 800})).goto(server.address)
        page.get_by_text("No findings").wait_for()
        page.wait_for_timeout(3000)
        page.screenshot(path=ROOT / "docs/workbench.jpg", quality=82)
        server.should_exit = True


if __name__ == "__main__":
    workbench()
    kits()
    cards()
    examples()
