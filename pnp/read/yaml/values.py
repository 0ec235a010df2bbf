"""The kinds of value that settings take. Each function accepts what YAML or an expression gave."""

import math
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from pnp.diagnostics.findings import Place, suggest
from pnp.expressions.boards import CellView, RouteView, cells_in
from pnp.expressions.cells import Cell
from pnp.expressions.library import View
from pnp.geometry.units import (
    DPI,
    LONGEST,
    PT,
    SMALLEST_TEXT,
    Length,
    Size,
    at_usual_dpi,
    parse_length,
    parse_size,
)
from pnp.model.game import Theme
from pnp.model.layout import Area, Blend, Fill, Shadow, Spot
from pnp.model.source import number_in
from pnp.options import LANGUAGE
from pnp.read.images.paths import path_outline
from pnp.read.yaml.settings import Unsuitable, converted
from pnp.scene import Family
from pnp.scene.colours import Colour, css_colour
from pnp.text.fonts import FAMILIES, bundled_family

_COLOUR = re.compile(r"(\S+)(?:\s+(\d{1,3}(?:\.\d+)?)\s*%)?")
_ARCS = {"top": (-85.0, 85.0), "bottom": (265.0, 95.0)}
_SPELLINGS = {"center": "centre", "mitre": "miter", "justified": "justify"}


def word(value: Any) -> str:
    if not isinstance(value, (str, int, float, Cell, View)):
        raise Unsuitable("one value; if this is text, put it in quotes")
    return str(value).strip()


def number(value: Any) -> float:
    found = value if isinstance(value, (int, float)) else number_in(word(value))
    if found is None or not abs(found) <= LONGEST:
        raise Unsuitable("a number")
    return float(found)


def within(low: float, high: float) -> Callable[[Any], float]:
    def convert(value: Any) -> float:
        text = word(value)
        found = number(text[:-1].strip()) / 100 if text.endswith("%") else number(value)
        if not low <= found <= high:
            raise Unsuitable(f"a number from {low:g} to {high:g}")
        return found

    return convert


def whole(low: int, high: int) -> Callable[[Any], int]:
    def convert(value: Any) -> int:
        found = number_in(word(value))
        if found is None or found != int(found) or not low <= found <= high:
            raise Unsuitable(f"a whole number from {low} to {high:,}")
        return int(found)

    return convert


def flag(value: Any) -> bool:
    text = word(value).lower()
    if text not in ("true", "yes", "false", "no", ""):
        raise Unsuitable("true or false")
    return text in ("true", "yes")


def one_of(*choices: str) -> Callable[[Any], str]:
    def convert(value: Any) -> str:
        text = typed if (typed := word(value)) in choices else _SPELLINGS.get(typed, typed)
        if text not in choices:
            raise Unsuitable("", suggest(text, choices))
        return text

    return convert


def length(value: Any) -> Length:
    return Length(number(value)) if isinstance(value, (int, float)) else parse_length(word(value))


def extent(value: Any) -> Length | Literal["auto"]:
    return "auto" if value == "auto" else length(value)


def distance(value: Any) -> float:
    found = length(value)
    if found.share or found.mm < 0:
        raise Unsuitable("a length of 0 or more, such as 0.5 or 2mm")
    return found.mm


def distance_within(low: float, high: float, wanted: str) -> Callable[[Any], float]:
    def convert(value: Any) -> float:
        if not low <= (found := distance(value)) <= high:
            raise Unsuitable(wanted)
        return found

    return convert


def type_size(value: Any) -> float:
    found = parse_length(word(value), "pt")
    if found.share or not SMALLEST_TEXT - 1e-6 <= found.mm <= 2000 * PT:
        raise Unsuitable("a size in points, of 5 or more: home printers blur anything smaller")
    return found.mm


def size(value: Any) -> Size:
    return parse_size("x".join(map(word, value)) if isinstance(value, list) else word(value))


def several(value: Any, counts: Sequence[int], wanted: str) -> Sequence[Any]:
    if not isinstance(value, (list, tuple)) or (counts and len(value) not in counts):
        raise Unsuitable(wanted)
    return value


def distances(value: Any) -> tuple[float, ...]:
    found = tuple(map(distance, several(value, (), "a list of lengths, such as [2, 1]")))
    if found and max(found) < 0.01:
        raise Unsuitable("lengths that are not all 0, such as [2, 1]")
    return found


def numbers(value: Any) -> range:
    """From the first to the last, upwards or downwards."""
    ends = several(value, (2,), "the first and last numbers, as in [0, 50]")
    first, last = map(whole(-10_000, 10_000), ends)
    return range(first, last + 1) if last >= first else range(first, last - 1, -1)


def scale(value: Any) -> tuple[float, float]:
    wanted = "the values at the bottom and the top of the box, as in scale: [0, 10]"
    low, high = map(number, several(value, (2,), wanted))
    if low == high:
        raise Unsuitable(wanted)
    return low, high


def spot(value: Any) -> Spot:
    value = value.centre if isinstance(value, CellView) else value
    x, y = map(length, several(value, (2,), "a point: [x, y]"))
    return x, y


