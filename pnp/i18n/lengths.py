"""Whether a translation is too short to say all that its source does."""

import re
from collections.abc import Sequence
from statistics import median

from pnp.i18n.translation import prose_of
from pnp.regexes import regex
from pnp.text.typography import base_language

_SHORTEST = 30  # letters. A name or a label may well be half as long in another language
_ENOUGH = 20  # translations, to learn how long a translator's usually are
_FAR_SHORTER, _SHORTER = 0.62, 0.86  # of the usual length; the second with fewer sentences too
# How many letters these languages take for each one of English.
_DENSE = {"zh": 0.33, "ja": 0.55, "ko": 0.5, "he": 0.75, "ar": 0.85, "hi": 0.6, "th": 0.75}
_SENTENCE = regex(r"[.!?…؟।]+(?=[\s*_\"”»)]|$)|[。！？]")
# A translator may join two sentences with a colon or a semicolon.
_CLAUSE = regex(rf"{_SENTENCE.pattern}|[;:؛；：]")


def shortfalls(pairs: Sequence[tuple[str, str]], source: str, target: str) -> list[str]:
    """For each text and its translation, what seems amiss; or nothing."""
    texts = [(prose_of(one), prose_of(other)) for one, other in pairs]
    lengths = [(_letters(one), _letters(other)) for one, other in texts]
    before, after = (_DENSE.get(base_language(language), 1) for language in (source, target))
    ratios = [other / one for one, other in lengths if one >= _SHORTEST * before]
    usual = median(ratios) if len(ratios) >= _ENOUGH else after / before
    found = [""] * len(pairs)
    for at, (one, other) in enumerate(lengths):
        if one < _SHORTEST * before or other >= _SHORTER * usual * one:
            continue
        theirs, ours = (_count(_SENTENCE, text) for text in texts[at])
        their_clauses, our_clauses = (_count(_CLAUSE, text) for text in texts[at])
        has_full_stops = base_language(target) != "th"
        if has_full_stops and ours < theirs and our_clauses < their_clauses:
            found[at] = f"has {ours} of its {theirs} sentences"
        elif other < _FAR_SHORTER * usual * one:
            found[at] = f"has {other} letters, where about {round(usual * one)} would be usual"
    return found


def _count(ending: re.Pattern[str], text: str) -> int:
    return sum(any(map(str.isalpha, part)) for part in ending.split(text))


def _letters(text: str) -> int:
    return sum(map(str.isalpha, text))
