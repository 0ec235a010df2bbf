"""A figure or a tile holds only what it shows."""

import math
import random

import pytest

import pnp
from pnp.compose.crop import cropped
from pnp.compose.edition import edition_of
from pnp.compose.proof import compose
from pnp.geometry import Box, curves, polygon
from pnp.geometry.units import Size
from pnp.scene import Glyphs, Scene, Shape, Stroke
from pnp.scene.colours import BLACK, Colour
from tests.support import difference, marks_in, pdf_page, picture

ROUND = [(math.cos(step * math.tau / 160), math.sin(step * math.tau / 160)) for step in range(160)]


def alike(scene, window):
    whole, light = (
        picture(pdf_page(Scene(scene.size, content).cut_to(window)), 8)
        for content in (scene.content, cropped(scene.content, window))
    )
    return difference(whole, light, blur=2) < 0.0005


@pytest.mark.parametrize("seed", range(12))
def test_a_long_outline_keeps_its_fill_and_its_dashes_and_loses_weight(seed):
    chance = random.Random(seed)
    loop = [(50 + reach * x, 50 + reach * y) for x, y in ROUND for reach in [chance.uniform(43, 45)]]
    outline = curves.with_round_corners(loop, 2, True) if seed % 2 else polygon(loop)
    shape = Shape(
        outline, Colour(200, 90, 0), Stroke(BLACK, 0.8, (2, 1.3) if seed % 3 else (), "round", "round")
    )
    x, y = chance.choice(loop)
    scene, window = Scene.of(Size(100, 100), [shape]), Box(x - 9, y - 7, 18, 14)
    assert alike(scene, window)
    kept = [mark for mark in marks_in(cropped(scene.content, window)) if isinstance(mark, Shape)]
    assert max(len(mark.outline) for mark in kept) < 0.6 * len(outline)


def test_any_part_of_a_board_looks_the_same(island):
    (board,) = compose(edition_of(pnp.load(island.path), "en")).boards.values()
    chance, (width, height) = random.Random(1), board.size
    for _ in range(6):
        assert alike(board, Box(chance.uniform(0, width - 50), chance.uniform(0, height - 40), 50, 40))


def test_a_cropped_figure_holds_no_text_outside_its_crop(harbour):
    harbour.edit(
        "game.yaml",
        "    map: sea.txt",
        "    map: sea.txt\n    layout: [{text: '{{ id }} harbour', size: 14, valign: middle}]",
    )
    harbour.write(
        "rules.md",
        '# Play\n\n```figure\nsize: 60x40\ndraw: [{piece: sea, crop: "{{ components.sea.area(components.sea.cell(1, 2), 9) }}"}]\n```\n',
    )
    (page,) = [
        page for page in harbour.build().pages("rules") if "Play" in page.get_textpage().get_text_range()
    ]
    text = page.get_textpage()
    assert [word for word in text.get_text_range().split() if word[0] == "r"] == ["r1c2"]
    corners = (text.get_charbox(index) for index in range(text.count_chars()))
    assert all(
        0 <= left <= page.get_width() and 0 <= bottom <= page.get_height() for left, bottom, _, _ in corners
    )


def test_slanting_text_that_a_crop_cuts_is_not_kept_as_text(sketch):
    scene = sketch("- {text: The long way round, size: 12, align: centre, valign: middle, rotate: 45}").face()
    window = Box(0, -30, 38, 100)
    assert alike(scene, window)
    assert not any(isinstance(mark, Glyphs) for mark in marks_in(cropped(scene.content, window)))
