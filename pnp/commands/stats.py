"""How each column of a component is spread, counting copies."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.model.game import Component, Item
from pnp.model.source import number_in

_MOST_VALUES, _LONGEST_VALUE = 24, 40  # of a column of words, beyond which it is prose
_OWN_TO_A_CARD = ("name", "text", "flavour", "image")


class Spread(NamedTuple):
    counts: dict[str, int]  # by value: the numbers in order, then the words by how many have them
    mean: float | None  # of the copies that have a number

    def as_data(self) -> dict[str, object]:
        return {"counts": self.counts} | ({} if self.mean is None else {"mean": self.mean})


class Column(NamedTuple):
    name: str
    whole: Spread
    by: dict[str, Spread]  # for each value of another column

    def as_data(self) -> dict[str, object]:
        by = {value: spread.as_data() for value, spread in self.by.items()}
        return self.whole.as_data() | ({"by": by} if by else {})


def _spread(name: str, items: Iterable[Item]) -> Spread:
    """`2` and `2.0` are one value, written as it first comes."""
    counts, texts = Counter[str | float](), dict[str | float, str]()
    for item in items:
        text = cell.text if (cell := item.field(name)) else ""
        counts[key := text if (number := number_in(text)) is None else number] += item.qty
        texts.setdefault(key, text)
    numbers = sorted(key for key in counts if not isinstance(key, str))
    words = sorted(
        (key for key in counts if isinstance(key, str)), key=lambda word: (not word, -counts[word])
    )
    copies = sum(counts[number] for number in numbers)
    is_numeric = copies and copies >= sum(counts[word] for word in words if word)
    mean = round(sum(number * counts[number] for number in numbers) / copies, 9) if is_numeric else None
    ordered: list[str | float] = [*numbers, *words]
    return Spread({texts[key]: counts[key] for key in ordered}, mean)


def columns(part: Component, by: str | None) -> Iterator[Column]:
    """Those of numbers and of kinds, and not names, texts or pictures."""
    first = part.items[0]
    groups = _groups(part.items, by) if by and first.field(by) else {}
    own = {id(item.usual(role)) for item in part.items for role in _OWN_TO_A_CARD}
    for name in first.fields:
        whole = _spread(name, part.items)
        is_a_kind = len(whole.counts) <= _MOST_VALUES and max(map(len, whole.counts)) <= _LONGEST_VALUE
        is_prose = any(id(item.fields[name]) in own for item in part.items)
        if (
            any(whole.counts)
            and (whole.mean is not None or (is_a_kind and not is_prose))
            and not (part.board and name in ("row", "column"))
        ):
            is_other = by and first.field(by) is not first.fields[name]
            yield Column(
                name, whole, {value: _spread(name, some) for value, some in groups.items() if is_other}
            )


def _groups(items: Sequence[Item], by: str) -> dict[str, list[Item]]:
    groups: dict[str, list[Item]] = {value: [] for value in _spread(by, items).counts}
    for item in items:
        groups.setdefault(cell.text if (cell := item.field(by)) else "", []).append(item)
    return groups
