"""Draws a layout: each element, in its box, with the names in scope."""

from collections.abc import Iterator

from pnp import curves, geometry
from pnp.compose import patterns, routes, shapes, tracks
from pnp.compose.furniture import Furniture
from pnp.compose.placing import area_in, placed, shared_out
from pnp.compose.ruled import ruled_table
from pnp.compose.workshop import Workshop
from pnp.expressions.sandbox import MOST_REPEATS
from pnp.expressions.scopes import occurrences
from pnp.expressions.views import ItemView
from pnp.findings import BAD_VALUE, OVER_LIMIT, TEXT_OVERFLOW, TOO_LARGE, Place, quoted
from pnp.geometry import IDENTITY, Box
from pnp.model import layout as el
from pnp.model.layout import Element, Layout, Scope
from pnp.read.nodes import DEEPEST, too_deep
from pnp.scene import Colour, Glyphs, Group, Mark, Shape, Stroke
from pnp.text import lines
from pnp.text.outlines import outline_of, outlining_small_text, text_outside
from pnp.text.words import Style
from pnp.units import SMALLEST_TEXT, Length

_SHRINKS_TO = 0.8  # of its size, for text with no min_size
_HALO = 0.28  # of the type size


class _Exhausted(Exception):
    """Unlike a Fault, this stops the whole drawing and not just one element."""


def draw(layout: Layout, box: Box, scope: Scope, workshop: Workshop) -> list[Mark]:
    try:
        return _Drawing(workshop).layout(layout, box, scope)
    except _Exhausted:
        return []


