"""What imposing gives: documents, whose pages know which pieces they hold."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pnp.geometry import Box, Matrix, Outline, transformed
from pnp.model.game import Backs, Game
from pnp.model.records import Record, Surplus
from pnp.options import Printing
from pnp.scene import Scene


class Placed(NamedTuple):
    """One printed side of one copy. `box` is its trim."""

    component: str
    item: str
    side: str
    box: Box


class TuckBox(NamedTuple):
    component: str
    cards: int
    inside: tuple[float, float, float]


class Toolpaths(NamedTuple):
    """For a cutting machine: the closed line round each piece, and the lines to score."""

    cuts: tuple[Outline, ...] = ()
    folds: tuple[Outline, ...] = ()

    def placed(self, matrix: Matrix) -> "Toolpaths":
        return Toolpaths(*(tuple(transformed(line, matrix) for line in lines) for lines in self))


@dataclass(frozen=True)
class Page:
    scene: Scene
    pieces: tuple[Placed, ...] = ()
    cuts: tuple[tuple[Toolpaths, Matrix], ...] = ()  # each with its place on the page
    boxes: tuple[TuckBox, ...] = ()

    @property
    def toolpaths(self) -> Toolpaths:
        placed = [paths.placed(matrix) for paths, matrix in self.cuts]
        return Toolpaths(*(tuple(line for paths in placed for line in paths[kind]) for kind in (0, 1)))


@dataclass(frozen=True)
class Document:
    name: str  # the file's, without its suffix
    part: str  # what it holds
    title: str
    pages: tuple[Page, ...]
    backs: Backs = Backs.NONE

    @property
    def role(self) -> str:
        return "tokens" if self.part == "dice" else self.part

    @property
    def sheets(self) -> int:
        """Sheets of paper, once printed."""
        return len(self.pages) // (2 if self.backs is Backs.DUPLEX or self.role == "booklet" else 1)


@dataclass(frozen=True)
class Selection:
    """What a kit is to hold. Components that it has nothing of are left out."""

    copies: Mapping[str, Mapping[str, int]]  # by component and item; of a board, the cells on its tiles
    tiles: Mapping[str, tuple[str, ...]]  # by board
    surplus: tuple[Surplus, ...] = ()  # to take out of the box
    rules_changed: bool = False
    grown: tuple[str, ...] = ()  # the decks that have more cards than before


@dataclass(frozen=True)
class Kit:
    """One game, in one language, on one paper."""

    game: Game
    language: str
    paper: str
    printing: Printing
    title: str
    documents: tuple[Document, ...]
    boards: Mapping[str, Scene]
    selection: Selection
    record: Record  # of the whole game

    @property
    def printed(self) -> dict[str, int]:
        """How many fronts of each component its pages hold; or, of a board, how many cells."""
        pieces = (piece for document in self.documents for page in document.pages for piece in page.pieces)
        cells = {name: len(self.selection.copies[name]) for name in self.selection.tiles}
        return {**Counter(piece.component for piece in pieces if piece.side == "front"), **cells}
