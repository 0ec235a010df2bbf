import math
import random
from itertools import pairwise

import pytest

from pnp.geometry import curves
from pnp.geometry.grid import HexGrid, SquareGrid, reach

GRIDS = [SquareGrid(10), SquareGrid(10, 2), HexGrid(10), HexGrid(10, 2), HexGrid(10, pointy=True)]
ADDRESSES = [(row, column) for row in range(1, 9) for column in range(1, 9)]


def area(loop):
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in pairwise([*loop, loop[0]])) / 2


def test_even_columns_shift_down_and_even_pointy_rows_shift_right():
    flat, pointy = HexGrid(10), HexGrid(10, pointy=True)
    assert [flat.centre((1, column))[1] for column in (1, 2, 3)] == [5, 10, 5]
    assert [pointy.centre((row, 1))[0] for row in (1, 2, 3)] == [5, 10, 5]


@pytest.mark.parametrize("grid", GRIDS)
def test_neighbours_are_one_pitch_away_in_the_direction_of_their_name(grid):
    for address in ADDRESSES:
        for direction, other in grid.around(address).items():
            (x0, y0), (x1, y1) = grid.centre(address), grid.centre(other)
            assert math.dist((x0, y0), (x1, y1)) == pytest.approx(grid.cell + grid.gap)
            assert ("south" in direction, "north" in direction) == (y1 > y0 + 0.1, y1 < y0 - 0.1)
            assert ("east" in direction, "west" in direction) == (x1 > x0 + 0.1, x1 < x0 - 0.1)


@pytest.mark.parametrize("diagonals", [False, True])
@pytest.mark.parametrize("grid", GRIDS)
def test_distance_is_the_shortest_walk(grid, diagonals):
    for start in random.Random(1).sample(ADDRESSES, 6):
        steps = reach(start, lambda at: (a for a in grid.around(at, diagonals).values() if a in ADDRESSES))
        assert steps == {address: grid.distance(start, address, diagonals) for address in ADDRESSES}


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize("grid", GRIDS)
def test_a_regions_outline_encloses_just_its_cells(grid, seed):
    cells = random.Random(seed).sample(ADDRESSES, 40)
    shapes = [grid.corners(grid.centre(address), grid.gap / 2) for address in cells]
    loops = curves.boundaries(shapes)
    assert sum(map(area, loops)) == pytest.approx(sum(map(area, shapes)))  # holes count as negative
    assert sum(map(len, loops)) == sum(
        other not in cells for at in cells for other in grid.around(at).values()
    )
