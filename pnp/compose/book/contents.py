"""A rulebook's table of contents: a tinted panel, in one column or across the page."""

import math

from pnp import geometry
from pnp.compose.book.flow import Frame, Slab, kept_together
from pnp.compose.book.references import References, Target, title_of
from pnp.compose.typesetter import Printed, Typesetter
from pnp.geometry import Box
from pnp.model.book import Contents
from pnp.scene import Link, Mark, Shape, Stroke, Tag, moved, tagged
from pnp.text.words import Style

_PADDING = 3.0
_GUTTER = 7.0
_NUMBER = 7.0  # the room for a page number
_ACROSS = 3  # columns, in a wide panel
_TALLEST = 110.0  # a taller panel may break


def contents_slabs(
    block: Contents, references: References, typesetter: Typesetter, body: Style, frame: Frame
) -> list[Slab]:
    width, count = (frame.area.width, _ACROSS) if block.wide else (frame.column, 1)
    room = (width - 2 * _PADDING - (count - 1) * _GUTTER) / count
    style = body._replace(size=body.size * 0.9, leading=1.15, hyphenate=False, links=False)
    place = block.text.place
    top = min((target.level for target in references.targets.values()), default=1)
    entries = [
        _tagged(
            _entry(target, target.level - top, references.page_of(target.name), room, style, typesetter),
            Tag("TOCI", at),
        )
        for at, target in enumerate(references.targets.values(), 1)
        if target.level < top + block.depth
    ]
    heading = style._replace(bold=True, capitals=True, tracking=0.06)
    title = typesetter.wrapped(Printed.of(typesetter.say("Contents"), place), heading, width - 2 * _PADDING)
    strips = [
        _tagged((title.height + _PADDING + 1, title.marks(Box(_PADDING, _PADDING, width, 0))), Tag("Caption"))
    ]
    rows = math.ceil(len(entries) / count)
    if count > 1 and sum(height for height, _ in entries) / count < _TALLEST:  # each column closes up
        columns = [_stack(entries[start : start + rows]) for start in range(0, len(entries), rows or 1)]
        strips.append(_side_by_side(columns, room))
    else:
        strips += [_side_by_side(entries[row * count : (row + 1) * count], room) for row in range(rows)]
    strips[-1] = (strips[-1][0] + _PADDING - 1, strips[-1][1])
    slabs = []
    for height, marks in strips:
        # A hair taller than its strip, so that no seam shows between two.
        ground = Shape(geometry.rectangle(Box(0, 0, width, height + 0.1)), typesetter.tint)
        slabs.append(Slab(height, (ground, *marks), place, wide=block.wide))
    return kept_together(slabs, _TALLEST)


_Strip = tuple[float, list[Mark]]


def _tagged(strip: _Strip, tag: Tag) -> _Strip:
    return strip[0], [tagged(strip[1], tag)]


def _stack(strips: list[_Strip]) -> _Strip:
    marks: list[Mark] = []
    y = 0.0
    for height, own in strips:
        marks.append(moved(own, 0, y))
        y += height
    return y, marks


def _side_by_side(strips: list[_Strip], room: float) -> _Strip:
    marks = (moved(own, _PADDING + index * (room + _GUTTER), 0) for index, (_, own) in enumerate(strips))
    return max((height for height, _ in strips), default=0), list(marks)


def _entry(
    target: Target, depth: int, page: int, room: float, style: Style, typesetter: Typesetter
) -> _Strip:
    indent = 4.0 * depth
    title = typesetter.wrapped(title_of(target), style, room - indent - _NUMBER)
    folio = style._replace(bold=True, align="right")
    number = typesetter.wrapped(Printed.of(str(page), target.title.place), folio, room)
    height = max(title.height, number.height)
    marks = [*title.marks(Box(indent, 0.6, room, 0)), *number.marks(Box(0, 0.6, room, height), "bottom")]
    start, end = indent + (title.lines[-1].width if title.lines else 0) + 1.5, room - number.width - 1.5
    if start < end:
        leader = geometry.polyline([(end, height + 0.1), (start, height + 0.1)])
        marks.append(Shape(leader, None, Stroke(style.colour.faded(0.6), 0.3, (0.01, 1.2), "round")))
    return height + 1.2, [*marks, Link(Box(0, 0, room, height + 1.2), f"#{target.name}")]
