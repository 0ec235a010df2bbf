import csv
import hashlib
import json
from collections import Counter
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest
from click.testing import CliRunner
from PIL import Image

from pnp.cli import main
from tests.impose.test_sheets import COLOURS, assert_upright, marked
from tests.support import Folder, difference, svg_picture


def export(game, target, *options, status=0):
    arguments = ["export", str(game.path), "--to", target, "-o", str(game.output), *options]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return game.output / game.path.name / f"en-{target}", result.output


def listed(folder):
    return list(csv.DictReader((folder / "quantities.csv").read_text(encoding="utf-8").splitlines()))


def opened(path):
    with Image.open(path) as image:
        image.load()
    return image


def test_png_has_a_file_for_each_face(harbour):
    folder, _ = export(harbour, "png", "--dpi", "100", "--bleed", "2.54")
    rows = listed(folder)
    assert rows[0] == {
        "component": "cargo",
        "item": "pepper",
        "qty": "6",
        "front": "cargo/pepper-front.png",
        "back": "cargo/back.png",
    }
    assert {row[side] for row in rows for side in ("front", "back")} - {""} == {
        p.relative_to(folder).as_posix() for p in folder.rglob("*.png")
    }
    assert Counter(row["component"] for row in rows) == {
        "cargo": 3,
        "sea": 1,
        "coins": 2,
        "ships": 2,
        "log": 1,
    }
    image = opened(folder / rows[0]["front"])
    assert (image.size, round(image.info["dpi"][0])) == ((270, 370), 100)
    svg = (export(harbour, "svg", "--bleed", "2.54")[0] / "cargo/pepper-front.svg").read_bytes()
    assert b'width="68.58mm"' in svg
    assert difference(image, svg_picture(svg, image.size)) < 0.002


def test_ids_cannot_leave_the_folder_or_share_a_file(tmp_path):
    game = Folder(tmp_path / "game")
    game.write(
        "game.yaml", 'format: 1\ncomponents:\n  con: {kind: tokens, items: [{id: ../a}, {id: A}, {id: "=a"}]}'
    )
    folder, _ = export(game, "svg")
    assert [(row["item"], row["front"]) for row in listed(folder)] == [
        ("../a", "con_/a-front.svg"),
        ("A", "con_/a-2-front.svg"),
        ("'=a", "con_/a-3-front.svg"),
    ]


@pytest.mark.parametrize(
    ("target", "size", "pixels"),
    [
        ("gamecrafter", "poker", (825, 1125)),
        ("gamecrafter", "bridge", (750, 1125)),
        ("gamecrafter", "tarot", (900, 1500)),
        ("mpc", "poker", (822, 1122)),
        ("mpc", "63x88mm", (816, 1110)),
    ],
)
@pytest.mark.parametrize("bleeds", ["true", "false"])
def test_a_shops_cards_have_its_exact_size_and_colour_to_the_edge(tmp_path, target, size, pixels, bleeds):
    game = marked(tmp_path, "deck", size, 1)
    game.write("game.yaml", (game.path / "game.yaml").read_text().replace("bleed: true", f"bleed: {bleeds}"))
    folder, output = export(game, target)
    assert "no findings" in output
    for side in ("front", "back"):
        image = opened(folder / listed(folder)[0][side])
        assert (image.size, image.mode) == (pixels, "RGB")
        border = image.copy()
        border.paste(COLOURS[0], (60, 60, pixels[0] - 60, pixels[1] - 60))
        assert border.getcolors() == [(pixels[0] * pixels[1], COLOURS[0])]
        bleed = 37.5 if target == "gamecrafter" else 36
        left = image.convert("L").point(lambda grey: 255 * (grey < 20)).getbbox()[0]
        assert left == pytest.approx(bleed + 0.15 * (pixels[0] - 2 * bleed), abs=1.1)


def test_a_wide_card_stands_up_with_its_tops_together_and_an_odd_size_is_a_warning(tmp_path):
    folder, output = export(marked(tmp_path, "deck", "60x40", 1), "mpc")
    assert "no-such-product" in output
    front, back = (opened(folder / listed(folder)[0][side]) for side in ("front", "back"))
    assert front.size == (472 + 72, 709 + 72)
    assert_upright(front.rotate(90, expand=True), {"item": "n0"})
    assert_upright(back.rotate(-90, expand=True), {"item": "n0"})


def every(things):
    for thing in things:
        yield thing
        yield from every(thing.get("ContainedObjects", ()))


def local(address):
    return Path(url2pathname(urlsplit(address).path))


