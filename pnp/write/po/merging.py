"""A PO file brought up to date with the texts that a game prints. No translation in it is lost."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.i18n.plurals import parse_plurals
from pnp.i18n.similar import forerunners
from pnp.model.catalogue import Key
from pnp.model.po import FUZZY, Comments, PoEntry, PoFile, Strings
from pnp.read.catalogues import UNSET_PLURALS, plural_forms

_MOST_REFERENCES = 6
_HEADER = Key(None, "")
_AS_UTF8 = {
    "MIME-Version": "1.0",
    "Content-Type": "text/plain; charset=UTF-8",
    "Content-Transfer-Encoding": "8bit",
}


class Wanted(NamedTuple):
    places: Sequence[Place]
    advice: tuple[str, ...]
    offer: PoEntry | None = None  # a doubtful translation, for an entry that has none


def updated(old: PoFile, wanted: Mapping[Key, Wanted], language: str, project: str) -> PoFile:
    """Entries that nothing prints any more go to the end as comments, and come back if their text does."""
    fields = old.fields
    usual = {"Project-Id-Version": project, "Language": language.replace("-", "_"), **_AS_UTF8}
    fields |= {name: value for name, value in usual.items() if name not in fields}
    fields |= {} if "utf-8" in fields["Content-Type"].lower() else _AS_UTF8
    fields["Plural-Forms"] = plural_forms(old, language)
    forms, earlier = parse_plurals(fields["Plural-Forms"]).forms, _Earlier(old.entries, wanted)
    entries = [_entry(key, one, earlier.entry_for(key), forms) for key, one in wanted.items()]
    taken = {entry.key[:2] for entry in entries}
    for (key, texts, _), comments, _ in earlier.left_over:
        while key[:2] in taken:  # gettext refuses twins, even among the comments
            key = key._replace(context=f"{key.context or ''} (earlier)".strip())
        taken.add(key[:2])
        entries.append(PoEntry(Strings(key, texts, True), comments._replace(advice=(), places=())))
    header = old.header if fields == old.fields else _header(fields, old.header)
    return old._replace(header=header, entries=entries)


def template(wanted: Mapping[Key, Wanted], project: str, comment: str) -> PoFile:
    fields = {
        "Project-Id-Version": project,
        **_AS_UTF8,
        "Plural-Forms": f"{UNSET_PLURALS}; plural=EXPRESSION;",
    }
    entries = [_entry(key, one._replace(offer=None), None, 2) for key, one in wanted.items()]
    return PoFile(_header(fields, None)._replace(comments=Comments((comment,))), entries, {})


def _header(fields: Mapping[str, str], old: PoEntry | None) -> PoEntry:
    text = "".join(f"{name}: {value}\n" for name, value in fields.items())
    return PoEntry(Strings(_HEADER, (text,)), old.comments if old else Comments())


def _entry(key: Key, wanted: Wanted, old: PoEntry | None, forms: int) -> PoEntry:
    if wanted.offer and not (old and old.started and not old.strings.is_obsolete):
        old = wanted.offer
    old = old or PoEntry(Strings(key))
    texts = old.strings.forms + ("",) * (forms - len(old.strings.forms)) * bool(key.plural)
    places = tuple(map(_reference, wanted.places[:_MOST_REFERENCES]))
    places = old.comments.places if sorted(places) == sorted(old.comments.places) else places
    return PoEntry(Strings(key, texts), old.comments._replace(advice=wanted.advice, places=places))


def _reference(place: Place) -> str:
    """gettext isolates a name that has spaces."""
    return f"\u2068{place.file}\u2069:{place.line}" if " " in place.file else f"{place.file}:{place.line}"


class _Earlier:
    """Finds, for each text, the work that was done on it."""

    def __init__(self, old: Sequence[PoEntry], wanted: Mapping[Key, Wanted]) -> None:
        self._entries: dict[Key, PoEntry] = {}
        self._twins: list[PoEntry] = []
        for entry in sorted(old, key=lambda entry: (not entry.started, entry.strings.is_obsolete)):
            first = self._entries.setdefault(entry.key, entry)
            self._twins += [entry] if entry.started and entry.strings.forms != first.strings.forms else []
        self._by_text: dict[tuple[str, str], list[Key]] = {}
        for key in (key for key, entry in self._entries.items() if entry.started):
            self._by_text.setdefault(key[1:], []).append(key)
        self._spare = dict.fromkeys(key for key in self._entries if key not in wanted)
        self._wanted = wanted
        texts = {key[1:] for key in wanted}
        gone = [key for key in self._spare if key[1:] not in texts and self._entries[key].started]
        # An entry that was emptied on purpose is not filled again by a guess.
        new = (key for key in wanted if key not in self._entries and key[1:] not in self._by_text)
        self._forerunners = forerunners(new, gone)

    def entry_for(self, key: Key) -> PoEntry | None:
        own = self._entries.get(key)
        alike = sorted(self._by_text.get(key[1:], ()), key=lambda one: (one in self._wanted, bool(one[0])))
        if own and (own.started or not alike or alike[0].context):
            return own
        if alike:  # it has moved; or it is the same word somewhere else, where it may mean something else
            self._spare.pop(alike[0], None)
            entry = self._entries[alike[0]]
            is_doubtful = alike[0] in self._wanted or (entry.strings.is_obsolete and entry.key.context)
            return fuzzy(entry, None) if is_doubtful else entry
        if before := self._forerunners.get(key):  # which is kept too, in case the change is undone
            return fuzzy(self._entries[before], before._replace(context=None))
        return None

    @property
    def left_over(self) -> list[PoEntry]:
        spare = (self._entries[key] for key in self._spare)
        return [*(entry for entry in spare if entry.started or entry.comments.own), *self._twins]


def fuzzy(entry: PoEntry, previous: Key | None) -> PoEntry:
    """One that is fuzzy already keeps the text that it was last right for."""
    comments = entry.comments
    if entry.fuzzy:
        return entry._replace(comments=comments._replace(previous=comments.previous or previous))
    return entry._replace(comments=comments._replace(flags=(FUZZY, *comments.flags), previous=previous))
