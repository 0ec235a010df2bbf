"""Columns such as `text_fr` or `Text (fr)`: they leave the items, and join that language's catalogue."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace

from pnp.model.catalogue import Catalogue
from pnp.model.game import Item
from pnp.model.source import Source, number_in, slug
from pnp.read.tables.headings import Headings
from pnp.regexes import regex
from pnp.text.typography import base_language

# Codes that are seldom anything else at the end of a column's name, as `id`, `no`, `hp` and `to` are.
_LANGUAGES = frozenset(
    """ar bg bs ca cs cy da de el en eo es et eu fi fr ga gl he hr hu it ja ko lt lv mk nb nl nn pl pt ro ru
    sk sl sq sr sv tr uk vi zh""".split()  # noqa: SIM905
)
_SUFFIXED = regex(r"(.+?)[\s_.:(\[-]+([A-Za-z]{2,3})(?:[-_]([A-Za-z]{2}))?[)\]]?")


def language_of(column: str, known: Collection[str] = ()) -> tuple[str, str] | None:
    """The name before a language's code, and that code. `known` are the languages that a game has anyway."""
    if not (found := _SUFFIXED.fullmatch(column)):
        return None
    name, language, region = found[1], found[2].lower(), found[3]
    if region and language in (*_LANGUAGES, *map(base_language, known)):
        code = f"{language}_{region.upper()}"
        return name, next((other for other in known if other.replace("-", "_") == code), code)
    if region:  # cost_max_fr
        name, language = column[: found.end(2)], region.lower()
    return (name, language) if language in _LANGUAGES or language in known else None


def without_language(column: str) -> str:
    return found[0] if (found := language_of(column)) else column


class TranslatedColumns:
    def __init__(self, language: str, catalogues: Mapping[str, Catalogue], headings: Headings) -> None:
        self._role_of = headings.role_of
        self._language = language
        self._catalogues = catalogues
        self._cells: dict[str, dict[Source, Source]] = {}

    @property
    def catalogues(self) -> dict[str, Catalogue]:
        """Those given, with the cells taken so far."""
        return {
            name: replace(self._catalogues.get(name, Catalogue()), cells=self._cells.get(name, {}))
            for name in sorted({*self._catalogues, *self._cells})
        }

    def keep(self, names: Iterable[Source]) -> None:
        """These are the same in every language."""
        for cells in self._cells.values():
            cells |= {name: name for name in names}

    def taken_from(self, items: Sequence[Item]) -> tuple[Item, ...]:
        renamed, translating = self._roles(list(items[0].fields) if items else [])
        translating = {name: role for name, role in translating.items() if not _is_a_figure(name, items)}
        if not (renamed or translating):
            return tuple(items)
        left = []
        for item in items:
            for column, (original, language) in translating.items():
                cells = self._cells.setdefault(language, {})
                if item.fields[column].text:
                    cells[item.fields[original]] = item.fields[column]
            own = (name for name in item.fields if name not in translating)
            left.append(item._replace(fields={renamed.get(name, name): item.fields[name] for name in own}))
        return tuple(left)

    def _roles(self, columns: list[str]) -> tuple[dict[str, str], dict[str, tuple[str, str]]]:
        """The plain name of each column like `text_en`; and the original and language of each translation."""
        known = (self._language, *self._catalogues)
        suffixed = {column: found for column in columns if (found := language_of(column, known))}
        originals = {slug(column): column for column in columns}
        renamed = {
            column: name
            for column, (name, language) in suffixed.items()
            if language == self._language and slug(name) not in originals
        }
        originals |= {slug(name): column for column, name in renamed.items()}
        # So that `Nom (fr)` translates `Name`.
        by_role = {self._role_of(name): column for name, column in reversed(originals.items())}
        translating = {
            column: (original, language)
            for column, (name, language) in suffixed.items()
            if language != self._language
            and (original := originals.get(slug(name)) or by_role.get(self._role_of(name)))
        }
        return renamed, translating


def _is_a_figure(column: str, items: Sequence[Item]) -> bool:
    """`Pay (hr)` is not Croatian."""
    texts = [text for item in items if (text := item.fields[column].text)]
    return bool(texts) and all(number_in(text) is not None for text in texts)
