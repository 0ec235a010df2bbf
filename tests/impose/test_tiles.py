import random

import pytest
from PIL import Image

from pnp.geometry.tiling import tile_name
from pnp.geometry.units import PAPERS, Size
from pnp.impose.tiles import tiling
from tests.support import difference, part, picture, size_of, text_of


@pytest.mark.parametrize("name", ["fr-a4", "en-letter"])
def test_trimmed_and_glued_tiles_are_the_whole_board(vesuvio, name):
    kit = vesuvio[name]
    width, height = next(part["size_mm"] for part in kit.manifest["components"] if part["id"] == "slope")
    tile = ((width + 10) / 2, (height + 10) / 2)  # two by two, with 10 mm to glue
    glued = Image.new("RGB", (width * 4, height * 4))
    for index, page in enumerate(kit.pages("boards")):
        (row, column), (across, down) = divmod(index, 2), size_of(page)
        trimmed = part(picture(page), ((across - tile[0]) / 2, (down - tile[1]) / 2, *tile))
        glued.paste(trimmed, (round(column * (tile[0] - 10) * 4), round(row * (tile[1] - 10) * 4)))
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
