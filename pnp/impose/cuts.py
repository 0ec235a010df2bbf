"""The rectangles to cut out, one for each copy of each piece. A standee's is a strip to fold."""

from collections.abc import Mapping
from dataclasses import dataclass

from pnp import geometry
from pnp.colours import WHITE, Colour
from pnp.compose.studio import Studio
from pnp.geometry import Box, Matrix
from pnp.impose.dice import die_net
from pnp.impose.marks import cut_line, dashed, lines_outline
from pnp.impose.pages import Toolpaths
from pnp.model.game import Backs, Component, Item, Kind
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
    toolpaths: Toolpaths

    def on_its_side(self) -> "Cut":
        """The back turns the other way, so that the two tops still meet once they are back to back."""
        width, height = self.front.size
        clockwise, anticlockwise = Matrix(0, 1, -1, 0, height, 0), Matrix(0, -1, 1, 0, 0, width)
        size = self.front.size.turned()
        return Cut(
            self.component,
            self.item,
            Scene(size, Group((self.front.content,), clockwise)),
            self.back and Scene(size, Group((self.back.content,), anticlockwise)),
            tuple((side, clockwise.around(box)) for side, box in self.faces),
            self.toolpaths.placed(clockwise),
        )


def cuts_of(component: Component, copies: Mapping[str, int], backs: Backs, studio: Studio) -> list[Cut]:
    cuts, paths = [], Toolpaths((component.outline(),))
    for item in (item for item in component.items if item.id in copies):
        cuts += [_cut(component, item, backs, paths, studio)] * copies[item.id]
    return cuts


def _cut(component: Component, item: Item, backs: Backs, paths: Toolpaths, studio: Studio) -> Cut:
    if component.kind is Kind.DIE:
        net, paths = die_net(component, item, studio)
        return Cut(component.id, item.id, net, None, (("front", net.box),), paths)
    front = studio.face(component, item)
    if component.footprint:
        front = Scene.of(front.size, [front.content, *cut_line(paths.cuts[0])])
    back = None if backs is Backs.NONE else studio.face(component, item, "back")
    if component.kind is Kind.STANDEES and back:
        return _standee(component.id, item.id, front, back, WHITE if studio.low_ink else _BASE)
    return Cut(component.id, item.id, front, back, (("front", front.box),), paths)


def laid(scene: Scene, trim: Box, reach: Box, upside_down: bool = False) -> Group:
    """A face on its trim box, showing as far as `reach`."""
    matrix = geometry.shift(trim.x, trim.y)
    if upside_down:
        matrix = matrix.then(geometry.turn(180, trim.centre))
    return Group((Group((scene.content,), matrix),), clip=geometry.rectangle(reach))


def base_size(standee: Size) -> Size:
    return Size(standee.width, round(standee.height * _BASE_DEPTH))


def _standee(component: str, item: str, front: Scene, back: Scene, base: Colour) -> Cut:
    """From the top: a flap, the back on its head, the front, a flap. The flaps overlap to make the base."""
    width, height = front.size
    flap = base_size(front.size).height
    strip = Box(0, 0, width, 2 * (height + flap))
    above, below = Box(0, flap, width, height), Box(0, flap + height, width, height)
    creases = (above.y, below.y, below.bottom)
    marks = [
        Shape(geometry.rectangle(strip.padded(BLEED)), base),
        Shape(geometry.rectangle(Box(-BLEED, flap, width + 2 * BLEED, 2 * height)), WHITE),
        laid(back, above, above.grown(BLEED, 0, BLEED, 0), upside_down=True),
        laid(front, below, below.grown(BLEED, 0, BLEED, 0)),
        *dashed(((-BLEED, y), (width + BLEED, y)) for y in creases),
    ]
    paths = Toolpaths((geometry.rectangle(strip),), (lines_outline(((0, y), (width, y)) for y in creases),))
    return Cut(
        component, item, Scene.of(Size(*strip[2:]), marks), None, (("front", below), ("back", above)), paths
    )
