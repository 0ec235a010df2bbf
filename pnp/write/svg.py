"""Scenes as SVG, at true size. Text is drawn as outlines, and its words are kept in `aria-label`."""

import base64
import math
import string
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from html import escape
from typing import Any

import svgwrite

from pnp.compose.extras.marks import Registration
from pnp.geometry import IDENTITY, Matrix, Outline, Toolpaths, transformed
from pnp.regexes import regex
from pnp.scene import LONG, FontFile, Glyphs, Gradient, Group, Image, Mark, Scene, Shape
from pnp.scene.colours import Colour
from pnp.text.fonts import font_of
from pnp.text.outlines import positions
from pnp.text.typography import language_tag
from pnp.write.rasters import for_print
from pnp.write.usage import Usage, decimals

# Cutters tell lines apart by their colour, and take the very thinnest for cuts. They do not show in print.
_LAYERS, _HAIR = {"cut": "#ff0000", "fold": "#0000ff"}, 0.01
_ZEROS = regex(r"\.?0+(?![\d.])|(?<!\d)0(?=\.\d*[1-9])")
_SPACES = regex(r"(?<=[a-z]) | (?=-)")
_BEFORE_A_POINT = regex(r"(\.\d+) (?=\.)")
_TRANSLATION = regex(r"translate\((\S+) (\S+)\)")
_EM = 1000  # glyphs are stored this large, so that whole numbers nearly suffice


def svg_bytes(
    scene: Scene,
    title: str,
    language: str,
    toolpaths: Toolpaths | None = None,
    marks: Registration | None = None,
) -> bytes:
    width, height = map(_number, scene.size)
    size = (f"{width}mm", f"{height}mm")
    drawing = svgwrite.Drawing(size=size, viewBox=f"0 0 {width} {height}", debug=False)
    drawing.update(
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "xmlns:xlink": "http://www.w3.org/1999/xlink",
            "version": "1.1",
        }
    )
    drawing["xml:lang"] = language_tag(language)
    drawing.update({"stroke-linecap": "round", "stroke-linejoin": "round"})  # as nearly all are
    drawing.set_desc(title=title)

    def layer(name: str, **style: object) -> Any:
        drawing["xmlns:inkscape"] = "http://www.inkscape.org/namespaces/inkscape"
        (group := drawing.g(id=name, **style)).update({"inkscape:groupmode": "layer", "inkscape:label": name})
        return drawing.add(group)

    art = layer("print") if toolpaths and any(toolpaths) else drawing  # a cutter skips a layer of that name
    art.add(drawing.rect(size=(width, height), fill="#fff"))
    _Painter(drawing, Usage([scene.content])).mark(scene.content, art)
    if marks:
        found = layer("regmarks", fill="none")
        found.add(drawing.rect(marks.square[:2], marks.square[2:], id="regmark-tl", fill="#000"))
        for name, corner in zip(("regmark-tr", "regmark-bl"), marks.corners, strict=True):
            found.add(drawing.path(path_data(corner), id=name, stroke="#000", stroke_width=marks.thickness))
    for name, outlines in (("cut", toolpaths.cuts), ("fold", toolpaths.folds)) if toolpaths else ():
        lines = layer(name, fill="none", stroke=_LAYERS[name], stroke_width=_HAIR) if outlines else drawing
        for outline in outlines:
            lines.add(drawing.path(path_data(outline)))
    return f'<?xml version="1.0" encoding="utf-8"?>\n{_xml(drawing)}\n'.encode()


class SharedDrawings:
    """Scenes for one web page, which stores once whatever they have in common."""

    def __init__(self, scenes: Iterable[Scene]) -> None:
        self._drawing = svgwrite.Drawing(debug=False)
        self._painter = _Painter(self._drawing, Usage(scene.content for scene in scenes))

    def element(self, scene: Scene, description: str, style: str) -> str:
        element = self._drawing.svg(
            viewBox=f"0 0 {' '.join(map(_number, scene.size))}", style=style, role="img"
        )
        element["aria-label"] = description
        self._painter.mark(scene.content, element)
        return _xml(element).replace(' xlink:href="', ' href="')

    def definitions(self) -> str:
        """Once all of the elements are made. A browser does not use those of a hidden drawing."""
        opening = '<svg aria-hidden="true" width="0" height="0" style="position:absolute">'
        return f"{opening}{_xml(self._drawing.defs)}</svg>".replace(' xlink:href="', ' href="')


def _number(value: float, places: int = 3) -> str:
    return f"{round(value, places) + 0.0:.10g}"


@lru_cache(maxsize=4096)  # a board comes again in several files
def path_data(outline: Outline) -> str:
    return "".join([verb + " ".join(map(_number, numbers)) for verb, numbers in outline])


