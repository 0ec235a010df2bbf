import pytest

from pnp.scene import Image
from tests.support import difference, marks_in, pdf_page, picture, svg_picture

STOPS = '<stop offset="0" stop-color="red"/><stop offset="100%" style="stop-color:blue;stop-opacity:.3"/>'
FLAT = {
    "shapes": '<rect x="2" y="2" width="20" height="12" rx="4" ry="2"/><circle cx="40" cy="10" r="8" fill="teal"/>'
    '<polygon points="5,35 15,20 25,35" fill="rgb(200,0,0)"/><line x1="30" y1="25" x2="55" y2="35" stroke="#00f" stroke-width="3"/>',
    "paths": '<path d="M5 5h50v30H5zm10 10q10-9 20 0t10 5a8 6 20 0 1-25 8z" fill-rule="evenodd" style="fill:green"/>',
    "groups": '<g fill="red" opacity=".5" transform="rotate(20 30 20) skewX(10)"><rect id="a" width="30" height="20"/>'
    '<use href="#a" x="15" y="10" stroke="black" stroke-dasharray="3 1"/></g>',
    "gradients": f'<linearGradient id="a" y2="1">{STOPS}</linearGradient><radialGradient id="b" href="#a" fx=".3"/>'
    '<rect width="30" height="40" fill="url(#a)"/><path d="M30 40C30-10 60-10 60 40z" fill="url(#b)"/>',
    "clips": '<clipPath id="c"><circle cx="15" cy="20" r="12"/></clipPath>'
    '<rect width="30" height="20" clip-path="url(#c)" transform="translate(20 5)"/>',
}
RICH = {
    "filter": '<filter id="f"><feGaussianBlur stdDeviation="3"/></filter><circle cx="30" cy="20" r="12" filter="url(#f)"/>',
    "style sheet": '<style>.a{fill:red}</style><rect class="a" width="30" height="20"/>',
    "symbol": '<symbol id="s" viewBox="0 0 1 1"><rect width="1" height="1"/></symbol><use href="#s" width="20" height="20"/>',
    "percentages": '<rect width="50%" height="50%"/>',
}


def svg(body):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 40">\n{body}</svg>'


@pytest.mark.parametrize("name", [*FLAT, *RICH])
def test_art_prints_as_an_svg_renderer_draws_it_and_flat_art_stays_vector(sketch, name):
    art = svg({**FLAT, **RICH}[name])
    scene = sketch("- art: a.svg", a_svg=art).face()
    printed = picture(pdf_page(scene), 10)
    assert difference(printed, svg_picture(art.encode(), printed.size)) < 0.001
    assert any(isinstance(mark, Image) for mark in marks_in(scene.content)) == (name in RICH)


@pytest.mark.parametrize(
    ("art", "code", "line"),
    [
        (svg("<rect>"), "bad-art", 2),
        (svg("<text>剣</text>"), "bad-art", 2),
        (svg("<flowRoot><flowPara>lost</flowPara></flowRoot>"), "bad-art", 2),
        (svg('<rect width="9" height="9" fill="rde"/>'), "bad-art", 2),
        (svg('<rect width="9" height="9" style="fill:url(#no)"/>'), "bad-art", 2),
        (svg('<path d="M0 0 L x"/>'), "bad-art", 2),
        ("<svg/>", "bad-art", 1),
        (svg('<image href="../secret.png"/>'), "outside-folder", 2),
        (svg('<g id="a"><use href="#a"/></g>'), "over-limit", 1),
        (
            svg(
                '<g id="g0"/>'
                + "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))
            ),
            "over-limit",
            1,
        ),
    ],
)
def test_bad_art_is_a_finding(sketch, art, code, line):
    assert sketch("- art: a.svg", a_svg=art).findings() == [(code, "a.svg", line)]


def test_a_file_that_is_no_picture_is_a_finding(sketch):
    assert sketch("- art: a.png", a_png="words").findings() == [("bad-art", "a.png", 1)]


def test_the_current_colour_keeps_its_opacity(sketch):
    game = sketch(
        "- {art: a.svg, colour: black 40%}", a_svg=svg('<rect width="60" height="40" fill="currentColor"/>')
    )
    assert picture(game.page()).getpixel((50, 50)) == (153, 153, 153)


def test_a_missing_picture_is_blamed_on_the_cell_that_names_it(harbour):
    harbour.edit("cargo.csv", "cost,text\n", "cost,text,image\n")
    harbour.edit("cargo.csv", "first.", "first.,saffron.png")
    assert harbour.findings() == [("missing-art", "cargo.csv", 3)]


@pytest.mark.parametrize("name", RICH)
def test_a_note_says_why_a_picture_is_not_drawn_as_vectors(sketch, name):
    (note,) = sketch("- art: a.svg", a_svg=svg(RICH[name])).check()
    assert (note.code, note.severity, note.file) == ("art-rasterised", "note", "a.svg")
    assert {"percentages": "a length that is not in pixels"}.get(name, name) in note.message
