"""The differences between two manifests: item by item, board by board, and paragraph by paragraph."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import NamedTuple

from rapidfuzz import fuzz

from pnp.model.game import Kind
from pnp.model.manifest import ListedComponent, ListedItem, Manifest

_NONE = ListedComponent("", "", ())
_ALIKE = 60  # per cent, for a card with a new id to be the same card
_MOST_PAIRS = 250_000

_Pair = tuple[ListedItem | None, ListedItem | None]


class Change(NamedTuple):
    component: str
    old: ListedItem | None
    new: ListedItem | None
    fields: dict[str, tuple[str, str]]  # those that differ
    tiles: tuple[str, ...] = ()  # of a board as a whole, whose item has no id

    @property
    def item(self) -> ListedItem:
        item = self.new or self.old
        assert item
        return item

    @property
    def kind(self) -> str:
        return "added" if self.old is None else "removed" if self.new is None else "changed"

    @property
    def qty(self) -> tuple[int, int]:
        return self.old.qty if self.old else 0, self.new.qty if self.new else 0

    def as_data(self) -> dict[str, object]:
        data = {"component": self.component, "item": self.item.id, "change": self.kind}
        was = {"was": self.old.id} if self.old and self.old.id != self.item.id else {}
        return {
            **data,
            "qty": self.qty,
            "fields": self.fields,
            **was,
            **({"tiles": self.tiles} if self.tiles else {}),
        }


class RuleChange(NamedTuple):
    under: str  # a heading
    before: str
    after: str


def changes(old: Manifest, new: Manifest) -> Iterator[Change]:
    """With digests of two versions, a change of look alone cannot be seen."""
    is_exact = old.digest_version == new.digest_version
    for name in {**new.components, **old.components}:
        before, after = old.components.get(name, _NONE), new.components.get(name, _NONE)
        is_board = Kind.BOARD in (before.kind, after.kind)
        if is_board and (_NONE in (before, after) or (is_exact and before.digest != after.digest)):
            tiles = tuple(tile for tile, digest in after.tiles.items() if before.tiles.get(tile) != digest)
            first, second = (
                None if part is _NONE else ListedItem("", part.name, 1, {}, part.digest)
                for part in (before, after)
            )
            yield Change(name, first, second, {}, tiles if old.paper == new.paper else ())
        for first, second in () if is_board and _NONE in (before, after) else _pairs(before, after, is_board):
            is_redrawn = is_exact and first and second and first.digest != second.digest
            fields = _fields(first, second, after.stamped)
            change = Change(
                name, first, second, _fields(first, second, ()) if is_redrawn and not fields else fields
            )
            if change.fields or change.qty[0] != change.qty[1] or (is_redrawn and not is_board):
                yield change


def _fields(
    old: ListedItem | None, new: ListedItem | None, stamped: Sequence[str]
) -> dict[str, tuple[str, str]]:
    before, after = old.fields if old else {}, new.fields if new else {}
    pairs = {name: (before.get(name, ""), after.get(name, "")) for name in {**after, **before}}
    return {
        name: pair
        for name, pair in pairs.items()
        if pair[0] != pair[1] and not (old and new and name in stamped)
    }


def _pairs(before: ListedComponent, after: ListedComponent, by_id: bool) -> list[_Pair]:
    """An id may be made from a name or a row's place, so what a card says comes before its id."""
    old, new, found = dict(enumerate(before.items)), dict(enumerate(after.items)), dict[int, ListedItem]()

    def said(item: ListedItem) -> Hashable:
        return frozenset(pair for pair in item.fields.items() if pair[1] and pair[0] not in after.stamped)

    keys: list[Callable[[ListedItem], Hashable]] = [lambda item: (item.id, said(item)), said]
    keys += [lambda item: (item.id, item.name), lambda item: item.name or object(), lambda item: item.id]
    for key in keys[-1:] if by_id else keys:
        waiting: dict[Hashable, list[int]] = {}
        for at, item in reversed(old.items()):
            waiting.setdefault(key(item), []).append(at)
        for at, item in list(new.items()):
            if alike := waiting.get(key(item)):
                found[at] = old.pop(alike.pop())
                del new[at]
    possible = (
        ((at, to) for at in old for to in new) if not by_id and len(old) * len(new) <= _MOST_PAIRS else ()
    )
    for likeness, at, to in sorted(
        ((_likeness(old[at], new[to]), at, to) for at, to in possible), reverse=True
    ):
        if likeness >= _ALIKE and at in old and to in new:
            found[to] = old.pop(at)
            del new[to]
    return [
        *((found.get(at), item) for at, item in enumerate(after.items)),
        *((item, None) for item in old.values()),
    ]


def _likeness(old: ListedItem, new: ListedItem) -> float:
    """The larger of its name's, if that is very high, and its other cells', each weighed by its length."""
    texts = [(text, new.fields.get(name, "")) for name, text in old.fields.items()]
    name = max(
        (pair for pair in texts if pair[0] and pair[0] != pair[1]),
        key=lambda pair: pair[0] == old.name,
        default=("", ""),
    )
    others = [pair for pair in texts if pair is not name and any(pair)]
    same = sum(
        len(max(pair, key=len)) * (ratio if (ratio := fuzz.ratio(*pair)) >= 85 else 0) for pair in others
    )
    length = sum(len(max(pair, key=len)) for pair in others)
    by_name = fuzz.ratio(old.name, new.name) if old.name else 0
    return max(by_name * (by_name >= 80), same / length if length > 8 else 0)


def rule_changes(old: Manifest, new: Manifest) -> Iterator[RuleChange]:
    before, after = old.paragraphs or (), new.paragraphs or ()
    if old.paragraphs is None or new.paragraphs is None:
        return
    for kind, start, end, first, last in SequenceMatcher(None, before, after, False).get_opcodes():
        pairs = zip_longest(before[start:end], after[first:last], fillvalue="") if kind != "equal" else ()
        for at, pair in enumerate(pairs, first):
            headings = (text[2:] for text in reversed(after[: min(at, last)]) if text.startswith("# "))
            yield RuleChange(next(headings, ""), *pair)


def remarks(old: Manifest, new: Manifest) -> Iterator[str]:
    """What the lists cannot show."""
    if old.digest_version != new.digest_version:
        yield "Another version of pnp wrote one manifest, so cells are compared, but not looks or rules."
    elif old.rules != new.rules and (old.paragraphs is None or old.paragraphs == new.paragraphs):
        yield (
            "The rulebook's pages have changed."
            if old.paragraphs is None
            else "The rulebook's pictures or look have changed, but not its words."
        )
