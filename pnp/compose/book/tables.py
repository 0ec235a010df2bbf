"""A book's tables, as one slab for each row."""

from collections.abc import Sequence

from pnp import geometry
from pnp.compose.book.flow import Slab
from pnp.compose.book.passages import Passage
from pnp.compose.typesetter import Printed, Typesetter
from pnp.geometry import Box
from pnp.model.book import TableCell
from pnp.scene import Mark, Shape
from pnp.scene.colours import WHITE, Colour
from pnp.text import lines
from pnp.text.words import Style

_ACROSS, _DOWN = 1.7, 1.4  # a cell's padding
_UNBROKEN = 90.0  # a table up to this high stays in one piece
_WIDE = 1.85  # a table spans the page if, unwrapped, it is this many columns wide

_Cells = list[tuple[Printed, Style]]


def table_slabs(
    cells: Sequence[Passage],
    typesetter: Typesetter,
    body: Style,
    column: float,
    page: float,
    always_wide: bool,
) -> list[Slab]:
    rows = _rows(cells, body._replace(size=0.9 * body.size, leading=1.2, hyphenate=False))
    least, most = (_widths(rows, typesetter, room) for room in (0, 1e6))
    wide = always_wide or sum(least) > column or sum(most) > _WIDE * column
    widths = _shared(least, most, page if wide else column)
    palette = typesetter.edition.game.theme.palette
    slabs: list[Slab] = []
    for index, row in enumerate(rows):
        titled = index == 0 and any(printed.text for printed, _ in row)
        if index or titled:
            ground = palette["accent"] if titled else typesetter.tint if index % 2 else None
            header = slabs[0] if index and any(printed.text for printed, _ in rows[0]) else None
            slabs.append(_row(row, widths, ground, typesetter)._replace(wide=wide, header=header))
    short = sum(slab.height for slab in slabs) <= _UNBROKEN
    return [
        slab._replace(keep=index < len(slabs) - 1 and (short or index in (0, 1, len(slabs) - 2)))
        for index, slab in enumerate(slabs)
    ]


def _rows(cells: Sequence[Passage], style: Style) -> list[_Cells]:
    rows: list[_Cells] = []
    for passage in cells:
        cell = passage.block
        assert isinstance(cell, TableCell)
        if cell.column == 0 or not rows:
            rows.append([])
        own = style._replace(align=cell.align)
        rows[-1].append((passage.printed, own._replace(bold=True, colour=WHITE) if cell.header else own))
    return rows


def _widths(rows: Sequence[_Cells], typesetter: Typesetter, room: float) -> list[float]:
    """How wide each column is when its text is wrapped to `room`."""
    widths = [0.0] * max(map(len, rows))
    for row in rows:
        for index, (printed, style) in enumerate(row):
            paragraph = lines.wrap(typesetter.words(printed, style), style, room, typesetter.edition.language)
            widths[index] = max(widths[index], paragraph.width + 2 * _ACROSS + 0.01)
    return widths


def _shared(least: list[float], most: list[float], room: float) -> list[float]:
    """Narrow columns get all that they want, and the wide ones share the rest."""
    if sum(most) <= room or sum(least) >= room:
        base = most if sum(most) <= room else least
        return [width * room / sum(base) for width in base]
    low, high = 0.0, max(most)
    for _ in range(40):
        cap = (low + high) / 2
        fits = sum(max(a, min(b, cap)) for a, b in zip(least, most, strict=True)) <= room
        low, high = (cap, high) if fits else (low, cap)
    return [max(a, min(b, low)) for a, b in zip(least, most, strict=True)]


def _row(row: _Cells, widths: Sequence[float], ground: Colour | None, typesetter: Typesetter) -> Slab:
    boxes = [
        Box(sum(widths[:index]) + _ACROSS, _DOWN, width - 2 * _ACROSS, 1e9)
        for index, width in enumerate(widths)
    ]
    texts = [
        typesetter.fitted(printed, style, box, style.size)
        for (printed, style), box in zip(row, boxes, strict=False)
    ]
    height = max(text.height for text in texts)
    whole = Box(0, 0, sum(widths), height + 2 * _DOWN)
    marks: list[Mark] = [Shape(geometry.rectangle(whole), ground)] if ground else []
    for text, box in zip(texts, boxes, strict=False):
        marks += text.marks(box._replace(height=height), "middle")
    return Slab(whole.height, tuple(marks), row[0][0].place)
