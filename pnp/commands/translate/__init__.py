"""`pnp translate`: draws a game to learn what it prints, and brings one language's PO file up to date."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from pnp import bundled
from pnp.commands.translate.advice import OF_OWN_WORDS, Adviser
from pnp.compose.edition import edition_of
from pnp.compose.extras.guide import guide
from pnp.compose.proof import Proof, compose
from pnp.diagnostics.codes import CANNOT_WRITE
from pnp.diagnostics.findings import Finding, Place, Report, errors_in
from pnp.i18n.contexts import GLOSSARY, OWN
from pnp.i18n.translation import Message, Text, Translator, by_language, has_words
from pnp.impose.selections import all_copies
from pnp.model.catalogue import Catalogue, Key
from pnp.model.game import Game
from pnp.model.po import PoEntry, PoFile, Strings
from pnp.model.source import Source
from pnp.options import GAME_FILE
from pnp.read.catalogues import own_keys, po_name, read_po
from pnp.read.cell_records import record_name
from pnp.read.folder import Folder
from pnp.write.output.files import replace_file
from pnp.write.po.merging import Wanted, fuzzy, template, updated
from pnp.write.po.syntax import po_bytes

_OURS = " pnp translate writes this template afresh each time."


@dataclass(frozen=True)
class Coverage:
    file: Path
    translated: int
    fuzzy: int
    missing: int


def translate(game: Game, language: str) -> Coverage | list[Finding]:
    """The coverage; or, with nothing written, the errors that could have hidden a text or lost an entry."""
    coverage, files, report = translation_files(game, language)
    with report.catching():
        for name, data in files.items():
            _save(game, name, data)
    return coverage if coverage and not report else list(report)


def translation_files(game: Game, language: str) -> tuple[Coverage | None, dict[str, bytes], Report]:
    """What is to be written, by name; or else the errors."""
    report, name = Report(game.findings), po_name(language)
    with report.catching():
        proof = compose(replace(edition_of(game, game.language), measures_room=True)) if game.whole else None
        original = _texts(proof, report) if proof else []
        own = (name, record_name(language))
        errors = [one for one in errors_in(report) if one.file in own or not one.file.startswith("locales/")]
        if errors or proof is None:
            return None, {}, Report(errors)
        translated = compose(edition_of(game, language))
        translator = translated.edition.translator
        return *_updated(translator, original, _texts(translated, Report()), Adviser(proof)), Report()
    return None, {}, Report(errors_in(report))


def _texts(proof: Proof, report: Report) -> list[Text]:
    """Those of its faces and its rules, in any language, and the names that a guide lists."""
    guide(typesetter := proof.typesetter(), all_copies(proof.game), {}, {})
    report.add(*proof.findings, *typesetter.drawing.findings)
    foreign = (text for some in proof.foreign.values() for text in some)
    return [*proof.texts, *foreign, *by_language(typesetter.drawing.texts)[0]]


def _updated(
    translator: Translator, original: Sequence[Text], translated: Sequence[Text], adviser: Adviser
) -> tuple[Coverage, dict[str, bytes]]:
    """A translation may print a cell that its source does not."""
    game, language, catalogue = translator.game, translator.language, translator.catalogue
    folder, name = Folder(game.folder), po_name(language)
    old = read_po(folder, language) if folder.inside(name, Place(name)).exists() else PoFile(None, [], {})
    file = updated(old, dict(_wanted(translator, [*original, *translated], adviser)), language, game.id)
    files = {} if _is_the_same(old, file) else {name: po_bytes(file)}
    files |= {record_name(language): _record(catalogue)} if catalogue.cells or catalogue.stale else {}
    files |= _template(game, original, adviser)
    live = (entry for entry in file.entries if not entry.strings.is_obsolete)
    needed = [entry for entry in live if translator.is_foreign(entry.key) and has_words(entry.key.text)]
    doubtful = sum(entry.fuzzy for entry in needed)
    done = sum(all(entry.strings.forms) and not entry.fuzzy for entry in needed)
    in_tables = {text for text in original if isinstance(text, Source) and text in catalogue.cells}
    return Coverage(game.folder / name, done + len(in_tables), doubtful, len(needed) - done - doubtful), files


def _is_the_same(old: PoFile, new: PoFile) -> bool:
    """In whatever order an editor has left its entries."""
    before, after = ({entry[:2] for entry in file.entries} for file in (old, new))
    return old.header == new.header and len(old.entries) == len(new.entries) and before == after


def _save(game: Game, name: str, data: bytes) -> None:
    path = Folder(game.folder).inside(name, Place(name))
    if not path.exists() or path.read_bytes() != data:
        if bundled.is_installed(path):
            hint = f"make a copy with pnp new DIR --from {game.id}, and translate that"
            raise CANNOT_WRITE.fault(Place(name), "this game is part of pnp's installation", hint)
        replace_file(path, data)


def _template(game: Game, texts: Sequence[Text], adviser: Adviser) -> dict[str, bytes]:
    """One of that name that somebody else wrote is left alone."""
    path = Folder(game.folder).inside(name := f"locales/{game.id}.pot", Place(name))
    if not bundled.is_installed(path) and (not path.exists() or _OURS.encode() in path.read_bytes()):
        wanted = dict(_wanted(Translator(game, "und", Catalogue()), texts, adviser))
        return {name: po_bytes(template(wanted, game.id, _OURS))}
    return {}


def _record(catalogue: Catalogue) -> bytes:
    """A stale cell keeps its earlier source, so it stays stale."""
    pairs = {(source.text, cell.text) for source, cell in catalogue.cells.items()}
    pairs |= {(earlier, cell.text) for cell, earlier in catalogue.stale.values()}
    lines = ",\n".join(json.dumps(pair, ensure_ascii=False) for pair in sorted(pairs))
    return f'{{"cells": [\n{lines}\n]}}\n'.encode()


def _wanted(translator: Translator, texts: Sequence[Text], adviser: Adviser) -> Iterator[tuple[Key, Wanted]]:
    """In the order of the game's files, after the glossary and before pnp's own words."""
    game, catalogue = translator.game, translator.catalogue
    rules = {file: at for at, file in enumerate(game.rules.files if game.rules else (), 1)}

    def position(message: Message) -> tuple[object, ...]:
        file, line, _, sheet = message.sources[0].place
        return message.key.context != GLOSSARY, file != GAME_FILE, rules.get(file, 0), file, sheet or "", line

    for message in sorted(translator.messages(texts), key=position):
        key, places = message.key, {source.place._replace(column=None) for source in message.sources}
        needed = translator.language != game.language and has_words(key.text, letters=1)
        if key.context != OWN and (needed or catalogue.entry(key)):
            stale = next(filter(None, map(catalogue.stale.get, message.sources)), None)
            offer = stale and fuzzy(
                PoEntry(Strings(key, (stale.cell.printed.text,))), Key(None, stale.earlier)
            )
            yield key, Wanted(sorted(places, key=lambda place: place[:2]), adviser.on(message), offer)
    for key in own_keys():
        if key in catalogue.entries or (translator.is_foreign(key) and not translator.own_words.entries):
            yield key, Wanted((), OF_OWN_WORDS)
