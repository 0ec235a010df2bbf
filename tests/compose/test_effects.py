"""Layers, colours, masks, shadows and icon sets, in the PDF and the SVG alike."""

import io

import pytest
from PIL import Image

from pnp.scene import Image as Pixels
from pnp.scene.digest import digest
from pnp.write.svg import svg_bytes
from tests.support import colour_at, difference, ink_box, marks_in, picture, png, svg_picture, text_of

WHITE, RED, BLUE = (255, 255, 255), (255, 0, 0), (0, 0, 255)
FRAMES = """<svg xmlns="http://www.w3.org/2000/svg" xmlns:i="http://www.inkscape.org/namespaces/inkscape" viewBox="0 0 60 40">
<defs><linearGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="red"/></linearGradient>
<symbol id="s" viewBox="0 0 3 2"><rect width="3" height="1" fill="red"/></symbol></defs>
<g id="layer1" i:label="Fire" style="display:none" transform="translate(10)"><rect width="10" height="10" fill="url(#g)"/></g>
<g id="water" fill="blue"><rect id="box" x="30" y="20" width="10" height="20"/><circle r="4" cx="50" cy="9"/></g>
<use id="again" href="#box" x="-20" fill="red"/>%s</svg>"""
LETTERED = '<text id="words" y="30" font-family="Fira Sans">A</text>'


def seen(game):
    """Its PDF, once that has proved to look like its SVG."""
    page = picture(game.page())
    assert difference(page, svg_picture(svg_bytes(game.face(), "", "en"), page.size), blur=3) < 0.002
    return page


@pytest.mark.parametrize(
    ("part", "box"),
    [
        ("Fire", (10, 0, 20, 10)),
        ("layer1", (10, 0, 20, 10)),
        ("box", (30, 20, 40, 40)),
        ("water", (30, 5, 54, 40)),
        ("again", (10, 20, 20, 40)),
        ("s", (0, 0, 60, 20)),
        ("box, crop: tight", (20, 0, 40, 40)),
    ],
)
def test_one_part_of_an_svg_is_drawn_alone_and_as_vectors(sketch, part, box):
    game = sketch(f"- {{art: a.svg#{part}}}", a_svg=FRAMES % LETTERED)
    assert ink_box(game.page()) == pytest.approx(box, abs=0.3)
    assert game.findings() == []


def test_a_part_keeps_what_it_inherits(sketch):
    assert colour_at(seen(sketch("- art: a.svg#box", a_svg=FRAMES % "")), 35, 30) == BLUE


def test_a_part_that_is_not_there_is_an_error(sketch):
    (finding,) = sketch("- art: a.svg#fier", a_svg=FRAMES % "").check()
    assert (finding.code, finding.hint) == ("bad-art", 'did you mean "Fire"?')


@pytest.mark.parametrize("more", ["", LETTERED])
def test_an_svg_is_recoloured_whether_it_is_vectors_or_pixels(sketch, more):
    page = seen(sketch("- {art: a.svg, recolour: {'#00f': lime, red: blue}}", a_svg=FRAMES % more))
    assert (colour_at(page, 35, 30), colour_at(page, 15, 30)) == ((0, 255, 0), BLUE)


@pytest.mark.parametrize(
    ("grey", "tint", "wanted"),
    [
        ("#808080", "red", RED),
        ("black", "red", (0, 0, 0)),
        ("white", "[red, blue]", BLUE),
        ("#444", "[red, red]", RED),
    ],
)
@pytest.mark.parametrize("name", ["a.png", "a.svg"])
def test_a_grey_picture_is_tinted(sketch, name, grey, tint, wanted):
    drawing = f'<svg viewBox="0 0 9 9"><rect width="9" height="9" fill="{grey}"/></svg>'
    game = sketch(f"- {{art: {name}, tint: {tint}}}", **{name: png(grey) if name == "a.png" else drawing})
    assert colour_at(seen(game), 30, 20) == pytest.approx(wanted, abs=2)


def half(mode, left, right):
    mask = Image.new(mode, (400, 400), right)
    mask.paste(left, (0, 0, 200, 400))
    mask.save(file := io.BytesIO(), "PNG")
    return file.getvalue()


MASKS = {
    "light.png": half("L", 255, 0),
    "opaque.png": half("RGBA", (0, 0, 0, 255), (255, 255, 255, 0)),
    "shape.svg": '<svg viewBox="0 0 2 2"><rect width="1" height="2"/></svg>',
    "light.svg": '<svg viewBox="0 0 2 2"><rect width="2" height="2"/><rect width="1" height="2" fill="#fff"/></svg>',
}


