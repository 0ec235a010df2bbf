"""Marks as PDF operators."""

import math
from functools import lru_cache, reduce
from typing import NamedTuple

from reportlab.lib.rl_accel import fp_str

from pnp.geometry import IDENTITY, Box, Matrix, Outline, enclosing
from pnp.geometry.units import PT
from pnp.regexes import regex
from pnp.scene import Anchor, FontFile, Glyphs, Gradient, Group, Image, Link, Mark, Scene, Shape, Stroke, Tag
from pnp.scene.colours import Colour
from pnp.text.typography import reads_right_to_left
from pnp.write.pdf.fonts import FontCodes
from pnp.write.pdf.objects import Content, File, Resource, hex_text
from pnp.write.pdf.structure import CONTAINERS, Structure
from pnp.write.usage import Usage, decimals

_VERBS = {"M": "% % m", "L": "% % l", "C": "% % % % % % c", "Z": "h"}
_ZEROS = regex(r"\.?0+(?= )")
_SIGN, _FINE_LINE = 8, 1  # mm. Up to these sizes, black is printed as text is
_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}


@lru_cache(maxsize=4096)  # a board comes again in several files of a kit
def _path(outline: Outline) -> str:
    template = " ".join([_VERBS[verb] for verb, _ in outline]).replace("%", f"%.{decimals(outline)}f")
    return _ZEROS.sub("", template % tuple([number for _, numbers in outline for number in numbers]))


@lru_cache(maxsize=4096)
def _matrix(matrix: Matrix) -> str:
    return " ".join(f"{number + 0.0:.9f}".rstrip("0").rstrip(".") for number in matrix) + " cm"


@lru_cache(maxsize=1024)
def _line(stroke: Stroke) -> str:
    dash = f" [{fp_str(*stroke.dash)}] {fp_str(stroke.phase)} d" if stroke.dash else ""
    corners = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j {fp_str(stroke.miter_limit)} M"
    return f"{fp_str(stroke.width)} w {corners}{dash}"


def _reach(box: Box) -> float:
    return max(map(abs, (box.x, box.y, box.right, box.bottom)))


class _Pen(NamedTuple):
    """For text in one font, size and colour."""

    opening: str
    scale: str
    codes: FontCodes
    resources: set[Resource]


