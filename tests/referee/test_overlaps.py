"""Text that cannot be seen is a warning, and text that can is not."""

import io

import pytest
from PIL import Image

TEXT = "- {text: Draw two cards, box: [5, 15, 50, 10], size: 12, valign: middle}\n"
SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 20">{}</svg>'


def raster(kind, window=False):
    picture = Image.new("RGBA" if window else "RGB", (600, 400), "navy")
    if window:
        picture.paste((0, 0, 0, 0), (30, 130, 570, 270))
    picture.save(file := io.BytesIO(), kind)
    return file.getvalue()


ART = {
    "plain_svg": SVG.format('<rect width="30" height="20"/>'),
    "frame_svg": SVG.format('<path d="M0 0H30V20H0ZM1 6H29V14H1Z" fill-rule="evenodd"/>'),
    "plain_jpg": raster("JPEG"),
    "frame_png": raster("PNG", window=True),
}


def hidden(sketch, layout):
    return [finding for finding in sketch(layout, **ART).check() if finding.code == "hidden-text"]


@pytest.mark.parametrize(
    "later",
    [
        "{rect: white}",
        "{rect: red, box: [20, 10, 5, 20]}",
        "{circle: {linear: [red, blue]}, at: [12, 20], width: 8, height: 8}",
        "{group: [{rect: red, rotate: 30, height: 8}], opacity: 0.9}",
        "{line: [[0, 20], [60, 20]], stroke: red, stroke_width: 4}",
        "{rect: {linear: [black 0%, black, black], stops: [0, 0.3, 1], angle: 90}}",
        "{rect: red, box: [0, 20.4, 60, 9]}",
        "{art: plain.svg}",
        "{art: plain.jpg}",
        "{art: frame.png, box: [0, 12, 60, 40]}",
    ],
)
def test_what_covers_a_text_is_named(sketch, later):
    (finding,) = hidden(sketch, f"{TEXT}- {later}")
    assert (finding.severity, finding.file, finding.line) == ("warning", "layout.yaml", 1)
    assert (
        finding.message
        == '"Draw two cards" is covered, in whole or in part, by what is drawn at layout.yaml:2'
    )
    assert hidden(sketch, f"- {later}\n{TEXT}") == []


@pytest.mark.parametrize(
    "later",
    [
        "{text: Discard, box: [15, 16, 40, 10], valign: middle}",
        "{text: Draw two cards, box: [9, 15, 50, 10], size: 12, valign: middle}",
        "{text: Discard, box: [5, 17, 50, 10], size: 12, valign: middle}",
        "{text: Draw two cards, box: [5, 15, 50, 10], size: 12, valign: middle, rotate: 10}",
        "{text: Sideways, at: [12, 20], width: 30, height: 6, align: centre, rotate: 80}",
    ],
)
def test_two_texts_over_each_other_are_both_named(sketch, later):
    (finding,) = hidden(sketch, f"{TEXT}- {later}")
    assert finding.line == 2
    assert 'is printed over "Draw two cards", which is drawn at layout.yaml:1' in finding.message


@pytest.mark.parametrize(
    "later",
    [
        "{rect: none, stroke: black, inset: 2}",
        "{rect: yellow 40%}",
        "{rect: red, box: [40, 15, 15, 10]}",
        "{line: [[0, 20], [60, 20]], stroke: red}",
        "{group: [{rect: red}], clip: {rect: none, box: [0, 0, 60, 10]}}",
        "{rect: {linear: [black 0%, black 0%, black], stops: [0, 0.6, 1], angle: 90}}",
        "{art: frame.svg}",
        "{art: frame.png}",
        "{text: Draw two cards, box: [5.3, 15.3, 50, 10], size: 12, valign: middle, colour: navy}",
        "{text: '4', box: [5, 15, 50, 10], size: 12, valign: middle, align: right}",
        "{text: Then rest, box: [5, 19, 50, 10], size: 12, valign: middle}",
        "{text: PROOF, size: 40, colour: red 20%, valign: middle}",
    ],
)
def test_frames_tints_shadows_and_neighbours_hide_nothing(sketch, later):
    assert hidden(sketch, f"{TEXT}- {later}") == []


@pytest.mark.parametrize(
    "ground", ["text: ●, size: 16", "text: ________", "text: '88', size: 60, colour: '#eee'"]
)
def test_a_disc_a_blank_or_a_pale_numeral_may_be_written_on(sketch, ground):
    middle = "align: centre, valign: middle"
    assert hidden(sketch, f"- {{{ground}, {middle}}}\n- {{text: '33', {middle}}}") == []


def test_a_label_on_a_board_under_its_upper_layer(harbour):
    layers = "\n    layout: [{text: '{{ id }}', align: centre, valign: middle}]\n    over: [{rect: red, at: '{{ cell(2, 3) }}', width: 20, height: 20}]"
    harbour.edit("game.yaml", "map: sea.txt", f"map: sea.txt{layers}")
    assert [finding.message[:16] for finding in harbour.check() if finding.code == "hidden-text"] == [
        '"r2c3" is covere'
    ]
