"""Chooses the printed form of each text in one language."""

import re
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from pnp.bundled import TEMPLATES_LABEL
from pnp.diagnostics.findings import Place
from pnp.expressions.evaluate import printed_literals
from pnp.i18n.contexts import GLOSSARY, KEYWORDS, OWN, Contexts
from pnp.i18n.plurals import parse_plurals, usual_plurals
from pnp.i18n.pseudo import pseudo
from pnp.model.catalogue import Catalogue, Entry, Key
from pnp.model.game import Game, Item
from pnp.model.source import Source
from pnp.options import PSEUDO
from pnp.regexes import regex
from pnp.text.typography import base_language

OWN_LANGUAGE = "en"  # of pnp's own words
_EMPHASIS = regex("</?[bi]>")
_NOT_WORDS = regex(
    r"\{\{.*?\}\}|\{%.*?%\}|\{#.*?#\}|:[a-z][\w-]*:|</?[a-zA-Z]+(?:\s[^<>]*=[^<>]*|\s*/?)>|&\w+;|\]\{[\w-]+\}|\]\([^()]*\)",
    re.DOTALL,
)


def prose_of(text: str) -> str:
    """Without its expressions, icons and tags, but with the words in quotes that its expressions print."""
    return " ".join(_NOT_WORDS.sub(" ", part) for part in (text, *printed_literals(text)))


def has_words(text: str, letters: int = 2) -> bool:
    """Numbers, single letters, icons and expressions need no translation."""
    return bool(re.search(rf"[^\W\d_]{{{letters}}}", prose_of(text)))


class Message(NamedTuple):
    """A text that a game prints, and everywhere that it is written."""

    key: Key
    sources: list[Source]


class Plural(NamedTuple):
    """A text that agrees with a number, as it is written."""

    source: Source
    plural: str


Text = Source | Plural


def source_of(text: Text) -> Source:
    return text.source if isinstance(text, Plural) else text


class Room(NamedTuple):
    """About how many more letters would fit where a text is printed."""

    place: Place
    spare: int


class Foreign(NamedTuple):
    """A text that its element sets in another language than its kit's."""

    language: str
    text: Text


def by_language(texts: Iterable[Text | Foreign]) -> tuple[list[Text], dict[str, list[Text]]]:
    """Those in the kit's language, and the others."""
    own, foreign = list[Text](), dict[str, list[Text]]()
    for text in texts:
        if isinstance(text, Foreign):
            foreign.setdefault(text.language, []).append(text.text)
        else:
            own.append(text)
    return own, foreign


class Translator:
    """The game's text is in its own language. pnp's own is in English, and a game may translate it too."""

    def __init__(self, game: Game, language: str, own_words: Catalogue) -> None:
        self.game = game
        self.language = language
        self.catalogue = game.catalogues.get(language, Catalogue())
        self.own_words = own_words
        self._known: dict[Source, Source] = {}
        self._contexts = Contexts(game)
        # Whether any of the game's own text may change.
        self.translates = bool(self.catalogue.cells or self.catalogue.entries or language == PSEUDO)

    def __call__(self, source: Source) -> Source:
        """The translation, with the place where it is written; or the source if there is none."""
        if self.translates or (self.own_words.entries and source.place.file.startswith(TEMPLATES_LABEL)):
            return self._known.get(source) or self._known.setdefault(source, self._translated(source))
        return source if source.shown is None else source.printed

    def keyword(self, word: Source) -> str:
        entry, _ = self.finished(Key(KEYWORDS, word.text))
        return entry.forms[0] if entry else word.text

    def name_of(self, item: Item) -> str:
        """For a list of items, where a workbook's bold and italic have no place."""
        if (cell := item.usual("name")) is None:
            return ""
        return _EMPHASIS.sub("", self(cell).text) if cell.shown else self(cell).text

    def key_of(self, source: Source) -> Key:
        return Key(self._contexts.of(source.place), source.printed.text)

    def _translated(self, source: Source) -> Source:
        if source in self.catalogue.cells:
            return self.catalogue.cells[source].printed
        entry, _ = self.finished(self.key_of(source))
        return Source(entry.forms[0], entry.place) if entry else source.printed

    def plural(self, number: float, forms: Sequence[Source]) -> Source:
        """`forms` are those of the language that they are written in."""
        key = Key(self._contexts.of(forms[0].place), forms[0].text, forms[-1].text)
        entry, catalogue = self.finished(key)
        if entry:
            rule = parse_plurals(catalogue.plural_forms)
            return Source(entry.forms[rule.form(number)], entry.place)
        rule = parse_plurals(usual_plurals(OWN_LANGUAGE if key.context == OWN else self.game.language))
        return forms[min(rule.form(number), len(forms) - 1)]

    def finished(self, key: Key) -> tuple[Entry | None, Catalogue]:
        """The entry that is printed for a text, if any, and the catalogue that it is in."""
        for catalogue in (self.catalogue, self.own_words) if key.context == OWN else (self.catalogue,):
            if (entry := catalogue.entry(key)) and entry.ready:
                return entry, catalogue
        return None, self.catalogue

    def is_foreign(self, key: Key) -> bool:
        """Whether a text is written in another language than this. British for American is not."""
        written_in = OWN_LANGUAGE if key.context == OWN else self.game.language
        return base_language(written_in) != base_language(self.language)

    def messages(self, texts: Iterable[Text]) -> Iterator[Message]:
        """The glossary and the keywords, then these texts, less those that a table translates."""
        found = {Key(GLOSSARY, term.text): [term] for term in self.game.glossary}
        found |= {Key(KEYWORDS, word.text): [word] for word, _ in self.game.theme.keywords}
        for text in dict.fromkeys(texts):
            source, plural = text if isinstance(text, Plural) else (text, "")
            if source.text and source not in self.catalogue.cells:
                key = Key(self._contexts.of(source.place), source.printed.text, plural)
                found.setdefault(key, []).append(source)
        return (Message(key, sources) for key, sources in found.items())


class PseudoTranslator(Translator):
    """Each text keeps its source's place, since that is where a cure would go."""

    def __call__(self, source: Source) -> Source:
        return Source(pseudo(source.printed.text), source.place)

    def keyword(self, word: Source) -> str:
        return pseudo(word.text)

    def plural(self, number: float, forms: Sequence[Source]) -> Source:
        return self(super().plural(number, forms))


def translator_of(game: Game, language: str, own_words: Catalogue) -> Translator:
    return (PseudoTranslator if language == PSEUDO else Translator)(game, language, own_words)
