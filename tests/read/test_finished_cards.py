"""A folder of pictures, or a PDF of one card a page, is a deck."""

import io
from collections import Counter

import pikepdf
import pytest
from click.testing import CliRunner
from PIL import Image, ImageDraw
from reportlab.pdfgen.canvas import Canvas

import pnp
from pnp.cli import main
from tests.support import MM, Folder, built, colour_at, picture, text_of

RED, BLUE, GREEN, WHITE = (200, 0, 0), (0, 0, 200), (0, 160, 0), (255, 255, 255)


def card(colour=RED, size=(750, 1050), margin=0, corner=None, kind="PNG", **options):
    """With a green margin, or with rounded corners of another colour."""
    image = Image.new("RGBA" if len(corner or ()) == 4 else "RGB", size, corner or GREEN)
    box = (margin, margin, size[0] - 1 - margin, size[1] - 1 - margin)
    ImageDraw.Draw(image).rounded_rectangle(box, 40 if corner else 0, colour)
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def pdf(*titles, size=(63.5, 88.9), **options):
    canvas = Canvas(file := io.BytesIO(), (size[0] * MM, size[1] * MM), invariant=1, **options)
    for title in titles:
        canvas.setFillColorRGB(*(level / 255 for level in RED))
        canvas.rect(0, 0, 999, 999, stroke=0, fill=1)
        canvas.setFillGray(1)
        canvas.drawString(50, 100, title)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


@pytest.fixture
def deck(tmp_path):
    def make(files):
        folder = Folder(tmp_path / "deck")
        for name, content in files.items():
            folder.write(name, content)
        return folder

    return make


def near(colour):
    return min(
        (RED, BLUE, GREEN, WHITE, (0, 0, 0)),
        key=lambda one: sum(abs(a - b) for a, b in zip(one, colour, strict=True)),
    )


def colours(kit, side="front", at=(30, 40)):
    return [
        near(colour_at(picture(page), x + at[0], y + at[1]))
        for page, (x, y, _, _) in kit.faces("cards", side)
    ]


def test_names_give_copies_and_backs(deck):
    files = dict.fromkeys(
        ("3x Gull.png", "Net[face,2].png", "Oar x2.png", "2x4 plank.png", "Fall_front.png"), card()
    )
    folder = deck(
        files | {"back.png": card(BLUE), "Net[back].png": card(GREEN), "Fall_back.png": card(WHITE)}
    )
    kit = folder.build()
    backs = Counter(
        zip((one["item"] for one in kit.pieces("cards", "back")), colours(kit, "back"), strict=True)
    )
    assert backs == {
        ("gull", BLUE): 3,
        ("net", GREEN): 2,
        ("oar", BLUE): 2,
        ("2x4_plank", BLUE): 1,
        ("fall", WHITE): 1,
    }
    assert (set(colours(kit)), kit.entry("cards")["backs"], folder.findings()) == ({RED}, "duplex", [])


def test_what_is_left_out_or_in_doubt_is_said(deck):
    folder = deck(
        {
            "10.png": card(),
            "2.png": card(),
            "Fall back.png": card(),
            "a.psd": "",
            "more/3.png": card(),
            ".x.png": "",
        }
    )
    assert [one.id for one in pnp.load(folder.path).components[0].items] == ["2", "10", "fall_back"]
    assert {file for _, file, _ in folder.findings()} == {"Fall back.png", "a.psd", "more"}
    assert folder.build().pieces("cards", "back") == []


