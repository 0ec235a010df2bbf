"""The usual names of a table's columns, as slugs, in English, French, German and Spanish."""

from collections.abc import Iterable

from pnp.model.source import slug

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
QUANTITY = (
    *("qty", "quantity", "quantities", "copies", "count", "card_count", "number_of_copies"),
    *("quantite", "quantites", "qte", "exemplaires", "nombre_d_exemplaires", "nb_exemplaires"),
    *("anzahl", "menge", "stuckzahl", "stueckzahl", "exemplare", "kopien"),
    *("cantidad", "copias", "ejemplares", "unidades"),
)
DECK = ("deck", "paquet", "pioche", "stapel", "mazo")
_HEADINGS = {
    "en": ("name", "title", "card", "cost", "price", "text", "effect", "quantity", "qty", "count"),
    "fr": ("nom", "titre", "carte", "cout", "prix", "texte", "effet", "quantite", "qte", "exemplaires"),
    "de": ("anzahl", "menge", "karte", "titel", "kosten", "preis", "typ", "effekt", "beschreibung"),
    "es": ("cantidad", "copias", "carta", "titulo", "coste", "precio", "tipo", "texto", "efecto"),
}
_OTHERS = "id row column terrain via label notes points question answer front back recto verso word mot"
_KNOWN = frozenset().union(*USUAL.values(), QUANTITY, DECK, _OTHERS.split())


def is_usual(heading: str) -> bool:
    return slug(heading) in _KNOWN


def role_of(heading: str) -> str:
    """The same for `Text` and `Texte`. A heading that has no role stands for itself."""
    name = slug(heading)
    return next((role for role, names in USUAL.items() if name in names), name)


def language_of_headings(headings: Iterable[str], among: Iterable[str]) -> str:
    """For a table with no game.yaml. In a tie, the first."""
    names = [slug(heading) for heading in headings]
    return max(among, key=lambda language: sum(map(names.count, _HEADINGS[language])))
