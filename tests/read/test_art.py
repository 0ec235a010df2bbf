"""A picture prints as Chromium shows it, or a finding says what differs."""

import base64
import io
from pathlib import Path

import pytest
from PIL import Image as Pillow
from PIL import ImageChops, ImageStat, PngImagePlugin

from pnp.read.images.svg import rasteriser
from pnp.scene import Image
from pnp.write.svg import svg_bytes
from tests.support import colour_at, difference, marks_in, pdf_page, picture, png, svg_picture

SWAPPED = Pillow.open(io.BytesIO(Path(__file__).with_name("swapped-profile.png").read_bytes())).info[
    "icc_profile"
]  # red and blue
STOPS = '<stop offset="0" stop-color="red"/><stop offset="100%" style="stop-color:blue;stop-opacity:.3"/>'
WHOLE = '<rect width="60" height="40" {}/>'
ZIGZAG = '<path d="M5 35 15 8 20 35 40 30 55 5" fill="gold" stroke="navy" stroke-width="4" {}/>'


def raster(kind, mode="RGB", **options):
    image = Pillow.new("RGBA", (600, 400), "#1f6f8b")
    image.paste("#e08a2b", (0, 0, 300, 200))
    image.paste((0, 0, 0, 0) if mode in ("RGBA", "LA") else "#b8321f", (300, 200, 600, 400))
    image = (
        image.convert("L").convert("I").point(lambda level: level * 257).convert(mode)
        if mode == "I;16"
        else image.convert(mode)
    )
    image.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def gamma(value):
    info = PngImagePlugin.PngInfo()
    info.add(b"gAMA", round(value * 100_000).to_bytes(4))
    return info


def turned(number):
    exif = Pillow.Exif()
    exif[0x0112] = number
    return exif


def svg(body, root='viewBox="0 0 60 40"'):
    spaces = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return f"<svg {spaces} {root}>\n{body}</svg>"


def embedded(data, label="image/png", options='width="60" height="40"'):
    return f'<image {options} xlink:href="data:{label};base64,{base64.b64encode(data).decode()}"/>'


