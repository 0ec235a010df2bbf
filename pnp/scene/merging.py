"""Marks that are alike in every way, though they are not the same object."""

from collections.abc import Sequence
from dataclasses import fields, replace
from operator import attrgetter
from typing import Any

from pnp.geometry import IDENTITY
from pnp.scene import Glyph, Glyphs, Group, Mark, Shape, Shaped

_OF_A_SHAPE = attrgetter(*(field.name for field in fields(Shape)))
_OF_A_GROUP = attrgetter(*(field.name for field in fields(Group) if field.name != "marks"))
PARTS_OF_A_GLYPH = attrgetter(*Glyph.__slots__)
_PLAIN = _OF_A_GROUP(Group(()))


def alike(first: Mark, second: Mark) -> bool:
    """Whether one can stand for the other in every way. `==` asks whether a group or a shape is the same."""
    if first is second or type(first) is not type(second):
        return first is second
    if isinstance(first, Group) and isinstance(second, Group):
        own = _OF_A_GROUP(first) == _OF_A_GROUP(second) and len(first.marks) == len(second.marks)
        return own and all(map(alike, first.marks, second.marks))
    return _OF_A_SHAPE(first) == _OF_A_SHAPE(second) if isinstance(first, Shape) else first == second


class Merger:
    """Copies marks, and makes one object of those that are alike.

    Which of the copies are shared, and so stored once by a writer, then depends on their values alone.
    """

    def __init__(self) -> None:
        self._copies: dict[Mark, Any] = {}
        self._shapes: dict[object, Shape] = {}
        self._groups: dict[object, Group] = {}
        self._first: dict[object, Group] = {}  # with the widths of its texts, which tell most groups apart
        self._words = _Words()

    def group_of(self, given: Sequence[Mark], settings: tuple[Any, ...] = _PLAIN) -> Group:
        marks = tuple([one if isinstance(one, tuple) else self._copy(one) for one in given])
        group, roughly = Group(marks, *settings), [one.width if type(one) is Glyphs else one for one in marks]
        if (first := self._first.setdefault(tuple(roughly), group)) is group:
            return group
        self._groups.setdefault(self._exactly(first), first)
        return self._groups.setdefault(self._exactly(group), group)

    def _copy(self, mark: Shape | Group) -> Any:
        if known := self._copies.get(mark):
            return known
        if isinstance(mark, Shape):
            self._copies[mark] = self._shapes.setdefault(values := _OF_A_SHAPE(mark), Shape(*values))
        else:
            transform = IDENTITY if mark.transform == IDENTITY else mark.transform
            own = replace(mark, transform=transform, mask=mark.mask and self._copy(mark.mask))
            self._copies[mark] = self.group_of(mark.marks, _OF_A_GROUP(own))
        return self._copies[mark]

    def _exactly(self, group: Group) -> object:
        number = self._words.__getitem__
        return _OF_A_GROUP(group), *[
            (*one[:4], *one[5:], *map(number, one.words)) if isinstance(one, Glyphs) else one
            for one in group.marks
        ]


class _Words(dict[Shaped, int]):
    """A number for each, which those that are set alike share."""

    def __init__(self) -> None:
        self._numbers: dict[object, int] = {}

    def __missing__(self, word: Shaped) -> int:
        value = (word.text, word.tracking, word.features, word.is_rtl, *map(PARTS_OF_A_GLYPH, word.glyphs))
        return self.setdefault(word, self._numbers.setdefault(value, len(self._numbers)))
