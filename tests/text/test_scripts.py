"""Scripts that join, reorder, run from right to left or have no spaces, held against Chromium."""

import io
import subprocess
import sys
from pathlib import Path
from unicodedata import normalize

import pytest
from PIL import Image, ImageChops

import pnp
from pnp.compose import typesetter
from pnp.geometry.units import PT
from pnp.text.symbols import script_font
from tests.support import Folder, difference, ink_box, picture, runs_in, text_of

TEXTS = {
    "ar": "اسحب 3 بطاقات من Gull Deck، ثم ادفع (مرة واحدة) لكل لاعب في السلام",
    "he": "משוך 12 קלפים מן Harbour Race ואז השלך (אחד) מהם, בְּבַקָּשָׁה!",
    "hi": "प्रत्येक खिलाड़ी तीन कार्ड लेता है किंतु श्रेष्ठ कार्ड द्वितीय क्रम में रखें।",
    "th": "ผู้เล่นแต่ละคนจั่วการ์ดสามใบแล้วทิ้งการ์ดหนึ่งใบลงในกองทิ้งทันที",
    "ja": "各プレイヤーはカードを3枚引き、直角の骨を捨てる。その後でコインを得る。",
    "zh": "每位玩家抽三张牌，然后弃掉直角的骨牌。之后获得2枚金币。",
    "ko": "각 플레이어는 카드 세 장을 뽑고 한 장을 버립니다.",
}
PX = 10  # to a millimetre


def in_language(sketch, language, text, options=""):
    layout = f'- {{text: "{text}", size: 12, leading: 1.5, colour: black, box: [4, 2, 52, 37]{options}}}'
    return sketch(layout, more=f"language: {language}")


def as_chromium_sets(browser, language, files, path):
    faces = "".join(
        f"@font-face {{font-family: f{at}; src: url({Path(file.source).as_uri()})}}"
        for at, file in enumerate(files)
    )
    families = ", ".join(f"f{at}" for at in range(len(files)))
    style = (
        f"margin: 0 40px; width: 520px; font: {12 * PT * PX}px/1.5 {families}; text-spacing-trim: space-all"
    )
    page = browser.new_page(viewport={"width": 600, "height": 400})
    path.write_text(
        f'<meta charset="utf-8"><style>{faces}</style><body style="margin: 20px 0; text-rendering: geometricPrecision">'
        f'<p lang="{language}" dir="auto" style="{style}">{TEXTS[language]}</p>',
        encoding="utf-8",
    )
    page.goto(path.as_uri())
    page.evaluate("Promise.all([...document.fonts].map(font => font.load()))")
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def inked(image):
    """It, less the blank rows above its text."""
    top = image.convert("L").point(lambda grey: 255 * (grey < 128)).getbbox()[1]
    return image.crop((0, top, image.width, top + 280))


@pytest.mark.parametrize("language", TEXTS)
def test_a_paragraph_has_the_lines_and_glyphs_of_chromium(sketch, browser, language):
    game = in_language(sketch, language, TEXTS[language])
    body = pnp.load(game.path).theme.fonts["body"].styles[0]
    files = list(dict.fromkeys([body, *(run.font for run in runs_in(game.face(language)))]))
    ours, theirs = (
        inked(picture(game.page(language), PX)),
        inked(as_chromium_sets(browser, language, files, game.path / "page.html")),
    )
    assert min(difference(ImageChops.offset(ours, 0, down), theirs, blur=2) for down in (-1, 0, 1)) < 0.002
    assert difference(ours.transpose(Image.Transpose.FLIP_LEFT_RIGHT), theirs, blur=2) > 0.02


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("ar", "لكل لاعب في السلام بطاقة"),
        ("he", "משוך 12 קלפים בְּבַקָּשָׁה"),
        ("hi", "श्रेष्ठ कार्ड द्वितीय किंतु"),
        ("th", "ผู้เล่นจั่วการ์ด"),
        ("ja", "カードを3枚引く"),
        ("ko", "카드 세 장"),
    ],
)
def test_text_reads_back_in_the_order_typed(sketch, language, text):
    page = in_language(sketch, language, text).page(language)
    assert normalize("NFC", page.get_textpage().get_text_range()) == normalize("NFC", text)


def test_text_starts_on_its_own_side_unless_it_is_aligned(sketch):
    assert ink_box(in_language(sketch, "he", "קלף").page("he"))[2] == pytest.approx(56, abs=0.5)
    assert ink_box(in_language(sketch, "he", "קלף", ", align: left").page("he"))[0] == pytest.approx(
        4, abs=0.5
    )
    assert ink_box(in_language(sketch, "en", "קלף").page())[2] == pytest.approx(56, abs=0.5)


