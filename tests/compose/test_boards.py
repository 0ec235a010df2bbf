import math
import random
from itertools import combinations, pairwise

import pytest
from PIL import ImageOps

import pnp
from pnp.compose.elements.tracks import round_the_edge, winding
from pnp.expressions.limits import Run
from pnp.expressions.scopes import game_scope
from pnp.geometry import Box
from tests.support import colour_at, difference, ink_box, part, picture, text_of

BOARD = "components.island"


def whole(game):
    return game.build().pages("board-full")[0]


def test_the_island_has_no_findings_and_prints_its_furniture(island):
    assert island.findings() == []
    text = text_of(whole(island))
    for words in (
        " ".join(map(str, range(16))),
        "Open sea",
        "Farmland",
        "Events",
        "High Road",
        "Westby",
        "I I",
    ):
        assert words in text


@pytest.mark.parametrize(
    "rule",
    [
        f"{BOARD}.cell(3, 3).town == 'Westby' and {BOARD}.cell(3, 3).county == 'a' and {BOARD}.cell(1, 1).county == ''",
        f"{BOARD}.cell(3, 3).neighbour('south-east') == {BOARD}.cell(3, 4)",
        f"{BOARD}.cell(1, 1).distance({BOARD}.cell(6, 9)) == 9",
        f"{BOARD}.regions({BOARD}.where(terrain='plain')) | map('length') | list == [13, 1]",
        f"{BOARD}.steps({BOARD}.cell(2, 3), {BOARD}.cell(2, 6)) == 3",
        f"{BOARD}.steps({BOARD}.cell(2, 3), {BOARD}.cell(2, 6), through={BOARD}.where(terrain='plain')) == 5",
        f"{BOARD}.steps({BOARD}.cell(2, 3), {BOARD}.cell(5, 9), through={BOARD}.where(terrain='plain')) is none",
        f"{BOARD}.route('highway').cells | map(attribute='id') | join(' ') == 'r3c3 r3c4 r4c5 r3c6 r4c7'",
        f"{BOARD}.cell(3, 5).within(2) | length == 19 and {BOARD}.cell(1, 5).edge and not {BOARD}.cell(2, 5).edge",
        f"{BOARD}.beside({BOARD}.where(county='a')) | map(attribute='county') | unique | sort == ['', 'b']",
        f"{BOARD}.fits({BOARD}.where(terrain='hill'), on={BOARD}.cell(3, 5).within(1)) | length == 6",
        f"{BOARD}.fits(components.ferries, on={BOARD}.cell(3, 5).neighbours) | length == 6",
        f"{BOARD}.fits(components.ferries, on={BOARD}.cell(3, 5).neighbours, beside={BOARD}.cell(1, 5)) | length == 3",
        "combinations([1, 2, 3], 2) | flatten == [1, 2, 1, 3, 2, 3]",
        f"{BOARD}.cell(3, 4).routes[0].name == 'High Road' and {BOARD}.cell(1, 1).routes == []",
    ],
)
def test_a_board_answers_questions(island, rule):
    island.edit("game.yaml", "checks:\n", f'checks:\n  - rule: "{rule}"\n')
    assert island.check() == ()


