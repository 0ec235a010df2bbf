"""What shows in a part of a scene, as in one tile of a board."""

from collections.abc import Iterator
from dataclasses import replace

from pnp import curves, geometry
from pnp.compose.extents import extent
from pnp.geometry import IDENTITY, Box, Matrix, Outline
from pnp.scene import Group, Scene, Shape, digest_of


def culled(scene: Scene, part: Box) -> Scene:
    """Without the marks that are wholly outside a part."""
    return Scene(scene.size, _culled(scene.content, IDENTITY, part))


def _culled(group: Group, outer: Matrix, window: Box) -> Group:
    matrix, marks = group.transform.then(outer), []
    for mark in group.marks:
        if window.meets(reach := matrix.around(extent(mark))):
            large = (
                isinstance(mark, Group) and max(reach[2:]) > max(window[2:]) / 4
            )  # others are worth sharing
            marks.append(_culled(mark, matrix, window) if large and isinstance(mark, Group) else mark)
    return group if tuple(marks) == group.marks else replace(group, marks=tuple(marks))


class Windows:
    """Digests of parts. A road that is moved on one tile leaves those of the others as they were."""

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._stretches: dict[tuple[object, Matrix], list[curves.Stretch]] = {}

    def digest(self, part: Box) -> str:
        return digest_of([part, *self._within(self._scene.content, IDENTITY, part.padded(0.05))])

    def _within(self, group: Group, outer: Matrix, window: Box) -> Iterator[object]:
        matrix, inner = group.transform.then(outer), list[object]()
        for mark in group.marks:
            if not window.meets(reach := matrix.around(extent(mark))):
                continue
            dashed = (
                isinstance(mark, Shape) and mark.stroke and mark.stroke.dash
            )  # its dashes count from its start
            if window.holds(reach) or dashed or not isinstance(mark, Group | Shape):
                inner += [matrix, mark]
            elif isinstance(mark, Group):
                inner += self._within(mark, matrix, window)
            else:
                wider = window.padded(2 * mark.stroke.width * matrix.scale if mark.stroke else 0)
                seen = self._seen(mark, mark.outline, matrix, wider, bool(mark.fill))
                inner += [replace(mark, outline=()), *seen] if seen else []
        if inner and (group.clip is not None or group.opacity < 1):
            yield from ((group.opacity,), *self._seen(group, group.clip or (), matrix, window, filled=True))
        yield from inner

    def _seen(
        self, mark: object, outline: Outline, matrix: Matrix, window: Box, filled: bool
    ) -> list[object]:
        """The pieces of an outline that come into a window, and whether it goes round the window's middle."""
        if (mark, matrix) not in self._stretches:
            self._stretches[mark, matrix] = curves.stretches(geometry.transformed(outline, matrix), filled)
        parts, seen = self._stretches[mark, matrix], set[tuple[float, ...]]()
        for part in curves.near(parts, window):
            if len(part.points) > 2 or window.holds(
                Box(part.left, part.top, part.right - part.left, part.bottom - part.top)
            ):
                seen.add(sum(part.points, ()))
            elif inside := window.cuts(*part.points):
                seen.add(tuple(round(number, 3) + 0.0 for number in sum(inside, ())))
        return [*sorted(seen), *([(1,)] if filled and curves.winds_round(parts, window.centre) else [])]
