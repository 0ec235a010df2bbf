"""Breaks measured words into lines, and sets the lines as marks."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import accumulate, chain, compress, count, groupby
from operator import add, attrgetter
from typing import NamedTuple, cast

from pnp.geometry import Box, rectangle
from pnp.geometry.units import PT
from pnp.scene import Glyphs, Group, Link, Mark, Shape
from pnp.text.fonts import Font, font_of
from pnp.text.outlines import outlining_small_text, reduced
from pnp.text.tags import Look
from pnp.text.typography import hyphenation_points
from pnp.text.words import (
    ICON_SIDE,
    Inset,
    Run,
    Style,
    Word,
    colour_of,
    letter_by_letter,
    run,
    word_of,
)

ALIGNMENT = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SLACK = 1e-6
_RAGGED = 0.86  # a line fuller than this is not worth a hyphen
_SHRINK_STEP = 0.25 * PT
_WIDTH, _HEIGHT, _TALLEST, _LINK = map(attrgetter, ("width", "height", "tallest", "link"))
_SPACED, _FONT, _INNER, _SHAPED = map(attrgetter, ("spaced", "font", "inner", "shaped"))
_ADVANCE, _NEEDS, _ENDING = map(attrgetter, ("advance", "needs", "ending"))
_SETTING = attrgetter("font", "look")
_UNDERLINE, _STRIKE, _LINE = -0.12, 0.3, 0.06  # ems: the heights of their tops, and their thickness
_TALL = 1.35  # ems; a taller picture makes its line taller


class Line(NamedTuple):
    words: Sequence[Word]
    style: Style
    width: float
    height: float

    @property
    def parts(self) -> list[Run | Inset]:
        last = self.words[-1]
        parts = [*chain.from_iterable(map(_SPACED, self.words[:-1])), *last.parts]
        return [*parts, last.hyphen] if last.hyphen else parts

    def marks(self, box: Box) -> list[Mark]:
        """The line at the top of a box. Capitals and icons are centred on the middle of its height."""
        _, style, width, height = self
        size, middle = style.size, box.y + height / 2
        x = start = box.x + (box.width - width) * ALIGNMENT[style.align]
        baseline = middle + font_of(style.family.styles[0]).cap_height * size / 2
        parts = self.parts
        marks: list[Mark] = []
        for (font, look), alike in groupby(parts, key=_SETTING):
            if font is None:
                for scene, across, down, *_ in cast("Iterator[Inset]", alike):
                    centre = (x + across * size / 2, middle)
                    room = Box.around(centre, (across - 2 * ICON_SIDE) * size, down * size)
                    marks.append(reduced(scene, room, style.element))
                    x += across * size
            else:
                _, shaped, widths, *_ = zip(*alike, strict=True)
                across = sum(widths) * size
                glyphs = Glyphs(font.file, size, x, baseline, shaped, across, style.colour, style.element)
                marks += _with_look(glyphs, look, style) if look else (glyphs,)
                x += glyphs.width
        return [*marks, *self._links(parts, start, box.y)] if style.links else marks

    def _links(self, parts: Sequence[Run | Inset], x: float, y: float) -> Iterator[Link]:
        for target, linked in groupby(parts, key=_LINK):
            width = sum(map(_WIDTH, linked)) * self.style.size
            if target:
                yield Link(Box(x, y, width, self.height), target, self.style.element)
            x += width


class Paragraph(NamedTuple):
    lines: tuple[Line, ...]
    style: Style
    width: float
    height: float  # less the leading above the first line and below the last, which needs no room
    font: Font | None = None  # if each word is one plain run in it, as on most cards

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + _SLACK and self.height <= height + _SLACK

    def marks(self, box: Box, valign: str = "top") -> list[Mark]:
        x, y, width, height = box
        y += (height - self.height) * ALIGNMENT[valign] - (self.style.leading - 1) * self.style.size / 2
        marks: list[Mark] = []
        if self.font is None:
            for line in self.lines:
                marks += line.marks(Box(x, y, width, height))
                y += line.height
            return marks
        family, size, colour, leading, align, *_ = style = self.style
        file, share = self.font.file, ALIGNMENT[align]
        y += (leading + font_of(family.styles[0]).cap_height) * size / 2
        for words, _, across, down in self.lines:
            shaped = (*map(_INNER, words[:-1]), _SHAPED(words[-1].parts[0]))
            left = x + (width - across) * share
            marks.append(Glyphs(file, size, left, y, shaped, across, colour, style.element))
            y += down
        return marks


def _with_look(glyphs: Glyphs, look: Look, style: Style) -> Iterator[Mark]:
    size, y, colour = glyphs.size * look.scale, glyphs.y - glyphs.size * look.rise, colour_of(look, style)
    yield outlining_small_text(Group((glyphs._replace(size=size, y=y, colour=colour),))).marks[0]
    for is_drawn, height in ((look.underline, _UNDERLINE), (look.strike, _STRIKE)):
        line = Box(glyphs.x, y - height * size, glyphs.width, _LINE * size)
        yield from [Shape(rectangle(line), colour, element=glyphs.element)] if is_drawn else ()


class _Measured:
    """Words measured as if all were on one line, in ems, ready to be broken at any size."""

    def __init__(self, words: Sequence[Word], language: str) -> None:
        self.words, self.language = words, language
        fonts = set(map(_FONT, words))
        self.font = fonts.pop() if len(fonts) == 1 else None
        self.tall = not self.font and any(map(_TALLEST, words))
        self.starts = list(accumulate(map(_ADVANCE, words), initial=0.0))
        self.ends = list(map(add, self.starts, map(_NEEDS, words)))
        newlines = () if self.font else compress(count(1), map("\n".__eq__, map(_ENDING, words)))
        self.stops = (*newlines, len(words))

    def paragraph(self, style: Style, width: float) -> Paragraph:
        size, leading = style.size, style.leading
        lines = [
            Line(line, style, used * size, size * (_height(line, leading) if self.tall else leading))
            for line, used in self._filled(width / size + _SLACK, style)
        ]
        if not lines:
            return Paragraph((), style, 0, 0)
        height, font = sum(map(_HEIGHT, lines)) - (leading - 1) * size, None if style.hyphenate else self.font
        return Paragraph(tuple(lines), style, max(map(_WIDTH, lines)), height, font)

    def _filled(self, room: float, style: Style) -> list[tuple[list[Word], float]]:
        """Each line's words, and its width."""
        words, starts, ends = list(self.words), self.starts, list(self.ends)
        lines, first, origin = [], 0, 0.0
        for stop in self.stops:
            while first < stop:
                end = bisect_right(ends, origin + room, first, stop)  # the first word that does not fit
                if style.hyphenate and end < stop and (end < len(words) - 1 or end == first):
                    used, start = (ends[end - 1] - origin, starts[end] - origin) if end > first else (0, 0)
                    ragged = used < room * _RAGGED
                    if ragged and (halves := _hyphenated(words[end], room - start, style, self.language)):
                        lines.append(([*words[first:end], halves[0]], start + halves[0].needs))
                        words[end], first, origin = halves[1], end, starts[end + 1] - halves[1].advance
                        ends[end] = origin + halves[1].needs
                        continue
                end = end if end > first else first + 1
                lines.append((words[first:end], ends[end - 1] - origin))
                first, origin = end, starts[end]
        return lines