@pytest.mark.parametrize(
    ("file", "old", "new", "finding"),
    [
        ("game.yaml", "r3c3 r4c5", "r3c3 r5c4 r1c5", ("broken-route", "game.yaml", 18)),
        ("game.yaml", "r3c3 r4c5", "r3c3 r9c9", ("broken-route", "game.yaml", 18)),
        ("game.yaml", "row: 3, column: 3", "row: 30, column: 3", ("bad-map", "game.yaml", 16)),
        ("counties.txt", ". a a a b b b . .", ". a a a b b b .", ("bad-map", "counties.txt", 3)),
        ("terrain.txt", "~ ~ ~ ~ . ~ ~ ~ .", "~ ~ ~ ~ . ~ ~ ~ ~", ("check-failed", "game.yaml", 40)),
        ("under.yaml", "hill: Hills", "hils: Hills", ("bad-value", "under.yaml", 4)),
        ("game.yaml", "r1c1 r2c1 r2c2", "r1c1 r3c1", ("bad-value", "game.yaml", 30)),
        ("game.yaml", "stands_on: island", "stands_on: isle", ("bad-value", "game.yaml", 29)),
        ("game.yaml", "covers: r1c1 r2c1 r2c2", "size: 11.8mm", ("piece-overhangs", "game.yaml", 27)),
        ("game.yaml", "{id: wreck}", "{id: wreck, colour: grey}", ("bad-value", "game.yaml", 32)),
        ("game.yaml", "4, 3, 6]", "4, 3, 9]", ("bad-value", "ledger.yaml", 7)),
        ("ledger.yaml", "[2, 1, 2]", "[2, 1]", ("bad-value", "ledger.yaml", 1)),
        ("under.yaml", "[0, 50]", "[0, 5]", ("bad-value", "under.yaml", 2)),
        ("under.yaml", "compass: standard", "compass: N", ("bad-value", "under.yaml", 5)),
    ],
)
def test_a_fault_in_a_board_is_reported_at_its_line(island, file, old, new, finding):
    island.edit(file, old, new)
    assert island.findings()[0] == finding


@pytest.mark.parametrize(("top", "size"), [("flat", (23.09, 20)), ("pointy", (20, 23.09))])
def test_a_hex_is_its_cell_size_across_the_flats(sketch, top, size):
    board = f"{{kind: board, size: 190x60, grid: {{shape: hex, cell: 20, top: {top}}}, items: [{{row: 1, column: 1}}], layout: [{{outline: black}}], under: []}}"
    page = whole(sketch("- rect: red", more=f"  one: {board}"))
    page.set_cropbox(*(edge * 72 / 25.4 for edge in (20, 20, 200, 68)))
    left, top, right, bottom = ink_box(page)
    assert (right - left, bottom - top) == pytest.approx(size, abs=0.21)


def test_a_route_is_one_unbroken_line_through_its_cells(island):
    island.write(
        "over.yaml", '- {line: "{{ component.routes[0] }}", radius: 3, stroke: red, stroke_width: 3}'
    )
    image, board = picture(whole(island)), pnp.load(island.path).components[0].board
    for start, end in pairwise(board.box(address).centre for address in board.routes[0].cells):
        for share in (0, 0.25, 0.5, 0.75):
            assert colour_at(image, *(14 + a + (b - a) * share for a, b in zip(start, end, strict=True))) == (
                255,
                0,
                0,
            )


def test_what_is_drawn_along_a_line_is_spaced_and_turned(sketch):
    layout = "- {line: [[30, 0], [30, 40]], stroke: none, every: 20, offset: 5, along: [{rect: black, width: 6, height: 2}]}"
    assert ink_box(sketch(layout).page()) == pytest.approx((24, 7, 26, 33), abs=0.11)


def test_a_label_along_a_line_is_never_upside_down(sketch):
    def printed(points):
        label = "{text: Road, width: 30, height: 9, size: 20, align: centre, valign: middle}"
        return picture(sketch(f"- {{line: {points}, turn: upright, along: [{label}]}}").page())

    assert difference(printed([[5, 10], [55, 30]]), printed([[55, 30], [5, 10]])) == 0


@pytest.mark.parametrize("kind", ["hatch", "crosshatch", "dots", "dashes", "waves", "peaks", "tufts"])
def test_a_pattern_fills_its_shape_and_no_more(sketch, kind):
    edges = ink_box(
        sketch(f"- {{pattern: {kind}, spacing: 2, stroke_width: 0.6, angle: 20, clip: circle}}").page()
    )
    assert edges == pytest.approx((10, 0, 50, 40), abs=1)


