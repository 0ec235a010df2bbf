"""A page of a book that reads from right to left is set from the left, and then mirrored.

Its columns, lists, tables and running heads change sides. Lines and pictures move, and are not turned round.
"""

from collections.abc import Iterable
from dataclasses import replace

from pnp.geometry import IDENTITY, Matrix, shift, transformed
from pnp.scene import Anchor, Group, Link, Mark, Shape


def mirrored(marks: Iterable[Mark], width: float) -> list[Mark]:
    return [_mirrored(mark, width) for mark in marks]


def _mirrored(mark: Mark, width: float) -> Mark:
    match mark:
        case Anchor():
            return mark
        case Link(extent=box):
            return mark._replace(extent=box._replace(x=width - box.right))
        case Shape():
            return replace(mark, outline=transformed(mark.outline, Matrix(-1, e=width)))
        case Group(clip=None, is_whole=False) if mark.transform[:4] == IDENTITY[:4]:
            return replace(mark, marks=tuple(mirrored(mark.marks, width - 2 * mark.transform.e)))
    return Group((mark,), shift(width - 2 * mark.extent.centre[0], 0))
