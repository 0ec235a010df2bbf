"""Which column of a table gives each part of a card. It is chosen once, so a deck's cards agree."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from pnp.model.game import Item, usual_columns
from pnp.model.source import Source
from pnp.scene.colours import css_colour

CARD_ROLES = ("name", "cost", "type", "text", "flavour", "image", "colour")
_TITLES = range(4, 33)  # the lengths of what may be a title, under a heading that does not say so
_LONGEST_COST = 3  # a longer one does not fit its disc


class Roles(NamedTuple):
    columns: Mapping[str, Sequence[str]]  # by role. Of several, the first that an item fills has it
    longest: Mapping[str, int]  # by role, if its place is small. A longer cell is listed with the extras

    @staticmethod
    def of(items: Sequence[Item]) -> "Roles":
        """With no usual heading, the first other column may be the name, and a long last one the text."""
        headings = tuple(items[0].fields) if items else ()
        filled = [name for name in headings if any(item.fields[name].text for item in items)]
        columns = {
            role: [name for name in usual_columns(headings, role) if name in filled] for role in CARD_ROLES
        }
        spare = [name for name in filled if not any(name in taken for taken in columns.values())]

        def lengths(column: str) -> list[int]:
            return [len(text) for item in items if (text := item.fields[column].text)]

        longest = {"cost": _LONGEST_COST}
        if spare and not columns["name"]:
            sizes = lengths(spare[0])
            if 2 * sum(size in _TITLES for size in sizes) >= len(sizes):
                columns["name"], longest["name"] = [spare.pop(0)], _TITLES[-1]
        if spare and not columns["text"] and max(lengths(spare[-1])) > _TITLES[-1]:
            columns["text"] = [spare.pop()]
        return Roles({role: some for role, some in columns.items() if some}, longest)

    def cells(self, item: Item) -> dict[str, Source]:
        """By role, for those that the item has."""
        found = {}
        for role, columns in self.columns.items():
            for column in columns:
                if text := (cell := item.fields[column]).text:
                    if len(text) <= self.longest.get(role, len(text)):
                        found[role] = cell
                    break
        return found


def extras(item: Item, cells: Mapping[str, Source]) -> list[tuple[str, Source]]:
    """A colour's name is among them, for those who cannot tell it by sight. Its code is not."""
    taken = [id(cell) for role, cell in cells.items() if role != "colour" or _is_code(cell.text)]
    return [(column, cell) for column, cell in item.fields.items() if cell.text and id(cell) not in taken]


def _is_code(text: str) -> bool:
    return "#" in text and css_colour(text) is not None
