"""Shaped pieces, cutting machines, other papers, boxes of a game's own, and the archive."""

import math
import re
import zipfile
from itertools import pairwise
from xml.etree import ElementTree

import pypdfium2
import pytest

import pnp
from tests.support import colour_at, difference, picture, size_of, svg_picture, text_of

LABEL = "{http://www.inkscape.org/namespaces/inkscape}label"


def tokens(sketch, shape, size, qty=30, more=""):
    items = f"[{{name: A, qty: {qty}}}]"
    entry = f"  t: {{kind: tokens, shape: {shape}, size: {size}, items: {items}, layout: [{{rect: red, bleed: true}}]{more}}}"
    return sketch("- text: A", more=entry)


def layers(path):
    return {group.get(LABEL): group for group in ElementTree.parse(path).getroot() if group.get(LABEL)}


def loops(layer):
    numbers = ([float(number) for number in re.findall(r"-?[\d.]+", path.get("d"))] for path in layer)
    return [list(zip(some[::2], some[1::2], strict=True)) for some in numbers]


@pytest.mark.parametrize(
    ("size", "more"), [("30x30", ""), ("34.641x30", ""), ("26x30", ", back: [{rect: blue}]")]
)
def test_the_line_of_a_hexagons_edge_crosses_no_other(sketch, size, more):
    kit = tokens(sketch, "hex", size, more=more).build(format="pdf,svg")
    hexagons = loops(layers(next(kit.path.glob("svg/*tokens*-01.svg")))["cut"])
    assert len(hexagons) >= 15
    for (x0, y0), (x1, y1) in (edge for corners in hexagons for edge in pairwise([*corners, corners[0]])):
        for other in hexagons:
            sides = [
                ((x1 - x0) * (y - y0) - (y1 - y0) * (x - x0)) / math.hypot(x1 - x0, y1 - y0) for x, y in other
            ]
            assert min(sides) > -0.05 or max(sides) < 0.05
    assert "need only straight cuts" in kit.text("guide")


@pytest.mark.parametrize("shape", ["hex", "circle"])
def test_a_shape_has_its_outline_and_a_bleed_that_follows_it(sketch, shape):
    ((page, (x, y, width, height)),) = tokens(sketch, shape, 40, qty=1).build().faces("tokens")
    image, reach = picture(page, 20), 20 if shape == "circle" else 20 * math.sqrt(3) / 2
    line, bleed, waste = (
        colour_at(
            image,
            x + width / 2 + (reach + out) * math.cos(math.pi / 6),
            y + height / 2 + (reach + out) / 2,
            20,
        )
        for out in (0, 2, 4)
    )
    assert (max(line) < 130, bleed, waste) == (True, (255, 0, 0), (255, 255, 255))


def test_discs_stand_apart_in_strips_of_two_rows(sketch):
    faces = tokens(sketch, "circle", 25).build().faces("tokens")
    xs, ys = (sorted({box[axis] for _, box in faces}) for axis in (0, 1))
    assert {round(b - a, 2) for some in (xs, ys) for a, b in pairwise(some)} == {29}
    image = picture(faces[0][0], 20)
    assert [max(colour_at(image, xs[0] - 4.5, y - 2, 20)) < 130 for y in ys[:4]] == [True, False, True, False]


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_cutters_sheets_have_its_marks_and_nothing_near_them(harbour, paper):
    kit = harbour.build(cutter="silhouette", paper=paper)
    for page in (kit.pages("cards")[0], kit.pages("tokens")[0], kit.pages("box")[0]):
        image, (width, height) = picture(page, 10).convert("L"), size_of(page)

        def is_blank(*edges, image=image):
            return image.crop([round(10 * edge) for edge in edges]).getextrema()[0] > 250

        assert image.crop((101, 101, 149, 149)).getextrema()[1] < 10
        assert not is_blank(width - 29, 9.8, width - 28, 10.2) and not is_blank(
            9.8, height - 29, 10.2, height - 28
        )
        assert is_blank(15.3, 0, 30, 30) and is_blank(0, 15.3, 30, 30)
        assert is_blank(width - 30, 10.4, width - 10.4, 30) and is_blank(10.4, height - 30, 30, height - 10.4)
    assert len(kit.pieces("cards", "front")) == len(kit.pieces("cards", "back")) == 20


def dxf_loops(path):
    lines = path.read_text().split()
    found = []
    for code, value in zip(lines[::2], lines[1::2], strict=True):
        found += [[]] if value == "POLYLINE" else []
        if found and code in ("10", "20") and "." in value:
            found[-1].append(float(value))
    return [list(zip(some[::2], some[1::2], strict=True)) for some in found]


def test_each_shared_edge_is_cut_once_and_the_art_is_not_cut(harbour):
    kit = harbour.build(cutter="silhouette")
    found = layers(svg := next(kit.path.glob("cut/*cards*-01.svg")))
    assert (list(found), [mark.get("id") for mark in found["regmarks"]]) == (
        ["print", "regmarks", "cut"],
        ["regmark-tl", "regmark-tr", "regmark-bl"],
    )
    boxes = [piece["box_mm"] for piece in kit.pieces("cards", "front") if piece["page"] == 1]
    columns, rows = (len({box[axis] for box in boxes}) for axis in (0, 1))
    lines, (page, *_) = loops(found["cut"]), kit.pages("cards")
    assert sum(math.dist(*line) for line in lines) == pytest.approx(
        (columns + 1) * rows * 88.9 + (rows + 1) * columns * 63.5, abs=0.05
    )
    upright = [
        [(x, round(size_of(page)[1] - y, 2)) for x, y in line] for line in dxf_loops(svg.with_suffix(".dxf"))
    ]
    assert upright == [[pytest.approx(point, abs=0.01) for point in line] for line in lines]
    assert difference(picture(page), svg_picture(svg.read_bytes(), picture(page).size)) < 0.002


