"""Checks that pieces fit the cells that they stand on."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from pnp.compose.extras.standees import base_size
from pnp.diagnostics.findings import Severity, quoted, suggest
from pnp.geometry import Point
from pnp.geometry.curves import flattened
from pnp.geometry.grid import Grid
from pnp.geometry.units import Size
from pnp.model.game import Component, Game, Kind
from pnp.referee.registry import Problem, check


def _foot(component: Component) -> Size:
    assert component.size
    return base_size(component.size) if component.kind is Kind.STANDEES else component.size


@check("piece-overhangs", Severity.ERROR)
def overhanging_pieces(game: Game) -> Iterator[Problem]:
    """A piece that `stands_on` a board must lie within one of its cells, or it hides their neighbours."""
    for component in game.components:
        if (grid := component.stands_on) and not component.footprint:
            width, height = size = _foot(component)
            edge = flattened(component.outline()) if component.is_shaped else [(width, height)]
            cell = grid.corners((0, 0), 0.01)
            if any(abs(2 * x - width) > _width_at(cell, abs(y - height / 2)) for x, y in edge):
                message = f"{component.name.text} stands on {size}, and its corners stick out of a cell"
                hint = "make it smaller, or cut it to the cell with covers: r1c1"
                yield Problem(component.place, message, hint)


@check("crowded-cell", Severity.ERROR)
def crowded_cells(game: Game) -> Iterator[Problem]:
    """As many as `per_cell` says, and one of each piece that is `beside` them, must fit on one cell."""
    pieces = {part.id: part for part in game.components if part.size and not part.board}
    for part in game.components if game.whole else ():
        if not (part.sharing and part.stands_on):
            continue
        copies, beside, place = part.sharing
        if unknown := next((name for name in beside if name.text not in pieces), None):
            yield Problem(
                unknown.place, f"there is no piece {quoted(unknown.text)}", suggest(unknown.text, pieces)
            )
            continue
        feet = [*[_foot(part)] * copies, *(_foot(pieces[name.text]) for name in beside)]
        if not fit_together(feet, part.stands_on):
            others = "".join(f", and one of {pieces[name.text].name.text}," for name in beside)
            message = f"{copies} of {part.name.text}, each on {feet[0]}{others or ','} do not fit on one cell"
            yield Problem(place, message, "make them smaller, or the cells larger")


def fit_together(feet: Sequence[Size], grid: Grid) -> bool:
    """In centred rows, with the cell either way round, and the pieces all upright or all on their sides."""
    upright = grid.corners((0, 0), 0.01)
    cells, ways = (upright, [(y, x) for x, y in upright]), (feet, [one.turned() for one in feet])
    return any(_fit_in_rows(sizes, corners) for corners, sizes in product(cells, ways))


def _fit_in_rows(sizes: Sequence[Size], corners: Sequence[Point]) -> bool:
    bottoms = [-math.inf]  # for each number of pieces, how high the last of their rows can end
    for end in range(1, len(sizes) + 1):
        bottoms.append(min(_bottom_of(sizes[start:end], bottoms[start], corners) for start in range(end)))
    return bottoms[-1] < math.inf


def _bottom_of(row: Sequence[Size], top: float, corners: Sequence[Point]) -> float:
    """A row goes as high as it can, but not above `top`. Its bottom is infinite if it does not fit.

    A cell is convex, and the same above its middle as below.
    """
    width, height = sum(one.width for one in row), max(one.height for one in row)
    reach = _width_at([(down, across) for across, down in corners], width / 2) / 2
    bottom = max(top, -reach) + height
    return bottom if bottom <= reach else math.inf


def _width_at(corners: Sequence[Point], y: float) -> float:
    """Of a cell round the origin; or -1, past its end."""
    sides = ((start, end) for start, end in pairwise([*corners, corners[0]]) if abs(start[1] - end[1]) > 1e-9)
    xs = (
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in sides
        if min(y0, y1) <= y <= max(y0, y1)
    )
    return 2 * max(xs, default=-0.5)
