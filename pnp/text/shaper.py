"""Turns spans into shaped words, choosing a font for each letter."""

import re
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cache, partial, reduce
from itertools import groupby, pairwise
from operator import attrgetter, iadd
from typing import TypeVar

from pnp.regexes import regex
from pnp.scene import Family, Glyph, Shaped
from pnp.scene.colours import BLACK, WHITE, Colour, contrast
from pnp.text.fonts import Font
from pnp.text.icons import SYMBOLS, font_icon
from pnp.text.markup import ENDINGS, Span
from pnp.text.outlines import fill_at
from pnp.text.symbols import SEQUENCE, script_font, symbol_font, visible
from pnp.text.tags import PLAIN
from pnp.text.typography import (
    NARROW,
    NO_BREAK,
    SOFT_HYPHEN,
    capitals,
    is_complex,
    is_right_to_left,
    language_tag,
    polished,
)
from pnp.text.words import (
    ICON_HEIGHT,
    ICON_SIDE,
    Inline,
    Inset,
    MissingGlyph,
    Run,
    Style,
    Word,
    colour_of,
    font_for_span,
    word_of,
)

_CODE_SIZE = 0.88  # of the text, since its letters are wide
_THIN_SPACES = {NARROW: 0.18, "\u2009": 0.18, "\u200a": 0.12}  # ems
_SMALL_CAPITAL = 0.78  # of a capital
_BADGE = 1.18  # of an icon

# A line may break at a space, and after a soft hyphen or a hyphen between two syllables.
_BREAKS = regex(rf"([\n\u2028\u2029]|[ \t]+|{SOFT_HYPHEN}|\u200b|(?<=[^\W\d]{{3}}-)(?=[^\W\d]{{3}}))")
_CHOICE_OF_GLYPHS = attrgetter(
    "family", "colour", "bold", "italic", "tracking", "ligatures", "code", "features"
)
_SMALL_CAPITALS, _TEXT = attrgetter("look.small_capitals"), attrgetter("text")
_APART = "\u200c"  # typed between two letters that must not be joined
_STAND_INS = {NO_BREAK: " ", "\u2011": "-"}

Icons = Callable[[Span, Colour], Inline]
_Part = TypeVar("_Part", Run, Inset, Run | Inset)


