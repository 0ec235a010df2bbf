"""Colours, their names, and how far apart they look."""

from functools import lru_cache
from typing import NamedTuple


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: float = 1.0

    @property
    def hex(self) -> str:
        return "#" + bytes(self[:3]).hex()

    @property
    def css(self) -> str:
        return self.hex + (f"{round(self.alpha * 255):02x}" if self.alpha < 1 else "")

    @property
    def luminance(self) -> float:
        """WCAG's, from 0 for black to 1 for white."""
        levels = (level / 255 for level in self[:3])
        red, green, blue = (x / 12.92 if x <= 0.04045 else ((x + 0.055) / 1.055) ** 2.4 for x in levels)
        return 0.2126 * red + 0.7152 * green + 0.0722 * blue

    def faded(self, opacity: float) -> "Colour":
        return self._replace(alpha=self.alpha * opacity)

    def over(self, ground: "Colour") -> "Colour":
        pairs = zip(self[:3], ground[:3], strict=True)
        return Colour(*(round(own * self.alpha + under * (1 - self.alpha)) for own, under in pairs))


BLACK = Colour(0, 0, 0)
WHITE = Colour(255, 255, 255)
ALARM = Colour(214, 0, 28)  # of the marks on a draft


def contrast(first: Colour, second: Colour) -> float:
    darker, lighter = sorted((first.luminance, second.luminance))
    return (lighter + 0.05) / (darker + 0.05)


def darkened(colour: Colour, ratio: float) -> Colour:
    """No darker than it must be for that contrast with white."""
    shades = (BLACK.faded(step / 50).over(colour) for step in range(51))
    enough = next((shade for shade in shades if contrast(shade, WHITE) >= ratio), BLACK)
    return enough._replace(alpha=colour.alpha)


@lru_cache(maxsize=1024)
def css_colour(text: str) -> Colour | None:
    if text == "white":  # all that the standard layouts name, and Pillow is slow to load
        return WHITE
    from PIL import ImageColor

    try:
        red, green, blue, *alpha = ImageColor.getrgb(text)
    except ValueError:
        return None
    return Colour(min(red, 255), min(green, 255), min(blue, 255), min(alpha[0], 255) / 255 if alpha else 1.0)