class _Drawing:
    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self.lettering = workshop.lettering
        self.report = workshop.report
        self.repeats = 0
        self.depth = 0

    def layout(self, layout: Layout, box: Box, scope: Scope) -> list[Mark]:
        return [
            mark
            for element, inner in self._each(layout, scope)
            for mark in self._element(element, box, inner)
        ]

    def _each(self, layout: Layout, scope: Scope) -> Iterator[tuple[Element, Scope]]:
        for element in layout:
            with self.report.catching():
                for inner in occurrences(element.placement, scope):
                    self._count(element.placement.place)
                    if inner is not None:
                        yield element, inner

    def _count(self, place: Place) -> None:
        self.repeats += 1
        if self.repeats > MOST_REPEATS:
            message = f"this layout goes past the limit of {MOST_REPEATS:,} repeats"
            self.report.add(
                OVER_LIMIT.at(place, message, "draw fewer elements, or draw them as one SVG file")
            )
            raise _Exhausted

    def _element(self, element: Element, parent: Box, scope: Scope, settled: str = "") -> list[Mark]:
        placement = element.placement
        self.depth += 1
        try:
            with self.report.catching():
                if self.depth > DEEPEST:
                    raise too_deep(placement.place)
                box = placed(placement, parent, scope, settled)
                marks = self._marks(element, box, scope)
                angle = placement.rotate(scope) if placement.rotate else 0
                opacity = placement.opacity(scope) if placement.opacity else 1
                if angle or opacity < 1:
                    return [
                        Group(
                            tuple(marks),
                            geometry.turn(angle, box.centre) if angle else IDENTITY,
                            None,
                            opacity,
                        )
                    ]
                return marks
            return []
        finally:
            self.depth -= 1

    def _marks(self, element: Element, box: Box, scope: Scope) -> list[Mark]:
        match element:
            case el.Text():
                return self._text(element, box, scope)
            case el.Rect() | el.Ellipse() | el.Polygon() | el.Path() | el.CellShape() | el.Region():
                return shapes.shape(element, box, scope)
            case el.Trail():
                return self._line(element, box, scope)
            case el.Icon() | el.Art():
                return self._picture(element, box, scope)
            case el.Piece():
                return self._piece(element, box, scope)
            case el.Pattern():
                return patterns.pattern(element, box, _clip(element.clip, box, scope), scope)
            case el.Rosette():
                return patterns.rosette(element, box, scope)
            case el.Table():
                return ruled_table(element, box, scope, self.lettering)
            case el.Lettered():
                return Furniture(element, scope, self.workshop).marks(element, box)
        return self._container(element, box, scope)

    def _container(self, element: Element, box: Box, scope: Scope) -> list[Mark]:
        match element:
            case el.Row() | el.Stack():
                return self._run(element, box, scope)
            case el.Track():
                return self._track(element, box, scope)
            case el.Group(clip=el.Element() as clip):
                return [self._clipped(element, _clip(clip, box, scope), box, scope)]
            case el.Group() | el.Use():
                return self.layout(element.children, box, scope)
        raise TypeError(f"cannot draw a {type(element).__name__}")

    def _clipped(self, element: el.Group, clip: geometry.Outline, box: Box, scope: Scope) -> Group:
        marks = tuple(self.layout(element.children, box, scope))
        reach = geometry.enclosing(Box(*point, 0, 0) for point in curves.flattened(clip))
        if text := next(text_outside(Group(marks), reach), None):
            message = f"{quoted(text)} crosses the edge of this group's clip"
            raise TEXT_OVERFLOW.fault(
                element.placement.place, message, "move its box inside, or out of the group"
            )
        return Group(marks, clip=clip)

    def _line(self, element: el.Trail, box: Box, scope: Scope) -> list[Mark]:
        marks = routes.line(element, box, scope)
        for matrix in routes.stations(element, box, scope) if element.along else ():
            marks.append(Group(tuple(self.layout(element.along or (), Box(0, 0, 0, 0), scope)), matrix))
        for index, point in enumerate(routes.given_points(element, box, scope) if element.dots else ()):
            marks += self.layout(element.dots or (), Box(*point, 0, 0), {**scope, "n": index})
        return marks

    def _track(self, element: el.Track, box: Box, scope: Scope) -> list[Mark]:
        numbers, marked, shape = element.numbers(scope), element.marked(scope), element.shape(scope)
        if shape == "edge":
            depth = element.depth(scope)
            if len(numbers) < 8 or 2 * depth >= min(box.width, box.height):
                hint = "give it 8 spaces or more, and a box more than twice its depth"
                raise BAD_VALUE.fault(element.placement.place, "this track cannot go round its box", hint)
            spaces = tracks.round_the_edge(len(numbers), box, depth)
        else:
            straight = len(numbers) if box.height > box.width else 1
            spaces = tracks.winding(
                len(numbers), box, element.rows(scope) if shape == "winding" else straight
            )
        return [
            mark
            for number, space in zip(numbers, spaces, strict=True)
            for mark in self.layout(element.space, space, {**scope, "n": number, "marked": number in marked})
        ]

    def _style(self, element: el.Text, scope: Scope) -> Style:
        return Style(
            family=element.font(scope),
            size=element.size(scope),
            colour=element.colour(scope),
            leading=element.leading(scope),
            align=element.align(scope),
            bold=element.bold(scope),
            italic=element.italic(scope),
            capitals=element.capitals(scope),
            tracking=element.tracking(scope),
        )

    def _text(self, element: el.Text, box: Box, scope: Scope) -> list[Mark]:
        style = self._style(element, scope)
        floor = element.min_size(scope) if element.min_size else max(SMALLEST_TEXT, style.size * _SHRINKS_TO)
        paragraph = self.lettering.fitted(
            self.lettering.printed(element.text, scope), style, box, floor, element.placement.place
        )
        marks = paragraph.marks(box, element.valign(scope))
        return [*_halo(marks, halo), *marks] if (halo := element.halo(scope)) else marks

    def _picture(self, element: el.Icon | el.Art, box: Box, scope: Scope) -> list[Mark]:
        value = element.name if isinstance(element, el.Icon) else element.file
        if not (name := value(scope)) or min(box.width, box.height) <= 0:
            return []
        find = self.lettering.icon if isinstance(element, el.Icon) else self.lettering.art
        scene = find(name, element.colour(scope), _written_at(name, scope) or value.place)
        match element.fit(scope) if isinstance(element, el.Art) else "contain":
            case "cover":
                return [scene.shown_in(box, scene.box.fitting(box.width, box.height))]
            case "stretch":
                return [scene.shown_in(box)]
        return [scene.shown_in(box.fitting(*scene.size))]

    def _piece(self, element: el.Piece, box: Box, scope: Scope) -> list[Mark]:
        specimen = self.workshop.specimen(element.name(scope), element.side(scope), element.name.place)
        scene = specimen.scene
        scope = {**scope, **specimen.names}
        part = area_in(scene.box, element.crop(scope)) if element.crop else scene.box
        if min(part.width, part.height, box.width, box.height) <= 0:
            raise BAD_VALUE.fault(
                element.placement.place, "this piece has no room", "give it a width and a height"
            )
        target = box.fitting(part.width, part.height)
        over = self.layout(element.over or (), scene.box, scope)
        shown = Group((scene.content,), clip=geometry.rectangle(part)) if element.crop else scene.content
        return [outlining_small_text(Group((shown, *over), geometry.mapping(part, target)))]

    def _run(self, element: el.Row | el.Stack, box: Box, scope: Scope) -> list[Mark]:
        """A row or a stack."""
        across = isinstance(element, el.Row)
        room = box.width if across else box.height
        children = list(self._each(element.children, scope))
        gap = element.gap(scope).of(room)
        gaps = gap * (len(children) - 1)
        wishes = [self._wish(child, across, box, inner) for child, inner in children]
        lengths = shared_out([wish[0] for wish in wishes], [wish[1] for wish in wishes], room - gaps)
        if (needed := gaps + sum(lengths)) > room + 0.05:
            message = f"these {len(children)} elements need {needed:.1f} mm, in a box of {room:.1f} mm"
            raise TOO_LARGE.fault(
                element.placement.place, message, "make them smaller, or leave their size out"
            )
        alignment = element.align(scope) if isinstance(element, el.Row) else element.valign(scope)
        start = (room - needed) * lines.ALIGNMENT[alignment]
        marks = []
        for (child, inner), length in zip(children, lengths, strict=True):
            slot = (
                Box(box.x + start, box.y, length, box.height)
                if across
                else Box(box.x, box.y + start, box.width, length)
            )
            marks += self._element(child, slot, inner, "width" if across else "height")
            start += length + gap
        return marks

    def _wish(self, child: Element, across: bool, box: Box, scope: Scope) -> tuple[float | None, bool]:
        """The length that a child asks for, if any, and whether it can do with less."""
        value = child.placement.width if across else child.placement.height
        if value is None:
            return None, False
        if isinstance(length := value(scope), Length):
            return length.of(box.width if across else box.height), False
        if not isinstance(child, el.Text):
            raise BAD_VALUE.fault(value.place, "only text can measure itself with auto", "give a length")
        inner, style = placed(child.placement, box, scope), self._style(child, scope)
        words = self.lettering.words(self.lettering.printed(child.text, scope), style)
        paragraph = lines.wrap(words, style, inner.width, self.lettering.language)
        return (
            paragraph.width + box.width - inner.width
            if across
            else paragraph.height + box.height - inner.height
        ), True


def _clip(shape: Element, box: Box, scope: Scope) -> geometry.Outline:
    return shapes.outline_of(shape, placed(shape.placement, box, scope), scope)


def _written_at(name: str, scope: Scope) -> Place | None:
    """The item's cell that names a picture, if one does, since that is the place to mend."""
    cells = scope["item"].item.fields.values() if isinstance(scope.get("item"), ItemView) else ()
    return next((cell.place for cell in cells if cell.text and name.endswith(cell.text)), None)


def _halo(marks: list[Mark], colour: Colour) -> list[Mark]:
    glyphs = (mark for mark in marks if isinstance(mark, Glyphs))
    return [
        Shape(outline_of(run), None, Stroke(colour, run.size * _HALO, (), "round", "round")) for run in glyphs
    ]
