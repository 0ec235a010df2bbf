"""Shares pieces out among the fewest sheets.

Pieces of one size butt together in a block. Blocks are stacked down the sheet, so that every cut
is straight and runs right across what is left in the hand.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from pnp.geometry import Box
from pnp.geometry.units import Size

T = TypeVar("T")

FOLD_GUTTER = 4.0
BLOCK_GAP = 12.0
_NARROW_MARGIN = 5.9  # leaves a stub of each cut mark
_FOOTER_MARGIN = 11.5
_CUTTER_MARGINS = (13.0, 33.5)  # inside its marks one way, and clear of them the other, with room for bleed
_SINE = math.sqrt(3) / 2


class Format(NamedTuple):
    """What pieces must have in common to share a block. A folded block has its backs under its fronts."""

    size: Size
    folded: bool = False
    gutter: float = 0
    shape: str = "rectangle"  # or circle; or hex, with a flat top

    @property
    def pitch(self) -> Size:
        """Hexagons stand on a lattice of equal triangles, so that the line of one's edge crosses no other."""
        across, down = self.size.width + self.gutter, self.size.height + self.gutter
        if self.shape != "hex":
            return Size(across, down)
        return Size(across := max(across, down / _SINE), across * _SINE)

    @property
    def stagger(self) -> float:
        """How far every second row is set in."""
        return self.pitch.width / 2 * (self.shape == "hex")

    def width(self, columns: int) -> float:
        return (columns - 1) * self.pitch.width + self.size.width + self.stagger

    def turned(self) -> "Format":
        return self._replace(size=self.size.turned())

    def fits(self, paper: Size, for_a_cutter: bool = False) -> bool:
        return any(
            setup.holds(form) for setup in setups(paper, for_a_cutter) for form in (self, self.turned())
        )

    def height(self, rows: int) -> float:
        fronts = (rows - 1) * self.pitch.height + self.size.height
        return 2 * fronts + FOLD_GUTTER if self.folded else fronts

    def rows_in(self, room: float) -> int:
        usable = (room - FOLD_GUTTER) / 2 if self.folded else room
        return max(0, math.floor((usable - self.size.height) / self.pitch.height + 1e-9) + 1)


Groups = dict[Format, list[list[T]]]  # the pieces of each format, in runs that belong together


class Setup(NamedTuple):
    """One way to use the paper: which way up, and which margin takes the footer."""

    paper: Size
    footer_at_side: bool
    for_a_cutter: bool = False

    @property
    def room(self) -> Size:
        across = _FOOTER_MARGIN if self.footer_at_side else _NARROW_MARGIN
        down = _NARROW_MARGIN if self.footer_at_side else _FOOTER_MARGIN
        if self.for_a_cutter:
            across, down = _CUTTER_MARGINS[:: 1 if self.footer_at_side else -1]
        return Size(self.paper.width - 2 * across, self.paper.height - 2 * down)

    def columns(self, form: Format) -> int:
        return math.floor((self.room.width - form.width(1)) / form.pitch.width + 1e-9) + 1

    def holds(self, form: Format) -> bool:
        return self.columns(form) > 0 and form.rows_in(self.room.height) > 0


@dataclass(frozen=True)
class Block(Generic[T]):
    """Pieces of one format, in rows and columns."""

    form: Format
    columns: int
    slots: Sequence[T | None]  # row by row. One is empty where a colour ends

    @cached_property
    def pieces(self) -> list[T]:
        return [piece for piece in self.slots if piece is not None]

    @property
    def size(self) -> Size:
        rows = math.ceil(len(self.slots) / self.columns)
        return Size(self.form.width(self.columns), self.form.height(rows))

    def boxes(self, frame: Box) -> list[Box]:
        """Each front's trim. A folded block fills upwards from its fold, which is then never bare."""
        (width, height), (across, down) = self.form.size, self.form.pitch
        cells = (divmod(index, self.columns) for index, piece in enumerate(self.slots) if piece is not None)
        lefts = ((row, frame.x + column * across + row % 2 * self.form.stagger) for row, column in cells)
        if self.form.folded:
            base = frame.centre[1] - FOLD_GUTTER / 2
            return [Box(x, base - row * down - height, width, height) for row, x in lefts]
        return [Box(x, frame.y + row * down, width, height) for row, x in lefts]


class Sheet(NamedTuple, Generic[T]):
    setup: Setup
    blocks: list[Block[T]]

    @property
    def height(self) -> float:
        return sum(block.size.height + BLOCK_GAP for block in self.blocks) - BLOCK_GAP

    def frames(self, tallest: float) -> Iterator[tuple[Block[T], Box]]:
        """Where each block goes. A part-filled sheet starts where the fullest does, to be cut in one pile."""
        paper = self.setup.paper
        y = (paper.height - tallest) / 2
        for block in self.blocks:
            yield block, Box((paper.width - block.size.width) / 2, y, *block.size)
            y += block.size.height + BLOCK_GAP


def setups(paper: Size, for_a_cutter: bool = False) -> list[Setup]:
    return [
        Setup(size, at_side, for_a_cutter) for size in (paper, paper.turned()) for at_side in (False, True)
    ]


def pack(groups: Groups[T], ways: Sequence[Setup]) -> list[Sheet[T]]:
    """Each format must fit at least one of the ways to use the paper.

    A run starts a new row unless it fits whole in the last, and stays on one sheet, if that costs no sheet.
    """
    if usable := [setup for setup in ways if all(map(setup.holds, groups))]:
        tidy = [(True, True), (False, True), (True, False)] * any(len(runs) > 1 for runs in groups.values())
        return min(
            (_packed(groups, setup, *how) for how in (*tidy, (False, False)) for setup in usable), key=len
        )
    alone = ({form: runs} for form, runs in groups.items())
    return [sheet for group in alone for sheet in pack(group, ways)] if len(groups) > 1 else []


def _packed(groups: Groups[T], setup: Setup, own_rows: bool, own_sheets: bool) -> list[Sheet[T]]:
    sheets: list[Sheet[T]] = []
    for form in sorted(groups, key=lambda form: -form.height(1)):
        columns, slots, ends = setup.columns(form), list[T | None](), list[int]()
        for run in groups[form]:
            if own_rows and len(run) <= -len(slots) % columns:
                ends.pop()  # it shares the last one's row
            elif own_rows:
                slots += [None] * (-len(slots) % columns)
            slots += run
            ends.append(len(slots))
        done = index = 0
        while done < len(slots):
            if index == len(sheets):
                sheets.append(Sheet(setup, []))
            count = columns * form.rows_in(setup.room.height - sheets[index].height - BLOCK_GAP)
            # A block on its own gets even rows: 5 and 5, not 9 and 1.
            if count >= len(slots) and not own_rows:
                columns = math.ceil(len(slots) / math.ceil(len(slots) / columns))
            if own_sheets:
                whole = (end - done for end in ends if done < end <= done + count)
                count = max(whole, default=0 if sheets[index].blocks else count)
            if count:
                sheets[index].blocks.append(Block(form, columns, slots[done : done + count]))
            done, index = done + count, index + 1
            done = next((at for at in range(done, len(slots)) if slots[at] is not None), len(slots))
    return sheets
