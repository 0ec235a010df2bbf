"""The objects that a PDF's pages refer to: fonts, forms, gradients, images and opacities.

ReportLab's canvas drops a form's transparency and gradients, and cannot set shaped text. So these objects are
built with its document classes instead, and this is the one module that uses its private parts.
"""

import hashlib
import io
import math
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise
from types import SimpleNamespace
from typing import Any, NamedTuple

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfbase.pdfdoc import (
    PDFArray,
    PDFDictionary,
    PDFIndirectObject,
    PDFName,
    PDFObject,
    PDFObjectReference,
    PDFStream,
    PDFString,
    PDFTrailer,
)
from reportlab.pdfgen.canvas import Canvas

from pnp.geometry.units import INCH, PT
from pnp.scene import FontFile, Gradient, Image
from pnp.scene.bitmaps import Bitmap
from pnp.scene.colours import Colour
from pnp.scene.pixels import opened, pixels_of
from pnp.write.pdf.fonts import FontCodes
from pnp.write.pdf.inks import RGB, Ink
from pnp.write.rasters import Raster, for_print, png_bytes, png_rows

_HEADER = b"%%PDF-%b\n%%\xe2\xe3\xcf\xd3\n"
_STEPS = 8  # in which a ramp between two colours is separated into inks
_THUMBNAIL = 0.25  # a PDF's page that is reduced further becomes pixels, as its text would be too small
_EFFORT = 3  # of zlib's 9: twice as quick as its usual 6, for files a tenth larger
_NO_DATE = SimpleNamespace(YMDhms=(2000, 1, 1, 0, 0, 0), dhh=0, dmm=0)
_FAR = 30_000  # a form clips to its box, so that is at least this large; here its users do the clipping


def _object(**entries: Any) -> Any:
    def value(entry: Any) -> Any:
        if isinstance(entry, list | tuple):
            return PDFArray([value(part) for part in entry])
        return PDFName(entry) if isinstance(entry, str) and entry != "true" else entry

    return PDFDictionary({key: value(entry) for key, entry in entries.items()})


def hex_text(text: str) -> str:
    return f"<feff{text.encode('utf-16-be').hex()}>"


class Resource(NamedTuple):
    category: str
    name: str  # with its slash
    reference: str


class Content:
    """The operators of one page or form, and the objects that they name."""

    __slots__ = ("operators", "reach", "resources")

    def __init__(self) -> None:
        self.operators: list[str] = []
        self.resources: set[Resource] = set()
        self.reach = 0.0  # how far a form's marks go from its origin

    def use(self, resource: Resource) -> str:
        self.resources.add(resource)
        return resource.name