FLAT = {
    "shapes": '<rect x="2" y="2" width="20" height="12" rx="4" ry="2"/><circle cx="40" cy="10" r="8" fill="teal"/>'
    '<polygon points="5,35 15,20 25,35" fill="rgb(200,0,0)"/><line x1="30" y1="25" x2="55" y2="35" stroke="#00f" stroke-width="3"/>',
    "paths": '<path d="M5 5h50v30H5zm10 10q10-9 20 0t10 5a8 6 20 0 1-25 8z" fill-rule="evenodd" style="fill:green"/>',
    "groups": '<g fill="red" opacity=".5" transform="rotate(20 30 20) skewX(10)"><rect id="a" width="30" height="20"/>'
    '<use href="#a" x="15" y="10" stroke="black" stroke-dasharray="3 1"/></g>',
    "gradients": f'<linearGradient id="a" y2="1">{STOPS}</linearGradient><radialGradient id="b" href="#a" fx=".3"/>'
    '<radialGradient id="c" xlink:href="#b"/><rect width="30" height="40" fill="url(#a)"/><path d="M30 40C30-10 60-10 60 40z" fill="url(#c)"/>',
    "one stop": '<linearGradient id="a"><stop stop-color="teal"/></linearGradient>'
    + WHOLE.format('fill="url(#a)"'),
    "clips": '<clipPath id="c"><circle cx="15" cy="20" r="12"/></clipPath>'
    '<rect width="30" height="20" clip-path="url(#c)" transform="translate(20 5)"/>',
    "Illustrator": "<style>.st0{clip-path:url(#c);fill:#e08a2b;stroke:#000;stroke-width:3;stroke-miterlimit:10;}</style>"
    '<defs><circle id="s" cx="30" cy="20" r="19"/></defs><clipPath id="c"><use xlink:href="#s" style="overflow:visible"/></clipPath>'
    '<path class="st0" d="M10 35 30 14 14 38z"/>',
    "the cascade": "<style>rect{fill:red!important} #a{fill:blue} g>.b{fill:lime} .b{fill:gold} /* no */"
    "@media (prefers-color-scheme:dark){circle{fill:white}} @media screen{.b{stroke:black}}</style>"
    '<rect id="a" width="20" height="20" style="fill:teal"/><g><circle class="a b" cx="40" cy="20" r="9" fill="navy"/></g>',
    "variables": '<style>:root{--a:teal;--b:var(--a)}</style><defs><rect id="r" width="20" height="40" fill="var(--b)"/></defs>'
    '<use href="#r"/><use href="#r" x="20" style="--b:gold"/><rect x="40" width="20" height="40" style="fill:var(--c, red)"/>',
    "draw.io": WHOLE.format('style="fill:light-dark(rgb(218, 232, 252), var(--dark, #121212))"')
    + '<switch><g requiredFeatures="http://www.w3.org/TR/SVG11/feature#Extensibility"/><text y="20">No</text></switch>',
    **{
        colour: WHOLE.format(f'fill="navy" style="fill:{colour}"')
        for colour in (
            "rgb(31 111 139 / 50%)",
            "rgba(184,50,31,1)",
            "hsl(120deg 50% 40%)",
            "oklch(0.6 0.12 40)",
            "color(display-p3 0.666 0.242 0.162)",
            "#f808",
            "transparent",
            "rde",
        )
    },
    "a dangling paint": WHOLE.format('fill="url(#no) teal"')
    + WHOLE.format('fill="url(#no)"')
    + '<use href="#no"/>',
    "a dangling clip": WHOLE.format('clip-path="url(#no)"'),
    "units": '<rect x="10%" width="50%" height="5mm"/><circle cx="40" cy="30" r="6pt"/>',
    "a symbol": '<symbol id="s" viewBox="0 0 1 1"><circle cx=".5" cy=".5" r=".6"/></symbol><use href="#s" x="9" width="40" height="20"/>',
    "an inner svg": '<svg x="10" y="5" width="30" height="30" viewBox="0 0 2 1" preserveAspectRatio="xMaxYMid slice">'
    '<rect width="75%" height="1" fill="teal"/></svg>',
    "the order of paints": ZIGZAG.format('paint-order="stroke"'),
    "dashes": ZIGZAG.format('stroke-dasharray="12 6" stroke-dashoffset="-5"'),
    "what is hidden": '<g visibility="hidden"><rect width="30" height="40"/><circle cx="45" cy="20" r="9" visibility="visible"/></g>',
    "a CSS transform": '<rect width="20" height="10" style="transform:translate(20px, 5px) rotate(30deg)"/>',
    "an embedded SVG": '<g fill="red">'
    + embedded(svg('<circle id="a" cx="9" cy="9" r="9"/><use href="#a" x="30"/>').encode(), "image/svg+xml")
    + "</g>",
}
ROOTS = {
    "a ground": svg('<circle cx="10" cy="10" r="5"/>', 'viewBox="-5 -5 60 40" style="background: #1f6f8b"'),
    "a stretched view": svg(
        '<circle cx="5" cy="5" r="5"/>',
        'width="60" height="40" viewBox="0 0 10 10" preserveAspectRatio="none"',
    ),
}
EMBEDDED = {
    "mislabelled": embedded(raster("PNG"), "image/jpeg"),
    "unlabelled": embedded(raster("WEBP"), "application/octet-stream", 'x="10" width="30" height="40"'),
    "CMYK": embedded(raster("JPEG", "CMYK"), "image/jpeg", 'width="45"'),
    "with a profile": embedded(raster("PNG", icc_profile=SWAPPED)),
}
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="1"/></filter>'
RICH = {
    "filter": BLUR + '<circle cx="30" cy="20" r="12" style="fill:var(--no, rgb(0 128 0));filter:url(#f)"/>',
    "pattern": '<pattern id="p" width="10" height="10" patternUnits="userSpaceOnUse"><rect width="5" height="5"/></pattern>'
    + WHOLE.format('fill="url(#p)"'),
    "mix-blend-mode": "<style>circle{mix-blend-mode:multiply}</style>"
    + WHOLE.format('fill="gold"')
    + '<circle cx="30" cy="20" r="12" fill="cyan"/>',
    "mask": '<mask id="m"><circle cx="30" cy="20" r="18" fill="white"/></mask><g mask="url(#m)">'
    + EMBEDDED["CMYK"]
    + "</g>",
}
SVGS = {name: svg(body) for name, body in (FLAT | EMBEDDED | RICH).items()} | ROOTS
RASTERS = {
    "WebP": raster("WEBP", lossless=True),
    "clear WebP": raster("WEBP", "RGBA"),
    "GIF": raster("GIF"),
    "BMP": raster("BMP"),
    "AVIF": raster("AVIF"),
    "a palette": raster("PNG", "P"),
    "grey": raster("PNG", "L"),
    "clear grey": raster("PNG", "LA"),
    "16 bits": raster("PNG", "I;16"),
    "a gamma of 1": raster("PNG", pnginfo=gamma(1)),
    "a PNG's profile": raster("PNG", "RGBA", icc_profile=SWAPPED),
    "a JPEG's profile": raster("JPEG", icc_profile=SWAPPED),
    "a grey JPEG": raster("JPEG", "L"),
    "a CMYK JPEG": raster("JPEG", "CMYK"),
    "upside down": raster("JPEG", exif=turned(3)),
}


