"""Checks a game in the made-up language for words that no translator could reach."""

from collections.abc import Iterator

from pnp.compose.proof import Proof
from pnp.diagnostics.findings import Place, Severity, quoted
from pnp.i18n.pseudo import untouched_words
from pnp.options import PSEUDO
from pnp.referee.registry import Problem, check


@check("untranslatable", Severity.NOTE)
def untranslatable_words(proof: Proof) -> Iterator[Problem]:
    """With `--lang pseudo`, a word that keeps its plain letters would stay as it is in every language."""
    if proof.edition.language != PSEUDO:
        return
    sides = (scene for scenes in proof.sides.values() for scene in scenes)
    found: dict[Place, dict[str, None]] = {}
    for scene in dict.fromkeys((*sides, *proof.boards.values(), *proof.rules)):
        for glyphs in scene.content.glyphs():
            if (words := untouched_words(glyphs.text)) and (place := glyphs.element):
                found.setdefault(place, {}).update(dict.fromkeys(words))
    for place, all_words in found.items():
        listed = ", ".join(map(quoted, list(all_words)[:5]))
        hint = "print it from a column, a fact or a text; ids, and words under for, with or set, get no entry"
        yield Problem(place, f"this prints {listed}, which cannot be translated", hint)
