"""What a designer declares for the referee to hold the content against."""

from collections.abc import Mapping
from dataclasses import dataclass

from pnp.diagnostics.findings import Place
from pnp.model.layout import Repetition
from pnp.model.source import Source


@dataclass(frozen=True)
class Count:
    number: int
    place: Place


@dataclass(frozen=True)
class Mix:
    """How many copies should have each value of one column."""

    column: Source
    counts: Mapping[str, Count]


@dataclass(frozen=True)
class Column:
    """What a column's cells may hold."""

    name: Source
    type: str  # text, number or whole
    least: float | None
    most: float | None
    choices: tuple[str, ...] | None
    refers_to: Source | None  # a component, whose items' ids are the choices
    optional: bool


@dataclass(frozen=True)
class Expect:
    total: Count | None = None
    mixes: tuple[Mix, ...] = ()
    columns: tuple[Column, ...] = ()
    deal: Source | None = None  # an expression of `players`
    same_backs: bool = True


@dataclass(frozen=True)
class Rule:
    """One of the designer's own checks."""

    expression: Source
    why: str
    repetition: Repetition


@dataclass(frozen=True)
class Acceptance:
    """A warning that the designer has seen and wants no more of."""

    code: str
    about: str  # words of its message
    why: str
    place: Place
