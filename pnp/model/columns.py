"""The roles of a table's columns under `reading: 1`. Released games depend on them, so they cannot change."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache

from pnp.model.reading import CARD_ROLES, LONGEST_COST, Roles
from pnp.model.source import Source, slug

# Where a table has several for one role, the first that is filled has it.
USUAL = {
    role: tuple(names.split())
    for role, names in {
        "name": "name nom title titre card_name card_title nombre titel titulo card carte karte carta",
        "cost": "cost cout price prix kosten preis coste costo precio",
        "type": "type category categorie card_type typ kategorie tipo categoria",
        "text": "text texte effect effet description card_text rules ability regle regles pouvoir"
        " effekt beschreibung texto efecto descripcion",
        "flavour": "flavour flavor flavour_text flavor_text ambiance citation quote",
        "image": "image art picture illustration img bild imagen",
        "icon": "icon icone icono",
        "colour": "colour color couleur farbe",
        "rank": "rank rang value valeur wert valor",
        "suit": "suit enseigne famille palo",
    }.items()
}
_TITLES = range(4, 33)  # the lengths of what may be a title, under a heading that does not say so
_OF_JINJA = ("true", "false", "none", "not", "and", "or", "in", "is", "if", "else")
_TAKEN = (*_OF_JINJA, "id", "item", "game", "facts", "components", "component", "palette", "icons", "low_ink")


@lru_cache(maxsize=256)
def plain_names(columns: tuple[str, ...]) -> dict[str, str]:
    uses = Counter(map(slug, columns))
    return {slug(name): name for name in columns if uses[slug(name)] == 1}


def variable_for(column: str, columns: tuple[str, ...]) -> str:
    """How an expression names it."""
    name = slug(column)
    is_simple = name in plain_names(columns) and name.isascii() and name.isidentifier() and name not in _TAKEN
    return name if is_simple else f"item[{json.dumps(column, ensure_ascii=False)}]"


@lru_cache(maxsize=1024)
def usual_columns(columns: tuple[str, ...], role: str) -> list[str]:
    named = plain_names(columns)
    return [named[plain] for plain in USUAL.get(role, ()) if plain in named]


def first_roles(rows: Sequence[Mapping[str, Source]]) -> Roles:
    """With no usual heading, the first other column may be the name, and a long last one the text."""
    headings = tuple(rows[0]) if rows else ()
    filled = [name for name in headings if any(row[name].text for row in rows)]
    columns = {
        role: [name for name in usual_columns(headings, role) if name in filled] for role in CARD_ROLES
    }
    spare = [name for name in filled if not any(name in taken for taken in columns.values())]

    def lengths(column: str) -> list[int]:
        return [len(text) for row in rows if (text := row[column].text)]

    longest = {"cost": LONGEST_COST}
    if spare and not columns["name"]:
        sizes = lengths(spare[0])
        if 2 * sum(size in _TITLES for size in sizes) >= len(sizes):
            columns["name"], longest["name"] = [spare.pop(0)], _TITLES[-1]
    if spare and not columns["text"] and max(lengths(spare[-1])) > _TITLES[-1]:
        columns["text"] = [spare.pop()]
    return Roles({role: some for role, some in columns.items() if some}, longest)
