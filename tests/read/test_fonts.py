"""The fonts here are made on the spot: each letter is a bar, whose width says which font drew it."""

import io

import pytest
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib.tables.TupleVariation import TupleVariation

from tests.support import ink_box, snapshot, text_of


def font(bar, kind="ttf", letters="I剣", licence=0):
    def drawn(pen, width):
        if width:
            pen.moveTo((0, 0))
            for point in ((0, 700), (width, 700), (width, 0)):
                pen.lineTo(point)
            pen.closePath()
        return pen

    builder, widths = FontBuilder(1000, isTTF=kind != "otf"), {".notdef": 0, "space": 0, "bar": bar}
    builder.setupGlyphOrder(list(widths))
    builder.setupCharacterMap({32: "space", ord("e"): "space", **{ord(letter): "bar" for letter in letters}})
    if kind == "otf":
        builder.setupCFF(
            "Same",
            {},
            {name: drawn(T2CharStringPen(1000, None), w).getCharString() for name, w in widths.items()},
            {},
        )
    else:
        builder.setupGlyf({name: drawn(TTGlyphPen(None), width).glyph() for name, width in widths.items()})
    builder.setupHorizontalMetrics(dict.fromkeys(widths, (1000, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Same", "styleName": "Regular", "psName": "Same"})
    builder.setupOS2(fsType=licence)
    builder.setupPost()
    if kind == "variable":  # it defaults to its thinnest, and widens by 1 for each unit of weight
        builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
        builder.setupGvar(
            {
                "bar": [
                    TupleVariation({"wght": (0, 1, 1)}, [(0, 0), (0, 0), (800, 0), (800, 0), *[(0, 0)] * 4])
                ]
            }
        )
    builder.save(file := io.BytesIO())
    return file.getvalue()


def bar_of(game):
    left, _, right, _ = ink_box(game.page(), 40)
    return round((right - left) / 2) * 100


def lettered(sketch, fonts, text="I", **files):
    return sketch(
        f'- {{text: "{text}", size: 20mm, valign: middle}}', more=f"theme: {{fonts: {fonts}}}", **files
    )


@pytest.mark.parametrize("kind", ["ttf", "otf"])
def test_a_games_font_is_embedded_and_reads_back(sketch, kind):
    game = lettered(sketch, f"{{body: a.{kind}}}", **{f"a_{kind}": font(300, kind)})
    assert (bar_of(game), text_of(game.page())) == (300, "I")
    game.build(format="pdf,svg")
    first = snapshot(game.output)
    game.build(format="pdf,svg")
    assert snapshot(game.output) == first


@pytest.mark.parametrize(
    ("setting", "text", "bar"),
    [("a.ttf", "I", 400), ("a.ttf", "**I**", 700), ("{file: a.ttf, axes: {wght: 200}}", "I", 200)],
)
def test_a_variable_font_takes_the_weight_asked_for(sketch, setting, text, bar):
    assert bar_of(lettered(sketch, f"{{body: {setting}}}", text, a_ttf=font(100, "variable"))) == bar


def test_two_fonts_with_one_name_stay_apart(sketch):
    game = lettered(sketch, "{body: {file: a.ttf, bold: b.ttf}}", "I**I**", a_ttf=font(100), b_ttf=font(500))
    assert bar_of(game) == 1500


def test_a_fallback_font_prints_what_the_others_lack(sketch):
    assert lettered(sketch, "{}", "ཀ").findings() == [("missing-glyph", "layout.yaml", 1)]
    game = lettered(sketch, "{fallback: a.ttf}", "剣", a_ttf=font(600))
    assert (bar_of(game), text_of(game.page())) == (600, "剣")


def test_an_empty_glyph_is_not_printed(sketch):
    (run,) = lettered(sketch, "{body: a.ttf}", "e", a_ttf=font(600)).face().content.marks
    assert run.font.name == "FiraSans-Regular"


@pytest.mark.parametrize(
    ("setting", "content", "finding"),
    [
        ("a.ttf", b"wOF2....", ("bad-font", "a.ttf", 1)),
        ("a.ttf", font(100)[:200], ("bad-font", "a.ttf", 1)),
        ("a.ttf", font(100, licence=2), ("bad-font", "a.ttf", 1)),
        ("b.ttf", b"", ("missing-file", "game.yaml", 4)),
        ("Comic Sans", b"", ("bad-value", "game.yaml", 4)),
        ("{file: a.ttf, axes: {wdth: 80}}", font(100, "variable"), ("bad-value", "game.yaml", 4)),
    ],
    ids=range(6),
)
def test_a_font_that_cannot_be_used(sketch, setting, content, finding):
    assert lettered(sketch, f"{{body: {setting}}}", a_ttf=content).findings() == [finding]