def wrap(words: Sequence[Word], style: Style, width: float, language: str) -> Paragraph:
    """Fill each line in turn. A word wider than the room gets a line to itself, and sticks out."""
    return _Measured(words, language).paragraph(style, width)


def _height(words: Sequence[Word], leading: float) -> float:
    return max(leading, tallest + 0.15) if (tallest := max(map(_TALLEST, words))) > _TALL else leading


def _hyphenated(word: Word, room: float, style: Style, language: str) -> tuple[Word, Word] | None:
    first = word.parts[0] if word.parts else None
    if not isinstance(first, Run) or first.look or not first.font.has("-"):
        return None
    text = first.shaped.text
    plain = text.lower() if style.hyphenate_names and len(text.lower()) == len(text) else text
    for point in reversed(hyphenation_points(plain, language)):
        head = run(first.font, text[:point] + "-", language, style)._replace(link=first.link)
        if head.width <= room:
            tail = run(first.font, text[point:], language, style)._replace(link=first.link)
            return word_of([head]), word_of([tail, *word.parts[1:]], word.space, word.ending)
    return None


def fit(words: Sequence[Word], style: Style, box: Box, floor: float, language: str) -> Paragraph:
    """The text at the largest size that fits the box, or at the floor if none does.

    A word that is too wide even then gets a hyphen or, failing that, breaks where its line ends.
    """
    paragraph = _shrunk(measured := _Measured(words, language), style, box, floor)
    if paragraph.width <= box.width + _SLACK:
        return _evened(paragraph, measured) if style.align == "centre" else paragraph
    for names in (False, True):
        broken = measured.paragraph(
            paragraph.style._replace(hyphenate=True, hyphenate_names=names), box.width
        )
        if broken.fits(box.width, box.height):
            return broken
    room = box.width / paragraph.style.size
    parts = [part for word in words for part in (letter_by_letter(word) if word.needs > room else [word])]
    broken = _shrunk(_Measured(parts, language), style, box, floor)
    return broken if broken.width <= box.width + _SLACK else paragraph


def _shrunk(measured: _Measured, style: Style, box: Box, floor: float) -> Paragraph:
    paragraph = measured.paragraph(style, box.width)
    while not paragraph.fits(box.width, box.height) and style.size > floor:
        style = style._replace(size=max(floor, min(style.size - _SHRINK_STEP, style.size * 0.98)))
        paragraph = measured.paragraph(style, box.width)
    return paragraph


def _evened(paragraph: Paragraph, measured: _Measured) -> Paragraph:
    """Centred lines look best at similar lengths: narrow them while they stay as few."""
    while 1 < len(paragraph.lines) <= 4:
        narrower = measured.paragraph(paragraph.style, paragraph.width - 0.01)
        if len(narrower.lines) > len(paragraph.lines) or narrower.width >= paragraph.width:
            break
        paragraph = narrower
    return paragraph
