"""An SVG's parts as vector marks: shapes, groups, `use`, pictures, gradients, opacity and clip paths.

Anything else raises NotVector, so that the picture is rasterised whole and nothing is dropped.
"""

from collections.abc import Mapping
from dataclasses import replace
from typing import Literal
from xml.etree.ElementTree import Element

from pnp import geometry
from pnp.geometry import IDENTITY, Box, Outline
from pnp.geometry.units import Size
from pnp.read.images.svg.document import by_id, length, lengths, own_view
from pnp.read.images.svg.gradients import colour_in, gradient, opacity_in
from pnp.read.images.svg.not_vectors import Feature, NotVector, refuse_properties
from pnp.read.images.svg.shapes import SHAPES, fitted, matrix_in, measures, outline_of
from pnp.scene import Gradient, Group, Mark, Paint, Scene, Shape, Stroke
from pnp.scene.colours import Colour

Style = Mapping[str, str]

INHERITED = {
    "fill": "#000000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "paint-order": "normal",
    "visibility": "visible",
}
_DRAWN = (*SHAPES, "svg", "g", "a", "use", "image", "text")
_CAPS: dict[str, Literal["butt", "round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"round": "round", "bevel": "bevel"}


class FlatArt:
    def __init__(self, root: Element, view: Box, pictures: Mapping[str, Scene]) -> None:
        self._root, self._pictures = root, pictures
        self._views = [Size(view.width, view.height)]  # what percentages are of, from the outermost
        self._named = by_id(root)
        self._used: dict[object, Group] = {}

    def group(self) -> Group:
        return Group(tuple(self._marks(self._root, {**INHERITED, "color": "#000000"})))

    def _marks(self, element: Element, inherited: Style, frame: Style | None = None) -> list[Mark]:
        """`frame` is the size that a `use` gives it."""
        own = element.attrib
        if own.get("display") == "none" or not (
            element.tag in _DRAWN or (element.tag == "symbol" and frame is not None)
        ):
            return []
        style = {
            name: text if own.get(name, "inherit") == "inherit" else own[name]
            for name, text in inherited.items()
        }
        if not (marks := self._content(element, style, frame or {})):
            return []
        refuse_properties(own)
        clip = self._clip(own["clip-path"]) if own.get("clip-path", "none") != "none" else None
        transform, opacity = matrix_in(own.get("transform", "")), opacity_in(own, "opacity")
        if opacity < 1 and len(marks) == 1 and (faded := _faded(marks[0], opacity)):
            marks, opacity = [faded], 1.0
        plain = clip is None and transform == IDENTITY and opacity == 1
        return marks if plain else [Group(tuple(marks), transform, clip, opacity)]

    def _content(self, element: Element, style: Style, frame: Style) -> list[Mark]:
        if element.tag in ("g", "a") or element is self._root:
            return [mark for child in element for mark in self._marks(child, style)]
        if element.tag in ("svg", "symbol"):
            return self._inner(element, style, frame)
        if element.tag == "use":
            return self._use(element, style)
        if element.tag == "text" and "".join(element.itertext()).strip():
            raise NotVector(Feature.TEXT)
        if element.tag == "text" or style["visibility"] != "visible":
            return []
        if element.tag == "image":
            return self._image(element)
        if not (outline := outline_of(element, self._views[-1])):
            return []
        fill, stroke = self._paint(style, "fill", outline), self._stroke(style, outline)
        shape = Shape(outline, fill, stroke, style["fill-rule"] == "evenodd")
        order = style["paint-order"] + " fill stroke"
        is_under = fill and stroke and order.index("stroke") < order.index("fill")
        return [replace(shape, fill=None), replace(shape, stroke=None)] if is_under else [shape]

    def _use(self, element: Element, style: Style) -> list[Mark]:
        if (target := self._named.get(element.get("href", "")[1:])) is None:
            return []
        frame: Style = {name: element.attrib[name] for name in ("width", "height") if name in element.attrib}
        if (key := (target, self._views[-1], *style.values(), *frame.items())) not in self._used:
            self._used[key] = Group(tuple(self._marks(target, style, frame)))
        return [
            Group((self._used[key],), geometry.shift(*measures(element.attrib, self._views[-1], "x", "y")))
        ]

    def _frame(self, attributes: Style) -> Box:
        return Box(*measures(attributes, self._views[-1], "x", "y", "width", "height"))

    def _inner(self, element: Element, style: Style, size: Style) -> list[Mark]:
        frame = self._frame({"width": "100%", "height": "100%", **element.attrib, **size})
        if min(frame.width, frame.height) <= 0:
            return []
        view = own_view(element) or frame._replace(x=0, y=0)
        self._views.append(Size(view.width, view.height))
        marks = tuple(mark for child in element for mark in self._marks(child, style))
        self._views.pop()
        clip = None if element.get("overflow") in ("visible", "auto") else geometry.rectangle(frame)
        return [Group((Group(marks, fitted(view, frame, element)),), clip=clip)]

    def _image(self, element: Element) -> list[Mark]:
        if (scene := self._pictures.get(element.get("picture", ""))) is None:
            return []
        own = {name: text for name, text in element.attrib.items() if text != "auto"}
        across, down = scene.size
        x, y, width, height = self._frame(own)
        width = width if "width" in own else height * across / down if "height" in own else across
        frame = Box(x, y, width, height if "height" in own else width * down / across)
        if min(frame.width, frame.height) <= 0:
            return []
        return [
            Group(
                (Group(scene.content.marks, fitted(scene.box, frame, element)),),
                clip=geometry.rectangle(frame),
            )
        ]

    def _clip(self, reference: str) -> Outline:
        """Several shapes clip to their union, which one outline cannot promise."""
        if (target := self._named.get(reference[5:-1])) is None or len(target) != 1:
            raise NotVector(Feature.CLIP)
        steps, matrix = [target, target[0]], IDENTITY
        if target[0].tag == "use":  # as Illustrator writes it
            steps.append(self._named.get(target[0].get("href", "")[1:], target))
        for step in steps:
            refuse_properties(step.attrib)
            matrix = matrix_in(step.get("transform", "")).then(matrix)
            if step.tag == "use":
                matrix = geometry.shift(*measures(step.attrib, self._views[-1], "x", "y")).then(matrix)
        outline = outline_of(steps[-1], self._views[-1]) if steps[-1].tag in SHAPES else None
        is_holed = (
            any(step.get("clip-rule") == "evenodd" for step in steps)
            and sum(verb == "M" for verb, _ in outline or ()) > 1
        )
        if outline is None or is_holed or any(step.get("clip-path", "none") != "none" for step in steps):
            raise NotVector(Feature.CLIP)
        return geometry.transformed(outline, matrix)

    def _stroke(self, style: Style, outline: Outline) -> Stroke | None:
        colour = self._paint(style, "stroke", outline)
        if isinstance(colour, Gradient):
            raise NotVector(Feature.GRADIENT_STROKE)
        if not colour or (width := measures({"r": style["stroke-width"]}, self._views[-1], "r")[0]) <= 0:
            return None
        dash = tuple(lengths(style["stroke-dasharray"]))
        dash = dash if dash and min(dash) >= 0 and sum(dash) > width / 1000 else ()
        phase = length(style["stroke-dashoffset"]) % (2 * sum(dash)) if dash else 0
        cap, join = _CAPS.get(style["stroke-linecap"], "butt"), _JOINS.get(style["stroke-linejoin"], "miter")
        limit = max(1, length(style["stroke-miterlimit"])) if join == "miter" else 4
        return Stroke(colour, width, dash, cap, join, phase, limit)

    def _paint(self, style: Style, name: str, outline: Outline) -> Paint | None:
        if (text := style[name]) == "none":
            return None
        opacity = opacity_in(style, f"{name}-opacity")
        if text.startswith("url("):
            return gradient(self._named[text[5:-1]], self._named, style, opacity, outline, self._views[-1])
        return colour_in(text, style).faded(opacity)


def _faded(mark: Mark, opacity: float) -> Shape | None:
    """A shape of one colour needs no transparency group, which printers are slow at."""
    if isinstance(mark, Shape) and isinstance(mark.fill, Colour) and not mark.stroke:
        return replace(mark, fill=mark.fill.faded(opacity))
    if isinstance(mark, Shape) and mark.stroke and not mark.fill:
        return replace(mark, stroke=mark.stroke._replace(colour=mark.stroke.colour.faded(opacity)))
    return None
