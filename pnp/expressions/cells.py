"""A table's cell as an expression sees it: it compares and adds as written, and prints translated."""

import operator
from collections.abc import Callable
from typing import Any

from pnp.diagnostics.findings import quoted
from pnp.model.source import Source, number_in

_FALSE = ("", "false", "no", "faux", "non", "falsch", "nein", "falso")  # as people and spreadsheets write it


class Misuse(ValueError):
    """A fault of an expression's, in words that are meant for its designer."""

    def __init__(self, message: str, hint: str = "check the values that it uses") -> None:
        super().__init__(message)
        self.hint = hint


class NotANumber(Misuse):
    def __init__(self, message: str, hint: str, cell: Source) -> None:
        super().__init__(message, hint)
        self.cell = cell


def _arithmetic(apply: Callable[[Any, Any], Any]) -> tuple[Callable[..., Any], Callable[..., Any]]:
    return (
        lambda cell, other: apply(cell.number, operand(other)),
        lambda cell, other: apply(operand(other), cell.number),
    )


def _ordering(compare: Callable[[Any, Any], bool]) -> Callable[["Cell", object], bool]:
    def method(cell: "Cell", other: object) -> bool:
        if isinstance(other, (int, float)):
            return compare(cell.number, other)
        mine, theirs = cell.source.text, str(other)
        numbers = number_in(mine), number_in(theirs)
        return compare(mine, theirs) if None in numbers else compare(*numbers)

    return method


class Cell:
    __slots__ = ("source",)

    def __init__(self, source: Source) -> None:
        self.source = source

    @property
    def number(self) -> int | float:
        text, place, _ = self.source
        if (number := number_in(text)) is None:
            doubt = " (write 1500 or 1.5 for 1,500)" if text.replace(",", "").isdigit() else ""
            name = place.column or "the value"
            hint = (
                "write it in digits; text is joined with ~"
                if text
                else "fill it in, or give the column a default"
            )
            raise NotANumber(f"{name} is {quoted(text)} at {place}, not a number{doubt}", hint, self.source)
        return number

    def __str__(self) -> str:
        return self.source.text

    def __repr__(self) -> str:
        return repr(self.source.text)

    def __eq__(self, other: object) -> bool:
        text = self.source.text
        if isinstance(other, str):
            return text == other
        if isinstance(other, bool):
            return text.lower() == str(other).lower()
        if isinstance(other, Cell):
            number, theirs = number_in(text), other.source.text
            return text == theirs or (number is not None and number == number_in(theirs))
        return other == (number_in(text) if isinstance(other, (int, float)) else text)

    def __hash__(self) -> int:
        return hash(self.source.text)

    def __bool__(self) -> bool:
        return self.source.text.lower() not in _FALSE and number_in(self.source.text) != 0

    def __len__(self) -> int:
        return len(self.source.text)

    def __contains__(self, part: object) -> bool:
        return str(part) in self.source.text

    def __float__(self) -> float:
        return float(self.number)

    def __int__(self) -> int:
        return int(self.number)

    def __index__(self) -> int:
        if self.number != int(self.number):
            raise Misuse(
                f"{quoted(self.source.text)} at {self.source.place} is not a whole number", "add | round"
            )
        return int(self.number)

    def __neg__(self) -> float:
        return -self.number

    def __abs__(self) -> float:
        return abs(self.number)

    def __round__(self, digits: int = 0) -> float:
        return round(self.number, digits)

    __add__, __radd__ = _arithmetic(operator.add)
    __sub__, __rsub__ = _arithmetic(operator.sub)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv)
    __floordiv__, __rfloordiv__ = _arithmetic(operator.floordiv)
    __lt__, __le__ = _ordering(operator.lt), _ordering(operator.le)
    __gt__, __ge__ = _ordering(operator.gt), _ordering(operator.ge)

    def split(self, separator: str | None = None) -> list["Cell"]:
        """The parts of a cell that holds a list, such as `fire, water`."""
        parts = (part.strip() for part in self.source.text.split(separator))
        return [Cell(Source(part, self.source.place)) for part in parts if part]


def operand(value: Any) -> Any:
    """A cell as its number; anything else as it is."""
    return value.number if isinstance(value, Cell) else value


def whole_number(value: Any) -> Any:
    """2.0, which a division gives, counts as 2."""
    if isinstance(value, float) and not value.is_integer():
        raise Misuse(f"{value:g} is not a whole number", "add | round, or divide with //")
    return int(value) if isinstance(value, float) else value
