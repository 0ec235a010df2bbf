"""What a move or a resizing makes of an element's `box`, `at`, `width` and `height`."""

from collections.abc import Mapping, Sequence
from typing import Any

from pnp.geometry.units import at_usual_dpi, parse_length
from pnp.regexes import regex
from pnp.write.edits import Refusal
from pnp.write.edits.spans import Data, Span

_WHOLE = ["0", "0", "100%", "100%"]
_LAST_TERM = regex(r"(.*?)(?:(?<=[\d%a-z])\s*([+-])\s*|^\s*)(-?[\d.,]+)\s*(mm|cm|in|pt|px)?\s*")
_SIDES = ("width", "height")


def dragged(element: Span, frame: Mapping[str, Any], by: Sequence[float], dpi: float) -> dict[str, Data]:
    """The options that change. `frame` is the element's, as the page has it."""
    if element.index("<<") is not None:
        raise Refusal("This element takes options from an anchor. Edit its position as text.")
    options = _Options(element, dpi)
    for axis, side in enumerate(_SIDES):
        growth, is_settled = by[axis + 2], frame["settled"] == side
        centre = 0 if is_settled and growth else by[axis] + growth / 2
        if frame["isRound"] and frame["given"][axis + 2] > frame["box"][axis + 2] + max(growth, 0):
            growth = 0  # it has room to spare this way
        if growth and options.text(side) not in ("", "auto"):
            options.changed[side] = options.longer(side, options.text(side), growth)
        elif growth and (is_settled or options.text(side)):
            options.changed[side] = f"{round(frame['given'][axis + 2] + growth, 2):g}"
        elif growth:
            options.add("box", axis + 2, growth)
            centre -= growth * (options.share("at", axis) if options.text("at") else 0.5)
        options.add("at" if options.text("at") else "box", axis, centre)
    return options.changed


class _Options:
    def __init__(self, element: Span, dpi: float) -> None:
        self._element, self._dpi = element, dpi
        self.changed: dict[str, Data] = {}

    def text(self, key: str) -> str:
        return (found.text or found.kind) if (found := self._element.find([key])) else ""

    def _lengths(self, key: str) -> list[Data]:
        written: Data = found.data if (found := self._element.find([key])) else [*_WHOLE]
        if not isinstance(lengths := self.changed.get(key, written), list) or len(lengths) < 2 + 2 * (
            key == "box"
        ):
            raise _is_computed(key)
        return lengths

    def share(self, key: str, at: int) -> float:
        try:
            return parse_length(str(self._lengths(key)[at])).share
        except ValueError:
            raise _is_computed(key) from None

    def add(self, key: str, at: int, millimetres: float) -> None:
        if abs(millimetres) >= 0.005:
            lengths = self.changed[key] = self._lengths(key)
            lengths[at] = self.longer(key, str(lengths[at]), millimetres)

    def longer(self, key: str, text: str, millimetres: float) -> str:
        """Its last term changes, in its own unit. After a percentage, there is a new one."""
        try:
            parse_length(text)
        except ValueError:
            raise _is_computed(key) from None
        head, sign, number, unit = (
            found.groups("") if (found := _LAST_TERM.fullmatch(text)) else (text, "", "0", "")
        )
        in_mm = parse_length(at_usual_dpi(f"1{unit}", self._dpi)).mm
        value = float(number.replace(",", ".")) * (-1 if sign == "-" else 1) + millimetres / in_mm
        value = round(value, 3 if in_mm > 1 else 2) + 0.0
        if not head:
            return f"{value:g}{unit}"
        return f"{head} {'-' if value < 0 else '+'} {abs(value):g}{unit}" if value else head


def _is_computed(key: str) -> Refusal:
    return Refusal(
        f"This element's {key} is worked out by an expression, so a drag leaves it alone. Edit it as text."
    )
