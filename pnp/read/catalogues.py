"""Translations, from `locales/<language>.po`."""

import re

import polib

from pnp.findings import BAD_CATALOGUE, Place, Report, quoted
from pnp.model.game import Catalogue
from pnp.model.source import Source
from pnp.read.folder import Folder

LANGUAGE = re.compile(r"[a-z]{2,3}(?:[-_][A-Za-z0-9]{2,8})*")


def read_catalogues(folder: Folder, report: Report) -> dict[str, Catalogue]:
    found: dict[str, Catalogue] = {}
    for path in sorted((folder.root / "locales").glob("[!.]*.po")):
        name = f"locales/{path.name}"
        start = Place(folder.label(name))
        with report.catching():
            if not LANGUAGE.fullmatch(path.stem):
                hint = "name the file with a language code, such as fr.po or pt_BR.po"
                raise BAD_CATALOGUE.fault(start, f"{quoted(path.stem)} is not a language", hint)
            found[path.stem] = _catalogue(folder.read_text(name, start), start, report)
    return found


def _catalogue(text: str, start: Place, report: Report) -> Catalogue:
    _check_strings(text, start)
    try:
        entries = polib.pofile(text + "\n")  # with a line end, polib cannot take the text for a file's name
    except (OSError, ValueError, LookupError) as error:
        line = re.search(r"line (\d+)", str(error))
        hint = 'write each entry as msgid "…" then msgstr "…", with \\" for a quote inside'
        raise BAD_CATALOGUE.fault(
            start._replace(line=int(line[1]) if line else 1), "this is not PO syntax", hint
        ) from None
    catalogue: dict[str, Source] = {}
    for entry in entries.translated_entries():
        place = start._replace(line=entry.linenum or 1)
        if entry.msgid in catalogue and catalogue[entry.msgid].text != entry.msgstr:
            message = (
                f"{quoted(entry.msgid)} is translated otherwise on line {catalogue[entry.msgid].place.line}"
            )
            report.add(BAD_CATALOGUE.at(place, message, "keep one of the two entries"))
        elif entry.msgstr.strip():
            catalogue[entry.msgid] = Source(entry.msgstr, place)
    return catalogue


def _check_strings(text: str, start: Place) -> None:
    """polib takes the last character of an unclosed string for its quote, and so would lose it."""
    for number, line in enumerate(map(str.strip, text.split("\n")), 1):
        if line.startswith(("msg", '"')) and not re.fullmatch(r'[\w\[\]]*\s*"(?:[^"\\]|\\.)*"', line):
            hint = 'put the text between two quotes, with \\" for a quote inside'
            raise BAD_CATALOGUE.fault(start._replace(line=number), "a quote is missing or out of place", hint)
