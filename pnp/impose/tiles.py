"""How many sheets a board takes."""

import math

from pnp.geometry.tiling import OVERLAP, Tiling
from pnp.geometry.units import Size
from pnp.impose.packing import setups

_MARGIN = 9.0
_FOOTER_MARGIN = 12.6


def tiling(board: Size, paper: Size) -> Tiling:
    """The way of using the paper that needs the fewest sheets."""

    def count(length: float, side: float, has_footer: bool) -> int:
        room = side - 2 * (_FOOTER_MARGIN if has_footer else _MARGIN)
        return max(1, math.ceil((length - OVERLAP) / (room - OVERLAP) - 1e-9))

    options = []
    for way, at_side in setups(paper):
        columns, rows = count(board.width, way.width, at_side), count(board.height, way.height, not at_side)
        options.append(Tiling(board, way, columns, rows, at_side))
    return min(options, key=lambda option: option.columns * option.rows)