@pytest.fixture(scope="module")
def shown(browser):
    page = browser.new_page(viewport={"width": 600, "height": 400})

    def show(data, label):
        address = f"data:{label};base64,{base64.b64encode(data).decode()}"
        page.set_content(
            f'<body style="margin:0"><img width=600 height=400 style="display:block" src="{address}">'
        )
        return Pillow.open(io.BytesIO(page.screenshot())).convert("RGB")

    return show


def assert_alike(*pictures):
    first, second = (one.crop((5, 5, 595, 395)) for one in pictures)
    assert difference(first, second) < 0.002
    assert max(ImageStat.Stat(ImageChops.difference(first.reduce(10), second.reduce(10))).mean) < 3


@pytest.mark.parametrize("name", SVGS)
def test_an_svg_prints_as_a_browser_shows_it_and_flat_art_stays_vector(sketch, shown, name):
    game = sketch("- art: a.svg", a_svg=SVGS[name])
    scene, expected = game.face(), shown(SVGS[name].encode(), "image/svg+xml")
    assert_alike(picture(pdf_page(scene), 10), expected)
    assert_alike(svg_picture(svg_bytes(scene, "", "en"), expected.size), expected)
    assert any(isinstance(mark, Image) for mark in marks_in(scene.content)) == (name in RICH | EMBEDDED)
    assert [name in note.message for note in game.check() if note.code == "art-rasterised"] == [True] * (
        name in RICH
    )


@pytest.mark.parametrize("name", RASTERS)
def test_pixels_print_as_a_browser_shows_them(sketch, shown, name):
    page = sketch("- art: a.png", a_png=RASTERS[name]).page()
    assert_alike(picture(page, 10), shown(RASTERS[name], "image/png"))


@pytest.mark.parametrize("mode", ["RGB", "CMYK", "RGBA"])
def test_a_tiff_prints_as_the_same_pixels_would(sketch, mode):
    printed = picture(sketch("- art: a.tif", a_tif=raster("TIFF", mode, compression="tiff_lzw")).page(), 10)
    assert_alike(
        printed, picture(sketch("- art: a.png", a_png=raster("PNG", mode.replace("CMYK", "RGB"))).page(), 10)
    )


def test_large_coordinates_are_not_cut_off_when_two_pieces_share_them(sketch):
    art = svg('<circle cx="45000" cy="45000" r="40000" fill="#b8321f"/>', 'viewBox="0 0 90000 90000"')
    game = sketch('- {art: a.svg, inset: "{{ gap }}"}', "[{gap: 0}, {gap: 1}]", a_svg=art)
    game.edit("game.yaml", "kind: sheet", "kind: tokens")
    seen = {colour_at(picture(page), x + 38, y + 28) for page, (x, y, _, _) in game.build().faces("tokens")}
    assert seen == {(184, 50, 31)}


HTML = '<foreignObject width="60" height="40"><p xmlns="http://www.w3.org/1999/xhtml">Long label</p></foreignObject>'


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (HTML, "Long label"),
        (f'<switch>{HTML}<text y="9">Long…</text></switch>', "stand-in"),
        ("<flowRoot><flowPara>lost</flowPara></flowRoot>", "lost"),
        ('<text y="9" style="font: 8px Comic Sans">Hi</text>', "Comic Sans"),
        (WHOLE.format('fill="rde"'), "rde"),
        ('<path d="M0 0 9 9 0 9 L x"/>', "has a fault"),
        (embedded(b"no picture"), "cannot be read"),
        ('<rect width="9" height="9"><animate attributeName="x" to="9"/></rect>', "animated"),
        ("<style>@media (min-width: 9px){rect{fill:red}}</style>", "@media"),
        ('<meshgradient id="m"/>' + WHOLE.format('fill="url(#m)"'), "meshgradient"),
    ],
)
def test_what_differs_is_a_warning_at_its_line(sketch, body, words):
    (finding,) = (one for one in sketch("- art: a.svg", a_svg=svg(body)).check() if one.severity != "note")
    assert (finding.code, finding.file, finding.line, words in finding.message) == (
        "art-differs",
        "a.svg",
        2,
        True,
    )


