"""The settings that are made of colours: inks, gradients and shadows."""

import math
from collections.abc import Mapping
from typing import Any

from pnp.diagnostics.findings import suggest
from pnp.model.layout import Blend, Fill, Shadow
from pnp.read.yaml.settings import Unsuitable
from pnp.read.yaml.values import (
    distance_within,
    number,
    several,
    spot,
    within,
    word,
)
from pnp.regexes import regex
from pnp.scene.colours import Colour, css_colour

_COLOUR = regex(r"(\S+)(?:\s+(\d{1,3}(?:\.\d+)?)\s*%)?")
_blur = distance_within(0, 30, "a blur of 0 to 30 mm")


class Palette:
    """Reads colours: a theme's names, CSS names and hex codes, each with an optional opacity."""

    def __init__(self, named: Mapping[str, Colour]) -> None:
        self.named = named

    def ink(self, value: Any) -> Colour:
        found = _COLOUR.fullmatch(word(value))
        name = found[1] if found else word(value)
        colour = self.named.get(name) or css_colour(name)
        if not found or colour is None:
            wanted = f'write a colour such as "#b8321f", "ink 40%", or one of: {", ".join(self.named)}'
            raise Unsuitable("", suggest(name, self.named, wanted))
        return colour.faded(min(1.0, float(found[2]) / 100)) if found[2] else colour

    def colour(self, value: Any) -> Colour | None:
        return None if word(value) in ("", "none") else self.ink(value)

    def fill(self, value: Any) -> Fill:
        if not isinstance(value, dict):
            return self.colour(value)
        wanted = "a gradient as {linear: [colour, colour], angle: 90} or {radial: [colour, colour]}"
        kind = "linear" if "linear" in value else "radial"
        colours = [self.ink(entry) for entry in several(value.get(kind), range(2, 65), wanted)]
        if set(value) - {kind, "stops", "angle" if kind == "linear" else kind}:
            raise Unsuitable(wanted)
        even = [index / (len(colours) - 1) for index in range(len(colours))]
        given = several(value.get("stops", even), [len(even)], "a stop for each colour")
        stops = list(map(within(0, 1), given))
        if stops != sorted(stops):
            raise Unsuitable("stops that rise from 0 to 1")
        angle = math.fmod(number(value.get("angle", 90)), 360) if kind == "linear" else None
        return Blend(tuple(zip(stops, colours, strict=True)), angle)

    def inks(self, value: Any) -> tuple[Colour, ...]:
        listed = value if isinstance(value, list | tuple) else [] if word(value) in ("", "none") else [value]
        return tuple(map(self.ink, listed[:64]))

    def recolouring(self, value: Any) -> tuple[tuple[Colour, Colour], ...]:
        if not isinstance(value, dict):
            raise Unsuitable('each of its colours with the one to print, as in {"#ff0000": accent}')
        return tuple((self.ink(old), self.ink(new)) for old, new in value.items())

    def shadow(self, value: Any) -> Shadow | None:
        own = value if isinstance(value, dict) else {"colour": value}
        if set(own) - {"colour", "offset", "blur"}:
            raise Unsuitable("a colour, or {colour: black 50%, offset: [0.3, 0.4], blur: 0.6}")
        x, y = (one.mm for one in spot(own.get("offset", [0.3, 0.4])))
        colour, blur = self.colour(own.get("colour", "black 50%")), _blur(own.get("blur", 0.6))
        return colour and Shadow(colour, (x, y), blur)
