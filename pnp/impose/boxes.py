"""A tuck box for each deck, dressed in the deck's own back."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp import geometry
from pnp.colours import BLACK, WHITE, Colour, contrast
from pnp.compose.lettering import margin_style
from pnp.compose.studio import Studio
from pnp.geometry import Box
from pnp.impose.box_nets import BoxNet
from pnp.impose.documents import Imposer
from pnp.impose.marks import cut_line, dashed, lines_outline
from pnp.impose.packing import BLOCK_GAP, Format, Setup, setups
from pnp.impose.pages import Document, Page, Toolpaths, TuckBox
from pnp.model.game import Backs, Component, Kind
from pnp.scene import Anchor, Group, Mark, Scene, Shape, Stroke, moved
from pnp.text.words import Style
from pnp.units import PT, SMALLEST_TEXT

_MOST_BOXES = 4  # a deck that needs more belongs in a shoe box
_FLAP = Colour(238, 236, 231)


class _Share(NamedTuple):
    deck: Component
    net: BoxNet
    cards: int
    name: str
    setup: Setup


def box_documents(imposer: Imposer) -> Iterator[Document]:
    decks = (
        part
        for part in imposer.studio.game.components
        if part.kind is Kind.DECK and part.stock and part.items
    )
    sheets: list[list[_Share]] = []
    for share in (share for deck in decks for share in _shares(deck, imposer)):
        if (
            sheets
            and sheets[-1][0].setup == share.setup
            and _height([*sheets[-1], share]) <= share.setup.room.height
        ):
            sheets[-1].append(share)
        else:
            sheets.append([share])
    if sheets:
        yield imposer.document(
            "box", [_page(sheet, f"{n}/{len(sheets)}", imposer) for n, sheet in enumerate(sheets, 1)]
        )


def _shares(deck: Component, imposer: Imposer) -> list[_Share]:
    """As few boxes as the paper allows. Cards that are glued back to back are twice as thick."""
    assert deck.size
    stock = deck.stock * (2 if imposer.backs_of(deck) in (Backs.FOLD, Backs.SEPARATE) else 1)
    for count in range(1, min(_MOST_BOXES, deck.total) + 1):
        net = BoxNet.around(deck.size, math.ceil(deck.total / count), stock)
        if setup := next((setup for setup in setups(imposer.size) if setup.holds(Format(net.size))), None):
            name = imposer.studio.name_of(deck.name)
            return [
                _Share(
                    deck,
                    net,
                    (deck.total + count - 1 - n) // count,
                    f"{name} {n + 1}/{count}" if count > 1 else name,
                    setup,
                )
                for n in range(count)
            ]
    return []


def _height(shares: Sequence[_Share]) -> float:
    return sum(share.net.size.height + BLOCK_GAP / 2 for share in shares) - BLOCK_GAP / 2


def _page(shares: Sequence[_Share], number: str, imposer: Imposer) -> Page:
    setup, paths, boxes = shares[0].setup, [], []
    marks: list[Mark] = []
    y = (setup.paper.height - _height(shares)) / 2
    for share in shares:
        net, x = share.net, (setup.paper.width - share.net.size.width) / 2
        drawn = [
            Anchor(share.name),
            _Dresser(share, imposer.studio).dressed(),
            *dashed(net.folds),
            *cut_line(net.outline),
        ]
        marks.append(moved(drawn, x, y))
        paths.append((Toolpaths((net.outline,), (lines_outline(net.folds),)), geometry.shift(x, y)))
        boxes.append(TuckBox(share.deck.id, share.cards, (net.width, net.height, net.depth)))
        y += net.size.height + BLOCK_GAP / 2
    return Page(
        Scene.of(setup.paper, [*marks, imposer.footer("box", number, *setup)]),
        cuts=tuple(paths),
        boxes=tuple(boxes),
    )


class _Dresser:
    def __init__(self, share: _Share, studio: Studio) -> None:
        self.share = share
        self.studio = studio
        self.theme = studio.game.theme
        deck = share.deck
        self.art = studio.face(deck, deck.items[0], "front" if deck.back is None else "back")
        self.ground = WHITE if studio.low_ink else _ground_of(self.art) or self.theme.palette["accent"]
        self.title = studio.name_of(studio.game.title)

    def dressed(self) -> Group:
        net, panels = self.share.net, self.share.net.panels
        marks: list[Mark] = [Shape(net.outline, WHITE if self.studio.low_ink else _FLAP)]
        marks += [Shape(geometry.rectangle(panel.padded(0.4)), self.ground) for panel in panels.values()]
        marks += [self._art(panels["front"]), *self._plate(panels["rear"])]
        names = (self.title, self.share.name)
        for panel, text, angle in (
            ("left", names[0], -90),
            ("right", names[1], 90),
            ("top", names[1], 180),
            ("bottom", names[0], 0),
        ):
            box = panels[panel]
            flat = Box.around(box.centre, box.height, box.width) if angle % 180 else box
            line = self._text(
                text,
                flat.grown(-4, -0.8, -4, -0.8),
                self.ground,
                min(16 * PT, flat.height * 0.55),
                display=True,
            )
            marks.append(Group(tuple(line), geometry.turn(angle, box.centre)))
        glue = Box.around((panels["rear"].x / 2, panels["rear"].centre[1]), 40, 3)
        label = self.studio.lettering.label(self.studio.lettering.say("Glue"), glue, margin_style("centre"))
        return Group((*marks, Group(tuple(label), geometry.turn(-90, glue.centre))), clip=net.outline)

    def _art(self, panel: Box) -> Group:
        """A card's own size, so its bleed fills the little that the panel has more."""
        turn = geometry.turn(90 if self.art.size.width > self.art.size.height else 0, panel.centre)
        corner = Box.around(panel.centre, *self.art.size)
        return Group(
            (Group((self.art.content,), geometry.shift(corner.x, corner.y).then(turn)),),
            clip=geometry.rectangle(panel),
        )

    def _plate(self, panel: Box) -> list[Mark]:
        paper, scale = (
            WHITE if self.studio.low_ink else self.theme.palette["paper"],
            min(1.2, panel.width / 65),
        )
        plate = Box.around(panel.centre, panel.width * 0.8, panel.height * 0.56)
        inner, rim = plate.padded(-3 * scale), Stroke(self.theme.palette["ink"], 0.3)

        def band(start: float, share: float) -> Box:
            return inner._replace(y=inner.y + inner.height * start, height=inner.height * share)

        count = self.studio.lettering.count(self.share.cards, "{n} card", "{n} cards")
        return [
            Shape(geometry.rectangle(plate, 2), paper, rim),
            Shape(geometry.rectangle(plate.padded(-1.1), 1.2), None, replace(rim, width=0.12)),
            *self._text(self.title, band(0, 0.5), paper, 20 * PT * scale, display=True),
            *self._text(self.share.name, band(0.52, 0.26), paper, 12 * PT * scale),
            *self._text(count, band(0.8, 0.2), paper, 10 * PT * scale),
        ]

    def _text(self, text: str, box: Box, ground: Colour, size: float, display: bool = False) -> list[Mark]:
        inks = (self.theme.palette["ink"], self.theme.palette["paper"], WHITE, BLACK)
        ink = next(ink for ink in inks if contrast(ink, ground) >= 4.5)
        family = self.theme.fonts["display" if display else "body"]
        return self.studio.lettering.label(
            text, box, Style(family, max(SMALLEST_TEXT, size), ink, 1.05, "centre")
        )


def _ground_of(scene: Scene) -> Colour | None:
    """The colour that a face is first covered with, if it is."""
    first = next(iter(scene.content.marks), None)
    return (
        first.fill
        if isinstance(first, Shape) and isinstance(first.fill, Colour) and first.fill.alpha == 1
        else None
    )
