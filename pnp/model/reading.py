"""How a component's table was read, and which of its columns gives each part of a card."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.model.source import Source
from pnp.scene.colours import css_colour

CARD_ROLES = ("name", "cost", "type", "text", "flavour", "image", "colour", "back")
ROLES = (*CARD_ROLES, "icon", "rank", "suit")
LONGEST_COST = 3  # a longer one does not fit its disc


class Roles(NamedTuple):
    """They are chosen once for a table, so that a deck's cards agree."""

    columns: Mapping[str, Sequence[str]]  # by role. Of several, the first that an item fills has it
    longest: Mapping[str, int]  # by role, if its place is small. A longer cell is listed with the extras
    unprinted: Sequence[str] = ()  # the columns that are not listed with the extras
    title: Source | None = None  # of a card that has no name

    def cells(self, fields: Mapping[str, Source]) -> dict[str, Source]:
        """By role, for those that a card has."""
        found = {"name": self.title} if self.title else {}
        for role, columns in self.columns.items():
            for column in columns if role in CARD_ROLES else ():
                if text := (cell := fields[column]).text:
                    if len(text) <= self.longest.get(role, len(text)):
                        found[role] = cell
                    break
        return found

    def extras(self, fields: Mapping[str, Source], cells: Mapping[str, Source]) -> list[tuple[str, Source]]:
        """A colour's name is among them, for those who cannot tell it by sight. Its code is not."""
        taken = [id(cell) for role, cell in cells.items() if role != "colour" or _is_code(cell.text)]
        return others(fields, taken, self.unprinted)


def others(
    fields: Mapping[str, Source], taken: Sequence[int], unprinted: Sequence[str]
) -> list[tuple[str, Source]]:
    """The columns with something to print, but for the cells whose `id` is taken."""
    return [
        (column, cell)
        for column, cell in fields.items()
        if id(cell) not in taken and cell.text and cell.shown != "" and column not in unprinted
    ]


def _is_code(text: str) -> bool:
    return "#" in text and css_colour(text) is not None


class Reading(NamedTuple):
    place: Place  # of the header; or of the list, if the items are written in game.yaml
    quantity: str | None = None
    encoding: str = ""
    separator: str = ""
    has_keys: bool = False  # as JSON has, in place of a header
    is_finished: bool = False  # its rows are pictures of whole cards
    other_sheets: Sequence[str] = ()
    hidden: Sequence[str] = ()  # columns
    chosen: Mapping[str, Sequence[Source]] = {}  # what `columns` says
    roles: Roles | None = None
