"""The rectangles to cut out, one for each copy of each piece. A standee's is a strip to fold."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.compose.extras.dice import die_net
from pnp.compose.extras.marks import shaped_cut
from pnp.compose.extras.standees import standee_strip
from pnp.compose.proof import Proof
from pnp.geometry import Box, Matrix, Toolpaths
from pnp.model.game import Backs, Component, Kind
from pnp.scene import Group, Scene


class Cutout(NamedTuple):
    component: str
    item: str
    front: Scene
    back: Scene | None
    faces: tuple[tuple[str, Box], ...]  # the sides of the piece that `front` shows, and where
    toolpaths: Toolpaths

    def on_its_side(self) -> "Cutout":
        front, back = turned(self.front), self.back and turned(self.back, is_back=True)
        matrix = front.content.transform
        faces = tuple((side, matrix.around(box)) for side, box in self.faces)
        return self._replace(front=front, back=back, faces=faces, toolpaths=self.toolpaths.placed(matrix))


def turned(scene: Scene, is_back: bool = False) -> Scene:
    """On its side. A back turns the other way, so that the two tops still meet once they are back to back."""
    width, height = scene.size
    matrix = Matrix(0, -1, 1, 0, 0, width) if is_back else Matrix(0, 1, -1, 0, height, 0)
    return Scene(scene.size.turned(), Group((scene.content,), matrix))


def cutouts_of(component: Component, copies: Mapping[str, int], backs: Backs, proof: Proof) -> list[Cutout]:
    cutouts, paths = [], Toolpaths((component.outline(),))
    for (item, _, first, qty), scenes in proof.faces(component):
        if (wanted := min(qty, copies.get(item.id, 0) - first + 1)) > 0:
            kept = scenes[:1] if backs is Backs.NONE and not component.sides else scenes
            cutouts += [_cutout(component, item.id, kept, paths, proof.edition.low_ink)] * wanted
    return cutouts


def _cutout(
    component: Component, item: str, sides: Sequence[Scene], paths: Toolpaths, low_ink: bool
) -> Cutout:
    if component.kind is Kind.DIE:
        net, paths = die_net(component, sides)
        return Cutout(component.id, item, net, None, (("front", net.box),), paths)
    front, back = sides[0], sides[1] if len(sides) > 1 else None
    if component.footprint:
        front = Scene.of(front.size, [front.content, *shaped_cut(paths.cuts[0], front.box)])
    if component.kind is Kind.STANDEES and back:
        strip, faces, paths = standee_strip(front, back, low_ink)
        return Cutout(component.id, item, strip, None, faces, paths)
    return Cutout(component.id, item, front, back, (("front", front.box),), paths)
