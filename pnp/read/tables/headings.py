"""What the headings of a table mean. The words are in `templates/headings.yaml`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache, lru_cache

from pnp.diagnostics.findings import Place
from pnp.model.columns import USUAL
from pnp.model.reading import ROLES
from pnp.model.source import slug
from pnp.read.folder import TEMPLATES
from pnp.read.yaml.nodes import parse_yaml
from pnp.read.yaml.settings import data

_FILE = "headings.yaml"
_STROKES = str.maketrans("ıłø", "ilo")  # letters whose mark is not an accent to Unicode
_OF_A_HEADER = (*ROLES, "quantity", "deck", "other")
_TELLING = ("name", "text", "cost", "quantity")  # of a table's language
_LONGEST = 40


@lru_cache(maxsize=4096)
def plain(heading: str) -> str:
    return slug(heading[: _LONGEST * 2]).translate(_STROKES)


class Headings:
    def __init__(self, words: Mapping[str, Iterable[str]]) -> None:
        """They are `plain`, by meaning, and in order of preference."""
        self.words = {meaning: dict.fromkeys(some) for meaning, some in words.items()}
        self._usual = frozenset[str]().union(*(self.words.get(meaning, ()) for meaning in _OF_A_HEADER))

    def means(self, heading: str, meaning: str) -> bool:
        return plain(heading) in self.words.get(meaning, ())

    def is_usual(self, heading: str) -> bool:
        return len(heading) < _LONGEST and plain(heading) in self._usual

    def role_of(self, heading: str) -> str:
        """The same for `Text` and `Texte`. A heading that has no role stands for itself."""
        return next((role for role in ROLES if self.means(heading, role)), plain(heading))

    def among(self, headings: Iterable[str], meaning: str) -> list[str]:
        """Those with this meaning, in order of preference."""
        order = list(self.words.get(meaning, ()))
        return sorted(
            (one for one in headings if self.means(one, meaning)), key=lambda one: order.index(plain(one))
        )


# Those of `reading: 1`. Released games depend on them, so they cannot change.
FIRST = Headings(
    {
        **USUAL,
        "quantity": """qty quantity quantities copies count card_count number_of_copies quantite quantites qte
            exemplaires nombre_d_exemplaires nb_exemplaires anzahl menge stuckzahl stueckzahl exemplare kopien
            cantidad copias ejemplares unidades""".split(),  # noqa: SIM905
        "numbers": "nombre nb nbre nbr number_of_cards nombre_de_cartes numero_de_cartas".split(),  # noqa: SIM905
        "deck": ("deck", "paquet", "pioche", "stapel", "mazo"),
        "other": """id row column terrain via label notes points question answer front back recto verso
            word mot""".split(),  # noqa: SIM905
        "sheets": """summary total totals stats statistics overview resume recap recapitulatif bilan totaux
            statistiques ubersicht zusammenfassung resumen totales""".split(),  # noqa: SIM905
    }
)


@cache
def _listed() -> dict[str, dict[str, list[str]]]:
    """By language, then by meaning, as they are written."""
    node = parse_yaml(TEMPLATES.start(_FILE), TEMPLATES.read_text(_FILE, Place(_FILE)))
    return {code: {key: text.split(",") for key, text in lists.items()} for code, lists in data(node).items()}


@cache
def _of(languages: tuple[str, ...], doubtful_too: tuple[str, ...] = ()) -> Headings:
    words: dict[str, list[str]] = {}
    for code in languages:
        for meaning, some in _listed()[code].items():
            kept = (word for word in some if code in doubtful_too or not word.endswith("?"))
            words.setdefault(meaning, []).extend(map(plain, kept))
    return Headings(words)


def known_headings(header: Sequence[str] = ()) -> Headings:
    """In all languages. One that means something else elsewhere needs another of its language in `header`."""
    english, languages = _of(("en",)), tuple(_listed())
    foreign = [heading for heading in header if not english.is_usual(heading)]
    return _of(
        languages, tuple(code for code in languages if foreign and any(map(_of((code,)).is_usual, foreign)))
    )


def language_of_headings(header: Sequence[str], among: Iterable[str]) -> str:
    """For a table with no game.yaml. In a tie, the first."""
    return max(
        among, key=lambda code: sum(_of((code,)).means(one, key) for one in header for key in _TELLING)
    )
