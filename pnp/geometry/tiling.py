"""A board on several sheets. Each tile is trimmed, then glued onto those above it and to its left."""

from typing import NamedTuple

from pnp.geometry import Box
from pnp.geometry.grid import letters
from pnp.geometry.units import Size

OVERLAP = 10.0


class Tiling(NamedTuple):
    board: Size
    paper: Size
    footer_at_side: bool
    seams: tuple[tuple[float, ...], tuple[float, ...]]  # the upright ones and the level, once it is glued

    @property
    def columns(self) -> int:
        return len(self.seams[0]) + 1

    @property
    def rows(self) -> int:
        return len(self.seams[1]) + 1

    @property
    def tiles(self) -> list[tuple[int, int]]:
        """The column and row of each, from 0, in reading order."""
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def part(self, column: int, row: int) -> Box:
        """What a tile shows of the board, glue strips included."""
        return self.shown(column, row).grown(
            0, 0, OVERLAP * (column < self.columns - 1), OVERLAP * (row < self.rows - 1)
        )

    def frame(self, column: int, row: int) -> Box:
        """Where that is on its page."""
        return Box.around(Box(0, 0, *self.paper).centre, *self.part(column, row)[2:])

    def shown(self, column: int, row: int) -> Box:
        """What is still seen of it once the board is glued."""
        xs, ys = ((0, *seams, side) for seams, side in zip(self.seams, self.board, strict=True))
        return Box(xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row])


def tile_name(column: int, row: int) -> str:
    return f"{letters(column + 1)}{row + 1}"
