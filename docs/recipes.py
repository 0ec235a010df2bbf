"""Follows each recipe in recipes.md, and makes its picture from what pnp wrote.

Run `python docs/recipes.py` for all of them, or name some, as in `python docs/recipes.py costs die`.
"""

import io
import json
import re
import shlex
import sys
import tempfile
import zipfile
from contextlib import chdir
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

import pypdfium2
import resvg_py
from click.testing import CliRunner
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageOps

from pnp.cli import main

DOCS = Path(__file__).parent
POINTS = 72 / 25.4  # in a millimetre
SCALE = 8  # pixels in a millimetre, before a picture is reduced
TABLE = "#d9d2c3"
WIDTH, TALLEST, MOST_BYTES = 600, 380, 35_000


@dataclass
class Recipe:
    """A section of the page. Its name is its picture's."""

    name: str
    heading: str
    text: str

    @property
    def blocks(self):
        """Each fenced block's first line, and its text."""
        fences = re.findall(r"^(`{3,})([^\n]+)\n(.*?)^\1$", self.text, re.DOTALL | re.MULTILINE)
        return [(info, text) for _, info, text in fences]

    def follow(self, folder):
        """Saves its files and runs its commands in a new folder, in order. Gives each command's result."""
        results = []
        folder.mkdir()
        with chdir(folder):
            for info, text in self.blocks:
                if title := re.search(r"title=(\S+)", info):
                    file = Path(title[1])
                    file.write_text(patched(file, text) if info.startswith("diff") else text, "utf-8")
                for command in text.splitlines() if info == "sh" else ():
                    results.append(CliRunner().invoke(main, shlex.split(command)[1:], catch_exceptions=False))
        return results


def patched(file, diff):
    old, new = ("".join(line[1:] for line in diff.splitlines(True) if line[0] == sign) for sign in "-+")
    if old not in (text := file.read_text("utf-8")):
        raise ValueError(f"{file} does not hold {old!r}")
    return text.replace(old, new, 1)


def recipes():
    sections = re.split(r"^## (.+)\n", (DOCS / "recipes.md").read_text("utf-8"), flags=re.MULTILINE)[1:]
    return [
        Recipe(re.search(r"\]\(recipes/(\w+)\.jpg\)", text)[1], heading, text)
        for heading, text in zip(sections[::2], sections[1::2], strict=True)
    ]


def output(folder, name="en-a4"):
    """The kit or the export of that name, in a recipe's folder."""
    (found,) = folder.glob(f"build/*/{name}")
    return found


# Reading the output.


def manifest(kit):
    return json.loads((kit / "manifest.json").read_bytes())


def entry(kit, role):
    return next(file for file in manifest(kit)["files"] if file["role"] == role)


def rendered(page, scale=SCALE):
    return page.render(scale=scale / POINTS).to_pil().convert("RGB")


def page(kit, role, number=1, scale=SCALE):
    return rendered(pypdfium2.PdfDocument(kit / entry(kit, role)["path"])[number - 1], scale)


def shaped(image, shape="card"):
    """The picture, cut to a shape."""
    width, height = (4 * side for side in image.size)
    draw = ImageDraw.Draw(mask := Image.new("L", (width, height)))
    if shape == "hex":
        corners = [(0, 2), (1, 0), (3, 0), (4, 2), (3, 4), (1, 4)]
        draw.polygon([(x * width / 4, y * height / 4) for x, y in corners], 255)
    else:
        draw.rounded_rectangle((0, 0, width, height), width * {"card": 0.045, "disc": 0.5}[shape], 255)
    image = image.convert("RGBA")
    image.putalpha(mask.reduce(4))
    return image


def pieces(kit, role="cards", side="front", shape="card", copies=False, scale=SCALE):
    """Each item, or each copy, cut from its sheet, in the order of its table."""
    order = [item["id"] for component in manifest(kit)["components"] for item in component["items"]]
    found = [piece for piece in entry(kit, role)["pieces"] if piece["side"] == side]
    found = found if copies else {piece["item"]: piece for piece in reversed(found)}.values()
    sheets = {number: page(kit, role, number, scale) for number in {piece["page"] for piece in found}}
    images = []
    for piece in sorted(found, key=lambda piece: order.index(piece["item"])):
        x, y, width, height = (round(length * scale) for length in piece["box_mm"])
        image = sheets[piece["page"]].crop((x + 2, y + 2, x + width - 2, y + height - 2))
        images.append(shaped(image, shape))
    return images


def inked(image, margin=5):
    """The part of a page that is printed on, with a margin of that many millimetres."""
    box = ImageChops.invert(image.convert("L")).point(lambda level: 255 * (level > 8)).getbbox()
    return ImageOps.expand(image.crop(box), margin * SCALE, "white")


def without_footer(image):
    return image.crop((0, 0, image.width, image.height - 15 * SCALE))


# Each recipe's picture, as rows of images. One that is not here shows its cards' fronts.


def paired(first, second):
    return [[image for pair in zip(first, second, strict=True) for image in pair]]


def backs(folder):
    return paired(pieces(output(folder)), pieces(output(folder), side="back"))


def numbers(folder):
    tickets = pieces(output(folder), copies=True)
    return [[tickets[0], tickets[1], tickets[-1]]]


def suits(folder):
    cards = pieces(output(folder))
    return [[cards[place] for place in (0, 7, 13, 19)]]


def counters(folder):
    fronts, reverses = (pieces(output(folder), "tokens", side, scale=14) for side in ("front", "back"))
    return [fronts, [image.rotate(180) for image in reverses]]  # they are printed upside down, to be folded


