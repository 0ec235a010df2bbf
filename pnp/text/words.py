"""Turns marked-up text into measured words. Widths are in ems, so one measuring serves every size."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.colours import BLACK, Colour
from pnp.findings import Place
from pnp.scene import Family, Scene
from pnp.text import markup
from pnp.text.fonts import Font, family_font
from pnp.text.icons import SYMBOLS, font_icon
from pnp.text.markup import Span
from pnp.text.typography import NARROW, NO_BREAK, SOFT_HYPHEN, capitals, polished

ICON_HEIGHT = 1.05  # ems
RAISED_SIZE, RAISED_BY = 0.68, 0.32  # ems, for the ending of an ordinal
_NARROW_SPACE = 0.18  # ems
ICON_SIDE = 0.06  # ems left clear on each side

# A line may break at a space, after a soft hyphen or a hyphen between two syllables, and between ideographs.
_IDEOGRAPH = "\u3041-\u30fa\u3400-\u9fff"
_BREAKS = re.compile(
    rf"(\n|[ \t]+|{SOFT_HYPHEN}|\u200b|(?<=[^\W\d]{{3}}-)(?=[^\W\d]{{3}})"
    rf"|(?<=[{_IDEOGRAPH}、。，])(?=[{_IDEOGRAPH}]))"
)
_INVISIBLE = dict.fromkeys(map(ord, "\r\u200c\u200d\u2060\ufe0e\ufe0f\ufeff"))
_STAND_INS = {NO_BREAK: " ", NARROW: " ", "\u2009": " ", "\u2011": "-"}


class Style(NamedTuple):
    family: Family
    size: float
    colour: Colour = BLACK
    leading: float = 1.2
    align: str = "left"
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    tracking: float = 0.0  # ems added after each character
    hyphenate: bool = False
    links: bool = False  # whether they can be clicked
    place: Place | None = None  # where it was chosen


class Inline(NamedTuple):
    """A picture in a line. With a height in millimetres, it keeps that height at any type size."""

    scene: Scene
    height: float | None = None


class Run(NamedTuple):
    """Characters in one font."""

    font: Font
    text: str
    kerns: tuple[int, ...]
    width: float
    link: str = ""
    raised: bool = False


class Picture(NamedTuple):
    scene: Scene
    width: float
    height: float
    font: None = None  # as a Run has them, so that the two can be grouped alike
    link: str = ""
    raised: bool = False


class Word(NamedTuple):
    """What cannot be broken without a hyphen, and what follows it: a space, a newline or a soft hyphen."""

    parts: tuple[Run | Picture, ...]
    space: Run | None
    ending: str
    hyphen: Run | None  # printed if a line ends here
    spaced: tuple[Run | Picture, ...]  # the parts, with the space
    needs: float  # its width at the end of a line
    advance: float  # and before another word
    tallest: float  # of its pictures


def word_of(parts: Sequence[Run | Picture], space: Run | None = None, ending: str = "") -> Word:
    width, last = sum(part.width for part in parts), parts[-1] if parts else None
    hyphen = (
        run(last.font, "-")
        if ending == SOFT_HYPHEN and isinstance(last, Run) and last.font.has("-")
        else None
    )
    spaced = (*parts, space) if space else tuple(parts)
    if (
        space
        and isinstance(last, Run)
        and (last.font, last.link, last.raised) == (space.font, space.link, False)
    ):
        spaced = (
            *parts[:-1],
            Run(last.font, f"{last.text} ", last.kerns + space.kerns, last.width + space.width, last.link),
        )
    tallest = max((part.height for part in parts if isinstance(part, Picture)), default=0)
    needs, advance = (width + (more.width if more else 0) for more in (hyphen, space))
    return Word(tuple(parts), space, ending, hyphen, spaced, needs, advance, tallest)


class MissingGlyph(Exception):
    def __init__(self, char: str) -> None:
        super().__init__(f"U+{ord(char):04X} {unicodedata.name(char, 'control character').lower()}")
        self.char = char


Icons = Callable[[str, Colour], Inline]


def run(font: Font, text: str, tracking: float = 0.0) -> Run:
    width, kerns = font.measure(text)
    if extra := round(tracking * 1000):
        return Run(font, text, tuple(kern + extra for kern in kerns), width + len(text) * extra / 1000)
    return Run(font, text, kerns, width)


class Speller:
    """Measures the words of one language. `spares` are tried in turn for a character that a family lacks."""

    def __init__(self, language: str, spares: Sequence[Family]) -> None:
        self._language = language
        self._spares = spares
        self._known: dict[object, dict[str, tuple[Word, ...]]] = {}

    def words(self, text: str, style: Style, icons: Icons) -> list[Word]:
        result: list[Word] = []
        parts: list[Run | Picture] = []
        spans = polished(
            markup.parse(
                (text if text.isascii() and "\r" not in text else text.translate(_INVISIBLE)).strip()
            ),
            self._language,
        )
        for span in spans:
            if span.icon:
                parts.append(_picture(icons(span.text, style.colour), style))
                continue
            # A span's ends may be parts of longer words. Those between its spaces have been met before.
            *whole, last = (
                capitals(span.text, self._language) if style.capitals and not span.raised else span.text
            ).split(" ")
            if whole and parts:
                self._spell(f"{whole.pop(0)} ", span, style, parts, result)
            known = self._known.setdefault(
                (style.family, style.bold, style.italic, style.tracking, style.colour, span[1:]), {}
            )
            for typed in (
                *[f"{word} " for word in whole],
                *([last] if span is spans[-1] and not parts else ()),
            ):
                result += known.get(typed) or known.setdefault(typed, self._alone(typed, span, style))
            if span is not spans[-1] or parts:
                self._spell(last, span, style, parts, result)
        return [*result, word_of(parts)] if parts else result

    def _alone(self, text: str, span: Span, style: Style) -> tuple[Word, ...]:
        parts, found = list[Run | Picture](), list[Word]()
        self._spell(text, span, style, parts, found)
        return (*found, word_of(parts)) if parts else tuple(found)

    def _spell(
        self, text: str, span: Span, style: Style, parts: list[Run | Picture], found: list[Word]
    ) -> None:
        """Adds each word that ends to `found`, and leaves the start of the next in `parts`."""
        for index, piece in enumerate(_BREAKS.split(text)):
            if index % 2 == 0:
                runs = _runs(piece, span, style, self._spares)
                parts.extend((_marked(part, span) for part in runs) if span.link or span.raised else runs)
            elif parts or piece == "\n":
                found.append(_word(parts, piece, span, style))
                parts.clear()


def _marked(part: Run | Picture, span: Span) -> Run | Picture:
    if isinstance(part, Picture):
        return part
    return part._replace(
        width=part.width * (RAISED_SIZE if span.raised else 1), link=span.link, raised=span.raised
    )


def _word(parts: list[Run | Picture], after: str, span: Span, style: Style) -> Word:
    space = run(_font(style.family, span, style), " ", style.tracking) if after[:1] in (" ", "\t") else None
    space = space._replace(link=span.link) if space and span.link else space
    return word_of(parts, space, after if after in ("\n", SOFT_HYPHEN) else "")


def _font(family: Family, span: Span, style: Style) -> Font:
    return family_font(family, span.bold or style.bold, span.italic != style.italic)


def _runs(text: str, span: Span, style: Style, spares: Sequence[Family]) -> Iterator[Run | Picture]:
    font = _font(style.family, span, style)
    if font.has(text):
        if text:
            yield run(font, text, style.tracking)
        return
    for plain, chars in groupby(text, key=font.has):
        if plain:
            yield run(font, "".join(chars), style.tracking)
        else:
            others = [_font(family, span, style) for family in spares]
            yield from (_substitute(char, font, others, style) for char in chars)


def _substitute(char: str, font: Font, others: Sequence[Font], style: Style) -> Run | Picture:
    if char in (NARROW, "\u2009"):
        kern = round((_NARROW_SPACE - font.advance(" ")) * 1000)
        return Run(font, " ", (kern,), font.advance(" ") + kern / 1000)
    if char in _STAND_INS or unicodedata.category(char) == "Zs":
        plain = _STAND_INS.get(char, " ")
        return (
            run(font, plain, style.tracking)
            if plain == " " or font.has(plain)
            else _substitute(plain, font, others, style)
        )
    if char in SYMBOLS and (scene := font_icon(SYMBOLS[char], style.colour)):
        return _picture(Inline(scene), style)
    if fallback := next((other for other in others if other.has(char)), None):
        return run(fallback, char, style.tracking)
    raise MissingGlyph(char)


def _picture(inline: Inline, style: Style) -> Picture:
    height = ICON_HEIGHT if inline.height is None else inline.height / style.size
    return Picture(
        inline.scene, height * inline.scene.size.width / inline.scene.size.height + 2 * ICON_SIDE, height
    )