def test_random_varies_between_items_but_not_between_builds_or_backs(sketch):
    layout = '- {rect: black, width: "{{ random(1, 50) }}", height: "{{ choose([5, 9]) }}"}'
    game = sketch(layout, "[{n: 1}, {n: 2}, {n: 3}]")

    def digests():
        return [item["digest"] for item in game.build().manifest["components"][0]["items"]]

    assert len(set(digests())) == 3
    assert digests() == digests()
    game.edit("game.yaml", "layout: layout.yaml", "layout: [{rect: red}], back: layout.yaml")
    assert len(set(digests())) == 1


def test_a_figure_shows_part_of_a_board_with_a_highlight(island):
    page = island.build().pages("rules")[1]
    colours = {colour for _, colour in picture(page).getcolors(100_000)}
    assert (255, 165, 0) in colours
    assert "Westby" in text_of(page)


@pytest.mark.parametrize("seed", range(30))
def test_a_tracks_spaces_follow_on_and_never_overlap(seed):
    rng = random.Random(seed)
    count, box = rng.randint(8, 110), Box(3, 5, rng.uniform(60, 400), rng.uniform(60, 400))
    for spaces in (list(round_the_edge(count, box, 12)), list(winding(count, box, rng.randint(1, 6)))):
        assert len(spaces) == count

        def shared(a, b):
            return min(a.right, b.right) - max(a.x, b.x), min(a.bottom, b.bottom) - max(a.y, b.y)

        assert all(min(shared(a, b)) < 1e-6 for a, b in combinations(spaces, 2))
        assert all(
            math.isclose(min(shared(a, b)), 0, abs_tol=1e-6) and max(shared(a, b)) > 0
            for a, b in pairwise(spaces)
        )


def test_a_square_token_that_just_fits_a_hex_passes(island):
    island.edit("game.yaml", "covers: r1c1 r2c1 r2c2", "size: 11.7mm")
    island.write("ferry.yaml", "- rect: red")
    assert island.findings() == []


def test_a_shaped_piece_is_the_size_of_its_cells_and_its_back_folds_onto_it(island):
    island.write("ferry.yaml", "- outline: black")
    kit = island.build()
    sheet = picture(kit.pages("tokens")[0], 10)
    front, back = (part(sheet, kit.pieces("tokens", side)[0]["box_mm"], 10) for side in ("front", "back"))
    assert front.size == (323, 400)  # two columns and two and a half rows of 16 mm hexes
    inked = sum(back.convert("L").histogram()[:128]) / 100
    assert inked == pytest.approx(3 * 16**2 * math.sqrt(3) / 2 - 14 * 16 / math.sqrt(3) * 0.3, rel=0.02)
    assert difference(front, ImageOps.flip(back), blur=4) < 0.02


def test_a_table_is_filled_from_data_and_ruled(island):
    page = island.build().pages("sheets")[0]
    assert text_of(page).startswith("Town County Takings Westby a Easton b")
    image = picture(page, 10).convert("L")
    down = [image.getpixel((1800, y)) < 160 for y in range(400, 1200)]  # the last column, under its heading
    assert sum(dark and not before for before, dark in pairwise(down)) == 9


def test_a_plot_puts_each_value_at_its_height(sketch):
    layout = "- {plot: [1, 3, 2], scale: [0, 4], stroke: none, dots: [{if: n > 0, rect: black, width: 2, height: 2}]}"
    assert ink_box(sketch(layout).page()) == pytest.approx((29, 9, 51, 21), abs=0.11)


def test_a_river_widens_as_it_flows(sketch):
    image = picture(
        sketch("- {line: [[0, 20], [60, 20]], stroke: black, stroke_width: 2, end_width: 14}").page(), 10
    )
    widths = [sum(image.getpixel((x, y))[0] < 128 for y in range(400)) / 10 for x in (0, 300, 599)]
    assert widths == pytest.approx([2, 8, 14], abs=0.21)


