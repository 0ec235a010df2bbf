"""Components and their items, as an expression sees them."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from typing import Any

from pnp.diagnostics.findings import quoted
from pnp.expressions.cells import Cell, Misuse
from pnp.expressions.library import UnknownName, View, function_name
from pnp.expressions.limits import Run, takes_run
from pnp.geometry.units import Size
from pnp.model.columns import first_roles
from pnp.model.game import Component, Item
from pnp.model.reading import CARD_ROLES, ROLES, Roles, others
from pnp.model.source import Source, slug

_NOTHING: list[tuple[Cell, Cell]] = []  # one object, so that a formula can tell that it has not changed
_ROLE, _EXTRAS = map(function_name, ("role", "extras"))


def _headed(cells: Iterable[tuple[str, Source]]) -> list[tuple[Cell, Cell]]:
    return [(Cell(Source(name, cell.place._replace(line=1))), Cell(cell)) for name, cell in cells]


class ItemView(View):
    """An item's columns, then the names in `EXTRAS`."""

    EXTRAS: tuple[str, ...] = ("qty", "pick", "usual", "others")

    def __init__(self, item: Item, owner: "ComponentView") -> None:
        self.item = item
        self.owner = owner
        self.qty = item.qty
        self._cells: dict[str, Cell] = {}
        self._roles: Mapping[str, Source] | None = None

    def __str__(self) -> str:
        return f"{self.owner.id}:{self.item.id}"

    def printed(self) -> str:
        raise Misuse("an item is not text; name one of its columns, as in item.name")

    def lookup(self, name: str) -> Any:
        if name in self._cells:
            return self._cells[name]
        if (source := self.item.field(name)) is not None:
            return self._cells.setdefault(name, Cell(source))
        if name in self.EXTRAS:
            return getattr(self, name)
        known = ["id", *map(slug, self.item.fields), *self.EXTRAS]
        raise UnknownName(f"{self.owner.id} has no column {quoted(name)}", name, known)

    def pick(self, *names: str) -> Cell | str:
        """The first of these columns that the item has filled, or nothing."""
        return next((Cell(found) for name in names if (found := self.item.field(name)) and found.text), "")

    def usual(self, role: str) -> Cell | str:
        """The same, among the usual names of a column in several languages."""
        if role not in ROLES:
            raise UnknownName(f"{quoted(role)} is not one of the usual columns", role, ROLES)
        return Cell(found) if (found := self.item.usual(role)) else ""

    def others(self, *shown: object) -> list[tuple[Cell, Cell]]:
        """The heading and value of each filled column, but for the cells given."""
        taken, roles = [id(cell.source) for cell in shown if isinstance(cell, Cell)], self.item.roles
        unprinted = [*roles.unprinted, *roles.columns.get("back", ())] if roles else ()
        return _headed(others(self.item.fields, taken, unprinted))

    def role(self, name: str) -> Cell | str:
        """The cell that has a role on a card, or nothing."""
        if name not in CARD_ROLES:
            raise UnknownName(f"{quoted(name)} is not a role", name, CARD_ROLES)
        self._roles = self._roles or self.owner.roles.cells(self.item.fields)
        return Cell(self._roles[name]) if name in self._roles else ""

    def extras(self) -> list[tuple[Cell, Cell]]:
        """The heading and value of each filled column that has no role."""
        roles, fields = self.owner.roles, self.item.fields
        found = roles.extras(fields, self._roles or roles.cells(fields))
        return _headed(found) if found else _NOTHING

    def names(self) -> dict[str, Any]:
        """What a layout that draws this item may call by a bare name."""
        fields = self.item.fields
        names: dict[str, Any] = {plain: Cell(fields[column]) for plain, column in self.item.columns.items()}
        names["id"], names["qty"] = Cell(Source(self.item.id, self.item.place)), self.qty
        names[_ROLE], names[_EXTRAS] = self.role, self.extras
        return names