def test_an_icon_stands_between_the_words_round_it(sketch):
    first, *_, last = sorted(
        runs_in(in_language(sketch, "he", "קבל :anchor: 12 זהב").face("he")), key=lambda run: -run.x
    )
    number = next(
        run
        for run in runs_in(in_language(sketch, "he", "קבל :anchor: 12 זהב").face("he"))
        if "12" in run.text
    )
    assert (first.text.strip(), last.text.strip()) == ("קבל", "זהב")
    assert first.x - (number.x + number.width) > 12 * PT


def test_chinese_and_japanese_draw_a_shared_character_each_their_own_way(sketch):
    japanese, chinese = (
        runs_in(in_language(sketch, one, "直").face(one))[0].words[0].glyphs[0].id for one in ("ja", "zh")
    )
    assert japanese != chinese


def test_a_missing_extra_is_named_with_its_command(sketch, monkeypatch):
    monkeypatch.setattr("pnp.text.symbols.find_spec", lambda _: None)
    for module in ("pnp.text.scripts", "pnp.text.shaper", typesetter.__name__):
        monkeypatch.setattr(f"{module}.script_font", script_font.__wrapped__)
    (finding,) = in_language(sketch, "en", "剣").check()
    assert finding.code == "missing-glyph"
    assert "pip install noto-cjk-sans-jp-regular noto-cjk-sans-jp-bold" in finding.hint


def test_french_does_not_load_icu(harbour):
    harbour.edit("game.yaml", "language: en", "language: fr")
    script = f"import sys, pnp; assert pnp.check({str(harbour.path)!r}).ok; print('icu' in sys.modules)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert done.stdout == "False\n"


@pytest.mark.parametrize(
    ("language", "printed"),
    [
        ("de", "„Wort“ 12.345,5 1000"),
        ("es", "«Wort» 12 345,5 1000"),
        ("it", "«Wort» 12.345,5 1000"),
        ("pl", "„Wort” 12 345,5 1000"),
        ("ru", "«Wort» 12 345,5 1000"),
        ("en", '"Wort" 12345.5 1000'),
    ],
)
def test_quotes_and_numbers_follow_the_language(sketch, language, printed):
    game = in_language(sketch, language, '\\"Wort\\" {{ 12345.5 }} {{ 1000 }}')
    assert text_of(game.page(language)) == printed


def test_two_languages_on_one_face(sketch):
    layout = """
- {text: "{{ name }}!", box: [4, 4, 52, 10]}
- {lang: fr, box: [4, 20, 52, 10], stack: [{text: "{{ name }}!"}]}
- {text: "{{ name }}!", lang: en, box: [4, 30, 52, 8]}
"""
    game = sketch(layout, "t.csv", t_csv="name,name_fr\nGo,Allez\n")
    assert text_of(game.page()) == "Go! Allez ! Go!"
    assert text_of(game.page("fr")) == "Allez ! Allez ! Go!"


def test_an_element_in_a_language_with_no_translation_is_reported(sketch):
    game = sketch("- {text: Go on, lang: fr}")
    assert game.findings() == [("missing-translation", "layout.yaml", 1)]


@pytest.fixture
def hebrew(tmp_path):
    game = Folder(tmp_path / "game")
    game.write("game.yaml", "format: 1\nlanguage: he\ntitle: נמל\nrules: rules.md\ncover: none\n")
    filler = "כל שחקן מושך שלושה קלפים ומניח אחד מהם על השולחן.\n\n" * 8
    table = "| שם | כמות |\n|---|---|\n| ספינה | 44 |\n"
    game.write(
        "rules.md", f"# הכנה\n\nראשון\n\n7. פריט\n\n{table}\n{filler}אחרון\n\n---\n\n# תור\n\nעמוד שני\n"
    )
    return game.build()


def x_of(page, word):
    text = page.get_textpage()
    return text.get_charbox(text.search(word).get_next()[0])[0] / page.get_width()


def test_a_rulebook_from_right_to_left_mirrors_its_columns_lists_and_tables(hebrew):
    page = hebrew.pages("rules")[0]
    assert x_of(page, "ראשון") > 0.8 > 0.5 > x_of(page, "אחרון")
    assert x_of(page, "7") > x_of(page, "פריט")
    assert x_of(page, "ספינה") > x_of(page, "44")


def test_its_booklet_is_bound_on_the_right(hebrew):
    assert x_of(hebrew.pages("booklet")[0], "ראשון") < 0.5