def test_a_rosette_is_a_ring_that_fills_its_box(sketch):
    page = sketch("- {rosette: black, inset: 5, stroke_width: 0.3, inner: 0.5}").page()
    assert ink_box(page) == pytest.approx((5, 5, 55, 35), abs=0.4)
    assert part(picture(page), (22, 16, 16, 8)).convert("L").getextrema() == (255, 255)


def hexes(tmp_path, grid, cells, **files):
    for name, text in {
        "game.yaml": f"format: 1\ncomponents:\n  land: {{kind: board, grid: {{shape: hex, cell: 20, {grid}}}, {cells}}}",
        **files,
    }.items():
        (tmp_path / name).write_text(text)
    return pnp.load(tmp_path)


FLOWERS = [  # a cell and the six round it, as each kind of map gives them
    ("shift: odd", "items: [%s]", [(2, 2), (1, 2), (3, 2), (1, 1), (2, 1), (1, 3), (2, 3)]),
    ("shift: odd, top: pointy", "items: [%s]", [(2, 2), (2, 1), (2, 3), (1, 1), (1, 2), (3, 1), (3, 2)]),
    ("shift: odd", "items: [%s]", [(1, 1), (0, 1), (2, 1), (1, 0), (2, 0), (1, 2), (2, 2)]),
    ("coordinates: doubled", "items: [%s]", [(4, 2), (2, 2), (6, 2), (3, 1), (5, 1), (3, 3), (5, 3)]),
    (
        "coordinates: doubled, top: pointy",
        "items: [%s]",
        [("B", 3), ("B", 1), ("B", 5), ("A", 2), ("A", 4), ("C", 2), ("C", 4)],
    ),
    ("coordinates: doubled, top: pointy", "legend: {.: land}, map: a.txt%.0s", " . .\n. . .\n . ."),
    ("coordinates: doubled", "legend: {.: land}, map: a.txt%.0s", "    .\n  .   .\n    .\n  .   .\n    ."),
]


@pytest.mark.parametrize(("grid", "listing", "cells"), FLOWERS)
def test_other_hex_grids_put_neighbours_side_by_side(tmp_path, grid, listing, cells):
    is_map = isinstance(cells, str)
    items = "" if is_map else ", ".join(f"{{row: {row}, column: {column}}}" for row, column in cells)
    game = hexes(tmp_path, grid, listing % items, **{"a.txt": cells if is_map else ""})
    assert pnp.check(game).findings == ()
    land = game_scope(game)["components"]["land"]
    middle = max(land.items, key=lambda cell: len(cell.neighbours))
    assert [math.dist(middle.centre, cell.centre) for cell in middle.neighbours] == [pytest.approx(20)] * 6
    assert (
        len(middle.within(Run(), 1)) == 7
        and max(one.distance(other) for one in land.items for other in land.items) == 2
    )


def test_a_doubled_address_between_two_cells_is_an_error(tmp_path):
    game = hexes(tmp_path, "coordinates: doubled", "items: a.csv", **{"a.csv": "row,column\n1,1\n2,2\n2,3"})
    assert [(one.code, one.line) for one in game.findings] == [("bad-map", 4)]


@pytest.mark.parametrize(
    ("shape", "size", "fits"), [("circle", 19, True), ("circle", 21, False), ("rectangle", 18, False)]
)
def test_a_piece_stands_on_a_cell_as_the_shape_that_it_is_cut_to(harbour, shape, size, fits):
    harbour.edit("game.yaml", "shape: square, cell: 40mm", "shape: hex, cell: 20mm")
    harbour.edit(
        "game.yaml",
        "kind: tokens",
        f"kind: tokens\n    stands_on: sea\n    shape: {shape}\n    size: {size}mm",
    )
    assert ("piece-overhangs" not in {one.code for one in harbour.check()}) == fits
