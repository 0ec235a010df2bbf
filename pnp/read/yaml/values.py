"""The kinds of value that settings take. Each function accepts what YAML or an expression gave."""

from collections.abc import Callable, Sequence
from typing import Any

from pnp.diagnostics.findings import suggest
from pnp.expressions.boards import CellView
from pnp.expressions.cells import Cell
from pnp.expressions.library import View
from pnp.geometry.units import (
    LONGEST,
    Length,
    Size,
    parse_length,
    parse_size,
)
from pnp.model.game import Theme
from pnp.model.layout import Spot
from pnp.model.source import number_in
from pnp.options import LANGUAGE
from pnp.read.yaml.settings import Unsuitable

_SPELLINGS = {"center": "centre", "mitre": "miter", "justified": "justify"}


def word(value: Any) -> str:
    if not isinstance(value, (str, int, float, Cell, View)):
        raise Unsuitable("one value; if this is text, put it in quotes")
    return str(value).strip()


def number(value: Any) -> float:
    found = value if isinstance(value, (int, float)) else number_in(word(value))
    if found is None or not abs(found) <= LONGEST:
        raise Unsuitable("a number")
    return float(found)


def within(low: float, high: float) -> Callable[[Any], float]:
    def convert(value: Any) -> float:
        text = word(value)
        found = number(text[:-1].strip()) / 100 if text.endswith("%") else number(value)
        if not low <= found <= high:
            raise Unsuitable(f"a number from {low:g} to {high:g}")
        return found

    return convert


def whole(low: int, high: int) -> Callable[[Any], int]:
    def convert(value: Any) -> int:
        found = number_in(word(value))
        if found is None or found != int(found) or not low <= found <= high:
            raise Unsuitable(f"a whole number from {low} to {high:,}")
        return int(found)

    return convert


def flag(value: Any) -> bool:
    text = word(value).lower()
    if text not in ("true", "yes", "false", "no", ""):
        raise Unsuitable("true or false")
    return text in ("true", "yes")


def one_of(*choices: str) -> Callable[[Any], str]:
    def convert(value: Any) -> str:
        text = typed if (typed := word(value)) in choices else _SPELLINGS.get(typed, typed)
        if text not in choices:
            raise Unsuitable("", suggest(text, choices))
        return text

    return convert


def length(value: Any) -> Length:
    return Length(number(value)) if isinstance(value, (int, float)) else parse_length(word(value))


def distance(value: Any) -> float:
    found = length(value)
    if found.share or found.mm < 0:
        raise Unsuitable("a length of 0 or more, such as 0.5 or 2mm")
    return found.mm


def distance_within(low: float, high: float, wanted: str) -> Callable[[Any], float]:
    def convert(value: Any) -> float:
        if not low <= (found := distance(value)) <= high:
            raise Unsuitable(wanted)
        return found

    return convert


def size(value: Any) -> Size:
    return parse_size("x".join(map(word, value)) if isinstance(value, list) else word(value))


def several(value: Any, counts: Sequence[int], wanted: str) -> Sequence[Any]:
    if not isinstance(value, (list, tuple)) or (counts and len(value) not in counts):
        raise Unsuitable(wanted)
    return value


def spot(value: Any) -> Spot:
    value = value.centre if isinstance(value, CellView) else value
    x, y = map(length, several(value, (2,), "a point: [x, y]"))
    return x, y


def language(value: Any) -> str:
    if not LANGUAGE.fullmatch(code := word(value)):
        raise Unsuitable("a language code, such as en, fr or pt_BR")
    return code


def style_in(theme: Theme) -> Callable[[Any], str]:
    def convert(value: Any) -> str:
        if (name := word(value)) and name not in theme.styles:
            raise Unsuitable(
                "", suggest(name, theme.styles, "" if theme.styles else "add it under the theme's styles")
            )
        return name

    return convert
