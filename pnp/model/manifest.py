"""What a manifest says of a whole kit: all that a reprint is worked out from."""

from collections.abc import Mapping
from typing import NamedTuple


class ListedItem(NamedTuple):
    id: str
    name: str  # as printed; or empty
    qty: int
    fields: Mapping[str, str]
    digest: str


class ListedComponent(NamedTuple):
    """A board has a digest for itself and for each tile."""

    name: str
    kind: str
    items: tuple[ListedItem, ...]
    size: tuple[float, ...] = ()
    digest: str = ""
    tiles: Mapping[str, str] = {}
    seams: tuple[tuple[float, ...], ...] = ()  # the upright and the level. With none, they are evenly spaced
    stamped: tuple[str, ...] = ()  # the columns that its stamps print


class Manifest(NamedTuple):
    game: str
    language: str
    paper: str
    ink: str
    digest_version: int
    components: Mapping[str, ListedComponent]
    rules: str = ""  # a digest
    backs: str | None = None
    back_offset: tuple[float, float] = (0, 0)
    file: str = ""  # that it was read from
    players: int | None = None
    version: str = ""  # of the game
    paragraphs: tuple[str, ...] | None = None  # of its rules, as printed. A heading starts with "# "


class Surplus(NamedTuple):
    """Copies that a reprint replaces or drops. A board's `item` is a tile's name."""

    component: str
    item: str
    qty: int
    name: str
