"""What a compositor does unasked: apostrophes, hyphenation, and French spaces, quotes and ordinals."""

import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any

from pnp.text.markup import Span

NO_BREAK = "\u00a0"
NARROW = "\u202f"
SOFT_HYPHEN = "\u00ad"
# Scripts whose letters join, change places or run from right to left, which the text engine cannot set:
# Hebrew to Tibetan and Myanmar; those of South-East Asia and Mongolia; presentation forms; old ones.
UNSUPPORTED = re.compile(
    "[\u0590-\u109f\u1700-\u18af\u1900-\u1aaf\u1b00-\u1c4f\ua800-\uaaff\ufb1d-\ufdff\ufe70-\ufefc"
    "\U00010800-\U00011fff\U0001e800-\U0001eeff]"
)
_ICON, _CODE = "\ufffc", "\ufffb"  # stand-ins for what is left as it is
_GREEK_ACCENTS = str.maketrans("άέήίόύώΐΰΆΈΉΊΌΎΏ", "αεηιουωϊϋΑΕΗΙΟΥΩ")

_EVERYWHERE = [(re.compile(r"(?<=[^\W\d_])'"), "’")]
_FRENCH = [
    # Only quotes that pair up: 3" is a length.
    (re.compile(r'(?<![\w"])["“](?=[^\s"][^"“”]*["”](?!\w))'), "«"),
    # Not in 1:30 or https://, and not between two marks, as in ?!
    (re.compile(r"(?<=[^\s;!?:(\[])[ \u00a0]?(?=[;!?]+(?:[\s»)\]\"]|$))"), NARROW),
    (re.compile(r"(?<=[^\s:])[ \u202f]?(?=:(?:\s|$))"), NO_BREAK),
    (re.compile(r"(?<=«)[ \u00a0\u202f]?(?=\S)"), NO_BREAK),
    (re.compile(r"(?<=\S)[ \u00a0\u202f]?(?=»)"), NO_BREAK),
    (re.compile(r"(?<=\d) ?(?=%)"), NARROW),
]
_CLOSING_QUOTE = re.compile(r'«[^«»"“”]*(["”])')
_ORDINAL = re.compile(
    r"(?:(?<![\w.,#-])(?:1(?=er|re|ère)|2(?=nd|de)|(?:[2-9]|[1-9]\d+)(?=e|ème))|\bI(?=er)|\b[IVX]+(?=e\ssiècle))"
    r"((?:er|re|ère|nde?|de|ème|e)s?)(?![\w-])"
)
_MAY_CHANGE = re.compile(r"[^ -&(-/:-~]")  # a digit, an apostrophe, or anything beyond ASCII
_FIGURE_AND_UNIT = [(re.compile(rf"(?<=\d) (?={_ICON}|(?:mm|cm|min|g)\b)"), NO_BREAK)]


def polished(spans: Sequence[Span], language: str) -> Sequence[Span]:
    """The spans as they are printed in a language. The rules see across changes of style."""
    french = base_language(language) == "fr"
    if not french and not any(span.icon or _MAY_CHANGE.search(span.text) for span in spans):
        return spans
    texts = [
        _ICON if span.icon else _CODE if span.look.code else unicodedata.normalize("NFC", span.text)
        for span in spans
    ]
    rules = _EVERYWHERE + _FIGURE_AND_UNIT + (_FRENCH if french else [])
    for pattern, replacement in rules:
        for found in reversed(list(pattern.finditer("".join(texts)))):
            _splice(texts, found.start(), found.end(), replacement)
        for found in _CLOSING_QUOTE.finditer("".join(texts)) if replacement == "«" else ():
            _splice(texts, *found.span(1), "»")
    done = [
        span if span.icon or span.look.code else span._replace(text=text)
        for span, text in zip(spans, texts, strict=True)
    ]
    return [part for span in done for part in _ordinals(span)] if french else done


def _ordinals(span: Span) -> Iterator[Span]:
    """The endings of 1er, 2e and XIXe siècle are raised."""
    start = 0
    for found in (
        ()
        if span.icon or span.look.rise or span.look.code or span.look.badge
        else _ORDINAL.finditer(span.text)
    ):
        yield span._replace(text=span.text[start : found.start(1)])
        yield span._replace(
            text=found[1],
            look=span.look.raised(),
        )
        start = found.end()
    yield span._replace(text=span.text[start:])


def capitals(text: str, language: str) -> str:
    """Greek capitals drop their accents, and the Turkish i keeps its dot."""
    if base_language(language) in ("tr", "az"):
        text = text.replace("i", "İ")
    return text.upper() if text.isascii() else text.translate(_GREEK_ACCENTS).upper()


def _splice(texts: list[str], start: int, end: int, replacement: str) -> None:
    """Replace at most one character, at a position counted through all the texts."""
    for index, text in enumerate(texts):
        if text not in (_ICON, _CODE) and (start < len(text) or start == end == len(text)):
            texts[index] = text[:start] + replacement + text[end:]
            return
        start, end = start - len(text), end - len(text)
        if start < 0:
            return


@cache
def base_language(language: str) -> str:
    return re.split("[-_]", language)[0].lower()


@cache
def _hyphenator(language: str) -> Any:
    import pyphen

    name = pyphen.language_fallback({"en": "en_GB"}.get(language, language).replace("-", "_"))
    return pyphen.Pyphen(lang=name, left=3, right=3) if name else None


@lru_cache(maxsize=16384)
def hyphenation_points(word: str, language: str) -> list[int]:
    """Where a word may be broken. Names, short words and compounds are left whole."""
    letters = re.fullmatch(r"(\W*(?:\w{1,2}’)?)([^\W\d_]{7,})\W*", word)
    capitalised = base_language(language) == "de"  # as every German noun is
    if not letters or not letters[2][capitalised:].islower() or not (hyphenator := _hyphenator(language)):
        return []
    return [len(letters[1]) + point for point in hyphenator.positions(letters[2])]
