"""A picture as it was read."""

from typing import NamedTuple

from pnp.diagnostics.findings import Finding
from pnp.geometry import Box
from pnp.scene import Scene
from pnp.scene.colours import Colour

Recolouring = tuple[tuple[Colour, Colour], ...]


class Artwork(NamedTuple):
    """Its Scene is in the file's own units, such as pixels, and a layout scales it to its box."""

    scene: Scene
    findings: tuple[Finding, ...] = ()
    dpi: float | None = None  # how many of those units make an inch, if the file says
    trim: Box | None = None  # where it is to be cut, as a PDF may say
    bleed: Box | None = None  # and how far its art goes past that
