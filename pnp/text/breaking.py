"""Where the lines of one paragraph end. Widths are in ems, so one measuring serves every size."""

import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from operator import add, attrgetter
from typing import NamedTuple

from pnp.text.typography import hyphenation_points
from pnp.text.words import Run, Style, Word, rerun, word_of

_ADVANCE, _NEEDS = map(attrgetter, ("advance", "needs"))
_RAGGED = 0.86  # a line fuller than this is not worth a hyphen
# What a space may gain, as a share of its width. A line that would need more stays short.
_TIGHTEST, _LOOSEST = -0.2, 6.0
_EASY_STRETCH = 0.6
_FOR_A_LINE, _FOR_A_HYPHEN, _TOO_WIDE = 10, 2500, 1e12  # costs, as TeX has them

Rooms = Callable[[int], float]  # by a line's number, from 0


class Broken(NamedTuple):
    words: list[Word]
    width: float
    stretch: float = 0


class _Break(NamedTuple):
    word: int  # the first after it, or the one that it is in
    head: Word | None = None
    tail: Word | None = None


class Measured:
    """Words measured as if all were on one line."""

    def __init__(self, words: Sequence[Word], language: str) -> None:
        self.words, self.language = words, language
        self.starts = list(accumulate(map(_ADVANCE, words), initial=0.0))
        self.ends = list(map(add, self.starts, map(_NEEDS, words)))

    def filled(self, rooms: Rooms | None, widest: float, style: Style) -> list[tuple[list[Word], float]]:
        """Each line in turn. One too narrow for its word stays empty, unless it is the `widest`."""
        words, starts, ends, stop = list(self.words), self.starts, list(self.ends), len(self.words)
        lines: list[tuple[list[Word], float]] = []
        first, origin = 0, 0.0
        while first < stop:
            room = rooms(len(lines)) if rooms else widest
            end = bisect_right(ends, origin + room, first)  # the first word that does not fit
            if style.hyphenate and end < stop and (end < stop - 1 or end == first):
                used, start = (ends[end - 1] - origin, starts[end] - origin) if end > first else (0, 0)
                splits = self._halves(words[end], style) if used < room * _RAGGED else ()
                if halves := next((one for one in splits if one[0].needs <= room - start), None):
                    lines.append(([*words[first:end], halves[0]], start + halves[0].needs))
                    words[end], first, origin = halves[1], end, starts[end + 1] - halves[1].advance
                    ends[end] = origin + halves[1].needs
                    continue
            if end == first and room < widest:
                lines.append(([], 0))
                continue
            end = end if end > first else first + 1
            lines.append((words[first:end], ends[end - 1] - origin))
            first, origin = end, starts[end]
        return lines

    def _halves(self, word: Word, style: Style) -> Iterator[tuple[Word, Word]]:
        """Each way to hyphenate it, from the last."""
        first = word.parts[0] if word.parts else None
        if not isinstance(first, Run) or (first.look and first.look.reduction < 1) or not first.font.has("-"):
            return
        text = first.shaped.text
        plain = text.lower() if style.hyphenate_names and len(text.lower()) == len(text) else text
        for point in reversed(hyphenation_points(plain, self.language)):
            head, tail = (
                rerun(first, part, self.language, style.ligatures)
                for part in (text[:point] + "-", text[point:])
            )
            halves = word_of([head]), word_of([tail, *word.parts[1:]], word.space, word.ending)
            yield halves[0]._replace(is_rtl=word.is_rtl), halves[1]._replace(is_rtl=word.is_rtl)

    @cached_property
    def _spaces(self) -> list[float]:
        return list(accumulate((word.space.width if word.space else 0 for word in self.words), initial=0.0))

    def justified(self, rooms: Rooms, is_even: bool, style: Style) -> list[Broken] | None:
        """The breaks that stretch its spaces least, taken over all its lines, as Knuth and Plass choose them.

        `is_even` says that every line has the same room. There are none, if a word fits in no line.
        """
        breaks = []
        for index, word in enumerate(self.words):
            halves = reversed(list(self._halves(word, style))) if style.hyphenate else ()
            breaks += [_Break(index), *(_Break(index, *pair) for pair in halves)]
        breaks.append(_Break(len(self.words)))
        # For each break, by how many lines come before it: their least cost, and the break before.
        best: list[dict[int, tuple[float, int, int]]] = [{} for _ in breaks]
        best[0][0] = (0, 0, 0)
        for at, start in enumerate(breaks):
            for number, (cost, *_) in best[at].items():
                room, following = rooms(number), 0 if is_even else number + 1
                for to in (to for to in range(at + 1, len(breaks)) if breaks[to].word > start.word):
                    if (more := self._cost(start, breaks[to], room)) == _TOO_WIDE:
                        break
                    if cost + more < best[to].get(following, (math.inf,))[0]:
                        best[to][following] = (cost + more, at, number)
        lines, to = list[Broken](), len(breaks) - 1
        number = min(best[to], key=best[to].__getitem__, default=-1)
        while number >= 0 and to:
            _, at, number = best[to][number]
            lines.append(self._line(breaks[at], breaks[to], rooms(number)))
            to = at
        return lines[::-1] or None

    def _extent(self, start: _Break, end: _Break) -> tuple[float, float]:
        """Of a line, and of the spaces in it."""
        left = self.starts[start.word + 1] - start.tail.advance if start.tail else self.starts[start.word]
        right = self.starts[end.word] + end.head.needs if end.head else self.ends[end.word - 1]
        return right - left, self._spaces[end.word - (not end.head)] - self._spaces[start.word]

    def _cost(self, start: _Break, end: _Break, room: float) -> float:
        width, spaces = self._extent(start, end)
        if width + _TIGHTEST * spaces > room:
            return _TOO_WIDE
        if end.word == len(self.words) and width <= room:  # the last line, which should not be a stub
            return _FOR_A_LINE**2 + _FOR_A_HYPHEN * (
                bool(start.tail) + (bool(start.word) and width < room / 8)
            )
        strain = (room - width) / (max(spaces, 0.1) * (_EASY_STRETCH if width < room else _TIGHTEST))
        hyphens = bool(end.head) * (1 + 2 * bool(start.tail))
        return min(_TOO_WIDE / 2, (_FOR_A_LINE + 100 * strain**3) ** 2 + _FOR_A_HYPHEN * hyphens)

    def _line(self, start: _Break, end: _Break, room: float) -> Broken:
        words = [start.tail or self.words[start.word], *self.words[start.word + 1 : end.word]]
        words += [end.head] if end.head else []
        width, spaces = self._extent(start, end)
        stretch = (room - width) / spaces if spaces else 0
        is_short = not spaces or stretch > _LOOSEST or (stretch > 0 and end.word == len(self.words))
        return Broken(words, width) if is_short else Broken(words, room, stretch)