class Shaper:
    """Shapes the words of one language. `spares` are tried in turn for a character that a family lacks."""

    def __init__(self, language: str, spares: Sequence[Family]) -> None:
        self.language = language_tag(language)
        self._is_rtl = is_right_to_left(language)
        self.spares = spares
        self._known: dict[object, list[_Vocabulary]] = {}

    def words(self, spans: Sequence[Span], style: Style, icons: Icons) -> list[Word]:
        result: list[Word] = []
        parts: list[Run | Inset] = []
        spans = polished(spans, self.language)
        if style.small_capitals or any(map(_SMALL_CAPITALS, spans)):
            spans = [part for span in spans for part in self._small_capitals(span, style)]
        if self._is_rtl or any(map(is_complex, map(_TEXT, spans))):
            from pnp.text.scripts import ScriptShaper  # with ICU, which is slow to load

            return ScriptShaper(self, style, icons).words(spans)
        for index, span in enumerate(spans, 1):
            if (span.icon or span.look.badge) and (inset := self.inset(span, style, icons)):
                parts.append(inset)
                continue
            # A span's ends may be parts of longer words. Those between its spaces are whole, so are cached.
            *whole, last = self.cased(span, style).split(" ")
            if whole and parts:
                self.add(span, style, f"{whole.pop(0)} ", parts, result)
            if (known := self._known.get(key := (_CHOICE_OF_GLYPHS(style), span[1:]))) is None:
                known = self._known[key] = [_Vocabulary(self, span, style, end) for end in (" ", "")]
            before_a_space, at_the_end = known
            reduce(iadd, map(before_a_space.__getitem__, whole), result)  # extends it in place
            if index == len(spans) and not parts:
                result += at_the_end[last]
            elif last:
                self.add(span, style, last, parts, result)
        return [*result, word_of(parts)] if parts else result

    def cased(self, span: Span, style: Style) -> str:
        is_upper = style.capitals if span.look.capitals is None else span.look.capitals
        return capitals(span.text, self.language) if is_upper and span.look.rise <= 0 else span.text

    def inset(self, span: Span, style: Style, icons: Icons) -> Inset | None:
        if span.icon:
            return _picture(icons(span, colour_of(span.look, style)), style, span.look.scale)
        return self._badge(span, style, icons) if span.look.badge and span.text.strip() else None

    def _small_capitals(self, span: Span, style: Style) -> Iterator[Span]:
        """A font's own; or else its capitals, reduced."""
        look = span.look
        if span.icon or not (style.small_capitals if look.small_capitals is None else look.small_capitals):
            yield span
        elif "smcp" in font_for_span(style.family, span, style).features:
            yield span._replace(look=look._replace(features=(*look.features, "smcp")))
        else:
            small = look._replace(capitals=True, reduction=look.reduction * _SMALL_CAPITAL)
            for is_lower, letters in groupby(span.text, str.islower):
                yield span._replace(text="".join(letters), look=small if is_lower else look)

    def _badge(self, span: Span, style: Style, icons: Icons) -> Inset:
        look = span.look
        scene = icons(Span(look.badge, icon=True), look.badge_colour or style.colour).scene
        ground = fill_at(scene.content, scene.box.centre) or WHITE
        letters = span._replace(look=PLAIN._replace(font=look.font, features=look.features), link=None)
        words = self.words([letters._replace(text=NO_BREAK.join(span.text.split()))], style, icons)
        inks = (style.colour, WHITE, BLACK)
        ink = look.colour or next((ink for ink in inks if contrast(ink, ground) >= 4.5), BLACK)
        label = tuple(part for word in words for part in word.parts)
        return _picture(Inline(scene), style, _BADGE * look.scale)._replace(
            look=look._replace(colour=ink), label=label
        )

    def add(self, span: Span, style: Style, text: str, parts: list[Run | Inset], found: list[Word]) -> None:
        """Adds each word that ends to `found`, and leaves the start of the next in `parts`."""
        font = font_for_span(style.family, span, style)
        if (look := span.look) != PLAIN:
            style = style._replace(
                ligatures=style.ligatures and not (look.code and style.code),
                tracking=style.tracking if look.tracking is None else look.tracking,
                features=style.features + look.features,
                colour=colour_of(look, style),
            )
        for index, piece in enumerate(_BREAKS.split(text)):
            if index % 2 == 0:
                joined = filter(None, piece.split(_APART))
                runs = (part for letters in joined for part in self._runs(letters, font, span, style))
                parts.extend(
                    (marked(part, span, style) for part in runs) if span.link or span.look != PLAIN else runs
                )
            elif parts or piece in ENDINGS:
                space = _run(font, " ", self.language, style) if piece[:1] in (" ", "\t") else None
                space = space and marked(space, span, style)
                found.append(word_of(parts, space, piece if piece in (*ENDINGS, SOFT_HYPHEN) else ""))
                parts.clear()

    def _runs(self, text: str, font: Font, span: Span, style: Style) -> Iterator[Run | Inset]:
        if font.has(text):
            yield _run(font, text, self.language, style)
            return
        fonts = [font, *(font_for_span(family, span, style) for family in self.spares)]
        for chosen, letters in groupby(_letters(text, fonts), key=lambda letter: _font_for(letter, fonts)):
            if chosen:
                yield _run(chosen, "".join(letters), self.language, style)
            else:
                yield from (self.substitute(letter, fonts, style) for letter in letters)

    def substitute(self, char: str, fonts: Sequence[Font], style: Style) -> Run | Inset:
        font = fonts[0]
        if width := _THIN_SPACES.get(char):
            return Run(font, _thin_space(font, width), width)
        if char in SYMBOLS and (scene := font_icon(SYMBOLS[char], style.colour)):
            return _picture(Inline(scene), style)
        if not _is_stood_in_for(char):
            if not (found := symbol_font(char) or script_font(char, False)):
                raise MissingGlyph(next((part for part in visible(char) if not symbol_font(part)), char[0]))
            return _run(found, char, self.language, style._replace(tracking=0, ligatures=True))
        plain = _STAND_INS.get(char, " ")
        return _run(font if plain == " " else _font_for(plain, fonts) or font, plain, self.language, style)


