"""All that an expression can reach: its operators, filters, tests and functions, and the parts of a value."""

import math
import operator
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import combinations
from typing import Any

from jinja2 import Environment, StrictUndefined, Undefined, nodes
from jinja2.filters import make_attrgetter
from jinja2.runtime import LoopContext

from pnp.diagnostics.findings import quoted, suggest
from pnp.expressions.cells import Cell, Misuse, operand, whole_number
from pnp.expressions.limits import MOST_REPEATS, OverLimit, Run, allow, takes_run, weight
from pnp.regexes import regex
from pnp.text.markup import Rich, joined
from pnp.text.typography import written

Filter = Callable[..., Any]  # it takes the Run, the value, and the arguments that were written

_TEXTS, _REPEATABLE = (str, Cell), (str, list, tuple)
_FUNCTIONS = "range min max sin cos combinations swatch shade emblem picture plural cell random choose"
FUNCTIONS = frozenset((*_FUNCTIONS.split(), "role", "extras"))
_PLACEHOLDER = regex(
    r"%(?:\((?P<name>\w+)\))?(?P<form>[-+ 0#]{0,5}[0-9]{0,3}(?:\.[0-9]{1,2})?)(?P<kind>[sdifegoxX%]?)"
)
_FORMAT_CURE = 'the pattern comes first, as in "%03d" | format(number); write %% for a per cent sign'


class UnknownName(Exception):
    def __init__(self, message: str, name: object, known: Iterable[str]) -> None:
        super().__init__(message)
        self.hint = suggest(str(name), known)


class View:
    """Part of a game, as an expression sees it. Only what `lookup` gives can be reached."""

    def lookup(self, name: str) -> Any:
        raise NotImplementedError

    def printed(self) -> str:
        return str(self)


def function_name(name: str) -> str:
    """A function's key in a scope. It is not its name, so that a column may be called `range` or `min`."""
    return f"_call_{name}"


CHANCE = frozenset(map(function_name, ("random", "choose")))  # each call gives something else
OF_THE_ITEM = frozenset(map(function_name, ("cell", "role", "extras")))  # the other functions never change


def varying(reads: Iterable[str]) -> list[str]:
    return sorted(name for name in reads if name in OF_THE_ITEM or not name.startswith(function_name("")))


def part_of(whole: Any, part: Any) -> Any:
    """`a.b` and `a["b"]` are one, and reach data only: a column may be called `items`."""
    if isinstance(whole, View) and type(part) is str:
        return whole.lookup(part)
    for value in (whole, part):
        if isinstance(value, Undefined):
            value._fail_with_undefined_error()
    key = part.source.text if isinstance(part, Cell) else part
    if isinstance(whole, View):
        return whole.lookup(str(key))
    if isinstance(whole, (list, tuple, range, str)) and not isinstance(part, str):
        return whole[whole_number(part)]
    if isinstance(whole, dict):
        return whole[part] if part in whole else _entry(whole, part)
    of_a_loop = isinstance(whole, LoopContext) and not key.startswith("_")
    if of_a_loop or (isinstance(whole, Cell) and key == "split"):
        return getattr(whole, key)
    cure = "text is changed by filters, as in name | upper"
    raise Misuse(f"{quoted(key)} is not a part of this value; {cure}")


def _entry(mapping: Mapping[Any, Any], key: Any) -> Any:
    for name, value in mapping.items():  # the cell 2 finds the key 2, and the number 2 the key "2"
        if key == name or str(key) == name:
            return value
    raise UnknownName(f"there is no {quoted(key)} here", key, map(str, mapping))


class _Jinja(Environment):
    """It parses, and lends some filters and tests. It never runs a template."""

    def getitem(self, obj: Any, argument: Any) -> Any:
        return part_of(obj, argument)


JINJA = _Jinja(undefined=StrictUndefined, keep_trailing_newline=True)


def text_of(run: Run, value: Any) -> str | Rich:
    """A value as `~` and the text filters take it. In printed text, a cell is its translation."""
    if isinstance(value, Cell):
        return run.show(value.source) if run.show else value.source.text
    if isinstance(value, View) and run.show:
        return value.printed()
    return value if isinstance(value, Rich) else str(value)


def number_text(number: float, language: str = "en") -> str:
    if isinstance(number, int):
        return written(str(number), language)
    return written(f"{number:.6f}".rstrip("0").rstrip("."), language) if round(number, 6) else "0"


