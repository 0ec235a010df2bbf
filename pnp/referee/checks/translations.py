"""Checks that a translation is whole, current, and says what its source does."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.diagnostics.findings import Place, Severity, quoted
from pnp.i18n.contexts import GLOSSARY, KEYWORDS, OWN
from pnp.i18n.fixed_parts import fixed_parts
from pnp.i18n.lengths import shortfalls
from pnp.i18n.similar import forerunners
from pnp.i18n.translation import Message, Text, Translator, has_words, prose_of
from pnp.model.catalogue import Entry, Key
from pnp.model.source import Source, slug
from pnp.options import PSEUDO
from pnp.read.catalogues import own_keys, po_name
from pnp.referee.registry import Problem, check
from pnp.text.keywords import pattern_of


class _Pair(NamedTuple):
    source: str
    translation: str
    place: Place
    about: Place | None = None


class Translation:
    """What one language's kit asked of its catalogue, once all of it is drawn."""

    def __init__(
        self, translator: Translator, texts: Sequence[Text], whole: bool, is_a_kit: bool = True
    ) -> None:
        """`whole` is false when some of the game's texts may not be among these, as after an error."""
        self.is_a_kit = is_a_kit  # and not only some elements of another language's
        self.translator, self.texts = translator, texts
        self.language = translator.language
        self.catalogue = catalogue = translator.catalogue
        translated = self.language in translator.game.catalogues or not is_a_kit
        self.messages = list(translator.messages(texts)) if translated else []
        keys = [*(message.key for message in self.messages), *own_keys()] if catalogue.entries else []
        used = {catalogue.key_of(key) for key in keys}
        entries = catalogue.entries.items() if whole else ()
        self.spare = [key for key, entry in entries if entry.started and key not in used]
        self.wanting = [
            message
            for message in self.messages
            if translator.is_foreign(message.key)
            and not translator.finished(message.key)[0]
            and has_words(message.key.text)
            and (message.key.context != OWN or catalogue.entry(message.key))
        ]
        unknown = (message.key for message in self.wanting if not catalogue.entry(message.key))
        self.forerunners = forerunners(unknown, self.spare)

    def earlier(self, message: Message) -> Entry | None:
        """The entry that a text has, or had before it changed, which can no longer be trusted."""
        entry = self.catalogue.entry(self.forerunners.get(message.key, message.key))
        return entry if entry and entry.started and (entry.fuzzy or entry.ready) else None

    @property
    def pairs(self) -> Iterator[_Pair]:
        """Each translation that is printed, but for the glossary's."""
        for source in dict.fromkeys(self.texts) if self.catalogue.cells else ():
            if isinstance(source, Source) and (cell := self.catalogue.cells.get(source)):
                yield _Pair(source.printed.text, cell.printed.text, cell.place, source.place)
        for key, sources in (
            (one.key, one.sources) for one in self.messages if one.key.context not in (GLOSSARY, KEYWORDS)
        ):
            if (entry := self.catalogue.entry(key)) and entry.ready:
                # A singular may spell its number out, so it is the last form that answers to the plural.
                yield _Pair(key.plural or key.text, entry.forms[-1], entry.place, sources[0].place)

    @property
    def command(self) -> str:
        return f"run pnp translate GAME {self.language}"


@check("missing-translation", Severity.WARNING)
def missing_translations(translation: Translation) -> Iterator[Problem]:
    """Text with no translation prints in the source language."""
    stale = translation.catalogue.stale
    for message in translation.wanting:
        if translation.earlier(message) or all(source in stale for source in message.sources):
            continue
        entry = translation.catalogue.entry(message.key)
        hint = f"fill in {entry.place}" if entry else f"{translation.command}, then fill it in"
        place = entry.place if entry and message.key.context == OWN else message.sources[0].place
        yield Problem(place, f"{quoted(message.key.text)} has no translation in {translation.language}", hint)


@check("stale-translation", Severity.WARNING)
def stale_translations(translation: Translation) -> Iterator[Problem]:
    """A translation of an earlier text may give an old rule, so the source is printed until it is revised."""
    for message in translation.wanting:
        cells = [(one, stale) for one in message.sources if (stale := translation.catalogue.stale.get(one))]
        for one, (cell, earlier) in cells:
            fault = f"{quoted(one.text)} has changed since {cell.place.column} translated {quoted(earlier)}"
            hint = f"revise this cell; or, if it is still right, {translation.command} and clear a fuzzy flag"
            yield Problem(cell.place, fault, hint, one.place)
        if not cells and (entry := translation.earlier(message)):
            source, fault = message.sources[0].place, "has only a fuzzy translation"
            hint = "revise it, and clear its fuzzy flag (“needs work” in Poedit)"
            if message.key in translation.forerunners:
                fault, hint = "has changed since this translation", f"{translation.command}, {hint}"
            yield Problem(entry.place, f"{quoted(message.key.text)} at {source} {fault}", hint, source)


