"""Keeps results, so that neither a deck's next card nor a preview's next save repeats any work."""

from collections.abc import Callable, Hashable
from functools import partial, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


class Cache(dict[Hashable, Any]):
    def call(self, function: Callable[..., T], *arguments: Hashable) -> T:
        """A pure function's result. For equal arguments it is the very same object."""
        return self.result((function, *arguments), partial(function, *arguments))

    def result(self, key: Hashable, make: Callable[[], T]) -> T:
        found: T | None = self.get(key)
        if found is None:
            found = self[key] = make()
        return found


def latest(function: Callable[Concatenate[Any, P], T]) -> Callable[Concatenate[Any, P], T]:
    """For a pure function whose first argument names its subject, such as a file.

    The last result for each subject is given again while the other arguments are equal. So they need
    not be hashable, and a file that is saved a hundred times is remembered once.
    """
    known: dict[Hashable, tuple[object, T]] = {}

    @wraps(function)
    def remembered(subject: Any, /, *arguments: P.args, **named: P.kwargs) -> T:
        last, given = known.get(subject), (arguments, named)
        result = last[1] if last and last[0] == given else function(subject, *arguments, **named)
        known[subject] = (given, result)  # these very objects may come again, and then compare at once
        return result

    return remembered
