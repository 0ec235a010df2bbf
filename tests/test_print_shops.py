"""PDFs for a shop, read back against the rules of PDF/X-1a, and separated by Ghostscript."""

import csv
import io
import shutil
import subprocess
from itertools import combinations

import pikepdf
import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image, ImageMath

from pnp import bundled
from pnp.cli import main
from pnp.write.pdf.cmyk import Cmyk
from tests.support import MM, colour_at, difference, picture, size_of, text_of

needs_gs = pytest.mark.skipif(not shutil.which("gs"), reason="Ghostscript is not installed")
SAID = []  # by the last export
SEE_THROUGH = """
- {rect: {linear: ["#0000ff", "#00002a"]}, bleed: true}
- {art: glass.png, box: [30, 4, 26, 14]}
- {rect: white 85%, box: [4, 20, 52, 16], shadow: black 50%}
- {text: Above the plate, box: [6, 23, 48, 10], size: 18, bold: true}
- {circle: red, opacity: 0.5, box: [4, 4, 12, 12]}
"""


def export(game, target, *options, status=0):
    arguments = ["export", str(game.path), "--to", target, "-o", str(game.output), *map(str, options)]
    result = CliRunner().invoke(main, arguments, catch_exceptions=False)
    assert result.exit_code == status, result.output
    SAID[:] = [result.output]
    return {
        path.stem.split("-", 1)[-1].removesuffix("-en"): path
        for path in game.output.glob(f"*/en-{target}/[!.]*")
    }


def pages(path):
    return list(pypdfium2.PdfDocument(path.read_bytes()))


def box_mm(page, name):
    left, bottom, right, top = getattr(page, f"get_{name}box")()
    return [round(edge / MM, 2) for edge in (left, bottom, right - left, top - bottom)]


@pytest.fixture
def glassy(sketch):
    Image.new("RGBA", (400, 200), (0, 200, 0, 120)).save(file := io.BytesIO(), "PNG")
    return sketch(SEE_THROUGH, glass_png=file.getvalue())


def separations(path, dpi=150):
    command = [
        "gs",
        "-q",
        "-sDEVICE=tiff32nc",
        f"-r{dpi}",
        "-dLastPage=1",
        "-o",
        tiff := path.with_suffix(".tif"),
        path,
    ]
    subprocess.run(command, check=True)
    return Image.open(tiff)


def most_ink(inks):
    bands = dict(zip("cmyk", inks.split(), strict=True))
    return (
        ImageMath.lambda_eval(lambda of: of["c"] + of["m"] + of["y"] + of["k"], **bands).getextrema()[1]
        / 2.55
    )


def assert_is_pdfx(path):
    assert path.read_bytes().startswith(b"%PDF-1.4")
    with pikepdf.open(path) as pdf:
        info, (intent,) = pdf.docinfo, pdf.Root.OutputIntents
        assert (str(info.GTS_PDFXVersion), info.Trapped) == ("PDF/X-1a:2003", "/False")
        assert all(map(str, (info.Title, info.CreationDate, info.ModDate))) and "/ID" in pdf.trailer
        assert (intent.S, intent.DestOutputProfile.N, str(intent.RegistryName)) == (
            "/GTS_PDFX",
            4,
            "http://www.color.org",
        )
        streams = [page.obj for page in pdf.pages]
        for one in (one for one in pdf.objects if isinstance(one, pikepdf.Dictionary | pikepdf.Stream)):
            assert not {"/SMask", "/ca", "/CA", "/Group", "/BM", "/Annots", "/OC"} & set(one.keys())
            assert one.get("/ColorSpace", "/DeviceCMYK") == "/DeviceCMYK"
            assert one.get("/Type") != "/FontDescriptor" or "/FontFile2" in one
            streams += [one] if one.get("/Subtype") == "/Form" else []
        used = {str(operator) for stream in streams for _, operator in pikepdf.parse_content_stream(stream)}
        assert not used & {"rg", "RG"}
        assert all({"/TrimBox", "/BleedBox"} <= set(page.keys()) for page in pdf.pages)


