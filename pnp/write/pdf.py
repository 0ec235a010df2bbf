"""Documents as PDF."""

import io
from functools import lru_cache, reduce
from operator import add
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfgen.canvas import Canvas

from pnp.colours import Colour
from pnp.geometry import IDENTITY, Matrix, Outline
from pnp.impose.pages import Document
from pnp.model.game import Backs
from pnp.scene import Anchor, Glyphs, Gradient, Group, Image, Link, Shape, Stroke
from pnp.text.fonts import FALLBACK, family_font
from pnp.units import PT
from pnp.write.census import Census
from pnp.write.pdf_resources import Content, Store, registered
from pnp.write.rasters import PRINT_DPI

_VERBS = {"M": "m", "L": "l", "C": "c"}
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


def pdf_bytes(document: Document, language: str, dpi: float = PRINT_DPI) -> bytes:
    """`dpi` is what its pictures are reduced to."""
    buffer = io.BytesIO()
    first_font = registered(family_font(FALLBACK).file).fontName  # else Helvetica is named, and not embedded
    canvas = Canvas(
        buffer, invariant=1, initialFontName=first_font, lang=language.replace("_", "-"), pdfVersion=(1, 7)
    )
    _describe(canvas, document)
    painter = _Painter(canvas, Census(page.scene.content for page in document.pages), dpi)
    for page in document.pages:
        width, height = (side / PT for side in page.scene.size)
        canvas.setPageSize((width, height))
        content = Content()
        painter.group(Group((page.scene.content,), Matrix(1 / PT, 0, 0, -1 / PT, 0, height)), content)
        painter.store.finish_page(content)
    canvas.save()
    return buffer.getvalue()


def _describe(canvas: Any, document: Document) -> None:
    canvas.setTitle(document.title)
    canvas.setCreator("pnp")
    canvas.setAuthor("")
    canvas.setSubject("")
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    if document.role == "booklet":
        canvas.setViewerPreference("Duplex", "DuplexFlipShortEdge")
    elif document.role not in ("rules", "guide"):
        canvas.setViewerPreference(
            "Duplex", "DuplexFlipLongEdge" if document.backs is Backs.DUPLEX else "Simplex"
        )


def _path(outline: Outline) -> str:
    return " ".join(
        ["h" if verb == "Z" else f"{fp_str(*numbers)} {_VERBS[verb]}" for verb, numbers in outline]
    )


@lru_cache(maxsize=1024)
def _clip(outline: Outline) -> str:
    return f"{_path(outline)} W n"


@lru_cache(maxsize=1024)
def _rgb(colour: Colour) -> str:
    return str(fp_str(colour.red / 255, colour.green / 255, colour.blue / 255))


@lru_cache(maxsize=4096)
def _matrix(matrix: Matrix) -> str:
    return " ".join(f"{number + 0.0:.9f}".rstrip("0").rstrip(".") for number in matrix) + " cm"


class _Kerns(dict[int, str]):
    """What stands between two characters' codes in a TJ array."""

    def __missing__(self, kern: int) -> str:
        return self.setdefault(kern, f">{-kern}<" if kern else "")


_KERNS = _Kerns()
_HEX = [f"{code:02x}" for code in range(256)]
_PATHS: WeakKeyDictionary[Shape, str] = WeakKeyDictionary()  # a board comes again in several files of a kit


@lru_cache(maxsize=1024)
def _pen(stroke: Stroke) -> str:
    dash = f" [{fp_str(*stroke.dash)}] 0 d" if stroke.dash else ""
    corners = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j 4 M"  # 4 is SVG's mitre limit
    return f"{_rgb(stroke.colour)} RG {fp_str(stroke.width)} w {corners}{dash}"