@pytest.mark.parametrize(
    ("pixels", "dpi", "size", "codes"),
    [
        ((750, 1050), None, (63.5, 88.9), []),
        ((750, 1050), 72, (63.5, 88.9), []),
        ((375, 525), 150, (63.5, 88.9), []),
        ((1050, 750), 300, (88.9, 63.5), []),
        ((744, 1039), 300, (63, 88), []),
        ((825, 1425), 300, (69.85, 120.65), []),
        ((709, 1063), 300, (60, 90), []),
        ((400, 560), None, (63.5, 88.9), ["card-size"]),
    ],
)
def test_the_size_comes_from_the_pixels_and_their_dpi(deck, pixels, dpi, size, codes):
    folder = deck({"a.png": card(size=pixels, **({"dpi": (dpi, dpi)} if dpi else {}))})
    assert (pnp.load(folder.path).components[0].size, [one.code for one in folder.check()]) == (size, codes)


@pytest.mark.parametrize(
    ("pixels", "margin"), [((825, 1125), 37), ((822, 1122), 36), ((1650, 2250), 75), ((821, 1121), 35)]
)
@pytest.mark.parametrize("size", [None, "poker", "45x63mm"])
def test_a_shops_canvas_keeps_its_own_bleed(deck, pixels, margin, size):
    folder = deck({"a.png": card(size=pixels, margin=margin)})
    kit = folder.build(size=size, gutter=6)
    assert [colours(kit, at=(at, 30)) for at in (-2.5, -0.5, 0.5)] == [[GREEN], [GREEN], [RED]]
    assert (kit.faces("cards")[0][1][2], folder.findings(size=size)) == (
        45 if size == "45x63mm" else 63.5,
        [],
    )


@pytest.mark.parametrize(
    ("corner", "kind"), [(None, "JPEG"), ((0, 0, 0, 0), "PNG"), (WHITE, "JPEG"), ((0, 0, 0), "PNG")]
)
def test_other_cards_get_bleed_and_square_corners(deck, corner, kind):
    kit = deck({"a.png": card(corner=corner, kind=kind)}).build(gutter=6)
    points = [(-2.5, 40), (30, -2.5), (-2, -2), (0.3, 0.3), (63.2, 88.6), (66, 91)]
    assert {colour for at in points for colour in colours(kit, at=at)} == {RED}


def test_other_proportions_are_a_finding_and_no_stretch(deck):
    square = Image.new("RGB", (750, 750), RED)
    ImageDraw.Draw(square).rectangle((250, 250, 500, 500), BLUE)
    square.save(file := io.BytesIO(), "PNG")
    folder = deck(
        {"a.png": card(), "b.png": card(), "c.png": file.getvalue(), "d.png": card(size=(1050, 750))}
    )
    assert folder.findings() == [("card-size", "c.png", 1), ("art-proportions", "c.png", 1)]
    kit = folder.build()
    assert [colours(kit, at=(31.75, 44.45 + down))[2] for down in (10, 11.5)] == [BLUE, RED]


@pytest.mark.parametrize("size", [(750, 1050), (3000, 4200)])
def test_a_jpeg_is_stored_as_it_is_and_once(deck, size):
    data = card(size=size, kind="JPEG")
    assert deck({"12x a.jpg": data}).build().file("cards").read_bytes().count(data) == 1


def test_a_reprint_holds_the_card_that_changed(deck):
    folder = deck({"a.png": card(), "b.png": card(BLUE)})
    manifest = folder.build().path / "manifest.json"
    folder.write("b.png", card(GREEN))
    assert colours(folder.build(changed_since=manifest)) == [GREEN]


def test_a_shop_gets_each_card_with_bleed(deck, tmp_path):
    folder = deck({"a.png": card(corner=(0, 0, 0, 0)), "back.png": card(BLUE)})
    result = CliRunner().invoke(
        main, ["export", str(folder.path), "--to", "gamecrafter", "-o", str(tmp_path / "out")]
    )
    faces = [Image.open(path) for path in (tmp_path / "out").rglob("*.png")]
    assert (result.exit_code, {face.size for face in faces}) == (0, {(825, 1125)})
    assert {near(face.getpixel((1, 1))[:3]) for face in faces} == {RED, BLUE}


