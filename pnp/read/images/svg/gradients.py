"""An SVG's gradients as paints."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from pnp.geometry import Matrix, Outline
from pnp.geometry.units import Size
from pnp.read.images.paths import bounds
from pnp.read.images.svg.document import length
from pnp.read.images.svg.not_vectors import Feature, NotVector, refuse_properties
from pnp.read.images.svg.shapes import matrix_in, measures
from pnp.scene import Gradient, Paint
from pnp.scene.colours import BLACK, Colour, css_colour

_USUAL = {"x2": "100%", "cx": "50%", "cy": "50%", "r": "50%"}
_LONGEST_CHAIN = 8


def colour_in(text: str, style: Mapping[str, str]) -> Colour:
    if text.startswith("context"):
        raise NotVector(Feature.CONTEXT)
    return css_colour(style["color"] if text == "currentColor" else text) or BLACK.faded(text != "none")


def opacity_in(style: Mapping[str, str], name: str) -> float:
    return max(0.0, min(1.0, length(style.get(name, "1"), 1)))


def gradient(
    element: Element,
    named: Mapping[str, Element],
    style: Mapping[str, str],
    opacity: float,
    outline: Outline,
    view: Size,
) -> Paint | None:
    """What it does not say, it takes from the one that it links to."""
    if element.tag == "pattern":
        raise NotVector(Feature.PATTERN)
    chain = [element]
    while len(chain) < _LONGEST_CHAIN and (link := chain[-1].get("href")):
        chain.append(named[link[1:]])
    own = {**_USUAL, **{name: text for one in reversed(chain) for name, text in one.attrib.items()}}
    refuse_properties(own)
    stops = next(filter(None, (_stops(one, style, opacity) for one in chain)), ())
    matrix = matrix_in(own.get("gradientTransform", ""))
    if own.get("gradientUnits") != "userSpaceOnUse":
        left, top, right, bottom = bounds(outline)
        matrix, view = matrix.then(Matrix(right - left, 0, 0, bottom - top, left, top)), Size(1, 1)
    if not stops or matrix.inverse is None:
        return None
    if element.tag == "linearGradient":
        x1, y1, x2, y2 = measures(own, view, "x1", "y1", "x2", "y2")
        return (
            Gradient(stops, (x1, y1), (x2, y2), None, matrix)
            if stops[1:] and (x1, y1) != (x2, y2)
            else stops[-1][1]
        )
    own = {"fx": own["cx"], "fy": own["cy"], **own}
    x, y, radius, *focus = measures(own, view, "cx", "cy", "r", "fx", "fy")
    return (
        Gradient(stops, (focus[0], focus[1]), (x, y), radius, matrix)
        if stops[1:] and radius > 0
        else stops[-1][1]
    )


def _stops(element: Element, style: Mapping[str, str], opacity: float) -> tuple[tuple[float, Colour], ...]:
    stops: list[tuple[float, Colour]] = []
    for stop in (child.attrib for child in element if child.tag == "stop"):
        offset = max(stops[-1][0] if stops else 0.0, min(1.0, length(stop.get("offset", "0"), 1)))
        colour = colour_in(stop.get("stop-color", "black"), {**style, **element.attrib, **stop})
        stops.append((offset, colour.faded(opacity * opacity_in(stop, "stop-opacity"))))
    return tuple(stops)
