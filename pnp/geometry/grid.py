"""Where a board's cells are, and which of them touch. Rows and columns usually count from 1."""

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import TypeVar

from pnp.geometry import Box, Point
from pnp.geometry.units import Size

T = TypeVar("T")
Address = tuple[int, int]  # row, column

_ROOT_3 = math.sqrt(3)
_SIDES = {"north": (-1, 0), "east": (0, 1), "south": (1, 0), "west": (0, -1)}
_CORNERS = {"north-east": (-1, 1), "south-east": (1, 1), "south-west": (1, -1), "north-west": (-1, -1)}
# In axial coordinates: the lane (a column, or a row if the hexes are pointy), and the step along it.
_FLAT = {
    "north": (0, -1),
    "north-east": (1, -1),
    "south-east": (1, 0),
    "south": (0, 1),
    "south-west": (-1, 1),
    "north-west": (-1, 0),
}
_POINTY = {
    "north-east": (-1, 1),
    "east": (0, 1),
    "south-east": (1, 0),
    "south-west": (1, -1),
    "west": (0, -1),
    "north-west": (-1, 0),
}


@dataclass(frozen=True)
class Grid(ABC):
    """Where a board's cells are, and which of them touch."""

    cell: float  # a square's side, or a hex across its flats
    gap: float = 0.0

    @property
    @abstractmethod
    def cell_size(self) -> Size: ...

    @abstractmethod
    def centre(self, address: Address) -> Point: ...

    @abstractmethod
    def corners(self, centre: Point, margin: float = 0) -> list[Point]:
        """A cell's shape, clockwise, with each side moved out by a margin."""

    @abstractmethod
    def around(self, address: Address, diagonals: bool = False) -> dict[str, Address]:
        """The addresses that share a side with this one (or a corner too), by direction.

        Those that share a side come clockwise.
        """

    @abstractmethod
    def distance(self, first: Address, second: Address, diagonals: bool = False) -> int:
        """In steps, as if every address held a cell."""

    def box(self, address: Address) -> Box:
        return Box.around(self.centre(address), *self.cell_size)

    def turnings(self, shape: Sequence[Address]) -> Callable[[Address], list[list[Address]]]:
        """A function that lays a shape with its first cell on an anchor, each way that the grid allows."""
        around = cache(self.around)
        directions, ways = list(around(shape[0])), [self._way(shape[0], address) for address in shape]
        turned = [
            [[directions[(directions.index(step) + turn) % len(directions)] for step in way] for way in ways]
            for turn in range(len(directions))
        ]
        return lambda anchor: [
            [reduce(lambda at, step: around(at)[step], way, anchor) for way in ways] for ways in turned
        ]

    def _way(self, start: Address, end: Address) -> list[str]:
        way = []
        while start != end:
            direction, start = min(self.around(start).items(), key=lambda step: self.distance(step[1], end))
            way.append(direction)
        return way

    def straight(self, start: Address, end: Address) -> list[Address] | None:
        """The addresses after `start` up to `end`, if one direction leads there."""
        count = self.distance(start, end, diagonals=True)
        for direction in self.around(start, diagonals=True):
            line = [start]
            while len(line) <= count:
                line.append(self.around(line[-1], diagonals=True)[direction])
            if line[-1] == end:
                return line[1:]
        return None


@dataclass(frozen=True)
class SquareGrid(Grid):
    """Squares or oblongs, in straight rows and columns."""

    height: float | None = None  # of oblong cells

    @property
    def cell_size(self) -> Size:
        return Size(self.cell, self.height or self.cell)

    def centre(self, address: Address) -> Point:
        width, height = self.cell_size
        row, column = address
        return ((column - 1) * (width + self.gap) + width / 2, (row - 1) * (height + self.gap) + height / 2)

    def corners(self, centre: Point, margin: float = 0) -> list[Point]:
        return Box.around(centre, *self.cell_size).padded(margin).corners

    def around(self, address: Address, diagonals: bool = False) -> dict[str, Address]:
        steps = _SIDES | _CORNERS if diagonals else _SIDES
        return {name: (address[0] + down, address[1] + across) for name, (down, across) in steps.items()}

    def distance(self, first: Address, second: Address, diagonals: bool = False) -> int:
        down, across = abs(first[0] - second[0]), abs(first[1] - second[1])
        return max(down, across) if diagonals else down + across


@dataclass(frozen=True)
class HexGrid(Grid):
    """Flat-topped with every other column shifted down, or pointy with every other row shifted right."""

    pointy: bool = False
    odd: bool = False  # whether the odd ones are shifted, and not the even
    doubled: bool = False  # whether an address counts half cells along them, so that only every other is used

    @property
    def cell_size(self) -> Size:
        flat = Size(2 * self.cell / _ROOT_3, self.cell)
        return flat.turned() if self.pointy else flat

    def _halves(self, address: Address) -> tuple[int, int]:
        """Its lane, and how many half cells it is along that."""
        lane, along = address if self.pointy else address[::-1]
        return lane, along - 1 if self.doubled else 2 * (along - 1) + (lane - 1 + self.odd) % 2

    def has(self, address: Address) -> bool:
        lane, halves = self._halves(address)
        return (halves - lane - self.odd) % 2 == 1

    def _axial(self, address: Address) -> tuple[int, int]:
        lane, halves = self._halves(address)
        return lane, (halves - lane + 1 - self.odd) // 2

    def _address(self, lane: int, step: int) -> Address:
        halves = 2 * step + lane - 1 + self.odd
        along = (halves if self.doubled else halves // 2) + 1
        return (lane, along) if self.pointy else (along, lane)

    def centre(self, address: Address) -> Point:
        (lane, halves), pitch = self._halves(address), self.cell + self.gap
        across = (lane - 1) * pitch * _ROOT_3 / 2 + self.cell / _ROOT_3
        along = halves / 2 * pitch + self.cell / 2
        return (along, across) if self.pointy else (across, along)

    def corners(self, centre: Point, margin: float = 0) -> list[Point]:
        angles = (math.radians(60 * corner + 30 * self.pointy) for corner in range(6))
        radius = (self.cell + 2 * margin) / _ROOT_3
        x, y = centre
        return [(x + radius * math.cos(angle), y + radius * math.sin(angle)) for angle in angles]

    def around(self, address: Address, diagonals: bool = False) -> dict[str, Address]:
        (lane, step), directions = self._axial(address), _POINTY if self.pointy else _FLAT
        return {name: self._address(lane + a, step + b) for name, (a, b) in directions.items()}

    def distance(self, first: Address, second: Address, diagonals: bool = False) -> int:
        (lane, step), (other_lane, other_step) = self._axial(first), self._axial(second)
        lanes, steps = lane - other_lane, step - other_step
        return max(abs(lanes), abs(steps), abs(lanes + steps))


def reach(start: T, next_to: Callable[[T], Iterable[T]]) -> Mapping[T, int]:
    """Each place that can be walked to, nearest first, with the number of steps."""
    steps, queue = {start: 0}, [start]
    for address in queue:
        for other in next_to(address):
            if other not in steps:
                steps[other] = steps[address] + 1
                queue.append(other)
    return steps


def letters(number: int) -> str:
    """A for 1, Z for 26, then AA, as in a spreadsheet."""
    return letters((number - 1) // 26) + chr(ord("A") + (number - 1) % 26) if number > 0 else ""
