"""All that an SVG may hold and pnp does not draw as vectors. A picture with any of it is rasterised whole."""

from collections.abc import Mapping
from enum import StrEnum


class NotVector(Exception):
    """Its message names the feature, as in "this picture has …"."""


class Feature(StrEnum):
    TEXT = "text"
    PATTERN = "a pattern"
    GRADIENT_STROKE = "a stroke with a gradient"
    CLIP = "a clip path that is not one plain shape"
    UNIT = "a length that depends on a font, or that pnp cannot read"
    PATH = "path data that pnp cannot read"
    TRANSFORM = "a transform that pnp cannot read"
    CONTEXT = "a context-fill or a context-stroke"


# Each with the values that leave it switched off.
PROPERTIES = {
    **dict.fromkeys(("filter", "mask", "vector-effect"), ("none",)),
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), ("none",)),
    "mix-blend-mode": ("normal",),
    "spreadMethod": ("pad",),
    "clipPathUnits": ("userSpaceOnUse",),
    "transform-origin": ("0 0", "0px 0px"),
    "fr": ("0", "0%"),
}


def refuse_properties(attributes: Mapping[str, str]) -> None:
    for name in sorted(attributes.keys() & PROPERTIES.keys()):
        if attributes[name] not in PROPERTIES[name]:
            raise NotVector(f"the property {name}")
