"""Which items a condition of the command line holds for."""

import re

from pnp.diagnostics.codes import BAD_EXPRESSION
from pnp.diagnostics.findings import Fault, Place
from pnp.expressions.cells import Cell, NotANumber
from pnp.expressions.evaluate import bare, compiled_expression, evaluate
from pnp.expressions.scopes import game_scope
from pnp.expressions.views import ComponentView
from pnp.model.game import Component, Game, Item
from pnp.model.source import Source, number_in


class Condition:
    def __init__(self, text: str, game: Game) -> None:
        if re.fullmatch(r"[^=!<>(]+=[^=]+", text):
            raise BAD_EXPRESSION.fault(
                Place("--where"), "a comparison takes two signs", 'write it as: type == "spice"'
            )
        self._source, self._scope = bare(Source(text, Place("--where"))), game_scope(game)
        self.columns = compiled_expression(self._source).reads - self._scope.keys() - {"item", "component"}

    def applies_to(self, part: Component) -> bool:
        """Whether it has each column that is named."""
        return bool(part.items) and self.columns <= ComponentView(part).items[0].names().keys()

    def items_of(self, part: Component) -> list[Item]:
        """An item whose cell is empty, or holds a word, is neither over nor under any number."""
        whole, found = ComponentView(part), []
        for view in whole.items:
            names = view.names()
            try:
                holds = evaluate(self._source, {**self._scope, **whole.names(), **names, "item": view})
            except Fault as fault:
                if not any(_is_no_number(names.get(name), fault.__cause__, part) for name in self.columns):
                    raise
                holds = False
            found += [view.item] if holds else []
        return found


def _is_no_number(cell: object, error: object, part: Component) -> bool:
    """In a column that has some."""
    if not (isinstance(cell, Cell) and isinstance(error, NotANumber) and error.cell == cell.source):
        return False
    cells = (item.field(cell.source.place.column or "") for item in part.items)
    return any(one and number_in(one.text) is not None for one in cells)