@lru_cache(maxsize=4096)
def _compact(outline: Outline, places: int) -> str:
    """By steps from each point to the next, which take half the room. Rounding does not add up along them."""
    unit, steps = 10**places, list[str]()
    start = here = (0, 0)
    last, onward = "", list[object]()  # the kind and the first handle of a curve that would go on smoothly
    for verb, numbers in _briefly(outline):
        points = [round(number * unit) for number in numbers]
        moves, letter = [point - here[at % 2] for at, point in enumerate(points)], verb.lower()
        if verb == "L" and moves == [0, 0] and last not in "mz":  # unless it is a dot
            continue
        is_smooth = [verb, *moves[:2]] == onward
        onward = [verb, moves[-2] - moves[-4], moves[-1] - moves[-3]] if verb in "CQ" else []
        if is_smooth:
            letter, moves = "s" if verb == "C" else "t", moves[2:]
        if verb == "L" and 0 in moves:
            letter, moves = ("v", moves[1:]) if moves[0] == 0 else ("h", moves[:1])
        steps += [letter] if letter != last or letter in "mz" else ()
        steps += [f" {move / unit:.{places}f}" for move in moves]
        here, last = (points[-2], points[-1]) if points else start, letter
        start = here if verb == "M" else start
    text = _SPACES.sub("", _ZEROS.sub("", "".join(steps)) if places else "".join(steps))
    return _BEFORE_A_POINT.sub(r"\1", text)


def _briefly(outline: Outline) -> Iterator[tuple[str, Sequence[float]]]:
    """A curve that needs only one handle, as those of most fonts do, is given with one."""
    x0 = y0 = 0.0
    for verb, numbers in outline:
        if verb == "C":
            x1, y1, x2, y2, x, y = numbers
            handle = ((3 * x1 - x0) / 2, (3 * y1 - y0) / 2)
            if math.dist(handle, ((3 * x2 - x) / 2, (3 * y2 - y) / 2)) < 1e-9:
                numbers = (*handle, x, y)
        yield "Q" if len(numbers) == 4 else verb, numbers
        x0, y0 = numbers[-2:] or (math.inf, math.inf)


def _id(number: int) -> str:
    """Letters alone, with a capital first: it is named thousands of times, and no layer or heading has it."""
    first, rest = string.ascii_uppercase[number % 26], number // 26
    while rest:
        rest, digit = divmod(rest, 52)
        first += string.ascii_letters[digit]
    return first


def _xml(element: Any) -> str:
    """As svgwrite's own, in a third of its time, and with no spaces to spare."""
    if element.elementname == "title":
        return f"<title>{escape(element.xml.text or '')}</title>"
    attributes = (
        {**element.attribs, "d": element.commands[0]} if element.elementname == "path" else element.attribs
    )
    said = "".join(
        [f' {name}="{escape(str(value))}"' for name, value in attributes.items() if value not in ("", None)]
    )
    inner = "".join([_xml(one) for one in element.elements if one.elementname != "defs" or one.elements])
    return (
        f"<{element.elementname}{said}>{inner}</{element.elementname}>"
        if inner
        else f"<{element.elementname}{said}/>"
    )


def _matrix(matrix: Matrix) -> str:
    if matrix[:4] == IDENTITY[:4]:
        return f"translate({_number(matrix.e)} {_number(matrix.f)})"
    return f"matrix({' '.join(f'{number + 0.0:.7g}' for number in matrix)})"


def _colour(name: str, colour: Colour) -> dict[str, str]:
    return {name: colour.hex, **({f"{name}-opacity": _number(colour.alpha)} if colour.alpha < 1 else {})}


