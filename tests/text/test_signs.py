"""What designers type into cells prints as they meant it."""

import pytest

from pnp.text import markup
from tests.support import ink_box, text_of


def shown(text):
    """With emphasis in capitals."""
    return "".join(
        span.text.upper() if span.bold or span.italic else span.text for span in markup.parse(text)
    )


@pytest.mark.parametrize(
    "text",
    [
        "*/*",
        "a */3 and a 2/*",
        "+*/+* or X/*",
        "Name it: _____ or _____.",
        "Born ____, died ____.",
        "(___) and (___)",
        "Hits for 2* (*if alone).",
        "2*3*4 and (2+1)*(3+1)*(4)",
        "[2](melee/ranged), [2](1/turn), [2](range:3), [3](max.2)",
        "Deals [2](ranged), or [1](1.5).",
        r"See C:\new or art\cards\net or img\north.png.",
    ],
)
def test_signs_that_are_not_markup_stay_as_typed(text):
    assert shown(text) == text


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("*a*/*b* and **+a**/**+b**", "A/B and +A/+B"),
        ("___both___ and __bold.__ and _one_", "BOTH and BOLD. and ONE"),
        ('__Note:__ __2+__ __"Hi"__ ___So:___', 'NOTE: 2+ "HI" SO:'),
        ("*+a*/*+a* *50%*/turn 1/*+a*", "+A/+A 50%/turn 1/+A"),
        (r"Option B:\ndraw ...\nand", "Option B:\ndraw ...\nand"),
        ("__:star: first__", "STAR FIRST"),
        ("[rules](example.org)", "rules (example.org)"),
        (r"First ebb.\nThen flow.\n\nnever", "First ebb.\nThen flow.\n\nnever"),
        (r"X:\nDraw. **One**\ntwo", "X:\nDraw. ONE\ntwo"),
        (r"a\\nb `c\nd ____`", r"a\nb c\nd ____"),
        ("Stop.\u2028Wait.\vGo.", "Stop.\nWait.\nGo."),
        ("\u200e\u202aLe\u2060ft\u202c\ufeff a\u200db\ufe0f", "Left ab"),
    ],
)
def test_markup_breaks_and_invisible_characters(text, printed):
    assert shown(text) == printed


@pytest.mark.parametrize(
    "word", ["https://example.org/" + "Cargo%20And%20Storm%20" * 3 + "Cards.html", "Zzq" * 25]
)
@pytest.mark.parametrize("height", ["100%", "auto"])
def test_a_word_wider_than_its_box_breaks_and_keeps_its_size(sketch, word, height):
    layout = f'- {{inset: 5, stack: [{{text: "See {{{{ name }}}} now", size: 10, height: {height}}}]}}'
    page = sketch(layout, f'[{{name: "{word}"}}]').page()
    assert text_of(page).replace(" ", "") == f"See{word}now"
    left, _, right, _ = ink_box(page)
    assert 5 <= left < 50 < right <= 55.1
    assert page.get_textpage().get_charbox(0)[3] - page.get_textpage().get_charbox(0)[1] > 6.8  # a 10 pt S


def test_a_number_wider_than_its_box_is_an_error(sketch):
    assert sketch('- {text: "1000000", width: 5}').findings() == [("text-overflow", "layout.yaml", 1)]


def test_a_name_gets_a_hyphen_before_it_is_cut_anywhere(sketch):
    page = sketch("- {text: Quartermaster, box: [5, 5, 15, 30]}").page()
    assert page.get_textpage().get_text_range().replace("\ufffe", "-") == "Quartermas-ter"


@pytest.mark.parametrize("sign", ["❤️", "_", "🪙"])
def test_a_long_run_of_signs_breaks(sketch, sign):
    assert sketch(f'- {{text: "{sign * 50}", inset: 5}}').findings() == []
