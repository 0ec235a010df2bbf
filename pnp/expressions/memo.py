"""Most of a layout is the same for most items. What depends on values that repeat is worked out once."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, Generic, TypeVar

from pnp.expressions.cells import Cell
from pnp.expressions.sandbox import function_name
from pnp.expressions.views import ItemView
from pnp.model.layout import Scope

T = TypeVar("T")

_CHANCE = frozenset(map(function_name, ("random", "choose", "picture")))  # each call may give something else
_PLAIN = frozenset((str, int, float, type(None)))
_TRIAL = 150  # after this many more misses than hits, remembering is not worth its time
_MOST = 2000


class Fixed(dict[str, Any]):
    """Names and values that are the same for all of a game, so that it can stand in a key."""

    def __hash__(self) -> int:  # type: ignore[override]
        return id(self)


class Memo(Generic[T]):
    def __init__(self, names: Iterable[str]) -> None:
        self.names = tuple(sorted(names))
        self._known: dict[Hashable, T] = {}
        self._credit = 0 if _CHANCE.intersection(self.names) else _TRIAL

    def key(self, scope: Scope) -> tuple[object, ...] | None:
        """What the names hold; or None, if that is not worth remembering, or cannot be."""
        if self._credit <= 0:
            return None
        key: list[object] = []
        value: Any
        for value in map(scope.get, self.names):
            if (kind := type(value)) is Cell:
                text, (file, _, column, sheet) = value.source
                value = (text, file, column, sheet)
            elif kind is bool or (kind is list and not value):
                value = (bool(value), kind)
            elif kind not in _PLAIN and (kind in (list, dict, range) or isinstance(value, ItemView | tuple)):
                self._credit -= 1
                return None
            key.append(value)
        return tuple(key)

    def get(self, key: Hashable) -> T | None:
        found = self._known.get(key)
        self._credit += -1 if found is None else 1
        return found

    def put(self, key: Hashable, value: T) -> None:
        if len(self._known) < _MOST:
            self._known[key] = value


def remembering(
    compute: Callable[[Scope], T], names: Iterable[str], plain_only: bool = False
) -> Callable[[Scope], T]:
    """With `plain_only`, a result that may hold a cell is not kept, since a cell knows its row."""
    memo: Memo[tuple[T]] = Memo(names)

    def remembered(scope: Scope) -> T:
        if (key := memo.key(scope)) is None:
            return compute(scope)
        if found := memo.get(key):
            return found[0]
        result = compute(scope)
        if not plain_only or type(result) in _PLAIN or type(result) is bool:
            memo.put(key, (result,))
        return result

    return remembered
