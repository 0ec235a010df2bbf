"""The kinds of value that the options in `pnp.model.layout` declare, and how each is read."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from pnp.diagnostics.findings import Place, suggest
from pnp.expressions.boards import RouteView, cells_in
from pnp.expressions.cells import Cell
from pnp.geometry.units import DPI, INCH, LONGEST, PT, SMALLEST_TEXT, Length, at_usual_dpi, parse_length
from pnp.model.game import Theme
from pnp.model.layout import Area, Spot
from pnp.read.images.paths import path_outline
from pnp.read.yaml.colours import Palette
from pnp.read.yaml.settings import Unsuitable, converted
from pnp.read.yaml.values import (
    distance,
    distance_within,
    flag,
    language,
    length,
    number,
    one_of,
    several,
    size,
    spot,
    style_in,
    whole,
    within,
    word,
)
from pnp.scene import Family
from pnp.text.fonts import FAMILIES, bundled_family

_ARCS = {"top": (-85.0, 85.0), "bottom": (265.0, 95.0)}
# The kinds in which px does not go by the component's dpi. In a name it is left as typed; and within a
# picture it is one of the picture's own units, which are read as millimetres are.
_OWN_DPI = {
    **dict.fromkeys(("word", "font", "style", "colour", "ink", "fill"), DPI),
    "part of a picture": INCH,
    "spot of a picture": INCH,
}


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


def _font(value: Any, theme: Theme) -> Family:
    if (name := word(value)) in theme.fonts:
        return theme.fonts[name]
    if name not in FAMILIES:
        raise Unsuitable("", suggest(name, [*theme.fonts, *FAMILIES]))
    return bundled_family(name)


def _extent(value: Any) -> Length | Literal["auto"]:
    return "auto" if value == "auto" else length(value)


def _type_size(value: Any) -> float:
    found = parse_length(word(value), "pt")
    if found.share or not SMALLEST_TEXT - 1e-6 <= found.mm <= 2000 * PT:
        raise Unsuitable("a size in points, of 5 or more: home printers blur anything smaller")
    return found.mm


def _distances(value: Any) -> tuple[float, ...]:
    found = tuple(map(distance, several(value, (), "a list of lengths, such as [2, 1]")))
    if found and max(found) < 0.01:
        raise Unsuitable("lengths that are not all 0, such as [2, 1]")
    return found


def _numbers(value: Any) -> range:
    """From the first to the last, upwards or downwards."""
    ends = several(value, (2,), "the first and last numbers, as in [0, 50]")
    first, last = map(whole(-10_000, 10_000), ends)
    return range(first, last + 1) if last >= first else range(first, last - 1, -1)


def _scale(value: Any) -> tuple[float, float]:
    wanted = "the values at the bottom and the top of the box, as in scale: [0, 10]"
    low, high = map(number, several(value, (2,), wanted))
    if low == high:
        raise Unsuitable(wanted)
    return low, high


def _spots(value: Any) -> tuple[Spot, ...]:
    value = value.cells if isinstance(value, RouteView) else value
    wanted = "two points or more: [[x, y], [x, y]]"
    if len(several(value, (), wanted)) < 2:
        raise Unsuitable(wanted)
    return tuple(map(spot, value))


def _area(value: Any) -> Area:
    x, y, width, height = map(length, several(value, (4,), "four lengths: [x, y, width, height]"))
    return x, y, width, height


def _margins(value: Any) -> Area:
    """Left, top, right and bottom."""
    if not isinstance(value, (list, tuple)):
        return _area([value] * 4)
    sides = several(value, (2, 4), "one length, [sides, top and bottom], or [left, top, right, bottom]")
    return _area([*sides, *sides][:4])


def _features(value: Any) -> tuple[str, ...]:
    tags = [*map(word, value)] if isinstance(value, list | tuple) else word(value).replace(",", " ").split()
    if not all(re.fullmatch("-?[a-z0-9]{4}", tag) for tag in tags):
        raise Unsuitable("OpenType's tags, such as [lnum, tnum] for lining figures of one width")
    return tuple(tags)


def _arc(value: Any) -> tuple[float, float]:
    if not isinstance(value, list | tuple) and word(value) in _ARCS:
        return _ARCS[word(value)]
    wanted = "top, bottom, or the angles where it starts and ends, clockwise from the top, as in [-60, 60]"
    start, end = map(number, several(value, [2], wanted))
    if not 0 < abs(end - start) <= 360:
        raise Unsuitable(wanted)
    return start, end


_KINDS: Mapping[str, Callable[[Any], Any]] = {
    "arc": _arc,
    "language": language,
    "features": _features,
    "narrowing": within(0.5, 1),
    "area": _area,
    "part of a picture": lambda value: "tight" if value == "tight" else _area(value),
    "spot of a picture": spot,
    "cell shapes": lambda value: tuple([cell.corners for cell in cells_in(value)]),
    "count": whole(1, 1000),
    "list of numbers": lambda value: tuple(map(number, several(value or [], (), "a list of numbers"))),
    "rows": whole(0, 500),
    "scale": _scale,
    "strands": whole(1, 40),
    "numbers": _numbers,
    "size": size,
    "spacing": distance_within(0.5, LONGEST, "a length of 0.5 mm or more"),
    "corners": whole(3, 360),
    "distance": distance,
    "distances": _distances,
    "extent": _extent,
    "factor": within(0.7, 5),
    "flag": flag,
    "fraction": within(0, 1),
    "length": length,
    "margins": _margins,
    "number": number,
    "outline": lambda value: path_outline(word(value)),
    "spot": spot,
    "spots": _spots,
    "type size": _type_size,
    "word": word,
}
