"""Shortest ways across the map."""

from .content import NEAR, beside


def rings(starts, ground, limit=99):
    """The hexes that are 0, 1, 2… steps from the starts, over this ground."""
    ring = set(starts)
    seen = set(ring)
    for _ in range(limit + 1):
        if not ring:
            return
        yield ring
        ring = (beside(ring) & ground) - seen
        seen |= ring


def steps_to(starts, ground, limit=99):
    return {at: steps for steps, ring in enumerate(rings(starts, ground, limit)) for at in ring}


def route(starts, ground, goals, limit=99):
    """A shortest path from a start to a goal, with both its ends, or None."""
    behind = []
    for ring in rings(starts if goals else (), ground, limit):
        if found := ring & goals:
            path = [min(found)]
            for earlier in reversed(behind):
                path.append(min(NEAR[path[-1]] & earlier))
            return path[::-1]
        behind.append(ring)
    return None
