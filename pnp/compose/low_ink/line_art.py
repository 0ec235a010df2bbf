"""Redraws a finished face as line art: white grounds, outlines, dark symbols and dark text.

What only its colour told apart gets a pattern. The theme may say which; otherwise see `hatching.py`.
"""

import io
import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from pnp import geometry
from pnp.compose.elements.patterns import hatched
from pnp.geometry import Box, outline_box
from pnp.model.game import HATCHINGS
from pnp.scene import Glyphs, Gradient, Group, Image, Mark, Scene, Shape, Stroke
from pnp.scene.bitmaps import Bitmap
from pnp.scene.colours import WHITE, Colour, darkened
from pnp.text.outlines import box_of, fill_at, halo_of

Treatments = Mapping[Colour, str]

# In millimetres, as printed.
_LINE = 0.16
_THICKEST = 0.35
_CASED = 1.3  # a wider stroke, such as a road, becomes its two edges
_SPECK = 0.7
_DOT = 2.6  # a smaller shape is left solid
_SYMBOL = 15.0  # and so is a smaller picture in one colour
_PATTERNED = 9.0  # unless it is larger than this, and its colour has a pattern
_EDGE = 1.2  # of the bleed, that is kept

_DARK, _LIGHT = 0.06, 0.55  # luminances
_SHEER = 0.7  # a less opaque fill is a shadow or a wash


@lru_cache(maxsize=4096)
def _ink(colour: Colour, ratio: float = 5) -> Colour:
    """What was light on dark becomes plainly dark. Other colours keep their hue, for those who have it."""
    if colour.luminance > _LIGHT and max(colour[:3]) - min(colour[:3]) < 60:
        return Colour(45, 45, 45, colour.alpha)
    return darkened(colour, ratio)


class LineArt:
    """A function from Scenes to Scenes. What they share is redrawn once, and is still shared."""

    def __init__(self, treatments: Treatments) -> None:
        self._treatments = treatments
        self._scenes: dict[tuple[Scene, bool], Scene] = {}
        self._groups: dict[tuple[Group, float, bool], Group] = {}

    def __call__(self, scene: Scene, trimmed: bool) -> Scene:
        """Of a `trimmed` one, the outlines that would lie in the bleed are left out."""
        if (scene, trimmed) not in self._scenes:
            self._scenes[scene, trimmed] = self._face(scene, trimmed)
        return self._scenes[scene, trimmed]

    def _face(self, scene: Scene, trimmed: bool) -> Scene:
        marks = [mark for mark in scene.content.marks if not (trimmed and self._is_ground(mark, scene.box))]
        drawn = self._marks(marks, 1)
        if any(isinstance(mark, Shape) and self._is_patterned(mark) for mark in marks):
            drawn = [part for mark in drawn for part in _with_halo(mark)]
        clip = geometry.rectangle(scene.box.padded(_EDGE)) if trimmed else None
        return Scene(scene.size, Group(tuple(drawn), clip=clip))

    def _is_patterned(self, shape: Shape) -> bool:
        return self._treatment(shape) not in ("", "white", "solid", "hidden")

    def _is_ground(self, mark: Mark, face: Box) -> bool:
        """A rectangle over the whole face, with nothing under it worth an outline."""
        if not isinstance(mark, Shape) or len(mark.outline) != 5 or mark.stroke or not mark.fill:
            return False
        return outline_box(mark.outline).padded(0.01).holds(face) and not self._is_patterned(mark)

    def _treatment(self, shape: Shape) -> str:
        return self._of(colour) if (colour := main_colour(shape)) else ""

    def _of(self, colour: Colour) -> str:
        """What is hidden is hidden at any opacity."""
        hidden = self._treatments.get(colour._replace(alpha=1.0)) == "hidden"
        return self._treatments.get(colour, "hidden" if hidden else "")

    def _marks(self, marks: Sequence[Mark], scale: float, is_ground: bool = False) -> list[Mark]:
        drawn: list[Mark] = []
        for index, mark in enumerate(marks, 1):
            match mark:
                case Group(is_shadow=True):
                    pass
                case Group():
                    drawn.append(
                        self._group(mark, scale, is_ground or _bears_text(mark, marks[index : index + 4]))
                    )
                case Shape() if mark.halo and mark.stroke:
                    drawn.append(replace(mark, stroke=mark.stroke._replace(colour=WHITE)))
                case Shape():
                    drawn += [*self._filled(mark, scale), *self._stroked(mark, scale)]
                case Glyphs():
                    drawn.append(mark._replace(colour=_ink(mark.colour._replace(alpha=1.0), 7)))
                case Image():
                    drawn.append(mark._replace(bitmap=_sketch(mark.bitmap)))
                case _:
                    drawn.append(mark)
        return drawn

    def _group(self, group: Group, outer: float, is_ground: bool) -> Group:
        """A small picture in one colour stays solid, unless it `is_ground` for some text."""
        scale = float(f"{outer * group.transform.scale:.4g}") or 1.0
        if (key := (group, scale, is_ground)) not in self._groups:
            is_picture = group.clip is not None or abs(group.transform.scale - 1) > 1e-6
            size = max(group.extent[2:]) * outer if is_picture else math.inf
            colour = _one_colour(group) if size <= _SYMBOL and not is_ground else None
            not_solid = ("hidden", "white", *HATCHINGS) if size > _PATTERNED else ("hidden",)
            if colour and self._of(colour) not in not_solid:
                self._groups[key] = _recoloured(group, _ink(colour))
            else:
                self._groups[key] = replace(
                    group, marks=tuple(self._marks(group.marks, scale, is_ground and size <= _SYMBOL))
                )
        return self._groups[key]

    def _filled(self, shape: Shape, scale: float) -> Iterator[Mark]:
        colour, treatment, box = main_colour(shape), self._treatment(shape), outline_box(shape.outline)
        if colour is None or treatment == "hidden" or (colour.alpha < _SHEER and not treatment):
            return
        shortest, longest = sorted(side * scale for side in box[2:])
        line = Stroke(_ink(colour._replace(alpha=1.0)), _LINE / scale, (), "round", "round")
        plain = replace(shape, stroke=None)
        tiny = longest <= _DOT or shortest <= _SPECK
        if treatment == "solid" or (not treatment and colour.luminance < _DARK and tiny):
            yield replace(plain, fill=line.colour)
        elif longest > _SPECK:
            if colour.alpha >= _SHEER:
                yield replace(plain, fill=WHITE)
            if self._is_patterned(shape) and shortest > 1:
                yield replace(hatched(treatment, box, shape.outline, line, scale), element=shape.element)
            if not (shape.stroke and shape.stroke.colour.alpha >= _SHEER):
                yield replace(shape, fill=None, stroke=line)

    def _stroked(self, shape: Shape, scale: float) -> Iterator[Mark]:
        if (stroke := shape.stroke) is None or self._of(stroke.colour) == "hidden":
            return
        width, sheer = stroke.width * scale, stroke.colour.alpha < _SHEER
        if sheer and (width > _CASED or stroke.colour.luminance > _LIGHT):
            return
        dark = stroke._replace(colour=_ink(stroke.colour))
        if self._of(stroke.colour) == "solid":
            strokes = [dark]
        elif width <= _CASED or shape.fill:
            strokes = [dark._replace(width=min(width, _THICKEST if width > 0.6 else 0.22) / scale)]
        else:
            strokes = [dark, stroke._replace(colour=WHITE, width=stroke.width - 2 * _LINE / scale)]
        yield from (replace(shape, fill=None, stroke=one) for one in strokes)


