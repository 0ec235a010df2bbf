"""Which part of a finished card's picture is the card, and how large that is."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp.geometry import Box
from pnp.geometry.units import INCH, PRESETS, Size
from pnp.read.images.artwork import Artwork

SHOP_BLEED = INCH / 8
_BLEEDS = (SHOP_BLEED, 0.12 * INCH, 3.0)  # American shops', MakePlayingCards', and European ones'
_SHOP_STEP = INCH / 4  # each side of The Game Crafter's canvases is a multiple of this
_IN_SHOPS = ((1.75, 2.5), (1.25, 1.75), (3.5, 5.5), (3.5, 3.5), (1.75, 3.5), (2, 3.5))  # inches
_SIZES = [
    *(size for name, size in PRESETS.items() if name != "page"),
    *(Size(width * INCH, height * INCH) for width, height in _IN_SHOPS),
]
_COMMON = [PRESETS[name] for name in ("poker", "bridge", "tarot", "square")]
_USUAL_DPI, _UNSET_DPI = (300, 600, 1200), (72, 96)  # programs write the last two when nobody has chosen
_NEAR = 0.4  # mm
_ALIKE, _SAME = 0.015, 0.0035  # of proportions: so that little is cut off; and so that it is no chance
_SMALLEST, _LARGEST = 15, 160  # mm, of a likely card


class Canvas(NamedTuple):
    size: Size  # of the card
    trim: Box  # in the picture's units
    is_sure: bool = True


def _canvases(size: Size) -> Iterator[Size]:
    yield from (Size(size.width + 2 * bleed, size.height + 2 * bleed) for bleed in _BLEEDS)
    yield Size(*(_SHOP_STEP * math.ceil((side - 1) / _SHOP_STEP + 1) for side in size))


def _within(artwork: Artwork, size: Size, canvas: Size, is_sure: bool = True) -> Canvas:
    scale = min(own / side for own, side in zip(artwork.scene.size, canvas, strict=True))
    return Canvas(
        size, Box.around(artwork.scene.box.centre, size.width * scale, size.height * scale), is_sure
    )


def _measured(artwork: Artwork, dpi: float) -> Size:
    return Size(*(side * INCH / dpi for side in artwork.scene.size))


def _at(artwork: Artwork, dpi: float, sizes: Sequence[Size]) -> Canvas | None:
    """One of these sizes, with or without bleed, that the picture has at this resolution."""
    own = _measured(artwork, dpi)
    for pairs in (
        [(size, size) for size in sizes],
        [(size, one) for size in sizes for one in _canvases(size)],
    ):
        size, canvas = min(pairs, key=lambda pair: round(math.dist(own, pair[1]), 1))
        if math.dist(own, canvas) < _NEAR * 1.5:
            return _within(artwork, size, canvas)
    return None


def _misfit(first: Sequence[float], second: Sequence[float]) -> float:
    return abs(math.log(first[0] * second[1] / (first[1] * second[0])))


def _by_proportions(artwork: Artwork, size: Size) -> Canvas | None:
    own = artwork.scene.size
    bled = min(_canvases(size), key=lambda canvas: _misfit(own, canvas))
    if _misfit(own, bled) < _SAME < _misfit(own, size) / 2:
        return _within(artwork, size, bled, False)
    return _within(artwork, size, size, False) if _misfit(own, size) < _ALIKE else None


def own_canvas(artwork: Artwork, is_vector: bool) -> Canvas:
    """By what the file says; or else by the usual sizes at the usual resolutions; or else by proportions."""
    (width, height), dpi = artwork.scene.size, artwork.dpi
    sizes = [size.turned() if width > height else size for size in _SIZES]
    if artwork.trim and dpi:
        size = Size(*(round(side * INCH / dpi, 2) for side in artwork.trim[2:]))
        return Canvas(next((one for one in sizes if math.dist(one, size) < _NEAR), size), artwork.trim)
    if dpi and (found := _at(artwork, dpi, sizes)):
        return found
    if dpi and (is_vector or round(dpi) not in _UNSET_DPI):
        size = Size(*(round(side, 1) for side in _measured(artwork, dpi)))
        if min(size) >= _SMALLEST and max(size) <= _LARGEST:
            return Canvas(size, artwork.scene.box)
    common = [size for size in sizes if Size(*sorted(size)) in _COMMON]
    measured = (_at(artwork, usual, sizes) for usual in _USUAL_DPI)
    if found := next(filter(None, (*measured, *(_by_proportions(artwork, size) for size in common))), None):
        return found
    scale = PRESETS["poker"].height / max(width, height)
    return Canvas(
        Size(*(max(1, round(side * scale, 1)) for side in (width, height))), artwork.scene.box, False
    )


def trim_for(artwork: Artwork, is_vector: bool, size: Size) -> tuple[Box, bool]:
    """The part of a picture to print at this size, and whether it has those proportions."""
    resolutions = () if artwork.trim else filter(None, (artwork.dpi, *_USUAL_DPI))
    if found := next(filter(None, (_at(artwork, dpi, [size]) for dpi in resolutions)), None):
        return found.trim, True
    own = own_canvas(artwork, is_vector)
    if _misfit(own.trim[2:], size) < _ALIKE:
        return own.trim.fitting(*size), True
    found = None if artwork.trim else _by_proportions(artwork, size)
    return (found.trim, True) if found else (own.trim, False)
