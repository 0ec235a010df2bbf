"""The questions that an expression can ask of a board, its cells and its routes."""

from collections.abc import Iterable, Mapping
from functools import cached_property
from itertools import chain, filterfalse
from operator import attrgetter
from typing import Any

from pnp.diagnostics.findings import quoted
from pnp.expressions.cells import Misuse, operand
from pnp.expressions.library import UnknownName, functions
from pnp.expressions.limits import Run, takes_run
from pnp.expressions.views import ComponentView, ItemView
from pnp.geometry import Box, Point, enclosing
from pnp.geometry.grid import Address, reach
from pnp.model.game import Board, Component, Item, Route

_NEIGHBOURS = attrgetter("neighbours")


class CellView(ItemView):
    EXTRAS = (
        *ItemView.EXTRAS,
        *("x", "y", "centre", "neighbours", "surroundings", "neighbour"),
        *("distance", "within", "edge", "routes"),
    )

    def __init__(self, item: Item, owner: "BoardView") -> None:
        super().__init__(item, owner)
        self.board = owner
        self.address = item.address
        self._sides: dict[bool, dict[str, CellView | None]] = {}
        self.centre = self.x, self.y = owner.board.box(self.address).centre

    def _around(self, diagonals: bool) -> dict[str, "CellView | None"]:
        if diagonals not in self._sides:
            around = self.board.grid.around(self.address, diagonals)
            self._sides[diagonals] = {way: self.board.cells.get(address) for way, address in around.items()}
        return self._sides[diagonals]

    @cached_property
    def neighbours(self) -> list["CellView"]:
        return [cell for cell in self._around(False).values() if cell]

    @cached_property
    def surroundings(self) -> list["CellView"]:
        """The neighbours and, on a square grid, the cells at its corners."""
        return [cell for cell in self._around(True).values() if cell]

    def neighbour(self, direction: object) -> "CellView | None":
        if str(direction) not in (around := self._around(True)):
            raise UnknownName(f"{quoted(direction)} is not a direction on this grid", direction, around)
        return around[str(direction)]

    def distance(self, other: object, diagonals: bool = False) -> int:
        return self.board.grid.distance(self.address, cells_in([other])[0].address, diagonals)

    @takes_run
    def within(self, run: Run, steps: int, diagonals: bool = False) -> list["CellView"]:
        """The cells at that distance or less, itself included."""
        run.spend(len(self.board.items) // 100)
        (row, column), reach = self.address, operand(steps)
        cells, distance = self.board.cells, self.board.grid.distance
        top, bottom, left, right = row - 2 * reach, row + 2 * reach, column - 2 * reach, column + 2 * reach
        near = [at for at in cells if top <= at[0] <= bottom and left <= at[1] <= right]
        return [cells[at] for at in near if distance(self.address, at, diagonals) <= reach]

    @property
    def edge(self) -> bool:
        return None in self._around(False).values()

    @property
    def routes(self) -> list["RouteView"]:
        return [route for route in self.board.routes if self in route.cells]

    @cached_property
    def corners(self) -> tuple[Point, ...]:
        """Its shape with half of the gap all round, so that neighbours touch."""
        return tuple(self.board.grid.corners(self.centre, self.board.grid.gap / 2))


class RouteView(ItemView):
    EXTRAS = (*ItemView.EXTRAS, "cells")

    def __init__(self, route: Route, owner: "BoardView") -> None:
        super().__init__(route.item, owner)
        self.cells = [owner.cells[address] for address in route.cells]


def cells_in(values: object) -> list[CellView]:
    cells: list[Any] = list(values) if isinstance(values, Iterable) else [values]
    if not {*map(type, cells)} <= {CellView}:
        raise Misuse(
            "a board's cells are needed here", 'give a list of them, such as component.where(terrain="sea")'
        )
    return cells


class BoardView(ComponentView):
    NAMES = (
        *ComponentView.NAMES,
        *("rows", "columns", "cell", "point", "area", "regions", "beside"),
        *("fits", "steps", "routes", "route"),
    )

    def __init__(self, component: Component, board: Board) -> None:
        super().__init__(component)
        self.board = board
        self.grid = board.grid
        self.rows = max((row for row, _ in self.cells), default=0)
        self.columns = max((column for _, column in self.cells), default=0)

    def view_of(self, item: Item) -> ItemView:
        return self.cells[item.address]

    def names(self) -> dict[str, Any]:
        return {**super().names(), **functions(cell=self.cell)}

    @cached_property
    def cells(self) -> dict[Address, CellView]:
        return {item.address: CellView(item, self) for item in self.component.items}

    @cached_property
    def routes(self) -> list[RouteView]:
        return [RouteView(route, self) for route in self.board.routes]

    def route(self, name: object) -> RouteView:
        by_id = {route.item.id: route for route in self.routes}
        if (found := next((route for key, route in by_id.items() if name == key), None)) is None:
            raise UnknownName(f"{self.id} has no route {quoted(name)}", name, by_id)
        return found

    def cell(self, row: int, column: int) -> CellView:
        if (int(row), int(column)) not in self.cells:
            raise Misuse(f"{self.id} has no cell at row {row}, column {column}")
        return self.cells[int(row), int(column)]

    def point(self, row: int, column: int) -> Point:
        """The centre of an address, whether or not a cell is there."""
        return self.board.box((int(row), int(column))).centre

    def area(self, cells: object, margin: float = 0) -> Box:
        return enclosing(self.board.box(cell.address) for cell in cells_in(cells)).padded(float(margin))

    def _walk(self, run: Run, start: CellView, on: set[CellView], diagonals: bool) -> Mapping[CellView, int]:
        next_to = attrgetter("surroundings" if diagonals else "neighbours")
        found = reach(start, lambda cell: on.intersection(next_to(cell)))
        run.spend(len(found) // 100)
        return found

    @takes_run
    def regions(self, run: Run, cells: object, diagonals: bool = False) -> list[list[CellView]]:
        """These cells in connected groups, largest first."""
        given = self._own(cells)
        left, groups = set(given), []
        for cell in given:
            if cell in left:
                group = self._walk(run, cell, left, diagonals)
                left -= group.keys()
                groups.append(sorted(group, key=attrgetter("address")))
        return sorted(groups, key=len, reverse=True)

    def _own(self, cells: object) -> list[CellView]:
        """Another board's cells stand for this one's at the same addresses."""
        return [self.cells[cell.address] for cell in cells_in(cells)]

    def beside(self, cells: object) -> list[CellView]:
        """The other cells that touch these."""
        inside = dict.fromkeys(cells_in(cells))
        touching = dict.fromkeys(chain.from_iterable(map(_NEIGHBOURS, inside)))
        return list(filterfalse(inside.__contains__, touching))

    @takes_run
    def fits(self, run: Run, piece: object, on: object, beside: object = None) -> list[list[CellView]]:
        """Each way to lay a piece, or the shape of some cells, wholly on some cells and touching others."""
        if isinstance(piece, ComponentView):
            shape = piece.component.footprint.cells if piece.component.footprint else ((1, 1),)
        else:
            shape = tuple(cell.address for cell in cells_in(piece))
        allowed = {cell.address for cell in cells_in(on)}
        run.spend(len(allowed) * len(shape) // 10)
        turnings = self.grid.turnings(shape)
        turned = (way for anchor in allowed for way in turnings(anchor))
        found = sorted({tuple(sorted(way)) for way in turned if allowed.issuperset(way)})
        places = [[self.cells[address] for address in way] for way in found]
        wanted = set(cells_in(beside)) if beside is not None else None
        return [place for place in places if wanted is None or not wanted.isdisjoint(self.beside(place))]

    @takes_run
    def steps(
        self, run: Run, start: object, end: object, through: object = None, diagonals: bool = False
    ) -> int | None:
        """The length of the shortest walk, over all cells or only some; none if there is no way."""
        first, last = self._own([start, end])
        allowed = set(self.cells.values() if through is None else self._own(through))
        return self._walk(run, first, allowed | {last}, diagonals).get(last)
