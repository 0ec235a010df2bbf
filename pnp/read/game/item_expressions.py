"""What is worked out as items are read: which are kept, how many copies, and which layout."""

from collections.abc import Mapping
from typing import Any

from pnp.expressions.cells import Cell
from pnp.expressions.evaluate import bare, evaluate, filled, is_template
from pnp.expressions.library import COMMON_FUNCTIONS
from pnp.expressions.scopes import fact_view
from pnp.model.game import Fact, Item
from pnp.model.source import Source


class ItemExpressions:
    """They see an item's columns and the game's facts."""

    def __init__(self, facts: Mapping[str, Fact]) -> None:
        self._names = {**COMMON_FUNCTIONS, "facts": fact_view(facts)}

    def _scope(self, item: Item) -> dict[str, Any]:
        fields = {name: Cell(source) for name, source in item.fields.items()}
        names = {plain: fields[name] for plain, name in item.columns.items()}
        return {"item": fields, **self._names, **names, "id": Cell(Source(item.id, item.place))}

    def holds(self, test: Source | None, item: Item) -> bool:
        return test is None or test.text == "true" or bool(evaluate(bare(test), self._scope(item)))

    def text(self, template: Source, item: Item) -> str:
        if not is_template(template.text):
            return template.text
        return str(filled(template.text, [template.place], self._scope(item))).strip()

    def quantity(self, formula: Source | None, item: Item, cell: Source | None) -> Source | None:
        """The cell that gives its copies, worked out. `formula` is the whole table's."""
        if cell and is_template(cell.text):
            cell = Source(self.text(cell, item), cell.place)
            item = item._replace(fields={**item.fields, cell.place.column or "qty": cell})
        return (
            Source(self.text(formula, item), item.place._replace(column="its quantity")) if formula else cell
        )