class Painter:
    def __init__(self, file: File, usage: Usage, dpi: float, is_a_die: bool = False) -> None:
        self.file, self.ink, self.is_a_die = file, file.ink, is_a_die
        self.usage = usage
        self.dpi = dpi
        self.transforms: list[Matrix] = []  # from the page inwards, for bookmarks and links
        self.shapes: dict[Shape, Content] = {}
        self.pens: dict[object, _Pen] = {}
        self.last_text: object = None
        self.last_pen: _Pen
        self.bookmarks = 0
        self.level, self.deeper = -1, False

    def page(self, scene: Scene, structure: Structure | None = None, trim: Box | None = None) -> None:
        width, height = scene.size.width / PT, scene.size.height / PT
        whole, content = Group((scene.content,), Matrix(1 / PT, 0, 0, -1 / PT, 0, height)), Content()
        entries = f"/StructParents {len(structure.pages)} " if structure else ""
        if trim:
            edges = (trim.x / PT, height - trim.bottom / PT, trim.right / PT, height - trim.y / PT)
            entries += f"/TrimBox [{fp_str(*edges)}] /BleedBox [0 0 {fp_str(width, height)}] "
        content.operators += [self.file.die_colour(content)] if self.is_a_die else ()
        if structure:
            structure.pages.append([])
            self._tagged(whole, (), structure, content)
        else:
            self._group(whole, content)
        self.file.add_page(content, width, height, entries)

    def _tagged(self, mark: Mark, path: tuple[Tag, ...], structure: Structure, content: Content) -> None:
        """What has no tag is an artifact, which a screen reader passes over; as is a repeated header."""
        path += mark.tags if isinstance(mark, Group) else ()
        is_content = bool(path) and path[-1].role not in CONTAINERS
        if isinstance(mark, Group) and not is_content and mark.has_tags:
            self.transforms.append(mark.transform)
            content.operators.append(f"q {_matrix(mark.transform)}")
            content.operators += [f"{_path(mark.clip)} W n"] if mark.clip else ()
            for inner in mark.marks:
                self._tagged(inner, path, structure, content)
            content.operators.append("Q")
            self.transforms.pop()
        else:
            is_read = is_content and path[0].role != "TR"
            content.operators.append(structure.opening(path) if is_read else "/Artifact BMC")
            self._marks(Group((mark,)), content)
            content.operators.append("EMC")

    def _group(self, group: Group, content: Content) -> None:
        if not group.marks or group.clip == ():
            return
        operators = content.operators
        self.transforms.append(group.transform)
        operators.append("q" if group.transform is IDENTITY else f"q {_matrix(group.transform)}")
        if group.clip:
            operators.append(f"{_path(group.clip)} W n")
        if group.opacity < 1:
            operators.append(self._opacity(content, group.opacity, group.opacity))
        if mask := group.mask:
            operators.append(f"{content.use(self.file.mask(mask, lambda: self._form(Group((mask,)))))} gs")
        if group.reads_as:
            step = -1 if reads_right_to_left(group.reads_as) else 1  # readers turn such a line round
            text = group.reads_as[::step]
            operators.append(f"/Span <</ActualText {hex_text(text)}>> BDC")
        if (is_blended := group.opacity < 1 or bool(mask)) or group in self.usage.repeated:
            form = self.file.form(group, lambda: self._form(group), is_blended)
            operators.append(f"{content.use(form)} Do")
        else:
            self._marks(group, content)
        operators.append("EMC Q" if group.reads_as else "Q")
        self.transforms.pop()

    def _form(self, group: Group) -> Content:
        content = self._marks(group, Content())
        content.reach = _reach(enclosing([mark.extent for mark in group.marks]))
        return content

    def _marks(self, group: Group, content: Content) -> Content:
        for mark in group.marks:
            if isinstance(mark, Glyphs):
                self._glyphs(mark, content)
            elif isinstance(mark, Shape):
                painted = self.shapes.get(mark) or self.shapes.setdefault(mark, self._shape(mark))
                content.operators += painted.operators
                content.resources |= painted.resources
            elif isinstance(mark, Group):
                self._group(mark, content)
            else:
                self._other(mark, content)
        return content

    def _other(self, mark: Image | Anchor | Link, content: Content) -> None:
        to_page, box = reduce(Matrix.then, reversed(self.transforms)), mark.extent
        match mark:
            case Image():
                image = self.file.image(mark, self.usage.widths.get(mark.bitmap, 0), self.dpi)
                onto_box = Matrix(box.width, 0, 0, -box.height, box.x, box.bottom)
                content.operators.append(f"q {_matrix(onto_box)} {content.use(image)} Do Q")
            case Anchor():
                self._bookmark(mark, to_page.f)
            case Link() if not self.ink.is_for_a_press:
                self._link(mark.target, (*to_page.apply(box.x, box.bottom), *to_page.apply(box.right, box.y)))

    def _opacity(self, content: Content, fill: float, stroke: float = 1) -> str:
        return "" if fill == stroke == 1 else f" {content.use(self.file.opacity(fill, stroke))} gs"

    def _shape(self, shape: Shape) -> Content:
        if shape not in self.usage.repeated:
            return self._painted(shape)
        content, form = Content(), self.file.form(shape, lambda: self._painted(shape), False)
        content.operators.append(f"{content.use(form)} Do")
        return content

    def _painted(self, shape: Shape) -> Content:
        content, path = Content(), _path(shape.outline)
        content.reach = _reach(shape.extent) if shape in self.usage.repeated else 0
        rule, fill, stroke = "*" * shape.even_odd, path and shape.fill, path and shape.stroke
        is_sign = self._is_under(_SIGN, max(shape.extent[2:])) if self.ink.is_for_a_press and path else False
        if isinstance(fill, Colour) and isinstance(stroke, Stroke) and fill.alpha == stroke.colour.alpha == 1:
            content.operators.append(f"q {self.ink.fill(fill, is_sign)} {self._pen(stroke)} {path} B{rule} Q")
            return content
        if isinstance(fill, Gradient):
            sheer = any(colour.alpha < 1 for _, colour in fill.stops)
            fade = f" {content.use(self.file.fade(fill))} gs" if sheer else ""
            shading = content.use(self.file.shading(fill))
            content.operators.append(f"q {path} W{rule} n {_matrix(fill.transform)}{fade} {shading} sh Q")
        elif isinstance(fill, Colour):
            opacity = self._opacity(content, fill.alpha)
            content.operators.append(f"q{opacity} {self.ink.fill(fill, is_sign)} {path} f{rule} Q")
        # Apart from the fill: PDF's combined operator blends a see-through stroke otherwise than SVG.
        if isinstance(stroke, Stroke):
            opacity = self._opacity(content, 1, stroke.colour.alpha)
            content.operators.append(f"q{opacity} {self._pen(stroke)} {path} S Q")
        return content

    def _is_under(self, limit: float, length: float) -> bool:
        """In millimetres on the page."""
        return length * math.prod(matrix.scale for matrix in self.transforms) * PT <= limit

    def _pen(self, stroke: Stroke) -> str:
        is_fine = self.ink.is_for_a_press and self._is_under(_FINE_LINE, stroke.width)
        return (
            _line(stroke) if self.is_a_die else f"{self.ink.stroke(stroke.colour, is_fine)} {_line(stroke)}"
        )

    def _glyphs(self, glyphs: Glyphs, content: Content) -> None:
        font, size, x, y, words, _, colour, _ = glyphs
        operators, look = content.operators, (font, size, colour, words[0].tracking)
        if self.last_text == (look, content, len(operators)):  # the lines of a paragraph share their settings
            pen = self.last_pen
        else:
            pen = self.last_pen = self.pens.get(look) or self.pens.setdefault(look, self._text_pen(*look))
            operators += (pen.opening, "ET Q")
            content.resources |= pen.resources
        operators.insert(-1, f"{pen.scale} {x:.3f} {y:.3f} Tm {pen.codes.operators(words)}")
        self.last_text = (look, content, len(operators))

    def _text_pen(self, font: FontFile, size: float, colour: Colour, tracking: float) -> _Pen:
        codes, start = self.file.font(font), Content()
        paint = f"{self._opacity(start, colour.alpha)} {self.ink.fill(colour, True)}"
        spacing = f" {tracking:g} Tc" if tracking else ""  # a reader would take other gaps for spaces
        opening = f"q{paint} BT {codes.name} 1 Tf{spacing}"
        return _Pen(opening, fp_str(size, 0, 0, -size), codes, start.resources)

    def _bookmark(self, anchor: Anchor, top: float) -> None:
        self.bookmarks += 1
        key = anchor.name or f"bookmark-{self.bookmarks}"
        self.file.bookmarkPage(key, fit="XYZ", left=0, top=top)
        if anchor.title:
            self.deeper |= anchor.level < 0  # a file's own bookmark, above those of its pages
            self.level = min(anchor.level + self.deeper, self.level + 1)  # an outline cannot skip a level
            self.file.addOutlineEntry(anchor.title, key, self.level)

    def _link(self, target: str, corners: tuple[float, ...]) -> None:
        if target.startswith("#"):
            self.file.linkAbsolute("", target[1:], corners, Border="[0 0 0]")
        else:
            self.file.linkURL(target, corners)
