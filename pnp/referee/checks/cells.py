"""Checks that pieces fit the cells that they stand on."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise, product

from pnp.compose.extras.standees import base_size
from pnp.diagnostics.findings import Severity, quoted, suggest
from pnp.geometry import Point
from pnp.geometry.grid import Grid
from pnp.geometry.units import Size
from pnp.model.game import Component, Game, Kind
from pnp.referee.registry import Problem, check

_MOST_SHARING = 12


def _foot(component: Component) -> Size:
    assert component.size
    return base_size(component.size) if component.kind is Kind.STANDEES else component.size


@check("piece-overhangs", Severity.ERROR)
def overhanging_pieces(game: Game) -> Iterator[Problem]:
    """A piece that `stands_on` a board must lie within one of its cells, or it hides their neighbours."""
    for component in game.components:
        if (grid := component.stands_on) and not component.footprint:
            width, height = size = _foot(component)
            if width > _width_at(grid.corners((0, 0), 0.01), height / 2):
                message = f"{component.name.text} stands on {size}, and its corners stick out of a cell"
                hint = "make it smaller, or cut it to the cell with covers: r1c1"
                yield Problem(component.place, message, hint)


@check("crowded-cell", Severity.ERROR)
def crowded_cells(game: Game) -> Iterator[Problem]:
    """As many as `per_cell` says, and one of each piece that is `beside` them, must fit on one cell."""
    pieces = {part.id: part for part in game.components if part.size and not part.board}
    for part in (part for part in game.components if game.whole):
        if not (part.sharing and part.stands_on):
            continue
        copies, beside, place = part.sharing
        if unknown := next((name for name in beside if name.text not in pieces), None):
            yield Problem(
                unknown.place, f"there is no piece {quoted(unknown.text)}", suggest(unknown.text, pieces)
            )
            continue
        feet = [*[_foot(part)] * copies, *(_foot(pieces[name.text]) for name in beside)]
        if len(feet) > _MOST_SHARING or not fit_together(feet, part.stands_on):
            others = "".join(f", and one of {pieces[name.text].name.text}," for name in beside)
            message = f"{copies} of {part.name.text}, each on {feet[0]}{others or ','} do not fit on one cell"
            yield Problem(place, message, "make them smaller, or the cells larger")


def fit_together(feet: Sequence[Size], grid: Grid) -> bool:
    """In centred rows, with the cell either way round, and the pieces all upright or all on their sides."""
    upright = grid.corners((0, 0), 0.01)
    for corners, sizes in product(
        (upright, [(y, x) for x, y in upright]), (feet, [one.turned() for one in feet])
    ):
        for breaks in product((False, True), repeat=len(feet) - 1):
            starts = [0, *(at for at, is_new in enumerate(breaks, 1) if is_new), len(feet)]
            rows = (sizes[start:end] for start, end in pairwise(starts))
            if _stack_fits(
                [Size(sum(one.width for one in row), max(one.height for one in row)) for row in rows], corners
            ):
                return True
    return False


def _stack_fits(rows: Sequence[Size], corners: Sequence[Point]) -> bool:
    """Each row goes as high as it can. A cell is convex, and the same above its middle as below."""
    y = -math.inf
    for width, height in rows:
        if (reach := _width_at([(down, across) for across, down in corners], width / 2) / 2) < 0:
            return False
        if (y := max(y, -reach) + height) > reach:
            return False
    return True


def _width_at(corners: Sequence[Point], y: float) -> float:
    """Of a cell round the origin; or -1, past its end."""
    sides = ((start, end) for start, end in pairwise([*corners, corners[0]]) if abs(start[1] - end[1]) > 1e-9)
    xs = (
        x0 + (x1 - x0) * (y - y0) / (y1 - y0)
        for (x0, y0), (x1, y1) in sides
        if min(y0, y1) <= y <= max(y0, y1)
    )
    return 2 * max(xs, default=-0.5)
