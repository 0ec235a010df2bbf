"""The elements that draw others: groups, tracks, and what is drawn along a line or over a piece."""

from pnp import geometry
from pnp.compose.crop import cropped
from pnp.compose.drawing import Drawing
from pnp.compose.elements import lines, tracks
from pnp.compose.elements.placing import area_in
from pnp.compose.elements.shapes import clip_of
from pnp.compose.sharing import Draw
from pnp.diagnostics.codes import BAD_VALUE, TEXT_OVERFLOW
from pnp.diagnostics.findings import quoted
from pnp.geometry import Box, curves
from pnp.model.layout import GroupElement, Piece, Scope, Track, Trail, Use
from pnp.scene import NO_TEXT, Group, Mark
from pnp.text.outlines import outlining_small_text, text_outside


def group(element: GroupElement | Use, inner: Draw, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    if isinstance(element, Use) or element.clip is None:
        return inner(box, scope, drawing)
    place, clip = element.placement.place, clip_of(element.clip, box, scope)
    inside = Group(tuple(inner(box, scope, drawing)))
    if inside.smallest_text < NO_TEXT:
        bounds = Box.through(curves.flattened(clip) or [(0, 0)])
        if text := next(text_outside(inside, bounds), None):
            message = f"{quoted(text)} crosses the edge of this group's clip"
            raise TEXT_OVERFLOW.fault(place, message, "move its box inside, or out of the group")
    return [Group(inside.marks, clip=clip, element=place)]


def line(element: Trail, along: Draw, dots: Draw, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    marks = lines.line(element, box, scope)
    for matrix in lines.stations(element, box, scope) if element.along else ():
        marks.append(Group(tuple(along(Box(0, 0, 0, 0), scope, drawing)), matrix))
    for index, point in enumerate(lines.given_points(element, box, scope) if element.dots else ()):
        marks += dots(Box(*point, 0, 0), {**scope, "n": index}, drawing)
    return marks


def track(element: Track, space: Draw, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    marked, marks = element.marked(scope), []
    for number, room in zip(element.numbers(scope), tracks.spaces(element, box, scope), strict=True):
        marks += space(room, {**scope, "n": number, "marked": number in marked}, drawing)
    return marks


def piece(element: Piece, over: Draw, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    _, _, scene, component, _ = drawing.piece(element.name(scope), element.side(scope), element.name.place)
    place, scope = element.placement.place, {**scope, **component.names()}
    part = area_in(scene.box, element.crop(scope)) if element.crop else scene.box
    if min(part.width, part.height, box.width, box.height) <= 0:
        raise BAD_VALUE.fault(place, "this piece has no room", "give it a width and a height")
    shown = scene.content
    if element.crop:
        shown = Group((cropped(shown, part),), clip=geometry.rectangle(part))
    into_place = geometry.mapping(part, box.fitting(part.width, part.height))
    return [outlining_small_text(Group((shown, *over(scene.box, scope, drawing)), into_place, element=place))]
