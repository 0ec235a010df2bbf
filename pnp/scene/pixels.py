"""A Bitmap's pixels as a browser shows them: upright, and in sRGB."""

import hashlib
import io
import threading
import warnings
from functools import lru_cache
from typing import Any

from PIL import ExifTags, ImageChops, ImageOps
from PIL import Image as Pillow

from pnp.scene.bitmaps import Bitmap

FORMATS = ("PNG", "JPEG", "WEBP", "GIF", "TIFF", "BMP", "AVIF")
PDFIUM = threading.RLock()  # it is not safe in two threads, and the preview has several
_USUAL_GAMMA = 1 / 2.2


def opened(data: bytes) -> Pillow.Image:
    """With only its header read."""
    with warnings.catch_warnings(action="ignore"):
        return Pillow.open(io.BytesIO(data), formats=FORMATS)


def turn_of(file: Pillow.Image) -> int:
    """EXIF's number for how the camera was held; 1 is upright. A PNG's is known only if it comes first."""
    with warnings.catch_warnings(action="ignore"):
        exif = {} if file.format == "PNG" and "exif" not in file.info else file.getexif()
    return int(turn) if (turn := exif.get(ExifTags.Base.Orientation, 1)) in range(2, 9) else 1


def upright_size(file: Pillow.Image) -> tuple[int, int]:
    is_turned = turn_of(file) > 4 and file.format != "TIFF"  # Pillow turns a TIFF itself
    return (file.height, file.width) if is_turned else file.size


def pixels_of(bitmap: Bitmap, longest: int | None = None) -> Pillow.Image:
    """RGB or RGBA. It may be scaled down, where that is quick, but no further than to `longest` pixels."""
    if bitmap.page:
        return _page(bitmap, longest or 2400)
    file = opened(bitmap.data)
    with warnings.catch_warnings(action="ignore"):
        if longest:
            file.draft(None, tuple(max(1, side * longest // max(file.size)) for side in file.size))  # type: ignore[arg-type]
        profile, gamma, turn = foreign_profile(file), foreign_gamma(file), turn_of(file)
        file.load()
        picture = _eight_bits(ImageOps.exif_transpose(file) if turn > 1 else file)
        alpha = (
            (picture if picture.mode == "RGBA" else picture.convert("RGBA")).getchannel("A")
            if picture.has_transparency_data
            else None
        )
        picture = _managed(picture, profile)
    if gamma:
        picture = picture.point(
            [round(255 * (level / 255) ** (_USUAL_GAMMA / gamma)) for level in range(256)] * 3
        )
    if alpha and alpha.getextrema()[0] != 255:
        picture.putalpha(alpha)
    picture.info = {}
    return picture


def as_bitmap(picture: Pillow.Image) -> Bitmap:
    """Its digest is of its pixels, since another computer may compress them otherwise."""
    picture.save(file := io.BytesIO(), "PNG", compress_level=1)
    return Bitmap(
        hashlib.sha256(repr(picture.size).encode() + picture.tobytes()).hexdigest(), file.getvalue()
    )


def on_white(picture: Pillow.Image) -> Pillow.Image:
    if picture.mode == "RGB":
        return picture
    return Pillow.alpha_composite(Pillow.new("RGBA", picture.size, "white"), picture).convert("RGB")


def _page(bitmap: Bitmap, longest: int) -> Pillow.Image:
    import pypdfium2

    with PDFIUM, pypdfium2.PdfDocument(bitmap.data) as document:
        page = document[bitmap.page - 1]
        scale = (longest - 0.01) / max(page.get_size())
        picture: Pillow.Image = page.render(scale=scale, fill_color=(255, 255, 255, 0)).to_pil()
        return picture.convert("RGBA")


def _eight_bits(picture: Pillow.Image) -> Pillow.Image:
    """Converting would clip a deeper grey to white."""
    if picture.mode.startswith("I"):
        return picture.convert("I").point(lambda level: level * (1 / 256)).convert("L")
    return picture.point(lambda level: level * 255).convert("L") if picture.mode == "F" else picture


def _managed(picture: Pillow.Image, profile: bytes | None) -> Pillow.Image:
    space = _space(picture.mode)
    if transform := profile and _transform(profile, space):
        managed: Pillow.Image = transform.apply(picture.convert(space))
        return managed
    return picture if picture.mode == "RGB" else picture.convert("RGB")


def _space(mode: str) -> str:
    return mode if mode == "CMYK" else "L" if mode[0] in "1LIF" and mode != "LAB" else "RGB"


def foreign_profile(file: Pillow.Image) -> bytes | None:
    """Its colour profile, unless that is sRGB's or does not suit it."""
    profile = file.info.get("icc_profile")
    return profile if isinstance(profile, bytes) and _transform(profile, _space(file.mode)) else None


def foreign_gamma(file: Pillow.Image) -> float | None:
    """A PNG's, unless it is the usual one, or a profile overrides it."""
    gamma = None if file.info.keys() & {"icc_profile", "srgb"} else file.info.get("gamma")
    return gamma if gamma and abs(gamma / _USUAL_GAMMA - 1) > 0.05 else None


@lru_cache(maxsize=32)
def _transform(profile: bytes, mode: str) -> Any:
    """To sRGB; or None, if it would change nothing or cannot be made."""
    from PIL import ImageCms

    try:
        transform = ImageCms.buildTransform(io.BytesIO(profile), ImageCms.createProfile("sRGB"), mode, "RGB")
    except (ImageCms.PyCMSError, OSError):
        return None
    levels = range(0, 256, 51)
    samples = bytes(
        level for red in levels for green in levels for blue in levels for level in (red, green, blue)
    )
    before = Pillow.frombytes("RGB", (len(samples) // 3, 1), samples).convert(mode)
    change = ImageChops.difference(transform.apply(before), before.convert("RGB"))
    return transform if max(change.tobytes()) > 1 else None