@pytest.mark.parametrize("name", MASKS)
def test_a_picture_is_a_mask(sketch, name):
    layout = f"- {{group: [{{rect: {{linear: [red, red 99%]}}}}], mask: {name}}}"
    game = sketch(layout, **{name: MASKS[name]})
    page = seen(game)
    assert (colour_at(page, 15, 20), colour_at(page, 45, 20)) == (pytest.approx(RED, abs=4), WHITE)
    before = digest(game.face())
    game.write(name, MASKS["shape.svg"].replace('"1"', '"1.5"') if name.endswith("svg") else png("grey"))
    assert digest(game.face()) != before


@pytest.mark.parametrize(("align", "codes"), [("left", []), ("right", ["masked-text"])])
def test_text_that_a_mask_hides_is_reported(sketch, align, codes):
    game = sketch(
        f"- {{group: [{{text: Gull, inset: 5, align: {align}}}], mask: a.png}}", a_png=MASKS["light.png"]
    )
    assert [code for code, *_ in game.findings()] == codes


def test_a_soft_shadow_fades_from_its_elements_outline(sketch):
    page = seen(sketch("- {circle: red, width: 20, shadow: {colour: black, offset: [5, 0], blur: 2}}"))
    greys = [colour_at(page, x, 20)[1] for x in (41, 44, 45, 46, 49)]
    assert greys == sorted(set(greys)) and greys[0] < 20 and greys[2] == pytest.approx(128, abs=30)
    assert colour_at(page, 44, 11) == pytest.approx(WHITE, abs=3)


@pytest.mark.parametrize("blur", [0, 1])
def test_a_texts_shadow_is_not_text_and_is_not_printed_in_low_ink(sketch, blur):
    game = sketch(f"- {{text: Gull, inset: 5, size: 30, shadow: {{offset: [0, 15], blur: {blur}}}}}")
    assert (text_of(game.page()), game.findings()) == ("Gull", [])
    assert ink_box(game.page())[3] > 25
    assert any(isinstance(mark, Pixels) for mark in marks_in(game.face().content)) == bool(blur)
    shadowed = picture(game.build(ink="low").pages("sheets")[0])
    game.write("layout.yaml", "- {text: Gull, inset: 5, size: 30}")
    assert shadowed == picture(game.build(ink="low").pages("sheets")[0])


SQUARE = '<path d="M128 128h256v256H128z" %s/>'


@pytest.mark.parametrize(
    ("body", "colour"),
    [
        ('<path d="M0 0h512v512H0z"/>' + SQUARE % 'fill="#fff"', RED),
        (
            '<path d="M0 0h512v512H0z" fill="#000" fill-opacity="1"/><g transform="translate(0,0)" style="">'
            + SQUARE % 'fill="#fff"'
            + "</g>",
            RED,
        ),
        ('<path d="M0 0h512v512H0z" fill="#fff"/>' + SQUARE % "", RED),
        (SQUARE % 'fill="#fff"', RED),
        (SQUARE % 'fill="#00f"', BLUE),
    ],
)
def test_a_folder_is_an_icon_set(sketch, body, colour):
    game = sketch(
        "- row: [{icon: acid-blob, colour: red}, {icon: lorc-acid-blob, colour: red}]",
        more="theme: {icons: [icons, {a: anchor}]}",
    )
    for name in ("1x1/lorc/Acid Blob", "1x1/lorc/unused"):
        game.write(
            f"icons/{name}.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 512 512">{body}</svg>'
        )
    page = seen(game)
    assert [colour_at(page, x, 20) for x in (2, 15, 45)] == [WHITE, colour, colour]
    assert game.findings() == []


def test_text_is_judged_against_vector_art(sketch):
    game = sketch("- art: a.svg#box\n- {text: Hi, box: [32, 25, 8, 8], colour: navy}", a_svg=FRAMES % "")
    assert game.findings() == [("low-contrast", "layout.yaml", 2)]


@pytest.mark.parametrize(
    ("options", "box"), [("", (8, 8, 32, 32)), ("cap: butt, join: mitre", (10, 8, 32, 30))]
)
def test_caps_and_joins(sketch, options, box):
    game = sketch(f"- {{line: [[10, 10], [30, 10], [30, 30]], stroke_width: 4, {options}}}")
    assert ink_box(game.page()) == pytest.approx(box, abs=0.15)
    assert (colour_at(seen(game), 31.7, 8.1) == WHITE) == (not options)
