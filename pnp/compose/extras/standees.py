"""A standee as a strip that folds into a tent."""

from pnp import geometry
from pnp.compose.extras.marks import dashed, laid
from pnp.geometry import Box, Toolpaths, lines_outline
from pnp.geometry.units import BLEED, Size
from pnp.scene import Scene, Shape
from pnp.scene.colours import WHITE, Colour

_BASE = Colour(226, 223, 216)
_BASE_DEPTH = 0.55  # of the standee's height


def base_size(standee: Size) -> Size:
    return Size(standee.width, round(standee.height * _BASE_DEPTH))


def standee_strip(
    front: Scene, back: Scene, low_ink: bool
) -> tuple[Scene, tuple[tuple[str, Box], ...], Toolpaths]:
    """From the top: a flap, the back on its head, the front, a flap. The flaps overlap to make the base."""
    width, height = front.size
    flap = base_size(front.size).height
    strip = Box(0, 0, width, 2 * (height + flap))
    above, below = Box(0, flap, width, height), Box(0, flap + height, width, height)
    creases = (above.y, below.y, below.bottom)
    marks = [
        Shape(geometry.rectangle(strip.padded(BLEED)), WHITE if low_ink else _BASE),
        Shape(geometry.rectangle(Box(-BLEED, flap, width + 2 * BLEED, 2 * height)), WHITE),
        laid(back, above, above.grown(BLEED, 0, BLEED, 0), upside_down=True),
        laid(front, below, below.grown(BLEED, 0, BLEED, 0)),
        *dashed(((-BLEED, y), (width + BLEED, y)) for y in creases),
    ]
    paths = Toolpaths((geometry.rectangle(strip),), (lines_outline(((0, y), (width, y)) for y in creases),))
    return Scene.of(Size(*strip[2:]), marks), (("front", below), ("back", above)), paths
