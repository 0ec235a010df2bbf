"""Lengths and sizes. Everything inside pnp is in millimetres."""

from typing import NamedTuple

from pnp.regexes import regex

INCH = 25.4
PT = INCH / 72
SMALLEST_TEXT = 5 * PT
BLEED = 3.0  # how far a piece's ground reaches past its trim
DPI = 300.0  # of a length in px, unless its component gives its own
LONGEST = 100_000.0  # anything longer is a slip, and would overflow a PDF's numbers


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} × {round(self.height, 2):g} mm"


class Length(NamedTuple):
    """Millimetres plus a share of the room available, as in `100% - 6`."""

    mm: float
    share: float = 0.0

    def of(self, room: float) -> float:
        return self.mm + self.share * room


PAPERS = {
    "a4": Size(210, 297),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "a3": Size(297, 420),
    "tabloid": Size(279.4, 431.8),
}
PRESETS = {
    "poker": Size(63.5, 88.9),
    "trading": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "euro": Size(59, 92),
    "mini-us": Size(41, 63),
    "mini-euro": Size(44, 68),
    "tarot": Size(69.85, 120.65),
    "square": Size(70, 70),
    "jumbo": Size(88.9, 139.7),
    "mini": Size(44.45, 63.5),
    "micro": Size(31.75, 44.45),
    "small-square": Size(63.5, 63.5),
    "large-square": Size(88.9, 88.9),
    "hex-card": Size(95.25, 82.55),
    "domino": Size(44.45, 88.9),
    "business": Size(50.8, 88.9),
    "us-game": Size(56, 87),
    "mint-tin": Size(52, 87),
    "page": Size(186, 260),  # fits A4 and Letter, with room for the marks and the footer
}

_UNITS = {"mm": 1.0, "cm": 10.0, "in": INCH, "pt": PT, "px": INCH / DPI}
_NUMBER = r"(?:\d+(?:[.,]\d+)?|\.\d+)"
_TERM = regex(rf"\s*([+-]?)\s*(-?{_NUMBER}(?:e-?\d+)?)\s*(mm|cm|in|pt|px|%)?\s*")
_SIZE = regex(rf"({_NUMBER})\s*(mm|cm|in|px)?(?:\s*[x×]\s*({_NUMBER})\s*(mm|cm|in|px)?)?")
_PIXELS = regex(rf"{_NUMBER}(?=\s*(?:[x×]\s*{_NUMBER}\s*)?px)")


def at_usual_dpi(text: str, dpi: float) -> str:
    """The same lengths, with each number of px as it would be at 300 dpi."""
    return _PIXELS.sub(lambda found: f"{float(found[0].replace(',', '.')) * DPI / dpi:f}", text)


def parse_length(text: str, unit: str = "mm") -> Length:
    """Read a sum of terms such as `3`, `9pt` or `50% + 2mm`. A bare number is in `unit`."""
    mm = share = 0.0
    position = 0
    while position < len(text) or not position:
        term = _TERM.match(text, position)
        if not term or (position and not term[1]):
            raise ValueError("a length such as 3, 3mm, 9pt, 50% or 100% - 6")
        amount = float(term[2].replace(",", ".")) * (-1 if term[1] == "-" else 1)
        if term[3] == "%":
            share += amount / 100
        else:
            mm += amount * _UNITS[term[3] or unit]
        position = term.end()
    if not (abs(mm) <= LONGEST and abs(share) <= 100):
        raise ValueError("a length that fits on a table")
    return Length(mm, share)


def paper_size(name: str) -> Size:
    """Upright, by its name or as `220x300mm`."""
    size = PAPERS.get(name) or parse_size(name)
    return Size(min(size), max(size))


def parse_size(text: str) -> Size:
    """Read a preset's name, `63x88mm`, or one length for a square."""
    name = text.strip().lower()
    if name in PRESETS:
        return PRESETS[name]
    if found := _SIZE.fullmatch(name):
        width = float(found[1].replace(",", ".")) * _UNITS[found[2] or found[4] or "mm"]
        height = float((found[3] or found[1]).replace(",", ".")) * _UNITS[found[4] or found[2] or "mm"]
        if min(width, height) >= 1 and max(width, height) <= LONGEST:
            return Size(width, height)
    raise ValueError(f"a size such as 63x88mm, 20mm for a square, or one of {', '.join(PRESETS)}")