def middle(kit, role):
    """A game's only component, which is alone in the middle of its page."""
    image = page(kit, role)
    width, height = (side * SCALE for side in manifest(kit)["components"][0]["size_mm"])
    x, y = (image.width - width) / 2, (image.height - height) / 2
    return image.crop((x + 2, y + 2, x + width - 2, y + height - 2))


def rules(folder):
    return [[inked(page(output(folder), "rules", 2), 8)]]


def reprint(folder):
    return [[*pieces(output(folder)), Image.new("RGBA", (60, 1)), *pieces(output(folder, "*-reprint"))]]


def shop(folder):
    (file,) = output(folder, "en-drivethru").glob("*.pdf")
    pages, images = pypdfium2.PdfDocument(file), []
    for one in (pages[0], pages[1], pages[len(pages) - 1]):
        draw = ImageDraw.Draw(image := rendered(one))
        left, top, right, bottom = (round(edge / POINTS * SCALE) for edge in one.get_trimbox())
        dashes = [(x, y, x + 12, y) for x in range(left, right - 12, 24) for y in (top, bottom)]
        dashes += [(x, y, x, y + 12) for y in range(top, bottom - 12, 24) for x in (left, right)]
        for dash in dashes:
            draw.line(dash, "deeppink", 4)
        images.append(image)
    return [images]


def cutter(folder):
    sheet = page(kit := output(folder), "cards", scale=4)
    drawing = ElementTree.parse(min(kit.glob("cut/*-cards-en-*.svg"))).getroot()
    for layer in drawing.findall("{*}g"):
        if layer.get("id") != "cut":
            drawing.remove(layer)
    for element in drawing.iter():
        element.set("stroke-width", "0.8")  # a hairline would not show
    svg = ElementTree.tostring(drawing, "unicode")
    lines = resvg_py.svg_to_bytes(svg, width=sheet.width, dpi=96, background="#fff", skip_system_fonts=True)
    return [[sheet, Image.open(io.BytesIO(bytes(lines)))]]


def online(folder):
    (file,) = output(folder, "en-vtt").glob("*.vtt")
    with zipfile.ZipFile(file) as room:
        assets = [Image.open(io.BytesIO(room.read(name))) for name in room.namelist() if "assets/" in name]
    return [[shaped(image) for image in assets]]


SUBJECTS = {
    **{
        make.__name__: make
        for make in (backs, numbers, suits, counters, rules, reprint, shop, cutter, online)
    },
    "pictures": lambda folder: [pieces(output(folder))[1::2]],
    "board": lambda folder: [[middle(output(folder), "board-full")]],
    "track": lambda folder: [[middle(output(folder), "sheets")]],
    "rim": lambda folder: [pieces(output(folder), "tokens", shape="disc", scale=12)],
    "hexes": lambda folder: [pieces(output(folder), "tokens", shape="hex")],
    "die": lambda folder: [[inked(without_footer(page(output(folder), "tokens")))]],
    "box": lambda folder: [[inked(without_footer(page(output(folder), "box")))]],
    "counts": lambda folder: [pieces(output(folder, "*-draft"), copies=True)],
    "language": lambda folder: paired(pieces(output(folder)), pieces(output(folder, "fr-a4"))),
}


def laid_out(rows):
    """The images on a table, each with a shadow."""
    gap = max(sum(image.width for image in row) for row in rows) // 36
    widths = [sum(image.width + gap for image in row) - gap for row in rows]
    heights = [max(image.height for image in row) for row in rows]
    height = sum(heights) + gap * (len(rows) + 1)
    width = max(max(widths) + 2 * gap, height * WIDTH // TALLEST)
    layer, y = Image.new("RGBA", (width, height)), gap
    for row, row_width, row_height in zip(rows, widths, heights, strict=True):
        x = (width - row_width) // 2
        for image in row:
            layer.paste(image.convert("RGBA"), (x, y + (row_height - image.height) // 2))
            x += image.width + gap
        y += row_height + gap
    table = Image.new("RGB", layer.size, TABLE)
    shadow = layer.getchannel("A").filter(ImageFilter.GaussianBlur(width / 250))
    table.paste("black", (width // 600, width // 300), shadow.point(lambda level: level * 0.45))
    table.paste(layer, mask=layer)
    return table.resize((WIDTH, round(height * WIDTH / width)), Image.Resampling.LANCZOS)


def picture(name, folder):
    """A recipe's picture, from the folder in which it was followed, as the best JPEG that is small enough."""
    image = laid_out(SUBJECTS[name](folder) if name in SUBJECTS else [pieces(output(folder))])
    for quality in range(92, 50, -3):
        image.save(file := io.BytesIO(), "JPEG", quality=quality, subsampling=0, optimize=True)
        if file.tell() < MOST_BYTES:
            break
    return file.getvalue()


def remake(names):
    (DOCS / "recipes").mkdir(exist_ok=True)
    known = {recipe.name: recipe for recipe in recipes()}
    if unknown := set(names) - set(known):
        sys.exit(f"There is no recipe called {min(unknown)}. They are: {', '.join(known)}.")
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        for name in names or known:
            results = known[name].follow(folder := Path(scratch, name))
            if not any(folder.glob("build/*/*")):
                sys.exit("".join(result.output for result in results))
            (DOCS / "recipes" / f"{name}.jpg").write_bytes(picture(name, folder))


if __name__ == "__main__":
    remake(sys.argv[1:])
