"""Rows into items: each gets a quantity and an id."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence

from pnp.diagnostics.codes import REPEATED_ID
from pnp.diagnostics.findings import Report, quoted
from pnp.model.game import Item
from pnp.model.source import Source, number_in, slug
from pnp.read.tables.headings import FIRST, Headings
from pnp.read.tables.quantities import check_limit, copies_in
from pnp.read.tables.rows import Row, cell_or_empty, columns_of
from pnp.read.yaml.nodes import Node
from pnp.read.yaml.settings import scalar, yaml_map


def cells(node: Node, name: str) -> dict[str, Source]:
    """A YAML mapping as a row."""
    found = {key: scalar(value, key) for key, value in yaml_map(node, name).entries.items()}
    return {key: Source(value.text, value.place._replace(column=key)) for key, value in found.items()}


def with_defaults(fields: Mapping[str, Source], defaults: Mapping[str, Source]) -> dict[str, Source]:
    wanting = {name: value for name, value in defaults.items() if name not in fields or not fields[name].text}
    return {**fields, **wanting}


def named(rows: Sequence[Row], quantity: str | None, headings: Headings) -> list[Row]:
    """Each with its typed id; or one made from its name or first text, and kept clear of all others."""
    columns = columns_of(rows)
    id_column = next((name for name in columns if slug(name) == "id"), "id")
    others = (name for name in columns if name not in (id_column, quantity))
    by_preference = sorted(
        others, key=lambda name: [not some.means(name, "name") for some in (FIRST, headings)]
    )
    typed = [_as_id(row.cells[id_column]) if id_column in row.cells else "" for row in rows]
    taken, uses, result = set(typed), Counter[str](), []
    for row, name in zip(rows, typed, strict=True):
        texts = (row.cells[column].text for column in by_preference if column in row.cells)
        bases = (base for text in texts if number_in(text) is None and (base := slug(text[:40])))
        made, base = name, name or next(bases, "item")
        while not name and (not made or made in taken):
            uses[base] += 1
            made = base if uses[base] == 1 else f"{base}_{uses[base]}"
        taken.add(made)
        result.append(Row(row.cells, row.place, made, row.merged))
    return result


def _as_id(cell: Source) -> str:
    """A number has the noughts that its format gives it."""
    return cell.shown if cell.shown and cell.shown.isdigit() else cell.text


def items_of(
    rows: Sequence[Row],
    quantity: str | None,
    report: Report,
    also: Collection[str] = (),
    worked_out: Callable[[Item, Source | None], Source | None] | None = None,
) -> list[Item]:
    """The rows are `named`. The id and the quantity are not among the fields, unless `also` has them."""
    columns = columns_of(rows)
    kept = [name for name in columns if name in also or (slug(name) != "id" and name != quantity)]
    check_limit(rows, quantity)
    items = []
    for row in rows:
        fields = {column: cell_or_empty(row.cells, column, row.place) for column in kept}
        with report.catching():
            cell = row.cells.get(quantity) if quantity else None
            cell = (
                worked_out(Item(row.id, 1, {**fields, **row.cells}, row.place), cell) if worked_out else cell
            )
            if copies := copies_in(cell, report) if cell else 1:
                items.append(Item(row.id, copies, fields, row.place))
    return items


def with_distinct_ids(items: Sequence[Item], report: Report) -> Iterator[Item]:
    taken, first, uses = {item.id for item in items}, dict[str, Item](), Counter[str]()
    for item in items:
        if (earlier := first.setdefault(item.id, item)) is item:
            yield item
            continue
        made = item.id
        while made in taken:
            uses[item.id] += 1
            made = f"{item.id}_{uses[item.id] + 1}"
        taken.add(made)
        message = (
            f"id {quoted(item.id)} is already used on row {earlier.place.line}, so this is {quoted(made)}"
        )
        report.add(
            REPEATED_ID.at(item.place, message, "rename one of them, or merge the rows and add up qty")
        )
        yield item._replace(id=made)
