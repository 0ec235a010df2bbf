"""The Jinja environment that runs a stranger's expressions: what they may use, and how much."""

import math
import operator
from collections.abc import Callable, Iterable, Iterator, Mapping, Sized
from contextvars import ContextVar
from itertools import combinations
from types import FunctionType, MethodType
from typing import Any

from jinja2 import StrictUndefined, Undefined, nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.visitor import NodeTransformer

from pnp.expressions.cells import Cell, operand
from pnp.findings import quoted, suggest

MOST_REPEATS = 100_000
MOST_TEXT = 1_000_000
_STEPS_PER_REPEAT = 100  # entries of a list gone through, that count as one repeat
_LARGEST_NUMBER = 10**30

# Left out are those that can fill memory (center, indent, format, batch…), write HTML, or are random.
_FILTERS = """abs capitalize count default dictsort first items last length list lower map max min reject
rejectattr reverse select selectattr sort string title trim unique upper"""

FUNCTIONS = (
    "range",
    "min",
    "max",
    "sin",
    "cos",
    "swatch",
    "shade",
    "emblem",
    "picture",
    "plural",
    "cell",
    "random",
    "choose",
    "combinations",
)

repeats_left: ContextVar[int] = ContextVar("repeats_left", default=MOST_REPEATS)


class OverLimit(Exception):
    pass


class UnknownName(Exception):
    def __init__(self, message: str, name: object, known: Iterable[str]) -> None:
        super().__init__(message)
        self.hint = suggest(str(name), known)


class View:
    """Part of a game, as an expression sees it. Only what `lookup` gives can be reached."""

    def lookup(self, name: str) -> Any:
        raise NotImplementedError


def function_name(name: str) -> str:
    """A function's key in a scope. It is not its name, so that a column may be called `range` or `min`."""
    return f"_call_{name}"


def spend(repeats: int) -> None:
    if repeats:
        repeats_left.set(left := repeats_left.get() - repeats)
        if left < 0:
            raise OverLimit(f"{MOST_REPEATS:,} repeats")


def _counted(values: Iterable[Any]) -> Iterator[Any]:
    for value in values:
        spend(1)
        yield value


def _weight(value: Any) -> int:
    """Roughly how long a value is once printed, without printing it."""
    total, waiting = 0, [value]
    while waiting and total <= MOST_TEXT:
        part = waiting.pop()
        if isinstance(part, dict):
            part = [*part, *part.values()]
        total += len(part) if isinstance(part, str | Cell | list | tuple | range) else 1
        if isinstance(part, list | tuple):
            waiting.extend(part)
    return total


def _allow(length: float) -> None:
    if length > MOST_TEXT:
        raise OverLimit("1 MB of text")


