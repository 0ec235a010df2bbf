import random
from itertools import pairwise, product

import pytest
from PIL import Image

import pnp
from pnp.geometry.tiling import tile_name
from pnp.geometry.units import PAPERS, Size
from pnp.impose.tiles import tiling
from tests.support import Folder, difference, part, picture, size_of, text_of


@pytest.mark.parametrize("name", ["fr-a4", "en-letter"])
def test_trimmed_and_glued_tiles_are_the_whole_board(vesuvio, name):
    kit = vesuvio[name]
    slope = next(part for part in kit.manifest["components"] if part["id"] == "slope")
    (width, height), seams = slope["size_mm"], slope["seams_mm"]
    columns, rows = (
        [(start, min(end + 10, side) - start) for start, end in pairwise([0, *seams[axis], side])]
        for axis, side in zip("xy", (width, height), strict=True)
    )
    glued = Image.new("RGB", (round(width * 4), round(height * 4)))
    for page, ((y, tall), (x, wide)) in zip(kit.pages("boards"), product(rows, columns), strict=True):
        (across, down), left, top = size_of(page), round(x * 4), round(y * 4)
        trim = ((across - wide) / 2 + left / 4 - x, (down - tall) / 2 + top / 4 - y, wide, tall)
        glued.paste(part(picture(page), trim), (left, top))
    (whole,) = kit.pages("board-full")
    across, down = size_of(whole)
    board = part(picture(whole), ((across - width) / 2, (down - height) / 2, width, height))
    assert difference(glued, board) < 0.0005
    assert difference(glued.rotate(0, translate=(4, 0)), board) > 0.01  # a millimetre out would show


def test_a_tile_names_itself_and_its_neighbours(vesuvio):
    first, *_, last = map(text_of, vesuvio["en-letter"].pages("boards"))
    assert all(
        words in first
        for words in ("Mountain board A1", "Glue B1 over this strip", "Glue A2 over this strip")
    )
    assert all(words in last for words in ("Mountain board B2", "glue onto B1", "glue onto A2"))


@pytest.mark.parametrize("seed", range(40))
def test_tiles_fit_the_paper_and_cover_the_board_once(seed):
    rng = random.Random(seed)
    board = Size(rng.uniform(20, 900), rng.uniform(20, 900))
    plan = tiling(board, rng.choice(list(PAPERS.values())))
    shown = {tile: plan.shown(*tile) for tile in plan.tiles}
    assert sum(box.width * box.height for box in shown.values()) == pytest.approx(board.width * board.height)
    for (column, row), box in shown.items():
        assert box.x == pytest.approx(shown[column - 1, row].right if column else 0)
        assert box.y == pytest.approx(shown[column, row - 1].bottom if row else 0)
        printed = plan.part(column, row)
        assert min(plan.paper.width - printed.width, plan.paper.height - printed.height) >= 18 - 1e-6


@pytest.mark.parametrize(
    ("board", "sheets"), [((180, 270), 1), ((270, 180), 1), ((191, 250), 1), ((350, 270), 2), ((678, 509), 8)]
)
def test_the_fewest_sheets_are_used(board, sheets):
    assert len(tiling(Size(*board), PAPERS["a4"]).tiles) == sheets


def test_tile_names_go_on_past_z():
    assert [tile_name(column, 1) for column in (0, 25, 26)] == ["A2", "Z2", "AA2"]


@pytest.fixture
def field(tmp_path):
    """Ten squares of 30 mm in a row, 15 mm in from the left: two sheets, whose seam may be from 138 to 182 mm."""

    def make(over="[]", more=""):
        game = Folder(tmp_path / "field")
        board = f"{{kind: board, size: 330x250, grid: {{shape: square, cell: 30}}, map: map.txt, legend: {{.: land}}, under: [], over: {over}, {more}}}"
        game.write("game.yaml", f"format: 1\ncomponents:\n  land: {board}")
        game.write("map.txt", ".........." + "\n")
        return game

    return make


def seams_of(kit):
    return kit.manifest["components"][0]["seams_mm"]


def test_a_seam_follows_the_edge_of_a_cell(field):
    assert seams_of(field().build()) == {"x": [165], "y": []}


@pytest.mark.parametrize(
    "element", ["text: Lighthouse, size: 14", "circle: red, whole: true", "text: Lighthouse, arc: top"]
)
def test_a_seam_avoids_words_and_marked_art(field, element):
    game = field(f"[{{{element}, box: [152, 20, 26, 26]}}]")
    (seam,) = seams_of(game.build())["x"]
    assert game.findings(paper="a4") == [] and not 158 < seam < 172


def test_a_seam_that_must_cross_a_word_is_reported_unless_a_spare_sheet_avoids_it(field):
    title = "[{text: LIGHTHOUSE, size: 50, box: [110, 20, 115, 26]}]"
    (finding,) = field(title).check()
    assert (finding.code, finding.line, '"LIGHTHOUSE"' in finding.message) == ("cut-by-seam", 3, True)
    spared = field(title, "spare_sheets: 2")
    assert (spared.findings(), spared.build().entry("boards")["pages"]) == ([], 3)
    assert field("[]", "spare_sheets: 2").build().entry("boards")["pages"] == 2


def test_a_reprint_keeps_the_seams_of_the_board_that_it_mends(field):
    first = field().build().path
    game = field("[{text: Lighthouse, size: 14, box: [152, 20, 26, 26]}]")
    result = pnp.build(game.path, game.output, format="pdf", changed_since=first)
    assert [finding.code for finding in result.findings] == ["cut-by-seam"]
    assert seams_of(game.build(changed_since=first)) == {"x": [165], "y": []}
