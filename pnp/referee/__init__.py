"""The checks that hold a game, and its kits, against what the designer declared."""

from pnp.referee.acceptance import accepting
from pnp.referee.blame import blamed, with_errors_elsewhere_as_warnings
from pnp.referee.checks import (  # noqa: F401  (which registers them)
    cells,
    columns,
    consistency,
    counts,
    decks,
    files,
    names,
    printing,
    pseudo,
    rules,
)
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
