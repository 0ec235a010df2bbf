"""The icon font (Material Design Icons), drawn as outlines."""

import difflib
from collections.abc import Sequence
from functools import cache

from pnp.geometry import shift, transformed
from pnp.geometry.units import Size
from pnp.model.source import slug
from pnp.scene import Scene, Shape
from pnp.scene.colours import Colour
from pnp.text.fonts import font_of, packaged

# Symbols that designers type, and that the text fonts lack.
SYMBOLS = {
    "★": "star",
    "☆": "star-outline",
    "♥": "cards-heart",
    "♦": "cards-diamond",
    "♣": "cards-club",
    "♠": "cards-spade",
    "❤": "heart",
    "♡": "heart-outline",
    "♚": "chess-king",
    "♛": "chess-queen",
    "♜": "chess-rook",
    "♝": "chess-bishop",
    "♞": "chess-knight",
    "♟": "chess-pawn",
    "✓": "check",
    "✔": "check-bold",
    "✗": "close",
    **{chr(0x2680 + face): f"dice-{face + 1}" for face in range(6)},
}
_ASCENT = 0.875  # of the em square that each icon is drawn in
_MARGIN = 0.06  # most icons leave a little more than this empty on each side


def _character(name: str) -> str | None:
    from fonticon_mdi7 import MDI7

    plain = name.replace("-", "_")  # a name that Python cannot have starts or ends with _
    found = (getattr(MDI7, spelt, None) for spelt in (plain, f"_{plain}", f"{plain}_") if plain[:1] != "_")
    return next((code.rpartition(".")[2] for code in found if isinstance(code, str)), None)


@cache
def icon_names() -> list[str]:
    from fonticon_mdi7 import MDI7

    return [name.strip("_").replace("_", "-") for name in dir(MDI7) if not name.startswith("__")]


def search_icons(words: Sequence[str]) -> list[str]:
    """The names that hold every word, the shortest first."""
    wanted = [part for word in words for part in slug(word).split("_")]
    found = (name for name in icon_names() if all(word in name for word in wanted))
    return sorted(found, key=lambda name: (len(name), name))


def respelt(word: str) -> str:
    """As the icons' names have it, if it seems to be a slip for one of their words, or its plural."""
    plain = slug(word)
    known = {part for name in icon_names() for part in name.split("-") if part[:1] == plain[:1]}
    return next(iter(difflib.get_close_matches(plain, sorted(known), 1, 0.8)), word)


@cache
def font_icon(name: str, colour: Colour) -> Scene | None:
    font = font_of(packaged("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf"))
    # The package's list is slow to load, and is needed only for the few icons that have a second name.
    glyph = font.glyph_named(name) or ((char := _character(name)) and font.glyph(char))
    if not glyph:
        return None
    outline = transformed(font.outline(glyph), shift(-_MARGIN, _ASCENT - _MARGIN))
    side = 1 - 2 * _MARGIN
    return Scene.of(Size(side, side), [Shape(outline, colour)])
