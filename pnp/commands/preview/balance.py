"""The spread of each column, for the charts."""

from typing import Any

from pnp.commands.preview.editing import Files
from pnp.commands.stats import Column, columns

_LONGEST_CURVE = 24


def balance_view(files: Files, component: str, by: str) -> dict[str, Any]:
    """The cost comes first, then the other numbers."""
    part = files.component(component)
    cost = next(filter(None, (item.usual("cost") for item in part.items)), None)
    found = list(columns(part, by or None))
    found.sort(key=lambda one: (one.name != (cost and cost.place.column), one.whole.mean is None))
    return {"total": part.total, "columns": list(map(_chart, found))}


def _chart(column: Column) -> dict[str, Any]:
    """Counts are pairs, since a browser would reorder an object's keys. A curve shows its gaps."""
    values = list(column.whole.counts)
    whole = [int(value) for value in values if value.isascii() and value.isdigit()]
    if whole and list(map(str, whole)) == values[: len(whole)] and whole[-1] - whole[0] < _LONGEST_CURVE:
        values[: len(whole)] = map(str, range(whole[0], whole[-1] + 1))
    return {
        "name": column.name,
        "mean": column.whole.mean,
        "counts": [(value, column.whole.counts.get(value, 0)) for value in values],
        "by": [
            (kind, [one.counts.get(value, 0) for value in values], one.mean)
            for kind, one in column.by.items()
        ],
    }
