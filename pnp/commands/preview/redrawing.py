"""Draws a game's pieces again after a save, starting with those in view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from pnp.commands.preview.pieces import RULES, Drawer, Section, Shown, cells_of
from pnp.compose.edition import Edition
from pnp.model.game import Component

_MOST_IN_VIEW = 100
Turn = tuple[Component, int]


class InView(NamedTuple):
    section: str = ""
    pieces: Sequence[str] = ()  # their ids, starting with the one that is being edited


class Redrawing:
    """Until its turn comes, each piece is shown as it was."""

    def __init__(self, edition: Edition, earlier: Sequence[Section]) -> None:
        game, before = edition.game, {one.id: one for one in earlier}
        self._drawer = Drawer(edition)
        self._parts = sorted(
            (part for part in game.components if part.size), key=lambda part: bool(part.board)
        )
        self._headings = [self._drawer.section(part) for part in self._parts]
        self._rules = [before[RULES]] if RULES in before and game.rules else []
        self._pieces: dict[str, list[Shown | None]] = {}
        for part in self._parts:
            known = {one.id: one for one in before[part.id].pieces} if part.id in before else {}
            self._pieces[part.id] = [known.get(name) for name in Drawer.ids(part)]

    def rounds(self, view: InView) -> list[list[Turn]]:
        """The piece that is being edited, with any whose cells are new; then the others in view; then all."""
        every = [(part, at) for part in self._parts for at in range(len(self._pieces[part.id]))]
        own = [
            (part, at, name)
            for part in self._parts
            if part.id == view.section
            for at, name in enumerate(Drawer.ids(part))
        ]
        first = [(part, at) for part, at, name in own if name in view.pieces[:1] or self._is_new(part, at)]
        second = [(part, at) for part, at, name in own if name in view.pieces[1:]]
        return [first[:_MOST_IN_VIEW], second, sorted(every, key=lambda turn: turn[0].id != view.section)]

    def _is_new(self, part: Component, at: int) -> bool:
        earlier = self._pieces[part.id][at]
        return not earlier or (not part.board and earlier.cells != cells_of(part.items[at]))

    def draw(self, part: Component, at: int) -> Shown:
        piece = self._pieces[part.id][at] = self._drawer.piece(part, at)
        return piece

    @property
    def sections(self) -> list[Section]:
        drawn = (replace(one, pieces=list(filter(None, self._pieces[one.id]))) for one in self._headings)
        return [*drawn, *self._rules]
