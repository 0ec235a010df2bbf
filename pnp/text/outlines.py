"""Text as shapes: for SVG, for halos, and for figures in which it would be under 5 pt."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from weakref import WeakKeyDictionary

from pnp.diagnostics.findings import Place
from pnp.geometry import IDENTITY, Box, Matrix, Outline, Point, Segment, curves, rectangle, transformed
from pnp.geometry.units import SMALLEST_TEXT
from pnp.scene import FontFile, Glyphs, Group, Image, Mark, Scene, Shape, Stroke, moved
from pnp.scene.colours import Colour
from pnp.text.fonts import font_of

# Kept for as long as the group is, so that what is shared does not depend on what was built before.
_OUTLINED: WeakKeyDictionary[Group, dict[float, Group]] = WeakKeyDictionary()
HALO = 0.14  # of the type size, on each side of a letter
_EM = 100  # large enough that the writers' three decimals are plenty


def positions(glyphs: Glyphs) -> Iterator[tuple[int, float, float]]:
    """Each visible glyph, and where it is from the start of the baseline, in ems."""
    font, pen = font_of(glyphs.font), 0.0
    for glyph in (glyph for word in glyphs.words for glyph in word.glyphs):
        if font.outline(glyph.id):
            yield glyph.id, pen + glyph.x, glyph.y
        pen += glyph.advance


def outline_of(glyphs: Glyphs) -> Outline:
    font, size = font_of(glyphs.font), glyphs.size
    outline: list[Segment] = []
    for glyph, x, y in positions(glyphs):
        into_place = Matrix(size, 0, 0, size, glyphs.x + x * size, glyphs.y + y * size)
        outline += transformed(font.outline(glyph), into_place)
    return tuple(outline)


def halo_of(glyphs: Glyphs, colour: Colour) -> Shape:
    return edges_of([glyphs], colour, HALO * glyphs.size)[0]


def edges_of(
    marks: Sequence[Mark], colour: Colour | None, width: float, outer: Matrix = IDENTITY
) -> list[Shape]:
    """To be drawn under letters and icons, round which they then show this wide."""
    edges: list[Shape] = []
    for mark in marks if colour and width else ():
        if isinstance(mark, Group):
            inner = edges_of(mark.marks, colour, width, mark.transform.then(outer))
            edges += (edge if edge.element else replace(edge, element=mark.element) for edge in inner)
        elif colour and isinstance(mark, Glyphs | Shape | Image):
            own = mark.stroke.width * outer.scale if isinstance(mark, Shape) and mark.stroke else 0
            outline = (
                outline_of(mark)
                if isinstance(mark, Glyphs)
                else mark.outline
                if isinstance(mark, Shape)
                else rectangle(mark.extent)
            )
            stroke = Stroke(colour, own + 2 * width, join="round")
            edges.append(Shape(transformed(outline, outer), None, stroke, halo=True, element=mark.element))
    return edges


def fill_at(group: Group, point: Point) -> Colour | None:
    """Of the topmost opaque shape there, to choose a colour of text that shows on it."""
    point = (group.transform.inverse or IDENTITY).apply(*point)
    for mark in reversed(group.marks):
        fill = fill_at(mark, point) if isinstance(mark, Group) else None
        if (
            isinstance(mark, Shape)
            and mark.fill
            and curves.winds_round(curves.stretches(mark.outline, True), point)
        ):
            fill = (
                mark.fill if isinstance(mark.fill, Colour) else mark.fill.stops[len(mark.fill.stops) // 2][1]
            )
        if fill and fill.alpha > 0.5:
            return fill
    return None


def box_of(glyphs: Glyphs) -> Box:
    """From the baseline to the top of the capitals."""
    font, size, x, y, words, width, _, _ = glyphs
    height = font_of(font).cap_height * size
    return Box(x, y - height, width - words[-1].tracking * size, height)


def text_outside(group: Group, box: Box, outer: Matrix = IDENTITY) -> Iterator[str]:
    """The runs that cross a box's edge. A group that clips answers for its own, and a figure may crop."""
    matrix, limit = group.transform.then(outer), box.padded(0.01)
    for mark in group.marks if group.clip is None else ():
        if isinstance(mark, Group):
            yield from text_outside(mark, box, matrix)
        elif isinstance(mark, Glyphs) and not limit.holds(matrix.around(box_of(mark))):
            yield mark.text


def reduced(scene: Scene, target: Box, element: Place | None = None) -> Group:
    """A scene scaled into a box, with the text that becomes too small for a printer drawn as shapes."""
    return outlining_small_text(scene.shown_in(target, element=element))


def outlining_small_text(group: Group, scale: float = 1.0) -> Group:
    """The same group if it has no such text, so that it is still stored once."""
    if (scale := round(scale * group.transform.scale, 6)) * group.smallest_text >= SMALLEST_TEXT - 1e-4:
        return group
    if scale not in (versions := _OUTLINED.setdefault(group, {})):
        versions[scale] = replace(group, marks=tuple(_legible(mark, scale) for mark in group.marks))
    return versions[scale]


def _legible(mark: Mark, scale: float) -> Mark:
    if isinstance(mark, Group):
        return outlining_small_text(mark, scale)
    if isinstance(mark, Glyphs) and mark.size * scale < SMALLEST_TEXT - 1e-4:
        return as_shapes(mark)
    return mark


def as_shapes(glyphs: Glyphs) -> Group:
    font, size, x, y, _, _, colour, element = glyphs
    letters = (
        moved([_letter(font, glyph, colour)], across * _EM, down * _EM)
        for glyph, across, down in positions(glyphs)
    )
    return Group(tuple(letters), Matrix(size / _EM, 0, 0, size / _EM, x, y), element=element)


@cache
def _letter(font: FontFile, glyph: int, colour: Colour) -> Group:
    """One Group for each letter, so that the writers store it once."""
    return Group((Shape(transformed(font_of(font).outline(glyph), Matrix(_EM, 0, 0, _EM)), colour),))
