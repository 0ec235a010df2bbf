"""The pages of a PDF, as pictures that stay vectors."""

import hashlib
import io
from collections.abc import Iterator
from functools import lru_cache

import pikepdf

from pnp.diagnostics.codes import ART_DIFFERS, BAD_ART, OVER_LIMIT
from pnp.diagnostics.findings import Finding, Place, quoted
from pnp.geometry import Box, enclosing, turn
from pnp.geometry.units import Size
from pnp.read.images.artwork import Artwork
from pnp.scene import Image, Scene
from pnp.scene.bitmaps import Bitmap
from pnp.scene.pixels import pixels_of

MOST_PAGES = 2000
_POINTS_AN_INCH = 72
_SEEN_AT = 600  # pixels, for the digest of a page
_IN_EVERY_PRINTER = ("/Helvetica", "/Times", "/Courier", "/Symbol", "/ZapfDingbats")


@lru_cache(maxsize=4)
def read_pages(data: bytes, place: Place) -> list[Artwork]:
    """A finding gives a page's number as its line."""
    try:
        with pikepdf.open(io.BytesIO(data)) as pdf:
            if len(pdf.pages) > MOST_PAGES:
                raise OVER_LIMIT.fault(
                    place, f"this PDF is past the limit of {MOST_PAGES:,} pages", "split it"
                )
            findings = tuple(_differences(pdf, place))
            return [_page(data, number, page, findings) for number, page in enumerate(pdf.pages, 1)]
    except pikepdf.PasswordError:
        raise BAD_ART.fault(place, "this PDF has a password", "save it again with none") from None
    except (pikepdf.PdfError, RuntimeError, ValueError, TypeError, ArithmeticError, AttributeError):
        raise BAD_ART.fault(place, "this is not a sound PDF", "export it again") from None


def _page(data: bytes, number: int, page: pikepdf.Page, findings: tuple[Finding, ...]) -> Artwork:
    """Its digest is of how it looks, since a change to another page may change the fonts that they share."""
    shown = pikepdf.Rectangle(page.cropbox) & pikepdf.Rectangle(page.mediabox)
    upright = turn(int(page.obj.get("/Rotate", 0)) // 90 * 90)
    whole, *inner = (
        upright.around(Box(area.llx, -area.ury, area.width, area.height))
        for area in (shown, pikepdf.Rectangle(page.trimbox) & shown, pikepdf.Rectangle(page.bleedbox) & shown)
    )
    trim, bleed = (box._replace(x=box.x - whole.x, y=box.y - whole.y) for box in inner)
    if min(*whole[2:], *trim[2:]) < 1 or not 0.01 < whole.width / whole.height < 100:
        raise ValueError("a page has no area")
    look = pixels_of(Bitmap("", data, number), _SEEN_AT)
    bitmap = Bitmap(hashlib.sha256(look.tobytes()).hexdigest(), data, number)
    scene = Scene.of(Size(whole.width, whole.height), [Image(whole._replace(x=0, y=0), bitmap)])
    boxes = (trim, enclosing([trim, bleed])) if trim.width < whole.width - 1 else (None, None)
    return Artwork(scene, findings, _POINTS_AN_INCH, *boxes)


def _differences(pdf: pikepdf.Pdf, place: Place) -> Iterator[Finding]:
    for font in (one for one in pdf.objects if isinstance(one, pikepdf.Dictionary) and "/FontName" in one):
        name = str(font.FontName)
        if not any(f"/FontFile{kind}" in font for kind in ("", 2, 3)) and not name.startswith(
            _IN_EVERY_PRINTER
        ):
            message = f"the font {quoted(name[1:])} is not in this PDF, so a printer may use another"
            yield ART_DIFFERS.at(place, message, "export it again with its fonts embedded")
    layers = pdf.Root.get("/OCProperties", pikepdf.Dictionary()).get("/D", pikepdf.Dictionary())
    if len(layers.get("/OFF", ())) or layers.get("/BaseState") == "/OFF":
        hint = "export it again with its visible layers alone"
        yield ART_DIFFERS.at(place, "this PDF has hidden layers, which are printed too", hint)
