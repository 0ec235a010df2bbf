"""The checks that hold a game, and its kits, against what the designer declared."""

from pnp.referee import counts, printing  # noqa: F401  (importing them registers their checks)
from pnp.referee.frame import judge

__all__ = ["judge"]
