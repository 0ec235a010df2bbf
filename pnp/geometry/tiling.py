"""A board on several sheets. Each tile is trimmed, then glued onto those above it and to its left."""

from typing import NamedTuple

from pnp.geometry import Box
from pnp.geometry.grid import letters
from pnp.geometry.units import Size

OVERLAP = 10.0


class Tiling(NamedTuple):
    board: Size
    paper: Size
    columns: int
    rows: int
    footer_at_side: bool

    @property
    def tiles(self) -> list[tuple[int, int]]:
        """The column and row of each, from 0, in reading order."""
        return [(column, row) for row in range(self.rows) for column in range(self.columns)]

    def part(self, column: int, row: int) -> Box:
        """What a tile shows of the board, glue strips included."""
        across, down = (self.board.width - OVERLAP) / self.columns, (self.board.height - OVERLAP) / self.rows
        return Box(column * across, row * down, across + OVERLAP, down + OVERLAP)

    def frame(self, column: int, row: int) -> Box:
        """Where that is on its page."""
        return Box.around(Box(0, 0, *self.paper).centre, *self.part(column, row)[2:])

    def shown(self, column: int, row: int) -> Box:
        """What is still seen of it once the board is glued."""
        hidden = (OVERLAP * (column < self.columns - 1), OVERLAP * (row < self.rows - 1))
        return self.part(column, row).grown(0, 0, -hidden[0], -hidden[1])


def tile_name(column: int, row: int) -> str:
    return f"{letters(column + 1)}{row + 1}"