class _Painter:
    def __init__(self, drawing: Any, usage: Usage) -> None:
        self.drawing = drawing
        self.repeated, self.widths = usage.repeated, usage.widths
        self.ids: dict[object, str] = {}
        self._seen: set[object] = set()

    def _define(self, key: object, element: Any) -> None:
        element["id"] = self.ids[key] = _id(len(self.ids))
        self.drawing.defs.add(element)

    def mark(self, mark: Mark, parent: Any) -> None:
        match mark:
            case Group() if mark in self.repeated:
                if mark not in self.ids:
                    self._define(mark, self._group(mark))
                parent.add(self.drawing.use(f"#{self.ids[mark]}"))
            case Group(clip=None, opacity=1, mask=None, reads_as="") if mark.transform == IDENTITY:
                for inner in mark.marks:
                    self.mark(inner, parent)
            case Group():
                parent.add(self._group(mark))
            case Shape() if mark.outline:
                parent.add(self._shape(mark))
            case Glyphs():
                parent.add(self._glyphs(mark))
            case Image(extent=box):
                raster = for_print(mark.bitmap, self.widths.get(mark.bitmap, 0))
                address = f"data:image/{raster.format};base64,{base64.b64encode(raster.data).decode()}"
                parent.add(self.drawing.image(address, box[:2], box[2:], preserveAspectRatio="none"))

    def _group(self, group: Group) -> Any:
        element = self.drawing.g()
        key: object
        if group.transform != IDENTITY:
            element["transform"] = _matrix(group.transform)
        if group.opacity < 1:
            element["opacity"] = _number(group.opacity)
        if group.clip is not None:
            if (key := ("clip", group.clip)) not in self.ids:
                clip = self.drawing.clipPath()
                clip.add(self._path(group.clip or (("M", (0, 0)),)))
                self._define(key, clip)
            element["clip-path"] = f"url(#{self.ids[key]})"
        if group.mask:
            if (key := ("mask", group.mask)) not in self.ids:
                box = group.mask.extent
                self.mark(group.mask, mask := self.drawing.mask(box[:2], box[2:], maskUnits="userSpaceOnUse"))
                self._define(key, mask)
            element["mask"] = f"url(#{self.ids[key]})"
        if group.reads_as:
            element.update({"role": "img", "aria-label": group.reads_as})
        for mark in group.marks:
            self.mark(mark, element)
        only = element.elements[0] if len(element.elements) == 1 else None
        only_places = element.attribs.keys() == {"transform"}  # a board has thousands of such groups
        if only and only_places and only.attribs.keys().isdisjoint(("transform", "clip-path", "mask")):
            shift = (
                only.elementname == "use"
                and "x" not in only.attribs
                and _TRANSLATION.fullmatch(element["transform"])
            )
            only.update(
                {"x": shift[1], "y": None if shift[2] == "0" else shift[2]} if shift else element.attribs
            )
            return only
        return element

    def _shape(self, shape: Shape) -> Any:
        style: dict[str, str] = {"fill": "none"}
        if isinstance(shape.fill, Gradient):
            style["fill"] = f"url(#{self._gradient(shape.fill)})"
        elif shape.fill:
            style = _colour("fill", shape.fill)
        if shape.even_odd:
            style["fill-rule"] = "evenodd"
        if stroke := shape.stroke:
            style |= {**_colour("stroke", stroke.colour), "stroke-width": _number(stroke.width, 4)}
            ends = {"stroke-linecap": stroke.cap, "stroke-linejoin": stroke.join}
            style |= {name: value for name, value in ends.items() if value != "round"}
            style["stroke-dasharray"] = " ".join(map(_number, stroke.dash))
            style |= {"stroke-dashoffset": _number(stroke.phase)} if stroke.phase else {}
            style |= {"stroke-miterlimit": _number(stroke.miter_limit)} if stroke.miter_limit != 4 else {}
        return self._path(shape.outline, **style)

    def _path(self, outline: Outline, **style: str) -> Any:
        """A shape that comes again is stored; and a long outline, which may be stroked several times over."""
        data = _compact(outline, decimals(outline))
        key: tuple[object, ...]
        if len(outline) > LONG:
            key, stored, own = (data,), {}, style
        elif (key := (data, *style.items())) in self._seen:
            stored, own = style, {}
        else:
            self._seen.add(key)
            return self.drawing.path(data, **style)
        if key not in self.ids:
            self._define(key, self.drawing.path(data, **stored))
        return self.drawing.use(f"#{self.ids[key]}", **own)

    def _gradient(self, gradient: Gradient) -> str:
        if gradient not in self.ids:
            space = {"gradientUnits": "userSpaceOnUse", "gradientTransform": _matrix(gradient.transform)}
            if gradient.radius is None:
                element = self.drawing.linearGradient(gradient.start, gradient.end, **space)
            else:
                element = self.drawing.radialGradient(gradient.end, gradient.radius, gradient.start, **space)
            for offset, colour in gradient.stops:
                element.add_stop_color(_number(offset), colour.hex, _number(colour.alpha))
            self._define(gradient, element)
        return self.ids[gradient]

    def _glyphs(self, glyphs: Glyphs) -> Any:
        scale = glyphs.size / _EM
        element = self.drawing.g(transform=_matrix(Matrix(scale, 0, 0, scale, glyphs.x, glyphs.y)))
        element.update({**_colour("fill", glyphs.colour), "role": "img", "aria-label": glyphs.text})
        for glyph, x, y in positions(glyphs):
            place = {"x": round(x * _EM) or None, "y": round(y * _EM) or None}
            element.add(self.drawing.use(f"#{self._glyph(glyphs.font, glyph)}", **place))
        return element

    def _glyph(self, font: FontFile, glyph: int) -> str:
        if (font, glyph) not in self.ids:
            outline = transformed(font_of(font).outline(glyph), Matrix(_EM, 0, 0, _EM))
            self._define((font, glyph), self.drawing.path(_compact(outline, 0)))
        return self.ids[font, glyph]
