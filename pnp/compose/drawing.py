"""Draws a layout: each element, in its box, with the names in scope."""

from collections.abc import Iterator

from pnp import curves, geometry
from pnp.compose import patterns, routes, shapes, texts, tracks
from pnp.compose.furniture import Furniture
from pnp.compose.pictures import picture
from pnp.compose.placing import area_in, placed, turned_and_faded
from pnp.compose.ruled import ruled_table
from pnp.compose.runs import slots
from pnp.compose.workshop import Workshop
from pnp.expressions.sandbox import MOST_REPEATS
from pnp.expressions.scopes import occurrences
from pnp.findings import BAD_VALUE, OVER_LIMIT, TEXT_OVERFLOW, Fault, quoted
from pnp.geometry import Box
from pnp.model import layout as el
from pnp.model.layout import Element, Layout, Scope
from pnp.read.nodes import DEEPEST, too_deep
from pnp.scene import Group, Mark
from pnp.text.outlines import outlining_small_text, text_outside


def draw(layout: Layout, box: Box, scope: Scope, workshop: Workshop) -> list[Mark]:
    return _Drawing(workshop).layout(layout, box, scope)


class _Drawing:
    def __init__(self, workshop: Workshop) -> None:
        self.workshop = workshop
        self.lettering = workshop.lettering
        self.report = workshop.report
        self.repeats = 0
        self.depth = 0

    def layout(self, layout: Layout, box: Box, scope: Scope) -> list[Mark]:
        marks: list[Mark] = []
        for element in layout:
            marks += self._reused(element, box, scope, "")
        return marks

    def _reused(self, element: Element, box: Box, scope: Scope, settled: str) -> list[Mark]:
        """Each occurrence of an element; or, with its width or height `settled` by its parent, this one."""
        reuse, memo = self.workshop.reuse, self.workshop.reuse.memo(element)
        drawn = reuse.recall(memo, key, scope) if (key := reuse.key(memo, scope, box, settled)) else None
        if drawn and self.repeats + drawn.repeats <= MOST_REPEATS:
            self.repeats += drawn.repeats
            return drawn.marks
        repeats, raised = self.repeats, self.report.raised
        cases = (scope,) if settled else self._cases(element, scope)
        marks = [mark for case in cases for mark in self._element(element, box, case, settled)]
        if key and self.report.raised == raised and not self.report.over_limit:
            reuse.keep(memo, key, scope, marks, self.repeats - repeats)
        return marks

    def _cases(self, element: Element, scope: Scope) -> Iterator[Scope]:
        with self.report.catching():
            for inner in occurrences(element.placement, scope) if not self.report.over_limit else ():
                if self.report.over_limit:
                    return
                self.repeats += 1
                if self.repeats > MOST_REPEATS:
                    message = f"this layout goes past the limit of {MOST_REPEATS:,} repeats"
                    raise OVER_LIMIT.fault(
                        element.placement.place, message, "draw fewer elements, or draw them as one SVG file"
                    )
                if inner is not None:
                    yield inner

    def _element(self, element: Element, parent: Box, scope: Scope, settled: str) -> list[Mark]:
        placement = element.placement
        self.depth += 1
        try:
            if self.depth > DEEPEST:
                raise too_deep(placement.place)
            box = placed(placement, parent, scope, settled)
            return turned_and_faded(self._marks(element, box, scope), placement, box, scope)
        except Fault as fault:
            self.report.add(fault.finding)
            return []
        finally:
            self.depth -= 1

    def _marks(self, element: Element, box: Box, scope: Scope) -> list[Mark]:
        match element:
            case el.Text():
                return texts.text(element, box, scope, self.lettering)
            case el.Rect() | el.Ellipse() | el.Polygon() | el.Path() | el.CellShape() | el.Region():
                return shapes.shape(element, box, scope)
            case el.Trail():
                return self._line(element, box, scope)
            case el.Icon() | el.Art():
                return picture(element, box, scope, self.lettering)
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
        marked, marks = element.marked(scope), []
        for number, space in zip(element.numbers(scope), tracks.spaces(element, box, scope), strict=True):
            marks += self.layout(element.space, space, {**scope, "n": number, "marked": number in marked})
        return marks

    def _run(self, element: el.Row | el.Stack, box: Box, scope: Scope) -> list[Mark]:
        children, marks = (
            [(child, case) for child in element.children for case in self._cases(child, scope)],
            [],
        )
        settled = "width" if isinstance(element, el.Row) else "height"
        for (child, inner), slot in zip(
            children, slots(element, children, box, scope, self.lettering), strict=True
        ):
            marks += self._reused(child, slot, inner, settled)
        return marks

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


def _clip(shape: Element, box: Box, scope: Scope) -> geometry.Outline:
    own = placed(shape.placement, box, scope)
    outline, rotate = shapes.outline_of(shape, own, scope), shape.placement.rotate
    return geometry.transformed(outline, geometry.turn(rotate(scope), own.centre)) if rotate else outline
