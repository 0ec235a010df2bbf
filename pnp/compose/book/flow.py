"""Pours slabs (lines, rows, figures) into pages of one column, or of two balanced ones."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.diagnostics.codes import TOO_LARGE
from pnp.diagnostics.findings import Place
from pnp.geometry import Box
from pnp.scene import Mark, Tag, moved

_HOLE = 25.0  # more room than this at the foot of a page looks like a mistake
_BAND_GAP = 3.6
_GAP_WORTH = 3.0  # millimetres of uneven columns accepted for each millimetre of gap at the split
_WIDEST_GAP = 5.0


class Slab(NamedTuple):
    """A strip that is never split. One with no height and `breaks` set starts a new page."""

    height: float
    marks: tuple[Mark, ...]
    place: Place
    gap: float = 0.0  # above it, except at the top of a column
    keep: bool = False  # with the next
    wide: bool = False  # across both columns
    breaks: bool = False
    floats: bool = False  # it may wait for the next page
    header: "Slab | None" = None  # repeated above it at the top of a column
    tags: tuple[Tag, ...] = ()  # with none, a screen reader passes over it


Chunk = Sequence[Slab]  # slabs that stay together


class Frame(NamedTuple):
    area: Box
    columns: int
    column: float  # its width

    def left_of(self, index: int) -> float:
        return self.area.x + (self.area.width - self.column) * (index if self.columns > 1 else 0.5)


def kept_together(rows: Sequence[Slab], tallest: float) -> list[Slab]:
    """They stay in one piece up to that height. Past it, they break only away from their ends."""
    short, last = sum(row.height for row in rows) <= tallest, len(rows) - 1
    return [row._replace(keep=at < last and (short or at in (0, 1, last - 1))) for at, row in enumerate(rows)]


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
    return [slabs[0]._replace(gap=0), *slabs[1:]] if slabs else []


def _height(chunks: Sequence[Chunk]) -> float:
    if not chunks:
        return 0
    first = chunks[0][0]
    above = first.header.height if first.header else -first.gap
    return above + sum([slab.gap + slab.height for chunk in chunks for slab in chunk])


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
    def __init__(self, frame: Frame, used: float = 0.0) -> None:
        self.frame = frame
        self.height = frame.area.height
        self.pages: list[list[Mark]] = [[]]
        self.used = used
        self._after_figure = False
        self.floating: tuple[int, Chunk] | None = None  # a figure, and the page whose top it waits for

    def turn(self) -> None:
        if self.used:
            self.pages.append([])
            self.used = 0.0
        if self.floating and len(self.pages) >= self.floating[0]:
            figure, self.floating = self.floating[1], None
            self._set([[figure]], 0)

    def pour(self, chunks: Sequence[Chunk], follows: float = 0) -> None:
        """`follows` is the height that must fit after the last chunk, on the same page."""
        count = 1 if chunks[0][0].wide else self.frame.columns
        while chunks:
            top = self.used + max(chunks[0][0].gap, _BAND_GAP * self._after_figure) if self.used else 0.0
            columns = _fill(chunks, self.height - top, count)
            taken = sum(map(len, columns))
            if taken == len(chunks):
                if count > 1:
                    columns = _balanced(chunks, self.height - top)
                elif top + _height(chunks) + follows > self.height and (self.used or taken > 1):
                    columns, taken = [chunks[:-1]], taken - 1
            self._set(columns, top)
            if chunks := chunks[taken:]:
                self.turn()

    def _set(self, columns: Sequence[Sequence[Chunk]], top: float) -> None:
        for index, column in enumerate(columns):
            y = top
            for slab in _stacked(column):
                x = self.frame.area.x if slab.wide else self.frame.left_of(index)
                self.pages[-1].append(moved(slab.marks, x, self.frame.area.y + y + slab.gap, slab.tags))
                y += slab.gap + slab.height
                self.used, self._after_figure = max(self.used, y), slab.floats

    def pour_round(self, before: list[Slab], figure: Slab, after: list[Slab]) -> bool:
        """If a wide figure would leave a hole at the foot of a page, text fills it and the figure waits."""
        trial = _Pages(self.frame, self.used)
        trial.pour(_chunks(before, self.height))
        if not _HOLE < self.height - trial.used < figure.gap + figure.height:
            return False
        self.floating = (len(self.pages) + len(trial.pages), _chunks([figure], self.height)[0])
        self.pour(_chunks([*before, *after], self.height))
        if self.floating:
            self.turn()
        return True


def _floats(runs: Sequence[list[Slab]]) -> bool:
    """Whether these are text, a wide figure that the text does not announce, and more text."""
    if len(runs) < 3 or len(runs[1]) > 1 or not runs[1][0].floats:
        return False
    return not any(slab.wide or slab.breaks for slab in (runs[0][0], runs[2][0])) and not runs[0][-1].keep


def paginate(slabs: Iterable[Slab], frame: Frame) -> list[list[Mark]]:
    runs = [list(run) for _, run in groupby(slabs, key=lambda slab: (slab.breaks, slab.wide))]
    pages, index = _Pages(frame), 0
    while index < len(runs):
        run, ahead = runs[index], runs[index + 1 : index + 3]
        if run[0].breaks:
            pages.turn()
        elif _floats([run, *ahead]) and pages.pour_round(run, ahead[0][0], ahead[1]):
            index += 2
        else:
            following = _chunks(ahead[0], pages.height)[0] if run[-1].keep and ahead else ()
            pages.pour(_chunks(run, pages.height), sum(slab.gap + slab.height for slab in following))
        index += 1
    return [page for page in pages.pages if page]
