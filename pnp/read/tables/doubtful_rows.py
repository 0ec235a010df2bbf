"""The rows of a table that may not be items, on too little evidence to leave them out."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from pnp.model.columns import role_of
from pnp.model.source import number_in, slug
from pnp.read.tables.rows import Row

_UNTICKED = ("FALSE", "FAUX", "FALSCH", "FALSO")


def doubtful_rows(rows: Sequence[Row], quantity: str | None) -> Iterator[tuple[int, str]]:
    """Each one's index, and what follows "this row"."""
    widths = [len(row.texts) for row in rows]
    widest = max(widths, default=0)
    if quantity:
        yield from ((index, "may be a total") for index in _sums(rows, widths, quantity))
    elif widest > 1:
        yield from ((index, "may be a title or a remark") for index in _asides(rows, widths))
    for index, row in enumerate(rows):
        if any(column == quantity or role_of(column) == "name" for column in row.merged):
            yield index, "is merged with the one above"
        elif widths[index] < widest and _is_blank(row):
            yield index, "holds nothing to print"


def _is_blank(row: Row) -> bool:
    """As when ids or tick boxes have been filled down ahead of the items."""
    return all(not text or text in _UNTICKED or slug(name) == "id" for name, (text, _) in row.cells.items())


def _sums(rows: Sequence[Row], widths: Sequence[int], quantity: str) -> Iterator[int]:
    """A bare label, whose quantity adds up the fuller rows on one side of it, or all of them."""
    counts = [number_in(row.cells[quantity].text) or 0 for row in rows]
    bare = [index for index, width in enumerate(widths) if width <= 2]
    edges = [-1, *bare, len(rows)]
    runs = [counts[start + 1 : end] for start, end in pairwise(edges)]
    sums = [sum(run) if len(run) > 1 else None for run in runs]
    whole = sum(map(sum, runs)) if len(rows) - len(bare) > 1 else None
    for at, index in enumerate(bare):
        if counts[index] and counts[index] in (sums[at], sums[at + 1], whole):
            yield index


def _asides(rows: Sequence[Row], widths: Sequence[int]) -> Iterator[int]:
    """A lone text that is in capitals when the items are not, or that reads like "Note: …"."""
    shouting = all(row.texts[0].isupper() for row, width in zip(rows, widths, strict=True) if width > 1)
    for index in (index for index, width in enumerate(widths) if width == 1):
        (text,) = rows[index].texts
        first = next(iter(rows[index].cells.values())).text == text
        if first and ((text.isupper() and not shouting) or ": " in text or text.endswith(":")):
            yield index
