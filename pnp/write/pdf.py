"""Documents as PDF."""

import io
from functools import lru_cache
from typing import Any

from reportlab.lib.rl_accel import fp_str
from reportlab.pdfgen.canvas import Canvas

from pnp.colours import Colour
from pnp.geometry import IDENTITY, Matrix, Outline
from pnp.impose.pages import Document
from pnp.model.game import Backs
from pnp.scene import Anchor, Glyphs, Gradient, Group, Image, Link, Mark, Shape, Stroke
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
        painter.group(
            Group((page.scene.content,), Matrix(1 / PT, 0, 0, -1 / PT, 0, height)), content, IDENTITY
        )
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


@lru_cache(maxsize=32768)  # a board comes again in several files of each kit
def _path(outline: Outline) -> str:
    return " ".join("h" if verb == "Z" else f"{fp_str(*numbers)} {_VERBS[verb]}" for verb, numbers in outline)


def _rgb(colour: Colour) -> str:
    return str(fp_str(colour.red / 255, colour.green / 255, colour.blue / 255))


def _matrix(matrix: Matrix) -> str:
    return " ".join(f"{number:.9f}".rstrip("0").rstrip(".") for number in matrix) + " cm"


def _pen(stroke: Stroke) -> str:
    dash = f" [{fp_str(*stroke.dash)}] 0 d" if stroke.dash else ""
    corners = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j 4 M"  # 4 is SVG's mitre limit
    return f"{_rgb(stroke.colour)} RG {fp_str(stroke.width)} w {corners}{dash}"


class _Painter:
    def __init__(self, canvas: Any, census: Census, dpi: float) -> None:
        self.canvas = canvas
        self.store = Store(canvas, census, dpi)
        self.repeated = census.repeated
        self.bookmarks = 0
        self.level = -1

    def group(self, group: Group, content: Content, outer: Matrix) -> None:
        """`outer` leads from the group's parent to the page; only bookmarks and links need it."""
        if not group.marks or group.clip == ():
            return
        inner, operators = group.transform.then(outer), content.operators
        operators.append("q" if group.transform == IDENTITY else f"q {_matrix(group.transform)}")
        if group.clip:
            operators.append(f"{_path(group.clip)} W n")
        if group.opacity < 1:
            operators.append(f"{self.store.opacity(content, group.opacity, group.opacity)} gs")
        if group.opacity < 1 or group in self.repeated:
            form = self.store.form(
                content, group, lambda: self._marks(group, Content(), inner), group.opacity < 1
            )
            operators.append(f"{form} Do")
        else:
            self._marks(group, content, inner)
        operators.append("Q")

    def _marks(self, group: Group, content: Content, matrix: Matrix) -> Content:
        for mark in group.marks:
            self._mark(mark, content, matrix)
        return content

    def _mark(self, mark: Mark, content: Content, matrix: Matrix) -> None:
        match mark:
            case Group():
                self.group(mark, content, matrix)
            case Shape():
                self._shape(mark, content)
            case Glyphs():
                self._glyphs(mark, content)
            case Image(box=box):
                onto_box = Matrix(box.width, 0, 0, -box.height, box.x, box.bottom)
                content.operators.append(f"q {_matrix(onto_box)} {self.store.image(content, mark)} Do Q")
            case Anchor():
                self._bookmark(mark, matrix.apply(0, 0)[1])
            case Link(box=box):
                self._link(mark.target, (*matrix.apply(box.x, box.bottom), *matrix.apply(box.right, box.y)))

    def _opacity(self, content: Content, fill: float, stroke: float = 1) -> str:
        return "" if fill == stroke == 1 else f" {self.store.opacity(content, fill, stroke)} gs"

    def _shape(self, shape: Shape, content: Content) -> None:
        if not shape.outline:
            return
        path, rule, fill, stroke = _path(shape.outline), "*" * shape.even_odd, shape.fill, shape.stroke
        if isinstance(fill, Gradient):
            fade = (
                f" {self.store.fade(content, fill)} gs"
                if any(colour.alpha < 1 for _, colour in fill.stops)
                else ""
            )
            shading = self.store.shading(content, fill)
            content.operators.append(f"q {path} W{rule} n {_matrix(fill.transform)}{fade} {shading} sh Q")
        elif fill:
            content.operators.append(
                f"q{self._opacity(content, fill.alpha)} {_rgb(fill)} rg {path} f{rule} Q"
            )
        if (
            stroke
        ):  # apart from the fill: PDF's combined operator blends a see-through stroke otherwise than SVG
            content.operators.append(
                f"q{self._opacity(content, 1, stroke.colour.alpha)} {_pen(stroke)} {path} S Q"
            )

    def _glyphs(self, glyphs: Glyphs, content: Content) -> None:
        kerns = iter(glyphs.kerns)
        parts = [f"q{self._opacity(content, glyphs.colour.alpha)} {_rgb(glyphs.colour)} rg BT"]
        parts.append(f"{fp_str(glyphs.size, 0, 0, -glyphs.size, glyphs.x, glyphs.y)} Tm")
        for font, codes in self.store.encode(glyphs.font, glyphs.text):
            shown = "".join(
                f"{code:02x}>{-kern}<" if kern else f"{code:02x}"
                for code, kern in zip(codes, kerns, strict=False)
            )
            parts.append(f"{font} 1 Tf [<{shown}>] TJ")
        content.operators.append(" ".join(parts) + " ET Q")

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
