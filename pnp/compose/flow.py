"""Pours slabs (lines, rows, figures) into pages of two balanced columns."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from pnp.findings import TOO_LARGE, Place
from pnp.geometry import Box
from pnp.scene import Mark, moved

GUTTER = 8.0
_GAP_WORTH = 3.0  # millimetres of uneven columns accepted for each millimetre of gap at the split
_WIDEST_GAP = 5.0


@dataclass(frozen=True)
class Slab:
    """A strip that is never split. One with no height and `breaks` set starts a new page."""

    height: float
    marks: tuple[Mark, ...]
    place: Place
    gap: float = 0.0  # above it, except at the top of a column
    keep: bool = False  # with the next
    wide: bool = False  # across both columns
    breaks: bool = False
    header: "Slab | None" = None  # repeated above it at the top of a column


Chunk = Sequence[Slab]  # slabs that stay together


def column_width(area: Box) -> float:
    return (area.width - GUTTER) / 2


def _chunks(slabs: Iterable[Slab], tallest: float) -> list[Chunk]:
    chunks: list[list[Slab]] = []
    for slab in slabs:
        if _height([[slab]]) > tallest:
            message = f"this is {slab.height:.0f} mm high, and a page holds {tallest:.0f} mm"
            raise TOO_LARGE.fault(slab.place, message, "make it smaller, or split it")
        if chunks and chunks[-1][-1].keep and _height([chunks[-1], [slab]]) <= tallest:
            chunks[-1].append(slab)
        else:
            chunks.append([slab])
    return list(chunks)


def _stacked(chunks: Sequence[Chunk]) -> list[Slab]:
    """The slabs of one column, from its top."""
    slabs = [slab for chunk in chunks for slab in chunk]
    if slabs and slabs[0].header:
        slabs.insert(0, slabs[0].header)
    return [replace(slabs[0], gap=0), *slabs[1:]] if slabs else []


def _height(chunks: Sequence[Chunk]) -> float:
    return sum(slab.gap + slab.height for slab in _stacked(chunks))


def _fill(chunks: Sequence[Chunk], room: float, count: int) -> list[Sequence[Chunk]]:
    """As much as fits in each of `count` columns."""
    columns, start = [], 0
    for _ in range(count):
        end, used = start, 0.0
        while end < len(chunks):
            used += _height([chunks[end]]) if end == start else sum(s.gap + s.height for s in chunks[end])
            if used > room + 1e-6:
                break
            end += 1
        columns.append(chunks[start:end])
        start = end
    return columns


def _balanced(chunks: Sequence[Chunk], room: float) -> list[Sequence[Chunk]]:
    """Two columns of about the same height, split between sections or paragraphs where that costs little."""

    def cost(at: int) -> tuple[bool, float]:
        height = max(_height(chunks[:at]), _height(chunks[at:]))
        gap = min(chunks[at][0].gap, _WIDEST_GAP) if at < len(chunks) else 0
        return height > room + 1e-6, round(height - _GAP_WORTH * gap, 3)

    split = min(range(len(chunks), 0, -1), key=cost)  # of two as good, the longer first column
    return [chunks[:split], chunks[split:]]


class _Pages:
    def __init__(self, area: Box) -> None:
        self.area = area
        self.pages: list[list[Mark]] = [[]]
        self.used = 0.0

    def turn(self) -> None:
        if self.used:
            self.pages.append([])
            self.used = 0.0

    def pour(self, chunks: Sequence[Chunk], count: int, follows: float) -> None:
        """`follows` is the height that must fit after the last chunk, on the same page."""
        while chunks:
            top = self.used + chunks[0][0].gap if self.used else 0.0
            columns = _fill(chunks, self.area.height - top, count)
            taken = sum(map(len, columns))
            if taken == len(chunks) and count > 1:
                columns = _balanced(chunks, self.area.height - top)
            elif (
                taken == len(chunks)
                and top + _height(chunks) + follows > self.area.height
                and (self.used or taken > 1)
            ):
                columns, taken = [chunks[:-1]], taken - 1
            self._set(columns, top)
            if chunks := chunks[taken:]:
                self.turn()

    def _set(self, columns: Sequence[Sequence[Chunk]], top: float) -> None:
        for index, column in enumerate(columns):
            x, y = self.area.x + index * (column_width(self.area) + GUTTER), top
            for slab in _stacked(column):
                self.pages[-1].append(moved(slab.marks, x, self.area.y + y + slab.gap))
                y += slab.gap + slab.height
                self.used = max(self.used, y)


def paginate(slabs: Iterable[Slab], area: Box) -> list[list[Mark]]:
    runs = [(kind, list(run)) for kind, run in groupby(slabs, key=lambda slab: (slab.breaks, slab.wide))]
    pages = _Pages(area)
    for index, ((breaks, wide), run) in enumerate(runs):
        if breaks:
            pages.turn()
            continue
        following = (
            _chunks(runs[index + 1][1], area.height)[0] if run[-1].keep and index + 1 < len(runs) else ()
        )
        pages.pour(_chunks(run, area.height), 1 if wide else 2, sum(s.gap + s.height for s in following))
    return [page for page in pages.pages if page]
