"""A face's marks in the order that they are painted, and the colour that lies under each piece of text."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby, repeat
from operator import add, attrgetter
from typing import NamedTuple, cast

from pnp.geometry import IDENTITY, Box, Matrix, Outline, Point, curves, outline_box, transformed
from pnp.scene import NO_TEXT, Glyphs, Group, Image, Mark, Shape
from pnp.scene.colours import WHITE, Colour, contrast
from pnp.text.outlines import box_of


class Setting(NamedTuple):
    """What the groups round a mark do to it."""

    matrix: Matrix = IDENTITY
    opacity: float = 1
    clips: tuple[Outline, ...] = ()  # in the face's own millimetres
    reads_as: str = ""

    def inside(self, group: Group) -> "Setting":
        matrix = self.matrix if group.transform is IDENTITY else group.transform.then(self.matrix)
        clips = self.clips if group.clip is None else (*self.clips, transformed(group.clip, matrix))
        return Setting(matrix, self.opacity * group.opacity, clips, group.reads_as or self.reads_as)

    def shows(self, point: Point) -> bool:
        return all(curves.winds_round(curves.stretches(clip, True), point) for clip in self.clips)

    @property
    def is_scaled(self) -> bool:
        return self.matrix is not IDENTITY and abs(self.matrix.scale - 1) > 1e-6


_LEAST_CONTRAST = 3
_PLAIN = Setting()
_STYLE = attrgetter("font", "size", "colour", "element")


class TextBlock(NamedTuple):
    """Runs of one element that are painted one after another, in one colour and size."""

    runs: Sequence[Glyphs]
    setting: Setting
    own_box: Box  # before the setting's matrix
    beneath: int  # how many layers were painted before it

    @property
    def box(self) -> Box:
        return self.own_box if self.setting.matrix is IDENTITY else self.setting.matrix.around(self.own_box)

    @property
    def text(self) -> str:
        """Of its first run; or of the whole line, if that is placed letter by letter."""
        return self.setting.reads_as.strip() or self.runs[0].text

    @property
    def corners(self) -> list[Point]:
        return [self.setting.matrix.apply(x, y) for x, y in self.own_box.corners]

    def each_run(self) -> Iterator["TextBlock"]:
        """Those that can be seen."""
        runs = (run for run in self.runs if not run.text.isspace())
        blocks = (self._replace(runs=[run], own_box=box_of(run)) for run in runs)
        return (block for block in blocks if self.setting.shows(block.box.centre))


class Layer:
    """A shape or a picture on a face; or a group with no text, which is opened if text lies over it."""

    def __init__(self, mark: Mark, setting: Setting) -> None:
        self.mark = mark
        self.shape = mark if isinstance(mark, Shape) else None
        self._group = mark if isinstance(mark, Group) and not mark.mask else None
        self.setting = setting
        stroke = self.shape and self.shape.stroke
        self.margin = stroke.width * setting.matrix.scale / 2 if stroke else 0
        own = outline_box(mark.outline) if isinstance(mark, Shape) else mark.extent
        self.box = setting.matrix.around(own).padded(self.margin)
        self._covered: dict[object, bool | None] = {}
        self.edges = (self.box.x, self.box.y, self.box.right, self.box.bottom)

    @cached_property
    def inner(self) -> "list[Layer] | None":
        return taken_apart(self._group, self.setting)[0] if self._group else None

    @cached_property
    def _stretches(self) -> list[curves.Stretch]:
        assert self.shape
        return curves.stretches(transformed(self.shape.outline, self.setting.matrix), bool(self.shape.fill))

    @cached_property
    def _cores(self) -> list[Box]:
        """Boxes that it fills, clear of its edge, if it is a rectangle or nearly."""
        if self.setting.clips or not (self.shape and self.shape.fill) or len(self.shape.outline) > 10:
            return []
        left, top, right, bottom = self.edges
        depths = (
            min(part.right - left, right - part.left, part.bottom - top, bottom - part.top)
            for part in self._stretches
        )
        depth = max(depths, default=0)
        core = self.box.padded(-depth - self.margin - 0.01)
        if not curves.winds_round(self._stretches, core.centre):
            return []
        corner = depth - self.margin
        boxes = (core.grown(corner, 0, corner, 0), core.grown(0, corner, 0, corner))
        return [box for box in boxes if not curves.near(self._stretches, box.padded(self.margin))]

    @cached_property
    def wash(self) -> Colour | None:
        fill = self.shape.fill if self.shape and not self.shape.even_odd else None
        return fill.faded(self.setting.opacity) if isinstance(fill, Colour) else None

    def covers(self, text: TextBlock, box: Box) -> bool | None:
        """Whether its fill is under all of a text or none of it; None if neither, or if its line is."""
        for core in self._cores:
            if core.holds(box):
                return True
        if self.shape is None or self.shape.halo:
            return None
        if (key := (text.own_box, text.setting, len(text.runs))) not in self._covered:
            self._covered[key] = self._covers(self.shape, text, box)
        return self._covered[key]

    def _covers(self, shape: Shape, text: TextBlock, box: Box) -> bool | None:
        near = curves.near(self._stretches, box.padded(self.margin))
        if not near:
            if not (shape.fill and curves.winds_round(self._stretches, box.centre)):
                return False
            if not self.setting.clips:
                return True
        if len(text.runs) > 1:  # its corners say too little of what is between them
            return None
        if shape.stroke and curves.distance_to(box.centre, near) < self.margin + min(box[2:]) / 2:
            return None
        if not shape.fill:
            return False
        points = (*text.corners, box.centre)
        found = {curves.winds_round(self._stretches, at) and self.setting.shows(at) for at in points}
        return found.pop() if len(found) == 1 else None


def _is_picture(group: Group, outer: Setting) -> bool:
    """Art, or a piece in a figure. Its own text is not judged."""
    return group.clip is not None and abs(group.transform.then(outer.matrix).scale - 1) > 1e-6


def taken_apart(face: Group, outer: Setting = _PLAIN) -> tuple[list[Layer], list[TextBlock]]:
    layers: list[Layer] = []
    texts: list[TextBlock] = []
    _add(face, outer, layers, texts)
    return layers, texts


def _add(group: Group, outer: Setting, layers: list[Layer], texts: list[TextBlock]) -> None:
    plain = group.transform is IDENTITY and group.clip is None and group.opacity == 1 and not group.reads_as
    setting = outer if plain else outer.inside(group)
    for kind, marks in groupby(group.marks, type):
        if kind is Glyphs:
            for _, alike in groupby(cast("Iterator[Glyphs]", marks), _STYLE) if not setting.is_scaled else ():
                texts.append(TextBlock(runs := list(alike), setting, _box_round(runs), len(layers)))
        elif kind is Group:
            for inner in cast("Iterator[Group]", marks):
                if inner.smallest_text < NO_TEXT and not _is_picture(inner, setting):
                    _add(inner, setting, layers, texts)
                elif not inner.is_shadow:
                    layers.append(_layer(inner, setting))
        elif kind is Shape or kind is Image:
            layers += map(_layer, marks, repeat(setting))


_layer = lru_cache(maxsize=4096)(Layer)  # the marks that faces share are measured once


def _box_round(runs: Sequence[Glyphs]) -> Box:
    """They are of one font and size."""
    if len(runs) == 1:
        return box_of(runs[0])
    _, _, xs, ys, _, widths, _, _ = zip(*runs, strict=True)
    left, top = min(xs), min(ys) - box_of(runs[0]).height
    return Box(left, top, max(map(add, xs, widths)) - left, max(ys) - top)


def ground_of(text: TextBlock, layers: Sequence[Layer]) -> Colour | None:
    """The one colour under all of a text, if there is one. A halo hides it, unless that is as faint."""
    washes: list[Colour] = []
    box, glyphs = text.box, text.runs[0]
    for layer in _under(box, layers[: text.beneath]):
        if layer.shape and layer.shape.halo and layer.shape.stroke and layer.shape.element == glyphs.element:
            if contrast(glyphs.colour, layer.shape.stroke.colour) < _LEAST_CONTRAST:
                continue
            return None
        if (covers := layer.covers(text, box)) is None or (covers and layer.wash is None):
            return None
        if covers and layer.wash:
            if layer.wash.alpha == 1 and not washes:
                return layer.wash
            washes.append(layer.wash)
            if layer.wash.alpha == 1:
                break
    ground = WHITE
    for wash in reversed(washes):
        ground = wash.over(ground)
    return ground


def _under(box: Box, layers: Sequence[Layer]) -> Iterator[Layer]:
    """The topmost first."""
    x, y, width, height = box
    for layer in reversed(layers):
        left, top, right, bottom = layer.edges
        if top < y + height and y < bottom and left < x + width and x < right:
            yield from (layer,) if layer.inner is None else _under(box, layer.inner)
