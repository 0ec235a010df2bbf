"""A text's paragraphs, lists and dividers, laid one under another in a column or within a shape."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import count
from operator import attrgetter
from typing import NamedTuple

from pnp.regexes import regex
from pnp.text.breaking import Broken, Measured
from pnp.text.lines import ALIGNMENT, SLACK, Line, Paragraph
from pnp.text.markup import DIVIDER, ENDINGS, LINE_BREAK
from pnp.text.words import Run, Style, Word, rerun, word_of

_WIDTH, _HEIGHT, _TALLEST, _FONT = map(attrgetter, ("width", "height", "tallest", "font"))
_TALL = 1.35  # ems; a taller picture makes its line taller
_DIVIDER = 0.9  # ems
_BULLET = regex(r"(•)|([-–*])|[0-9]{1,2}([.)])")
_MOST_TRIES = 30

# The start and the width of a line that lies between two heights.
_Span = Callable[[float, float], tuple[float, float]]


class Contour(NamedTuple):
    """The room that a shape leaves. Lengths are from the top left of the text's box."""

    span: _Span
    height: float
    valign: str


class _Block(NamedTuple):
    """What is between two line ends that were typed. A divider has no words."""

    words: Sequence[Word]
    is_new: bool  # whether it starts a paragraph, and not only a line
    bullet: Word | None = None


def _text(word: Word) -> str:
    return "".join(part.shaped.text if isinstance(part, Run) else "?" for part in word.parts)


def _typed(words: Sequence[Word]) -> Iterator[_Block]:
    start, is_new = 0, True
    for end, word in enumerate(words, 1):
        if word.ending in ENDINGS or end == len(words):
            yield _Block(words[start:end], is_new)
            yield from [_Block((), True)] * (word.ending == DIVIDER)
            start, is_new = end, word.ending != LINE_BREAK


def _is_blank(block: _Block) -> bool:
    return bool(block.words) and not any(word.parts for word in block.words)


def _blocks(words: Sequence[Word], has_gaps: bool, is_flat: bool) -> list[_Block]:
    """A line of dashes between two others is a divider. One with nothing on a side of it is dropped."""
    typed, blocks = list(_typed(words)), list[_Block]()
    for at, block in enumerate(typed):
        is_dashes = 0 < at < len(typed) - 1 and re.fullmatch("-{3,}", "".join(map(_text, block.words)))
        if is_dashes or not block.words:
            while blocks and (_is_blank(blocks[-1]) or not blocks[-1].words):
                blocks.pop()
            blocks += [_Block((), True)] if blocks else []
        elif not (_is_blank(block) and ((has_gaps and block.is_new) or (blocks and not blocks[-1].words))):
            blocks.append(block)
    blocks = blocks[:-1] if blocks and not blocks[-1].words else blocks
    return blocks if is_flat else list(_listed(blocks))


def _listed(blocks: Sequence[_Block]) -> Iterator[_Block]:
    """A dash, star or number starts an entry only if it starts another too. A dash before a figure stays."""
    found = [
        _BULLET.fullmatch(_text(one.words[0])) if one.words[1:] and one.words[0].space else None
        for one in blocks
    ]
    signs = Counter(one[one.lastindex or 0] for one in found if one)
    is_sum = any(
        one and one[2] and _text(block.words[1])[:1].isdigit()
        for one, block in zip(found, blocks, strict=True)
    )
    for one, block in zip(found, blocks, strict=True):
        if not one or not (one[1] or signs[one[one.lastindex or 0]] > 1):
            yield block
            continue
        bullet, sign = block.words[0], block.words[0].parts[0]
        if one[2] and not is_sum and isinstance(sign, Run) and sign.font.has("•"):
            bullet = word_of([rerun(sign, "•", "und")], bullet.space)
        yield _Block(block.words[1:], block.is_new, bullet)


def _scale(words: Sequence[Word]) -> float:
    parts = (part for word in words for part in word.parts if isinstance(part, Run))
    return max((part.look.scale if part.look else 1 for part in parts), default=1)


def _pitch(words: Sequence[Word], leading: float, scale: float) -> float:
    tallest = max(map(_TALLEST, words), default=0)
    return max(leading * scale, tallest + 0.15) if tallest > _TALL * scale else leading * scale


def _own_align(words: Sequence[Word]) -> str:
    runs = (part for word in words for part in word.parts if isinstance(part, Run))
    found = {part.look.align if part.look else "" for part in runs}
    return found.pop() if len(found) == 1 else ""


