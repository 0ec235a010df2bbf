"""A die as a net to cut out, fold and glue."""

from collections.abc import Sequence

from pnp import geometry
from pnp.compose.extras.marks import FLAP, cut_line, dashed
from pnp.geometry import Matrix, Toolpaths, curves, lines_outline, solids
from pnp.geometry.units import Size
from pnp.model.game import Component
from pnp.scene import Group, Mark, Scene, Shape

_MARGIN = 2.0


def die_net(component: Component, sides: Sequence[Scene], low_ink: bool) -> tuple[Scene, Toolpaths]:
    """`sides` are in the order of their numbers."""
    assert component.sides and component.size
    edge = component.size.width / (2 * solids.radius(component.sides))
    net = solids.net(component.sides).placed(Matrix(edge, 0, 0, edge, _MARGIN, _MARGIN))
    marks: list[Mark] = [Shape(geometry.polygon(tab), FLAP) for tab in net.tabs if not low_ink]
    for face in net.faces:
        scene = sides[face.number - 1]
        turned = geometry.shift(*(-half for half in scene.box.centre)).then(geometry.turn(face.angle))
        into_place = turned.then(geometry.shift(*face.centre))
        marks.append(Group((Group((scene.content,), into_place),), clip=geometry.polygon(face.corners)))
    (loop,) = curves.boundaries([*(face.corners for face in net.faces), *net.tabs])
    size = Size(round(net.box.width + 2 * _MARGIN, 3), round(net.box.height + 2 * _MARGIN, 3))
    paths = Toolpaths((geometry.polygon(loop),), (lines_outline(net.folds),))
    return Scene.of(size, [*marks, *dashed(net.folds), *cut_line(paths.cuts[0])]), paths
