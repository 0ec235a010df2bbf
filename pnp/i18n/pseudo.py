"""A made-up language, which shows what a translation will do to a game before anyone has written one."""

import re
from functools import lru_cache

from pnp.expressions.evaluate import printed_literals
from pnp.regexes import regex

_GROWTH = 0.4  # of a word. With the spaces, a text gains about a third, as English does in German
_VOWELS = "aeiouyAEIOUY"
_ACCENTED = str.maketrans(_VOWELS + "cnCN", "àéîõüÿÀÉÎÕÜÝçñÇÑ")
_PARTS = regex(
    r"(?P<expression>\{\{.*?\}\})|\{%.*?%\}|\{#.*?#?\}|\{n\}|\\n|`[^`]*`|:[a-z][\w-]*:|&#?\w+;"
    r"|</?[a-zA-Z]\w*(?:\s[^<>]*=[^<>]*|\s*/?)>|\]\{[\w-]+\}|\]\([^()]*\)|<?(?:https?://|www\.|mailto:)[^\s<>]+"
    r"|(?<!\d)(?P<word>[^\W\d_]{2,})",
    re.DOTALL,
)
_UNTOUCHED = regex(r"(?<![^\W_])(?=[A-Za-z]*[aeiouyAEIOUY])[A-Za-z]{3,}(?![^\W_])")


@lru_cache(maxsize=4096)
def pseudo(text: str) -> str:
    """Word by word, so that a keyword is the same everywhere. Placeholders, icons and links are kept."""
    literals = printed_literals(text)

    def in_quotes(found: re.Match[str]) -> str:
        return f"{found[1]}{pseudo(found[2])}{found[1]}" if found[2] in literals else found[0]

    def changed(found: re.Match[str]) -> str:
        if found["expression"]:
            return re.sub(r"""(?:[=!]=\s*|\[)(?:"[^"]*"|'[^']*')|(["'])(.*?)\1""", in_quotes, found[0])
        return _longer(found["word"]) if found["word"] else found[0]

    return _PARTS.sub(changed, text)


def _longer(word: str) -> str:
    """Its vowels are doubled, from the last; or, in another script, its letters."""
    places = [at for at, letter in enumerate(word) if letter in _VOWELS and at] or range(1, len(word))
    letters = list(word)
    for turn in range(round(len(word) * _GROWTH)):
        at = places[-1 - turn % len(places)]
        letters[at] += word[at]
    return "".join(letters).translate(_ACCENTED)


def untouched_words(text: str) -> list[str]:
    """Those that cannot have come from `pseudo`."""
    return _UNTOUCHED.findall(text)