def test_a_bundled_game_wins_over_a_folder_of_pictures(tmp_path, monkeypatch):
    Folder(tmp_path).write("minefield/a.png", card())
    monkeypatch.chdir(tmp_path)
    assert (pnp.load("minefield").languages, pnp.load("./minefield").languages) == (("en", "fr"), ("en",))


def test_a_pdfs_pages_stay_vectors_and_like_pages_are_copies(deck, tmp_path):
    file = deck({"cards.pdf": pdf("Gull", "Net", "Gull")}).path / "cards.pdf"
    kit = built(file, tmp_path / "out", gutter=6)
    assert [text_of(*face) for face in kit.faces("cards")] == ["Gull", "Gull", "Net"]
    assert (colours(kit, at=(-2, 40)), kit.faces("cards")[0][1][2:]) == ([RED] * 3, (63.5, 88.9))
    with pikepdf.open(kit.file("cards")) as written:
        images = [
            one
            for one in written.objects
            if isinstance(one, pikepdf.Stream) and one.get("/Subtype") == "/Image"
        ]
        assert ({min(image.Width, image.Height) for image in images}, written.check_pdf_syntax()) == ({1}, [])


@pytest.mark.parametrize("pages", [("Gull", "Sea", "Net", "Sea"), ("Sea", "Gull", "Sea", "Net")])
def test_a_pdf_for_a_shop_has_bleed_and_backs(deck, tmp_path, pages):
    kit = built(deck({"cards.pdf": pdf(*pages, size=(69.85, 95.25))}).path / "cards.pdf", tmp_path / "out")
    assert [[text_of(*face) for face in kit.faces("cards", side)] for side in ("front", "back")] == [
        ["Gull", "Net"],
        ["Sea"] * 2,
    ]
    assert kit.faces("cards")[0][1][2:] == (63.5, 88.9)


def test_a_turned_page_with_a_trim_box(deck, tmp_path):
    with pikepdf.open(io.BytesIO(pdf("Gull", size=(100, 80)))) as source:
        source.pages[0].TrimBox, source.pages[0].Rotate = [20, 30, 20 + 90 * MM, 30 + 60 * MM], 90
        source.save(file := io.BytesIO())
    kit = built(deck({"a.pdf": file.getvalue()}).path / "a.pdf", tmp_path / "out")
    ((page, (x, y, *size)),) = kit.faces("cards")
    assert (size, text_of(page, (x + 23, y + 9, 7, 12))) == ([60, 90], "Gull")


def test_one_changed_page_is_the_whole_reprint(deck, tmp_path):
    folder = deck({"a.pdf": pdf("Gull", "Net")})
    manifest = built(folder.path / "a.pdf", tmp_path / "out").path / "manifest.json"
    folder.write("a.pdf", pdf("Gull", "Oar"))
    assert [
        text_of(*face)
        for face in built(folder.path / "a.pdf", tmp_path / "out", changed_since=manifest).faces("cards")
    ] == ["Oar"]


@pytest.mark.parametrize(
    "content", [b"", b"%PDF-1.4 torn", pdf("Gull", encrypt="secret")], ids=["empty", "torn", "locked"]
)
def test_a_pdf_that_cannot_be_read(deck, content):
    assert [one.code for one in pnp.check(deck({"a.pdf": content}).path / "a.pdf").findings] == ["bad-art"]


@pytest.mark.parametrize("name", ["", "a.pdf"])
def test_new_makes_a_game_of_the_same_cards(deck, tmp_path, name):
    origin = deck({"a.pdf": pdf("Gull", "Net"), "2x Oar.png": card(), "back.png": card(BLUE)}).path / name
    assert CliRunner().invoke(main, ["new", str(tmp_path / "game"), "--from", str(origin)]).exit_code == 0
    result = pnp.check(tmp_path / "game")
    assert (result.printed, result.findings) == ({"cards": 2 if name else 4}, ())
    assert set(colours(built(tmp_path / "game", tmp_path / "out"), "back")) == {BLUE}
