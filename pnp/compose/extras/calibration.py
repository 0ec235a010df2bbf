"""A two-sided sheet that shows a printer's scale, and how far its backs drift from its fronts.

The front has two long lines. The back has two ladders, whose rungs step across those lines by half a
millimetre each. Seen against the light, the rung that lies on a line is marked with the cure.
"""

from pnp import geometry
from pnp.compose.extras.marks import Footers
from pnp.compose.typesetter import OWN_WORDS, Printed, Typesetter, margin_style
from pnp.geometry import Box, Line, Point, lines_outline
from pnp.geometry.units import PT, Size
from pnp.scene import Group, Mark, Scene, Shape, Stroke, moved
from pnp.scene.colours import BLACK, Colour

_STEPS = [step / 2 for step in range(-12, 13)]
_RUNG = (4.6, 7.0)  # the length of each, in the upright ladder and in the level one
_RULER = 150
_LEADER = Stroke(Colour(170, 170, 170), 0.1)


def calibration(typesetter: Typesetter, name: str, size: Size, offset: Point) -> tuple[str, list[Scene]]:
    """Its title, and its two pages."""
    target, title = _Target(typesetter, Box(0, 0, *size).centre), typesetter.say("Printer calibration")
    front, back = target.front(title), moved(target.back(offset), *offset)
    footer = Footers(typesetter)
    first = Scene.of(size, [*front, footer(f"1/2 · {name}", size)])
    return title, [first, Scene.of(size, [back, footer(f"2/2 · {name}", size)])]


def _ruled(lines: list[Line], width: float) -> Shape:
    return Shape(lines_outline(lines), None, Stroke(BLACK, width))


class _Target:
    def __init__(self, typesetter: Typesetter, centre: Point) -> None:
        self.typesetter = typesetter
        self.x, self.y = centre
        self.level = self.y + 96  # where the level line is; the upright one is on the axis of the flip
        self.style = margin_style()._replace(size=10.5 * PT, colour=BLACK, leading=1.3)

    def _words(self, text: str, x: float, y: float, width: float, size: float = 10.5) -> list[Mark]:
        printed = Printed.of(text, OWN_WORDS)
        paragraph = self.typesetter.wrapped(printed, self.style._replace(size=size * PT), width)
        return paragraph.marks(Box(self.x + x, self.y + y, width, 0))

    def _figure(self, text: str, centre: Point, bold: bool = False) -> list[Mark]:
        style = self.style._replace(size=8 * PT, align="centre", bold=bold)
        return self.typesetter.label(text, Box.around(centre, 14, 4), style)

    def front(self, title: str) -> list[Mark]:
        say = self.typesetter.say
        steps = (
            say(
                "Print this file at **actual size**, on **both sides** of plain paper, "
                "flipped on the **long edge**."
            ),
            say("Both rulers should measure 150 mm. If they do not, turn off “fit to page” and print again."),
            say("Turn the sheet over, and hold it up to the light."),
        )
        numbered = "\n".join(f"**{number}.** {step}" for number, step in enumerate(steps, 1))
        top, span = self.y - 72, len(_STEPS) * _RUNG[1] / 2
        upright = ((self.x, top + 14), (self.x, self.y + 70))
        level = ((self.x - span, self.level), (self.x + span, self.level))
        return [
            *self._words(f"**{title}**", -80, -125, 160, 20),
            *self._words(numbered, -80, -113, 160),
            Group(self._ruler(), geometry.shift(self.x - _RULER / 2, self.y - 82)),
            Group(self._ruler(), geometry.turn(90).then(geometry.shift(self.x - 90, top))),
            _ruled([upright, level], 0.35),
        ]

    def _ruler(self) -> tuple[Mark, ...]:
        ticks: list[Line] = [
            ((mm, 0), (mm, -4 if mm % 10 == 0 else -2.6 if mm % 5 == 0 else -1.5)) for mm in range(_RULER + 1)
        ]
        figures = (mark for mm in range(0, _RULER + 1, 50) for mark in self._figure(str(mm), (mm, -6.4)))
        return (_ruled([((0, 0), (_RULER, 0)), *ticks], 0.15), *figures)

    def back(self, offset: Point) -> list[Mark]:
        say, marks = self.typesetter.say, list[Mark]()
        for index, step in enumerate(_STEPS):
            y, x = self.y - 52 + index * _RUNG[0], self.x + (index - len(_STEPS) / 2) * _RUNG[1]
            upright = ((self.x + step, y), (self.x + step, y + _RUNG[0] - 0.6))
            level = ((x, self.level + step), (x + _RUNG[1] - 0.6, self.level + step))
            across = ((self.x + step + 1, y + 2), (self.x + 8, y + 2))
            down = ((x + 3.2, self.level + step + 1), (x + 3.2, self.level + 8))
            marks += [_ruled([upright, level], 0.35), Shape(lines_outline([across, down]), None, _LEADER)]
            marks += self._figure(f"{step + offset[0]:zg}", (self.x + 12, y + 2), not step)
            marks += self._figure(f"{step + offset[1]:zg}", (x + 3.2, self.level + 10.5), not step)
        reading = say(
            "The two long lines of the front show through. In each ladder, find the rung that lies "
            "on the line, and read its number. The upright ladder gives **X**, "
            "and the level one gives **Y**."
        )
        use = say("Then build your kits with {{ option }}", option="**`--back-offset X,Y`**")
        return [
            *marks,
            *self._words(f"{reading}\n\n{use}", -80, -120, 160),
            *self._words("**X**", -24, 0, 12, 20),
            *self._words("**Y**", -3, 112, 12, 20),
        ]
