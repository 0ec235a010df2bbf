"""How a PDF names its colours: in RGB, unless it is for a press."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image
from reportlab.lib.rl_accel import fp_str

from pnp.scene.colours import Colour


class Ink:
    space, is_for_a_press = "DeviceRGB", False
    _OPERATOR = "rg"

    def __init__(self) -> None:
        self.fill = lru_cache(maxsize=1024)(self._fill)

    def channels(self, colour: Colour, is_fine: bool = False) -> Sequence[float]:
        """`is_fine` is true for text, a thin line or a small sign."""
        return [level / 255 for level in colour[:3]]

    def separated(self, picture: Image.Image) -> Image.Image:
        return picture

    def _fill(self, colour: Colour, is_fine: bool) -> str:
        return f"{fp_str(*self.channels(colour, is_fine))} {self._OPERATOR}"

    def stroke(self, colour: Colour, is_fine: bool) -> str:
        return self.fill(colour, is_fine).upper()


RGB = Ink()