def test_corners_may_be_rounded(harbour):
    kit = harbour.build(cutter="silhouette", corners=3, cutter_marks=(8, 1))
    cuts = dxf_loops(next(kit.path.glob("cut/*cards*-01.dxf")))
    length = sum(math.dist(*pair) for line in cuts for pair in pairwise(line))
    shared = (
        4 * 82.9 + 3 * 57.5
        if len({box[0] for _, box in kit.faces("cards")[:6]}) == 3
        else 3 * 82.9 + 4 * 57.5
    )
    assert length == pytest.approx(6 * (2 * (82.9 + 57.5) + 6 * math.pi) - shared, abs=1.5)
    with pytest.raises(ValueError, match="for a cutter"):
        harbour.build(corners=3)


@pytest.mark.parametrize(
    ("paper", "name", "size"),
    [
        ("legal", "legal", (215.9, 355.6)),
        ("300 x 220 mm", "220x300mm", (220, 300)),
        ("12x18in", "304.8x457.2mm", (304.8, 457.2)),
    ],
)
def test_any_paper_that_holds_the_pages(harbour, paper, name, size):
    kit = harbour.build(paper=paper)
    assert kit.manifest["paper"] == name
    for role in ("guide", "rules", "booklet", "cards", "boards"):
        assert sorted(size_of(kit.pages(role)[0])) == pytest.approx(size, abs=0.01)
    assert harbour.build(changed_since=kit.path).manifest["components"] == []


def test_a_paper_that_is_too_small_is_refused(harbour):
    with pytest.raises(ValueError, match="no page is scaled"):
        harbour.build(paper="148x210mm")


def test_the_archive_has_the_terms_and_one_pdf_of_everything(harbour):
    harbour.write("TERMS.md", "For personal use.")
    kit = harbour.build(format="pdf,zip")
    with zipfile.ZipFile(kit.path / "harbour-en-a4.zip") as archive:
        files = {name.removeprefix("harbour-en-a4/"): archive.read(name) for name in archive.namelist()}
    assert files.pop("TERMS.md") == b"For personal use."
    whole = pypdfium2.PdfDocument(files.pop("harbour-all-en-a4.pdf"))
    assert files == {path.name: path.read_bytes() for path in kit.path.glob("*.pdf")}
    texts = list(map(text_of, whole))
    for role in ("guide", "rules", "boards", "cards", "tokens", "sheets", "box"):
        assert set(map(text_of, kit.pages(role))) <= set(texts)
    assert texts.index(text_of(kit.pages("cards")[0])) % 2 == 0
    assert "Cards" in [mark.get_title() for mark in whole.get_toc() if mark.level == 0]


def test_a_tuck_box_takes_a_layout_for_each_panel(harbour):
    names = ("front", "back", "left", "right", "top", "bottom")
    panels = "".join(
        f'\n      {name}: [{{rect: gold, bleed: true}}, {{text: "My {name} {{{{ component.total }}}}", inset: 1, size: 7}}]'
        for name in names
    )
    harbour.edit("game.yaml", "size: poker", f"box:{panels}")
    assert harbour.findings() == []
    assert all(f"My {name} 20" in harbour.build().text("box") for name in names)
    harbour.edit("game.yaml", "My top", "A very long line " * 20)
    assert [code for code, *_ in harbour.findings()] == ["text-overflow"]


def test_a_games_box_holds_the_game_and_grows_with_it(harbour):
    harbour.edit("game.yaml", "language: en", "box: {top: [{text: 'Contents: 20 cargo cards', inset: 10}]}")
    assert harbour.findings() == []
    kit = harbour.build()
    (box,) = kit.entry("game-box")["boxes"]
    assert box["inside_mm"][:2] == [190, 264]  # round the logbook
    assert "Contents: 20 cargo cards" in kit.text("game-box") and "a lid and a tray" in kit.text("guide")
    harbour.edit("game.yaml", "20 cargo", "21 cargo")
    assert [code for code, *_ in harbour.findings()] == ["typed-count"]
    harbour.write(
        "game.yaml", "format: 1\nbox: true\ncomponents: {d: {kind: deck, items: [{name: A, qty: 200}]}}"
    )
    width, length, depth = harbour.build().entry("game-box")["boxes"][0]["inside_mm"]
    assert (width, length, depth >= 200 * 0.32) == (68, 93, True)


def test_a_box_may_be_given_its_size(harbour):
    harbour.edit("game.yaml", "language: en", "box: {size: [100, 150, 30]}")
    entry = harbour.build().entry("game-box")
    assert (entry["pages"], entry["boxes"][0]["inside_mm"]) == (2, [100, 150, 30])
    assert pnp.check(harbour.path, paper="letter").findings == ()


def test_a_deep_box_still_has_short_sides(harbour):
    panels = "short_side: [{text: Short, inset: 5}], long_side: [{text: Long, inset: 5}]"
    harbour.edit("game.yaml", "language: en", f"box: {{size: [50, 60, 62], {panels}}}")
    text = harbour.build().text("game-box")
    assert (text.count("Short"), text.count("Long")) == (4, 4)


def test_a_box_with_nothing_printed_in_it_has_the_least_size(harbour):
    harbour.write("game.yaml", "format: 1\nbox: true\ncomponents: {d: {kind: supply, items: [{name: Die}]}}")
    assert harbour.build().entry("game-box")["boxes"][0]["inside_mm"] == [44, 44, 20]
