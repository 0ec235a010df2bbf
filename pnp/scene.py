"""The one kind of picture that every stage draws and every writer prints.

Millimetres from the top left. A Group that appears more than once (the same object) is stored once.
"""

import hashlib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from pnp.findings import Place
from pnp.geometry import IDENTITY, Box, Matrix, Outline, Point, mapping, rectangle, shift
from pnp.units import Size


class Colour(NamedTuple):
    red: int
    green: int
    blue: int
    alpha: float = 1.0

    @property
    def hex(self) -> str:
        return f"#{self.red:02x}{self.green:02x}{self.blue:02x}"

    def faded(self, opacity: float) -> "Colour":
        return self._replace(alpha=self.alpha * opacity)


BLACK = Colour(0, 0, 0)
WHITE = Colour(255, 255, 255)


@dataclass(frozen=True, slots=True)
class Gradient:
    """From `start` to `end`; or, with a radius, from the point `start` out to a circle round `end`."""

    stops: tuple[tuple[float, Colour], ...]
    start: Point
    end: Point
    radius: float | None = None
    transform: Matrix = IDENTITY


Paint = Colour | Gradient


@dataclass(frozen=True, slots=True)
class Stroke:
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"


@dataclass(frozen=True, slots=True)
class Shape:
    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False


@dataclass(frozen=True, slots=True)
class FontFile:
    name: str
    path: Path = field(repr=False)  # kept out of digests, which are the same on every computer


@dataclass(frozen=True, slots=True)
class Glyphs:
    """Characters on a baseline. `kerns` is the extra advance after each, in thousandths of the size."""

    font: FontFile
    size: float
    x: float
    y: float
    text: str
    kerns: tuple[int, ...]
    colour: Colour
    place: Place | None = field(default=None, repr=False)  # of the element that set them, for the referee


@dataclass(frozen=True, slots=True)
class Image:
    box: Box
    format: Literal["png", "jpeg"]
    data: bytes


@dataclass(frozen=True, slots=True)
class Anchor:
    """A place that links lead to by its `name`. With a title, it is a bookmark."""

    title: str
    level: int = 0
    name: str = ""


@dataclass(frozen=True, slots=True)
class Link:
    """`target` is a web address, or # and an anchor's name."""

    box: Box
    target: str


@dataclass(frozen=True, eq=False)
class Group:
    """Marks drawn together. `clip` is in their own coordinates, before `transform`."""

    marks: tuple["Mark", ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0

    @cached_property
    def digest(self) -> str:
        """Changes when the look does."""
        marks = [mark.digest if isinstance(mark, Group) else mark for mark in self.marks]
        return hashlib.sha256(repr((marks, self.transform, self.clip, self.opacity)).encode()).hexdigest()[
            :16
        ]


Mark = Shape | Glyphs | Image | Anchor | Link | Group


@dataclass(frozen=True)
class Scene:
    """A picture of a given size. A piece's marks may reach past it, into the bleed."""

    size: Size
    content: Group

    @staticmethod
    def of(size: Size, marks: Iterable[Mark]) -> "Scene":
        return Scene(size, Group(tuple(marks)))

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    def shown_in(self, target: Box, part: Box | None = None) -> Group:
        """The scene, or a part of it, trimmed and scaled to fill a box."""
        part = part or self.box
        return Group((self.content,), mapping(part, target), rectangle(part))


def moved(marks: Iterable[Mark], x: float, y: float) -> Group:
    return Group(tuple(marks), shift(x, y))


def repeated_groups(roots: Iterable[Group]) -> set[Group]:
    """The groups that are drawn more than once, which a writer stores once."""
    seen: set[Group] = set()
    repeated: set[Group] = set()
    waiting = list(roots)
    while waiting:
        group = waiting.pop()
        if group in seen:
            repeated.add(group)
        else:
            seen.add(group)
            waiting.extend(mark for mark in group.marks if isinstance(mark, Group))
    return repeated
