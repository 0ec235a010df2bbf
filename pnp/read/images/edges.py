"""What to put round and under a finished card's picture: its edges drawn out, past any rounded corners."""

import io
from typing import NamedTuple

from PIL import Image as Pillow
from PIL import ImageChops, ImageDraw, ImageFilter, ImageStat

from pnp.scene.bitmaps import Bitmap
from pnp.scene.colours import Colour
from pnp.scene.pixels import on_white

_INSET = 1 / 300  # of the shorter side. The outermost pixels are often blurred, or a line to cut along
_CORNER = 1 / 8  # the most that a rounded corner takes
_DIAGONAL = 1 - 0.5**0.5  # how far along its diagonal a rounded corner starts, against its radius
_FLIPS = (Pillow.Transpose.FLIP_LEFT_RIGHT, Pillow.Transpose.FLIP_TOP_BOTTOM)
_CLEARLY = 40  # levels


class Edges(NamedTuple):
    """Lengths are shares of the picture's shorter side."""

    sides: tuple[Bitmap, ...]  # left, right, top and bottom, each one pixel thick
    corners: tuple[Colour, ...]  # top left, top right, bottom left and bottom right
    depth: float  # how far the sides must reach under the picture
    radius: float  # of corners that were painted white or black, and must be cut off


def edges_of(picture: Pillow.Image) -> Edges:
    short = min(picture.size)
    inset = min(max(3, round(short * _INSET) + 1), (short - 1) // 2)
    solid, radius = picture.getchannel("A") if picture.mode == "RGBA" else None, 0.0
    if solid and not _has_solid_sides(solid, 2 * inset):  # it is drawn on clear ground, which is the paper
        picture, solid = on_white(picture), None
    elif solid is None and (radius := _painted_radius(picture)):
        solid = Pillow.new("L", picture.size)
        ImageDraw.Draw(solid).rounded_rectangle((0, 0, picture.width - 1, picture.height - 1), radius, 255)
    solid = solid and solid.filter(ImageFilter.BoxBlur(inset)).point(lambda alpha: 255 * (alpha > 252))
    depth = max(1, round(short * _CORNER)) if solid else 1
    strips = [_side(picture, solid, side, inset, depth) for side in range(4)]
    ends = (strip.getpixel((x, 0)) for strip in strips[2:] for x in (0, strip.width - 1))
    corners = tuple(Colour(*end) for end in ends)  # type: ignore[misc]
    return Edges(tuple(map(_stored, strips)), corners, (depth + inset) / short, radius / short)


def _has_solid_sides(alpha: Pillow.Image, inset: int) -> bool:
    (width, height), corner = alpha.size, round(min(alpha.size) * _CORNER)
    lines = [(x, corner, x + 1, height - corner) for x in (inset, width - 1 - inset)]
    lines += [(corner, y, width - corner, y + 1) for y in (inset, height - 1 - inset)]
    return all(ImageStat.Stat(alpha.crop(line)).mean[0] > 230 for line in lines)


def _side(
    picture: Pillow.Image, solid: Pillow.Image | None, side: int, inset: int, depth: int
) -> Pillow.Image:
    """At each place along it, the outermost pixel that is part of the card."""
    (width, height), is_upright = picture.size, side < 2
    strip = Pillow.new("RGB", (1, height) if is_upright else (width, 1), "white")
    for step in reversed(range(inset, inset + depth)):
        at = step if side % 2 == 0 else (width if is_upright else height) - 1 - step
        line = (at, 0, at + 1, height) if is_upright else (0, at, width, at + 1)
        strip.paste(picture.crop(line).convert("RGB"), mask=solid and solid.crop(line))
    inner = strip.crop((0, inset, 1, height - inset) if is_upright else (inset, 0, width - inset, 1))
    for end, last in ((0, 0), (max(strip.size) - inset, max(inner.size) - 1)):  # the inset, at each end
        colour = inner.getpixel((0, last) if is_upright else (last, 0))
        strip.paste(colour, (0, end, 1, end + inset) if is_upright else (end, 0, end + inset, 1))  # type: ignore[arg-type]
    return strip


def _stored(strip: Pillow.Image) -> Bitmap:
    strip.save(file := io.BytesIO(), "PNG", compress_level=1)
    return Bitmap.of(file.getvalue())


def _painted_radius(picture: Pillow.Image) -> float:
    """In pixels, if all four corners are rounded off in white or in black; and else 0."""
    (width, height), side, radii = picture.size, round(min(picture.size) * _CORNER), []
    for right, low in ((0, 0), (1, 0), (0, 1), (1, 1)) if side > 8 else ():
        x, y = right * (width - side), low * (height - side)
        corner = picture.crop((x, y, x + side, y + side))
        for flip in (flip for flip, wanted in zip(_FLIPS, (right, low), strict=True) if wanted):
            corner = corner.transpose(flip)
        tip = corner.crop((0, 0, 1, 1))
        if not (max(tip.tobytes()) < _CLEARLY or min(tip.tobytes()) > 255 - _CLEARLY):
            return 0
        change = ImageChops.difference(corner, tip.resize(corner.size)).tobytes()
        across, down, along = (
            next((at for at in range(side) if max(change[3 * (start + at * step) :][:3]) > _CLEARLY), 0)
            for start, step in ((side, 1), (1, side), (0, side + 1))
        )
        if along < 2 or not all(0.2 * edge <= along <= 0.75 * edge for edge in (across, down)):
            return 0
        radii.append((along + 1.5) / _DIAGONAL)
    return min(side, max(radii, default=0))
