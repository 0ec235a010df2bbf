"""What a writer needs to know of its pages before it starts."""

import math
from collections.abc import Iterable, Sequence

from pnp.scene import FontFile, Glyphs, Group, Image


class Census:
    def __init__(self, roots: Iterable[Group]) -> None:
        pages = list(roots)
        self.repeated: set[Group] = set()  # these are stored once
        self.characters: dict[FontFile, set[str]] = {}  # of each font that the game brings
        self.widths: dict[bytes, float] = {}  # of each picture at its largest, in mm
        if self._count(pages):
            self._measure(pages)

    def _count(self, pages: Sequence[Group]) -> bool:
        seen, waiting, pictures = set[Group](), list(pages), False
        while waiting:
            if (group := waiting.pop()) in seen:
                self.repeated.add(group)
                continue
            seen.add(group)
            for mark in group.marks:
                if isinstance(mark, Group):
                    waiting.append(mark)
                elif isinstance(mark, Glyphs) and isinstance(mark.font.source, bytes):
                    self.characters.setdefault(mark.font, set()).update(mark.text)
                pictures = pictures or isinstance(mark, Image)
        return pictures

    def _measure(self, pages: Sequence[Group]) -> None:
        largest: dict[Group, float] = {}
        waiting = [(page, 1.0) for page in pages]
        while waiting:
            group, outer = waiting.pop()
            scale = outer * max(group.transform.scale, math.hypot(*group.transform[:2]))
            if scale <= largest.get(group, 0):
                continue
            largest[group] = scale
            for mark in group.marks:
                if isinstance(mark, Group):
                    waiting.append((mark, scale))
                elif isinstance(mark, Image):
                    self.widths[mark.data] = max(self.widths.get(mark.data, 0), mark.box.width * scale)
