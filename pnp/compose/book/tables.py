"""A book's tables, as one slab for each row."""

from collections.abc import Sequence
from functools import partial

from pnp import geometry
from pnp.compose.book.flow import Frame, Slab, kept_together
from pnp.compose.book.passages import Passage
from pnp.compose.sharing import once
from pnp.compose.typesetter import Printed, Typesetter
from pnp.geometry import Box
from pnp.geometry.units import PT
from pnp.model.book import TableCell
from pnp.scene import Mark, Shape, Tag, tagged
from pnp.scene.colours import WHITE, Colour
from pnp.text.paragraphs import Column
from pnp.text.words import Style

_ACROSS, _DOWN = 1.7, 1.4  # a cell's padding
_SMALLEST = 6.5 * PT  # for a table with many columns
_UNBROKEN = 90.0  # a table up to this high stays in one piece
_WIDE = 1.85  # a table spans the page if, unwrapped, it is this many columns wide

_Cells = list[tuple[Printed, Style]]


def table_slabs(
    cells: Sequence[Passage], typesetter: Typesetter, body: Style, frame: Frame, always_wide: bool
) -> list[Slab]:
    rows = _rows(cells, body._replace(size=0.9 * body.size, leading=1.2, hyphenate=False))
    least, most = _widths(rows, typesetter)
    if sum(least) > frame.area.width:
        size = max(_SMALLEST, 0.85 * body.size * frame.area.width / sum(least))
        rows = [[(printed, style._replace(size=size)) for printed, style in row] for row in rows]
        least, most = _widths(rows, typesetter)
    wide = always_wide or sum(least) > frame.column or sum(most) > _WIDE * frame.column
    widths = _shared(least, most, frame.area.width if wide else frame.column)
    palette = typesetter.edition.game.theme.palette
    has_header = isinstance(first := cells[0].block, TableCell) and first.header
    titled = has_header and any(printed.text for printed, _ in rows[0])
    header = _row(rows[0], widths, palette["accent"], typesetter, 0)._replace(wide=wide) if titled else None
    slabs = [header] if header else []
    for index, row in enumerate(rows[has_header:], 1):
        ground = typesetter.tint if index % 2 else None
        slabs.append(_row(row, widths, ground, typesetter, index)._replace(wide=wide, header=header))
    return kept_together(slabs, _UNBROKEN)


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


def _widths(rows: Sequence[_Cells], typesetter: Typesetter) -> tuple[list[float], list[float]]:
    """How wide each column is with one word on each line, and with no line broken."""
    least, most = ([0.0] * max(map(len, rows)) for _ in range(2))
    for row in rows:
        own = once(tuple(row), partial(_measured, row, typesetter), typesetter.drawing)
        for at, (narrowest, widest) in enumerate(own):
            least[at], most[at] = max(least[at], narrowest), max(most[at], widest)
    return least, most


def _measured(row: _Cells, typesetter: Typesetter) -> list[list[float]]:
    language = typesetter.edition.language
    columns = ((Column(typesetter.words(printed, style), style, language), style) for printed, style in row)
    return [
        [column.paragraph(style, room).width + 2 * _ACROSS + 0.01 for room in (0, 1e6)]
        for column, style in columns
    ]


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


def _row(
    row: _Cells, widths: Sequence[float], ground: Colour | None, typesetter: Typesetter, number: int
) -> Slab:
    """The header's number is 0."""
    work = partial(_set_row, row, widths, ground, typesetter, number)
    return once((number, ground, typesetter.mirrored, *widths, *row), work, typesetter.drawing)


def _set_row(
    row: _Cells, widths: Sequence[float], ground: Colour | None, typesetter: Typesetter, number: int
) -> Slab:
    boxes, texts = [], []
    for index, (printed, style) in enumerate(row):
        boxes.append(box := Box(sum(widths[:index]) + _ACROSS, _DOWN, widths[index] - 2 * _ACROSS, 1e9))
        texts.append(typesetter.fitted(printed, style, box, style.size))
    height = max(text.height for text in texts)
    whole = Box(0, 0, sum(widths), height + 2 * _DOWN)
    marks: list[Mark] = [Shape(geometry.rectangle(whole), ground)] if ground else []
    for at, (text, box) in enumerate(zip(texts, boxes, strict=True)):
        tags = Tag("TR", number), Tag("TD" if number else "TH", at)
        marks.append(tagged(text.marks(box._replace(height=height), "middle"), *tags))
    return Slab(whole.height, tuple(marks), row[0][0].place)
