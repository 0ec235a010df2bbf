"""Breaks measured words into lines, and sets the lines as marks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from pnp.geometry import Box
from pnp.scene import Glyphs, Group, Link, Mark
from pnp.text.fonts import family_font
from pnp.text.outlines import outlining_small_text, reduced
from pnp.text.typography import SOFT_HYPHEN, hyphenation_points
from pnp.text.words import ICON_SIDE, RAISED_BY, RAISED_SIZE, Picture, Run, Style, Word, run
from pnp.units import PT

ALIGNMENT = {"left": 0.0, "top": 0.0, "centre": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SLACK = 1e-6
_RAGGED = 0.86  # a line fuller than this is not worth a hyphen
_SHRINK_STEP = 0.25 * PT


@dataclass(frozen=True)
class Line:
    parts: tuple[Run | Picture, ...]
    style: Style

    @property
    def width(self) -> float:
        return sum(part.width for part in self.parts) * self.style.size

    @property
    def height(self) -> float:
        tall = [part.height + 0.15 for part in self.parts if isinstance(part, Picture)]
        return max([self.style.leading, *(height for height in tall if height > 1.5)]) * self.style.size

    def marks(self, box: Box) -> Iterator[Mark]:
        """The line at the top of a box. Capitals and icons are centred on the middle of its height."""
        style = self.style
        x = start = box.x + (box.width - self.width) * ALIGNMENT[style.align]
        middle = box.y + self.height / 2
        baseline = middle + family_font(style.family).cap_height * style.size / 2
        for part in _joined(self.parts):
            width = part.width * style.size
            if isinstance(part, Run):
                glyphs = Glyphs(
                    part.font.file, style.size, x, baseline, part.text, part.kerns, style.colour, style.place
                )
                yield _raised(glyphs) if part.raised else glyphs
            else:
                drawn = width - 2 * ICON_SIDE * style.size
                yield reduced(
                    part.scene, Box.around((x + width / 2, middle), drawn, part.height * style.size)
                )
            x += width
        yield from self._links(start, box.y) if style.links else ()

    def _links(self, x: float, y: float) -> Iterator[Link]:
        for target, parts in groupby(self.parts, key=lambda part: part.link if isinstance(part, Run) else ""):
            width = sum(part.width for part in parts) * self.style.size
            if target:
                yield Link(Box(x, y, width, self.height), target)
            x += width


@dataclass(frozen=True)
class Paragraph:
    lines: tuple[Line, ...]
    style: Style

    @property
    def width(self) -> float:
        return max((line.width for line in self.lines), default=0.0)

    @property
    def _spare(self) -> float:
        """The leading above the first line and below the last, which needs no room."""
        return (self.style.leading - 1) * self.style.size if self.lines else 0.0

    @property
    def height(self) -> float:
        return sum(line.height for line in self.lines) - self._spare

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + _SLACK and self.height <= height + _SLACK

    def marks(self, box: Box, valign: str = "top") -> list[Mark]:
        y = box.y + (box.height - self.height) * ALIGNMENT[valign] - self._spare / 2
        marks: list[Mark] = []
        for line in self.lines:
            marks.extend(line.marks(box._replace(y=y)))
            y += line.height
        return marks


def _raised(glyphs: Glyphs) -> Mark:
    small = replace(glyphs, size=glyphs.size * RAISED_SIZE, y=glyphs.y - glyphs.size * RAISED_BY)
    return outlining_small_text(Group((small,))).marks[0]


def _joined(parts: Sequence[Run | Picture]) -> list[Run | Picture]:
    joined: list[Run | Picture] = []
    for part in parts:
        last = joined[-1] if joined else None
        if (
            isinstance(part, Run)
            and isinstance(last, Run)
            and (last.font, last.raised) == (part.font, part.raised)
        ):
            text, kerns, width = last.text + part.text, last.kerns + part.kerns, last.width + part.width
            joined[-1] = Run(part.font, text, kerns, width, raised=part.raised)
        else:
            joined.append(part)
    return joined


def wrap(words: Sequence[Word], style: Style, width: float, language: str) -> Paragraph:
    """Fill each line in turn. A word wider than the room gets a line to itself, and sticks out."""
    room = width / style.size + _SLACK
    waiting = list(reversed(words))
    lines: list[Line] = []
    while waiting:
        lines.append(Line(tuple(_next_line(waiting, room, style, language)), style))
    return Paragraph(tuple(lines), style)


def _next_line(waiting: list[Word], room: float, style: Style, language: str) -> list[Run | Picture]:
    parts: list[Run | Picture] = []
    used = 0.0
    last: Word | None = None
    while waiting and not (last and last.ending == "\n"):
        word = waiting[-1]
        space = [last.space] if last and last.space else []
        start = used + sum(part.width for part in space)
        if start + word.width + sum(part.width for part in _hyphen(word)) > room:
            worth_it = style.hyphenate and used < room * _RAGGED and (len(waiting) > 1 or not last)
            if worth_it and (halves := _hyphenated(word, room - start, style, language)):
                waiting[-1] = halves[1]
                return [*parts, *space, halves[0]]
            if last:
                return [*parts, *_hyphen(last)]
        parts += [*space, *word.parts]
        used, last = start + word.width, waiting.pop()
    return parts


def _hyphen(word: Word) -> list[Run]:
    """What is printed if the line ends after this word."""
    last = word.parts[-1] if word.ending == SOFT_HYPHEN else None
    return [run(last.font, "-")] if isinstance(last, Run) and last.font.has("-") else []


def _hyphenated(word: Word, room: float, style: Style, language: str) -> tuple[Run, Word] | None:
    first = word.parts[0] if word.parts else None
    if not isinstance(first, Run) or not first.font.has("-"):
        return None
    for point in reversed(hyphenation_points(first.text, language)):
        head = run(first.font, first.text[:point] + "-", style.tracking)._replace(link=first.link)
        if head.width <= room:
            tail = run(first.font, first.text[point:], style.tracking)._replace(link=first.link)
            parts = (tail, *word.parts[1:])
            return head, word._replace(parts=parts, width=sum(part.width for part in parts))
    return None


def fit(words: Sequence[Word], style: Style, box: Box, floor: float, language: str) -> Paragraph:
    """The text at the largest size that fits the box, or at the floor if none does."""
    paragraph = wrap(words, style, box.width, language)
    while not paragraph.fits(box.width, box.height) and style.size > floor:
        style = replace(style, size=max(floor, min(style.size - _SHRINK_STEP, style.size * 0.98)))
        paragraph = wrap(words, style, box.width, language)
    if paragraph.width > box.width + _SLACK and not style.hyphenate:  # better a hyphen than no card
        broken = wrap(words, replace(style, hyphenate=True), box.width, language)
        return broken if broken.fits(box.width, box.height) else paragraph
    return _evened(paragraph, words, language) if style.align == "centre" else paragraph


def _evened(paragraph: Paragraph, words: Sequence[Word], language: str) -> Paragraph:
    """Centred lines look best at similar lengths: narrow them while they stay as few."""
    while 1 < len(paragraph.lines) <= 4:
        narrower = wrap(words, paragraph.style, paragraph.width - 0.01, language)
        if len(narrower.lines) > len(paragraph.lines) or narrower.width >= paragraph.width:
            break
        paragraph = narrower
    return paragraph
