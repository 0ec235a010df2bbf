"""The elements that draw others: groups, tracks, and what is drawn along a line or over a piece."""

from collections.abc import Callable

from pnp import geometry
from pnp.compose.crop import cropped
from pnp.compose.drawing import Drawing
from pnp.compose.elements import lines, tracks
from pnp.compose.elements.placing import area_in
from pnp.compose.elements.shapes import clip_of
from pnp.diagnostics.codes import BAD_VALUE, TEXT_OVERFLOW
from pnp.diagnostics.findings import quoted
from pnp.geometry import Box, curves
from pnp.model.layout import GroupElement, Piece, Scope, Track, Trail, Use
from pnp.scene import NO_TEXT, Group, Mark
from pnp.text.outlines import outlining_small_text, text_outside

Children = Callable[[Box, Scope, Drawing], list[Mark]]


def group(
    element: GroupElement | Use, children: Children, box: Box, scope: Scope, drawing: Drawing
) -> list[Mark]:
    if isinstance(element, Use) or element.clip is None:
        return children(box, scope, drawing)
    place, clip = element.placement.place, clip_of(element.clip, box, scope)
    inside = Group(tuple(children(box, scope, drawing)))
    if inside.smallest_text < NO_TEXT and (
        text := next(text_outside(inside, Box.through(curves.flattened(clip) or [(0, 0)])), None)
    ):
        message = f"{quoted(text)} crosses the edge of this group's clip"
        raise TEXT_OVERFLOW.fault(place, message, "move its box inside, or out of the group")
    return [Group(inside.marks, clip=clip, element=place)]


def line(
    element: Trail, along: Children, dots: Children, box: Box, scope: Scope, drawing: Drawing
) -> list[Mark]:
    marks = lines.line(element, box, scope)
    for matrix in lines.stations(element, box, scope) if element.along else ():
        marks.append(Group(tuple(along(Box(0, 0, 0, 0), scope, drawing)), matrix))
    for index, point in enumerate(lines.given_points(element, box, scope) if element.dots else ()):
        marks += dots(Box(*point, 0, 0), {**scope, "n": index}, drawing)
    return marks


def track(element: Track, space: Children, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    marked, marks = element.marked(scope), []
    for number, room in zip(element.numbers(scope), tracks.spaces(element, box, scope), strict=True):
        marks += space(room, {**scope, "n": number, "marked": number in marked}, drawing)
    return marks


def piece(element: Piece, over: Children, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    _, _, scene, component = drawing.piece(element.name(scope), element.side(scope), element.name.place)
    place, scope = element.placement.place, {**scope, **component.names()}
    part = area_in(scene.box, element.crop(scope)) if element.crop else scene.box
    if min(part.width, part.height, box.width, box.height) <= 0:
        raise BAD_VALUE.fault(place, "this piece has no room", "give it a width and a height")
    shown = (
        Group((cropped(scene.content, part),), clip=geometry.rectangle(part))
        if element.crop
        else scene.content
    )
    into_place = geometry.mapping(part, box.fitting(part.width, part.height))
    return [outlining_small_text(Group((shown, *over(scene.box, scope, drawing)), into_place, element=place))]
