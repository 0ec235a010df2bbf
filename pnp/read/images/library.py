"""A game's pictures. A layout may work out a picture's name, so each is read when it is first asked for.

The readers are slow to import, and many games have no pictures.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import TYPE_CHECKING

from pnp.diagnostics.codes import BAD_ART
from pnp.diagnostics.findings import Finding, Place, quoted
from pnp.geometry import Box
from pnp.read.folder import Folder
from pnp.read.images.artwork import Artwork, Recolouring
from pnp.read.images.names import PictureNames, from_page
from pnp.regexes import regex
from pnp.scene.bitmaps import Bitmap, OnDisk
from pnp.scene.colours import BLACK, Colour

if TYPE_CHECKING:
    from PIL import Image as Pillow

    from pnp.read.images.edges import Edges

_EDGE = 500  # pixels along a card's longer side, for its bleed

_PAGE = regex(r"(.*\.pdf)(?:#page=([0-9]{1,9}))?", re.IGNORECASE | re.DOTALL)
_PART = regex(r"(.*?\.svg)#.*", re.IGNORECASE | re.DOTALL)


def file_of(name: str) -> str:
    """`cards.pdf`, of `cards.pdf#page=3`; and `frames.svg`, of `frames.svg#fire`."""
    return found[1] if "#" in name and (found := _PAGE.fullmatch(name) or _PART.fullmatch(name)) else name


def is_svg(name: str) -> bool:
    return file_of(name).lower().endswith(".svg")


def _part_of(name: str) -> str:
    return name.removeprefix(file_of(name))[1:]


def is_vector(name: str) -> bool:
    return file_of(name).lower().endswith((".svg", ".pdf"))


class Pictures:
    def __init__(self, folder: Folder, pasted: Mapping[str, bytes]) -> None:
        self._pasted = pasted
        self._folder = folder
        self._read: dict[object, Artwork] = {}
        self._headers: dict[str, Artwork] = {}
        self._edges: dict[object, Edges | None] = {}
        self._pdfs: dict[str, bytes] = {}
        self._names = PictureNames(self._folder)

    def find(self, name: str, named_at: Place) -> tuple[str | None, Finding | None]:
        if name in self._pasted:
            return name, None
        path, finding = self._names.find(file_of(name), named_at)
        return path and path + name.removeprefix(file_of(name)), finding

    def from_page(self, address: str, page: str) -> str:
        return from_page(address, page, self._folder)

    def read(
        self, path: str, colour: Colour, named_at: Place, is_large: bool = False, changes: Recolouring = ()
    ) -> Artwork:
        """`colour` is what an SVG's `currentColor` stands for. `is_large` says that it exceeds a card."""
        key = (path, colour, is_large, changes) if is_svg(path) else path
        artwork = self._read.get(key) or self._artwork(path, colour, is_large, changes, named_at)
        if not (artwork.findings and path in self._pasted):  # those are of the cell that names it
            self._read[key] = artwork
        return artwork

    def header(self, path: str, named_at: Place) -> Artwork:
        """Of a finished face. A file of pixels is not decoded yet, and stays on the disk."""
        if is_vector(path) or path in self._pasted:
            return self.read(path, BLACK, named_at)
        from pnp.read.images.rasters import raster_header

        if path not in self._headers:
            data, place = self._content(path, named_at)
            on_disk = OnDisk(self._folder.inside(path, named_at), place)
            bitmap = replace(Bitmap.of(data), source=on_disk, whole=True)
            self._headers[path] = raster_header(bitmap, data, place)
        return self._headers[path]

    def edges(self, path: str, shown: Box, lacks_bleed: bool, named_at: Place) -> "Edges | None":
        """Of a finished face; or None, if it needs none, once it has proved sound."""
        if (key := (path, shown, lacks_bleed)) not in self._edges:
            from pnp.read.images.edges import edges_of

            picture = self._pixels(path, _EDGE if lacks_bleed else 64, named_at)
            scale = picture.width / self.header(path, named_at).scene.size.width
            left, top, right, bottom = (
                round(side * scale) for side in (*shown[:2], shown.right, shown.bottom)
            )
            picture = picture.crop((left, top, max(left + 1, right), max(top + 1, bottom)))
            self._edges[key] = edges_of(picture) if lacks_bleed or picture.mode == "RGBA" else None
        return self._edges[key]

    def _pixels(self, path: str, longest: int, named_at: Place) -> "Pillow.Image":
        from pnp.read.images.rasters import bitmap_of, decoding
        from pnp.scene.pixels import on_white, pixels_of

        artwork = self.header(path, named_at)
        if is_svg(path):
            from pnp.read.images.svg import svg_pixels

            return pixels_of(
                svg_pixels(*self._content(path, named_at), artwork.scene.size, _EDGE, _part_of(path))
            )
        with decoding(named_at if path in self._pasted else self._folder.start(file_of(path))):
            picture = pixels_of(bitmap := bitmap_of(artwork), longest)
        return on_white(picture) if bitmap.page else _reduced(picture)

    def _content(self, path: str, named_at: Place) -> tuple[bytes, Place]:
        """And where a fault in it is reported."""
        if path in self._pasted:
            return self._pasted[path], named_at
        return self._folder.read_bytes(file_of(path), named_at), self._folder.start(file_of(path))

    def _artwork(
        self, path: str, colour: Colour, is_large: bool, changes: Recolouring, named_at: Place
    ) -> Artwork:
        if found := _PAGE.fullmatch(path):
            return self._page(found[1], int(found[2] or 1), named_at)
        data, place = self._content(path, named_at)
        if is_svg(path):
            from pnp.read.images.svg import read_svg

            return read_svg(data, place, colour, is_large, _part_of(path), changes)
        from pnp.read.images.rasters import read_raster

        return read_raster(data, place)

    def _page(self, file: str, number: int, named_at: Place) -> Artwork:
        from pnp.read.images.pdfs import read_pages

        if file not in self._pdfs:
            self._pdfs[file] = self._folder.read_bytes(file, named_at)
        pages = read_pages(self._pdfs[file], self._folder.start(file))
        if not 1 <= number <= len(pages):
            hint = f"choose one from 1 to {len(pages)}"
            raise BAD_ART.fault(named_at, f"{quoted(file)} has no page {number}", hint)
        return pages[number - 1]


def _reduced(picture: "Pillow.Image") -> "Pillow.Image":
    return picture.reduce(factor) if (factor := max(picture.size) // (2 * _EDGE)) > 1 else picture