def printed(run: Run, value: Any) -> str | Rich:
    """A value as `{{ }}` prints it."""
    if isinstance(value, _TEXTS):
        return text_of(run, value)
    if type(value) in (int, float):
        return number_text(value, run.language)
    if isinstance(value, (Iterator, list, tuple, range)):
        return _join(run, value, ", ")
    if isinstance(value, dict) or (callable(value) and not isinstance(value, Undefined)):
        raise Misuse("this is not text or a number; name one of its parts, or call it")
    return "" if value is None else text_of(run, value)


def _multiply(left: Any, right: Any) -> Any:
    if isinstance(left, _REPEATABLE) or isinstance(right, _REPEATABLE):
        repeated, times = (left, right) if isinstance(left, _REPEATABLE) else (right, left)
        allow(weight(repeated) * (times := operator.index(whole_number(times))))
        return repeated * times
    return left * right


def _power(base: float, exponent: float) -> float:
    if abs(base) > 1 and exponent > 128:
        raise OverLimit("30 digits in a number")
    return base**exponent if isinstance(exponent, int) else math.pow(base, exponent)


def _remainder(left: float, right: float) -> float:
    if isinstance(left, str):
        raise Misuse("% works on numbers; join text with ~")
    return left % right


OPERATORS: dict[str, Callable[[Any, Any], Any]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": _multiply,
    "/": operator.truediv,
    "//": operator.floordiv,
    "%": _remainder,
    "**": _power,
}
COMPARISONS: dict[str, Callable[[Any, Any], Any]] = {
    "eq": operator.eq,
    "ne": operator.ne,
    "lt": operator.lt,
    "lteq": operator.le,
    "gt": operator.gt,
    "gteq": operator.ge,
    "in": lambda part, whole: part in whole,
    "notin": lambda part, whole: part not in whole,
}


def _range(*bounds: int) -> range:
    numbers = range(*map(whole_number, bounds))
    if len(numbers[: MOST_REPEATS + 1]) > MOST_REPEATS:
        raise OverLimit(f"{MOST_REPEATS:,} repeats")
    return numbers


def functions(**more: Callable[..., Any]) -> dict[str, Any]:
    """As entries for a scope."""
    return {function_name(name): function for name, function in more.items()}


COMMON_FUNCTIONS = functions(
    range=_range,
    combinations=takes_run(lambda run, values, count: [*run.counted(combinations(values, int(count)))]),
    min=takes_run(lambda run, *values: min(*map(run.searched, values))),
    max=takes_run(lambda run, *values: max(*map(run.searched, values))),
    sin=lambda degrees: math.sin(math.radians(degrees)),
    cos=lambda degrees: math.cos(math.radians(degrees)),
)


def _lent(function: Any) -> Filter:
    """One of Jinja's own, some of which want its environment first."""
    wanted = getattr(getattr(function, "jinja_pass_arg", None), "name", "")
    first = {"environment": (JINJA,), "eval_context": (nodes.EvalContext(JINJA),)}.get(wanted, ())
    return lambda _run, *arguments, **named: function(*first, *arguments, **named)


def _on_text(change: Callable[..., str]) -> Filter:
    def changed(run: Run, value: Any, *arguments: Any, **named: Any) -> str | Rich:
        if not isinstance(text := text_of(run, value), Rich):
            return change(text, *arguments, **named)
        parts = [change(part, *arguments, **named) if isinstance(part, str) else part for part in text.parts]
        return joined(parts)

    return changed


def _each(run: Run, values: Iterable[Any], attribute: str | None) -> Iterator[Any]:
    return (value if attribute is None else part_of(value, attribute) for value in run.counted(values))


def _join(run: Run, values: Iterable[Any], separator: Any = "", attribute: str | None = None) -> str | Rich:
    between = text_of(run, separator)
    parts = [part for value in _each(run, values, attribute) for part in (between, printed(run, value))][1:]
    allow(weight(parts))
    return joined(parts)


def _replace(run: Run, value: object, old: object, new: object) -> str | Rich:
    text, sought, instead = (text_of(run, part) for part in (value, old, new))
    parts: list[Any] = []
    for part in text.parts if isinstance(text, Rich) else (text,):
        pieces = (part.split(str(sought)) if sought else ["", *part, ""]) if isinstance(part, str) else [part]
        allow(len(pieces) * weight(instead))
        parts += [each for piece in pieces for each in (instead, piece)][1:]
    allow(weight(parts))
    return joined(parts)