def test_each_face_has_a_page_with_bleed_round_its_trim(harbour):
    files = export(harbour, "pdf")
    assert {"cargo", "sea", "coins", "ships", "log", "rules", "pages"} <= files.keys()
    cards = pages(files["cargo"])
    assert (len(cards), box_mm(cards[0], "trim"), box_mm(cards[0], "bleed")) == (
        40,
        [3, 3, 63.5, 88.9],
        [0, 0, 69.5, 94.9],
    )
    assert ("Pepper" in text_of(cards[0]), "Pepper" in text_of(cards[1])) == (True, False)
    assert box_mm(pages(files["rules"])[1], "trim") == [3, 3, 192, 266]
    listed = [
        row for row in csv.DictReader(files["pages"].read_text().splitlines()) if row["component"] == "cargo"
    ]
    assert [(row["page"], row["item"], row["side"]) for row in listed[:2]] == [
        ("1", "pepper", "front"),
        ("2", "pepper", "back"),
    ]


@pytest.mark.parametrize(
    ("order", "count", "is_front"),
    [("back-front", 40, [False, True, True]), ("fronts-first", 21, [True, True, False])],
)
def test_the_order_of_fronts_and_backs(harbour, order, count, is_front):
    cards = pages(export(harbour, "pdf", "--order", order)["cargo"])
    back = text_of(pages(export(harbour, "pdf")["cargo"])[1])
    assert (len(cards), [text_of(cards[at]) != back for at in (0, 1, -1)]) == (count, is_front)


@pytest.mark.parametrize("own", ["true", "false"])
def test_the_edge_is_drawn_out_to_any_bleed_and_the_text_is_not(sketch, own):
    game = sketch(
        f"- {{rect: red, bleed: {own}}}\n- {{rect: blue, box: [30, 0, 30, 40], bleed: {own}}}\n- {{text: Once, colour: white}}"
    )
    (page,) = pages(export(game, "pdf", "--bleed", 20)["page"])
    image = picture(page)
    assert [colour_at(image, *point) for point in ((1, 1), (1, 40), (18, 78), (99, 1), (70, 79))] == [
        (255, 0, 0)
    ] * 3 + [(0, 0, 255)] * 2
    assert text_of(page) == "Once"


def test_no_piece_is_too_large_and_a_whole_board_has_a_trim_box(harbour):
    (board,) = harbour.build().pages("board-full")
    assert box_mm(board, "trim")[2:] == next(
        one["size_mm"] for one in harbour.build().manifest["components"] if one["id"] == "sea"
    )
    harbour.edit("game.yaml", "name: Logbook", "name: Logbook\n    size: 900x700")
    assert size_of(pages(export(harbour, "pdf")["log"])[0]) == pytest.approx((906, 706), abs=0.01)


def test_every_file_of_a_game_is_pdfx(harbour):
    harbour.edit("game.yaml", "language: en", "box: true")
    harbour.edit("rules.md", "Choose a ship.", "See [the site](https://example.org).")
    files = [path for path in export(harbour, "pdfx").values() if path.suffix == ".pdf"]
    assert len(files) >= 8
    for path in files:
        assert_is_pdfx(path)


def test_transparency_is_flattened_and_the_text_above_it_stays_text(glassy):
    (rgb,) = pages(export(glassy, "pdf")["page"])
    assert_is_pdfx(path := export(glassy, "pdfx")["page"])
    (page,) = pages(path)
    assert text_of(page) == "Above the plate"
    for thing in [thing for thing in page.get_objects() if thing.type == pypdfium2.raw.FPDF_PAGEOBJ_TEXT]:
        page.remove_obj(thing)
    page.gen_content()
    assert (
        picture(page).convert("L").crop((36, 104, 220, 140)).getextrema()[0] > 150
    )  # no letters are left there
    grey = [
        picture(one).convert("L").point(lambda shade: 255 * (shade > 150)).convert("RGB")
        for one in (rgb, *pages(path))
    ]
    assert difference(*grey) < 0.02


def test_text_under_a_tint_is_flattened_with_it(sketch):
    game = sketch("- {text: MMM, size: 40, colour: black}\n- {rect: white 60%, box: [0, 0, 60, 40]}")
    assert picture(pages(export(game, "pdfx")["page"])[0]).convert("L").getextrema()[0] > 120


@needs_gs
def test_black_text_is_black_ink_alone_and_ink_stays_under_the_limit(glassy):
    inks = separations(export(glassy, "pdfx")["page"])
    assert 200 < most_ink(inks) <= 240
    plate = inks.crop([round(mm * 150 / 25.4) for mm in (9, 26, 55, 35)])
    assert {colour for _, colour in plate.getcolors(100_000) if colour[3] > 200} == {(0, 0, 0, 255)}


