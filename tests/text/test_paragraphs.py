"""Paragraphs, lists, justification, shapes and curves, and the ways that a text is made to fit."""

import math
import random
from itertools import pairwise, takewhile

import pytest

from pnp.geometry.units import PT
from pnp.scene import Shape
from tests.support import colour_at, ink_box, lines_in, marks_in, picture, runs_in, text_of

PROSE = (
    "Whenever an adventurer enters this labyrinth, everybody immediately discards two treasures and "
    "reconsiders their unfortunate circumstances before the next of them may go on."
)


@pytest.fixture
def card(sketch):
    return lambda text, options="", **more: sketch(f"- {{text: '{text}', inset: 4, {options}}}", **more)


def baselines(game):
    return [y for *_, y in lines_in(game.face())]


def test_paragraphs_have_a_gap_and_lines_have_none(card):
    found = baselines(card(r"a<br>b\nc\n\nd", "size: 10, paragraph_gap: 2"))
    assert [below - above - 12 * PT for above, below in pairwise(found)] == pytest.approx([0, 2, 2])


@pytest.mark.parametrize(("sign", "shown"), [("-", "•"), ("*", "•"), ("•", "•"), ("1.", "1.")])
def test_a_lists_lines_hang(card, sign, shown):
    scene = card(rf"{sign} Draw two cards, and then discard one of them at random.\n{sign} Rest.").face()
    first, second, *_ = runs_in(scene)
    assert (first.words[0].text.strip(), first.x, second.y > first.y) == (shown, pytest.approx(4), True)
    assert (
        first.x
        + sum(word.width for word in takewhile(lambda word: "Draw" not in word.text, first.words))
        * first.size
        == pytest.approx(second.x)
        and second.x > 5
    )


@pytest.mark.parametrize(
    "text", [r"- 1 attack\n- 2 defence", "- alone", r"a\n* only at night", "---", r"a\n---"]
)
def test_signs_that_make_no_list_or_divider_stay_as_typed(card, text):
    assert text_of(card(text).page()) == text.replace(r"\n", " ")


def test_a_centred_list_lines_up(card):
    first, second = lines_in(card(r"- One\n- Another entry", "align: centre").face())
    assert first[1] == pytest.approx(second[1]) and second[1] + second[2] == pytest.approx(60)


def test_a_list_gives_up_its_indent_rather_than_overflow(sketch):
    game = sketch(r"- {text: '- mm mm mmm mmm\n- b', box: [5, 5, 18.5, 11], min_size: 9}")
    assert [(text.strip(), left) for text, left, *_ in lines_in(game.face())] == [
        ("- mm mm", 5),
        ("mmm mmm", 5),
        ("- b", 5),
    ]


@pytest.mark.parametrize(
    ("text", "dividers"), [(r"a\n\n---\n\nb", 1), ("a<hr>b", 1), ("a<hr>", 0), ("<hr>b", 0)]
)
def test_a_divider_stands_between_two_texts(card, text, dividers):
    scene = card(text).face()
    rules = [mark.extent.centre[1] for mark in marks_in(scene.content) if isinstance(mark, Shape)]
    heights = [y for *_, y in lines_in(scene)]
    assert [heights[0] < y < heights[1] < 15 for y in rules] == [True] * dividers


@pytest.mark.parametrize("seed", range(8))
def test_justified_lines_fill_their_box_and_lose_no_word(sketch, seed):
    rng = random.Random(seed)
    words, width = rng.choices(PROSE.split(), k=24), rng.randint(48, 54)
    game = sketch(f"- {{text: '{' '.join(words)}', box: [4, 2, {width}, 36], size: 7, align: justify}}")
    *full, last = lines = lines_in(game.face())
    assert [(left, right) for _, left, right, _ in full] == [pytest.approx((4, 4 + width))] * len(full)
    assert last[2] <= 4 + width + 1e-6
    assert " ".join(text for text, *_ in lines).replace("- ", "").split() == words


def test_justified_breaks_are_chosen_over_the_whole_paragraph(sketch):
    """Filling each line in turn would leave the second with one short word and a long gap."""
    text = "aa bb cc dd ee ff gg mmmmmm mmmmmmmmm mm"
    breaks = {
        align: [
            line.strip()
            for line, *_ in lines_in(
                sketch(f"- {{text: {text}, box: [4, 4, 31, 30], align: {align}}}").face()
            )
        ]
        for align in ("left", "justify")
    }
    assert breaks["left"][1] == "mmmmmm" and breaks["justify"][1].endswith("gg mmmmmm")


@pytest.mark.parametrize("align", ["left", "centre", "justify"])
@pytest.mark.parametrize("valign", ["top", "middle", "bottom"])
def test_text_keeps_inside_a_circle(sketch, align, valign):
    scene = sketch(
        f"- {{text: '{PROSE}', inset: 2, size: 8, inside: circle, align: {align}, valign: {valign}}}"
    ).face()
    corners = [(x, y) for _, *ends, base in lines_in(scene) for x in ends for y in (base, base - 1.6)]
    assert max(math.dist(corner, (30, 20)) for corner in corners) <= 18.1
    assert "".join(run.text for run in runs_in(scene)).replace("-", "").replace(" ", "") == PROSE.replace(
        " ", ""
    )