class _Painter:
    def __init__(self, canvas: Any, census: Census, dpi: float) -> None:
        self.canvas = canvas
        self.store = Store(canvas, census, dpi)
        self.repeated = census.repeated
        self.transforms: list[Matrix] = []  # from the page inwards, for bookmarks and links
        self.bookmarks = 0
        self.level = -1

    def group(self, group: Group, content: Content) -> None:
        if not group.marks or group.clip == ():
            return
        operators = content.operators
        self.transforms.append(group.transform)
        operators.append("q" if group.transform is IDENTITY else f"q {_matrix(group.transform)}")
        if group.clip:
            operators.append(_clip(group.clip))
        if group.opacity < 1:
            operators.append(f"{self.store.opacity(content, group.opacity, group.opacity)} gs")
        if group.opacity < 1 or group in self.repeated:
            form = self.store.form(content, group, lambda: self._marks(group, Content()), group.opacity < 1)
            operators.append(f"{form} Do")
        else:
            self._marks(group, content)
        operators.append("Q")
        self.transforms.pop()

    def _marks(self, group: Group, content: Content) -> Content:
        for mark in group.marks:
            if isinstance(mark, Glyphs):
                self._glyphs(mark, content)
            elif isinstance(mark, Shape):
                self._shape(mark, content)
            elif isinstance(mark, Group):
                self.group(mark, content)
            else:
                self._other(mark, content)
        return content

    def _other(self, mark: Image | Anchor | Link, content: Content) -> None:
        to_page = reduce(Matrix.then, reversed(self.transforms))
        match mark:
            case Image(box=box):
                onto_box = Matrix(box.width, 0, 0, -box.height, box.x, box.bottom)
                content.operators.append(f"q {_matrix(onto_box)} {self.store.image(content, mark)} Do Q")
            case Anchor():
                self._bookmark(mark, to_page.f)
            case Link(box=box):
                self._link(mark.target, (*to_page.apply(box.x, box.bottom), *to_page.apply(box.right, box.y)))

    def _opacity(self, content: Content, fill: float, stroke: float = 1) -> str:
        return "" if fill == stroke == 1 else f" {self.store.opacity(content, fill, stroke)} gs"

    def _shape(self, shape: Shape, content: Content) -> None:
        if (path := _PATHS.get(shape)) is None:
            path = _PATHS[shape] = _path(shape.outline)
        rule, fill, stroke = "*" * shape.even_odd, path and shape.fill, path and shape.stroke
        if isinstance(fill, Gradient):
            sheer = any(colour.alpha < 1 for _, colour in fill.stops)
            fade, shading = (
                f" {self.store.fade(content, fill)} gs" if sheer else "",
                self.store.shading(content, fill),
            )
            content.operators.append(f"q {path} W{rule} n {_matrix(fill.transform)}{fade} {shading} sh Q")
        elif isinstance(fill, Colour):
            content.operators.append(
                f"q{self._opacity(content, fill.alpha)} {_rgb(fill)} rg {path} f{rule} Q"
            )
        # Apart from the fill: PDF's combined operator blends a see-through stroke otherwise than SVG.
        if isinstance(stroke, Stroke):
            content.operators.append(
                f"q{self._opacity(content, 1, stroke.colour.alpha)} {_pen(stroke)} {path} S Q"
            )

    def _glyphs(self, glyphs: Glyphs, content: Content) -> None:
        font, size, x, y, text, kerns, _, colour, _ = glyphs
        after, shown = map(_KERNS.__getitem__, kerns), ""
        for name, codes in self.store.encode(font, text):
            shown += f" {name} 1 Tf [<{''.join(map(add, map(_HEX.__getitem__, codes), after))}>] TJ"
        paint = f"{self._opacity(content, colour.alpha)} {_rgb(colour)}"
        content.operators.append(f"q{paint} rg BT {fp_str(size, 0, 0, -size, x, y)} Tm{shown} ET Q")

    def _bookmark(self, anchor: Anchor, top: float) -> None:
        self.bookmarks += 1
        key = anchor.name or f"bookmark-{self.bookmarks}"
        self.canvas.bookmarkPage(key, fit="XYZ", left=0, top=top)
        if anchor.title:
            self.level = min(anchor.level, self.level + 1)  # an outline cannot skip a level
            self.canvas.addOutlineEntry(anchor.title, key, self.level)

    def _link(self, target: str, corners: tuple[float, ...]) -> None:
        if target.startswith("#"):
            self.canvas.linkAbsolute("", target[1:], corners, Border="[0 0 0]")
        else:
            self.canvas.linkURL(target, corners)