@needs_gs
def test_a_shops_own_profile_is_used_and_drivethru_holds_it_to_its_limit(harbour, tmp_path):
    harbour.edit(
        "game.yaml",
        "size: poker",
        "layout: [{rect: black, bleed: true}]\n    back: [{rect: black, bleed: true}]",
    )
    ours = (bundled.TEMPLATES / "colour/swop.icc").read_bytes()
    (profile := tmp_path / "shop.icc").write_bytes(ours.replace(b"pnp SWOP", b"Our SHOP"))
    path = export(harbour, "drivethru", "--profile", profile)["cargo"]
    with pikepdf.open(path) as pdf:
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == profile.read_bytes()
    assert 150 < most_ink(separations(path)) <= 240
    profile.write_text("no profile")
    export(harbour, "pdfx", "--profile", profile, status=1)
    assert "CMYK press" in SAID[0]


def test_too_much_ink_gives_way():
    press = Cmyk((bundled.TEMPLATES / "colour/swop.icc").read_bytes(), None, 160)
    assert 150 < most_ink(press.separated(Image.new("RGB", (2, 2)))) <= 160


def test_drivethru_has_every_copy_back_first_with_an_eighth_of_an_inch(harbour):
    files = export(harbour, "drivethru")
    cards = pages(files["cargo"])
    assert (files.keys(), len(cards), cards[0].get_size()) == (
        {"cargo", "pages"},
        40,
        pytest.approx((198, 270)),
    )
    assert "Pepper" in text_of(cards[1])
    assert min(picture(cards[0], 20).getpixel((0, 0))) < 200
    assert_is_pdfx(files["cargo"])


def test_a_colour_that_a_press_cannot_print_is_a_note(sketch):
    export(sketch('- {rect: "#00ff00", box: [0, 0, 9, 9]}\n- {rect: "#b58a3c", box: [9, 9, 9, 9]}'), "pdfx")
    assert SAID[0].count("out-of-gamut") == 1
    assert (
        "layout.yaml:1: note[out-of-gamut]: a press cannot print #00ff00, which will come out near #"
        in SAID[0]
    )


def test_tokens_are_on_punchboards_with_their_die_lines_apart(sketch):
    tokens = "  discs: {kind: tokens, shape: circle, size: 30, items: [{name: A, qty: 50}], layout: [{rect: red, bleed: true}], back: [{rect: blue, bleed: true}]}"
    files = export(sketch("- text: A", more=tokens), "pdfx")
    boards, dies = pages(files["punchboards"]), pages(files["punchboards-die-lines"])
    assert (len(boards), len(dies), b"die-cut" in files["punchboards-die-lines"].read_bytes()) == (4, 2, True)
    with pikepdf.open(files["punchboards-die-lines"]) as pdf:
        forms = [
            pdf.pages[0],
            pdf.pages[1],
            *(
                one
                for one in pdf.objects
                if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Form"
            ),
        ]
        starts = [
            [
                tuple(map(float, numbers))
                for numbers, verb in pikepdf.parse_content_stream(form)
                if str(verb) == "m"
            ]
            for form in forms
        ]
    assert sum(map(len, starts)) == 50
    assert all(
        max(abs(a - b) for a, b in zip(*pair, strict=True)) >= 36 - 0.01
        for pair in combinations(starts[0], 2)
    )
    front, back = (picture(page) for page in boards[:2])
    for x in (3 + 6 - 2.5, 3 + 21, 3 + 36 + 2.5):  # the first token, and its bleed on each side
        assert colour_at(front, x, 24)[0] > 180 > colour_at(front, x, 24)[2]
        assert colour_at(back, 216 - x, 24)[2] > 120 > colour_at(back, 216 - x, 24)[0]


@pytest.mark.parametrize(
    ("size", "canvas"),
    [
        ("trading", (825, 1125)),
        ("70mm", (900, 900)),
        ("jumbo", (1125, 1725)),
        ("2.5x1.75in", (600, 825)),
        ("hex-card", (1200, 1050)),
    ],
)
def test_the_game_crafters_canvases(sketch, size, canvas):
    game = sketch("- text: A", more=f"  deck: {{kind: deck, size: {size}, items: [{{name: A}}]}}")
    export(game, "gamecrafter")
    assert "warning[no-such-product]" not in SAID[0]
    assert (
        Image.open(io.BytesIO((game.output / "sketch/en-gamecrafter/deck/a-front.png").read_bytes())).size
        == canvas
    )
