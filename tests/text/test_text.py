import random
from itertools import pairwise

import pytest

from pnp.geometry import Box
from pnp.geometry.units import PT
from pnp.scene import Glyphs
from pnp.text import fitting, markup
from pnp.text.fonts import FALLBACK
from pnp.text.shaper import Shaper
from pnp.text.typography import polished
from pnp.text.words import Run, Style
from tests.support import ink_box, text_of


def printed(text, language):
    return "".join(":" if span.icon else span.text for span in polished(markup.parse(text), language))


def wrapped(text, width, language="en", **style):
    style = Style(FALLBACK, 10 * PT, **style)
    return fitting.wrap(Shaper(language, ()).words(markup.parse(text), style, None), style, width, language)


def strings(paragraph):
    return [
        "".join(part.shaped.text for part in line.parts if isinstance(part, Run)) for line in paragraph.lines
    ]


@pytest.mark.parametrize(
    ("typed", "french"),
    [
        ("L'or ? Oui!", "L’or\u202f? Oui\u202f!"),
        ("**Effet**: gagnez ; vite", "Effet\u00a0: gagnez\u202f; vite"),
        ("l'**or**", "l’or"),
        ("«Vite !»", "«\u00a0Vite\u202f!\u00a0»"),
        ("1:30 https://a.fr/?b Quoi ?!", "1:30 https://a.fr/?b Quoi\u202f?!"),
        ("1 :anchor: : assez", "1\u00a0:\u00a0: assez"),
    ],
)
def test_french_spacing_and_apostrophes(typed, french):
    assert printed(typed, "fr") == french


def test_english_gets_apostrophes_and_no_french_spaces():
    assert printed("Here's gold: take it!", "en") == "Here’s gold: take it!"


@pytest.mark.parametrize(
    "typed", ["2*3*4", "+ 1 gold", "R&D <5", "a_b_c", "12:30:45", "# 1", "3 * 4", "[x] (y)"]
)
def test_what_only_resembles_markup_prints_as_typed(typed):
    assert printed(typed, "en") == typed


def test_bold_and_italic_in_markdown_or_html_choose_fonts(sketch):
    marks = sketch('- text: "a **b** *c* <b><i>d</i></b><br>caf&eacute;"').face().content.marks
    assert [(mark.text.strip(), mark.font.name.partition("-")[2]) for mark in marks if mark.text.strip()] == [
        *[("a", "Regular"), ("b", "SemiBold"), ("c", "Italic"), ("d", "SemiBoldItalic"), ("café", "Regular")]
    ]


def test_kerning_is_printed_and_the_text_still_reads_back(sketch):
    def width(text):
        left, _, right, _ = ink_box(sketch(f"- {{text: {text}, size: 30, inset: 2}}").page())
        return right - left

    assert width("AVAVAV") < width("AAAVVV") - 0.4
    assert text_of(sketch("- text: AVATAR office cœur Ωμέγα Да").page()) == "AVATAR office cœur Ωμέγα Да"


def test_an_icon_sits_on_the_line_like_a_capital(sketch):
    letter, icon = (
        ink_box(sketch(f'- {{text: "{text}", size: 40, inset: 5}}').page()) for text in ("H", ":square:")
    )
    assert (icon[1] + icon[3]) / 2 == pytest.approx((letter[1] + letter[3]) / 2, abs=0.15)
    assert 1 <= (icon[3] - icon[1]) / (letter[3] - letter[1]) <= 1.4


def test_symbols_and_letters_that_the_font_lacks_fall_back(sketch):
    letters, _space, star = sketch('- {text: "Да ★", font: Marcellus}').face().content.marks
    assert (letters.text, letters.font.name) == ("Да", "FiraSans-Regular")
    assert not isinstance(star, Glyphs)


def test_text_shrinks_to_fit_and_no_further(sketch):
    def size(height):
        game = sketch(
            f"- {{text: one two three four five six, size: 12, min_size: 8, box: [0, 0, 40, {height}]}}"
        )
        return game.face().content.marks[0].size / PT

    assert size(20) == pytest.approx(12)
    assert 8 <= size(4) < 10


def test_overflow_names_the_cell(harbour):
    harbour.edit("cargo.csv", "Keep it dry", "Keep it dry. " * 90)
    (finding,) = harbour.check()
    assert (finding.code, finding.file, finding.line, finding.column) == (
        "text-overflow",
        "cargo.csv",
        4,
        "text",
    )
    assert "at 7 pt" in finding.message


@pytest.mark.parametrize(("char", "name"), [("ཀ", "U+0F40 tibetan"), ("\x07", "U+0007"), ("𓀀", "U+13000")])
def test_a_missing_glyph_names_the_cell_and_the_character(harbour, char, name):
    harbour.edit("cargo.csv", "Gain 2", f"Gain {char}")
    (finding,) = harbour.check()
    assert (finding.code, finding.file, finding.line, finding.column) == (
        "missing-glyph",
        "cargo.csv",
        3,
        "text",
    )
    assert name in finding.message


def test_a_line_never_breaks_before_french_punctuation():
    assert strings(wrapped("Oui ? Non !", 1, "fr")) == ["Oui ?", "Non !"]


def test_hyphens_are_printed_only_where_a_line_breaks():
    assert strings(wrapped("extra\u00adordinary", 100)) == ["extraordinary"]
    assert strings(wrapped("extra\u00adordinary", 15)) == ["extra-", "ordinary"]
    assert strings(wrapped("un déplacement de", 21, "fr", hyphenate=True)) == ["un déplace-", "ment de"]


@pytest.mark.parametrize("seed", range(30))
def test_wrapping_keeps_every_word_and_fills_each_line(seed):
    rng = random.Random(seed)
    typed = ["".join(rng.choices("aeimnrstWé", k=rng.randint(1, 7))) for _ in range(rng.randint(1, 60))]
    width = rng.uniform(25, 90)
    paragraph = wrapped(" ".join(typed), width)
    found = strings(paragraph)
    assert " ".join(found).split() == typed
    assert paragraph.fits(*Box(0, 0, width, 1e9)[2:])
    for line, following in pairwise(found):
        assert wrapped(f"{line} {following.split()[0]}", 1e9).width > width


def test_an_escaped_tag_stays_text(sketch):
    game = sketch("- text: '&lt;b&gt;a&lt;/b&gt; \\<u>b\\</u> &#60;br> `&lt;`'")
    assert text_of(game.page()) == "<b>a</b> <u>b</u> <br> &lt;"
