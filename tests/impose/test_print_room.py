"""Gutters, offsets, the calibration sheet, cut layers, and every mode of back on every paper."""

import pypdfium2
import pytest
from click.testing import CliRunner
from PIL import Image, ImageChops

from pnp.cli import main
from pnp.geometry import Box
from pnp.geometry.units import PAPERS
from tests.folding import layer
from tests.impose.test_sheets import COLOURS, assert_upright, marked
from tests.support import colour_at, difference, ink_box, part, picture, size_of, text_of

ROLES = {"deck": "cards", "tokens": "tokens"}
FLIP = Image.Transpose


def seen_through(kit, role, front):
    """The back that ends up behind a front, seen through the finished piece; its own place is worked out here."""
    entry, pages, (x, y, width, height) = kit.entry(role), kit.pages(role), front["box_mm"]
    if entry["backs"] == "duplex":
        across, down = size_of(pages[front["page"]])
        sheet = picture(pages[front["page"]], 2).transpose(
            FLIP.FLIP_LEFT_RIGHT if across < down else FLIP.FLIP_TOP_BOTTOM
        )
        return part(sheet, front["box_mm"], 2)
    if entry["backs"] == "separate":
        return part(picture(pages[front["page"] - 1 + len(pages) // 2], 2), front["box_mm"], 2).transpose(
            FLIP.FLIP_LEFT_RIGHT
        )
    (svg,) = kit.path.glob(f"svg/*-{role}-*-{front['page']:02}.svg")
    fold = min(line[0][1] for (line,) in layer(svg, "fold") if line[0][1] > y)
    return part(picture(pages[front["page"] - 1], 2), (x, 2 * fold - y - height, width, height), 2).transpose(
        FLIP.FLIP_TOP_BOTTOM
    )


@pytest.mark.parametrize("paper", PAPERS)
@pytest.mark.parametrize("backs", ["duplex", "fold", "separate"])
@pytest.mark.parametrize(
    ("kind", "size", "gutter"),
    [
        ("deck", "tarot", 0),
        ("deck", "poker", 5),
        ("tokens", "25x18", 2),
        ("deck", "90x180", 0),
        ("deck", "page", 0),
    ],
)
def test_every_back_meets_its_front_on_every_paper(tmp_path, kind, size, gutter, backs, paper):
    kit = marked(tmp_path, kind, size, 3).build(paper=paper, backs=backs, gutter=gutter, format="pdf,svg")
    role, upright = ROLES[kind], kit.manifest["components"][0]["size_mm"]
    folds_no_page = (size, backs) == ("page", "fold") and paper in ("a4", "letter", "legal")
    assert kit.entry(role)["backs"] == ("separate" if folds_no_page else backs)
    assert len(kit.pieces(role, "front")) == len(kit.pieces(role, "back")) == 3
    for front in kit.pieces(role, "front"):
        angle = 0 if front["box_mm"][2:] == upright else 90
        face = part(picture(kit.pages(role)[front["page"] - 1], 2), front["box_mm"], 2)
        assert_upright(face.rotate(angle, expand=True), front)
        assert_upright(
            seen_through(kit, role, front).rotate(angle, expand=True).transpose(FLIP.FLIP_LEFT_RIGHT), front
        )


def test_a_gutter_gives_each_piece_its_own_bleed(tmp_path):
    kit = marked(tmp_path, "deck", "mini-us").build(gutter=8)
    first, second = (Box(*piece["box_mm"]) for piece in kit.pieces("cards", "front")[:2])
    assert second.x - first.right == pytest.approx(8)
    sheet = picture(kit.pages("cards")[0])
    assert [colour_at(sheet, first.right + mm, first.y + 40) for mm in (2.5, 4, 5.5)] == [
        COLOURS[0],
        (255, 255, 255),
        COLOURS[1],
    ]


@pytest.mark.parametrize("size", ["poker", "250x90"])
def test_an_offset_moves_the_backs_and_nothing_else(tmp_path, size):
    game = marked(tmp_path, "deck", size, 2)
    plain = [picture(page) for page in game.build(back_offset=(1e-9, 0)).pages("cards")]
    kit = game.build(back_offset=(2, -1.5))
    assert kit.manifest["back_offset_mm"] == [2, -1.5]
    front, back = (picture(page) for page in kit.pages("cards"))
    assert front.width < front.height
    assert ImageChops.difference(front, plain[0]).getbbox() is None
    for piece in kit.pieces("cards", "back"):
        x, y, width, height = piece["box_mm"]
        assert (
            difference(part(back, (x + 2, y - 1.5, width, height)), part(plain[1], piece["box_mm"]), 0)
            < 0.004
        )


@pytest.mark.parametrize(("drift", "given"), [((0, 0), "0,0"), ((1.5, -2), "0,0"), ((-3, 0.5), "3,1")])
def test_the_calibration_sheet_reads_out_the_cure_for_a_drift(tmp_path, drift, given):
    assert CliRunner().invoke(main, ["calibrate", "-o", str(tmp_path), "--back-offset", given]).exit_code == 0
    front, back = pypdfium2.PdfDocument((tmp_path / "calibration/pnp-calibration-en-a4.pdf").read_bytes())
    lines = picture(front, 10).transpose(FLIP.FLIP_LEFT_RIGHT).convert("L")
    rungs = ImageChops.offset(picture(back, 10).convert("L"), round(drift[0] * 10), round(drift[1] * 10))
    both = ImageChops.lighter(lines, rungs).point(lambda grey: 255 * (grey < 60))
    readings = []
    for area, upright in (((900, 900, 1200, 2200), True), ((100, 2350, 2000, 2550), False)):
        left, top, right, bottom = both.crop(area).getbbox()
        x, y = (area[0] + (left + right) / 2) / 10 - drift[0], (area[1] + (top + bottom) / 2) / 10 - drift[1]
        shift = [float(number) for number in given.split(",")]
        beside = (105 + shift[0] + 8, y - 1.2, 10, 2.4) if upright else (x - 3, 244.5 + shift[1] + 8, 6, 5)
        readings.append(float(text_of(back, beside)))
    assert readings == [-drift[0], -drift[1]]
    front.set_cropbox(0, (297 - 67) * 72 / 25.4, 595, (297 - 64) * 72 / 25.4)
    left, _, right, _ = ink_box(front)
    assert right - left == pytest.approx(150.15, abs=0.2)


def test_the_cut_layer_goes_round_each_piece(harbour):
    harbour.edit("game.yaml", "    back: standard", "    back: standard\n    shape: circle")
    kit = harbour.build(format="pdf,svg")
    cuts = [
        number
        for (loop,) in layer(kit.path / "svg/harbour-cards-en-a4-01.svg", "cut")
        for number in Box.through(loop)
    ]
    assert cuts == pytest.approx(
        [number for piece in kit.pieces("cards", "front")[:9] for number in piece["box_mm"]], abs=0.002
    )
    assert layer(kit.path / "svg/harbour-cards-en-a4-02.svg", "cut") == []
    tokens = layer(kit.path / "svg/harbour-tokens-en-a4-01.svg", "cut")
    assert sorted(len(loop) > 5 for (loop,) in tokens) == [False] * 2 + [True] * 11
    assert len(layer(kit.path / "svg/harbour-boards-en-a4-01.svg", "cut")) == 1


@pytest.mark.parametrize(
    "options",
    [
        ["--gutter", "-1"],
        ["--gutter", "nan"],
        ["--back-offset", "1"],
        ["--back-offset", "0,40"],
        ["--ink", "grey"],
        ["--changed-since", "no.json"],
    ],
)
def test_wrong_usage(harbour, options):
    assert (
        CliRunner().invoke(main, ["build", str(harbour.path), "-o", str(harbour.output), *options]).exit_code
        == 2
    )
    assert not harbour.output.exists()
