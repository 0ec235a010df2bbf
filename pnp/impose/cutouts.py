"""The rectangles to cut out, one for each copy of each piece. A standee's is a strip to fold."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.compose.extras.dice import die_net
from pnp.compose.extras.marks import following, shaped_cut
from pnp.compose.extras.standees import standee_strip
from pnp.compose.proof import Proof
from pnp.geometry import Box, Matrix, Outline, Toolpaths
from pnp.geometry.units import BLEED
from pnp.model.game import Backs, Component, Kind
from pnp.options import Printing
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


def cutouts_of(
    component: Component, copies: Mapping[str, int], backs: Backs, proof: Proof, printing: Printing
) -> list[Cutout]:
    cutouts, paths = [], Toolpaths((component.outline(radius=printing.corners),))
    for (item, _, first, qty), scenes in proof.faces(component):
        if (wanted := min(qty, copies.get(item.id, 0) - first + 1)) > 0:
            kept = scenes[:1] if backs is Backs.NONE and not component.sides else scenes
            shaped = _shaped(component, kept, paths.cuts[0], bool(printing.cutter))
            cutouts += [_cutout(component, item.id, shaped, paths, proof.edition.low_ink)] * wanted
    return cutouts


def _shaped(component: Component, sides: Sequence[Scene], cut: Outline, by_machine: bool) -> Sequence[Scene]:
    """A machine needs no line, which would show wherever it cut a hair outside."""
    front, *others = sides
    if component.footprint and not by_machine:
        return [Scene.of(front.size, [front.content, *shaped_cut(cut, front.box)]), *others]
    if component.footprint or component.shape == "rectangle":
        return sides
    bleed = component.outline(margin=-BLEED)
    return [following(front, bleed, () if by_machine else cut), *(following(back, bleed) for back in others)]


def _cutout(
    component: Component, item: str, sides: Sequence[Scene], paths: Toolpaths, low_ink: bool
) -> Cutout:
    if component.kind is Kind.DIE:
        net, paths = die_net(component, sides, low_ink)
        return Cutout(component.id, item, net, None, (("front", net.box),), paths)
    front, back = sides[0], sides[1] if len(sides) > 1 else None
    if component.kind is Kind.STANDEES and back:
        strip, faces, paths = standee_strip(front, back, low_ink)
        return Cutout(component.id, item, strip, None, faces, paths)
    cutout = Cutout(component.id, item, front, back, (("front", front.box),), paths)
    is_pointy = component.cut_as == "hex" and front.size.width <= front.size.height
    return cutout.on_its_side() if is_pointy else cutout