class Column:
    """A text that is ready to be set at any size. If it `is_flat`, its lists stay as they were typed."""

    def __init__(self, words: Sequence[Word], style: Style, language: str, is_flat: bool = False) -> None:
        fonts = set(map(_FONT, words))
        self._font = font = fonts.pop() if len(fonts) == 1 else None
        is_simple = font and words[0].inner and words[0].inner.text != "• "
        blocks = (
            [_Block(words, True)] if is_simple else _blocks(words, style.paragraph_gap is not None, is_flat)
        )
        self._blocks = [(block, Measured(block.words, language)) for block in blocks]
        self.has_lists = not is_simple and any(block.bullet for block in blocks)
        self._is_simple = bool(is_simple)

    @property
    def least_scale(self) -> float:
        parts = (
            part for block, _ in self._blocks if not self._font for word in block.words for part in word.parts
        )
        return min((part.look.scale for part in parts if part.look), default=1)

    def paragraph(
        self, style: Style, width: float, contour: Contour | None = None, narrowed: float = 1
    ) -> Paragraph:
        if self._is_simple and narrowed == 1 and not (contour or style.hyphenate or style.align == "justify"):
            return self._simple(style, width)
        lines = self._lines(style, width, None, 0, narrowed)
        # In a shape, the room depends on where the text starts, and so on its height. Each height is tried.
        if contour:
            least, share = _height(lines, style), ALIGNMENT[contour.valign]
            step = max(style.size / 3, (contour.height - least) / _MOST_TRIES)
            for wanted in (least + step * tries for tries in count()):
                top = max(0, contour.height - wanted) * share
                lines = self._lines(style, width, contour, top, narrowed)
                if not top or _height(lines, style) - top <= wanted + SLACK:
                    break
        widest = max(
            (line.width + (line.bullet.advance * style.size if line.bullet else 0) for line in lines),
            default=0,
        )
        if any(line.left + line.width > width / narrowed + 1e-4 for line in lines):
            widest = max(line.left + line.width for line in lines)
        return Paragraph(
            tuple(lines), style, widest * narrowed, _height(lines, style), None, narrowed, bool(contour)
        )

    def _simple(self, style: Style, width: float) -> Paragraph:
        size, room = style.size, width / style.size + SLACK
        filled = self._blocks[0][1].filled(None, room, style)
        lines = [Line(words, style, used * size, size * style.leading) for words, used in filled]
        return Paragraph(tuple(lines), style, max(map(_WIDTH, lines)), _height(lines, style), self._font)

    def _lines(
        self, style: Style, width: float, contour: Contour | None, top: float, narrowed: float
    ) -> list[Line]:
        def span(y: float, height: float) -> tuple[float, float]:
            spare = (style.leading - 1) * style.size
            left, room = contour.span(y, y + height - spare) if contour else (0, width)
            return left / narrowed, room / narrowed

        lines, y, above, size = list[Line](), 0.0, top, style.size
        for at, (block, measured) in enumerate(self._blocks):
            if not block.words:
                left, room = span(y, _DIVIDER * size)
                new = [Line((), style, 0, _DIVIDER * size, 0, left, room, is_divider=True)]
            else:
                if at and block.is_new and self._blocks[at - 1][0].words:
                    above += (style.paragraph_gap or 0) * size
                first = (block.bullet.advance if block.bullet else 0) + block.words[0].needs
                while (
                    contour
                    and y + above < contour.height
                    and span(y + above, size * style.leading)[1] < min(first * size, width)
                ):
                    above += size / 4
                new = _set(block, measured, style, span, y + above, width / narrowed, not contour)
                new[0] = new[0]._replace(above=above, height=new[0].height + above)
            lines += new
            y, above = y + sum(map(_HEIGHT, new)), 0
        return _with_lists_placed(lines, style, width / narrowed) if self.has_lists and not contour else lines


def _height(lines: Sequence[Line], style: Style) -> float:
    return sum(map(_HEIGHT, lines)) - (style.leading - 1) * style.size if lines else 0


def _set(
    block: _Block,
    measured: Measured,
    style: Style,
    span: _Span,
    top: float,
    width: float,
    is_even: bool,
) -> list[Line]:
    """Within a shape, all of its lines are as high as its highest, so that the room for each is known."""
    size, indent = style.size, block.bullet.advance * style.size if block.bullet else 0
    align = _own_align(block.words) or style.align
    style = style._replace(align="start" if block.bullet and align != "justify" else align)
    pitch = size * _pitch(block.words, style.leading, _scale(block.words))

    def rooms(number: int) -> float:
        return (span(top + number * pitch, pitch)[1] - indent) / size + SLACK

    broken = measured.justified(rooms, is_even, style) if align == "justify" else None
    lines = []
    for number, (words, used, stretch) in enumerate(
        broken or (Broken(*one) for one in measured.filled(rooms, (width - indent) / size, style))
    ):
        (left, room), scale = span(top + number * pitch, pitch), _scale(words)
        height = size * _pitch(words, style.leading, scale) if is_even else pitch
        bullet, room = None if number else block.bullet, room - indent
        lines.append(
            Line(
                words,
                style,
                room if stretch else used * size,
                height,
                0,
                left + indent,
                None if is_even else room,
                scale,
                stretch,
                bullet,
                indent=indent,
            )
        )
    return lines


def _with_lists_placed(lines: Sequence[Line], style: Style, width: float) -> list[Line]:
    """In a centred text, the entries of a list line up, and it is the list that is centred."""
    spare = width - max(line.left + line.width for line in lines if line.left)
    shift = max(0, spare) * ALIGNMENT[style.align]
    return [line._replace(left=line.left + shift) if line.left else line for line in lines]
