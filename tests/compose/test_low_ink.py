import io
from itertools import combinations

import pytest
from PIL import Image

import pnp
from pnp.compose.edition import edition_of
from pnp.compose.extras.marks import FLAP
from pnp.compose.low_ink.hatching import treatments
from pnp.compose.proof import compose
from tests.read.test_pictures import halves
from tests.support import Folder, difference, ink_of, part, picture


def greys(kit, role):
    page = picture(kit.pages(role)[0], 8).convert("L").point(lambda grey: 255 * (grey > 200)).convert("RGB")
    return [part(page, piece["box_mm"], 8) for piece in kit.pieces(role, "front")]


@pytest.mark.parametrize("role", ["cards", "tokens", "boards"])
def test_a_game_that_never_thought_of_it_saves_ink_and_loses_no_word(harbour, role):
    colour, low = harbour.build(), harbour.build(ink="low")
    assert (low.path.name, low.manifest["ink"]) == ("en-a4-low-ink", "low")
    assert ink_of(low, role) < 0.4 * ink_of(colour, role)
    assert low.text(role).replace("-low-ink", "") == colour.text(role)


def test_white_text_turns_dark(sketch):
    game = sketch("- {rect: navy, bleed: true}\n- {text: Hello, size: 30, colour: white, inset: 5}")
    page = picture(game.build(ink="low").pages("sheets")[0]).convert("L").crop((310, 520, 530, 660))
    assert page.getextrema()[0] < 80
    assert page.histogram()[255] > 0.8 * page.width * page.height


@pytest.mark.parametrize(
    "layout",
    [
        "standard",
        '[{rect: "{{ colour }}", bleed: true}]',
        '[{circle: "{{ colour }}", inset: 2}]',
        '[{icon: square, colour: "{{ colour }}", inset: 2}]',
    ],
)
def test_pieces_that_differ_only_in_colour_get_patterns(tmp_path, layout):
    game, items = (
        Folder(tmp_path / "game"),
        ", ".join(f"{{colour: {name}}}" for name in ("red", "green", "blue", "gold", "gray")),
    )
    game.write(
        "game.yaml", f"format: 1\ncomponents:\n  pawns: {{kind: tokens, layout: {layout}, items: [{items}]}}"
    )
    assert (
        min(difference(*pair, blur=0) for pair in combinations(greys(game.build(ink="low"), "tokens"), 2))
        > 0.03
    )


def test_the_theme_and_the_layout_have_their_say(sketch):
    def ink(treatment, condition="true"):
        game = sketch(
            f"- {{rect: accent, inset: 5, if: {condition}}}\n- text: x",
            more=f"theme: {{low_ink: {{accent: {treatment}}}}}",
        )
        return ink_of(game.build(ink="low"), "sheets")

    assert ink("white", "not low_ink") == ink("hidden") < ink("white") < ink("hatch") < ink("solid") / 3


def test_a_photograph_becomes_a_sketch(sketch):
    game = sketch("- {art: a.png, fit: cover}", a_png=halves())
    assert ink_of(game.build(ink="low"), "sheets") < 0.3 * ink_of(game.build(), "sheets")


def chosen(tmp_path, colours):
    items = ", ".join(f"{{colour: {name}}}" for name in colours)
    parts = f"""
  discs: {{kind: tokens, layout: [{{circle: "{{{{ colour }}}}", stroke: black, inset: 2}}], items: [{items}]}}
  pawns: {{kind: standees, items: [{items}]}}"""
    Folder(tmp_path).write("game.yaml", f"format: 1\ncomponents:{parts}")
    game = pnp.load(tmp_path)
    return treatments(game, compose(edition_of(game, "en")).sides)


def test_patterns_follow_a_colour_across_pieces_and_rows_and_spare_white(tmp_path):
    patterns = chosen(tmp_path, ["red", "blue", "white"])
    reds = {name for (red, green, blue, _), name in patterns.items() if red > 2 * max(green, blue)}
    assert len(reds) == 1 and (255, 255, 255, 1) not in patterns
    assert chosen(tmp_path, ["white", "blue", "red"]) == patterns


def test_a_16_bit_grey_picture_is_sketched(sketch):
    grey = Image.new("I;16", (900, 900), 60_000)
    grey.paste(9000, (300, 300, 600, 600))
    grey.save(file := io.BytesIO(), "PNG")
    page = picture(sketch("- art: a.png", a_png=file.getvalue()).build(ink="low").pages("sheets")[0])
    assert page.convert("L").crop((340, 520, 500, 660)).getextrema()[0] < 200


def test_a_dies_tabs_take_no_ink(tmp_path):
    (game := Folder(tmp_path / "dice")).write("game.yaml", "format: 1\ncomponents: {die: {kind: die}}")
    tinted = [
        {
            colour: count
            for count, colour in picture(game.build(ink=ink).pages("tokens")[0]).getcolors(10**6)
        }.get(FLAP[:3], 0)
        for ink in ("colour", "low")
    ]
    assert tinted[0] > 5000 and tinted[1] < 50