def test_an_animation_prints_its_first_frame_with_a_warning(sketch):
    game = sketch(
        "- art: a.gif", a_gif=raster("GIF", save_all=True, append_images=[Pillow.new("P", (600, 400))])
    )
    assert game.findings() == [("art-differs", "a.gif", 1)]


def header_only(side):
    Pillow.new("1", (side, side)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("art", "code", "line"),
    [
        (svg("<rect>"), "bad-art", 2),
        (svg("<text>剣</text>"), "bad-art", 2),
        ("<svg/>", "bad-art", 1),
        (svg('<image href="../secret.png"/>'), "outside-folder", 2),
        (svg('<image href="data:image/png;/../../x.png"/>'), "outside-folder", 2),
        (svg('<g id="a"><use href="#a"/></g>'), "over-limit", 1),
        (
            svg(
                '<g id="g0"/>'
                + "".join(f'<g id="g{n + 1}">' + f'<use href="#g{n}"/>' * 9 + "</g>" for n in range(9))
            ),
            "over-limit",
            1,
        ),
        (lambda: svg(embedded(header_only(10_001))), "over-limit", 1),
        (
            lambda: svg(embedded(svg(embedded(header_only(20_000))).encode(), "image/svg+xml")),
            "over-limit",
            1,
        ),
    ],
    ids=lambda value: value if len(str(value)) < 20 else "",
)
def test_bad_art_is_an_error(sketch, art, code, line):
    assert sketch("- art: a.svg", a_svg=art() if callable(art) else art).findings() == [(code, "a.svg", line)]


@pytest.mark.parametrize(
    "address",
    [
        "{}",
        "file://{}",
        "#/../../{}",
        "data:image/png;/../../../{}",
        "data:image/png;base64,/../../{}",
        "data:,/../{}",
    ],
)
@pytest.mark.parametrize(
    "body",
    [
        '<image width="60" height="40" href="{}"/>',
        '<image width="60" height="40" href="" xlink:href="{}"/>',
        '<image width="60" height="40" style="href:{}"/>',
        '<filter id="g"><feImage href="{}"/></filter>' + WHOLE.format('filter="url(#g)"'),
    ],
)
def test_the_rasteriser_is_given_no_address_that_the_file_wrote(sketch, monkeypatch, tmp_path, address, body):
    (secret := tmp_path / "secret.png").write_bytes(png("red"))
    requests, run = [], rasteriser.subprocess.run
    monkeypatch.setattr(
        rasteriser.subprocess, "run", lambda *a, **named: requests.append(named["input"]) or run(*a, **named)
    )
    art = svg(body.format(address.format(secret)) + RICH["filter"], 'viewBox="0 0 60 1"')
    codes = {code for code, _, _ in sketch("- art: a.svg", a_svg=art).findings()}
    assert bool(requests) != ("outside-folder" in codes)
    assert [request for request in requests if b"secret" in request] == []


def test_a_picture_that_takes_too_long_to_draw_is_refused(sketch, monkeypatch):
    monkeypatch.setattr(rasteriser, "_SECONDS", (0.001, 0.001))
    assert sketch("- art: a.svg", a_svg=svg(RICH["filter"] + "<g/>")).findings() == [
        ("over-limit", "a.svg", 1)
    ]


def test_a_file_that_is_no_picture_is_a_finding(sketch):
    assert sketch("- art: a.png", a_png="words").findings() == [("bad-art", "a.png", 1)]


def test_the_current_colour_keeps_its_opacity(sketch):
    game = sketch("- {art: a.svg, colour: black 40%}", a_svg=svg(WHOLE.format('fill="currentColor"')))
    assert picture(game.page()).getpixel((50, 50)) == (153, 153, 153)


def test_a_missing_picture_is_blamed_on_the_cell_that_names_it(harbour):
    harbour.edit("cargo.csv", "cost,text\n", "cost,text,image\n")
    harbour.edit("cargo.csv", "first.", "first.,saffron.png")
    assert harbour.findings() == [("missing-art", "cargo.csv", 3)]