def test_tts_holds_the_whole_game_laid_out(harbour):
    harbour.edit(
        "game.yaml",
        "  dice:",
        "  d8: {kind: die, sides: 8}\n  lone: {kind: deck, items: [{name: Flag}]}\n  tile: {kind: tokens, size: 30mm, layout: hex-tile, items: [{name: Bay}]}\n  dice:",
    )
    folder, _ = export(harbour, "tts")
    top = json.loads((folder / "harbour-en.json").read_bytes())["ObjectStates"]
    things = list(every(top))
    assert Counter(thing["Name"] for thing in things) == {
        "DeckCustom": 1,
        "Card": 20,
        "CardCustom": 1,
        "Bag": 2,
        "Custom_Tile": 11 + 2,
        "Custom_Token": 1,
        "Figurine_Custom": 2,
        "Die_8": 1,
        "Custom_PDF": 1,
    }
    assert len({thing["GUID"] for thing in things}) == len(things)
    assert all(len(thing["Transform"]) == 9 and thing["Nickname"] for thing in things)
    assert len({(thing["Transform"]["posX"], thing["Transform"]["posZ"]) for thing in top}) == len(top)
    addresses = {
        value
        for thing in things
        for part in (thing.get("CustomImage"), thing.get("CustomPDF"), *thing.get("CustomDeck", {}).values())
        if part
        for value in part.values()
        if str(value).startswith("file:///")
    }
    assert {local(address) for address in addresses} == {*folder.glob("*.png"), *folder.glob("*.pdf")}
    assert all(
        hashlib.sha256(local(address).read_bytes()).hexdigest()[:12] in address for address in addresses
    )
    export(harbour, "tts", "--base-url", "https://example.org/h/")
    assert "file:" not in (text := (folder / "harbour-en.json").read_text("utf-8"))
    assert '"https://example.org/h/cargo-' in text


def test_each_card_id_leads_to_its_own_face_and_back(tmp_path):
    game = marked(tmp_path, "deck", "poker")
    game.write(
        "items.csv",
        "name,colour\n" + "".join("n{},#{:02x}{:02x}{:02x}\n".format(n, *COLOURS[n % 11]) for n in range(71)),
    )
    (deck,) = json.loads((export(game, "tts")[0] / "marked-en.json").read_bytes())["ObjectStates"]
    assert deck["DeckIDs"] == [card["CardID"] for card in deck["ContainedObjects"]] == [*range(100, 170), 200]
    images = {
        sheet[key]: opened(local(sheet[key]))
        for sheet in deck["CustomDeck"].values()
        for key in ("FaceURL", "BackURL")
    }
    for card in deck["ContainedObjects"]:
        number, slot = divmod(card["CardID"], 100)
        sheet = deck["CustomDeck"][str(number)]
        columns, rows = sheet["NumWidth"], sheet["NumHeight"]
        assert (2 <= columns <= 10, 2 <= rows <= 7, sheet["BackIsHidden"]) == (True, True, True)
        for key in ("FaceURL", "BackURL") if sheet["UniqueBack"] else ("FaceURL",):
            image = images[sheet[key]]
            assert (image.mode, max(image.size) <= 4096, image.width % columns, image.height % rows) == (
                "RGB",
                True,
                0,
                0,
            )
            (row, column), width, height = divmod(slot, columns), image.width // columns, image.height // rows
            face = image.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))
            assert_upright(face, {"item": f"n{int(card['Nickname'][1:]) % 11}"})


def test_an_error_or_a_wrong_option_writes_nothing(harbour):
    export(harbour, "mpc", "--dpi", "600", status=2)
    export(harbour, "svg", "--bleed", "5", status=2)
    assert "over-limit" in export(harbour, "png", "--dpi", "1200", status=1)[1]
    harbour.edit("cargo.csv", "Pepper,6", "Pepper,5")
    assert "count-mismatch" in export(harbour, "png", status=1)[1]
    assert not list(harbour.output.rglob("*.*"))


def test_a_game_with_nothing_to_print_makes_an_empty_table(tmp_path):
    (tmp_path / "game.yaml").write_text("format: 1\ncomponents: {pens: {kind: supply}}")
    arguments = ["export", str(tmp_path), "--to", "tts", "-o", str(tmp_path / "out")]
    assert CliRunner().invoke(main, arguments, catch_exceptions=False).exit_code == 0
    assert json.loads(next(tmp_path.glob("out/*/*/*.json")).read_bytes())["ObjectStates"] == []


def test_a_piece_too_large_for_any_paper_is_exported(sketch):
    game = sketch("- rect: red")
    game.edit("game.yaml", "60x40", "508x762")
    result = CliRunner().invoke(
        main, ["export", str(game.path), "--to", "png", "--dpi", "10", "-o", str(game.output)]
    )
    assert result.exit_code == 0, result.output
    with Image.open(next(game.output.rglob("*.png"))) as face:
        assert (face.size, face.getpixel((100, 150))) == ((200, 300), (255, 0, 0))
