"""A picture as a writer stores it: upright, in RGB, and with no more pixels than a printer can use."""

import io
import math
import warnings
from functools import lru_cache
from typing import Literal, NamedTuple

from PIL import ExifTags, ImageOps
from PIL import Image as Pillow

PRINT_DPI = 300
_EXCESS = 1.5  # a picture with less to spare than this is left as it is


class Raster(NamedTuple):
    format: Literal["png", "jpeg"]
    data: bytes


def for_print(data: bytes, width: float, dpi: float = PRINT_DPI) -> Raster:
    """`width` is in millimetres."""
    return _stored(data, max(16, math.ceil(round(width / 25.4 * dpi, 3))))


@lru_cache(maxsize=256)
def _stored(data: bytes, wanted: int) -> Raster:
    with warnings.catch_warnings(action="ignore"), Pillow.open(io.BytesIO(data)) as file:
        turn, is_jpeg = file.getexif().get(ExifTags.Base.Orientation, 1), file.format != "PNG"
        width, height = file.size[::-1] if turn in (5, 6, 7, 8) else file.size
        reduce = width > wanted * _EXCESS
        if is_jpeg and file.mode == "RGB" and turn == 1 and not reduce:
            return Raster("jpeg", data)
        size = (wanted, max(1, round(height * wanted / width))) if reduce else (width, height)
        file.draft(None, (max(size), max(size)))
        picture = ImageOps.exif_transpose(file)
    if picture.mode.startswith("I"):  # 16-bit grey, which converting would clip to white
        picture = picture.point(lambda level: level * (1 / 256)).convert("L")
    picture = picture.convert("RGBA" if picture.has_transparency_data else "RGB")
    picture, buffer = picture.resize(size, Pillow.Resampling.LANCZOS, reducing_gap=3), io.BytesIO()
    picture.info.clear()
    if is_jpeg:
        picture.save(buffer, "JPEG", quality=92, subsampling=0)
    else:
        picture.save(buffer, "PNG", compress_level=3)
    return Raster("jpeg" if is_jpeg else "png", buffer.getvalue())
