"""What imposing gives: documents, whose pages know which pieces they hold."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.compose.extras.marks import Registration
from pnp.compose.proof import Proof
from pnp.diagnostics.findings import Finding
from pnp.geometry import Box, Matrix, Toolpaths
from pnp.geometry.tiling import Tiling, tile_name
from pnp.i18n.translation import Text
from pnp.impose.tiles import Whole
from pnp.model.game import Backs, Game
from pnp.model.manifest import Surplus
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


class PlannedBoard(NamedTuple):
    id: str
    name: str
    scene: Scene
    plan: Tiling
    cut: Sequence[Whole] = ()  # what its seams cross

    @property
    def tiles(self) -> dict[str, tuple[int, int]]:
        """The column and row of each, by its name."""
        return {tile_name(*tile): tile for tile in self.plan.tiles}


class Page(NamedTuple):
    scene: Scene
    pieces: Sequence[Placed] = ()
    cuts: Sequence[tuple[Toolpaths, Matrix]] = ()  # each with its place on the page
    boxes: tuple[TuckBox, ...] = ()
    straight_cuts: int = 0  # with a knife and a rule
    folded_blocks: int = 0
    trim: Box | None = None  # if it is all one piece, for a print shop
    registration: Registration | None = None  # if a machine cuts it

    @property
    def toolpaths(self) -> Toolpaths:
        placed = [paths.placed(matrix) for paths, matrix in self.cuts]
        return Toolpaths(*(tuple(line for paths in placed for line in paths[kind]) for kind in (0, 1)))


class Advice(NamedTuple):
    """In the kit's language, with markup."""

    how: str = ""
    stock: str = ""
    needs_card: bool = False  # and is not optional


class Document(NamedTuple):
    name: str  # the file's, without its suffix
    part: str  # what it holds
    title: str
    pages: tuple[Page, ...]
    backs: Backs = Backs.NONE
    advice: Advice = Advice()

    @property
    def role(self) -> str:
        """As the manifest gives it."""
        return "tokens" if self.part == "dice" else self.part

    @property
    def is_alternative(self) -> bool:
        """Whether it is only another way to print the pages of another document."""
        return self.part in ("booklet", "board-full")

    @property
    def subject(self) -> str:
        """Its title, without the game's."""
        return self.title.rpartition(" · ")[2]

    @property
    def sheets(self) -> int:
        """Sheets of paper, once printed."""
        return len(self.pages) // (2 if self.backs is Backs.DUPLEX or self.role == "booklet" else 1)


class Selection(NamedTuple):
    """What a kit is to hold. Components that it has nothing of are left out."""

    copies: Mapping[str, Mapping[str, int]]  # by component and item; of a board, the cells on its tiles
    tiles: Mapping[str, tuple[str, ...]]  # by board
    surplus: tuple[Surplus, ...] = ()  # to take out of the box
    rules_changed: bool = False
    grown: tuple[str, ...] = ()  # the decks that have more cards than before


class Kit(NamedTuple):
    """One game, in one language, on one paper."""

    proof: Proof
    paper: str
    printing: Printing
    documents: tuple[Document, ...]
    boards: Mapping[str, PlannedBoard]  # all of the game's
    selection: Selection
    findings: tuple[Finding, ...]
    texts: Sequence[Text]  # those of its guide and its margins

    @property
    def game(self) -> Game:
        return self.proof.game

    @property
    def language(self) -> str:
        return self.proof.edition.language

    @property
    def printed(self) -> dict[str, int]:
        """How many fronts of each component its pages hold; or, of a board, how many cells."""
        pieces = (piece for document in self.documents for page in document.pages for piece in page.pieces)
        cells = {name: len(self.selection.copies[name]) for name in self.selection.tiles}
        return {**Counter(piece.component for piece in pieces if piece.side == "front"), **cells}
