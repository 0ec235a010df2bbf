"""A game: its components, their items, and what the designer expects of them."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple, TypeAlias

from pnp.diagnostics.findings import Finding, Place
from pnp.geometry import Box, Outline, Point, ellipse, rectangle, solids
from pnp.geometry.curves import with_round_corners
from pnp.geometry.grid import Address, Grid, HexGrid
from pnp.geometry.units import Size
from pnp.model.book import Book
from pnp.model.catalogue import Catalogue
from pnp.model.columns import plain_names, usual_columns
from pnp.model.expectations import Acceptance, Expect, Rule
from pnp.model.footprint import Footprint
from pnp.model.layout import Layout, Names, TextStyle
from pnp.model.reading import Reading, Roles
from pnp.model.source import Source, slug
from pnp.options import PSEUDO
from pnp.scene import Family
from pnp.scene.colours import Colour

Fact: TypeAlias = "Source | bool | tuple[Fact, ...] | Mapping[str, Fact]"
HATCHINGS = ("hatch", "dots", "stripes", "crosshatch", "bars", "waves", "peaks", "grid", "dashes", "tufts")


class Kind(StrEnum):
    DECK = "deck"
    TOKENS = "tokens"
    STANDEES = "standees"
    BOARD = "board"
    SHEET = "sheet"
    DIE = "die"
    SUPPLY = "supply"


class Backs(StrEnum):
    DUPLEX = "duplex"
    FOLD = "fold"
    SEPARATE = "separate"
    NONE = "none"


class Item(NamedTuple):
    id: str
    qty: int
    fields: Mapping[str, Source]
    place: Place
    roles: Roles | None = None  # its table's. With none, the headings of `reading: 1` give them

    @property
    def columns(self) -> Mapping[str, str]:
        """By plain name: `Card Name` is `card_name`. Columns such as `Attack +` and `Attack -` have none."""
        return plain_names(tuple(self.fields))

    def field(self, name: str) -> Source | None:
        """A field by its column's name, in any case and with or without accents; or the id."""
        if name == "id":
            return Source(self.id, self.place)
        return self.fields.get(name) or self.fields.get(self.columns.get(slug(name), name))

    def name_for(self, heading: str) -> str:
        """What the column under a heading is called: in an English game, `type_en` is `type`."""
        return next((name for name, cell in self.fields.items() if cell.place.column == heading), heading)

    def usual(self, role: str) -> Source | None:
        """The first filled field of those that usually have this role, such as `name` or `cost`."""
        for column in (
            self.roles.columns.get(role, ()) if self.roles else usual_columns(tuple(self.fields), role)
        ):
            if (cell := self.fields[column]).text:
                return cell
        return None

    @property
    def name(self) -> str:
        return cell.text if (cell := self.usual("name")) else ""

    @property
    def owner(self) -> str:
        """The colour or the player whose piece it is, if its table says."""
        cell = self.usual("colour") or next(filter(None, map(self.field, ("player", "joueur"))), None)
        return cell.text if cell else ""

    @property
    def address(self) -> Address:
        """Where a board's cell is."""
        return (int(self.fields["row"].text), int(self.fields["column"].text))


class Route(NamedTuple):
    """A road or a river: its own fields, and each cell that it passes through, in order."""

    item: Item
    cells: tuple[Address, ...]


class Board(NamedTuple):
    grid: Grid
    origin: Point
    under: Layout
    over: Layout
    routes: tuple[Route, ...]
    spare_sheets: int = 0  # that better seams may cost

    def box(self, address: Address) -> Box:
        """A cell's place on the board."""
        box = self.grid.box(address)
        return box._replace(x=box.x + self.origin[0], y=box.y + self.origin[1])


class Sharing(NamedTuple):
    """What must fit on one cell at once."""

    copies: int
    beside: tuple[Source, ...]  # other components, a piece of each
    place: Place


