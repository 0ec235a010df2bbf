"""The two trays of a game's box: how large they must be, and their nets."""

import math
from typing import NamedTuple

from pnp.geometry import Box, Line, Outline, Point, polygon
from pnp.geometry.units import Size
from pnp.model.game import Component, Game, Kind

BOOKLET = Size(149, 216)  # on A4 or on Letter
_SMALLEST = Size(40, 40)
_LID_EASE = 1.5
_EASE, _LONGEST_FOLDED, _SHALLOWEST = 4, 300, 20
# As a shop makes them.
_THICKNESS = {Kind.BOARD: 2.0, Kind.TOKENS: 2.0, Kind.STANDEES: 4.0, Kind.SHEET: 0.4, Kind.DECK: 0.35}
_BOOK, _LOOSE = 2.0, 1.8  # a rulebook's thickness; and the room that small pieces take, for their volume


def _folded(part: Component) -> tuple[Size, int]:
    """A board is folded in half until it is small enough. It then has that many layers."""
    assert part.size
    size, layers = Size(*sorted(part.size)), 1
    while part.board and size.height > _LONGEST_FOLDED:
        size, layers = Size(*sorted((size.width, size.height / 2))), 2 * layers
    return size, layers


def inside_of(game: Game, book: Size) -> tuple[float, float, float]:
    """The flat things lie in a pile, over the cards and tokens."""
    if game.box and game.box.inside:
        return game.box.inside
    parts = [(part, *_folded(part)) for part in game.components if part.size]
    sizes = [_SMALLEST, *(size for _, size, _ in parts), *[book] * bool(game.rules)]
    width, length = (math.ceil(max(size[axis] for size in sizes)) + _EASE for axis in (0, 1))
    pile, loose, tallest = _BOOK * bool(game.rules), 0.0, 0.0
    for part, size, layers in parts:
        height = (layers if part.board else part.total) * (
            part.stock or _THICKNESS.get(part.kind, size.width)
        )
        if 4 * size.width * size.height > width * length:  # too large to lie beside much else
            pile += height
        else:
            loose += height * size.width * size.height * _LOOSE / (width * length)
            tallest = max(tallest, size.width if part.sides else min(height, 25) * (part.kind is Kind.DECK))
    return width, length, max(_SHALLOWEST, math.ceil(pile + max(loose, tallest)) + _EASE / 2)


class Tray(NamedTuple):
    """Its base, with a wall on each side and a tab at each corner. A wrap also turns in over each wall."""

    width: float
    length: float
    depth: float
    turn_in: float = 0

    @property
    def size(self) -> Size:
        return Size(*(side + 2 * (self.depth + self.turn_in) for side in self[:2]))

    @property
    def base(self) -> Box:
        return Box(self.depth + self.turn_in, self.depth + self.turn_in, self.width, self.length)

    @property
    def walls(self) -> list[tuple[str, Box, int]]:
        """Each with the name of its panel, and the angle that puts the top of its print towards the base."""
        base, depth = self.base, self.depth
        level, upright = ("long_side" if side == max(base[2:]) else "short_side" for side in base[2:])
        return [
            (level, Box(base.x, base.y - depth, base.width, depth), 180),
            (upright, Box(base.right, base.y, depth, base.height), -90),
            (level, Box(base.x, base.bottom, base.width, depth), 0),
            (upright, Box(base.x - depth, base.y, depth, base.height), 90),
        ]

    @property
    def outline(self) -> Outline:
        """The tabs are on the upper and lower walls."""
        (width, height), edge, tab = self.size, self.depth + self.turn_in, min(15, self.depth)
        corner = [
            (0, edge),
            (edge, edge),
            (edge - tab, edge - 3),
            (edge - tab, self.turn_in + 3),
            (edge, self.turn_in),
            (edge, 0),
        ]
        upper: list[Point] = [*corner, *((width - x, y) for x, y in reversed(corner))]
        return polygon([*upper, *((x, height - y) for x, y in reversed(upper))])

    @property
    def folds(self) -> list[Line]:
        base, outer = self.base, self.base.padded(self.depth)
        lines: list[Line] = [((x, outer.y), (x, outer.bottom)) for x in (base.x, base.right)]
        lines += [((base.x, y), (base.right, y)) for y in (base.y, base.bottom)]
        if self.turn_in:
            lines += [((x, base.y), (x, base.bottom)) for x in (outer.x, outer.right)]
            lines += [((base.x, y), (base.right, y)) for y in (outer.y, outer.bottom)]
        return lines


def trays(inside: tuple[float, float, float], wall: float, turn_in: float = 0) -> dict[str, Tray]:
    """By the panel that is its base. `wall` is the thickness of the board that they are made of."""
    width, length, depth = inside
    extras = {"top": 4 * wall + _LID_EASE, "bottom": 2 * wall}
    return {name: Tray(width + more, length + more, depth + wall, turn_in) for name, more in extras.items()}