def _bounded(value: Any) -> Any:
    if type(value) in (int, float) and abs(value) <= _LARGEST_NUMBER:
        return value
    _allow(weight := _weight(value))
    spend(weight // _STEPS_PER_REPEAT)
    if isinstance(value, int | float) and not abs(value) <= _LARGEST_NUMBER:
        raise OverLimit("30 digits in a number")
    return value


def _searched(value: Any, effort: int = 1) -> Any:
    """For what a filter, a slice or `in` may go right through."""
    spend(
        effort * len(value) // _STEPS_PER_REPEAT
        if isinstance(value, str | Cell | list | tuple | range)
        else 0
    )
    return value


def _multiply(left: Any, right: Any) -> Any:
    for repeated, times in ((left, right), (right, left)):
        if isinstance(repeated, Sized) and isinstance(times, int):
            _allow(_weight(repeated) * times)
    return left * right


def _power(base: float, exponent: float) -> float:
    if abs(base) > 1 and exponent > 128:
        raise OverLimit("30 digits in a number")
    return base**exponent if isinstance(exponent, int) else math.pow(base, exponent)


def _remainder(left: float, right: float) -> float:
    if isinstance(left, str):
        raise TypeError("% works on numbers; join text with ~")
    return left % right


def _range(*bounds: int) -> range:
    numbers = range(*bounds)
    if len(numbers[: MOST_REPEATS + 1]) > MOST_REPEATS:
        raise OverLimit(f"{MOST_REPEATS:,} repeats")
    return numbers


def _replace(value: object, old: object, new: object) -> str:
    text = str(value)
    _allow(len(text) + text.count(str(old)) * len(str(new)))
    return text.replace(str(old), str(new))


def _round(value: Any, digits: int = 0, method: str = "common") -> float:
    """As on paper: a half goes up."""
    scale = 10.0 ** max(-30, min(30, int(digits)))
    rounding = {"ceil": math.ceil, "floor": math.floor, "common": lambda n: math.floor(n + 0.5)}[method]
    result: float = rounding(operand(value) * scale) / scale
    return result if digits > 0 else int(result)


class _Guard(NodeTransformer):
    """Makes loops count their turns, and whatever builds a value check its size."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        node = super().generic_visit(node)
        if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name) and node.node.name in FUNCTIONS:
            node.node.name = function_name(node.node.name)
        elif isinstance(node, nodes.For):
            node.iter = self._filtered(node.iter, "_counted")
        elif isinstance(node, nodes.Concat | nodes.List | nodes.Dict) or (
            isinstance(node, nodes.Tuple) and node.ctx == "load"
        ):
            return self._filtered(node, "_bounded")
        elif isinstance(node, nodes.Filter) and node.node and node.name not in ("length", "count"):
            node.node = self._filtered(node.node, "_sifted")
        elif isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            return self._filtered(node, "_searched")
        elif isinstance(node, nodes.Operand) and not isinstance(node.expr, nodes.Const):
            node.expr = self._filtered(node.expr, "_searched")
        elif isinstance(node, nodes.Output):
            node.nodes = [self._filtered(part, "_written") for part in node.nodes]
        return node

    @staticmethod
    def _filtered(node: nodes.Node, name: str) -> nodes.Filter:
        return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


def plain_text(value: Any) -> str:
    """How a computed value prints."""
    if isinstance(value, float):
        return f"{value:.6f}".rstrip("0").rstrip(".") if round(value, 6) else "0"
    if isinstance(value, Iterator | list | tuple | range):
        return ", ".join(plain_text(part) for part in _counted(value))
    if isinstance(value, dict) or (callable(value) and not isinstance(value, Undefined)):
        raise TypeError("this is not text or a number; name one of its parts, or call it")
    return "" if value is None else str(value)


text_left: ContextVar[int] = ContextVar("text_left", default=MOST_TEXT)


def _written(value: Any) -> str:
    text = plain_text(value)
    text_left.set(text_left.get() - len(text))
    _allow(MOST_TEXT - text_left.get())
    return text


class Sandbox(ImmutableSandboxedEnvironment):
    intercepted_binops = frozenset({"+", "*", "**", "%"})

    def __init__(self) -> None:
        # Unoptimised, since folding constants would run them outside the limits.
        super().__init__(undefined=StrictUndefined, optimized=False, keep_trailing_newline=True)
        self.binop_table.update({"+": operator.add, "*": _multiply, "**": _power, "%": _remainder})
        self.filters = {name: self.filters[name] for name in _FILTERS.split()}
        self.filters.update(
            _counted=_counted,
            _searched=_searched,
            _sifted=lambda value: _searched(value, effort=10),
            _bounded=_bounded,
            _written=_written,
        )
        self.filters.update(join=self._join, sum=self._sum, replace=_replace, round=_round)
        self.filters.update(int=lambda value: int(operand(value)), float=lambda value: float(operand(value)))
        self.tests.update(odd=lambda n: operand(n) % 2 == 1, even=lambda n: operand(n) % 2 == 0)
        self.filters.update(
            flatten=lambda lists: [value for part in _counted(lists) for value in _counted(part)]
        )
        self.tests.update(contains=lambda whole, part: part in _searched(whole))
        self.tests["in"] = lambda part, whole: part in _searched(whole)
        self.tests.update(divisibleby=lambda n, by: _remainder(operand(n), operand(by)) == 0)
        self.globals = {}
        self.functions: dict[str, Callable[..., Any]] = {
            "range": _range,
            "combinations": lambda values, count: [*_counted(combinations(values, int(count)))],
            "min": lambda *values: min(*map(_searched, values)),
            "max": lambda *values: max(*map(_searched, values)),
            "sin": lambda degrees: math.sin(math.radians(degrees)),
            "cos": lambda degrees: math.cos(math.radians(degrees)),
        }

    def guarded(self, tree: nodes.Template) -> nodes.Template:
        _Guard().visit(tree).set_environment(self)
        return tree

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        if type(left) in (int, float) and type(right) in (int, float) and operator in ("+", "*"):
            return _bounded(left + right if operator == "+" else left * right)
        return _bounded(self.binop_table[operator](operand(left), operand(right)))

    def call(self, context: Context, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Any:
        spend(1)
        if type(function) in (FunctionType, MethodType) and not kwargs:  # only our own can be reached
            return function(*args)
        return super().call(context, function, *args, **kwargs)

    def getattr(self, obj: Any, attribute: str) -> Any:
        return obj.lookup(attribute) if isinstance(obj, View) else self.getitem(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        """`a.b` and `a["b"]` are one, and reach data only: a column may be called `items`."""
        if isinstance(obj, Undefined):
            return obj._fail_with_undefined_error()
        if isinstance(argument, Undefined):
            return argument._fail_with_undefined_error()
        key = argument.source.text if isinstance(argument, Cell) else argument
        if isinstance(obj, View):
            return obj.lookup(str(key))
        if isinstance(obj, Mapping):
            return _entry(obj, argument)
        if isinstance(obj, list | tuple | range | str) and not isinstance(argument, str):
            return obj[argument]
        if (isinstance(obj, LoopContext) and not key.startswith("_")) or (
            isinstance(obj, Cell) and key == "split"
        ):
            return getattr(obj, key)
        raise TypeError(
            f"{quoted(key)} is not a part of this value; text is changed by filters, as in name | upper"
        )

    def _each(self, values: Iterable[Any], attribute: str | None) -> Iterator[Any]:
        return (value if attribute is None else self.getitem(value, attribute) for value in _counted(values))

    def _join(self, values: Iterable[Any], separator: str = "", attribute: str | None = None) -> str:
        parts = [plain_text(value) for value in self._each(values, attribute)]
        _allow(sum(map(len, parts)) + len(separator) * len(parts))
        return str(separator).join(parts)

    def _sum(self, values: Iterable[Any], attribute: str | None = None) -> Any:
        return sum(self._each(values, attribute))


def _entry(table: Mapping[Any, Any], key: Any) -> Any:
    if key in table:
        return table[key]
    for name, value in table.items():  # the cell 2 finds the key 2, and the number 2 the key "2"
        if key == name or str(key) == name:
            return value
    raise UnknownName(f"there is no {quoted(key)} here", key, map(str, table))