@dataclass(frozen=True)
class Component:
    """A deck, a set of tokens, a board or the like, with its items and its layouts."""

    id: str
    kind: Kind
    name: Source
    place: Place
    items: tuple[Item, ...]
    expect: Expect
    size: Size | None = None  # a supply has none
    layout: Layout = ()
    back: Layout | None = None
    backs: Backs = Backs.NONE
    board: Board | None = None
    stands_on: Grid | None = None
    footprint: Footprint | None = None
    shape: str = "rectangle"  # what a cutting machine or a virtual table makes of it
    sides: int = 0  # of a die
    stock: float = 0  # the thickness of a card, for a deck that has a box; or of a sheet
    reading: Reading | None = None  # a board has none
    last_line: int = 0  # of its entry in game.yaml
    chosen: Mapping[str, Mapping[str, Layout]] = field(default_factory=dict)  # by side, then by an item's id
    turned: frozenset[str] = frozenset()  # the ids of the items whose fronts lie on their side
    needed: Source | None = None  # an expression of `players`: true, false, or how many copies of an item
    instead: Source | None = None  # what players may use in its place
    file: str = ""  # the part of a PDF's name, if it has one of its own
    is_two_ply: bool = False  # it is folded and glued, though it has no back
    sharing: Sharing | None = None
    panels: Mapping[str, Layout] = field(default_factory=dict)  # of its tuck box, where they are its own
    split_from: "Component | None" = None  # the entry of game.yaml whose items it has a share of

    @cached_property
    def total(self) -> int:
        return sum(item.qty for item in self.items)

    @cached_property
    def columns(self) -> Mapping[str, Sequence[Source]]:
        """The filled cells of each. One that several items share, as a default is, comes once."""
        return {
            name: list({cell.place: cell for item in self.items if (cell := item.fields[name]).text}.values())
            for name in (self.items[0].fields if self.items else ())
        }

    @property
    def printed_sides(self) -> tuple[str, ...]:
        """The sides that each item has drawn. A die's are its numbers."""
        if self.sides:
            return tuple(str(number) for number in range(1, self.sides + 1))
        return ("front",) if self.back is None else ("front", "back")

    def layout_of(self, side: str, item: Item | None = None) -> Layout:
        own = self.chosen.get("back" if side == "back" else "front", {})
        if item and item.id in own:
            return own[item.id]
        return (self.back or ()) if side == "back" else self.layout

    @property
    def is_shaped(self) -> bool:
        return bool(self.footprint or self.sides or self.shape != "rectangle")

    @property
    def cut_as(self) -> str:
        """Its shape, if it is one that is laid in a way of its own. A piece that covers one hex is a hex."""
        if self.footprint and len(self.footprint.cells) == 1 and isinstance(self.footprint.grid, HexGrid):
            return "hex"
        return "rectangle" if self.footprint else self.shape

    def outline(self, side: str = "front", margin: float = 0, radius: float = 0) -> Outline:
        """Where a piece is cut, or a line that far inside it."""
        if self.footprint:
            return self.footprint.seen_from(side).outline(margin, radius)
        box = Box(0, 0, *(self.size or (0, 0)))
        if self.sides:
            reach = box.width / 2 - margin / math.cos(math.pi / solids.CORNERS[self.sides])
            corners = solids.face_corners(self.sides, box.centre, max(0.01, reach))
        elif self.shape == "hex":
            grid = HexGrid(min(*box[2:], max(box[2:]) * math.sqrt(3) / 2), pointy=box.width <= box.height)
            corners = grid.corners(box.centre, -min(margin, grid.cell * 0.49))
        else:
            inner = box.padded(-margin)
            return ellipse(inner.fitting(1, 1)) if self.shape == "circle" else rectangle(inner, radius)
        return with_round_corners(corners, radius, closed=True)


class GameBox(NamedTuple):
    """A tray and its lid, for the whole game."""

    panels: Mapping[str, Layout]
    inside: tuple[float, float, float] | None  # with none, it is sized from what it holds
    place: Place


class Theme(NamedTuple):
    palette: Mapping[str, Colour]
    fonts: Mapping[str, Family]
    icons: Mapping[str, Source]
    low_ink: Mapping[Colour, str]  # one of the hatchings, or white, solid or hidden
    styles: Mapping[str, TextStyle] = {}
    keywords: tuple[tuple[Source, TextStyle], ...] = ()
    icon_set: frozenset[str] = frozenset()  # the files of its folders of icons


@dataclass(frozen=True)
class Game:
    """What could be read of a game. `findings` says what could not."""

    id: str
    folder: Path
    title: Source
    language: str
    details: Mapping[str, Source]  # subtitle, version, players, age, duration, credit
    theme: Theme
    facts: Mapping[str, Fact]
    components: tuple[Component, ...]
    checks: tuple[Rule, ...]
    accepted: tuple[Acceptance, ...]
    rules: Book | None
    cover: Layout
    glossary: tuple[Source, ...]
    catalogues: Mapping[str, Catalogue]
    findings: tuple[Finding, ...]
    whole: bool  # false if a part is missing that others may name, so that they cannot be judged
    findings_of: Mapping[str, Sequence[Finding]] = field(default_factory=dict)  # by the component being read
    checkout: Path | None = None  # a folder above its own, from which a bare rulebook may take pictures
    pasted: Mapping[str, bytes] = field(default_factory=dict)  # pictures from workbooks, named by content
    notes: tuple[Source, ...] = ()  # for its guide
    names: Names = ()  # the values that all its layouts may use
    box: GameBox | None = None

    @property
    def declared(self) -> list[Component]:
        """The components as game.yaml has them, and as `expect` counts them: before any is split."""
        return list({(whole := part.split_from or part).id: whole for part in self.components}.values())

    @property
    def constants(self) -> tuple[object, ...]:
        """All that an expression can see apart from the components, in a form that notices a new order."""
        in_order = repr((self.facts, [*self.theme.palette], [*self.theme.icons]))
        return (self.id, self.title, self.details, self.theme, self.names, in_order, *self.pasted)

    @property
    def languages(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys([self.language, *self.catalogues]))

    def is_in(self, language: str) -> bool:
        return language in (*self.languages, PSEUDO)
