"""A layout's setting that holds expressions."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeAlias, TypeVar

from pnp.expressions.cells import Cell
from pnp.expressions.evaluate import (
    bare,
    compiled_expression,
    evaluator,
    filled,
    is_template,
    lone_expression,
    template_reads,
)
from pnp.expressions.library import CHANCE, OF_THE_ITEM, varying
from pnp.model.layout import Scope, Value
from pnp.model.source import Source

T_co = TypeVar("T_co", covariant=True)


class Expression(Source):
    """Text that is an expression with no braces round it."""


Written: TypeAlias = "Source | list[Written] | dict[str, Written]"
_Compute = Callable[[Scope], Any]


@dataclass(frozen=True)
class Formula(Value[T_co]):
    """It is compiled as it is made, and like a regular expression compares and pickles as it was written."""

    written: Written
    # Checks the result, and makes it a length, a colour or the like. With none, text is as a table's cell.
    convert: Callable[[Any], T_co] | None = None
    reads: frozenset[str] = field(init=False, compare=False)
    compute: _Compute = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        reads: set[str] = set()
        compute = _compiled(self.written, self.convert is None, reads)
        lasting = self.convert or not (isinstance(self.written, Expression) or reads & OF_THE_ITEM)
        object.__setattr__(self, "compute", _converted(compute, self.convert, reads) if lasting else compute)
        object.__setattr__(self, "reads", frozenset(reads))

    def __call__(self, scope: Scope) -> T_co:
        return self.compute(scope)  # type: ignore[no-any-return]

    def __reduce__(self) -> tuple[Any, ...]:
        return Formula, (self.place, self.written, self.convert)


def expression(source: Source) -> Formula[Any]:
    """One that may be typed with its braces or without."""
    return Formula(source.place, Expression(*source))


def varies(written: Written) -> bool:
    if isinstance(written, Source):
        return is_template(written.text)
    return any(map(varies, written.values() if isinstance(written, dict) else written))


def _compiled(written: Written, as_cells: bool, reads: set[str]) -> _Compute:
    if isinstance(written, list):
        parts = [_compiled(part, as_cells, reads) for part in written]
        return lambda scope: [part(scope) for part in parts]
    if isinstance(written, dict):
        named = {key: _compiled(part, as_cells, reads) for key, part in written.items()}
        return lambda scope: {key: part(scope) for key, part in named.items()}
    text, place, _ = written
    if isinstance(written, Expression) or lone_expression(text):
        code, names = compiled_expression(bare(written))
        reads |= names
        return evaluator(code, written)
    if is_template(text):
        reads |= template_reads(written)
        return lambda scope: filled(text, [place], scope)
    constant = Cell(written) if as_cells else text
    return lambda _: constant


def _converted(compute: _Compute, convert: Callable[[Any], Any] | None, reads: set[str]) -> _Compute:
    """It is not worked out again while it reads the very same values, such as a component's size."""
    if not CHANCE.isdisjoint(reads):
        return (lambda scope: convert(compute(scope))) if convert else compute
    names = varying(reads)
    last: tuple[list[tuple[str, Any]], Any] | None = None

    def converted(scope: Scope) -> Any:
        nonlocal last
        if known := last:
            for name, read in known[0]:
                if scope.get(name) is not read:
                    break
            else:
                return known[1]
        value = convert(compute(scope)) if convert else compute(scope)
        last = ([(name, scope.get(name)) for name in names], value)
        return value

    return converted
