"""Any CSS colour or paint, in the one form that both the vector reader and the rasteriser know."""

import re
from functools import lru_cache

from pnp.regexes import regex
from pnp.scene.colours import Colour, css_colour

_NAMES = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
COLOURED = {name: name for name in _NAMES} | {"background": "background-color"}  # and what each one sets
_KEYWORDS = {word.lower(): word for word in ("none", "currentColor", "context-fill", "context-stroke")}
_URL = regex(r"""url\(["' ]*([^"'()]*)["' ]*\)(.*)""", re.IGNORECASE | re.DOTALL)
_LONGEST = 200


def link_in(text: str) -> tuple[str, str] | None:
    """Where a `url()` leads, and what follows it."""
    found = _URL.fullmatch(text.strip())
    return (found[1].strip(), found[2].strip()) if found else None


@lru_cache(maxsize=4096)
def plain_paint(name: str, text: str) -> str | None:
    """A hex code, a keyword, or a `url()` with one of those to fall back on."""
    if (link := link_in(text)) and name in ("fill", "stroke"):
        return f"url({link[0]}) {_plain_colour(link[1]) or 'none'}"
    if text.strip() == "initial":
        return "none" if name.startswith(("stroke", "background")) else "#000000"
    return _plain_colour(text)


def _plain_colour(text: str) -> str | None:
    text = text.lower().partition("icc-color(")[0].strip()[:_LONGEST]
    if text in _KEYWORDS or not text:
        return _KEYWORDS.get(text)
    if "(" not in text and (colour := Colour(0, 0, 0, 0) if text == "transparent" else css_colour(text)):
        return colour.css
    from coloraide import Color  # slow to import, and most colours are hex codes

    try:
        *levels, alpha = Color(text).convert("srgb").clip().normalize(nans=False)[:]
        return Colour(*(round(255 * level) for level in levels), alpha=alpha).css  # type: ignore[misc]
    except (ValueError, ArithmeticError):
        return None
