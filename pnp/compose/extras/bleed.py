"""A face with as much bleed as a shop asks for."""

from itertools import product

from pnp.compose.crop import cropped
from pnp.geometry import Box, mapping, rectangle, shift
from pnp.geometry.units import BLEED, Size
from pnp.scene import Group, Mark, Scene, Shape
from pnp.scene.colours import Colour

_INSET, _STRIP = 0.1, 0.05  # mm: how far inside an edge the strip that is drawn out lies, and its width


def bled(scene: Scene, bleed: float) -> Scene:
    """Larger by that much all round. Where the layout's own bleed stops short, its edge is drawn out."""
    whole, own = scene.box.padded(bleed), scene.box.padded(min(bleed, BLEED))
    has_ground = any(_covers(mark, own) for mark in scene.content.marks)
    edges = [scene.box] * (bleed > 0 and not has_ground) + [own] * (bleed > BLEED)
    marks = [part for edge in edges for part in _drawn_out(scene.content, edge, whole)]
    content = Group((*marks, Group((scene.content,), clip=rectangle(own))), shift(bleed, bleed))
    return Scene(Size(whole.width, whole.height), content)


def _covers(mark: Mark, box: Box) -> bool:
    if not (isinstance(mark, Shape) and isinstance(mark.fill, Colour) and mark.fill.alpha == 1):
        return False
    return len(mark.outline) <= 5 and mark.extent.padded(0.01).holds(box)


def _drawn_out(content: Group, edge: Box, whole: Box) -> list[Group]:
    """The four sides and the four corners."""

    def spans(start: float, end: float, low: float, high: float) -> list[tuple[tuple[float, float], ...]]:
        first, last = start + _INSET, end - _INSET
        return [
            ((first, first + _STRIP), (low, first)),
            ((first, last),) * 2,
            ((last - _STRIP, last), (last, high)),
        ]

    parts = []
    across, down = (
        spans(edge.x, edge.right, whole.x, whole.right),
        spans(edge.y, edge.bottom, whole.y, whole.bottom),
    )
    for (column, xs), (row, ys) in product(enumerate(across), enumerate(down)):
        source, target = (Box.through(zip(x, y, strict=True)) for x, y in zip(xs, ys, strict=True))
        if (column, row) != (1, 1) and (strip := cropped(content, source)).marks:
            parts.append(
                Group((Group((strip,), mapping(source, target)),), clip=rectangle(target.padded(0.02)))
            )
    return parts
