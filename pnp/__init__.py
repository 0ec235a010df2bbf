"""Print-and-play kits from plain content. `load`, `check` and `build` are the whole Python API."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from pnp.commands.kits import build, check, load

__all__ = ["build", "check", "load"]


def __getattr__(name: str) -> Any:
    """The engine loads on first use, so that `pnp --help` is quick."""
    if name in __all__:
        return getattr(import_module("pnp.commands.kits"), name)
    raise AttributeError(f"module 'pnp' has no attribute {name!r}")
