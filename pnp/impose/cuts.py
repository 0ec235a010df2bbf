"""The rectangles to cut out, one for each copy of each piece. A standee's is a strip to fold."""

from dataclasses import dataclass

from pnp import geometry
from pnp.colours import Colour
from pnp.compose.studio import Studio
from pnp.geometry import Box
from pnp.impose.marks import cut_line, dashed
from pnp.model.game import Backs, Component, Kind
from pnp.scene import Group, Scene, Shape
from pnp.units import BLEED, Size

_BASE = Colour(226, 223, 216)
_BASE_DEPTH = 0.55  # of the standee's height


@dataclass(frozen=True)
class Cut:
    component: str
    item: str
    front: Scene
    back: Scene | None
    faces: tuple[tuple[str, Box], ...]  # the sides of the piece that `front` shows, and where


def cuts_of(component: Component, backs: Backs, studio: Studio) -> list[Cut]:
    cuts = []
    for item in component.items:
        front = studio.face(component, item)
        if component.footprint:
            front = Scene.of(front.size, [front.content, *cut_line(component.footprint.outline())])
        back = None if backs is Backs.NONE else studio.face(component, item, "back")
        if component.kind is Kind.STANDEES and back:
            cut = _standee(component.id, item.id, front, back)
        else:
            cut = Cut(component.id, item.id, front, back, (("front", front.box),))
        cuts += [cut] * item.qty
    return cuts


def laid(scene: Scene, trim: Box, reach: Box, upside_down: bool = False) -> Group:
    """A face on its trim box, showing as far as `reach`."""
    matrix = geometry.shift(trim.x, trim.y)
    if upside_down:
        matrix = matrix.then(geometry.turn(180, trim.centre))
    return Group((Group((scene.content,), matrix),), clip=geometry.rectangle(reach))


def base_size(standee: Size) -> Size:
    return Size(standee.width, round(standee.height * _BASE_DEPTH))


def _standee(component: str, item: str, front: Scene, back: Scene) -> Cut:
    """From the top: a flap, the back on its head, the front, a flap. The flaps overlap to make the base."""
    width, height = front.size
    flap = base_size(front.size).height
    size = Size(width, 2 * (height + flap))
    above, below = Box(0, flap, width, height), Box(0, flap + height, width, height)
    marks = [
        Shape(geometry.rectangle(Box(0, 0, *size).padded(BLEED)), _BASE),
        laid(back, above, above.grown(BLEED, 0, BLEED, 0), upside_down=True),
        laid(front, below, below.grown(BLEED, 0, BLEED, 0)),
        *dashed(((-BLEED, y), (width + BLEED, y)) for y in (above.y, below.y, below.bottom)),
    ]
    return Cut(component, item, Scene.of(size, marks), None, (("front", below), ("back", above)))
