"""Looks inside a text, named styles, keywords and badges."""

import pytest

import pnp
from pnp.geometry.units import PT
from pnp.scene.colours import Colour
from pnp.scene.digest import digest
from tests.support import colour_at, lines_in, picture, runs_in, text_of

BLOOD = Colour(160, 0, 0)
THEME = """theme:
  palette: {blood: "#a00000"}
  styles:
    harm: {colour: blood, bold: true}
    worse: {style: harm, size: 14}
    rule: {size: 7, font: Spectral, align: right}
    cost: {badge: circle, badge_colour: blood}
    own: {colour: "{{ paint }}"}
  keywords: {Poison|Poisoned: harm, first strike: {italic: true, icon: sword}}
"""


@pytest.fixture
def card(sketch):
    def make(text, options="", items="[{name: One, paint: navy}]"):
        return sketch(f"- text: |-\n    {text}\n  inset: 4\n  {options}", items, THEME)

    return make


def looks(game, language="en"):
    return {
        run.text.strip(): (run.font.name, round(run.size / PT, 1), run.colour)
        for run in runs_in(game.face(language))
    }


@pytest.mark.parametrize(
    ("text", "font", "size", "colour"),
    [
        ("[x]{harm}", "FiraSans-SemiBold", 9, BLOOD),
        ('<span style="font-weight: 900; color: blood">x</span>', "FiraSans-SemiBold", 9, BLOOD),
        ("[x]{worse}", "FiraSans-SemiBold", 14, BLOOD),
        ("[x]{own}", "FiraSans-Regular", 9, Colour(0, 0, 128)),
        ("*[[x]{rule}]{harm}*", "Spectral-BoldItalic", 7, BLOOD),
        ("[<font color=navy>x</font>]{harm}", "FiraSans-SemiBold", 9, Colour(0, 0, 128)),
        ("<font color=navy>[x]{harm}</font>", "FiraSans-SemiBold", 9, BLOOD),
        (
            """<span style="color: blood; font-family: 'Marcellus'; font-size: 12pt">x</span>""",
            "Marcellus-Regular",
            12,
            BLOOD,
        ),
        ('<font face="Arial, serif" size="+2" color="#a00000">x</font>', "Spectral-Regular", 13.5, BLOOD),
        ('<span class="harm" style="font-size: 10%">x</span>', "FiraSans-SemiBold", 5, BLOOD),
    ],
)
def test_words_take_a_font_a_size_and_a_colour(card, text, font, size, colour):
    found = looks(card(f"a {text} b"))
    assert (found["x"], found["a"][:2]) == ((font, size, colour), ("FiraSans-Regular", 9))


def test_brackets_that_name_no_style_stay_as_typed(card):
    typed = "[T]{G} `[a]{harm}` \\[b]{harm} [c [d]{harm}"
    assert text_of(card(typed).page()) == "[T]{G} [a]{harm} [b]{harm} [c d"


def test_a_misspelt_style_is_reported_at_its_cell(card):
    (finding,) = card("{{ name }}", items='[{name: "[x]{hram}"}]').check()
    assert (finding.code, finding.file, finding.hint) == ("style-doubt", "game.yaml", 'did you mean "harm"?')


def test_an_elements_own_options_win_over_its_styles(card):
    assert looks(card("x", "style: worse\n  size: 11")) == {"x": ("FiraSans-SemiBold", 11, BLOOD)}
    assert card("x", "style: wrose").findings() == [("bad-value", "layout.yaml", 4)]


def test_a_column_chooses_the_style(card):
    kit = card("{{ name }}", 'style: "{{ name }}"', "[{name: rule}, {name: worse}]").build()
    fonts = [page.get_textpage().get_textobj(0).get_font().get_base_name() for page in kit.pages("sheets")]
    assert text_of(kit.pages("sheets")[0]).startswith("rule worse") and "Spectral" in fonts[0]


def test_a_style_aligns_a_paragraph_that_it_covers(card):
    first, second = lines_in(card("one [two]{rule}\\n[three]{rule}").face())
    assert (first[1], second[2]) == pytest.approx((4, 56))


def test_larger_words_make_their_line_taller(card):
    usual, large = (lines_in(card(f"a<br>{word}<br>c").face()) for word in ("b", "[b]{worse}"))
    assert large[2][3] - usual[2][3] == pytest.approx(5 * PT * 1.2)


@pytest.mark.parametrize(
    "option", ["features: onum", "small_capitals: true", "underline: true", "strike: true"]
)
def test_each_option_changes_the_print_and_its_digest_but_not_the_words(card, option):
    plain, other = (((game := card("Roll 147", more)).face(), game.page()) for more in ("", option))
    assert digest(plain[0]) != digest(other[0]) and picture(plain[1]) != picture(other[1])
    assert text_of(other[1]) == "Roll 147"


def test_tabular_figures_have_one_width(card):
    widths = {
        option: {round(end, 3) for _, _, end, _ in lines_in(card("111<br>888", option).face())}
        for option in ("", "features: [tnum]")
    }
    assert [len(ends) for ends in widths.values()] == [2, 1]


