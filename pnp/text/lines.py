"""Lines of words, and the marks that they are set as."""

from collections.abc import Iterator, Sequence
from itertools import chain, groupby
from operator import attrgetter
from typing import NamedTuple, cast

from pnp.geometry import Box, Matrix, polygon, rectangle
from pnp.scene import Glyphs, Group, Link, Mark, Shape
from pnp.text.fonts import Font, font_of
from pnp.text.outlines import HALO, edges_of, outlining_small_text, reduced
from pnp.text.tags import PLAIN, Look
from pnp.text.words import ICON_SIDE, Inset, Run, Style, Word, colour_of

ALIGNMENT = {
    "start": 0.0,
    "left": 0.0,
    "justify": 0.0,
    "top": 0.0,
    "centre": 0.5,
    "middle": 0.5,
    "right": 1.0,
    "bottom": 1.0,
}
_FROM_THE_START = ("start", "justify")
SLACK = 1e-6
_WIDTH, _LINK = map(attrgetter, ("width", "link"))
_SPACED, _INNER, _SHAPED = map(attrgetter, ("spaced", "inner", "shaped"))
_SETTING, _LEVEL = attrgetter("font", "look", "level"), attrgetter("level")
_UNDERLINE, _STRIKE, _LINE = -0.12, 0.3, 0.06  # ems: the heights of their tops, and their thickness
_LABEL = (0.66, 0.66)  # the most of a badge's width that its text may take, and of its height as its size


class Line(NamedTuple):
    words: Sequence[Word]
    style: Style
    width: float
    height: float  # with what is above it
    above: float = 0
    left: float = 0  # where its room starts
    room: float | None = None  # with none, it runs to the end of the box
    scale: float = 1  # of its largest letters
    stretch: float = 0  # what each of its spaces gains, as a share of its own width
    bullet: Word | None = None  # it hangs before the room
    is_divider: bool = False
    indent: float = 0  # how much of `left` is for a list

    @property
    def parts(self) -> list[Run | Inset]:
        if not self.words:
            return []
        last = self.words[-1]
        parts = [*chain.from_iterable(map(_SPACED, self.words[:-1])), *last.parts]
        return [*parts, last.hyphen] if last.hyphen else parts

    def marks(self, box: Box) -> list[Mark]:
        """The line at the top of a box. Capitals and icons are centred on the middle of its height."""
        style, room = self.style, box.width - self.left if self.room is None else self.room
        x = box.x + self.left + (room - self.width) * ALIGNMENT[style.align]
        middle = box.y + (self.height + self.above) / 2
        if self.is_divider:
            return [_divider(box.x + self.left, middle, room, style)]
        if not self.words:
            return []
        hang = self.bullet.advance * style.size if self.bullet else 0
        x -= hang
        if self.words[0].is_rtl and style.align in _FROM_THE_START and not style.mirrored:
            x = box.x + self.left - self.indent + room - self.width
        left = x
        marks: list[Mark] = []
        for parts, gain in self._stretches():
            marks += self._set(parts, x, middle, gain)
            marks += _links(parts, x, Box(x, box.y, gain, self.height), style) if style.links else ()
            x += sum(map(_WIDTH, parts)) * style.size + gain
        if style.mirrored:
            return [kept_whole(marks, Box(left, box.y, x - left, self.height).padded(2 * style.size))]
        return marks

    def _stretches(self) -> Iterator[tuple[Sequence[Run | Inset], float]]:
        """Its parts from left to right, parted wherever a space is widened; each with that gain."""
        parts = [*self.bullet.spaced, *self.parts] if self.bullet else self.parts
        if not self.stretch:
            yield left_to_right(parts), 0
            return
        gains = [0.0] * len(self.bullet.spaced if self.bullet else ())
        for word in self.words[:-1]:
            gain = self.stretch * word.space.width * self.style.size if word.space else 0
            gains += [*[0] * (len(word.spaced) - 1), gain][: len(word.spaced)]
        gains += [0] * (len(parts) - len(gains))
        stretch: list[Run | Inset] = []
        for at in _visual_order(list(map(_LEVEL, parts))):
            stretch.append(parts[at])
            if gains[at]:
                yield stretch, gains[at]
                stretch = []
        yield stretch, 0

    def _set(self, parts: Sequence[Run | Inset], x: float, middle: float, gain: float = 0) -> list[Mark]:
        style, size = self.style, self.style.size
        marks: list[Mark] = []
        baseline = middle + font_of(style.family.styles[0]).cap_height * size * self.scale / 2
        end = x + sum(map(_WIDTH, parts)) * size if gain else 0
        for (font, look, _), alike in groupby(parts, key=_SETTING):
            if font is None:
                for inset in cast("Iterator[Inset]", alike):
                    marks += _inset(inset, x, middle, style)
                    x += inset.width * size
            else:
                _, shaped, widths, *_ = zip(*alike, strict=True)
                glyphs = Glyphs(
                    font.file, size, x, baseline, shaped, sum(widths) * size, style.colour, style.element
                )
                x += glyphs.width
                marks += _with_look(glyphs, look, style, gain * (x > end - SLACK)) if look else (glyphs,)
        return marks


