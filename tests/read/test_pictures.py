import io

import pikepdf
import pytest
from PIL import Image

import pnp
from tests.support import Folder, Kit, colour_at, picture, text_of

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def halves(kind="PNG", size=(1200, 400), mode="RGB", right=BLUE, **options):
    image = Image.new("RGBA", size, RED)
    image.paste(right, (size[0] // 2, 0, *size))
    image.convert(mode).save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def seen(game, *points):
    page = picture(game.page())
    return [tuple(255 * (level > 127) for level in colour_at(page, *point)) for point in points]


@pytest.mark.parametrize(
    ("options", "colours"),
    [
        ("fit: contain", [WHITE, RED, BLUE]),
        ("fit: stretch", [RED, RED, BLUE]),
        ("fit: cover", [RED, RED, BLUE]),
        ("fit: cover, focus: [100%, 50%]", [BLUE, BLUE, BLUE]),
        ("fit: cover, focus: [10, 200]", [RED, RED, RED]),
        ("crop: [50%, 0, 50%, 100%]", [BLUE, BLUE, BLUE]),
    ],
)
def test_fit_crop_and_focus(sketch, options, colours):
    assert seen(sketch(f"- {{art: a.png, {options}}}", a_png=halves()), (2, 2), (2, 20), (58, 20)) == colours


def test_a_crop_outside_the_picture(sketch):
    assert sketch("- {art: a.png, crop: [50%, 0, 60%, 100%]}", a_png=halves()).findings() == [
        ("bad-value", "layout.yaml", 1)
    ]


def test_transparency_shows_what_is_under_it(sketch):
    game = sketch("- rect: lime\n- art: a.png", a_png=halves(mode="RGBA", right=(0, 0, 0, 0)))
    assert seen(game, (2, 20), (58, 20)) == [RED, (0, 255, 0)]


@pytest.mark.parametrize("mode", ["RGB", "CMYK"])
def test_a_photo_is_turned_as_its_camera_says(sketch, mode):
    exif = Image.Exif()
    exif[0x0112] = 6
    assert seen(
        sketch("- art: a.jpg", a_jpg=halves("JPEG", mode=mode, exif=exif)), (30, 2), (30, 38), (2, 20)
    ) == [RED, BLUE, WHITE]


@pytest.mark.parametrize(("width", "stored"), [(900, 900), (6000, 709)])
@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_is_stored_once_and_no_finer_than_it_prints(sketch, kind, width, stored):
    layout = '- {art: a.pic, width: "{{ size }}"}'
    game = sketch(layout, "[{size: 60, qty: 2}, {size: 20}]", a_pic=halves(kind, (width, width // 3)))
    with pikepdf.open(game.build().file("sheets")) as pdf:
        assert [
            o.Width for o in pdf.objects if isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image"
        ] == [stored]


@pytest.mark.parametrize(
    ("name", "codes"),
    [
        (r"art\Gull.png", []),
        ("ART/gull.PNG", ["art-name"]),
        (r"C:\Users\me\game\art\Gull.png", ["art-name"]),
        ("/home/me/Pictures/gull.png", ["art-name"]),
        ("gull", ["art-name"]),
    ],
)
def test_a_name_from_another_computer_is_found(sketch, name, codes):
    game = sketch('- art: "{{ image }}"', "t.csv", t_csv=f"image\n{name}\n")
    game.write("art/Gull.png", halves())
    assert [code for code, *_ in game.findings()] == codes
    with pikepdf.open(game.build().file("sheets")) as pdf:
        assert any(isinstance(o, pikepdf.Stream) and o.get("/Subtype") == "/Image" for o in pdf.objects)


@pytest.mark.parametrize("name", ["art/tern.png", "https://example.org/tern.png", r"D:\tern.png"])
def test_a_missing_picture_prints_a_placeholder(sketch, name):
    game = sketch('- art: "{{ image }}"', "t.csv", t_csv=f"image\n{name}\n")
    assert game.findings() == [("missing-art", "t.csv", 2)]
    assert "tern.png" in text_of(game.build().pages("sheets")[0])


def test_two_files_that_a_name_could_mean_are_not_chosen_between(sketch):
    game = sketch("- art: gull.png")
    game.write("a/gull.png", halves())
    game.write("b/gull.png", halves())
    assert game.findings() == [("missing-art", "layout.yaml", 1)]


def test_a_language_may_have_its_own_picture(sketch):
    game = sketch(
        '- art: "{{ image }}"', "[{image: a.png, image_fr: b.png}]", a_png=halves(), b_png=halves(right=RED)
    )
    assert [colour_at(picture(game.page(language)), 58, 20) for language in ("en", "fr")] == [BLUE, RED]


@pytest.mark.parametrize("sentences", [1, 9, 12, 18])
def test_a_long_text_never_squeezes_the_picture_off_the_standard_card(tmp_path, sentences):
    folder = Folder(tmp_path)
    Image.new("RGB", (900, 600), "#00ff00").save(tmp_path / "a.png")
    folder.write(
        "deck.csv", f"name,type,text,image\nOar,Tool,{'Move two spaces and draw. ' * sentences},a.png\n"
    )
    result = pnp.build(tmp_path / "deck.csv", tmp_path / "out", format="pdf")
    page = picture(Kit(result.files[0].parent).pages("cards")[0]).convert("RGB")
    green = sum(count for count, colour in page.getcolors(1_000_000) if colour == (0, 255, 0))
    assert green * 210 * 297 / (page.width * page.height) > 200  # square millimetres
