"""Where the spaces of a numbered track go."""

import math
from collections.abc import Iterator

from pnp.diagnostics.codes import BAD_VALUE
from pnp.geometry import Box
from pnp.model.layout import Scope, Track


def spaces(track: Track, box: Box, scope: Scope) -> Iterator[Box]:
    count, depth = len(track.numbers(scope)), track.depth(scope)
    match track.shape(scope):
        case "straight":
            return winding(count, box, count if box.height > box.width else 1)
        case "winding":
            return winding(count, box, track.rows(scope))
    if count < 8 or 2 * depth >= min(box.width, box.height):
        hint = "give it 8 spaces or more, and a box more than twice its depth"
        raise BAD_VALUE.fault(track.placement.place, "this track cannot go round its box", hint)
    return round_the_edge(count, box, depth)


def winding(count: int, box: Box, rows: int) -> Iterator[Box]:
    """Left to right, then back again on the next row."""
    columns = math.ceil(count / rows)
    width, height = box.width / columns, box.height / rows
    for index in range(count):
        row, step = divmod(index, columns)
        column = columns - 1 - step if row % 2 else step
        yield Box(box.x + column * width, box.y + row * height, width, height)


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
    for index, (corner, side, number, backwards) in enumerate(sides):
        yield Box(*corner, depth, depth)
        boxes = list(winding(number, side, number if index % 2 else 1)) if number else []
        yield from reversed(boxes) if backwards else boxes
