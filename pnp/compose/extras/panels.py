"""The panels of boxes that a game draws for itself."""

from pnp import geometry
from pnp.compose.drawing import Drawing
from pnp.compose.extras.box_nets import BoxNet
from pnp.compose.extras.trays import BOOKLET, inside_of, trays
from pnp.compose.renderer import lone_face
from pnp.diagnostics.codes import is_over_limit
from pnp.geometry import Box
from pnp.geometry.units import Size
from pnp.model.game import Component
from pnp.model.layout import Layout
from pnp.scene import Group

CARD_WALL = 0.5  # the thickness of a box that is made at home
TUCK_ANGLES = {"front": 0, "back": 0, "left": -90, "right": 90, "top": 180, "bottom": 0}  # of their print


def flat(box: Box, angle: int) -> Box:
    """A panel as it is drawn, before it is turned about its middle."""
    return box.turned() if angle % 180 else box


def own_panel(
    layout: Layout, box: Box, angle: int, drawing: Drawing, deck: Component | None = None, reach: float = 0.4
) -> Group:
    """`reach` is how far its bleed shows."""
    upright, edition = flat(box, angle), drawing.edition
    owner = edition.views[deck.id] if deck else None
    scene = edition.inked(
        drawing.include(lone_face(layout, Size(*upright[2:]), edition.uninked, owner, "box"))
    )
    onto = geometry.shift(upright.x, upright.y).then(geometry.turn(angle, box.centre))
    return Group((Group((scene.content,), onto),), clip=geometry.rectangle(box.padded(reach)))


def try_panels(drawing: Drawing) -> None:
    """For their texts, pictures and faults. Each kit draws them again, at the size that it allows."""
    if is_over_limit(drawing.findings):
        return
    game = drawing.edition.game
    for deck in (part for part in game.components if part.panels and part.size):
        assert deck.size
        boxes = BoxNet.around(deck.size, deck.total, deck.stock).panels
        for name, layout in deck.panels.items():
            own_panel(layout, boxes[name], TUCK_ANGLES[name], drawing, deck)
    if game.box:
        both = trays(inside_of(game, BOOKLET), CARD_WALL)
        walls = (wall[1:] for wall in both["bottom"].walls[:2])
        short, long = sorted(walls, key=lambda wall: flat(*wall).width)
        bases = {name: (tray.base, 0) for name, tray in both.items()}
        places = {"short_side": short, "long_side": long, **bases}
        for name, layout in game.box.panels.items():
            own_panel(layout, *places[name], drawing)
