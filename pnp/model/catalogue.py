"""What a game holds of one language: the entries of its PO file, and its tables' translated columns."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.model.source import Source


class Key(NamedTuple):
    """Names an entry. One with no context serves wherever its text is printed."""

    context: str | None
    text: str
    plural: str = ""


class Entry(NamedTuple):
    forms: tuple[str, ...]  # one, or one for each of the language's plural forms
    place: Place
    fuzzy: bool = False

    @property
    def started(self) -> bool:
        return any(form.strip() for form in self.forms)

    @property
    def ready(self) -> bool:
        return not self.fuzzy and all(form.strip() for form in self.forms)


class StaleCell(NamedTuple):
    cell: Source
    earlier: str  # the source that it translates


@dataclass(frozen=True)
class Catalogue:
    """One language's translations, from its PO file and from the game's tables."""

    entries: Mapping[Key, Entry] = field(default_factory=dict)
    cells: Mapping[Source, Source] = field(default_factory=dict)
    plural_forms: str = ""  # the PO header of that name
    stale: Mapping[Source, StaleCell] = field(default_factory=dict)  # these are not among the cells

    def key_of(self, key: Key) -> Key | None:
        """Of the entry that answers for a text: a finished one first, then that of its own context."""
        found = [known for known in (key, key._replace(context=None)) if known in self.entries]
        return min(found, key=lambda known: not self.entries[known].ready, default=None)

    def entry(self, key: Key) -> Entry | None:
        return self.entries[found] if (found := self.key_of(key)) else None
