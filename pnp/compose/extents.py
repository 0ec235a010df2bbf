"""The box that a mark keeps within, in its parent's coordinates. It may be larger than the mark."""

from weakref import WeakKeyDictionary

from pnp.geometry import Box, enclosing, outline_box
from pnp.scene import Glyphs, Group, Image, Link, Mark, Shape
from pnp.text.outlines import box_of

_GROUPS: WeakKeyDictionary[Group, Box] = WeakKeyDictionary()
_MITRE = 2  # of a stroke's width: as far as a sharp corner reaches


def extent(mark: Mark) -> Box:
    match mark:
        case Group():
            if mark not in _GROUPS:
                inside = (
                    outline_box(mark.clip) if mark.clip is not None else enclosing(map(extent, mark.marks))
                )
                _GROUPS[mark] = mark.transform.around(inside)
            return _GROUPS[mark]
        case Shape(stroke=stroke):
            margin = stroke.width * (_MITRE if stroke.join == "miter" else 0.75) if stroke else 0
            return outline_box(mark.outline).padded(margin)
        case Glyphs():
            return box_of(mark).padded(mark.size * 0.6)
        case Image() | Link():
            return mark.box
    return Box(0, 0, 0, 0)
