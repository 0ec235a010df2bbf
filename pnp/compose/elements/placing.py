"""The options of any element: its language and its box, then its mask, rotation, opacity and shadow."""

from functools import partial
from typing import TypeVar

from pnp.compose.drawing import Drawing
from pnp.compose.sharing import Work
from pnp.geometry import IDENTITY, Box, Point, rectangle, turn
from pnp.geometry.units import BLEED, Length
from pnp.i18n.translation import Foreign
from pnp.model.layout import Area, Placement, Scope, Spot, Value
from pnp.scene import Group, Mark, Shape

T = TypeVar("T")


def point_in(box: Box, spot: Spot) -> Point:
    return (box.x + spot[0].of(box.width), box.y + spot[1].of(box.height))


def area_in(box: Box, area: Area) -> Box:
    return Box(*point_in(box, (area[0], area[1])), area[2].of(box.width), area[3].of(box.height))


def placed(placement: Placement, parent: Box, scope: Scope, settled: str = "") -> Box:
    """An element's box. `settled` is "width" or "height" if a row or a stack has already applied that."""
    box = area_in(parent, placement.box(scope)) if placement.box else parent
    if placement.inset:
        (left, top, right, bottom), (_, _, across, down) = placement.inset(scope), box
        box = box.grown(-left.of(across), -top.of(down), -right.of(across), -bottom.of(down))
    if placement.at or placement.width or placement.height:
        width = placement.width(scope) if placement.width and settled != "width" else None
        height = placement.height(scope) if placement.height and settled != "height" else None
        box = Box.around(
            point_in(box, placement.at(scope)) if placement.at else box.centre,
            width.of(box.width) if isinstance(width, Length) else box.width,
            height.of(box.height) if isinstance(height, Length) else box.height,
        )
    if placement.bleed and placement.bleed(scope):
        box = _bled(box, parent)
    if box.width >= 0 <= box.height:
        return box
    return Box(box.x, box.y, max(0.0, box.width), max(0.0, box.height))


def _bled(box: Box, parent: Box) -> Box:
    """Extend each side that touches the parent's edge."""
    gaps = (box.x - parent.x, box.y - parent.y, parent.right - box.right, parent.bottom - box.bottom)
    return box.grown(*(BLEED if gap < 0.01 else 0 for gap in gaps))


def with_effects(
    marks: list[Mark], placement: Placement, box: Box, scope: Scope, drawing: Drawing
) -> list[Mark]:
    """Masks and shadows need Pillow, which is slow to import."""
    if placement.mask and marks and (name := placement.mask(scope)):
        from pnp.compose.effects.masks import masked

        marks = masked(marks, name, box, placement.mask.place, drawing)
    angle = placement.rotate(scope) if placement.rotate else 0
    opacity = placement.opacity(scope) if placement.opacity else 1
    if angle or opacity != 1:
        transform = turn(angle, box.centre) if angle else IDENTITY
        marks = [Group(tuple(marks), transform, opacity=opacity, element=placement.place)]
    if placement.whole and placement.whole(scope):  # one that draws nothing keeps its box whole
        marks = [Group(tuple(marks or [Shape(rectangle(box))]), element=placement.place, is_whole=True)]
    if placement.shadow and marks and (shadow := placement.shadow(scope)):
        from pnp.compose.effects.shadows import shadow_of

        marks = [shadow_of(marks, shadow), *marks]
    if placement.stamp and marks and placement.stamp(scope):
        marks = [Group(tuple(marks), element=placement.place, is_stamp=True)]
    return marks


def in_own_language(placement: Placement, work: Work[T]) -> Work[T]:
    """The same work, with the translations, typography and fonts of the element's `lang`, if it has one."""
    return partial(_in_language, placement.lang, work) if placement.lang else work


def _in_language(lang: Value[str], work: Work[T], box: Box, scope: Scope, drawing: Drawing) -> T:
    if (language := lang(scope)) == (usual := drawing.edition).language:
        return work(box, scope, drawing)
    start, drawing.edition = len(drawing.texts), usual.in_language(language)
    try:
        return work(box, {**scope, "lang": language}, drawing)
    finally:
        drawing.edition = usual
        drawing.texts[start:] = (
            one if isinstance(one, Foreign) else Foreign(language, one) for one in drawing.texts[start:]
        )
