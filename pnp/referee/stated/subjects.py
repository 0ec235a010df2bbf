"""What a phrase such as "spice cards" names among a game's pieces, and how many of those there are."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import product
from json import dumps
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.i18n.translation import Translator, prose_of
from pnp.model.game import Component, Kind
from pnp.model.source import number_in, slug

_NOUNS = {
    Kind.DECK: "card carte karte karten carta kaart kaarten karta karty kart deck paquet pioche",
    Kind.TOKENS: "token jeton marker marqueur counter pion tile tuile piece plattchen ficha segnalino",
    Kind.STANDEES: "standee pawn pion figure figurine piece",
    Kind.DIE: "die dice des wurfel dado dadi",
    Kind.SHEET: "sheet card feuille fiche carte",
}
_FILLERS = ("de", "d", "du", "of", "di", "playing", "game", "jeu", "a", "jouer")
_ENDINGS = (("(?<=[la])ves$", "f"), ("ies$", "y"), ("aux$", "al"), ("(?<=..)[sx]$", ""), ("(?<=..)e$", ""))
_LONGEST, _MOST_VALUES = 6, 200  # words of a name; values of a column that groups


class Subject(NamedTuple):
    total: int
    expression: str  # that gives it
    place: Place
    is_named: bool  # by more than a word such as "cards"
    is_component: bool


class _Meaning(NamedTuple):
    part: str
    rows: frozenset[int] | None = None  # with none, all of them
    column: str = ""
    value: str = ""
    is_named: bool = True


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    """Less the endings of an English or a French plural or feminine."""
    for ending, plain in _ENDINGS:
        word = re.sub(ending, plain, word)
    return word


def _stems(text: str) -> tuple[str, ...]:
    return tuple(map(_stem, slug(prose_of(text)).split("_")))


class Subjects:
    def __init__(self, translator: Translator) -> None:
        self._translator = translator
        game = translator.game
        self._parts = {part.id: part for part in game.components if part.items and not part.board}

    @cached_property
    def _terms(self) -> dict[tuple[str, ...], list[_Meaning]]:
        terms: dict[tuple[str, ...], list[_Meaning]] = {}
        for part in self._parts.values():
            for words, meaning in dict.fromkeys(self._terms_of(part)):
                terms.setdefault(words, []).append(meaning)
        return terms

    def _terms_of(self, part: Component) -> Iterator[tuple[tuple[str, ...], _Meaning]]:
        nouns, translate = set(map(_stem, _NOUNS.get(part.kind, "").split())), self._translator
        yield from (((noun,), _Meaning(part.id, is_named=False)) for noun in nouns)
        for whole in (part, *filter(None, [part.split_from])):
            for name in map(_stems, (whole.id, whole.name.text, translate(whole.name).text)):
                if own := tuple(word for word in name if word not in nouns):
                    yield from ((words, _Meaning(part.id)) for words in (name, own))
        for plain, column in part.items[0].columns.items():
            holders: dict[str, list[int]] = {}
            for row, item in enumerate(part.items):
                holders.setdefault(item.fields[column].text, []).append(row)
            is_name = part.items[0].usual("name") is part.items[0].fields[column]
            for value, rows in holders.items() if is_name or len(holders) <= _MOST_VALUES else ():
                meaning = _Meaning(part.id, frozenset(rows), plain, value)
                if value.isdecimal():  # as in "level 2 cards"
                    yield (*_stems(column), value), meaning
                elif value and number_in(value) is None and value.count(" ") < _LONGEST:
                    yield from (
                        (_stems(text), meaning)
                        for text in (value, translate(part.items[rows[0]].fields[column]).text)
                    )

    def is_a_noun(self, word: str) -> bool:
        """Such as "cards", after which a phrase is whole."""
        return any(not meaning.is_named for meaning in self._terms.get((_stem(word),), ()))

    def at_start_of(self, words: Sequence[str]) -> tuple[list[Subject], int]:
        """All that the first words may mean, and how many words those are."""
        stems, senses, at, end = tuple(map(_stem, words)), list[list[_Meaning]](), 0, 0
        while at < len(stems) and len(senses) < 4:
            ends = range(min(len(stems), at + _LONGEST), at, -1)
            if found := next((stop for stop in ends if stems[at:stop] in self._terms), 0):
                senses.append(self._terms[stems[at:found]])
                at = end = found
            elif words[at] in _FILLERS:
                at += 1
            else:
                break
        return (self._subjects(senses) if senses else []), end

    def _subjects(self, senses: Sequence[Sequence[_Meaning]]) -> list[Subject]:
        found: dict[str, list[Subject]] = {}
        for name, part in self._parts.items():
            ways = product(*([meaning for meaning in sense if meaning.part == name][:6] for sense in senses))
            found[name] = [subject for way in ways if (subject := _subject(part, way))]
        subjects = [subject for some in found.values() for subject in some]
        firsts = {name: some[0] for name, some in found.items() if some}
        families = [[firsts[name] for name in firsts if self._parts[name].kind is kind] for kind in Kind]
        return [
            *subjects,
            *(_sum(family) for family in (*families, list(firsts.values())) if len(family) > 1),
        ]


def _subject(part: Component, meanings: Sequence[_Meaning]) -> Subject | None:
    filters = {meaning.column: meaning for meaning in meanings if meaning.rows is not None}
    rows = set(range(len(part.items))).intersection(
        *(meaning.rows for meaning in meanings if meaning.rows is not None)
    )
    if not rows:
        return None
    items, whole = [part.items[row] for row in sorted(rows)], f"components.{part.id}"
    whole = whole if part.id.isidentifier() else f"components[{dumps(part.id)}]"
    if len(items) == 1 and any(meaning.value == items[0].name for meaning in filters.values()):
        expression = f"{whole}.item({dumps(items[0].id, ensure_ascii=False)}).qty"
    else:
        tests = ", ".join(
            f"{column}={dumps(one.value, ensure_ascii=False)}" for column, one in filters.items()
        )
        expression = f"{whole}.count({tests})" if tests else f"{whole}.total"
    is_named = any(meaning.is_named for meaning in meanings)
    return Subject(sum(item.qty for item in items), expression, items[0].place, is_named, not filters)


def _sum(subjects: Sequence[Subject]) -> Subject:
    return subjects[0]._replace(
        total=sum(one.total for one in subjects), expression=" + ".join(one.expression for one in subjects)
    )