@pytest.mark.parametrize("fill", ["teal", "none"])
def test_text_flows_round_a_box_in_its_corner(card, fill):
    game = card(PROSE, f"around: [{{rect: {fill}, box: [100% - 20, 8, 20, 24]}}]")
    lines = lines_in(game.face())
    assert max(right for _, _, right, y in lines if y > 12) < 36 < max(right for _, _, right, _ in lines)
    assert colour_at(picture(game.page()), 50, 30) == ((0, 128, 128) if fill == "teal" else (255, 255, 255))
    assert game.findings() == []


def test_text_in_the_middle_stays_there_as_it_flows(card):
    heights = baselines(
        card(PROSE, "size: 7, valign: middle, around: [{rect: teal, box: [100% - 12, 19, 12, 13]}]")
    )
    assert (heights[0] + heights[-1]) / 2 == pytest.approx(20 + 0.35 * 7 * PT, abs=0.8)


def test_text_that_a_shape_leaves_no_room_for_is_an_error(card):
    assert card(PROSE, "around: [{rect: teal, box: [8, 0, 100%, 100%]}]").findings() == [
        ("text-overflow", "layout.yaml", 1)
    ]


@pytest.mark.parametrize(("arc", "top", "bottom"), [("top", 4, 16), ("bottom", 24, 36)])
def test_text_follows_a_rim_and_reads_back(card, arc, top, bottom):
    page = card("HARBOUR RACE", f"arc: {arc}, size: 10").page()
    left, high, right, low = ink_box(page)
    assert text_of(page) == "HARBOUR RACE" and left + right == pytest.approx(60, abs=0.6)
    assert top <= high and low <= bottom and low - high > 5


def test_text_on_a_curve_shrinks_and_then_overflows(card):
    line = "along: [[0, 20], [15, 10], [30, 20]], size: 12"
    (size,) = {run.size for run in runs_in(card("The Serpentine River", line).face())}
    assert 9.6 * PT < size < 12 * PT
    assert card("The Great Serpentine River", line).findings() == [("text-overflow", "layout.yaml", 1)]


def test_the_referee_quotes_a_curved_text_whole(card):
    (finding,) = card("HARBOUR", "arc: top, colour: yellow").check()
    assert finding.message.startswith('"HARBOUR" is #ffff00')


@pytest.mark.parametrize(("title", "size"), [("A longer title", 12), ("A much longer title", 10.3)])
def test_a_title_narrows_before_it_shrinks(sketch, title, size):
    game = sketch(f"- {{text: {title}, box: [5, 5, 24, 4.5], size: 12, narrow: 75%}}")
    assert runs_in(game.face())[0].size / PT == pytest.approx(size, abs=0.5)
    assert ink_box(game.page())[2] == pytest.approx(28.7, abs=0.5)


def test_a_whole_deck_takes_the_largest_size_that_fits_every_card(sketch):
    layout = "- {text: '{{ name }}', box: [5, 5, 30, 4], size: 11, min_size: 6, same_size: %s}"
    names = ["Gull", "A rather longer name here", "Tern of the north"]

    def size(first, same):
        items = ", ".join(f"{{name: {name}}}" for name in (first, *(name for name in names if name != first)))
        return runs_in(sketch(layout % same, f"[{items}]").face())[0].size

    assert {size(name, "true") for name in names} == {size(names[1], "false")}
    assert size(names[1], "false") < size(names[0], "false") == 11 * PT


def test_one_size_for_a_deck_whose_cards_picture_each_other(sketch):
    layout = "- {text: '{{ name }}', inset: 5, same_size: true}\n- {if: id == 'b', piece: 'page:a', box: [30, 20, 20, 15]}"
    assert sketch(layout, "[{name: a}, {name: b}]").findings() == []


@pytest.mark.parametrize("word", ["Hi", "A longer label"])
def test_a_plate_takes_its_texts_size(card, word):
    game = card(word, "plate: orange, padding: [2, 1], align: centre, valign: middle, size: 10")
    (run,) = runs_in(game.face())
    assert ink_box(game.page()) == pytest.approx(
        (run.x - 2, 19 - 5 * PT, run.x + run.width + 2, 21 + 5 * PT), abs=0.15
    )


def test_no_text_has_no_plate(card):
    assert card("", "plate: gold").face().content.marks == ()


@pytest.mark.parametrize(
    ("option", "reach"), [("halo: red", 0.14 * 20 * PT), ("stroke: red, stroke_width: 0.5", 0.5)]
)
def test_a_halo_and_an_outline_go_round_icons_too(card, option, reach):
    plain, edged = (ink_box(card(":square: a :square:", f"size: 20, {more}").page()) for more in ("", option))
    assert (plain[0] - edged[0], edged[2] - plain[2]) == pytest.approx((reach, reach), abs=0.12)
