"""Picture files as Scenes. Only a Scene's proportions matter: a layout scales it to its box."""

import io
import warnings
from functools import lru_cache
from typing import Any, NamedTuple
from xml.etree import ElementTree

from pnp.diagnostics.codes import ART_RASTERISED, BAD_ART, OVER_LIMIT
from pnp.diagnostics.findings import Fault, Finding, Place
from pnp.geometry import Box, shift
from pnp.geometry.units import Size, parse_length
from pnp.read.images.not_vectors import NotVector
from pnp.read.images.svg import FlatArt, numbers_in, tag_of
from pnp.read.images.svg_checks import check_svg
from pnp.scene import Group, Image, Scene
from pnp.scene.colours import Colour
from pnp.text.fonts import FALLBACK, FAMILIES, bundled_family

MOST_PIXELS = 100_000_000
_RASTER_SIDE = 2400  # pixels: 300 dpi across a whole page


class Artwork(NamedTuple):
    scene: Scene
    findings: tuple[Finding, ...] = ()


def read_art(name: str, data: bytes, colour: Colour, place: Place) -> Artwork:
    """`colour` is what an SVG's `currentColor` stands for."""
    return _svg(data, colour, place) if name.lower().endswith(".svg") else Artwork(_raster(data, place))


@lru_cache(maxsize=1024)  # for the game's next language, and the preview's next drawing
def _svg(data: bytes, colour: Colour, place: Place) -> Artwork:
    try:
        root = ElementTree.fromstring(data)
    except (ElementTree.ParseError, LookupError, ValueError) as error:
        place = place._replace(line=getattr(error, "position", (1, 0))[0])
        raise BAD_ART.fault(place, f"this is not valid SVG: {error}", "mend it, or export it again") from None
    view = _view_box(root, place)
    check_svg(root, data, place)
    size = Size(view.width, view.height)
    try:
        return Artwork(Scene(size, Group((FlatArt(root, colour).group(),), shift(-view.x, -view.y))))
    except NotVector as feature:
        pixels = f"pixels, {_RASTER_SIDE:,} on its longer side"
        hint = "to keep it sharp at any size, export it with plain shapes alone"
        note = ART_RASTERISED.at(place, f"this picture has {feature}, so it is printed as {pixels}", hint)
        return Artwork(_image(size, _rasterised(root, view, colour, place)), (note,))


def _image(size: Size, data: bytes) -> Scene:
    return Scene.of(size, [Image(Box(0, 0, *size), data)])


def _view_box(root: ElementTree.Element, place: Place) -> Box:
    try:
        if "viewBox" in root.attrib:
            x, y, width, height = numbers_in(root.attrib["viewBox"])
        else:
            x, y = 0.0, 0.0
            width, height = (_pixels(root.get(side, "")) for side in ("width", "height"))
        if tag_of(root) != "svg" or min(width, height) <= 0:
            raise ValueError
    except (ValueError, NotVector):
        raise BAD_ART.fault(place, "this picture has no size", 'give its <svg> a viewBox="0 0 w h"') from None
    return Box(x, y, width, height)


def _pixels(text: str) -> float:
    text = text.strip().removesuffix("px")
    return parse_length(text).mm * (96 / 25.4 if text[-1:].isalpha() else 1)


def _rasterised(root: ElementTree.Element, view: Box, colour: Colour, place: Place) -> bytes:
    import resvg_py

    scale = _RASTER_SIDE / max(view.width, view.height)
    root.attrib.setdefault("color", colour.css)
    root.set("viewBox", " ".join(map(str, view)))
    root.set("width", str(max(1, round(view.width * scale))))
    root.set("height", str(max(1, round(view.height * scale))))
    if not root.tag.startswith("{"):
        root.set("xmlns", "http://www.w3.org/2000/svg")
    # Our own fonts only, so that the result is the same on every computer.
    fonts = sorted({str(file.source) for name in FAMILIES for file in bundled_family(name).styles[:2]})
    roles = ("font_family", "serif_family", "sans_serif_family", "monospace_family")
    options: dict[str, Any] = {"font_files": fonts, **dict.fromkeys(roles, FALLBACK.name)}
    try:
        text = ElementTree.tostring(root, encoding="unicode")
        return bytes(resvg_py.svg_to_bytes(text, dpi=96, skip_system_fonts=True, **options))
    except ValueError as error:
        message = f"this picture cannot be drawn: {error}"
        raise BAD_ART.fault(place, message, "export it again as plain SVG") from None


def _raster(data: bytes, place: Place) -> Scene:
    from PIL import ExifTags
    from PIL import Image as Pillow

    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Pillow.open(io.BytesIO(data), formats=["PNG", "JPEG"]) as file,
        ):
            size = Size(*file.size)
            if size.width * size.height > MOST_PIXELS:
                raise _too_many_pixels(place)
            file.draft(None, (64, 64))  # it is decoded only to see that it can be
            file.load()
            on_its_side = file.getexif().get(ExifTags.Base.Orientation) in (5, 6, 7, 8)
    except Pillow.DecompressionBombError:
        raise _too_many_pixels(place) from None
    except (OSError, SyntaxError, ValueError):
        hint = "export it again as SVG, PNG or JPEG"
        raise BAD_ART.fault(place, "this is not a sound PNG or JPEG", hint) from None
    return _image(size.turned() if on_its_side else size, data)


def _too_many_pixels(place: Place) -> Fault:
    return OVER_LIMIT.fault(place, "this picture is past the limit of 100 megapixels", "scale it down")
