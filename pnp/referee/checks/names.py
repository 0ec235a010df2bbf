"""Checks that the cards which a card's text names are still in the game."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from pnp.diagnostics.findings import Severity, quoted
from pnp.model.game import Game, Kind
from pnp.model.source import Source, slug
from pnp.referee.registry import Problem, check
from pnp.regexes import regex

_NAME = r"([^\W\d_a-zß-ÿ][^\n.!?:;*\"“”«»\[\]{}<>]{1,48})"
_MARKS = {
    "quotes": rf"[\"“«„]\s?{_NAME}(?<!,)[\"”»“]",
    "brackets": rf"\[\[?{_NAME}\]\]?(?![({{\]])",
    "style": rf"\[{_NAME}\]\{{[\w-]+\}}",
    "bold": rf"(?:\*\*|<b>){_NAME}(?:\*\*|</b>)",
    "italic": rf"(?:(?<!\*)\*|\b_|<i>){_NAME}(?:\*(?!\*)|_\b|</i>)",
}
_MARKED, _ANY_MARK = regex("|".join(_MARKS.values())), regex(r"[\"“«„\[*_<]")
_CALLED = regex(r"\b(?:named|called|cards?|cartes?|nommée?|appelée?)\s*$", re.IGNORECASE)
_A_KIND = regex(r"\b(?:as|comme)(?: an?| une?)?\s*$")
_AS_AN_OBJECT = regex(
    r"\b(?:a|an|the|each|your|for|with|have|play|discard|control|reveal|une?|l[ea]|votre|avec|avez|jouez|défaussez)\s*$",
    re.IGNORECASE,
)
_A_CARD = regex(r"\s*cards?\b")
_ANOTHER_THING = regex(r"\s*(?:token|counter|marker|phase|step|action|dam|d[ie]c?e\b|\d)")


class _Mention(NamedTuple):
    cell: Source
    found: re.Match[str]

    @property
    def mark(self) -> str:
        return list(_MARKS)[(self.found.lastindex or 1) - 1]

    @property
    def name(self) -> str:
        return self.found[self.found.lastindex or 1].strip()

    @property
    def sides(self) -> tuple[str, str]:
        return self.cell.text[: self.found.start()], self.cell.text[self.found.end() :]


def _key(name: str) -> str:
    return re.sub(r"(?:^(?:the|l[ea]s?|l)_)|e?s(?=_|$)|e(?=_|$)", "", slug(name))


class _Names:
    def __init__(self, game: Game) -> None:
        self._game = game
        self._items = [item for part in game.components for item in part.items]
        self.of_cards = {_key(item.name): item.name for item in self._items if item.name}
        self.of_ids = {_key(item.id): item.name for item in self._items if item.name}

    @cached_property
    def others(self) -> set[str]:
        """Types, keywords, headings, components: whatever else a marked word may be."""
        game = self._game
        cells = {cell.text for item in self._items for cell in item.fields.values() if len(cell.text) < 50}
        terms = [
            *game.glossary,
            *(word for word, _ in game.theme.keywords),
            *(part.name for part in game.components),
        ]
        texts = (
            *cells,
            *(term.text for term in terms),
            *(name for item in self._items[:1] for name in item.fields),
        )
        return {
            _key(part)
            for text in texts
            if not _ANY_MARK.search(text)
            for part in re.split(r"[,|/;]| [-–—] ", text)
        }

    @cached_property
    def rules(self) -> str:
        return (
            f"_{_key(' '.join(block.text.text for block in self._game.rules.blocks))}_"
            if self._game.rules
            else ""
        )


@check("unknown-name", Severity.WARNING)
def unknown_names(game: Game) -> Iterator[Problem]:
    """A card that names another, in quotes or in bold, is wrong once that one is renamed or gone."""
    items = (item for part in game.components if part.kind is Kind.DECK for item in part.items)
    cells = {
        cell: None
        for item in items
        for cell in item.fields.values()
        if _ANY_MARK.search(cell.text)
        and all(cell is not item.usual(role) for role in ("name", "image", "flavour"))
    }
    mentions = [_Mention(cell, found) for cell in cells for found in _MARKED.finditer(cell.text)]
    # One that opens its line is a label or a quotation.
    mentions = [
        one
        for one in mentions
        if one.name.count(" ") < 6 and any(map(str.isalpha, one.sides[0].rpartition("\n")[2]))
    ]
    if not (mentions and game.whole):
        return
    names = _Names(game)
    by_mark = {mark: {_key(one.name) for one in mentions if one.mark == mark} for mark in _MARKS}
    unknown = {_key(one.name): one for one in reversed(mentions)}
    for key, one in reversed(unknown.items()):
        if key in names.of_cards or key in names.others or _A_KIND.search(one.sides[0]):
            continue
        meant = names.of_ids.get(key) or _nearest(key, names)
        if meant or _is_meant_as_a_name(
            one, names, by_mark[one.mark] - names.others | (by_mark[one.mark] & names.of_cards.keys())
        ):
            hint = (
                f"did you mean {quoted(meant)}?"
                if meant
                else "correct it; or, if it is no card, list it under glossary"
            )
            yield Problem(
                one.cell.place,
                f"{one.cell.place.column} names {quoted(one.name)}, and no card is called that",
                hint,
            )


def _is_meant_as_a_name(mention: _Mention, names: _Names, alike: set[str]) -> bool:
    """`alike` are marked as it is. If many are no cards, they are keywords, or another table's."""
    key, (before, after) = _key(mention.name), mention.sides
    known = len(alike & names.of_cards.keys())
    is_a_part = any(f"_{key}_" in f"_{name}_" for name in names.of_cards)
    if mention.name.isupper() or _ANOTHER_THING.match(after) or len(alike) - known > max(2, known):
        return False
    if is_a_part and (mention.mark == "quotes" or not known):  # as in: a card with "Pie" in its name
        return False
    is_named = mention.mark == "quotes" or _AS_AN_OBJECT.search(before)
    return bool(
        known
        or _CALLED.search(before)
        or _A_CARD.match(after)
        or (is_named and f"_{key}_" not in names.rules)
    )


def _nearest(key: str, names: _Names) -> str | None:
    from rapidfuzz import fuzz, process

    found = process.extractOne(key, list(names.of_cards), scorer=fuzz.ratio, score_cutoff=85)
    return names.of_cards[found[0]] if found else None
