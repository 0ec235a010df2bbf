"""What a compositor does without being asked: apostrophes, French spacing and hyphenation."""

import re
import unicodedata
from collections.abc import Sequence
from functools import cache
from typing import Any

from pnp.text.markup import Span

NO_BREAK = "\u00a0"
NARROW = "\u202f"
SOFT_HYPHEN = "\u00ad"
_ICON = "\ufffc"

_EVERYWHERE = [(re.compile(r"(?<=[^\W\d_])'"), "’")]
_FRENCH = [
    # Not in 1:30 or https://, and not between two marks, as in ?!
    (re.compile(r"(?<=[^\s;!?:(\[])[ \u00a0]?(?=[;!?]+(?:[\s»)\]\"]|$))"), NARROW),
    (re.compile(r"(?<=[^\s:])[ \u202f]?(?=:(?:\s|$))"), NO_BREAK),
    (re.compile(r"(?<=«)[ \u00a0\u202f]?(?=\S)"), NO_BREAK),
    (re.compile(r"(?<=\S)[ \u00a0\u202f]?(?=»)"), NO_BREAK),
    (re.compile(r"(?<=\d) ?(?=%)"), NARROW),
]
_FIGURE_AND_UNIT = [(re.compile(rf"(?<=\d) (?={_ICON}|(?:mm|cm|min|g)\b)"), NO_BREAK)]


def polished(spans: Sequence[Span], language: str) -> list[Span]:
    """The spans as they are printed in a language. The rules see across changes of style."""
    texts = [_ICON if span.icon else unicodedata.normalize("NFC", span.text) for span in spans]
    rules = _EVERYWHERE + _FIGURE_AND_UNIT + (_FRENCH if base_language(language) == "fr" else [])
    for pattern, replacement in rules:
        for found in reversed(list(pattern.finditer("".join(texts)))):
            _splice(texts, found.start(), found.end(), replacement)
    return [span if span.icon else span._replace(text=text) for span, text in zip(spans, texts, strict=True)]


def _splice(texts: list[str], start: int, end: int, replacement: str) -> None:
    """Replace at most one character, at a position counted through all the texts."""
    for index, text in enumerate(texts):
        if text != _ICON and (start < len(text) or start == end == len(text)):
            texts[index] = text[:start] + replacement + text[end:]
            return
        start, end = start - len(text), end - len(text)
        if start < 0:
            return


def base_language(language: str) -> str:
    return re.split("[-_]", language)[0].lower()


@cache
def _hyphenator(language: str) -> Any:
    import pyphen

    name = pyphen.language_fallback({"en": "en_GB"}.get(language, language))
    return pyphen.Pyphen(lang=name, left=3, right=3) if name else None


def hyphenation_points(word: str, language: str) -> list[int]:
    """Where a word may be broken. Names, short words and compounds are left whole."""
    letters = re.fullmatch(r"(\W*(?:\w{1,2}’)?)([^\W\d_]{7,})\W*", word)
    if not letters or not letters[2].islower() or not (hyphenator := _hyphenator(language)):
        return []
    return [len(letters[1]) + point for point in hyphenator.positions(letters[2])]