class ComponentView(View):
    NAMES: tuple[str, ...] = (
        *("id", "kind", "name", "total", "width", "height"),
        *("items", "item", "where", "count", "sum", "values", "rank"),
    )

    def __init__(self, component: Component) -> None:
        self.component = component
        self.id, self.kind, self.total = component.id, str(component.kind), component.total
        self.name = Cell(component.name)
        self.width, self.height = component.size or Size(0, 0)
        self._columns: dict[str, list[tuple[Any, list[int]]]] = {}
        self._ranks: dict[str, dict[Cell, int]] = {}
        self._names: dict[str, str] = {}  # of the columns, by heading

    def __str__(self) -> str:
        return self.id

    def names(self) -> dict[str, Any]:
        """What a drawing on this component may use."""
        return {"component": self}

    def lookup(self, name: str) -> Any:
        if name in self.NAMES:
            return getattr(self, name)
        if name in self.positions:
            raise UnknownName(f"{name} is an item of {self.id}", f'item("{name}")', [f'item("{name}")'])
        raise UnknownName(f"the component {self.id} has no {quoted(name)}", name, self.NAMES)

    def view_of(self, item: Item) -> ItemView:
        return ItemView(item, self)

    @cached_property
    def items(self) -> list[ItemView]:
        return [self.view_of(item) for item in self.component.items]

    @cached_property
    def roles(self) -> Roles:
        items = (self.component.split_from or self.component).items
        return (items and items[0].roles) or first_roles([item.fields for item in items])

    @cached_property
    def on_its_side(self) -> "ComponentView":
        return ComponentView(replace(self.component, size=Size(self.height, self.width)))

    @cached_property
    def copies_before(self) -> dict[str, int]:
        items = self.component.items
        return dict(
            zip(
                (item.id for item in items), accumulate((item.qty for item in items), initial=0), strict=False
            )
        )

    @cached_property
    def positions(self) -> dict[str, int]:
        return {item.id: index for index, item in enumerate(self.component.items)}

    def item(self, name: object) -> ItemView:
        if (key := str(name)) not in self.positions:
            raise UnknownName(f"{self.id} has no item {quoted(key)}", key, self.positions)
        return self.items[self.positions[key]]

    @takes_run
    def where(self, run: Run, /, **wanted: object) -> list[ItemView]:
        """The items with these values. A list means any of its values."""
        run.spend(len(self.items) // 100)
        rows: Iterable[int] = range(len(self.items))
        for column, choice in wanted.items():  # each different value of a column is compared once
            any_of = choice if isinstance(choice, (list, tuple)) else [choice]
            matching = {row for value, holders in self._holders(column) if value in any_of for row in holders}
            rows = matching.intersection(rows)
        return [self.items[row] for row in sorted(rows)]

    def _holders(self, column: str) -> list[tuple[Any, list[int]]]:
        """Each value of a column, and the positions of the items that have it."""
        if column not in self._columns:
            found: dict[object, tuple[Any, list[int]]] = {}
            for row, view in enumerate(self.items):
                value = view.lookup(column)
                key = value.source.text if isinstance(value, Cell) else row
                found.setdefault(key, (value, []))[1].append(row)
            self._columns[column] = list(found.values())
        return self._columns[column]

    @takes_run
    def count(self, run: Run, /, **wanted: object) -> int:
        return sum(view.qty for view in self.where(run, **wanted))

    @takes_run
    def sum(self, run: Run, column: str, /, **wanted: object) -> float:
        """The total of a column over all copies. Empty cells add nothing."""
        cells = ((view.lookup(column), view.qty) for view in self.where(run, **wanted))
        return round(sum((cell + 0) * qty for cell, qty in cells if cell != ""), 9)

    def values(self, column: str) -> list[Cell]:
        """The different values of a column, in the order they come."""
        return list(self._ranked(column))

    def rank(self, cell: object) -> int:
        """A cell's position among the different values of its column, from 0."""
        if isinstance(cell, Cell) and (items := self.component.items):
            if (heading := cell.source.place.column or "id") not in self._names:
                self._names[heading] = items[0].name_for(heading)
            if (rank := self._ranked(self._names[heading]).get(cell)) is not None:
                return rank
        raise Misuse(f"rank takes a filled cell of {self.id}")

    def _ranked(self, column: str) -> dict[Cell, int]:
        if column not in self._ranks:
            sources = (item.field(column) for item in self.component.items)
            cells = dict.fromkeys(Cell(source) for source in sources if source and source.text)
            self._ranks[column] = {cell: rank for rank, cell in enumerate(cells)}
        return self._ranks[column]
