"""Words are shaped as their font asks, and still read back from the PDF as they were typed."""

import unicodedata

import pytest

from pnp.scene import Glyphs
from pnp.scene.digest import digest
from pnp.write.svg import svg_bytes
from tests.read.test_fonts import font
from tests.support import difference, ink_box, marks_in, pdf_page, picture, svg_picture, text_of


def set_text(sketch, text, options=""):
    return sketch(f'- {{text: "{{{{ name }}}}", inset: 4, size: 14, {options}}}', f'[{{name: "{text}"}}]')


def glyphs_of(game):
    runs = (mark for mark in marks_in(game.face().content) if isinstance(mark, Glyphs))
    return [glyph.text for run in runs for word in run.words for glyph in word.glyphs]


@pytest.mark.parametrize(
    ("text", "options", "glyphs"),
    [
        ("fig", "", ["fi", "g"]),
        ("fig", "tracking: 0.1", ["f", "i", "g"]),
        ("f\\u200cig", "", ["f", "i", "g"]),
    ],
)
def test_letters_join_unless_they_are_spaced_or_kept_apart(sketch, text, options, glyphs):
    game = set_text(sketch, text, options)
    assert glyphs_of(game) == glyphs
    assert text_of(game.page()) == "fig"


def test_an_accent_with_no_ready_made_letter_sits_above_its_capital(sketch):
    plain, accented = (
        ink_box(set_text(sketch, text, "valign: middle").page(), 20) for text in ("Q", "Q\\u0301")
    )
    assert accented[1] < plain[1] - 0.7
    assert (accented[0], *accented[2:]) == (plain[0], *plain[2:])


@pytest.mark.parametrize(
    "text",
    [
        "The office staff fled",
        "Ταΰγετος и ёжик",
        "x\u0301y q\u0323\u0302 Q\u0301",
        "(a\\\\) b)",
        "e\u0301te\u0301",
    ],
)
@pytest.mark.parametrize("options", ["font: body", "font: display", "tracking: 0.3"])
def test_text_reads_back_as_typed_and_the_svg_shows_the_same(sketch, text, options):
    scene = set_text(sketch, text.replace("\\", "\\\\"), options).face()
    assert text_of(pdf_page(scene)) == unicodedata.normalize("NFC", text).replace("\\\\", "\\")
    printed = picture(pdf_page(scene), 12)
    assert difference(printed, svg_picture(svg_bytes(scene, "", "en"), printed.size)) < 0.0005


@pytest.mark.parametrize("kind", ["ttf", "otf"])
def test_one_glyph_reads_back_as_each_letter_that_it_stands_for_even_above_ffff(sketch, kind):
    game = sketch('- {text: "I𠮷剣🂡", inset: 4}', more=f"theme: {{fonts: {{body: own.{kind}}}}}")
    game.write(f"own.{kind}", font(300, kind, "I𠮷剣🂡"))
    assert game.page().get_textpage().get_text_range() == "I𠮷剣🂡"


SIGNS = [
    "⚔️",
    "🛡️",
    "🪙",
    "⚡",
    "👩‍🚀",
    "👍🏽",
    "🏴‍☠️",
    "🇫🇷",
    "1️⃣",
    "♔",
    "➜",
    "↻",
    "⇒",
    "●",
    "▲",
    "✦",
    "∞",
    "∈",
    "①",
    "⸻",
]


@pytest.mark.parametrize("sign", SIGNS)
def test_a_symbol_prints_as_one_sign_in_the_texts_colour_and_reads_back(sketch, sign):
    scene = set_text(sketch, sign, "colour: blue, font: Marcellus").face()
    printed = picture(page := pdf_page(scene), 12)
    left, _, right, _ = ink_box(page)
    assert 1.5 < right - left < (16 if sign == "⸻" else 6.5)
    assert all(blue > 250 and abs(red - green) < 90 for _, (red, green, blue) in printed.getcolors(1 << 16))
    assert page.get_textpage().get_text_range().strip() == sign
    assert difference(printed, svg_picture(svg_bytes(scene, "", "en"), printed.size)) < 0.0005


def test_a_selector_does_not_change_a_sign_that_the_icon_font_draws(sketch):
    assert digest(set_text(sketch, "❤️ ™️").face()) == digest(set_text(sketch, "❤ ™").face())


@pytest.mark.parametrize("lost", ["\ufffd", "\uef00", "\U0001fae0\u200d\U0001faff"])
def test_what_no_font_can_vouch_for_is_still_an_error(sketch, lost):
    (finding,) = set_text(sketch, f"a {lost}").check()
    assert (finding.code, f"U+{ord(lost[-1]):04X}" in finding.message) == ("missing-glyph", True)