@check("unused-translation", Severity.NOTE)
def unused_translations(translation: Translation) -> Iterator[Problem]:
    """An entry that nothing prints belongs to a text that has gone, or has a slip in its `msgid`."""
    for source, cell in translation.catalogue.cells.items():
        if not source.text:
            message = f"{quoted(cell.text)} is not printed, since {source.place.column} is empty"
            yield Problem(cell.place, message, f"fill in {source.place.column}, or empty this cell")
    spare = [key for key in translation.spare if key not in translation.forerunners.values()]
    if spare:
        others = f", nor those of {len(spare) - 1} more entries" if len(spare) > 1 else ""
        message = f"nothing prints the text {quoted(spare[0].text)}{others}"
        hint = f"{translation.command}, which sets such entries aside and keeps them"
        yield Problem(translation.catalogue.entries[spare[0]].place, message, hint)


@check("english-guide", Severity.NOTE)
def english_guides(translation: Translation) -> Iterator[Problem]:
    """pnp's own words come in five languages. For another, they come from the game."""
    translator = translation.translator
    keys = own_keys() if translation.is_a_kit and translator.is_foreign(Key(OWN, "")) else []
    absent = [key for key in keys if not (translator.finished(key)[0] or translation.catalogue.entry(key))]
    if absent and translation.language != PSEUDO:
        texts = f"{len(absent)} of pnp's own texts, for the guide and the margins,"
        message = f"{texts} are in English in the {translation.language} kit"
        hint = f"{translation.command}, then fill them in, in {po_name(translation.language)}"
        yield Problem(translator.game.title.place, message, hint)


@check("translation-mismatch", Severity.WARNING)
def mismatched_translations(translation: Translation) -> Iterator[Problem]:
    """A translation has the numbers, placeholders, icons and links of its source, or it is another rule."""
    for source, text, place, about in translation.pairs:
        before, after = fixed_parts(source), fixed_parts(text)
        if before != after:
            faults = (("lacks", before - after), ("adds", after - before))
            said = " and ".join(f"{verb} {_listed(parts)}" for verb, parts in faults if parts)
            hint = (
                "keep each number in digits, and each {{ placeholder }}, :icon:, {style} and (#link) as it is"
            )
            yield Problem(place, f"this translation of {quoted(source)} {said}", hint, about)


@check("short-translation", Severity.WARNING)
def short_translations(translation: Translation) -> Iterator[Problem]:
    """A translation that is far shorter than its source, or has fewer sentences, may have lost a clause."""
    pairs = list(translation.pairs)
    doubts = shortfalls(
        [pair[:2] for pair in pairs], translation.translator.game.language, translation.language
    )
    for (source, _, place, about), doubt in zip(pairs, doubts, strict=True):
        if doubt:
            hint = "read it against its source; if nothing is lost, accept short-translation in game.yaml"
            yield Problem(place, f"this translation of {quoted(source)} {doubt}", hint, about)


def _listed(parts: Counter[str]) -> str:
    return ", ".join(map(quoted, list(parts)[:5]))


@check("glossary-mismatch", Severity.WARNING)
def glossary_mismatches(translation: Translation) -> Iterator[Problem]:
    """Players take two words for two things, so each term of the `glossary` has one translation."""
    terms = sorted(_terms(translation.translator), key=lambda term: -len(term.source))
    for source, text, place, about in translation.pairs if terms else ():
        left, said = _plain(source), _plain(text)
        for term in terms:  # the longest first: "action point" is not a use of "point"
            left, uses = re.subn(_pattern([term.source], r"(?:e?s|x|e?n|e)?"), " - ", left)
            if uses and not re.search(_pattern(term.translation.split("|"), r"\w*", stems=True), said):
                message = f"{quoted(source)} has the term {quoted(term.source)}, and its translation lacks "
                hint = f"use that word; or add another form of it, after a |, at {term.place}"
                yield Problem(place, message + quoted(term.translation), hint, about)


@check("keyword-mismatch", Severity.WARNING)
def keyword_mismatches(translation: Translation) -> Iterator[Problem]:
    """A keyword takes its style only in the very forms that its own translation gives."""
    translator = translation.translator
    words = sorted((word.text for word, _ in translator.game.theme.keywords), key=len, reverse=True)
    entries = [translator.finished(Key(KEYWORDS, word))[0] for word in words]
    theirs = [entry and pattern_of([entry.forms[0]]) for entry in entries]
    ours = pattern_of(words)
    for source, text, place, about in translation.pairs if any(entries) else ():
        for at in sorted({(found.lastindex or 1) - 1 for found in ours.finditer(prose_of(source))}):
            if (entry := entries[at]) and (pattern := theirs[at]) and not pattern.search(prose_of(text)):
                message = f"{quoted(source)} has the keyword {quoted(words[at])}, and its translation lacks "
                hint = f"use that word; or add another form of it, after a |, at {entry.place}"
                yield Problem(place, message + quoted(entry.forms[0]), hint, about)


def _terms(translator: Translator) -> Iterator[_Pair]:
    for term in translator.game.glossary:
        if (entry := translator.finished(Key(GLOSSARY, term.text))[0]) and slug(term.text):
            yield _Pair(term.text, entry.forms[0], entry.place)


def _plain(text: str) -> str:
    return slug(prose_of(text)).replace("_", " ")


def _pattern(phrases: Iterable[str], ending: str, stems: bool = False) -> str:
    """With `stems`, a longer word may change its last letter, as in cheval and chevaux."""
    options = (
        " ".join((word[:-1] if stems and len(word) > 4 else word) + ending for word in _plain(phrase).split())
        for phrase in phrases
    )
    return rf"\b(?:{'|'.join(filter(None, options))})\b"
