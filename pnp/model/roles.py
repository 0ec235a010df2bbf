"""Which column of a table gives each part of a card. It is chosen once, so a deck's cards agree."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from pnp.model.game import Item, usual_columns
from pnp.model.source import Source
from pnp.scene.colours import css_colour

CARD_ROLES = ("name", "cost", "type", "text", "flavour", "image", "colour")
_TITLES = range(4, 33)  # the lengths of what may be a title, under a heading that does not say so
_LONGEST_COST = 3  # a longer one does not fit its disc


@dataclass(frozen=True)
class Roles:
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
            if 2 * sum(size in _TITLES for size in sizes) > len(sizes):
                columns["name"], longest["name"] = [spare.pop(0)], _TITLES[-1]
        if spare and not columns["text"] and max(lengths(spare[-1])) > _TITLES[-1]:
            columns["text"] = [spare.pop()]
        return Roles(columns, longest)

    def _column(self, item: Item, role: str) -> str | None:
        for column in self.columns[role]:
            if text := item.fields[column].text:
                return column if len(text) <= self.longest.get(role, len(text)) else None
        return None

    def cell(self, item: Item, role: str) -> Source | None:
        return item.fields[column] if (column := self._column(item, role)) else None

    def extras(self, item: Item) -> list[tuple[str, Source]]:
        """A colour's name is among them, for those who cannot tell it by sight. Its code is not."""
        taken = {self._column(item, role): role for role, columns in self.columns.items() if columns}
        return [
            (column, cell)
            for column, cell in item.fields.items()
            if cell.text and (column not in taken or (taken[column] == "colour" and not _is_code(cell.text)))
        ]


def _is_code(text: str) -> bool:
    return "#" in text and css_colour(text) is not None
