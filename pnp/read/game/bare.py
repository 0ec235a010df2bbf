"""A table, a rulebook or finished cards with no game.yaml: the game that they stand for."""

import re
from pathlib import Path
from typing import Any

from pnp.diagnostics.codes import RULES_DOUBT
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.options import FORMAT, LANGUAGE, READING, Corrections, is_finished_deck, is_rulebook
from pnp.read.folder import Folder
from pnp.read.game.lone_table import described_table
from pnp.read.rules.front_matter import front_matter
from pnp.read.yaml.nodes import Node, Scalar, YamlMap
from pnp.regexes import regex
from pnp.text import markup

_FIRST_HEADING = regex(r"^# +(.*[^#\s])|^(\S.*)\n=+ *$|<h1[^<>]*>(.+?)</h1>", re.MULTILINE)


def name_of(path: Path) -> str:
    return path.stem if path.is_file() else path.resolve().name


def implied_game(path: Path, corrections: Corrections, report: Report) -> Node:
    """It settles no more than it must, so that the readers report their guesses."""

    def node(value: Any) -> Node:
        if isinstance(value, dict):
            return YamlMap.of(place, {key: node(part) for key, part in value.items()})
        return Scalar(str(value).lower() if isinstance(value, bool) else str(value), place)

    place = Place(path.resolve().name if path.is_dir() else path.name)
    return node(described(path, corrections, report))


def described(path: Path, corrections: Corrections, report: Report) -> dict[str, Any]:
    if is_rulebook(path):
        return _rulebook(path, report)
    if not is_finished_deck(path):
        return described_table(path, corrections, report)
    given = {"sheet": "".join(corrections.sheets[:1]), "quantity": corrections.quantity}
    items = {"file": path.name if path.is_file() else "."} | {key: one for key, one in given.items() if one}
    deck = {"kind": "deck", "name": name_of(path), "items": items}
    deck |= {"size": corrections.size} if corrections.size else {}
    return {"format": FORMAT, "reading": READING, "title": name_of(path), "components": {"cards": deck}}


def _rulebook(path: Path, report: Report) -> dict[str, Any]:
    """Words are not hyphenated unless the front matter gives their language."""
    place = Place(path.name)
    text = Folder.of(path).read_text(path.name, place)
    values = front_matter(text, place, True).values
    heading = _FIRST_HEADING.search(text[:5000])
    title = values.get("title") or (heading and markup.plain(markup.parse(heading[heading.lastindex or 0])))
    if (language := values.get("lang") or values.get("language", "")) and not LANGUAGE.fullmatch(language):
        message = f"{quoted(language)} is not a language's code, so the text is set as English"
        report.add(RULES_DOUBT.at(place, message, "write one such as lang: fr"))
        language = ""
    rules = {"file": path.name, "plain": True} | ({} if language else {"hyphens": False})
    title = re.sub(r"\s*\{[#:].*", "", title or "") or path.stem
    return {"format": FORMAT, "title": title, "language": language or "en", "cover": "none", "rules": rules}
