"""The icon font (Material Design Icons), drawn as outlines."""

from functools import cache

from pnp.geometry import shift, transformed
from pnp.scene import Colour, Scene, Shape
from pnp.text.fonts import font_of, packaged
from pnp.units import Size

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


@cache
def icon_names() -> dict[str, str]:
    """The character of each icon, by name."""
    from fonticon_mdi7 import MDI7

    found = ((name, getattr(MDI7, name)) for name in dir(MDI7) if not name.startswith("__"))
    return {name.strip("_").replace("_", "-"): str(code).rpartition(".")[2] for name, code in found}


@cache
def font_icon(name: str, colour: Colour) -> Scene | None:
    char = icon_names().get(name.replace("_", "-"))
    if char is None:
        return None
    outline = font_of(packaged("fonticon_mdi7", "fonts/materialdesignicons-webfont.ttf")).outline(char)
    side = 1 - 2 * _MARGIN
    return Scene.of(
        Size(side, side), [Shape(transformed(outline, shift(-_MARGIN, _ASCENT - _MARGIN)), colour)]
    )