def _round(_run: Run, value: Any, digits: int = 0, method: str = "common") -> float:
    """As on paper: a half goes up."""
    scale = 10.0 ** max(-30, min(30, int(digits)))
    rounding = {"ceil": math.ceil, "floor": math.floor, "common": lambda n: math.floor(n + 0.5)}[method]
    result: float = rounding(round(operand(value) * scale, 9)) / scale  # 1.1 * 100 is a hair over 110
    return result if digits > 0 else int(result)


def _format(run: Run, pattern: Any, *listed: Any, **named: Any) -> str:
    """As Jinja's. A cell is a number for `%d` or `%f`, and its printed text for `%s`."""
    waiting = list(reversed(listed))

    def filled(found: re.Match[str]) -> str:
        if found["kind"] == "%":
            return "%"
        if not found["kind"] or not (found["name"] in named if found["name"] else waiting):
            raise Misuse(f"format has no value for {quoted(found[0])}", _FORMAT_CURE)
        value = named[found["name"]] if found["name"] else waiting.pop()
        value = printed(run, value) if found["kind"] == "s" else operand(value)
        if found["kind"] != "s" and not isinstance(value, int | float):
            raise Misuse(f"{found[0]} needs a number, and is given {quoted(value)}", "write %s for text")
        shown: str = f"%{found['form']}{found['kind']}" % (
            whole_number(value) if found["kind"] in "oxX" else value,
        )
        run.written += len(shown)
        allow(run.written)
        return shown

    result = _PLACEHOLDER.sub(filled, str(text_of(run, pattern)))
    if waiting:
        raise Misuse(f"format has no place for {quoted(waiting[-1])}", _FORMAT_CURE)
    return result


def named_in(known: Mapping[str, Filter], name: str) -> Filter:
    """One of the FILTERS or TESTS."""
    if name not in known:
        raise LookupError(f"No {'filter' if known is FILTERS else 'test'} named {name!r}.")
    return known[name]


def _map(run: Run, values: Any, *arguments: Any, **named: Any) -> Iterator[Any]:
    if not arguments:
        return map(make_attrgetter(JINJA, named["attribute"], default=named.get("default")), values or ())
    change = named_in(FILTERS, arguments[0])
    return (change(run, value, *arguments[1:], **named) for value in values or ())


def _sieve(keep: bool, by_attribute: bool) -> Filter:
    def sifted(run: Run, values: Any, *arguments: Any, **named: Any) -> Iterator[Any]:
        seen = make_attrgetter(JINJA, arguments[0]) if by_attribute else lambda value: value
        name, *rest = arguments[by_attribute:] or ("",)
        test: Filter = named_in(TESTS, name) if name else lambda _, value: value
        return (value for value in values or () if bool(test(run, seen(value), *rest, **named)) is keep)

    return sifted


# Left out are Jinja's filters that can fill memory (center, indent, batch…), write HTML, or are random.
_LENT = "abs count default dictsort first items last length list max min reverse sort unique"
FILTERS: dict[str, Filter] = {
    **{name: _lent(JINJA.filters[name]) for name in _LENT.split()},
    **{name: _on_text(JINJA.filters[name]) for name in ("capitalize", "lower", "title", "trim", "upper")},
    "flatten": lambda run, lists: [value for part in run.counted(lists) for value in run.counted(part)],
    "float": lambda _, value: float(operand(value)),
    "format": _format,
    "int": lambda _, value: int(operand(value)),
    "join": _join,
    "map": _map,
    "reject": _sieve(keep=False, by_attribute=False),
    "rejectattr": _sieve(keep=False, by_attribute=True),
    "replace": _replace,
    "round": _round,
    "select": _sieve(keep=True, by_attribute=False),
    "selectattr": _sieve(keep=True, by_attribute=True),
    "string": text_of,
    "sum": lambda run, values, attribute=None: sum(_each(run, values, attribute)),
}
TESTS: dict[str, Filter] = {
    **{name: _lent(test) for name, test in JINJA.tests.items()},
    "contains": lambda run, whole, part: part in run.searched(whole),
    "divisibleby": lambda _, number, by: _remainder(operand(number), operand(by)) == 0,
    "even": lambda _, number: operand(number) % 2 == 0,
    "in": lambda run, part, whole: part in run.searched(whole),
    "odd": lambda _, number: operand(number) % 2 == 1,
}
