"""All that an SVG may hold and pnp does not draw as vectors. A picture with any of it is rasterised whole."""

from enum import StrEnum


class NotVector(Exception):
    """Its message names the feature, as in "this picture has …"."""


class Feature(StrEnum):
    TEXT = "text"
    IMAGE = "an embedded image"
    STYLE_SHEET = "a style sheet"
    SYMBOL = "a symbol"
    INNER_SVG = "an svg element inside it"
    ELEMENT = "an element that is not a shape, a group or a use"
    PATTERN = "a pattern, or a gradient with fewer than two stops"
    GRADIENT_STROKE = "a stroke with a gradient"
    CLIP = "a clip path that is not one plain shape"
    UNIT = "a length that is not in pixels"
    TRANSFORM = "a transform that pnp cannot read"
    COLOUR = "a colour that is not a CSS name, a hex code, rgb() or hsl()"
    REFERENCE = "a url() that does not name one of its own elements"
    MASK = "a mask"
    FILTER = "a filter"
    MARKER = "a marker"


ELEMENTS = {
    "text": Feature.TEXT,
    "image": Feature.IMAGE,
    "svg": Feature.INNER_SVG,
    "pattern": Feature.PATTERN,
    "mask": Feature.MASK,
    "filter": Feature.FILTER,
    "marker": Feature.MARKER,
}

# Each with the one value that leaves it switched off, if there is one.
PROPERTIES = {
    **dict.fromkeys(("filter", "mask", "vector-effect"), "none"),
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), "none"),
    "mix-blend-mode": "normal",
    "paint-order": "normal",
    "visibility": "visible",
    "stroke-dashoffset": "0",
    "stroke-miterlimit": "4",
    "spreadMethod": "pad",
    "clipPathUnits": "userSpaceOnUse",
    "clip-rule": "nonzero",
    "transform-origin": None,
    "transform-box": None,
    "fr": "0",
}
