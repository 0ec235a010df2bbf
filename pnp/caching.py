"""Lets a game that is read again keep the parts that have not changed, and all that was made from them."""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")


def latest(function: Callable[Concatenate[Any, P], T]) -> Callable[Concatenate[Any, P], T]:
    """For a pure function whose first argument names its subject, such as a file.

    The last result for each subject is given again while the other arguments are equal. So they need
    not be hashable, and a file that is saved a hundred times is remembered once.
    """
    known: dict[Hashable, tuple[object, T]] = {}

    @wraps(function)
    def remembered(subject: Any, /, *arguments: P.args, **named: P.kwargs) -> T:
        if (last := known.get(subject)) is None or last[0] != (arguments, named):
            last = known[subject] = ((arguments, named), function(subject, *arguments, **named))
        return last[1]

    return remembered
