"""What a writer needs to know of its pages before it starts."""

import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from pnp.geometry import Outline, outline_box
from pnp.scene import LONG, Group, Image, Shape
from pnp.scene.bitmaps import Bitmap


class Usage:
    def __init__(self, roots: Iterable[Group]) -> None:
        pages = list(roots)
        self.repeated: set[Group | Shape] = set()  # these are stored once
        self.widths: dict[Bitmap, float] = {}  # of each picture at its largest, in mm
        if self._count(pages):
            self._measure(pages)

    def _count(self, pages: Sequence[Group]) -> bool:
        """Says whether there are any pictures."""
        seen, kinds = set[Group | Shape](), set[type]()
        waiting: list[Group | Shape] = list(pages)
        while waiting:
            mark = waiting.pop()
            inner = mark.marks if isinstance(mark, Group) else ()
            waiting += [mark.mask] if isinstance(mark, Group) and mark.mask else ()
            if len(inner) == 1 and type(inner[0]) is Group and isinstance(mark, Group) and mark.opacity == 1:
                waiting.append(inner[0])  # it only places another, and is not worth storing itself
            elif mark in seen:
                self.repeated.add(mark)
            else:
                seen.add(mark)
                for one in inner:
                    if type(one) is Group or (type(one) is Shape and len(one.outline) > LONG):
                        waiting.append(one)
                kinds.update(map(type, inner))
        return Image in kinds

    def _measure(self, pages: Sequence[Group]) -> None:
        largest: dict[Group, float] = {}
        waiting = [(page, 1.0) for page in pages]
        while waiting:
            group, outer = waiting.pop()
            scale = outer * max(group.transform.scale, math.hypot(*group.transform[:2]))
            if scale <= largest.get(group, 0):
                continue
            largest[group] = scale
            waiting += [(group.mask, scale)] if group.mask else ()
            for mark in group.marks:
                if isinstance(mark, Group):
                    waiting.append((mark, scale))
                elif isinstance(mark, Image):
                    self.widths[mark.bitmap] = max(self.widths.get(mark.bitmap, 0), mark.extent.width * scale)


def decimals(outline: Outline) -> int:
    """Enough for a thousandth of its size, whatever that is scaled to; and for a dot not to vanish."""
    lines = (math.dist(start, end) for (move, start), (line, end) in pairwise(outline) if move + line == "ML")
    finest = min([max(outline_box(outline)[2:]) / 1000, *filter(None, lines)])
    return min(6, max(2, math.ceil(-math.log10(finest or 1))))
