"""Translations, from `locales/<language>.po`."""

from functools import cache

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_CATALOGUE
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.i18n.plurals import parse_plurals, usual_plurals
from pnp.model.catalogue import Catalogue, Entry, Key
from pnp.model.po import PoFile
from pnp.options import LANGUAGE
from pnp.read.folder import TEMPLATES, Folder
from pnp.read.po import parse_po
from pnp.text.typography import base_language

UNSET_PLURALS = "nplurals=INTEGER"  # as gettext's templates have it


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
            found[path.stem], findings = _read(start, path.stem, folder.read_bytes(po_name(path.stem), start))
            report.add(*findings)
    return found


@cache
def own_words(language: str) -> Catalogue:
    """pnp's own words in a language; none if it does not come with them."""
    if not (TEMPLATES.root / (name := po_name(base := base_language(language)))).is_file():
        return Catalogue()
    return _read(start := TEMPLATES.start(name), base, TEMPLATES.read_bytes(name, start))[0]


def own_keys() -> list[Key]:
    """All that pnp may print of its own. A test holds the French catalogue to that."""
    return list(own_words("fr").entries)


def read_po(folder: Folder, language: str) -> PoFile:
    start = folder.start(po_name(language))
    return parse_po(folder.read_bytes(po_name(language), start), start)


def plural_forms(file: PoFile, language: str) -> str:
    header = file.fields.get("Plural-Forms", UNSET_PLURALS)
    return usual_plurals(language) if header.startswith(UNSET_PLURALS) else header


@latest
def _read(start: Place, language: str, data: bytes) -> tuple[Catalogue, Report]:
    file, report = parse_po(data, start), Report()
    header = plural_forms(file, language)
    try:
        forms = parse_plurals(header).forms
    except ValueError:
        message = f"the header's Plural-Forms cannot be {quoted(header)}"
        raise BAD_CATALOGUE.fault(start, message, f"write {usual_plurals(language)}") from None
    entries: dict[Key, Entry] = {}
    for written in (written for written in file.entries if not written.strings.is_obsolete):
        key, place = written.key, start._replace(line=written.line)
        texts = (*written.strings.forms, *[""] * forms)[: forms if key.plural else 1]
        entry = Entry(texts, place, written.fuzzy)
        if key not in entries or not entries[key].started:
            entries[key] = entry
        elif entry.started and entry.forms != entries[key].forms:
            message = f"{quoted(key.text)} is translated otherwise on line {entries[key].place.line}"
            report.add(BAD_CATALOGUE.at(place, message, "keep one of the two entries"))
    return Catalogue(entries, {}, header), report
