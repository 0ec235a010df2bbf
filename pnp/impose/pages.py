"""What imposing gives: documents, whose pages know which pieces they hold."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from pnp.geometry import Box
from pnp.model.game import Backs, Game
from pnp.scene import Scene


class Placed(NamedTuple):
    """One printed side of one copy. `box` is its trim."""

    component: str
    item: str
    side: str
    box: Box


@dataclass(frozen=True)
class Page:
    scene: Scene
    pieces: tuple[Placed, ...] = ()


@dataclass(frozen=True)
class Document:
    name: str  # the file's, without its suffix
    role: str
    title: str
    pages: tuple[Page, ...]
    backs: Backs = Backs.NONE

    @property
    def sheets(self) -> int:
        """Sheets of paper, once printed."""
        return len(self.pages) // (2 if self.backs is Backs.DUPLEX or self.role == "booklet" else 1)


@dataclass(frozen=True)
class Kit:
    """One game, in one language, on one paper."""

    game: Game
    language: str
    paper: str
    backs: Backs | None  # the mode asked for, if not each component's own
    title: str
    documents: tuple[Document, ...]
    boards: Mapping[str, Scene]
    digests: Mapping[tuple[str, str], str]  # by component and item

    @property
    def printed(self) -> dict[str, int]:
        """How many fronts of each component its pages hold; or, of a board, how many cells."""
        pieces = (piece for document in self.documents for page in document.pages for piece in page.pieces)
        cells = {part.id: part.total for part in self.game.components if part.id in self.boards}
        return {**Counter(piece.component for piece in pieces if piece.side == "front"), **cells}
