"""A PO file brought up to date with the texts that a game prints. No translation in it is lost."""

import copy
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import polib

from pnp.diagnostics.findings import Place
from pnp.i18n.plurals import parse_plurals
from pnp.i18n.similar import forerunners
from pnp.model.catalogue import Key
from pnp.read.catalogues import key_of, plural_forms

_MOST_REFERENCES = 6


class Wanted(NamedTuple):
    places: Sequence[Place]
    comment: str


def updated(old: polib.POFile, wanted: Mapping[Key, Wanted], language: str, project: str) -> polib.POFile:
    """Entries that nothing prints any more go to the end as comments, and come back if their text does."""
    new = polib.POFile(wrapwidth=100)
    new.header = old.header
    new.metadata = {"Project-Id-Version": project, "Language": language.replace("-", "_"), **old.metadata} | {
        "MIME-Version": "1.0",
        "Content-Type": "text/plain; charset=UTF-8",
        "Content-Transfer-Encoding": "8bit",
        "Plural-Forms": plural_forms(old, language),
    }
    forms = parse_plurals(new.metadata["Plural-Forms"]).forms
    earlier = _Earlier(old, wanted)
    for key, (places, comment) in wanted.items():
        entry = earlier.entry_for(key)
        entry.msgctxt, entry.msgid, entry.msgid_plural = key.context or "", key.text, key.plural
        entry.occurrences = [(place.file, str(place.line)) for place in places[:_MOST_REFERENCES]]
        entry.comment, entry.obsolete = comment, False
        if key.plural:
            entry.msgstr_plural = dict.fromkeys(range(forms), "") | entry.msgstr_plural
        new.append(entry)
    taken = {(entry.msgctxt or "", entry.msgid) for entry in new}
    for entry in earlier.left_over:
        entry.obsolete, entry.occurrences = True, []
        while (entry.msgctxt or "", entry.msgid) in taken:  # gettext refuses twins, even among the comments
            entry.msgctxt = f"{entry.msgctxt or ''} (earlier)".strip()
        taken.add((entry.msgctxt or "", entry.msgid))
        new.append(entry)
    return new


def _started(entry: polib.POEntry) -> bool:
    return bool(entry.msgstr or any(entry.msgstr_plural.values()))


class _Earlier:
    """Finds, for each text, the work that was done on it."""

    def __init__(self, old: polib.POFile, wanted: Mapping[Key, Wanted]) -> None:
        self._entries: dict[Key, polib.POEntry] = {}
        self._twins: list[polib.POEntry] = []
        for entry in sorted(old, key=lambda entry: (not _started(entry), bool(entry.obsolete))):
            if (first := self._entries.setdefault(key_of(entry), entry)) is not entry:
                self._twins += [entry] if _started(entry) and entry.msgstr != first.msgstr else []
        self._by_text: dict[tuple[str, str], list[Key]] = {}
        for key in (key for key, entry in self._entries.items() if _started(entry)):
            self._by_text.setdefault(key[1:], []).append(key)
        self._spare = dict.fromkeys(key for key in self._entries if key not in wanted)
        self._wanted = wanted
        texts = {key[1:] for key in wanted}
        gone = [key for key in self._spare if key[1:] not in texts and _started(self._entries[key])]
        # An entry that was emptied on purpose is not filled again by a guess.
        new = (key for key in wanted if key not in self._entries and key[1:] not in self._by_text)
        self._forerunners = forerunners(new, gone)

    def entry_for(self, key: Key) -> polib.POEntry:
        own = self._entries.get(key)
        alike = sorted(self._by_text.get(key[1:], ()), key=lambda one: (one in self._wanted, bool(one[0])))
        if own and (_started(own) or not alike or alike[0].context):
            return own
        if alike:  # it has moved; or it is the same word somewhere else, where it may mean something else
            self._spare.pop(alike[0], None)
            entry = copy.deepcopy(self._entries[alike[0]])
            return _fuzzy(entry) if alike[0] in self._wanted or (entry.obsolete and entry.msgctxt) else entry
        if before := self._forerunners.get(key):  # which is kept too, in case the change is undone
            entry = _fuzzy(copy.deepcopy(self._entries[before]))
            entry.previous_msgid = entry.previous_msgid or before.text
            return entry
        return polib.POEntry()

    @property
    def left_over(self) -> list[polib.POEntry]:
        spare = (self._entries[key] for key in self._spare)
        return [*(entry for entry in spare if _started(entry) or entry.tcomment), *self._twins]


def _fuzzy(entry: polib.POEntry) -> polib.POEntry:
    if not entry.fuzzy:
        entry.flags.insert(0, "fuzzy")
        entry.previous_msgid = None
    return entry