class Paragraph(NamedTuple):
    lines: tuple[Line, ...]
    style: Style
    width: float
    height: float  # less the leading above the first line and below the last, which needs no room
    font: Font | None = None  # if each word is one plain run in it, as on most cards
    narrowed: float = 1  # the share of their width that its letters have. Its lines are measured without that
    is_placed: bool = False  # its lines are already as far down as they should be

    def fits(self, width: float, height: float) -> bool:
        return self.width <= width + SLACK and self.height <= height + SLACK

    def marks(self, box: Box, valign: str = "top") -> list[Mark]:
        x, y, width, height = box
        if self.narrowed < 1:
            wide = self._replace(narrowed=1).marks(box._replace(width=width / self.narrowed), valign)
            return [
                Group(
                    tuple(wide), Matrix(self.narrowed, e=x * (1 - self.narrowed)), element=self.style.element
                )
            ]
        y += (0 if self.is_placed else height - self.height) * ALIGNMENT[valign]
        y -= (self.style.leading - 1) * self.style.size / 2
        marks: list[Mark] = []
        if self.font is None or self.style.mirrored:
            for line in self.lines:
                marks += line.marks(Box(x, y, width, height))
                y += line.height
            return marks
        family, size, colour, leading, align = (style := self.style)[:5]
        file, share = self.font.file, ALIGNMENT[align]
        y += (leading + font_of(family.styles[0]).cap_height) * size / 2
        for line in self.lines:
            words, across = line.words, line.width
            shaped = (*map(_INNER, words[:-1]), _SHAPED(words[-1].parts[0]))
            left = x + (width - across) * share
            marks.append(Glyphs(file, size, left, y, shaped, across, colour, style.element))
            y += line.height
        return marks

    def bounds(self, box: Box, valign: str) -> Box:
        """The part of a box that it takes."""
        if self.is_placed:
            return box
        align = self.style.align if all(line.style.align == self.style.align for line in self.lines) else ""
        width = self.width if align else box.width
        is_rtl = align in _FROM_THE_START and any(
            word.is_rtl for line in self.lines[:1] for word in line.words
        )
        x = box.x + (box.width - width) * (1 if is_rtl else ALIGNMENT.get(align, 0))
        return Box(x, box.y + (box.height - self.height) * ALIGNMENT[valign], width, self.height)


def _visual_order(levels: Sequence[int]) -> list[int]:
    """The last step of Unicode's bidirectional algorithm, which needs the line's ends."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        runs = (
            (is_turned, list(run))
            for is_turned, run in groupby(order, [own >= level for own in levels].__getitem__)
        )
        order = [at for is_turned, run in runs for at in (run[::-1] if is_turned else run)]
    return order


def left_to_right(parts: list[Run | Inset]) -> list[Run | Inset]:
    return [parts[at] for at in _visual_order(levels)] if any(levels := list(map(_LEVEL, parts))) else parts


def kept_whole(marks: Sequence[Mark], box: Box) -> Group:
    """On a page that is mirrored, they move together as the box does. It holds them all."""
    return Group((Shape(rectangle(box)), *marks), is_whole=True)


def _links(parts: Sequence[Run | Inset], x: float, line: Box, style: Style) -> Iterator[Link]:
    """The width of `line` is what the last space gains."""
    for target, linked in groupby(parts, key=_LINK):
        width = sum(map(_WIDTH, linked)) * style.size
        if target:
            yield Link(Box(x, line.y, width + line.width, line.height), target, style.element)
        x += width


def _inset(inset: Inset, x: float, middle: float, style: Style) -> list[Mark]:
    size = style.size
    room = Box.around(
        (x + inset.width * size / 2, middle), (inset.width - 2 * ICON_SIDE) * size, inset.height * size
    )
    marks: list[Mark] = [reduced(inset.scene, room, style.element)]
    if across := sum(map(_WIDTH, inset.label)):
        size = min(_LABEL[0] * room.width / across, _LABEL[1] * room.height)
        own = style._replace(size=size, colour=colour_of(inset.look or PLAIN, style))
        label = Line((), own, 0, 0)._set(
            left_to_right(list(inset.label)), room.centre[0] - across * size / 2, middle
        )
        marks += outlining_small_text(Group(tuple(label))).marks
    return marks


def _with_look(glyphs: Glyphs, look: Look, style: Style, gain: float) -> list[Mark]:
    size, y = glyphs.size * look.scale * look.reduction, glyphs.y - glyphs.size * look.rise
    colour = colour_of(look, style)
    marks = [*outlining_small_text(Group((glyphs._replace(size=size, y=y, colour=colour),))).marks]
    for is_drawn, height in ((look.underline, _UNDERLINE), (look.strike, _STRIKE)):
        line = Box(glyphs.x, y - height * size, glyphs.width + gain, _LINE * size)
        marks += [Shape(rectangle(line), colour, element=glyphs.element)] if is_drawn else ()
    return [
        *edges_of(marks, look.halo, HALO * size),
        *edges_of(marks, look.stroke, look.stroke_width),
        *marks,
    ]


def _divider(left: float, y: float, room: float, style: Style) -> Shape:
    """A thin line that tapers to each end."""
    half, weight = room / 2, 0.04 * style.size
    corners = [(-0.92 * half, 0), (0, -weight), (0.92 * half, 0), (0, weight)]
    outline = polygon([(left + half + x, y + down) for x, down in corners])
    return Shape(outline, style.colour.faded(0.75), element=style.element)
