"""A rulebook to fold: two pages on each side of each sheet, and the sheets inside one another."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pnp import geometry
from pnp.compose.book.pages import PAGE, TEXT
from pnp.compose.extras.marks import CLEAR
from pnp.geometry import Box
from pnp.geometry.units import Size
from pnp.impose.pages import Page
from pnp.scene import Anchor, Group, Mark, Scene
from pnp.text.outlines import outlining_small_text

_SPINE = 3.5  # the least between the text and the fold; on Letter, any more would take the text under 8 pt


def spreads(count: int) -> Iterator[tuple[int, int]]:
    """The pages, from 0, on the left and right of each side. The paper is turned over its short edge."""
    padded = -(-count // 4) * 4
    for side in range(padded // 2):
        pair = (padded - 1 - side, side)
        yield pair[::-1] if side % 2 else pair


def booklet_pages(scenes: Sequence[Scene], has_cover: bool, paper: Size, is_mirrored: bool) -> list[Page]:
    """A book that reads from right to left is bound on the right."""
    sheet = paper.turned()
    pages = []
    for pair in spreads(len(scenes)):
        marks = [
            _half(scenes[number], has_cover and number == 0, bool(right), sheet)
            for right, number in enumerate(pair[::-1] if is_mirrored else pair)
            if number < len(scenes)
        ]
        clip = geometry.rectangle(Box(0, 0, *sheet).padded(-CLEAR + 0.05))
        pages.append(Page(Scene(sheet, Group(tuple(marks), clip=clip))))
    return pages


def _half(scene: Scene, is_cover: bool, right: bool, sheet: Size) -> Mark:
    """A page's own side margins may lie where the printer leaves the paper blank. A cover has none."""
    inked = scene.box if is_cover else Box(TEXT.x, 0, TEXT.width, PAGE.height)
    spine = 0 if is_cover else _SPINE
    left = sheet.width / 2 + spine if right else CLEAR
    room = Box(left, CLEAR, sheet.width / 2 - CLEAR - spine, sheet.height - 2 * CLEAR)
    placed = geometry.mapping(inked, room.fitting(inked.width, inked.height))
    clip = geometry.rectangle(scene.box) if is_cover else None
    return outlining_small_text(Group((_without_bookmarks(scene.content),), placed, clip))


def _without_bookmarks(page: Group) -> Group:
    """They would be in the order of the sheets. The links still lead to their headings."""

    def plain(slab: Mark) -> Mark:
        if not isinstance(slab, Group) or not any(isinstance(mark, Anchor) for mark in slab.marks):
            return slab
        marks = (mark._replace(title="") if isinstance(mark, Anchor) else mark for mark in slab.marks)
        return replace(slab, marks=tuple(marks))

    return replace(page, marks=tuple(map(plain, page.marks)))
