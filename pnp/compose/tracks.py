"""Where the spaces of a numbered track go."""

import math
from collections.abc import Iterator

from pnp.geometry import Box


def winding(count: int, box: Box, rows: int) -> Iterator[Box]:
    """Left to right, then back again on the next row."""
    columns = math.ceil(count / rows)
    width, height = box.width / columns, box.height / rows
    for index in range(count):
        row, step = divmod(index, columns)
        yield Box(
            box.x + (columns - 1 - step if row % 2 else step) * width, box.y + row * height, width, height
        )


def round_the_edge(count: int, box: Box, depth: float) -> Iterator[Box]:
    """Clockwise from the top left. Each corner is a space, and the sides share the rest by their lengths."""
    inner = box.padded(-depth)
    pairs, odd = divmod(count - 4, 2)
    across = round(pairs * inner.width / (inner.width + inner.height))
    left, top, right, bottom = box.x, box.y, inner.right, inner.bottom
    sides = (
        ((left, top), Box(inner.x, top, inner.width, depth), across, False),
        ((right, top), Box(right, inner.y, depth, inner.height), pairs - across, False),
        ((right, bottom), Box(inner.x, bottom, inner.width, depth), across + odd, True),
        ((left, bottom), Box(left, inner.y, depth, inner.height), pairs - across, True),
    )
    for index, (corner, side, spaces, backwards) in enumerate(sides):
        yield Box(*corner, depth, depth)
        boxes = list(winding(spaces, side, spaces if index % 2 else 1)) if spaces else []
        yield from reversed(boxes) if backwards else boxes
