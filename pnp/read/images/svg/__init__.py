"""An SVG file as a Scene, as a browser shows it.

`styles` turns its CSS into plain attributes, and `parts` keeps only what can be drawn and leads nowhere.
What is left becomes vector marks if it can, and else goes to the rasteriser.
"""

from functools import lru_cache
from xml.etree.ElementTree import Element

from pnp.diagnostics.codes import ART_RASTERISED
from pnp.diagnostics.findings import Place
from pnp.geometry import Box, mapping
from pnp.geometry.units import Size
from pnp.read.images.artwork import Artwork, Recolouring
from pnp.read.images.svg.document import PIXELS_AN_INCH, Document, own_size, view_box
from pnp.read.images.svg.layers import recolour
from pnp.read.images.svg.not_vectors import NotVector
from pnp.read.images.svg.parts import drawable
from pnp.read.images.svg.rasteriser import rasterised
from pnp.read.images.svg.vectors import FlatArt
from pnp.scene import Group, Image, Scene
from pnp.scene.bitmaps import Bitmap
from pnp.scene.colours import BLACK, Colour

_FOR_A_PAGE, _FOR_A_CARD = 2400, 1200  # pixels, for 300 dpi. Only filters are slow enough to need the second


@lru_cache(maxsize=1024)  # for the game's next language, and the preview's next drawing
def read_svg(
    data: bytes, place: Place, colour: Colour, is_large: bool, part: str = "", changes: Recolouring = ()
) -> Artwork:
    document, root, view = _read(data, colour, place, part)
    if changes:
        recolour(root, changes, document)
    size, stated = Size(view.width, view.height), own_size(root)
    if stated and root.get("preserveAspectRatio") == "none":
        size = Size(view.width, view.width * stated.height / stated.width)
    dpi = stated and PIXELS_AN_INCH * size.width / stated.width
    try:
        content = Group((FlatArt(root, view, document.pictures).group(),), mapping(view, Box(0, 0, *size)))
    except NotVector as feature:
        side = _FOR_A_CARD if not is_large and root.find(".//filter") is not None else _FOR_A_PAGE
        message = f"this picture has {feature}, so it is printed as pixels, {side:,} on its longer side"
        hint = "to keep it sharp at any size, export it with plain shapes alone"
        document.findings.add(ART_RASTERISED.at(place, message, hint))
        content = Group((Image(Box(0, 0, *size), rasterised(document, root, size, side)),))
    return Artwork(Scene(size, content), tuple(dict.fromkeys(document.findings)), dpi)


def svg_pixels(data: bytes, place: Place, size: Size, longest: int, part: str) -> Bitmap:
    document, root, _ = _read(data, BLACK, place, part)
    return rasterised(document, root, size, longest)


def _read(data: bytes, colour: Colour, place: Place, part: str) -> tuple[Document, Element, Box]:
    root = drawable(document := Document(data, place), data, part=part)
    root.attrib.setdefault("color", colour.css)
    return document, root, view_box(root, place)
