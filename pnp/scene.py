"""The one kind of picture that every stage draws and every writer prints.

Millimetres from the top left. A Group that appears more than once (the same object) is stored once.
"""

import hashlib
from array import array
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Literal, NamedTuple

from pnp.colours import Colour
from pnp.findings import Place
from pnp.geometry import IDENTITY, Box, Matrix, Outline, Point, mapping, rectangle, shift
from pnp.units import Size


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


@dataclass(frozen=True, eq=False)
class Shape:
    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    halo: bool = False  # round the text that follows it

    @cached_property
    def digest(self) -> str:
        fill, stroke = self.fill, self.stroke
        parts: list[object] = [*_outlined(self.outline), (self.even_odd,)]
        if isinstance(fill, Gradient):
            stops = (number for offset, colour in fill.stops for number in (offset, *colour))
            parts += ["gradient", (*stops, *fill.start, *fill.end, fill.radius or 0, *fill.transform)]
        pen = [(*stroke.colour, stroke.width, *stroke.dash), stroke.cap, stroke.join] if stroke else []
        return digest_of([*parts, "fill", fill if isinstance(fill, Colour) else (), *pen])


@dataclass(frozen=True, slots=True)
class FontFile:
    """A bundled font's path, or the content of a game's own. The name tells each from all others."""

    name: str
    source: Path | bytes = field(repr=False, compare=False)
    axes: tuple[tuple[str, float], ...] = field(default=(), repr=False, compare=False)

    def __hash__(self) -> int:
        return hash(self.name)


@dataclass(frozen=True, eq=False)
class Family:
    name: str
    styles: tuple[FontFile, ...]  # regular, bold, italic, and both


class Glyphs(NamedTuple):
    """Characters on a baseline. `kerns` is the extra advance after each, in thousandths of the size."""

    font: FontFile
    size: float
    x: float
    y: float
    text: str
    kerns: tuple[int, ...]
    width: float
    colour: Colour
    place: Place | None = None  # of the element that set them, for the referee


@dataclass(frozen=True, slots=True)
class Image:
    """A PNG or JPEG file as it was given. The box is the right way up, even if its pixels are not."""

    box: Box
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
        clip = _outlined(self.clip) if self.clip is not None else ()
        return digest_of([(*self.transform, self.opacity), *clip, *self.marks])


def _outlined(outline: Outline) -> tuple[str, tuple[float, ...]]:
    return "".join([verb for verb, _ in outline]), tuple([n for _, numbers in outline for n in numbers])


def digest_of(parts: Iterable[object]) -> str:
    """Of marks, text, and tuples of numbers. Manifests hold these: a change here reprints every piece.

    Numbers count to single precision, which hides most of the rounding that differs between computers.
    """
    texts, numbers = list[str](), list[float]()
    for part in parts:
        if isinstance(part, Glyphs):
            texts += (part.font.name, part.text)
            numbers += (part.size, part.x, part.y, part.width, *part.colour)
        elif isinstance(part, Group | Shape):
            texts.append(part.digest)
        elif isinstance(part, tuple):
            texts.append(str(len(part)))
            numbers += part
        elif isinstance(part, Image):
            texts.append(hashlib.sha256(part.data).hexdigest())
            numbers += part.box
        elif isinstance(part, str):
            texts.append(part)
    data = "\0".join(texts).encode(errors="replace") + array("f", numbers).tobytes()
    return hashlib.sha256(data).hexdigest()[:16]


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

    def cut_to(self, part: Box) -> "Scene":
        """A part of it, which may take in some of its bleed."""
        return Scene(Size(part.width, part.height), self.shown_in(part._replace(x=0, y=0), part))

    def shown_in(self, target: Box, part: Box | None = None) -> Group:
        """The scene, or a part of it, trimmed and scaled to fill a box."""
        part = part or self.box
        return Group((self.content,), mapping(part, target), rectangle(part))


def moved(marks: Iterable[Mark], x: float, y: float) -> Group:
    return Group(tuple(marks), shift(x, y))
