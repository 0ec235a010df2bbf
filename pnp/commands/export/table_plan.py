"""Where things lie on a virtual table of a fixed size."""

from collections.abc import Callable, Sequence

from pnp.geometry import Box
from pnp.geometry.units import Size

_GAP = 8


def _laid(sizes: Sequence[Size], room: Box) -> list[Box] | None:
    """The largest first, each as high and then as far left as it will go."""
    free, found = [room], dict[int, Box]()
    for at in sorted(range(len(sizes)), key=lambda at: -sizes[at].width * sizes[at].height):
        width, height = (side + _GAP for side in sizes[at])
        if not (holes := [hole for hole in free if hole.width >= width and hole.height >= height]):
            return None
        taken = Box(*min(holes, key=lambda hole: (round(hole.y), hole.x))[:2], width, height)
        found[at], parts = taken.padded(-_GAP / 2), [part for hole in free for part in _left_of(hole, taken)]
        parts = list(dict.fromkeys(parts))
        free = [part for part in parts if not any(other != part and other.holds(part) for other in parts)]
    return [found[at] for at in range(len(sizes))]


def _left_of(hole: Box, taken: Box) -> list[Box]:
    """The largest boxes that remain of it."""
    if not hole.meets(taken.padded(-0.01)):
        return [hole]
    parts = (
        hole._replace(width=taken.x - hole.x),
        hole._replace(height=taken.y - hole.y),
        hole._replace(x=taken.right, width=hole.right - taken.right),
        hole._replace(y=taken.bottom, height=hole.bottom - taken.bottom),
    )
    return [part for part in parts if min(part[2:]) > _GAP]


def largest_plan(
    sizes: Callable[[float], Sequence[Size]], room: Callable[[float], Box], most: float
) -> tuple[float, list[Box]] | None:
    """The largest scale at which they all fit, and their places."""
    for scale in (most * 0.95**step for step in range(90)):
        if (boxes := _laid(sizes(scale), room(scale))) is not None:
            return scale, boxes
    return None
