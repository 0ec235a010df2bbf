"""Files of pixels: PNG, JPEG, WebP, GIF, TIFF, BMP and AVIF, whatever their names say."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image as Pillow

from pnp.diagnostics.codes import ART_DIFFERS, BAD_ART, OVER_LIMIT
from pnp.diagnostics.findings import Fault, Place
from pnp.geometry import Box
from pnp.geometry.units import Size
from pnp.read.images.artwork import Artwork
from pnp.scene import Image, Scene
from pnp.scene.bitmaps import Bitmap
from pnp.scene.pixels import opened, pixels_of, upright_size

MOST_PIXELS = 100_000_000
_SRGB = (0.3127, 0.329, 0.64, 0.33, 0.3, 0.6, 0.15, 0.06)  # its white and its primaries, as a PNG gives them
_DAMAGE = (OSError, SyntaxError, ValueError, EOFError, TypeError, LookupError, struct.error, RuntimeError)


def read_raster(data: bytes, place: Place, others: int = 0) -> Artwork:
    """`others` is how many pixels the file that it is in has already."""
    artwork = raster_header(Bitmap.of(data), data, place, others)
    with decoding(place):
        pixels_of(bitmap_of(artwork), 64)  # only to see that it can be
    return artwork


def bitmap_of(artwork: Artwork) -> Bitmap:
    """Of a file of pixels, or a PDF's page."""
    (image,) = artwork.scene.content.marks
    assert isinstance(image, Image)
    return image.bitmap


def raster_header(bitmap: Bitmap, data: bytes, place: Place, others: int = 0) -> Artwork:
    with decoding(place), opened(data) as file:
        if file.width * file.height + others > MOST_PIXELS:
            raise _too_many_pixels(place)
        size, dpi = Size(*upright_size(file)), float(file.info.get("dpi", (0,))[0])
        findings = tuple(ART_DIFFERS.at(place, *words) for words in _differences(file))
    return Artwork(Scene.of(size, [Image(Box(0, 0, *size), bitmap)]), findings, dpi if dpi > 1 else None)


@contextmanager
def decoding(place: Place) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Pillow.DecompressionBombError:
        raise _too_many_pixels(place) from None
    except _DAMAGE:
        hint = "export it again as SVG, PNG or JPEG"
        raise BAD_ART.fault(place, "this is not a sound PNG, JPEG, WebP, GIF or TIFF picture", hint) from None


def _differences(file: Pillow.Image) -> Iterator[tuple[str, str]]:
    if file.format != "MPO" and getattr(file, "is_animated", False):
        yield (
            "this picture has several frames or pages, and the first is printed",
            "save the one to print alone",
        )
    primaries = () if file.info.keys() & {"icc_profile", "srgb"} else file.info.get("chromaticity", ())
    if any(abs(own - usual) > 0.02 for own, usual in zip(primaries, _SRGB, strict=False)):
        yield (
            "this picture's primary colours are not sRGB's, and are printed as if they were",
            "save it in sRGB",
        )


def _too_many_pixels(place: Place) -> Fault:
    return OVER_LIMIT.fault(place, "this picture is past the limit of 100 megapixels", "scale it down")
