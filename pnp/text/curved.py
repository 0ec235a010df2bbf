"""One line of text that follows a curve, letter by letter."""

import math
from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate, pairwise

from pnp.geometry import Box, Point, shift, turn
from pnp.scene import Group
from pnp.text.lines import ALIGNMENT, Line, left_to_right
from pnp.text.words import Run, single_letters, word_of


def arc(box: Box, start: float, end: float, inset: float) -> list[Point]:
    """Inside the circle that fits a box. Angles are in degrees, clockwise from the top."""
    (x, y), radius, steps = box.centre, max(0.01, min(box[2:]) / 2 - inset), max(1, round(abs(end - start)))
    angles = (math.radians(start + (end - start) * step / steps) for step in range(steps + 1))
    return [(x + radius * math.sin(angle), y - radius * math.cos(angle)) for angle in angles]


def length_of(path: Sequence[Point]) -> float:
    return sum(math.dist(*pair) for pair in pairwise(path))


def along(line: Line, path: Sequence[Point]) -> Group:
    """The middle of its capitals lies on the path, which has two different points or more."""
    reached = list(accumulate((math.dist(*pair) for pair in pairwise(path)), initial=0.0))

    def point(distance: float) -> Point:
        at = max(1, min(len(path) - 1, bisect(reached, distance)))
        (x0, y0), (x1, y1) = path[at - 1], path[at]
        share = (distance - reached[at - 1]) / (reached[at] - reached[at - 1] or 1)
        return x0 + (x1 - x0) * share, y0 + (y1 - y0) * share

    style, letters = line.style._replace(align="left"), list[Group]()
    pen = (reached[-1] - line.width) * ALIGNMENT[line.style.align]
    for letter in (letter for part in left_to_right(line.parts) for letter in single_letters(part)):
        width = letter.width * style.size
        middle, reach = pen + width / 2, max(width / 2, 0.05)
        (x0, y0), (x1, y1) = point(middle - reach), point(middle + reach)
        marks = Line([word_of([letter])], style, width, 0, scale=line.scale).marks(
            Box(-width / 2, 0, width, 0)
        )
        into_place = turn(math.degrees(math.atan2(y1 - y0, x1 - x0))).then(shift(*point(middle)))
        letters.append(Group(tuple(marks), into_place))
        pen += width
    text = "".join(part.shaped.text for part in line.parts if isinstance(part, Run))
    # Without the space, a PDF's reader joins its last word to the next text.
    return Group(tuple(letters), element=style.element, reads_as=f"{text} ")
