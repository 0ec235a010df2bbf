"""A picture as a writer stores it: upright, in sRGB, and with no more pixels than a printer can use."""

import io
import math
import struct
import zlib
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import Image as Pillow
from PIL import ImageChops
from PIL.PngImagePlugin import putchunk

from pnp.geometry.units import INCH
from pnp.scene.bitmaps import Bitmap
from pnp.scene.pixels import foreign_gamma, foreign_profile, opened, pixels_of, turn_of, upright_size

PRINT_DPI = 300
_EXCESS = 1.5  # a picture with less to spare than this is left as it is
_FROM_ABOVE = b"\2"  # the filter that stores a row as its changes from the one above
_PLAIN_PNGS = (b"\x08\x00\x00\x00\x00", b"\x08\x02\x00\x00\x00")  # 8-bit grey or RGB, and not interlaced


class Raster(NamedTuple):
    """A PDF can take its data as it is."""

    format: Literal["png", "jpeg"]
    data: bytes
    size: tuple[int, int]
    channels: int  # 4, for a PNG with transparency
    profile: bytes | None = None


def for_print(bitmap: Bitmap, width: float, dpi: float = PRINT_DPI) -> Raster:
    """`width` is in millimetres."""
    wanted = max(16, math.ceil(round(width / INCH * dpi, 3)))
    return _stored.__wrapped__(bitmap, wanted) if bitmap.whole else _stored(bitmap, wanted)


@lru_cache(maxsize=256)
def _stored(bitmap: Bitmap, wanted: int) -> Raster:
    if bitmap.page:
        return _encoded(pixels_of(bitmap, math.ceil(wanted * _EXCESS)), False)
    with opened(data := bitmap.data) as file:
        (width, height), is_jpeg = upright_size(file), file.format in ("JPEG", "MPO")
        reduce = width > wanted * _EXCESS and not bitmap.whole
        if file.mode in ("RGB", "L") and turn_of(file) == 1 and not reduce:
            if is_jpeg:
                return Raster("jpeg", data, file.size, len(file.mode), foreign_profile(file))
            is_plain = not (foreign_profile(file) or foreign_gamma(file) or file.has_transparency_data)
            if file.format == "PNG" and data[24:29] in _PLAIN_PNGS and is_plain:
                return Raster("png", data, file.size, len(file.mode))
    size = (wanted, max(1, round(height * wanted / width))) if reduce else (width, height)
    picture = pixels_of(bitmap, max(size)).resize(size, Pillow.Resampling.LANCZOS, reducing_gap=3)
    return _encoded(picture, is_jpeg)


def _encoded(picture: Pillow.Image, as_jpeg: bool) -> Raster:
    if as_jpeg:
        picture.save(buffer := io.BytesIO(), "JPEG", quality=92, subsampling=0)
        return Raster("jpeg", buffer.getvalue(), picture.size, 3)
    return Raster("png", png_bytes(picture), picture.size, len(picture.mode))


def png_bytes(picture: Pillow.Image, dpi: float | None = None) -> bytes:
    """Of a grey, RGB or RGBA picture. Pillow would try every filter on every row, which triples the time."""
    (width, height), depth = picture.size, len(picture.mode)
    changes = ImageChops.subtract_modulo(picture, picture.crop((0, -1, width, height - 1)))
    rows = bytearray(1) + changes.tobytes("raw", picture.mode, stride := width * depth + 1)[:-1]
    rows[::stride] = _FROM_ABOVE * height
    (file := io.BytesIO()).write(b"\x89PNG\r\n\x1a\n")
    putchunk(file, b"IHDR", struct.pack(">2I5B", width, height, 8, {1: 0, 3: 2, 4: 6}[depth], 0, 0, 0))
    if dpi:
        putchunk(file, b"pHYs", struct.pack(">2IB", *[round(dpi / 0.0254)] * 2, 1))
    putchunk(file, b"IDAT", zlib.compress(rows, 3))
    putchunk(file, b"IEND")
    return file.getvalue()


def png_rows(data: bytes) -> bytes:
    """As they are filtered and compressed in a PNG file, which a PDF can read too."""
    at, parts = 8, []
    while at + 8 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, at)
        parts += [data[at + 8 : at + 8 + length]] if kind == b"IDAT" else []
        at += length + 12
    return b"".join(parts)
