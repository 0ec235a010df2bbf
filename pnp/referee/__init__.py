"""The checks that hold a game, and its kits, against what the designer declared."""

# Importing a module of checks registers them.
from pnp.referee import columns, counts, decks, files, printing, rules  # noqa: F401
from pnp.referee.acceptance import accepting
from pnp.referee.frame import judge
from pnp.referee.legibility import Legibility
from pnp.referee.proofs import Proof, Proofs
from pnp.referee.translations import Translation

__all__ = ["Legibility", "Proof", "Proofs", "Translation", "accepting", "judge"]