class File(Canvas):  # type: ignore[misc]
    """A document's objects, each stored once however often it is named.

    Pages and forms are written out here, since a kit has thousands and ReportLab's dictionaries are slow.
    """

    def __init__(self, title: str, language: str, ink: Ink = RGB) -> None:
        super().__init__(io.BytesIO(), invariant=1, lang=language, pdfVersion=(1, 7))
        self.setTitle(title)
        self.setCreator("pnp")
        self.setAuthor("")
        self.setSubject("")
        self.ink = ink
        # Even an invariant document takes its date, and its id with it, from SOURCE_DATE_EPOCH.
        self._doc._timeStamp = _NO_DATE
        self._doc.signature = hashlib.md5(title.encode(), usedforsecurity=False)
        self._objects: dict[object, Resource] = {}
        self._fonts: dict[FontFile, FontCodes] = {}
        self._profiles: dict[bytes, Any] = {}
        self._importers: dict[bytes, Any] = {}
        self._font_list = PDFDictionary({})
        self._fonts_at, self._pages_at = map(self._reference, (self._font_list, self._doc.Pages))

    def _make_preamble(self) -> None:
        """ReportLab's would name Helvetica, and not embed it."""

    def _reference(self, thing: Any) -> str:
        return str(self._doc.Reference(thing).format(self._doc).decode())

    def _resources(self, resources: Iterable[Resource]) -> str:
        kinds = (
            f"/{category} << {' '.join(f'{name} {at}' for _, name, at in named)} >>"
            for category, named in groupby(sorted(resources), key=lambda resource: resource.category)
        )
        return f"/Resources << /Font {self._fonts_at} {' '.join(kinds)} >>"

    def _stream(self, content: Content, entries: str = "") -> Any:
        data = zlib.compress("\n".join(content.operators).encode("latin-1"), _EFFORT)
        head = f"<< {entries} /Filter /FlateDecode /Length {len(data)} >>"
        return _Written(b"%b\nstream\n%b\nendstream" % (head.encode(), data))

    def add_page(self, content: Content, width: float, height: float, entries: str = "") -> None:
        links = " ".join(map(self._reference, self._annotationrefs))
        page = (
            f"<< /Type /Page /Parent {self._pages_at} /MediaBox [0 0 {fp_str(width, height)}] "
            f"/Contents {self._reference(self._stream(content))} {self._resources(content.resources)} "
            f"{links and f'/Annots [{links}]'} {entries}>>"
        )
        self._doc.addPage(_Written(page.encode()))
        self._annotationrefs.clear()

    def page_at(self, index: int) -> str:
        return self._reference(self._doc.Pages.pages[index])

    def reserve_structure(self) -> tuple[str, Callable[[bytes], None]]:
        """As `reserve`, for the root of its tags."""
        self._doc.Catalog.StructTreeRoot = root = _Written(b"")
        self._doc.Catalog.MarkInfo = _Written(b"<< /Marked true >>")
        return self._reference(root), root.write

    def declare_pdfx(self, title: str, profile: bytes, condition: str | None, description: str) -> None:
        """The dates are fixed, so that the same game gives the same bytes."""
        intent = _object(
            Type="OutputIntent",
            S="GTS_PDFX",
            OutputConditionIdentifier=PDFString(condition or "Custom"),
            Info=PDFString(description or "The print shop's profile"),
            RegistryName=PDFString("http://www.color.org"),
            DestOutputProfile=self._doc.Reference(_stream(profile, N=4)),
        )
        catalogue, date = self._doc.Catalog, "(D:20000101000000Z)"
        catalogue.__NoDefault__ = [*catalogue.__NoDefault__, "OutputIntents"]
        catalogue.OutputIntents = PDFArray([intent])
        self._doc.info = _Written(
            f"<< /Title {hex_text(title)} /Creator (pnp) /CreationDate {date} /ModDate {date} "
            "/Trapped /False /GTS_PDFXVersion (PDF/X-1a:2003) >>".encode()
        )

    def die_colour(self, content: Content) -> str:
        """The operators that stroke in a spot colour, over whatever is printed."""
        tint = _object(FunctionType=2, Domain=[0, 1], N=1, C0=[0, 0, 0, 0], C1=[0, 1, 0, 0])
        names = map(PDFName, ("Separation", "die-cut", "DeviceCMYK"))
        space = self._named("ColorSpace", "die", lambda: PDFArray([*names, tint]))
        over = self._named("ExtGState", "die", lambda: _object(OP="true", op="true", OPM=1))
        return f"{content.use(over)} gs {content.use(space)} CS 1 SCN"

    def finished(self) -> Iterator[bytes]:
        """Object by object, so that no more than one picture is in memory."""
        for codes in self._fonts.values():
            self._font_list[codes.name[1:]] = self._doc.Reference(self._font(codes))
        document = self._doc
        for target in (one for one in self._destinations.values() if one.page is None):  # in a thumbnail
            target.fit()
            target.setPage(PDFObjectReference("Page1"))
        document.format = bytes  # so that it gets ready, and leaves the writing to us
        document.GetPDFData(self)
        yield (header := _HEADER % (b"1.4" if self.ink.is_for_a_press else b"1.7"))
        offsets = [len(header)]
        while name := document.numberToId.get(len(offsets)):  # writing one may add others
            yield (written := PDFIndirectObject(name, document.idToObject[name]).format(document))
            offsets.append(offsets[-1] + len(written))
        ends = {"Root": document.Reference(document.Catalog), "Info": document.Reference(document.info)}
        yield b"xref\n0 %d\n0000000000 65535 f \n" % len(offsets)
        yield b"".join(b"%010d 00000 n \n" % offset for offset in offsets[:-1])
        yield PDFTrailer(offsets[-1], Size=len(offsets), ID=document.ID(), **ends).format(document)

    def font(self, file: FontFile) -> FontCodes:
        if (codes := self._fonts.get(file)) is None:
            codes = self._fonts[file] = FontCodes(file, f"/F{len(self._fonts)}")
        return codes

    def _font(self, codes: FontCodes) -> Any:
        font, add = codes.embedded(), self._doc.Reference
        descriptor = _object(
            Type="FontDescriptor",
            FontName=font.name,
            Flags=4,
            FontBBox=[-500, -300, 1500, 1000],
            ItalicAngle=0,
            Ascent=900,
            Descent=-250,
            CapHeight=round(codes.font.cap_height * 1000),
            StemV=80,
            FontFile2=add(_stream(font.file, Length1=len(font.file))),
        )
        glyphs = _object(
            Type="Font",
            Subtype="CIDFontType2",
            BaseFont=font.name,
            CIDSystemInfo=_object(Registry=PDFString("Adobe"), Ordering=PDFString("Identity"), Supplement=0),
            FontDescriptor=add(descriptor),
            W=[1, font.widths],
            CIDToGIDMap=add(_stream(font.glyphs)),
        )
        return _object(
            Type="Font",
            Subtype="Type0",
            BaseFont=font.name,
            Encoding="Identity-H",
            DescendantFonts=[add(glyphs)],
            ToUnicode=add(_stream(font.to_unicode)),
        )

    def _named(self, category: str, key: object, make: Callable[[], Any]) -> Resource:
        if (category, key) not in self._objects:
            reference = self._reference(make())
            name = f"/{category[0]}{len(self._objects)}"  # only now, since making it may have named others
            self._objects[category, key] = Resource(category, name, reference)
        return self._objects[category, key]

    def opacity(self, fill: float, stroke: float) -> Resource:
        return self._named("ExtGState", (fill, stroke), lambda: _object(ca=fill, CA=stroke))

    def form(self, key: object, draw: Callable[[], Content], blended: bool) -> Resource:
        """`blended` makes it a transparency group, to be faded as one picture."""
        return self._named("XObject", key, lambda: self._form(draw(), "DeviceRGB" if blended else None))

    def _form(self, content: Content, blending_space: str | None) -> Any:
        group = f"/Group << /S /Transparency /CS /{blending_space} >>" if blending_space else ""
        resources, far = self._resources(content.resources), max(_FAR, round(2 * content.reach))
        return self._stream(content, f"/Subtype /Form /BBox [-{far} -{far} {far} {far}] {group} {resources}")

    def shading(self, gradient: Gradient) -> Resource:
        stepped = _in_steps(gradient) if self.ink.is_for_a_press else gradient
        return self._named("Shading", gradient, lambda: _shading(stepped, self.ink.space, self.ink.channels))

    def fade(self, gradient: Gradient) -> Resource:
        """A soft mask from a gradient's opacities, since a shading has none of its own."""

        def make() -> Any:
            mask, greys = Content(), _shading(gradient, "DeviceGray", lambda colour: [colour.alpha])
            mask.operators.append(f"{mask.use(Resource('Shading', '/S', self._reference(greys)))} sh")
            mask.reach = 100 * max(map(abs, (*gradient.start, *gradient.end, gradient.radius or 0)))
            form = self._doc.Reference(self._form(mask, "DeviceGray"))
            return _object(SMask=_object(S="Luminosity", G=form))

        return self._named("ExtGState", gradient, make)

    def mask(self, key: object, draw: Callable[[], Content]) -> Resource:
        def make() -> Any:
            return _object(
                SMask=_object(S="Luminosity", G=self._doc.Reference(self._form(draw(), "DeviceRGB")))
            )

        return self._named("ExtGState", key, make)

    def image(self, image: Image, width: float, dpi: float) -> Resource:
        """`width` is the largest that it is printed at. It is drawn in the unit square."""
        bitmap = image.bitmap
        if self.ink.is_for_a_press:
            return self._named("XObject", bitmap, lambda: _Later(lambda: self._separated(bitmap, width, dpi)))
        if not bitmap.page or width < _THUMBNAIL * image.extent.width * PT:
            return self._named(
                "XObject", bitmap, lambda: _Later(lambda: self._image(for_print(bitmap, width, dpi)))
            )
        if ("XObject", bitmap) not in self._objects:
            from pnp.write.pdf.imported import Importer

            if (data := bitmap.data) not in self._importers:
                self._importers[data] = Importer(data, self.reserve)
            form = self._importers[data].form(bitmap.page)
            self._objects["XObject", bitmap] = Resource("XObject", f"/X{len(self._objects)}", form)
        return self._objects["XObject", bitmap]

    def reserve(self) -> tuple[str, Callable[[bytes], None]]:
        """A reference, and what writes its object."""
        return self._reference(empty := _Written(b"")), empty.write

    def _separated(self, bitmap: Bitmap, width: float, dpi: float) -> Any:
        """Without loss, since a JPEG's ripples would go over the limit of ink."""
        wanted = math.ceil(width / INCH * dpi) + 16
        picture = pixels_of(bitmap, None if bitmap.whole else 2 * wanted)
        if not bitmap.whole:
            picture.thumbnail((wanted, picture.height))
        inks = self.ink.separated(picture)
        size = {"Width": inks.width, "Height": inks.height}
        return _stream(inks.tobytes(), Subtype="Image", **size, BitsPerComponent=8, ColorSpace="DeviceCMYK")

    def _image(self, raster: Raster) -> Any:
        width, height = raster.size
        entries: dict[str, Any] = {
            "Subtype": "Image",
            "Width": width,
            "Height": height,
            "BitsPerComponent": 8,
        }
        if raster.channels == 4:
            with opened(raster.data) as picture:
                colours, alpha = picture.convert("RGB"), picture.getchannel("A")
            entries["SMask"] = self._doc.Reference(
                self._image(Raster("png", png_bytes(alpha), raster.size, 1))
            )
            raster = Raster("png", png_bytes(colours), raster.size, 3)
        entries["ColorSpace"] = "DeviceGray" if raster.channels == 1 else "DeviceRGB"
        if profile := raster.profile:
            if profile not in self._profiles:
                self._profiles[profile] = self._doc.Reference(_stream(profile, N=raster.channels))
            entries["ColorSpace"] = ["ICCBased", self._profiles[profile]]
        if raster.format == "jpeg":
            return PDFStream(_object(**entries, Filter="DCTDecode"), raster.data)
        rows = _object(Predictor=15, Colors=raster.channels, Columns=width)
        return PDFStream(_object(**entries, Filter="FlateDecode", DecodeParms=rows), png_rows(raster.data))


