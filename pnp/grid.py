"""Where a board's cells are, and which of them touch. Rows and columns count from 1."""

from dataclasses import dataclass

from pnp.geometry import Box
from pnp.units import Size

Address = tuple[int, int]  # row, column

_STEPS = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}


@dataclass(frozen=True)
class SquareGrid:
    cell: float
    gap: float = 0.0

    @property
    def cell_size(self) -> Size:
        return Size(self.cell, self.cell)

    def box(self, address: Address) -> Box:
        row, column = address
        pitch = self.cell + self.gap
        return Box((column - 1) * pitch, (row - 1) * pitch, self.cell, self.cell)

    def extent(self, rows: int, columns: int) -> Size:
        last = self.box((rows, columns))
        return Size(last.right, last.bottom)

    def around(self, address: Address) -> dict[str, Address]:
        """The addresses that share a side with this one, by direction, clockwise."""
        row, column = address
        return {name: (row + down, column + across) for name, (down, across) in _STEPS.items()}
