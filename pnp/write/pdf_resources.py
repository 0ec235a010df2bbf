"""The objects that a PDF's pages refer to: fonts, forms, gradients, images and opacities.

ReportLab's canvas drops a form's transparency and gradients, and cannot kern. So these objects are
built with its document classes instead, and this is the one module that uses its private parts.
"""

import hashlib
import io
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise
from types import SimpleNamespace
from typing import Any, NamedTuple

from PIL import Image as Pillow
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.pdfdoc import (
    BasicFonts,
    PDFArray,
    PDFDictionary,
    PDFName,
    PDFObject,
    PDFObjectReference,
    PDFStream,
)
from reportlab.pdfbase.ttfonts import TTFont

from pnp.colours import Colour
from pnp.scene import FontFile, Gradient, Image
from pnp.write.census import Census
from pnp.write.rasters import for_print

_EFFORT = 4  # of zlib's 9: twice as quick as its usual 6, for files a few per cent larger
_NO_DATE = SimpleNamespace(YMDhms=(2000, 1, 1, 0, 0, 0), dhh=0, dmm=0)
_UNBOUNDED = "[-30000 -30000 30000 30000]"  # a form clips to its box; here its users do the clipping


@cache
def registered(file: FontFile) -> Any:
    font = TTFont(file.name, str(file.source), asciiReadable=False)
    pdfmetrics.registerFont(font)
    return font


def _object(**entries: Any) -> Any:
    def value(entry: Any) -> Any:
        if isinstance(entry, list | tuple):
            return PDFArray([value(part) for part in entry])
        return PDFName(entry) if isinstance(entry, str) and entry != "true" else entry

    return PDFDictionary({key: value(entry) for key, entry in entries.items()})


class Content:
    """The operators of one page or form, and the objects that they name."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.named: defaultdict[str, dict[str, str]] = defaultdict(dict)  # each name's reference, as written

    def resources(self, fonts: str) -> bytes:
        """Written out here, since a kit has thousands of these and ReportLab's dictionaries are slow."""
        kinds = (
            f"/{kind} << {' '.join(f'/{name} {at}' for name, at in named.items())} >>"
            for kind, named in self.named.items()
        )
        return f"<< /Font {fonts} {' '.join(kinds)} >>".encode()


class _Subset(NamedTuple):
    name: str
    known: set[str]
    codes: dict[int, int]


