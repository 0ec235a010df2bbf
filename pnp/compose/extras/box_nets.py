"""The net of a tuck box: four panels in a row, a lid at each end, and flaps."""

from typing import NamedTuple

from pnp.geometry import Box, Line, Outline, Point, Segment
from pnp.geometry.units import Size

_EASE = 1.5  # more than the cards, each way
_THINNEST = 6.0  # a narrower panel cannot be folded by hand
_GLUE, _TUCK, _DUST, _NOTCH = 10.0, 13.0, 12.0, 8.0


class BoxNet(NamedTuple):
    """From the left: the glue flap, the rear, a side, the front, a side. The rear carries the top lid."""

    width: float
    height: float
    depth: float

    @staticmethod
    def around(card: Size, count: int, stock: float) -> "BoxNet":
        """The cards go in by their short end."""
        return BoxNet(min(card) + _EASE, max(card) + _EASE, max(_THINNEST, round(count * stock + _EASE, 1)))

    @property
    def _glue(self) -> float:
        return min(_GLUE, self.depth - 1)

    @property
    def size(self) -> Size:
        return Size(self._glue + 2 * (self.width + self.depth), self.height + 2 * (self.depth + _TUCK))

    @property
    def panels(self) -> dict[str, Box]:
        width, depth, top = self.width, self.depth, self.depth + _TUCK
        rear = Box(self._glue, top, width, self.height)
        front = rear._replace(x=rear.right + depth)
        return {
            "back": rear,
            "left": Box(rear.right, top, depth, self.height),
            "front": front,
            "right": Box(front.right, top, depth, self.height),
            "top": Box(rear.x, _TUCK, width, depth),
            "bottom": Box(front.x, front.bottom, width, depth),
        }

    @property
    def folds(self) -> list[Line]:
        rear, left, front, right, top, bottom = self.panels.values()
        lines: list[Line] = [((x, rear.y), (x, rear.bottom)) for x in (rear.x, left.x, front.x, right.x)]
        across = ((panel, y) for panel in (left, right, top, bottom) for y in (panel.y, panel.bottom))
        return lines + [((panel.x, y), (panel.right, y)) for panel, y in across]

    @property
    def outline(self) -> Outline:
        """Clockwise, from the top of the glue flap."""
        rear, left, front, right, top, bottom = self.panels.values()
        upper, lower, middle = rear.y, rear.bottom, front.centre[0]
        notch = min(_NOTCH, self.width / 4)
        deepest = upper + notch * 1.3
        return (
            ("M", (0, upper + 4)),
            ("L", (rear.x, upper)),
            *_lid((top.x, top.y), (top.right, top.y), -1),
            *self._dust(left.x, left.right, upper, -1),
            ("L", (middle - notch, upper)),
            ("C", (middle - notch, deepest, middle + notch, deepest, middle + notch, upper)),
            *self._dust(right.x, right.right, upper, -1),
            *self._dust(right.right, right.x, lower, 1),
            *_lid((bottom.right, bottom.bottom), (bottom.x, bottom.bottom), 1),
            *self._dust(left.right, left.x, lower, 1),
            ("L", (rear.x, lower)),
            ("L", (0, lower - 4)),
            ("Z", ()),
        )

    def _dust(self, start: float, end: float, y: float, way: int) -> list[Segment]:
        """A flap on a side, tapered so that it clears the lid."""
        reach, taper = way * min(_DUST, self.width / 2 - 1), (end - start) * 0.2
        corners = [(start, y), (start + taper, y + reach), (end - taper, y + reach), (end, y)]
        return [("L", corner) for corner in corners]


def _lid(start: Point, end: Point, way: int) -> list[Segment]:
    """From one far corner of a lid, round its tongue, to the other."""
    (x0, y), x1 = start, end[0]
    tip, bend = y + way * _TUCK, (x1 - x0) / abs(x1 - x0) * min(_TUCK, abs(x1 - x0) / 3)
    return [
        ("L", start),
        ("C", (x0, y + way * _TUCK * 0.6, x0 + bend * 0.4, tip, x0 + bend, tip)),
        ("L", (x1 - bend, tip)),
        ("C", (x1 - bend * 0.4, tip, x1, y + way * _TUCK * 0.6, x1, y)),
    ]
