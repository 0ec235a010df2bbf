"""How much work a stranger's expression may ask for."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, TypeVar

from pnp.expressions.cells import Cell
from pnp.model.source import Source
from pnp.text.markup import Rich

F = TypeVar("F", bound=Callable[..., Any])

MOST_REPEATS = 100_000
MOST_TEXT = 1_000_000
_STEPS_PER_REPEAT = 100  # entries of a list gone through, that count as one repeat
_LARGEST_NUMBER = 10**30
_SIZED = (str, Cell, list, tuple, range)


class OverLimit(Exception):
    pass


class Run:
    """One evaluation: what it has spent, the line that it has reached, and how it prints a cell."""

    show: Callable[[Source], str] | None = None
    language = "en"  # in which it prints a number
    repeats = written = 0
    line = 1

    def spend(self, repeats: int) -> None:
        self.repeats += repeats
        if self.repeats > MOST_REPEATS:
            raise OverLimit(f"{MOST_REPEATS:,} repeats")

    def counted(self, values: Iterable[Any]) -> Iterator[Any]:
        for value in values:
            self.spend(1)
            yield value

    def searched(self, value: Any, effort: int = 1) -> Any:
        """For what a filter, a slice or `in` may go right through."""
        if isinstance(value, _SIZED):
            self.spend(effort * len(value) // _STEPS_PER_REPEAT)
        return value

    def bounded(self, value: Any) -> Any:
        """For what an expression has just built."""
        if isinstance(value, (int, float)):
            if not abs(value) <= _LARGEST_NUMBER:
                raise OverLimit("30 digits in a number")
        else:
            allow(size := weight(value))
            self.spend(size // _STEPS_PER_REPEAT)
        return value


def takes_run(function: F) -> F:
    """Marks a function that an expression calls with its Run, before the arguments that were written."""
    function.takes_run = True  # type: ignore[attr-defined]
    return function


def weight(value: Any) -> int:
    """Roughly how long a value is once printed, without printing it."""
    total, waiting = 0, [value]
    while waiting and total <= MOST_TEXT:
        part = waiting.pop()
        if isinstance(part, (dict, Rich)):
            part = part.parts if isinstance(part, Rich) else [*part, *part.values()]
        total += len(part) if isinstance(part, _SIZED) else 1
        if isinstance(part, (list, tuple)):
            waiting.extend(part)
    return total


def allow(length: float) -> None:
    if length > MOST_TEXT:
        raise OverLimit("1 MB of text")
