"""The lid and the tray of a game's box: to fold from card at home, or as a shop's wrap for greyboard."""

from pnp import geometry
from pnp.compose.book.pages import PAGE, cover_of
from pnp.compose.extras.boxes import lettered
from pnp.compose.extras.marks import FLAP, cut_line, dashed
from pnp.compose.extras.panels import CARD_WALL, own_panel
from pnp.compose.extras.trays import BOOKLET, Tray, inside_of, trays
from pnp.compose.proof import Proof
from pnp.compose.typesetter import Typesetter
from pnp.geometry.units import BLEED, PT
from pnp.scene import Group, Mark, Scene, Shape
from pnp.scene.colours import WHITE
from pnp.text.outlines import reduced

_GREYBOARD, _TURN_IN = 2.0, 15.0


def nets(proof: Proof, typesetter: Typesetter) -> list[tuple[Scene, Tray]]:
    """Of the lid, then of the tray, with their lines."""
    found = []
    for name, tray in trays(inside_of(proof.game, BOOKLET), CARD_WALL).items():
        tabs = Shape(tray.outline, WHITE if proof.edition.low_ink else FLAP)
        art = Group((tabs, *_panels(name, tray, proof, typesetter)), clip=tray.outline)
        found.append((Scene.of(tray.size, [art, *dashed(tray.folds), *cut_line(tray.outline)]), tray))
    return found


def wraps(proof: Proof, typesetter: Typesetter) -> list[tuple[Scene, Tray]]:
    both = trays(inside_of(proof.game, PAGE), _GREYBOARD, _TURN_IN)
    return [
        (Scene.of(tray.size, _panels(name, tray, proof, typesetter)), tray) for name, tray in both.items()
    ]


def _panels(base: str, tray: Tray, proof: Proof, typesetter: Typesetter) -> list[Mark]:
    """With no layout, the lid shows the cover, and every other panel the title."""
    assert proof.game.box
    own, drawing = proof.game.box.panels, typesetter.drawing
    cover = cover_of(drawing) if base == "top" and base not in own else None
    ground = WHITE if proof.edition.low_ink else proof.game.theme.palette["accent"]
    turn = 180 if base == "bottom" else 0  # the tray stands with its base down
    walls = [(name, box, angle + turn) for name, box, angle in tray.walls]
    panels, whole = [*walls, (base, tray.base, 0)], geometry.Box(0, 0, *tray.size).padded(BLEED)
    marks: list[Mark] = [Shape(geometry.rectangle(whole), ground)] if tray.turn_in else []
    for name, box, angle in panels:
        reach = BLEED if tray.turn_in and name != base else 0.4
        marks.append(Shape(geometry.rectangle(box.padded(0.4)), WHITE if name in own else ground))
        if name in own:
            marks.append(own_panel(own[name], box, angle, drawing, reach=reach))
        elif name == base and cover:
            frame = box.padded(-3).fitting(*cover.size)
            marks += [Shape(geometry.rectangle(frame), WHITE), reduced(cover, frame)]
        else:
            marks.append(lettered(proof.title, box, angle, ground, typesetter, 36 * PT))
    return marks
