"""Chooses the printed form of each text in one language."""

import re

from pnp.bundled import TEMPLATES_LABEL
from pnp.findings import MISSING_TRANSLATION, Report, quoted
from pnp.model.game import Catalogue, Game
from pnp.model.source import Source
from pnp.text.typography import base_language

_NOT_WORDS = re.compile(r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|:[a-z][\w-]*:|<[^<>]*>|&\w+;", re.DOTALL)
_WORD = re.compile(r"[^\W\d_]{2}")


def has_words(text: str) -> bool:
    """Numbers, single letters, icons and expressions need no translation."""
    return bool(_WORD.search(_NOT_WORDS.sub(" ", text)))


class Translator:
    """The game's text is in its own language. pnp's own is in English, and a game may translate it too."""

    def __init__(self, game: Game, language: str, own_words: Catalogue, report: Report) -> None:
        self.language = language
        self._source_language = game.language
        self._catalogue = game.catalogues.get(language, {})
        self._own_words = own_words
        self._report = report
        self._missing: set[str] = set()

    def __call__(self, source: Source) -> Source:
        """The translation, whose place is its entry in the PO file; or the source if there is none."""
        if source.place.file.startswith(TEMPLATES_LABEL):
            return self._catalogue.get(source.text) or self._own_words.get(source.text) or source
        if base_language(self.language) == base_language(self._source_language):
            return (
                self._catalogue.get(source.text, source) if self.language != self._source_language else source
            )
        if source.text not in self._catalogue and source.text not in self._missing and has_words(source.text):
            self._missing.add(source.text)
            message = f"{quoted(source.text)} has no translation in {self.language}"
            hint = f"add it to locales/{self.language}.po, or clear its fuzzy flag there"
            self._report.add(MISSING_TRANSLATION.at(source.place, message, hint))
        return self._catalogue.get(source.text, source)
