"""Translations, from `locales/<language>.po`."""

import re
from functools import cache
from typing import TYPE_CHECKING

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_CATALOGUE
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.i18n.plurals import parse_plurals, usual_plurals
from pnp.model.catalogue import Catalogue, Entry, Key
from pnp.options import LANGUAGE
from pnp.read.folder import TEMPLATES, Folder
from pnp.text.typography import base_language

if TYPE_CHECKING:
    from polib import POEntry, POFile

_UNSET = "nplurals=INTEGER"  # as gettext's templates have it


def po_name(language: str) -> str:
    return f"locales/{language}.po"


def read_catalogues(folder: Folder, report: Report) -> dict[str, Catalogue]:
    found: dict[str, Catalogue] = {}
    for path in sorted((folder.root / "locales").glob("[!.]*.po")):
        start = folder.start(po_name(path.stem))
        with report.catching():
            if not LANGUAGE.fullmatch(path.stem):
                hint = "name the file with a language code, such as fr.po or pt_BR.po"
                raise BAD_CATALOGUE.fault(start, f"{quoted(path.stem)} is not a language", hint)
            found[path.stem], findings = _read(start, path.stem, folder.read_text(po_name(path.stem), start))
            report.add(*findings)
    return found


@cache
def own_words(language: str) -> Catalogue:
    """pnp's own words in a language; none if it does not come with them."""
    if not (TEMPLATES.root / (name := po_name(base := base_language(language)))).is_file():
        return Catalogue()
    return _read(start := TEMPLATES.start(name), base, TEMPLATES.read_text(name, start))[0]


def own_keys() -> list[Key]:
    """All that pnp may print of its own. A test holds the French catalogue to that."""
    return list(own_words("fr").entries)


def read_po(folder: Folder, language: str) -> "POFile":
    start = folder.start(po_name(language))
    return _parsed(folder.read_text(po_name(language), start), start)


def _parsed(text: str, start: Place) -> "POFile":
    import polib

    _check_strings(text, start)
    try:
        # With a line end, polib cannot take the text for a file's name.
        return polib.pofile(text + "\n", encoding="utf-8")
    except (OSError, ValueError, LookupError) as error:
        line = re.search(r"line (\d+)", str(error))
        hint = 'write each entry as msgid "…" then msgstr "…", with \\" for a quote inside'
        place = start._replace(line=int(line[1]) if line else 1)
        raise BAD_CATALOGUE.fault(place, "this is not PO syntax", hint) from None


def key_of(entry: "POEntry") -> Key:
    return Key(entry.msgctxt or None, entry.msgid, entry.msgid_plural)


def plural_forms(file: "POFile", language: str) -> str:
    header = file.metadata.get("Plural-Forms", _UNSET)
    return usual_plurals(language) if header.startswith(_UNSET) else header


@latest
def _read(start: Place, language: str, text: str) -> tuple[Catalogue, Report]:
    file, report = _parsed(text, start), Report()
    header = plural_forms(file, language)
    try:
        forms = parse_plurals(header).forms
    except ValueError:
        message = f"the header's Plural-Forms cannot be {quoted(header)}"
        raise BAD_CATALOGUE.fault(start, message, f"write {usual_plurals(language)}") from None
    entries: dict[Key, Entry] = {}
    for written in (written for written in file if not written.obsolete):
        key, place = key_of(written), start._replace(line=written.linenum or 1)
        texts = [written.msgstr_plural.get(n, "") for n in range(forms)] if key.plural else [written.msgstr]
        entry = Entry(tuple(texts), place, written.fuzzy)
        if key not in entries or not entries[key].started:
            entries[key] = entry
        elif entry.started and entry.forms != entries[key].forms:
            message = f"{quoted(key.text)} is translated otherwise on line {entries[key].place.line}"
            report.add(BAD_CATALOGUE.at(place, message, "keep one of the two entries"))
    return Catalogue(entries, {}, header), report


def _check_strings(text: str, start: Place) -> None:
    """polib takes the last character of an unclosed string for its quote, and so would lose it."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith(("msg", '"')) and not re.fullmatch(r'[\w\[\]]*\s*"(?:[^"\\]|\\.)*"', line):
            hint = 'put the text between two quotes, with \\" for a quote inside'
            raise BAD_CATALOGUE.fault(start._replace(line=number), "a quote is missing or out of place", hint)
