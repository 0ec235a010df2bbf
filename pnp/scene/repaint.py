"""The same marks in other colours."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache

from pnp.scene import Glyphs, Gradient, Group, Image, Mark, Shape
from pnp.scene.bitmaps import Bitmap
from pnp.scene.colours import Colour


def repainted(group: Group, change: Callable[[Colour], Colour], pixels: Callable[[Bitmap], Bitmap]) -> Group:
    """What the group shares is still shared. Each colour keeps its opacity."""

    def colour(old: Colour) -> Colour:
        return change(old).faded(old.alpha)

    @cache
    def painted(mark: Mark) -> Mark:
        match mark:
            case Group():
                return replace(mark, marks=tuple(map(painted, mark.marks)))
            case Shape(fill=fill, stroke=stroke):
                if isinstance(fill, Gradient):
                    fill = fill._replace(stops=tuple((at, colour(old)) for at, old in fill.stops))
                elif fill:
                    fill = colour(fill)
                return replace(
                    mark, fill=fill, stroke=stroke and stroke._replace(colour=colour(stroke.colour))
                )
            case Glyphs():
                return mark._replace(colour=colour(mark.colour))
            case Image():
                return mark._replace(bitmap=pixels(mark.bitmap))
        return mark

    return replace(group, marks=tuple(map(painted, group.marks)))
