"""A block of code or a diagram, on a grid of equal letters, so that it keeps its spacing."""

import unicodedata

from pnp import geometry
from pnp.compose.book.flow import Frame, Slab, kept_together
from pnp.compose.typesetter import Printed, Typesetter
from pnp.geometry import Box
from pnp.geometry.units import PT
from pnp.scene import Mark, Shape
from pnp.text import fitting
from pnp.text.fonts import MONOSPACE, family_font
from pnp.text.lines import kept_whole
from pnp.text.markup import Span
from pnp.text.tags import Look
from pnp.text.words import Style

_PADDING = 2.0
_SMALLEST = 7 * PT  # a longer line spans the page, and then goes on in the next
_UNBROKEN = 90.0  # a block up to this high stays in one piece
_AS_TYPED = Look(code=True)


def code_slabs(printed: Printed, typesetter: Typesetter, body: Style, frame: Frame) -> list[Slab]:
    font, rows = family_font(MONOSPACE), printed.text.expandtabs(4).split("\n")
    cell, longest = font.advance(font.glyph("0")), max(1, *(_columns(row.rstrip()) for row in rows))
    wide = longest * cell * _SMALLEST > frame.column - 2 * _PADDING
    width = frame.area.width if wide else frame.column
    size = max(_SMALLEST, min(0.82 * body.size, (width - 2 * _PADDING) / (longest * cell)))
    style = body._replace(
        family=MONOSPACE, size=size, leading=1.22, align="left", hyphenate=False, ligatures=False, code=None
    )
    most = int((width - 2 * _PADDING) / (size * cell) + 1e-6)
    rows = [row[at : at + most] for row in rows for at in range(0, max(1, len(row.rstrip())), most)]
    slabs = []
    for index, row in enumerate(rows):
        above, below = _PADDING * (index == 0), _PADDING * (index == len(rows) - 1)
        height = above + size * style.leading + below
        # A hair taller than its strip, so that no seam shows between two.
        marks: list[Mark] = [
            Shape(geometry.rectangle(Box(0, -0.1 * bool(index), width, height + 0.1)), typesetter.tint)
        ]
        for column, text in _runs(row.rstrip()):
            words = typesetter.words(printed._replace(spans=(Span(text, look=_AS_TYPED),)), style)
            for line in fitting.wrap(words, style, 1e6, "und").lines:
                marks += line.marks(Box(_PADDING + column * cell * size, above, 0, 0))
        marks = [kept_whole(marks, Box(0, 0, width, height).padded(size))] if typesetter.mirrored else marks
        slabs.append(Slab(height, tuple(marks), printed.place, wide=wide))
    return kept_together(slabs, _UNBROKEN)


def _columns(text: str) -> int:
    return sum(
        1 + (unicodedata.east_asian_width(char) in "WF") for char in text if not unicodedata.combining(char)
    )


def _runs(row: str) -> list[tuple[int, str]]:
    """Each at its column. A gap starts a new one, and so does the end of a letter from another font."""
    font, found, column = family_font(MONOSPACE), list[tuple[int, str]](), 0
    for at, char in enumerate(row):
        is_joined = (
            at and row[at - 2 : at + 1].count("  ") == 0 and (font.has(row[at - 1]) or not char.isascii())
        )
        if found and is_joined:
            found[-1] = (found[-1][0], found[-1][1] + char)
        elif char != " ":
            found.append((column, char))
        column += _columns(char)
    return found
