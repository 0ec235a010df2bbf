"""Flat SVG art as vector marks: shapes, groups, `use`, gradients, opacity and clip paths.

Anything else raises NotVector, so that the picture is rasterised whole and nothing is dropped.
"""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Literal
from xml.etree.ElementTree import Element

from pnp import geometry
from pnp.geometry import IDENTITY, Box, Matrix, Outline
from pnp.read.images.not_vectors import ELEMENTS, PROPERTIES, Feature, NotVector
from pnp.read.images.paths import bounds, path_outline, transform_of
from pnp.read.yaml.nodes import DEEPEST
from pnp.scene import Gradient, Group, Mark, Paint, Shape, Stroke
from pnp.scene.colours import Colour, css_colour

Style = Mapping[str, str]

_SVG = "{http://www.w3.org/2000/svg}"
_UNDRAWN = {"defs", "title", "desc", "metadata", "linearGradient", "radialGradient", "clipPath", "symbol"}
_INHERITED = {
    "fill": "black",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "color": "black",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-dasharray": "none",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
}
_PLAIN = re.compile(r"\s*[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?\s*(?:px)?\s*")
_CAPS: dict[str, Literal["butt", "round", "square"]] = {"round": "round", "square": "square"}
_JOINS: dict[str, Literal["miter", "round", "bevel"]] = {"round": "round", "bevel": "bevel"}


def tag_of(element: Element) -> str:
    return element.tag.removeprefix(_SVG)


def link_of(element: Element) -> str | None:
    return element.get("href") or element.get("{http://www.w3.org/1999/xlink}href")


