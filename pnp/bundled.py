"""Where the games and templates that come with pnp are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
# A wheel carries its own copies. A checkout reads the originals, so that edits show at once.
_ROOT = _PACKAGE / "_bundled" if (_PACKAGE / "_bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
TEMPLATES_LABEL = "pnp:templates/"  # how findings name a file that is ours and not the game's


def is_installed(path: Path) -> bool:
    """Whether a file is one of a wheel's copies, which an upgrade would replace."""
    return path.resolve().is_relative_to(_PACKAGE)


def games() -> dict[str, Path]:
    """The folder of each bundled game, by id."""
    return {file.parent.name: file.parent for file in sorted((_ROOT / "content").glob("*/game.yaml"))}


def examples() -> dict[str, Path]:
    return {file.parent.name: file.parent for file in sorted((_ROOT / "examples").glob("*/game.yaml"))}
