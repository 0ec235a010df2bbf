"""Text as the designer wrote it."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.regexes import regex

_NUMBER = regex(r"[+-]?(?:[0-9]{1,18}(?:[.,][0-9]{1,18})?|\.[0-9]{1,18})")
_ASCII_WORD = regex("[a-z0-9]+")
_TWO_READINGS = regex(r"[+-]?[1-9][0-9]{0,2},[0-9]{3}")  # 1,500 is 1.5 in French, and 1500 in English


class Source(NamedTuple):
    text: str
    place: Place
    shown: str | None = None  # as a workbook shows the cell, if that differs: `25%`, or with <b> and <i>

    @property
    def printed(self) -> "Source":
        """What is printed and translated. Expressions see the text itself."""
        return self if self.shown is None else Source(self.shown, self.place)


@lru_cache(maxsize=4096)
def number_in(text: str) -> int | float | None:
    """The number that a cell stands for, if it does: `2`, `1.5` and `1,5` do."""
    if not _NUMBER.fullmatch(text) or _TWO_READINGS.fullmatch(text):
        return None
    return int(text) if text.lstrip("+-").isdigit() else float(text.replace(",", "."))


@lru_cache(maxsize=4096)
def slug(text: str) -> str:
    """`Cœur d’érable` as `coeur_d_erable`: for ids, and for matching names loosely."""
    if text.isascii():
        return "_".join(_ASCII_WORD.findall(text.lower()))
    plain = unicodedata.normalize("NFKD", text.casefold().replace("œ", "oe").replace("æ", "ae"))
    return "_".join(re.findall(r"[^\W_]+", "".join(c for c in plain if not unicodedata.combining(c))))
