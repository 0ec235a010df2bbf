"""A scene with nothing see-through in it, as PDF/X-1a needs.

What shows through anything becomes pixels. Text is lifted clear of them where that changes nothing.
"""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

from PIL import Image as Pillow
from PIL import ImageChops

from pnp.geometry import IDENTITY, Box, Matrix, enclosing, rectangle
from pnp.geometry.units import INCH, Size
from pnp.scene import NO_TEXT, Glyphs, Gradient, Group, Image, Mark, Scene, Shape
from pnp.scene.bitmaps import Bitmap
from pnp.scene.digest import digest
from pnp.scene.pixels import opened
from pnp.write.png import rendered
from pnp.write.rasters import png_bytes

_DPI, _LEAST_DPI, _MOST_PIXELS = 400, 150, 40_000_000
_TRIAL_DPI, _UNLIKE = 100, 24  # and a difference of shade, of 255, that is seen
_MOST_PATCHES = 24


class _Leaf(NamedTuple):
    box: Box  # on the page
    is_sheer: bool
    is_text: bool


@lru_cache(maxsize=1024)
def _has_alpha(bitmap: Bitmap) -> bool:
    """Another PDF's page may hold any colours at all."""
    return bool(bitmap.page) or opened(bitmap.data).has_transparency_data


@lru_cache(maxsize=65536)
def _holds_sheer(group: Group) -> bool:
    return _is_blended(group) or any(map(_is_sheer, group.marks))


def _is_blended(group: Group) -> bool:
    return group.opacity < 1 or group.mask is not None


def _is_sheer(mark: Mark) -> bool:
    match mark:
        case Group():
            return _holds_sheer(mark)
        case Image():
            return _has_alpha(mark.bitmap)
        case Glyphs():
            return mark.colour.alpha < 1
        case Shape(fill=fill, stroke=stroke):
            fills = [colour for _, colour in fill.stops] if isinstance(fill, Gradient) else [fill]
            return any(colour.alpha < 1 for colour in (*fills, stroke and stroke.colour) if colour)
    return False


def _opens(mark: Mark) -> bool:
    """Whether its own marks are looked at one by one."""
    return (
        isinstance(mark, Group)
        and not _is_blended(mark)
        and (mark.smallest_text < NO_TEXT or _holds_sheer(mark))
    )


def _leaves(group: Group, outer: Matrix) -> Iterator[_Leaf]:
    matrix = group.transform.then(outer)
    for mark in group.marks:
        if isinstance(mark, Group) and _opens(mark):
            yield from _leaves(mark, matrix)
        else:
            is_sheer = _is_sheer(mark)
            yield _Leaf(matrix.around(mark.extent), is_sheer, isinstance(mark, Glyphs) and not is_sheer)


def _only(group: Group, wanted: set[int], numbers: Iterator[int] | None = None) -> Group:
    """With the leaves of these numbers. One that loses none stays itself, and so is still stored once."""
    numbers, marks = numbers or count(), list[Mark]()
    for mark in group.marks:
        if isinstance(mark, Group) and _opens(mark):
            marks += [inner] if (inner := _only(mark, wanted, numbers)).marks else []
        elif next(numbers) in wanted:
            marks.append(mark)
    return group if tuple(marks) == group.marks else replace(group, marks=tuple(marks))


def _pixels(scene: Scene, area: Box, dpi: float) -> Pillow.Image:
    width, height = (max(1, round(side * dpi / INCH)) for side in area[2:])
    size = Size(width * INCH / dpi, height * INCH / dpi)
    (picture,) = rendered(
        [Scene(size, scene.shown_in(Box(0, 0, *size), area))], (width, height), dpi, clear=False
    )
    return picture


class Flattener:
    def __init__(self) -> None:
        self._patches: dict[tuple[str, Box], Bitmap] = {}  # the cards of a deck often share theirs

    def __call__(self, scene: Scene) -> Scene:
        if not _holds_sheer(root := Group((scene.content,))):
            return scene
        leaves = list(_leaves(root, IDENTITY))
        sheer = {at for at, leaf in enumerate(leaves) if leaf.is_sheer}
        boxes = [
            leaves[at].box.padded(0.2).within(scene.box)
            for at in sorted(sheer)
            if leaves[at].box.meets(scene.box)
        ]
        if not boxes:
            return Scene(scene.size, _only(root, set(range(len(leaves))) - sheer))
        area, under = enclosing(boxes), set(range(max(sheer) + 1))
        lifted = self._lifted(scene, root, leaves, under)
        patch = Image(area, self._patch(Scene(scene.size, _only(root, under - lifted)), area))
        windows = boxes if len(boxes) <= _MOST_PATCHES else [area]
        marks = (
            _only(root, under - sheer - lifted),
            Group((patch,), clip=tuple(segment for box in windows for segment in rectangle(box))),
            _only(root, lifted | set(range(len(under), len(leaves)))),
        )
        return Scene.of(scene.size, marks)

    def _lifted(self, scene: Scene, root: Group, leaves: Sequence[_Leaf], under: set[int]) -> set[int]:
        """The texts that nothing is painted over."""
        if not (texts := {at for at in under if leaves[at].is_text}):
            return texts
        trials = ([_only(root, under)], [_only(root, under - texts), _only(root, texts)])
        before, after = (_pixels(Scene.of(scene.size, marks), scene.box, _TRIAL_DPI) for marks in trials)
        unlike = (
            ImageChops.difference(before, after).convert("L").point(lambda shade: 255 * (shade > _UNLIKE))
        )

        def is_clear(box: Box) -> bool:
            left, top, right, bottom = (
                round(edge * _TRIAL_DPI / INCH) for edge in (*box[:2], box.right, box.bottom)
            )
            return not unlike.crop((left, top, right, bottom)).getbbox()

        return {at for at in texts if is_clear(leaves[at].box)}

    def _patch(self, scene: Scene, area: Box) -> Bitmap:
        if (key := (digest(scene), area)) not in self._patches:
            dpi = max(
                _LEAST_DPI, min(_DPI, INCH * math.sqrt(_MOST_PIXELS / max(1, area.width * area.height)))
            )
            self._patches[key] = replace(Bitmap.of(png_bytes(_pixels(scene, area, dpi))), whole=True)
        return self._patches[key]
