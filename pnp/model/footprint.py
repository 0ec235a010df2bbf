"""The shape of a piece that is cut to cover some of a board's cells."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import chain

from pnp.geometry import Box, Outline, Point, curves, enclosing
from pnp.geometry.grid import Address, Grid
from pnp.geometry.units import Size

CLEARANCE = 0.3  # cut off all round, so that pieces on neighbouring cells do not jam


@dataclass(frozen=True)
class Footprint:
    """Its points are in millimetres from the top left of the rectangle that the piece is printed in."""

    grid: Grid
    cells: tuple[Address, ...]
    mirrored: bool = False

    def seen_from(self, side: str) -> "Footprint":
        return replace(self, mirrored=side == "back")

    @cached_property
    def _frame(self) -> Box:
        return enclosing(self.grid.box(address) for address in self.cells)

    @property
    def size(self) -> Size:
        return Size(round(self._frame.width, 3), round(self._frame.height, 3))

    @cached_property
    def centres(self) -> list[Point]:
        frame, points = self._frame, map(self.grid.centre, self.cells)
        return [(frame.right - x if self.mirrored else x - frame.x, y - frame.y) for x, y in points]

    def outline(self, margin: float = 0, radius: float = 0) -> Outline:
        """The cut, or a line that far inside it."""
        loops = curves.boundaries(self.grid.corners(centre, self.grid.gap / 2) for centre in self.centres)
        inner = (curves.shrunk(loop, self.grid.gap / 2 + CLEARANCE + margin) for loop in loops)
        return tuple(chain(*(curves.with_round_corners(loop, radius, closed=True) for loop in inner)))
