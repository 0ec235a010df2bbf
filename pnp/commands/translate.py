"""`pnp translate`: draws a game to learn what it prints, and brings one language's PO file up to date."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import polib

from pnp import bundled
from pnp.compose.edition import edition_of
from pnp.compose.extras.guide import guide
from pnp.compose.proof import compose
from pnp.diagnostics.codes import CANNOT_WRITE
from pnp.diagnostics.findings import Finding, Place, Report, Severity
from pnp.i18n.contexts import GLOSSARY, OWN
from pnp.i18n.translation import Message, Text, Translator, has_words
from pnp.impose.selections import all_copies
from pnp.model.book import Heading
from pnp.model.catalogue import Key
from pnp.model.game import Game
from pnp.model.source import Source
from pnp.options import GAME_FILE
from pnp.read.catalogues import key_of, own_keys, po_name, read_po
from pnp.read.folder import Folder
from pnp.write.output.files import replace_file
from pnp.write.po import Wanted, updated


@dataclass(frozen=True)
class Coverage:
    file: Path
    translated: int
    fuzzy: int
    missing: int


def translate(game: Game, language: str) -> Coverage | list[Finding]:
    """The coverage; or, with nothing written, the errors that could have hidden a text or lost an entry."""
    report, name = Report(game.findings), po_name(language)
    with report.catching():
        original = _texts(game, game.language, report) if game.whole else None
        errors = [one for one in dict.fromkeys(report) if one.severity is Severity.ERROR]
        errors = [error for error in errors if error.file == name or not error.file.startswith("locales/")]
        if errors or original is None:
            return errors
        return _update(edition_of(game, language).translator, original, _texts(game, language, Report()))
    return [finding for finding in report if finding.severity is Severity.ERROR]


def _texts(game: Game, language: str, report: Report) -> list[Text]:
    """Those of its faces and its rules, and the names that a guide lists."""
    proof = compose(edition_of(game, language))
    guide(typesetter := proof.typesetter(), all_copies(game), {}, {})
    report.add(*proof.findings, *typesetter.drawing.findings)
    return [*proof.texts, *typesetter.drawing.texts]


def _update(translator: Translator, original: Sequence[Text], translated: Sequence[Text]) -> Coverage:
    """A translation may print a cell that its source does not."""
    game, language = translator.game, translator.language
    folder, name = Folder(game.folder), po_name(language)
    path = folder.inside(name, Place(name))
    old = read_po(folder, language) if path.exists() else polib.POFile()
    wanted = dict(_wanted(translator, list(translator.messages([*original, *translated]))))
    file = updated(old, wanted, language, game.id)
    data = str(file).encode()
    if not path.exists() or path.read_bytes() != data:
        if bundled.is_installed(path):
            hint = f"make a copy with pnp new DIR --from {game.id}, and translate that"
            raise CANNOT_WRITE.fault(Place(name), "this game is part of pnp's installation", hint)
        replace_file(path, data)
    live = (entry for entry in file if not entry.obsolete)
    needed = [entry for entry in live if translator.is_foreign(key_of(entry)) and has_words(entry.msgid)]
    done, fuzzy = sum(entry.translated() for entry in needed), sum(entry.fuzzy for entry in needed)
    in_tables = {text for text in original if isinstance(text, Source) and text in translator.catalogue.cells}
    return Coverage(game.folder / name, done + len(in_tables), fuzzy, len(needed) - done - fuzzy)


def _wanted(translator: Translator, messages: list[Message]) -> Iterator[tuple[Key, Wanted]]:
    """In the order of the game's files, after the glossary and before pnp's own words."""
    game, comments = translator.game, _Comments(translator.game)
    rules = {file: at for at, file in enumerate(game.rules.files if game.rules else (), 1)}

    def position(message: Message) -> tuple[object, ...]:
        file, line, _, sheet = message.sources[0].place
        return message.key.context != GLOSSARY, file != GAME_FILE, rules.get(file, 0), file, sheet or "", line

    for message in sorted(messages, key=position):
        key, places = message.key, (source.place._replace(column=None) for source in message.sources)
        needed = translator.language != game.language and has_words(key.text, letters=1)
        if key.context != OWN and (needed or translator.catalogue.entry(key)):
            yield key, Wanted(sorted(set(places), key=lambda place: place[:2]), comments.on(message))
    for key in own_keys():
        untranslated = translator.is_foreign(key) and not translator.own_words.entries
        if key in translator.catalogue.entries or untranslated:
            yield key, Wanted((), "pnp's own words, in English: for the print guide and the margins.")


class _Comments:
    """What a translator should know of an entry, beyond its context."""

    def __init__(self, game: Game) -> None:
        self._headings: dict[str, list[Source]] = {}  # by file
        for block in (one for one in (game.rules.blocks if game.rules else ()) if isinstance(one, Heading)):
            self._headings.setdefault(block.text.place.file, []).append(block.text)
        items = (item for part in game.components for item in part.items)
        self._owners = {cell.place: item.name for item in items for cell in item.fields.values()}

    def on(self, message: Message) -> str:
        key, place = message.key, message.sources[0].place
        if key.context == GLOSSARY:
            return "A term to translate one way everywhere. Put | between forms that differ: œil|yeux."
        if not has_words(key.text):
            return "Leave this empty if it is the same."
        if headings := self._headings.get(place.file):
            index = bisect_right(headings, place.line - 1, key=lambda heading: heading.place.line)
            is_under = index and key.context != "rules.heading"
            return f"Under: {headings[index - 1].text}" if is_under else ""
        name = self._owners.get(place, "")
        is_telling = name not in ("", key.text) and len(message.sources) == 1
        return f"On: {' '.join(name.split())}" if is_telling else ""
