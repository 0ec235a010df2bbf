"""The geometry of an SVG's elements: a shape's outline, a transform, and how a view fills its frame."""

import math
from collections.abc import Mapping
from xml.etree.ElementTree import Element

from pnp import geometry
from pnp.geometry import IDENTITY, Box, Matrix, Outline
from pnp.geometry.units import Size
from pnp.read.images.paths import path_outline, transform_of
from pnp.read.images.svg.document import length, lengths
from pnp.read.images.svg.not_vectors import Feature, NotVector

SHAPES = ("path", "rect", "circle", "ellipse", "line", "polygon", "polyline")
_ALIGNED = {"min": 0.0, "max": 1.0}


def measures(attributes: Mapping[str, str], view: Size, *names: str) -> list[float]:
    """A percentage is of the view's width, its height, or their mean, as the name requires."""

    def whole(name: str) -> float:
        across, down = "x" in name or name == "width", "y" in name or name == "height"
        return view.width if across else view.height if down else math.hypot(*view) / math.sqrt(2)

    return [length(attributes.get(name, "0"), whole(name)) for name in names]


def matrix_in(text: str) -> Matrix:
    if (matrix := IDENTITY if text in ("", "none") else transform_of(text)) is None:
        raise NotVector(Feature.TRANSFORM)
    return matrix


def outline_of(element: Element, view: Size) -> Outline:
    """A shape with no area that a browser leaves out is empty."""
    own = {name: text for name, text in element.attrib.items() if text.strip() not in ("auto", "")}
    match element.tag:
        case "path":
            try:
                return path_outline(own.get("d", "").removeprefix("none"))
            except ValueError:
                raise NotVector(Feature.PATH) from None
        case "rect":
            box = Box(*measures(own, view, "x", "y", "width", "height"))
            # Either radius, if it is alone, stands for both.
            radii = measures(own, view, *(name for name in ("rx", "ry") if name in own))
            if min(box.width, box.height) <= 0:
                return ()
            if radii and min(radii) > 0:
                return geometry.rounded(box, min(radii[0], box.width / 2), min(radii[-1], box.height / 2))
            return geometry.rectangle(box)
        case "circle" | "ellipse":
            names = ["r"] if element.tag == "circle" else [name for name in ("rx", "ry") if name in own]
            x, y, *radii = measures(own, view, "cx", "cy", *(names or ["rx"]))
            return geometry.ellipse(Box.around((x, y), 2 * radii[0], 2 * radii[-1])) if min(radii) > 0 else ()
        case "line":
            x1, y1, x2, y2 = measures(own, view, "x1", "y1", "x2", "y2")
            return geometry.polyline([(x1, y1), (x2, y2)])
    numbers = lengths(own.get("points", ""))
    points = list(zip(numbers[::2], numbers[1::2], strict=False))
    return (geometry.polygon if element.tag == "polygon" and points else geometry.polyline)(points)


def fitted(view: Box, frame: Box, element: Element) -> Matrix:
    """As its `preserveAspectRatio` says."""
    rule = element.get("preserveAspectRatio", "").lower().strip()
    if "none" in rule:
        return geometry.mapping(view, frame)
    scale = (max if "slice" in rule else min)(frame.width / view.width, frame.height / view.height)
    width, height = view.width * scale, view.height * scale
    x = frame.x + (frame.width - width) * _ALIGNED.get(rule[1:4], 0.5)
    y = frame.y + (frame.height - height) * _ALIGNED.get(rule[5:8], 0.5)
    return geometry.mapping(view, Box(x, y, width, height))