def test_a_font_with_no_small_capitals_has_its_capitals_reduced(card):
    found = looks(card("Gull", "font: Marcellus\n  small_capitals: true\n  size: 10"))
    assert {text: size for text, (_, size, _) in found.items()} == {"G": 10, "ULL": 7.8}


def test_a_keyword_is_styled_as_a_whole_word(card):
    found = looks(card("Poison, Poisonous, POISONED, poison. First strike"))
    assert [text for text, (*_, colour) in found.items() if colour == BLOOD] == ["Poison", "POISONED"]
    assert found["First strike"][0] == "FiraSans-Italic"
    assert BLOOD not in [colour for *_, colour in looks(card("Poison", "keywords: false")).values()]


def test_a_keyword_brings_its_icon_once(card):
    starts = [runs_in(card(text).face())[0].x for text in ("strike", "first strike", ":sword: first strike")]
    assert starts[0] == 4 and starts[1] > 7 and starts[2] == pytest.approx(starts[1], abs=1)


def test_a_keyword_is_translated_and_styled_in_the_rules_too(card):
    game = card("Poison kills.")
    game.write("rules.md", "# Rules\n\nAvoid Poison and [wounds]{harm}.")
    game.edit("game.yaml", "theme:", "cover: none\nrules: rules.md\ntheme:")
    entries = (
        'msgctxt "keywords"\nmsgid "Poison|Poisoned"\nmsgstr "venin|envenimé"',
        'msgid "Poison kills."\nmsgstr "Le venin tue."',
    )
    game.write("locales/fr.po", "\n\n".join(entries))
    assert looks(game, "fr")["venin"][2] == BLOOD
    page = game.build(lang="en").pages("rules")[0]
    assert "Avoid Poison and wounds." in text_of(page)
    assert BLOOD[:3] in {colour for _, colour in picture(page, 8).getcolors(100_000)}


def test_a_translation_keeps_its_styles(card):
    game = card("Deal [wounds]{harm}")
    game.write("locales/fr.po", 'msgid "Deal [wounds]{harm}"\nmsgstr "Blessez"')
    assert [
        'lacks "{harm}"' in one.message for one in game.check() if one.code == "translation-mismatch"
    ] == [True]


@pytest.mark.parametrize("number", ["3", "12"])
def test_a_number_stands_inside_its_badge(card, number):
    game = card(f"[{number}]{{cost}}", "size: 20")
    (run,) = runs_in(game.face())
    page = picture(game.page(), 10)
    assert (run.text, run.colour[:3]) == (number, (255, 255, 255))
    assert {colour_at(page, x, run.y - 1.5, 10) for x in (run.x - 0.3, run.x + run.width + 0.3)} == {
        BLOOD[:3]
    }


@pytest.mark.parametrize("text", ["[<font color=brown>3</font>]{cost}", "a <font color=yellow>b</font>"])
def test_the_referee_sees_faint_words_in_a_line(card, text):
    assert card(text).findings() == [("low-contrast", "layout.yaml", 1)]


def test_a_halo_counts_only_if_it_stands_out(card):
    assert card("x", "colour: yellow\n  halo: black").findings() == []
    assert card("x", "colour: yellow\n  stroke: white").findings() == [("low-contrast", "layout.yaml", 1)]


def test_a_rulebook_may_be_justified(harbour):
    harbour.write("rules.md", "# Rules\n\n" + "Every sailor hopes for a favourable wind and a calm sea. " * 9)
    harbour.edit(
        "game.yaml",
        "rules: rules.md",
        "rules: {file: rules.md, style: prose}\ntheme: {styles: {prose: {align: justify}}}",
    )
    text = harbour.build().pages("rules")[1].get_textpage()
    boxes = [
        text.get_charbox(at, loose=True)
        for at in range(text.count_chars())
        if text.get_text_range(at, 1).strip()
    ]
    ends = {round(box[1]): box[2] for box in boxes if box[2] < 305}
    assert sum(abs(end - max(ends.values())) < 1 for end in ends.values()) >= 4
    assert pnp.check(harbour.path).findings == ()


@pytest.mark.parametrize(("options", "colour"), [("", (36, 39, 46)), ("colour: navy", (0, 0, 128))])
def test_a_badges_number_has_its_own_colour_or_one_that_shows_on_the_art(sketch, options, colour):
    coin = '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="gold"/></svg>'
    game = sketch(f"- {{text: 3, badge: a.svg, size: 20, inset: 5, {options}}}", a_svg=coin)
    assert (runs_in(game.face())[0].colour[:3], game.findings()) == (colour, [])


def test_a_badge_is_emptied_in_low_ink(card):
    game = card("[3]{cost}", "size: 20")
    assert pnp.build(game.path, game.output, format="pdf", ink="low").findings == ()


def test_a_style_takes_tracking_away_beside_any_script(sketch):
    layout = "- {text: '[Rook]{tight} שלום', tracking: 0.2}"
    game = sketch(layout, "[{name: One}]", "theme: {styles: {tight: {tracking: 0}}}")
    assert [word.tracking for run in runs_in(game.face()) for word in run.words if word.text == "Rook"] == [0]
