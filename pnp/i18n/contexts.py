"""The context of each text's PO entry, so that one word can be translated two ways.

Translators' files hold these names, so they cannot change.
"""

from functools import cache, cached_property
from pathlib import PurePosixPath

from pnp.bundled import TEMPLATES_LABEL
from pnp.diagnostics.findings import Place
from pnp.model.book import Figure, Heading, TableCell
from pnp.model.game import Game
from pnp.options import GAME_FILE

OWN = "pnp"
GLOSSARY = "glossary"
KEYWORDS = "keywords"
_BLOCKS = {Heading: "rules.heading", TableCell: "rules.table", Figure: "rules.figure"}


@cache
def _stem(file: str) -> str:
    return PurePosixPath(file).stem


class Contexts:
    def __init__(self, game: Game) -> None:
        self._game = game

    @cached_property
    def _by_place(self) -> dict[Place, str]:
        found: dict[Place, str] = {}
        for part in reversed(self._game.components):
            items = [*part.items, *(route.item for route in (part.board.routes if part.board else ()))]
            places = (cell.place for item in items for cell in item.fields.values())
            found |= {at: f"{part.id}.{at.column}" for at in places if at.column and at.file == GAME_FILE}
        blocks = self._game.rules.blocks if self._game.rules else ()
        return found | {block.text.place: _BLOCKS.get(type(block), "rules") for block in blocks}

    def of(self, place: Place) -> str:
        if place.file.startswith(TEMPLATES_LABEL):
            return OWN
        if place in self._by_place:
            return self._by_place[place]
        if place.file == GAME_FILE:
            return "game"
        if place.column:
            return f"{place.sheet or _stem(place.file)}.{place.column}"
        in_rules = self._game.rules and place.file in self._game.rules.files
        return _BLOCKS[Figure] if in_rules else place.file
