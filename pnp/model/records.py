"""How each piece of a game looked when a kit was built: what a reprint is worked out from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple


class Look(NamedTuple):
    item: str
    name: str  # as printed; or empty
    qty: int
    digest: str
    label: str = ""  # of an earlier kit's: enough to find it in the box


class Looks(NamedTuple):
    """Of one component. A board has a digest for itself and for each tile."""

    name: str
    kind: str
    items: tuple[Look, ...]
    digest: str = ""
    tiles: Mapping[str, str] = {}


@dataclass(frozen=True)
class Record:
    game: str
    language: str
    paper: str
    ink: str
    components: Mapping[str, Looks]
    rules: str = ""  # a digest
    backs: str | None = None
    back_offset: tuple[float, float] = (0, 0)


class Surplus(NamedTuple):
    """Copies that a reprint replaces or drops. A board's `item` is a tile's name."""

    component: str
    item: str
    qty: int
    name: str