def _stream(data: bytes, **entries: Any) -> Any:
    return PDFStream(_object(**entries, Filter="FlateDecode"), zlib.compress(data, _EFFORT))


class _Written(PDFObject):  # type: ignore[misc]
    def __init__(self, data: bytes) -> None:
        self._data = data

    def digest(self, _signature: Any) -> None:
        """ReportLab asks this of a document's information."""

    def write(self, data: bytes) -> None:
        self._data = data

    def format(self, _document: Any) -> bytes:
        return self._data


class _Later(PDFObject):  # type: ignore[misc]
    """Made when it is written, and not kept."""

    def __init__(self, make: Callable[[], Any]) -> None:
        self._make = make

    def format(self, document: Any) -> bytes:
        return bytes(self._make().format(document))


def _in_steps(gradient: Gradient) -> Gradient:
    stops = [
        (start + (end - start) * step / _STEPS, last._replace(alpha=step / _STEPS).over(first))
        for (start, first), (end, last) in pairwise(gradient.stops)
        for step in range(_STEPS)
    ]
    return gradient._replace(stops=(*stops, gradient.stops[-1]))


def _shading(gradient: Gradient, space: str, channels: Callable[[Colour], Sequence[float]]) -> Any:
    stops = [(0.0, gradient.stops[0][1]), *gradient.stops, (1.0, gradient.stops[-1][1])]
    spans = [(start, end) for start, end in pairwise(stops) if end[0] > start[0]]
    ends = ((channels(start[1]), channels(end[1])) for start, end in spans)
    ramps = [_object(FunctionType=2, Domain=[0, 1], N=1, C0=first, C1=last) for first, last in ends]
    bounds, encode = [start[0] for start, _ in spans[1:]], [0, 1] * len(spans)
    function = _object(FunctionType=3, Domain=[0, 1], Functions=ramps, Bounds=bounds, Encode=encode)
    if gradient.radius is None:
        kind, points = 2, [*gradient.start, *gradient.end]
    else:
        kind, points = 3, [*gradient.start, 0, *gradient.end, gradient.radius]
    return _object(ShadingType=kind, ColorSpace=space, Coords=points, Function=function, Extend=["true"] * 2)
