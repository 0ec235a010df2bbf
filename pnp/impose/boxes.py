"""The tuck boxes that each deck needs, on as few sheets as hold them; and the box of the whole game."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pnp import geometry
from pnp.compose.extras.box_nets import BoxNet
from pnp.compose.extras.boxes import tuck_box
from pnp.compose.extras.game_boxes import nets
from pnp.compose.extras.trays import BOOKLET, inside_of
from pnp.geometry import Toolpaths, lines_outline
from pnp.geometry.units import Size
from pnp.impose.boards import tile_page
from pnp.impose.documents import Imposer
from pnp.impose.packing import BLOCK_GAP, Format, Setup, setups
from pnp.impose.pages import Document, Page, PlannedBoard, Selection, TuckBox
from pnp.impose.tiles import tiling, wholes_in
from pnp.model.game import Backs, Component, Kind
from pnp.scene import Anchor, Mark, Scene, moved

_MOST_BOXES = 4  # a deck that needs more belongs in a shoe box


class _Share(NamedTuple):
    deck: Component
    net: BoxNet
    cards: int
    name: str
    setup: Setup


def box_documents(imposer: Imposer, selection: Selection) -> Iterator[Document]:
    decks = (part for part in imposer.proof.game.components if part.kind is Kind.DECK and part.stock)
    sheets: list[list[_Share]] = []
    totals = {name: sum(copies.values()) for name, copies in selection.copies.items()}
    for share in (share for deck in decks for share in _shares(deck, totals.get(deck.id, 0), imposer)):
        same_way = sheets and sheets[-1][0].setup == share.setup
        if same_way and _height([*sheets[-1], share]) <= share.setup.room.height:
            sheets[-1].append(share)
        else:
            sheets.append([share])
    if sheets:
        pages = [_page(sheet, f"{n}/{len(sheets)}", imposer) for n, sheet in enumerate(sheets, 1)]
        yield imposer.document("box", pages)
    if imposer.proof.game.box:
        yield _game_box(imposer)


def _game_box(imposer: Imposer) -> Document:
    """A net that is larger than a sheet is tiled, as a board is."""
    names, planned = (imposer.typesetter.say("Lid"), imposer.typesetter.say("Tray")), []
    for name, (net, _) in zip(names, nets(imposer.proof, imposer.typesetter), strict=True):
        scene = Scene.of(Size(*(side + 2 for side in net.size)), [moved([net.content], 1, 1)])
        planned.append(
            PlannedBoard("", name, scene, tiling(scene.size, imposer.size, list(wholes_in(scene.content))))
        )
    tiles = [(net, tile) for net in planned for tile in net.plan.tiles]
    first, *others = (
        tile_page(imposer, *tile, f"{number}/{len(tiles)}", "game-box")
        for number, tile in enumerate(tiles, 1)
    )
    inside = TuckBox("", 0, inside_of(imposer.proof.game, BOOKLET))
    return imposer.document("game-box", [first._replace(boxes=(inside,)), *others])


def _shares(deck: Component, total: int, imposer: Imposer) -> Iterator[_Share]:
    """As few boxes as the paper allows. Cards that are glued back to back are twice as thick."""
    assert deck.size
    stock = deck.stock * (2 if imposer.backs_of(deck) in (Backs.FOLD, Backs.SEPARATE) else 1)
    ways = setups(imposer.size, imposer.is_by_machine(deck))
    for count in range(1, min(_MOST_BOXES, total) + 1):
        net = BoxNet.around(deck.size, math.ceil(total / count), stock)
        if setup := next((way for way in ways if way.holds(Format(net.size))), None):
            name = imposer.proof.names[deck.id]
            for n in range(count):
                cards = (total + count - 1 - n) // count
                yield _Share(deck, net, cards, f"{name} {n + 1}/{count}" if count > 1 else name, setup)
            return


def _height(shares: Sequence[_Share]) -> float:
    return sum(share.net.size.height + BLOCK_GAP / 2 for share in shares) - BLOCK_GAP / 2


def _page(shares: Sequence[_Share], number: str, imposer: Imposer) -> Page:
    setup, paths, boxes = shares[0].setup, [], []
    marks: list[Mark] = []
    y = (setup.paper.height - _height(shares)) / 2
    for share in shares:
        net, x = share.net, (setup.paper.width - share.net.size.width) / 2
        drawn = tuck_box(
            net, share.deck, share.name, share.cards, imposer.proof, imposer.typesetter, setup.for_a_cutter
        )
        marks.append(moved([Anchor(share.name), *drawn], x, y))
        paths.append((Toolpaths((net.outline,), (lines_outline(net.folds),)), geometry.shift(x, y)))
        boxes.append(TuckBox(share.deck.id, share.cards, (net.width, net.height, net.depth)))
        y += net.size.height + BLOCK_GAP / 2
    page = Page(Scene.of(setup.paper, marks), cuts=tuple(paths), boxes=tuple(boxes))
    return imposer.finished(page, "box", number, setup)
