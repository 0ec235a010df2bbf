"""What a compositor does unasked: apostrophes, hyphens, and each language's quotes, spaces and numbers."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

from pnp.regexes import regex
from pnp.text.markup import Span

NO_BREAK = "\u00a0"
NARROW = "\u202f"
SOFT_HYPHEN = "\u00ad"
# Scripts whose letters join, change places, run from right to left, or have no spaces between their words.
COMPLEX = (
    "[\u0590-\u109f\u1100-\u11ff\u1700-\u1c4f\u2e80-\ud7ff\uf900-\ufaff\ufb1d-\ufdff\ufe30-\ufefc\uff00-\uffef"
    "\U00010800-\U00011fff\U0001e800-\U0001eeff\U00020000-\U0003ffff]"
)
_MAY_BE_COMPLEX = regex("[^\0-\u058f\u2000-\u27ff\ufffc]")
_RIGHT_TO_LEFT = ("ar", "ckb", "dv", "fa", "he", "ps", "sd", "ug", "ur", "yi")
_ICON, _CODE = "\ufffc", "\ufffb"  # stand-ins for what is left as it is
_GREEK_ACCENTS = str.maketrans("άέήίόύώΐΰΆΈΉΊΌΎΏ", "αεηιουωϊϋΑΕΗΙΟΥΩ")

_EVERYWHERE = [(regex(r"(?<=[^\W\d_])'(?!')"), "’")]


class Customs(NamedTuple):
    """How a language writes quotations and numbers."""

    quotes: str = ""  # the one that opens, and the one that closes. With none, they stay as typed
    decimal: str = "."
    thousands: str = ""  # between groups of three digits, from 10,000
    per_cent: str = ""  # the space before that sign
    spaced: bool = False  # whether guillemets and ; : ! ? stand apart from their words, as in French


CUSTOMS = {
    "cs": Customs("„“", ",", NARROW, NARROW),
    "de": Customs("„“", ",", ".", NARROW),
    "es": Customs("«»", ",", NARROW, NARROW),
    "fr": Customs("«»", ",", NARROW, NARROW, spaced=True),
    "it": Customs("«»", ",", "."),
    "ja": Customs("「」"),
    "nl": Customs("“”", ",", "."),
    "pl": Customs("„”", ",", NARROW),
    "pt": Customs("“”", ",", "."),
    "ru": Customs("«»", ",", NARROW, NARROW),
    "sv": Customs("””", ",", NARROW, NARROW),
    "uk": Customs("«»", ",", NARROW),
    "zh": Customs("“”"),
}
# Only quotes that pair up: 3" is a length.
_QUOTATION = regex(r'(?<![^\W\u2e80-\ud7ff]|")(["“])(?=[^\s"])[^"“”]*(["”])(?![^\W\u2e80-\ud7ff])')
_SPACED = [
    # Not in 1:30 or https://, and not between two marks, as in ?!
    (r"(?<=[^\s;!?:(\[])[ \u00a0]?(?=[;!?]+(?:[\s»)\]\"]|$))", NARROW),
    (r"(?<=[^\s:])[ \u202f]?(?=:(?:\s|$))", NO_BREAK),
    (r"(?<=«)[ \u00a0\u202f]?(?=\S)", NO_BREAK),
    (r"(?<=\S)[ \u00a0\u202f]?(?=»)", NO_BREAK),
]
_ORDINAL = regex(
    r"(?:(?<![\w.,#-])(?:1(?=er|re|ère)|2(?=nd|de)|(?:[2-9]|[1-9]\d+)(?=e|ème))|\bI(?=er)|\b[IVX]+(?=e\ssiècle))"
    r"((?:er|re|ère|nde?|de|ème|e)s?)(?![\w-])"
)
_MAY_CHANGE = regex(r"[^ -&(-/:-~]")  # a digit, an apostrophe, or anything beyond ASCII
_FIGURE_AND_UNIT = [(regex(rf"(?<=\d) (?={_ICON}|(?:mm|cm|min|g)\b)"), NO_BREAK)]


def polished(spans: Sequence[Span], language: str) -> Sequence[Span]:
    """The spans as they are printed in a language. The rules see across changes of style."""
    customs = customs_of(language)
    if not (customs.quotes or customs.spaced) and not any(
        span.icon or _MAY_CHANGE.search(span.text) for span in spans
    ):
        return spans
    texts = [
        _ICON if span.icon else _CODE if span.look.code else unicodedata.normalize("NFC", span.text)
        for span in spans
    ]
    for found in _QUOTATION.finditer("".join(texts)) if customs.quotes else ():
        for group, quote in enumerate(customs.quotes, 1):
            _splice(texts, *found.span(group), quote)
    for pattern, replacement in _rules(customs):
        for found in reversed(list(pattern.finditer("".join(texts)))):
            _splice(texts, found.start(), found.end(), replacement)
    done = [
        span if span.icon or span.look.code else span._replace(text=text)
        for span, text in zip(spans, texts, strict=True)
    ]
    return [part for span in done for part in _ordinals(span)] if customs.spaced else done


@cache
def customs_of(language: str) -> Customs:
    return CUSTOMS.get(base_language(language), Customs())


@cache
def _rules(customs: Customs) -> list[tuple[re.Pattern[str], str]]:
    own = _SPACED * customs.spaced + [(r"(?<=\d) ?(?=%)", customs.per_cent)] * bool(customs.per_cent)
    return [*_EVERYWHERE, *_FIGURE_AND_UNIT, *((re.compile(pattern), space) for pattern, space in own)]


def written(number: str, language: str) -> str:
    """A number that has been worked out, as a language writes it."""
    customs, (whole, point, rest) = customs_of(language), number.partition(".")
    if customs.thousands and len(whole.lstrip("-")) > 4:
        whole = f"{int(whole):,}".replace(",", customs.thousands)
    return whole + (point and customs.decimal) + rest


def is_right_to_left(language: str) -> bool:
    return base_language(language) in _RIGHT_TO_LEFT


def is_complex(text: str) -> bool:
    """The pattern is slow to compile, and most games never need it."""
    return not text.isascii() and bool(_MAY_BE_COMPLEX.search(text) and re.search(COMPLEX, text))


def reads_right_to_left(text: str) -> bool:
    """By most of its letters."""
    kinds = Counter(map(unicodedata.bidirectional, text)) if is_complex(text) else Counter()
    return kinds["R"] + kinds["AL"] > kinds["L"]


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
    return re.split("[-_@]", language)[0].lower()


def language_tag(language: str) -> str:
    """As the web, PDF and HarfBuzz write it: `sr@latin` is `sr-Latn`."""
    name, _, variant = language.replace("_", "-").partition("@")
    base, *rest = name.split("-")
    return "-".join([base, *filter(None, [{"latin": "Latn", "cyrillic": "Cyrl"}.get(variant)]), *rest])


@cache
def _hyphenator(language: str) -> Any:
    import pyphen

    name = pyphen.language_fallback({"en": "en_GB"}.get(language, language_tag(language)).replace("-", "_"))
    return pyphen.Pyphen(lang=name, left=3, right=3) if name else None


@lru_cache(maxsize=16384)
def hyphenation_points(word: str, language: str) -> list[int]:
    """Where a word may be broken. Names, short words and compounds are left whole."""
    letters = re.fullmatch(r"(\W*(?:\w{1,2}’)?)([^\W\d_]{7,})\W*", word)
    capitalised = base_language(language) == "de"  # as every German noun is
    if not letters or not letters[2][capitalised:].islower() or not (hyphenator := _hyphenator(language)):
        return []
    return [len(letters[1]) + point for point in hyphenator.positions(letters[2])]
