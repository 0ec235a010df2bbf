"""How much work a kit is. The minutes are estimates: nobody has been timed."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pnp.impose.pages import Document
from pnp.model.game import Game, Kind

NEEDED = ("boards", "cards", "tokens", "sheets")  # the other files are optional, or are not cut
# In minutes.
_A_SHEET, _A_CUT, _A_PIECE, _A_BLOCK, _A_TILE, _BY_HAND = 0.5, 0.4, 0.05, 3, 3, 1


class Effort(NamedTuple):
    pieces: int  # cards, tokens and standees
    sheets: int
    cuts: int
    minutes: int  # a whole number of quarter hours


def effort_of(documents: Sequence[Document], game: Game) -> Effort:
    needed = [document for document in documents if document.part in NEEDED]
    pages = [page for document in needed for page in document.pages]
    fronts = [piece.component for page in pages for piece in page.pieces if piece.side == "front"]
    by_hand = {
        part.id
        for part in game.components
        if part.kind is Kind.STANDEES or (part.is_shaped and part.cut_as != "hex")
    }
    sheets, cuts = sum(document.sheets for document in needed), sum(page.straight_cuts for page in pages)
    minutes = _A_SHEET * sheets + _A_CUT * cuts + _A_PIECE * len(fronts)
    minutes += _A_BLOCK * sum(page.folded_blocks for page in pages)
    minutes += _BY_HAND * sum(name in by_hand for name in fronts)
    minutes += _A_TILE * sum(len(document.pages) - 1 for document in needed if document.part == "boards")
    pages_of_their_own = {part.id for part in game.components if part.kind is Kind.SHEET}
    return Effort(
        sum(name not in pages_of_their_own for name in fronts), sheets, cuts, 15 * math.ceil(minutes / 15)
    )
