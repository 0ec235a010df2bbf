"""What a designer declares for the referee to hold the content against."""

from collections.abc import Mapping
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.model.layout import Repetition
from pnp.model.source import Source


class Count(NamedTuple):
    number: int
    place: Place


class Mix(NamedTuple):
    """How many copies should have each value of one column."""

    column: Source
    counts: Mapping[str, Count]


class Column(NamedTuple):
    """What a column's cells may hold."""

    name: Source
    type: str  # text, number or whole
    least: float | None
    most: float | None
    choices: tuple[str, ...] | None
    refers_to: Source | None  # a component, whose items' ids are the choices
    optional: bool


class Expect(NamedTuple):
    total: Count | None = None
    mixes: tuple[Mix, ...] = ()
    columns: tuple[Column, ...] = ()
    deal: Source | None = None  # an expression of `players`
    same_backs: bool = True
    players: Mapping[int, Count] = {}  # the total for each number of them


class Rule(NamedTuple):
    """One of the designer's own checks."""

    expression: Source
    why: str
    repetition: Repetition


class Acceptance(NamedTuple):
    """A warning that the designer has seen and wants no more of."""

    code: str
    about: str  # words of its message
    why: str
    place: Place