class _Vocabulary(dict[str, tuple[Word, ...]]):
    """What is typed between two spaces, as it is set in one style. `ending` is a space, or nothing."""

    def __init__(self, shaper: Shaper, span: Span, style: Style, ending: str) -> None:
        self._ending = ending
        self._add = partial(shaper.add, span, style)
        self._font = font = font_for_span(style.family, span, style)
        self._settings = (shaper.language, round(style.tracking, 3), style.ligatures, style.features)
        self._space = None if span.link or span.look != PLAIN else _run(font, " ", shaper.language, style)

    def __missing__(self, word: str) -> tuple[Word, ...]:
        font, space, text = self._font, self._space, word + self._ending
        unbroken = (word.isascii() and word.isalpha()) or (word and not _BREAKS.search(word))
        if space and unbroken and font.has(text):
            shaped = font.shaped(word, *self._settings)
            inner, space = (shaped, None) if word == text else (_followed(shaped, space.shaped), space)
            parts = (Run(font, shaped, shaped.width),)
            self[word] = (Word(parts, space, "", None, shaped.width, inner.width, 0, font, inner),)
        else:
            unfinished: list[Run | Inset] = []
            found: list[Word] = []
            self._add(text, unfinished, found)
            self[word] = (*found, word_of(unfinished)) if unfinished else tuple(found)
        return self[word]


def _run(font: Font, text: str, language: str, style: Style) -> Run:
    shaped = font.shaped(text, language, round(style.tracking, 3), style.ligatures, style.features)
    return Run(font, shaped, shaped.width)


def _followed(word: Shaped, space: Shaped) -> Shaped:
    text, glyphs = word.text + space.text, word.glyphs + space.glyphs
    return Shaped(text, glyphs, word.width + space.width, word.tracking, word.features)


def _letters(text: str, fonts: Sequence[Font]) -> Iterator[str]:
    """Each character with its accents, if one font has them all; and each emoji that none of them has."""
    for index, piece in enumerate(re.split(f"({SEQUENCE})", text)):
        if index % 2 and not all(char in SYMBOLS or _font_for(char, fonts) for char in visible(piece)):
            yield piece
            continue
        plain = visible(piece)
        starts = [at for at, char in enumerate(plain) if not at or not unicodedata.combining(char)]
        for letter in (plain[start:end] for start, end in pairwise([*starts, len(plain)])):
            yield from [letter] if _font_for(letter, fonts) else letter


def _is_stood_in_for(char: str) -> bool:
    return char in _STAND_INS or char in SYMBOLS or unicodedata.category(char[0]) == "Zs"


def _font_for(letter: str, fonts: Sequence[Font]) -> Font | None:
    return next((font for font in fonts[: 1 if _is_stood_in_for(letter) else None] if font.has(letter)), None)


@cache
def _thin_space(font: Font, width: float) -> Shaped:
    return Shaped(" ", (Glyph(font.glyph(" "), " ", width),), width)


def marked(part: _Part, span: Span, style: Style) -> _Part:
    """With its span's link and look."""
    if isinstance(part, Inset):
        return part._replace(width=part.width * span.look.scale, height=part.height * span.look.scale)
    reduction = span.look.reduction * (_CODE_SIZE if span.look.code and style.code else 1)
    look = span.look._replace(reduction=reduction, code=False)
    width = part.width * span.look.scale * reduction
    return part._replace(width=width, link=span.link or "", look=None if look == PLAIN else look)


def _picture(inline: Inline, style: Style, scale: float = 1) -> Inset:
    height = ICON_HEIGHT * scale if inline.height is None else inline.height / style.size
    width = height * inline.scene.size.width / inline.scene.size.height
    return Inset(inline.scene, width + 2 * ICON_SIDE, height)
