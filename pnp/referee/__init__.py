"""The checks that hold a game, and its kits, against what the designer declared."""

from pnp.referee.acceptance import accepting
from pnp.referee.blame import blamed, with_errors_elsewhere_as_warnings
from pnp.referee.checks import cells, columns, counts, decks, files, printing, pseudo, rules  # noqa: F401  (which registers them)
from pnp.referee.checks.files import UsedArt
from pnp.referee.checks.legibility import Legibility
from pnp.referee.checks.translations import Translation
from pnp.referee.registry import judge

__all__ = [
    "Legibility",
    "Translation",
    "UsedArt",
    "accepting",
    "blamed",
    "judge",
    "with_errors_elsewhere_as_warnings",
]
