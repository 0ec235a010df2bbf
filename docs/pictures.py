"""Makes the README's picture from the built kits. Run it with `make pictures`."""

import json
from pathlib import Path

import pypdfium2
from PIL import Image, ImageDraw, ImageFilter

ROOT = Path(__file__).parents[1]
POINTS = 72 / 25.4  # in a millimetre
TABLE = "#2b2f36"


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
    found = next(p for p in pieces if (p["component"], p["item"], p["side"]) == (component, item, side))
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


def main():
    english, french = (ROOT / "build/vesuvio" / name for name in ("en-a4", "fr-a4"))
    table = Image.new("RGB", (3000, 1400), TABLE)
    lay(table, cut(english, "board-full", 2.5, box=(358, 510)), (520, 700))
    lay(table, cut(french, "rules", 3.1, 2, (210, 297)), (2600, 560), 4)
    lay(table, cut(english, "rules", 3.3, 1, (192, 266)), (2080, 540), -3)
    lay(table, cut(english, "cards", 2.9, 7, (210, 297)), (1370, 520), -2)
    hand = [
        ("green_deck", "flint"),
        ("orange_deck", "gold"),
        ("green_deck", "sapphire"),
        ("red_deck", "strange_rock"),
        ("camera_card", "camera"),
    ]
    for index, card in enumerate(hand):
        lay(
            table,
            piece(english, "cards", *card, 6),
            (1220 + index * 190, 1090 + (index - 2) ** 2 * 12),
            (index - 2) * 6,
        )
    for index, colour in enumerate(("purple", "blue", "black", "pink")):
        lay(table, piece(french, "tokens", "tourists", f"{colour}_tourist", 8), (2330 + index * 160, 1090))
    for index, tile in enumerate(("fault", "dig_low", "dig_medium", "dig_rich")):
        lay(table, piece(english, "tokens", "tiles", tile, 5), (2330 + index * 160, 1300))
    table.resize((1800, 840), Image.Resampling.LANCZOS).save(ROOT / "docs/kits.jpg", quality=88)


if __name__ == "__main__":
    main()