def _bears_text(group: Group, later: Sequence[Mark]) -> bool:
    if not (texts := [box_of(mark) for mark in later if isinstance(mark, Glyphs)]):
        return False
    return any(group.extent.holds(box) and fill_at(group, box.centre) for box in texts)


def main_colour(shape: Shape) -> Colour | None:
    if isinstance(shape.fill, Gradient):
        stops = [colour for _, colour in shape.fill.stops]
        return stops[len(stops) // 2]._replace(alpha=min(colour.alpha for colour in stops))
    return shape.fill


def _with_halo(mark: Mark) -> list[Mark]:
    return [halo_of(mark, WHITE), mark] if isinstance(mark, Glyphs) else [mark]


def _colours(group: Group) -> Iterator[Colour | None]:
    for mark in group.marks:
        if isinstance(mark, Group):
            yield from _colours(mark)
        elif isinstance(mark, Shape):
            yield from filter(None, (main_colour(mark), mark.stroke and mark.stroke.colour))
        else:
            yield None


def _one_colour(group: Group) -> Colour | None:
    colours = _colours(group)
    first = next(colours, None)
    return first if all(colour == first for colour in colours) else None


def _recoloured(group: Group, colour: Colour) -> Group:
    def painted(mark: Mark) -> Mark:
        if isinstance(mark, Shape):
            stroke = mark.stroke and mark.stroke._replace(colour=colour)
            return replace(mark, fill=mark.fill and colour, stroke=stroke)
        return _recoloured(mark, colour) if isinstance(mark, Group) else mark

    return replace(group, marks=tuple(map(painted, group.marks)))


@lru_cache(maxsize=64)
def _sketch(bitmap: Bitmap) -> Bitmap:
    """A photograph as its edges, over a faint grey copy of itself."""
    from PIL import ImageChops, ImageFilter

    from pnp.scene.pixels import on_white, pixels_of

    picture = pixels_of(bitmap, 1200).convert("RGBA")
    picture.thumbnail((1200, 1200))
    grey = on_white(picture).convert("L")
    edges = ImageChops.subtract(grey.filter(ImageFilter.GaussianBlur(max(grey.size) / 200)), grey, scale=0.3)
    sketch = ImageChops.subtract(grey.point(lambda level: 255 - (255 - level) // 8), edges).convert("RGBA")
    sketch.putalpha(picture.getchannel("A"))
    sketch.save(buffer := io.BytesIO(), "PNG", compress_level=3)
    return Bitmap.of(buffer.getvalue())