def spots(value: Any) -> tuple[Spot, ...]:
    value = value.cells if isinstance(value, RouteView) else value
    wanted = "two points or more: [[x, y], [x, y]]"
    if len(several(value, (), wanted)) < 2:
        raise Unsuitable(wanted)
    return tuple(map(spot, value))


def area(value: Any) -> Area:
    x, y, width, height = map(length, several(value, (4,), "four lengths: [x, y, width, height]"))
    return x, y, width, height


def margins(value: Any) -> Area:
    """Left, top, right and bottom."""
    if not isinstance(value, (list, tuple)):
        return area([value] * 4)
    sides = several(value, (2, 4), "one length, [sides, top and bottom], or [left, top, right, bottom]")
    return area([*sides, *sides][:4])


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


_blur = distance_within(0, 30, "a blur of 0 to 30 mm")


def language(value: Any) -> str:
    if not LANGUAGE.fullmatch(code := word(value)):
        raise Unsuitable("a language code, such as en, fr or pt_BR")
    return code


def features(value: Any) -> tuple[str, ...]:
    tags = [*map(word, value)] if isinstance(value, list | tuple) else word(value).replace(",", " ").split()
    if not all(re.fullmatch("-?[a-z0-9]{4}", tag) for tag in tags):
        raise Unsuitable("OpenType's tags, such as [lnum, tnum] for lining figures of one width")
    return tuple(tags)


def arc(value: Any) -> tuple[float, float]:
    if not isinstance(value, list | tuple) and word(value) in _ARCS:
        return _ARCS[word(value)]
    wanted = "top, bottom, or the angles where it starts and ends, clockwise from the top, as in [-60, 60]"
    start, end = map(number, several(value, [2], wanted))
    if not 0 < abs(end - start) <= 360:
        raise Unsuitable(wanted)
    return start, end


def style_in(theme: Theme) -> Callable[[Any], str]:
    def convert(value: Any) -> str:
        if (name := word(value)) and name not in theme.styles:
            raise Unsuitable(
                "", suggest(name, theme.styles, "" if theme.styles else "add it under the theme's styles")
            )
        return name

    return convert


def _font(value: Any, theme: Theme) -> Family:
    if (name := word(value)) in theme.fonts:
        return theme.fonts[name]
    if name not in FAMILIES:
        raise Unsuitable("", suggest(name, [*theme.fonts, *FAMILIES]))
    return bundled_family(name)


@dataclass(frozen=True)
class Converter:
    """Takes what was written or worked out for a layout's option as the kind of value that it declares."""

    kind: str
    key: str
    place: Place
    theme: Theme = field(repr=False)
    dpi: float = DPI

    def __call__(self, value: Any) -> Any:
        return converted(value, self._convert, self.key, self.place)

    def _convert(self, value: Any) -> Any:
        if (dpi := _OWN_DPI.get(self.kind, self.dpi)) != DPI:
            value = _rescaled(value, dpi)
        if convert := _KINDS.get(self.kind):
            return convert(value)
        if self.kind == "font":
            return _font(value, self.theme)
        if self.kind == "style":
            return style_in(self.theme)(value)
        if "|" in self.kind:
            return one_of(*self.kind.split("|"))(value)
        return getattr(Palette(self.theme.palette), self.kind)(value)


def _rescaled(value: Any, dpi: float) -> Any:
    if isinstance(value, dict):
        return {key: _rescaled(part, dpi) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [_rescaled(part, dpi) for part in value]
    return at_usual_dpi(str(value), dpi) if isinstance(value, str | Cell) else value


# A name is left as it is, and a picture's own pixels are its units.
_OWN_DPI = {
    **dict.fromkeys(("word", "font", "style", "colour", "ink", "fill"), DPI),
    "part of a picture": 25.4,
    "spot of a picture": 25.4,
}
_KINDS: Mapping[str, Callable[[Any], Any]] = {
    "arc": arc,
    "language": language,
    "features": features,
    "narrowing": within(0.5, 1),
    "area": area,
    "part of a picture": lambda value: "tight" if value == "tight" else area(value),
    "spot of a picture": spot,
    "cell shapes": lambda value: tuple([cell.corners for cell in cells_in(value)]),
    "count": whole(1, 1000),
    "list of numbers": lambda value: tuple(map(number, several(value or [], (), "a list of numbers"))),
    "rows": whole(0, 500),
    "scale": scale,
    "strands": whole(1, 40),
    "numbers": numbers,
    "size": size,
    "spacing": distance_within(0.5, LONGEST, "a length of 0.5 mm or more"),
    "corners": whole(3, 360),
    "distance": distance,
    "distances": distances,
    "extent": extent,
    "factor": within(0.7, 5),
    "flag": flag,
    "fraction": within(0, 1),
    "length": length,
    "margins": margins,
    "number": number,
    "outline": lambda value: path_outline(word(value)),
    "spot": spot,
    "spots": spots,
    "type size": type_size,
    "word": word,
}
