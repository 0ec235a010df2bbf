"""How many sheets a board takes, and where the seams between them fall."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise, product
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.geometry import IDENTITY, Box, Matrix
from pnp.geometry.tiling import OVERLAP, Tiling
from pnp.geometry.units import Size
from pnp.impose.packing import Setup, setups
from pnp.scene import NO_TEXT, Glyphs, Group
from pnp.text.outlines import box_of

_MARGIN = 9.0
_FOOTER_MARGIN = 12.6
_NARROWEST = 30.0  # of a tile, which must hold its labels and its marks
_STEP = 0.5
_CLEARANCE = 1.0  # a seam is better no nearer to a word than a slip in gluing
# What a seam costs. It would rather cut every cell in its way than one word.
_FOR_A_WORD, _FOR_NEARLY, _FOR_CELLS, _FOR_UNEVEN = 1000, 20, 10, 1


class Whole(NamedTuple):
    """A word, or art that is marked so, which should lie on one sheet."""

    box: Box
    text: str
    element: Place | None


_Span = tuple[float, float]


def wholes_in(group: Group, outer: Matrix = IDENTITY, element: Place | None = None) -> Iterator[Whole]:
    matrix = outer if group.transform is IDENTITY else group.transform.then(outer)
    element = group.element or element
    if group.is_whole or group.reads_as:
        yield Whole(outer.around(group.extent), group.reads_as.strip(), element)
        return
    for mark in group.marks:
        if isinstance(mark, Group) and (mark.smallest_text < NO_TEXT or mark.has_whole):
            yield from wholes_in(mark, matrix, element)
        elif isinstance(mark, Glyphs):
            box = box_of(mark)._replace(width=0).grown(0, 0, 0, 0.15 * mark.size)
            for word in mark.words:
                inked = sum(glyph.advance for glyph in word.glyphs if glyph.text != " ") * mark.size
                if text := word.text.strip():
                    yield Whole(matrix.around(box._replace(width=inked)), text, mark.element or element)
                box = box._replace(x=box.x + word.width * mark.size)


def cut_by(plan: Tiling, wholes: Sequence[Whole]) -> list[Whole]:
    return [
        whole
        for whole in wholes
        if any(
            start < at < end
            for axis, seams in enumerate(plan.seams)
            for start, end in [_span(whole.box, axis)]
            for at in seams
        )
    ]


def _span(box: Box, axis: int) -> _Span:
    return (box.y, box.bottom) if axis else (box.x, box.right)


def _rooms(setup: Setup) -> tuple[float, float]:
    """The most of a board that a tile can show each way, besides its glue strip."""
    margins = (_FOOTER_MARGIN, _MARGIN) if setup.footer_at_side else (_MARGIN, _FOOTER_MARGIN)
    across, down = (side - 2 * margin - OVERLAP for side, margin in zip(setup.paper, margins, strict=True))
    return across, down


def _fewest(board: Size, setup: Setup) -> list[int]:
    return [
        max(1, math.ceil((side - OVERLAP) / room - 1e-9))
        for side, room in zip(board, _rooms(setup), strict=True)
    ]


def _even(length: float, count: int) -> tuple[float, ...]:
    return tuple(tile * (length - OVERLAP) / count for tile in range(1, count))


def tiling(
    board: Size, paper: Size, wholes: Sequence[Whole] = (), cells: Sequence[Box] = (), spare: int = 0
) -> Tiling:
    """On the fewest sheets; or on up to `spare` more, if fewer words are then cut."""
    most, options = min(math.prod(_fewest(board, setup)) for setup in setups(paper)) + spare, []
    axes = [_Axis(board[axis], axis, wholes, cells) for axis in (0, 1)]
    for setup, *more in product(setups(paper), range(2), range(2)):
        counts = [fewest + extra for fewest, extra in zip(_fewest(board, setup), more, strict=True)]
        if math.prod(counts) <= most:
            (first, xs), (second, ys) = map(_Axis.seams, axes, counts, _rooms(setup))
            plan = Tiling(board, *setup[:2], (xs, ys))
            options.append(((len(cut_by(plan, wholes)), math.prod(counts), first + second), plan))
    return min(options, key=lambda option: option[0])[1]


def as_before(board: Size, paper: Size, seams: Sequence[Sequence[float]]) -> Tiling | None:
    """The tiling of a kit that has been printed, which a new tile must fit. With no seams, it was even."""
    if not seams:
        setup = min(setups(paper), key=lambda setup: math.prod(_fewest(board, setup)))
        xs, ys = map(_even, board, _fewest(board, setup))
        return Tiling(board, *setup[:2], (xs, ys))
    xs, ys = map(tuple, seams)
    widths = [
        [end - start for start, end in pairwise((0, *some, side - OVERLAP))]
        for some, side in zip(seams, board, strict=True)
    ]
    for setup in setups(paper):
        if all(
            0 < width <= room + 0.01
            for some, room in zip(widths, _rooms(setup), strict=True)
            for width in some
        ):
            return Tiling(board, *setup[:2], (xs, ys))
    return None


class _Axis:
    """The seams that cross one side of a board."""

    def __init__(self, length: float, axis: int, wholes: Sequence[Whole], cells: Sequence[Box]) -> None:
        self._length = length
        self._wholes = Counter(_span(whole.box, axis) for whole in wholes)
        self._cells = Counter(
            (round(start, 3), round(end, 3)) for start, end in (_span(box, axis) for box in cells)
        )
        self._costs: dict[float, float] = {}

    def _cost(self, at: float) -> float:
        if at not in self._costs:
            near = [
                (start < at < end, n)
                for (start, end), n in self._wholes.items()
                if start - _CLEARANCE < at < end + _CLEARANCE
            ]
            cells = (
                (min(at - start, end - at) / (end - start), n)
                for (start, end), n in self._cells.items()
                if start < at < end
            )
            lane = max(self._cells.values(), default=1)
            self._costs[at] = sum(n * (_FOR_A_WORD if is_cut else _FOR_NEARLY) for is_cut, n in near)
            self._costs[at] += _FOR_CELLS * sum(math.sqrt(depth) * n for depth, n in cells) / lane
        return self._costs[at]

    def seams(self, count: int, room: float) -> tuple[float, tuple[float, ...]]:
        """The cheapest for that many tiles, and their cost."""
        length, edges = self._length, {edge for span in self._cells for edge in span}
        # For each place of the latest seam: that place, the least cost so far, and the seams that have it.
        best: list[tuple[float, float, tuple[float, ...]]] = [(0, 0, ())]
        for tile, even in enumerate(_even(length, count), 1):
            low = max(length - OVERLAP - (count - tile) * room, min(even, tile * _NARROWEST))
            high = min(tile * room, max(even, length - (count - tile) * _NARROWEST))
            steps = (step * _STEP for step in range(math.ceil(low / _STEP), math.floor(high / _STEP) + 1))
            places = sorted({round(even, 3), *steps, *(edge for edge in edges if low <= edge <= high)})
            following = []
            for at in places:
                gap = min(_NARROWEST, (length - OVERLAP) / count) - 0.01
                if before := [(cost, all_) for last, cost, all_ in best if gap <= at - last <= room + 0.005]:
                    cost, earlier = min(before)
                    following.append(
                        (at, cost + self._cost(at) + _FOR_UNEVEN * abs(at - even) / room, (*earlier, at))
                    )
            best = following
        return min((cost, seams) for _, cost, seams in best)
