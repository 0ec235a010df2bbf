"""Checks on the cells of a component's table."""

import difflib
from collections import Counter
from collections.abc import Iterator

from pnp.diagnostics.findings import Severity, quoted, suggest
from pnp.expressions.cells import Cell
from pnp.model.expectations import Column
from pnp.model.game import Component, Game
from pnp.model.source import Source, number_in, slug
from pnp.referee.registry import Problem, check


def _declared(game: Game) -> Iterator[tuple[Column, Source]]:
    for component in game.declared:
        for column in component.expect.columns:
            cells = (item.field(column.name.text) for item in component.items)
            yield from ((column, cell) for cell in cells if cell is not None)


@check("unknown-column", Severity.ERROR)
def unknown_columns(game: Game) -> Iterator[Problem]:
    """A column that `expect` names must exist, or nothing would be checked."""
    for component in (part for part in game.declared if part.items):
        first, expect = component.items[0], component.expect
        for name, place, _ in [mix.column for mix in expect.mixes] + [
            column.name for column in expect.columns
        ]:
            if first.field(name) is None:
                message = f"{component.name.text} has no column {quoted(name)}"
                yield Problem(place, message, suggest(name, ["id", *first.fields]))


@check("similar-columns", Severity.WARNING)
def similar_columns(game: Game) -> Iterator[Problem]:
    """In a list written in place, a misspelt key starts a new column, and its value goes unprinted."""
    for component in (part for part in game.components if not part.board and len(part.items) > 2):
        filled = Counter(name for item in component.items for name, cell in item.fields.items() if cell.text)
        usual = [name for name, count in filled.items() if count == len(component.items) - 1]
        for name in (name for name, count in filled.items() if count == 1):
            item = next(item for item in component.items if item.fields[name].text)
            wanting = [other for other in usual if not item.fields[other].text]
            if close := difflib.get_close_matches(name, wanting, n=1, cutoff=0.7):
                message = f"only this item has {quoted(name)}, and only it lacks {quoted(close[0])}"
                yield Problem(item.fields[name].place, message, f"did you mean {quoted(close[0])}?")


@check("bad-cell", Severity.ERROR)
def bad_cells(game: Game) -> Iterator[Problem]:
    """A cell must be of the type, and within the range or the choices, that its column declares."""
    for column, cell in _declared(game):
        if fault := _fault(column, cell):
            shown = quoted(cell.text) if cell.text else "empty"
            yield Problem(cell.place, f"{column.name.text} is {shown}{fault[0]}", fault[1])


def _fault(column: Column, cell: Source) -> tuple[str, str] | None:
    number, declared = number_in(cell.text), f"or change what {column.name.place} declares"
    if not cell.text:
        return None if column.optional else ("", f"fill it in, or add optional: true at {column.name.place}")
    choices = (Cell(Source(choice, cell.place)) for choice in column.choices or ())
    if column.choices is not None and not any(Cell(cell) == choice for choice in choices):
        return ", which is not one of its choices", suggest(cell.text, column.choices)
    if column.type == "text":
        return None
    if number is None or (column.type == "whole" and number != int(number)):
        return f", not a {'whole ' * (column.type == 'whole')}number", f"write it in digits, {declared}"
    if column.least is not None and number < column.least:
        return f", under its least of {column.least:g}", f"raise it, {declared}"
    if column.most is not None and number > column.most:
        return f", over its most of {column.most:g}", f"lower it, {declared}"
    return None


@check("unknown-item", Severity.ERROR)
def unknown_items(game: Game) -> Iterator[Problem]:
    """A column that `refers_to` a component must name its items, and not one that has gone."""
    if not any(column.refers_to for part in game.declared for column in part.expect.columns):
        return
    names = {part.id: _names(part) for part in (*game.declared, *game.components)}
    for column, cell in _declared(game) if game.whole else ():
        if (target := column.refers_to) and target.text not in names:
            message = f"there is no component {quoted(target.text)}"
            yield Problem(target.place, message, suggest(target.text, names))
        elif target and slug(cell.text) not in (known := names[target.text]):
            for part in (part.strip() for part in cell.text.split(",")):
                if part and slug(part) not in known:
                    hint = suggest(slug(part), known, "add it, or correct this cell")
                    yield Problem(cell.place, f"{target.text} has no item {quoted(part)}", hint)


def _names(component: Component) -> dict[str, None]:
    return dict.fromkeys(slug(name) for item in component.items for name in (item.id, item.name))
