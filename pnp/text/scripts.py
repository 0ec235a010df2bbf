"""Words in the scripts that join, reorder, run from right to left, or have no spaces.

ICU gives each character's direction and each place where a line may end. HarfBuzz shapes what is between.
"""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, pairwise

import icu

from pnp.regexes import regex
from pnp.text.fonts import Font
from pnp.text.markup import ENDINGS, PICTURE, Span
from pnp.text.shaper import Icons, Shaper, marked
from pnp.text.symbols import script_font
from pnp.text.typography import SOFT_HYPHEN, base_language, is_complex, is_right_to_left
from pnp.text.words import Inset, Run, Style, Word, font_for_span, word_of

_TALL = regex("[\u0600-\u109f\u1780-\u17ff]")  # their marks need more room between lines
_TALL_LINE = 1.36  # ems
_JOINERS = "\u200c\u200d"
_AFTER_A_WORD = regex(f"(.*?)([ \t]*)([{''.join(ENDINGS)}{SOFT_HYPHEN}]?)", re.DOTALL)
_KANA, _HANGUL = regex("[\u3041-\u30ff]"), regex("[\uac00-\ud7a3]")


def _units(text: str) -> list[int]:
    """Where each character starts, as ICU counts: in UTF-16."""
    return list(accumulate((1 + (char > "\uffff") for char in text), initial=0))


def boundaries(kind: str, text: str, language: str) -> list[int]:
    index = {unit: at for at, unit in enumerate(_units(text))}
    iterator = getattr(icu.BreakIterator, f"create{kind}Instance")(icu.Locale(language))
    iterator.setText(text)
    return [0, *(index[unit] for unit in iterator)]


def _levels(text: str, is_rtl: bool) -> list[int]:
    (bidi := icu.Bidi()).setPara(icu.UnicodeString(text), int(is_rtl))
    return [bidi.getLevelAt(unit) for unit in _units(text)[:-1]]


def _starts_on_the_right(text: str, language: str) -> bool:
    """By its first letter; or, in a language that does, unless all of its letters run the other way."""
    strong = [kind != "L" for kind in map(unicodedata.bidirectional, text) if kind in ("L", "R", "AL")]
    return any(strong) or not strong if is_right_to_left(language) else any(strong[:1])


def _language_of(text: str, language: str) -> str:
    """Chinese, Japanese and Korean draw some characters that they share differently."""
    if base_language(language) in ("zh", "ja", "ko") or not re.search("[\u3400-\u9fff]", text):
        return language
    return "ja" if _KANA.search(text) else "ko" if _HANGUL.search(text) else "zh-Hans"


class ScriptShaper:
    """For one text."""

    def __init__(self, shaper: Shaper, style: Style, icons: Icons) -> None:
        self._shaper, self._style, self._icons = shaper, style, icons

    def words(self, spans: Sequence[Span]) -> list[Word]:
        shaper, style = self._shaper, self._style
        self._insets = [shaper.inset(span, style, self._icons) for span in spans]
        texts = [
            PICTURE if inset else shaper.cased(span, style)
            for span, inset in zip(spans, self._insets, strict=True)
        ]
        if not (text := "".join(texts)):
            return []
        self._spans, self._text = spans, text
        self._owners = [index for index, own in enumerate(texts) for _ in own]
        self._language = _language_of(text, shaper.language)
        is_rtl = _starts_on_the_right(text, shaper.language)
        self._levels = _levels(text, is_rtl)
        self._letters = set(boundaries("Character", text, self._language))
        ends = boundaries("Line", text.replace(PICTURE, "x"), self._language)  # an icon is as a letter
        return [self._word(start, end)._replace(is_rtl=is_rtl) for start, end in pairwise(ends)]

    def _word(self, start: int, end: int) -> Word:
        found = _AFTER_A_WORD.fullmatch(self._text, start, end)
        assert found
        spaces = self._parts(found.start(2), found.start(2) + 1) if found[2] and found[1] else ()
        space = next((part for part in spaces if isinstance(part, Run)), None)
        word = word_of(list(self._parts(*found.span(1))), space, found[3])
        return word._replace(tallest=max(word.tallest, _TALL_LINE)) if _TALL.search(found[1]) else word

    def _parts(self, start: int, end: int) -> Iterator[Run | Inset]:
        """Each is of one span, one direction and one font."""
        edges = (
            at
            for at in range(start, end + 1)
            if at in self._letters or at in (start, end) or self._owners[at] != self._owners[at - 1]
        )
        word = self._text[start:end].replace("\t", " ")
        letters = [
            (first, last)
            for first, last in pairwise(edges)
            if _seen(self._text[first:last]) or self._text[first] in _JOINERS
        ]
        for (owner, level, font), alike in groupby(
            letters, lambda one: (self._owners[one[0]], self._levels[one[0]], self._font(*one))
        ):
            span, some = self._spans[owner], list(alike)
            if inset := self._insets[owner]:
                yield inset._replace(level=level)
                continue
            parts = (
                [self._run(font, word, some[0][0] - start, some[-1][1] - start, level, span)]
                if font
                else [self._other(*one, span) for one in some]
            )
            yield from (marked(part, span, self._style)._replace(level=level) for part in parts)

    def _fonts(self, span: Span) -> list[Font]:
        return [
            font_for_span(family, span, self._style) for family in (self._style.family, *self._shaper.spares)
        ]

    def _font(self, start: int, end: int) -> Font | None:
        span, letter = self._spans[self._owners[start]], _seen(self._text[start:end]).replace("\t", " ")
        own = next((font for font in self._fonts(span) if font.has(letter)), None)
        return own or script_font(letter, span.bold or self._style.bold)

    def _run(self, font: Font, word: str, start: int, end: int, level: int, span: Span) -> Run:
        features = self._style.features + span.look.features
        tracking = self._style.tracking if span.look.tracking is None else span.look.tracking
        if level % 2 or is_complex(word[start:end]):
            shaped = font.shaped_in_context(word, start, end, self._language, level % 2 == 1, features)
        else:
            shaped = font.shaped(
                word[start:end], self._language, round(tracking, 3), self._style.ligatures, features
            )
        return Run(font, shaped, shaped.width)

    def _other(self, start: int, end: int, span: Span) -> Run | Inset:
        return self._shaper.substitute(self._text[start:end], self._fonts(span), self._style)


def _seen(letter: str) -> str:
    """Less its joiners, selectors and marks of direction."""
    return "".join(
        char for char in letter if unicodedata.category(char) != "Cf" and not "\ufe00" <= char <= "\ufe0f"
    )
