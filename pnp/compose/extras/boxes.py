"""A tuck box, dressed in its own panels, or else in its deck's back."""

from pnp import geometry
from pnp.compose.extras.box_nets import BoxNet
from pnp.compose.extras.marks import FLAP, cut_line, dashed
from pnp.compose.extras.panels import TUCK_ANGLES, flat, own_panel
from pnp.compose.proof import Proof
from pnp.compose.typesetter import Typesetter, margin_style
from pnp.geometry import Box
from pnp.geometry.units import PT, SMALLEST_TEXT
from pnp.model.game import Component
from pnp.scene import Group, Mark, Scene, Shape, Stroke
from pnp.scene.colours import BLACK, WHITE, Colour, contrast
from pnp.text.words import Style


def tuck_box(
    net: BoxNet,
    deck: Component,
    name: str,
    cards: int,
    proof: Proof,
    typesetter: Typesetter,
    by_machine: bool,
) -> list[Mark]:
    panels = _Panels(net, proof.scenes(deck, deck.printed_sides[-1])[0], proof.title, typesetter)
    return [
        panels.dressed(deck, name, cards),
        *dashed(net.folds),
        *([] if by_machine else cut_line(net.outline)),
    ]


def lettered(
    text: str, box: Box, angle: int, ground: Colour, typesetter: Typesetter, most: float = 16 * PT
) -> Group:
    """A panel's one line."""
    upright = flat(box, angle)
    line = _text(
        text, upright.grown(-4, -0.8, -4, -0.8), ground, min(most, upright.height * 0.55), typesetter, True
    )
    return Group(tuple(line), geometry.turn(angle, box.centre))


def _text(
    text: str, box: Box, ground: Colour, size: float, typesetter: Typesetter, display: bool = False
) -> list[Mark]:
    theme = typesetter.edition.game.theme
    inks = (theme.palette["ink"], theme.palette["paper"], WHITE, BLACK)
    ink = next(ink for ink in inks if contrast(ink, ground) >= 4.5)
    family = theme.fonts["display" if display else "body"]
    return typesetter.label(text, box, Style(family, max(SMALLEST_TEXT, size), ink, 1.05, "centre"))


class _Panels:
    def __init__(self, net: BoxNet, art: Scene, title: str, typesetter: Typesetter) -> None:
        self.net, self.art, self.title, self.typesetter = net, art, title, typesetter
        self.theme, self.low_ink = typesetter.edition.game.theme, typesetter.edition.low_ink
        self.ground = WHITE if self.low_ink else _ground_of(art) or self.theme.palette["accent"]

    def dressed(self, deck: Component, name: str, cards: int) -> Group:
        net, panels = self.net, self.net.panels
        marks: list[Mark] = [Shape(net.outline, WHITE if self.low_ink else FLAP)]
        for key, box in panels.items():
            marks.append(
                Shape(geometry.rectangle(box.padded(0.4)), WHITE if key in deck.panels else self.ground)
            )
        for key, angle in TUCK_ANGLES.items():
            if key in deck.panels:
                marks.append(own_panel(deck.panels[key], panels[key], angle, self.typesetter.drawing, deck))
            elif key in ("front", "back"):
                marks += [self._art(panels[key])] if key == "front" else self._plate(panels[key], name, cards)
            else:
                text = name if key in ("right", "top") else self.title
                marks.append(lettered(text, panels[key], angle, self.ground, self.typesetter))
        glue = Box.around((panels["back"].x / 2, panels["back"].centre[1]), 40, 3)
        label = self.typesetter.label(self.typesetter.say("Glue"), glue, margin_style("centre"))
        return Group((*marks, Group(tuple(label), geometry.turn(-90, glue.centre))), clip=net.outline)

    def _art(self, panel: Box) -> Group:
        """A card's own size, so its bleed fills the little that the panel has more."""
        turn = geometry.turn(90 if self.art.size.width > self.art.size.height else 0, panel.centre)
        corner = Box.around(panel.centre, *self.art.size)
        art = Group((self.art.content,), geometry.shift(corner.x, corner.y).then(turn))
        return Group((art,), clip=geometry.rectangle(panel))

    def _plate(self, panel: Box, name: str, cards: int) -> list[Mark]:
        paper = WHITE if self.low_ink else self.theme.palette["paper"]
        scale = min(1.2, panel.width / 65)
        plate = Box.around(panel.centre, panel.width * 0.8, panel.height * 0.56)
        inner, rim = plate.padded(-3 * scale), Stroke(self.theme.palette["ink"], 0.3)

        def band(start: float, share: float) -> Box:
            return inner._replace(y=inner.y + inner.height * start, height=inner.height * share)

        count = self.typesetter.count(cards, "{n} card", "{n} cards")
        name = name if name != self.title else ""  # as when a game is one table
        heading = band(0, 0.5 if name else 0.78)
        return [
            Shape(geometry.rectangle(plate, 2), paper, rim),
            Shape(geometry.rectangle(plate.padded(-1.1), 1.2), None, rim._replace(width=0.12)),
            *_text(self.title, heading, paper, 20 * PT * scale, self.typesetter, display=True),
            *_text(name, band(0.52, 0.26), paper, 12 * PT * scale, self.typesetter),
            *_text(count, band(0.8, 0.2), paper, 10 * PT * scale, self.typesetter),
        ]


def _ground_of(scene: Scene) -> Colour | None:
    """The colour that a face is first covered with, if it is."""
    match scene.content.marks:
        case (Shape(fill=Colour(alpha=1) as colour), *_):
            return colour
    return None
