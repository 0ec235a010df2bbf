"""Decks for The Game Crafter and MakePlayingCards: upright cards at 300 dpi, at each shop's exact size."""

import math
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from pnp.commands.export.pictures import LIST, Exported, exported, pngs, quantities
from pnp.compose.proof import Proof
from pnp.diagnostics.codes import NO_SUCH_PRODUCT
from pnp.diagnostics.findings import Report
from pnp.geometry.units import INCH, PRESETS
from pnp.impose.cutouts import turned
from pnp.model.game import Kind
from pnp.parallel import Workers
from pnp.write.png import Pixels

_DPI = 300


class Shop(NamedTuple):
    name: str
    extra: int  # pixels of bleed, both sides together
    canvases: Mapping[str, Pixels]  # by preset


SHOPS = {
    "gamecrafter": Shop(
        "The Game Crafter",
        75,
        {
            **dict.fromkeys(("poker", "trading"), (825, 1125)),
            **dict.fromkeys(("bridge", "us-game", "mint-tin"), (750, 1125)),
            "tarot": (900, 1500),
            "jumbo": (1125, 1725),
            "mini": (600, 825),
            "micro": (450, 600),
            "square": (900, 900),
            "small-square": (825, 825),
            "large-square": (1125, 1125),
            "hex-card": (1200, 1050),
            "domino": (600, 1125),
            "business": (675, 1125),
        },
    ),
    "mpc": Shop("MakePlayingCards", 72, {"poker": (822, 1122), "trading": (816, 1110)}),
}


def files(proof: Proof, shop: Shop, report: Report, workers: Workers) -> Iterator[tuple[str, bytes]]:
    game = proof.game
    decks = [_upright(exported(part, proof)) for part in game.components if part.kind is Kind.DECK]
    if not decks:
        message = f"only decks go to {shop.name}, and this game has none"
        report.add(NO_SUCH_PRODUCT.at(game.title.place, message, "export it --to png"))
    for one in decks:
        deck, size = one.component, next(iter(one.scenes.values())).size
        width, height = (round(side * _DPI / INCH) + shop.extra for side in size)
        canvas = next(
            (pixels for name, pixels in shop.canvases.items() if math.dist(PRESETS[name], size) < 0.1), None
        )
        if canvas is None:
            message = f"{deck.name.text} is {size}, a size that pnp does not know {shop.name} to make"
            known = ", ".join(shop.canvases)
            hint = f"check {width} × {height} pixels against its templates; or use one of: {known}"
            report.add(NO_SUCH_PRODUCT.at(deck.place, message, hint))
        if deck.back is None:
            hint = "give it one, or choose one at the shop"
            report.add(NO_SUCH_PRODUCT.at(deck.place, f"{deck.name.text} has no back", hint))
        yield from pngs(one, canvas or (width, height), _DPI, workers)
    yield LIST, quantities(decks, "png")


def _upright(one: Exported) -> Exported:
    if one.component.size == PRESETS["hex-card"]:  # the one product that lies on its side
        return one
    backs = {back for *_, back in one.items}
    wide = {name: scene for name, scene in one.scenes.items() if scene.size.width > scene.size.height}
    return one._replace(scenes=one.scenes | {name: turned(wide[name], name in backs) for name in wide})