class Store:
    """A document's objects, each stored once however often it is named."""

    def __init__(self, canvas: Any, census: Census, dpi: float) -> None:
        self._dpi = dpi
        self._first_subsets: dict[str, _Subset] = {}
        self._census = census
        self._brought: dict[FontFile, Any] = {}
        self._canvas = canvas
        self._document = canvas._doc
        # Even an invariant document takes its date, and its id with it, from SOURCE_DATE_EPOCH.
        self._document._timeStamp = _NO_DATE
        self._document.signature = hashlib.md5(self._document.info.title.encode(), usedforsecurity=False)
        self._objects: dict[object, tuple[str, str]] = {}
        self._fonts = str(PDFObjectReference(BasicFonts).format(self._document).decode())

    def finish_page(self, content: Content) -> None:
        self._canvas.showPage()
        page = self._document.Pages.pages[-1]
        page.Resources = content.resources(self._fonts)
        page.Contents = _stream("\n".join(content.operators).encode("ascii"))

    def encode(self, file: FontFile, text: str) -> list[tuple[str, bytes]]:
        """Text as runs of one byte a character, each with the name of the font subset that has them."""
        if (first := self._first_subsets.get(file.name)) and first.known.issuperset(text):
            return [(first.name, text.translate(first.codes).encode("latin-1"))]
        font = self._font(file)
        runs = font.splitString(text, self._document)
        named = [(font.getSubsetInternalName(subset, self._document), codes) for subset, codes in runs]
        if [subset for subset, _ in runs] == [0]:  # as nearly all text is; ReportLab is slow to say so
            first = self._first_subsets.setdefault(file.name, _Subset(named[0][0], set(), {}))
            first.known.update(text)
            first.codes.update(zip(map(ord, text), named[0][1], strict=True))
        return named

    def _font(self, file: FontFile) -> Any:
        if not isinstance(file.source, bytes):
            return registered(file)
        if file not in self._brought:
            from pnp.write.brought_fonts import truetype

            data = io.BytesIO(truetype(file, self._census.characters[file]))
            self._brought[file] = TTFont(file.name, data, asciiReadable=False)
        return self._brought[file]

    def _written(self, thing: Any) -> str:
        return str(self._document.Reference(thing).format(self._document).decode())

    def _name(self, content: Content, category: str, key: object, make: Callable[[], Any]) -> str:
        if (category, key) not in self._objects:
            reference = self._written(make())
            self._objects[category, key] = (f"{category[0]}{len(self._objects)}", reference)
        name, content.named[category][name] = self._objects[category, key]
        return f"/{name}"

    def opacity(self, content: Content, fill: float, stroke: float) -> str:
        return self._name(content, "ExtGState", (fill, stroke), lambda: _object(ca=fill, CA=stroke))

    def form(self, content: Content, key: object, draw: Callable[[], Content], blended: bool = False) -> str:
        """`blended` makes it a transparency group, to be faded as one picture."""
        return self._name(
            content,
            "XObject",
            (key, blended),
            lambda: _form(draw(), self._fonts, "DeviceRGB" if blended else None),
        )

    def shading(self, content: Content, gradient: Gradient) -> str:
        return self._name(content, "Shading", gradient, lambda: _shading(gradient, "DeviceRGB", _channels))

    def fade(self, content: Content, gradient: Gradient) -> str:
        """A soft mask from a gradient's opacities, since a shading has none of its own."""

        def make() -> Any:
            mask = Content()
            mask.named["Shading"]["S"] = self._written(_shading(gradient, "DeviceGray", lambda c: [c.alpha]))
            mask.operators.append("/S sh")
            return _object(
                SMask=_object(
                    S="Luminosity", G=self._document.Reference(_form(mask, self._fonts, "DeviceGray"))
                )
            )

        return self._name(content, "ExtGState", gradient, make)

    def image(self, content: Content, image: Image) -> str:
        return self._name(content, "XObject", image.data, lambda: self._image(image))

    def _image(self, image: Image) -> Any:
        raster = for_print(image.data, self._census.widths.get(image.data, 0), self._dpi)
        with Pillow.open(io.BytesIO(raster.data)) as picture:
            common = {
                "Subtype": "Image",
                "Width": picture.width,
                "Height": picture.height,
                "BitsPerComponent": 8,
            }
            if raster.format == "jpeg":
                return PDFStream(_object(**common, ColorSpace="DeviceRGB", Filter="DCTDecode"), raster.data)
            mask = {}
            if picture.mode == "RGBA":
                alpha = _stream(picture.getchannel("A").tobytes(), **common, ColorSpace="DeviceGray")
                mask["SMask"] = self._document.Reference(alpha)
            return _stream(picture.convert("RGB").tobytes(), **common, **mask, ColorSpace="DeviceRGB")


def _stream(data: bytes, **entries: Any) -> Any:
    return PDFStream(_object(**entries, Filter="FlateDecode"), zlib.compress(data, _EFFORT))


def _form(content: Content, fonts: str, blending_space: str | None) -> Any:
    group = f"/Group << /S /Transparency /CS /{blending_space} >>" if blending_space else ""
    data = zlib.compress("\n".join(content.operators).encode("ascii"), _EFFORT)
    head = (
        f"<< /Subtype /Form /BBox {_UNBOUNDED} {group} /Filter /FlateDecode /Length {len(data)} /Resources "
    )
    return _Written(b"%b%b >>\nstream\n%b\nendstream\n" % (head.encode(), content.resources(fonts), data))


class _Written(PDFObject):  # type: ignore[misc]
    def __init__(self, data: bytes) -> None:
        self._data = data

    def format(self, _document: Any) -> bytes:
        return self._data


def _channels(colour: Colour) -> Sequence[float]:
    return [level / 255 for level in colour[:3]]


def _shading(gradient: Gradient, space: str, channels: Callable[[Colour], Sequence[float]]) -> Any:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    function = _object(
        FunctionType=3,
        Domain=[0, 1],
        Functions=[
            _object(FunctionType=2, Domain=[0, 1], N=1, C0=channels(a[1]), C1=channels(b[1]))
            for a, b in spans
        ],
        Bounds=[start[0] for start, _ in spans[1:]],
        Encode=[0, 1] * len(spans),
    )
    radial = gradient.radius is not None
    coordinates = (
        [*gradient.start, 0, *gradient.end, gradient.radius] if radial else [*gradient.start, *gradient.end]
    )
    return _object(
        ShadingType=3 if radial else 2,
        ColorSpace=space,
        Coords=coordinates,
        Function=function,
        Extend=["true", "true"],
    )
