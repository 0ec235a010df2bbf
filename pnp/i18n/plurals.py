"""Which of a language's plural forms a number takes, by gettext's `Plural-Forms` notation."""

import gettext
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import NamedTuple

from pnp.regexes import regex

_ENGLISH = "nplurals=2; plural=(n != 1);"
_HEADER = regex(r"\s*nplurals\s*=\s*([1-6])\s*;\s*plural\s*=([^;]+);?\s*")


class Plurals(NamedTuple):
    forms: int
    choose: Callable[[int], int]

    def form(self, number: float) -> int:
        # Where 0 is singular, as in French, so is 1.5. Elsewhere a fraction goes like 2.
        whole = number == int(number) or self.choose(0) == self.choose(1)
        try:
            return max(0, min(self.forms - 1, self.choose(abs(int(number)) if whole else 2)))
        except ZeroDivisionError:
            return 0


@cache
def parse_plurals(header: str) -> Plurals:
    if found := _HEADER.fullmatch(header):
        rule = Plurals(int(found[1]), gettext.c2py(found[2].strip()))
        with suppress(ZeroDivisionError):
            if all(0 <= rule.choose(number) < rule.forms for number in range(200)):
                return rule
    raise ValueError(header)


@cache
def usual_plurals(language: str) -> str:
    """A language's header. One that Babel does not know counts as English does."""
    if language == "en":  # that of pnp's own words, which is not worth loading Babel for
        return _ENGLISH
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        header = str(get_plural(language.partition("@")[0].replace("-", "_")).plural_forms)
    except (UnknownLocaleError, ValueError):
        return _ENGLISH
    if "1000000" in header and (rule := parse_plurals(header)).forms == 3:  # no game counts in millions
        return f"nplurals=2; plural=(n {'>' if rule.form(0) == rule.form(1) else '!='} 1);"
    return header