def numbers_in(text: str) -> list[float]:
    return [_number(part) for part in re.findall(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?[a-z%]*", text)]


def _number(text: str) -> float:
    if not _PLAIN.fullmatch(text) or not abs(number := float(text.strip().removesuffix("px"))) < 1e7:
        raise NotVector(Feature.UNIT)
    return number


def _transform(text: str) -> Matrix:
    if (matrix := transform_of(text)) is None:
        raise NotVector(Feature.TRANSFORM)
    return matrix


def _share(text: str) -> float:
    return _number(text[:-1]) / 100 if text.endswith("%") else _number(text)


def _opacity(style: Style, name: str) -> float:
    return max(0.0, min(1.0, _share(style.get(name, "1"))))


def properties(element: Element) -> dict[str, str]:
    """An element's attributes, overridden by its `style`."""
    pairs = (part.partition(":") for part in element.get("style", "").split(";") if ":" in part)
    return {**element.attrib, **{name.strip(): value.strip() for name, _, value in pairs}}


def _declared(element: Element) -> dict[str, str]:
    style = properties(element)
    for name in sorted(style.keys() & PROPERTIES.keys()):
        if style[name] != PROPERTIES[name]:
            raise NotVector(f"the property {name}")
    return {name: value for name, value in style.items() if value != "inherit"}


def _outline(element: Element) -> Outline:
    def get(*names: str) -> list[float]:
        return [_number(element.get(name, "0")) for name in names]

    match tag_of(element):
        case "path":
            return path_outline(element.get("d", ""))
        case "rect":
            box = Box(*get("x", "y", "width", "height"))
            radii = get(*(name for name in ("rx", "ry") if name in element.attrib))  # one stands for both
            if radii and all(radii):
                return geometry.rounded(box, min(radii[0], box.width / 2), min(radii[-1], box.height / 2))
            return geometry.rectangle(box)
        case "circle" | "ellipse" as tag:
            x, y, across, down = get("cx", "cy", *(("r", "r") if tag == "circle" else ("rx", "ry")))
            return geometry.ellipse(Box.around((x, y), 2 * across, 2 * down))
        case "line":
            x1, y1, x2, y2 = get("x1", "y1", "x2", "y2")
            return geometry.polyline([(x1, y1), (x2, y2)])
        case "polygon" | "polyline" as tag:
            numbers = numbers_in(element.get("points", ""))
            points = list(zip(numbers[::2], numbers[1::2], strict=False))
            return (geometry.polygon if tag == "polygon" and points else geometry.polyline)(points)
    raise NotVector(ELEMENTS.get(tag_of(element), Feature.ELEMENT))


class FlatArt:
    def __init__(self, root: Element, colour: Colour) -> None:
        self._root = root
        self._colour = colour
        self._by_id = {element.get("id"): element for element in root.iter()}
        self._used: dict[tuple[Element, tuple[str, ...]], Group] = {}

    def group(self) -> Group:
        if any(tag_of(element) == "style" for element in self._root.iter()):
            raise NotVector(Feature.STYLE_SHEET)
        return Group(tuple(self._marks(self._root, {**_INHERITED, "color": self._colour.css}, 0)))

    def _marks(self, element: Element, inherited: Style, depth: int) -> list[Mark]:
        tag = tag_of(element)
        if tag in _UNDRAWN or tag.startswith("{"):  # another namespace holds an editor's own notes
            return []
        own = _declared(element)
        if own.get("display") == "none":
            return []
        style = {name: own.get(name, value) for name, value in inherited.items()}
        marks = self._content(element, style, depth)
        clip = self._clip(own["clip-path"]) if own.get("clip-path", "none") != "none" else None
        transform = _transform(own["transform"]) if "transform" in own else IDENTITY
        opacity = _opacity(own, "opacity")
        if opacity < 1 and len(marks) == 1 and (faded := _faded(marks[0], opacity)):
            marks, opacity = [faded], 1.0
        plain = clip is None and transform == IDENTITY and opacity == 1
        return marks if plain else [Group(tuple(marks), transform, clip, opacity)]

    def _content(self, element: Element, style: Style, depth: int) -> list[Mark]:
        if depth > DEEPEST:
            raise RecursionError
        if tag_of(element) in ("g", "a") or element is self._root:
            return [mark for child in element for mark in self._marks(child, style, depth + 1)]
        if tag_of(element) == "use":
            return [self._use(element, style, depth)]
        outline = _outline(element)
        fill = self._paint(style, "fill", outline)
        even_odd = style["fill-rule"] == "evenodd"
        return [Shape(outline, fill, self._stroke(style, outline), even_odd)] if outline else []

    def _use(self, element: Element, style: Style, depth: int) -> Group:
        target = self._target(link_of(element) or "")
        if tag_of(target) == "symbol":
            raise NotVector(Feature.SYMBOL)
        key = (target, tuple(style.values()))
        if key not in self._used:
            self._used[key] = Group(tuple(self._marks(target, style, depth + 1)))
        return Group((self._used[key],), geometry.shift(*(_number(element.get(axis, "0")) for axis in "xy")))

    def _target(self, reference: str) -> Element:
        found = re.fullmatch(r"""(?:url\(["']?)?#([^)"']+)["']?\)?""", reference.strip())
        if not found or found[1] not in self._by_id:
            raise NotVector(Feature.REFERENCE)
        return self._by_id[found[1]]

    def _clip(self, reference: str) -> Outline:
        target = self._target(reference)
        # Several shapes clip to their union, which one outline cannot promise.
        if len(target) != 1 or "clip-path" in _declared(target) | _declared(shape := target[0]):
            raise NotVector(Feature.CLIP)
        matrix = _transform(f"{target.get('transform', '')} {shape.get('transform', '')}")
        return geometry.transformed(_outline(shape), matrix)

    def _stroke(self, style: Style, outline: Outline) -> Stroke | None:
        colour, width = self._paint(style, "stroke", outline), _number(style["stroke-width"])
        if isinstance(colour, Gradient):
            raise NotVector(Feature.GRADIENT_STROKE)
        dash = tuple(map(abs, numbers_in(style["stroke-dasharray"])))
        cap, join = _CAPS.get(style["stroke-linecap"], "butt"), _JOINS.get(style["stroke-linejoin"], "miter")
        return Stroke(colour, width, dash if any(dash) else (), cap, join) if colour and width > 0 else None

    def _paint(self, style: Style, name: str, outline: Outline) -> Paint | None:
        text, opacity = style[name], _opacity(style, f"{name}-opacity")
        if text == "none":
            return None
        if text.startswith("url("):
            return self._gradient(self._target(text), style, opacity, outline)
        return _colour(text, style).faded(opacity)

    def _gradient(self, element: Element, style: Style, opacity: float, outline: Outline) -> Gradient:
        parent = self._target(link) if (link := link_of(element)) else element
        own = {**_declared(parent), **_declared(element)}
        stops = _stops(element if len(element) else parent, style, opacity)
        matrix = _transform(own.get("gradientTransform", ""))
        read = _number
        if own.get("gradientUnits") != "userSpaceOnUse":
            left, top, right, bottom = bounds(outline)
            matrix, read = matrix.then(Matrix(right - left, 0, 0, bottom - top, left, top)), _share
        if tag_of(element) == "linearGradient":
            usual = {"x1": "0", "y1": "0", "x2": "100%", "y2": "0"}
            x1, y1, x2, y2 = (read(own.get(key, value)) for key, value in usual.items())
            return Gradient(stops, (x1, y1), (x2, y2), None, matrix)
        x, y, radius = (read(own.get(key, "50%")) for key in ("cx", "cy", "r"))
        focus = (read(own["fx"]) if "fx" in own else x, read(own["fy"]) if "fy" in own else y)
        return Gradient(stops, focus, (x, y), radius, matrix)


def _colour(text: str, style: Style) -> Colour:
    if (colour := css_colour(style["color"] if text == "currentColor" else text)) is None:
        raise NotVector(Feature.COLOUR)
    return colour


def _stops(gradient: Element, style: Style, opacity: float) -> tuple[tuple[float, Colour], ...]:
    stops: list[tuple[float, Colour]] = []
    for stop in map(_declared, (child for child in gradient if tag_of(child) == "stop")):
        offset = max(stops[-1][0] if stops else 0.0, min(1.0, _share(stop.get("offset", "0"))))
        colour = _colour(stop.get("stop-color", "black"), style)
        stops.append((offset, colour.faded(opacity * _opacity(stop, "stop-opacity"))))
    if len(stops) < 2:
        raise NotVector(Feature.PATTERN)
    return tuple(stops)


def _faded(mark: Mark, opacity: float) -> Shape | None:
    """A shape of one colour needs no transparency group, which printers are slow at."""
    if isinstance(mark, Shape) and isinstance(mark.fill, Colour) and not mark.stroke:
        return replace(mark, fill=mark.fill.faded(opacity))
    if isinstance(mark, Shape) and mark.stroke and not mark.fill:
        return replace(mark, stroke=mark.stroke._replace(colour=mark.stroke.colour.faded(opacity)))
    return None
