"""The one kind of picture that every stage draws and every writer prints.

Millimetres from the top left. A Group that appears more than once (the same object) is stored once.
A mark's `extent` is a box that it keeps within, in its parent's coordinates. Its `element` is where the
layout element that made it is written; with none, it belongs to its group's.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal, NamedTuple

from pnp import geometry
from pnp.diagnostics.findings import Place
from pnp.geometry import IDENTITY, Box, Matrix, Outline, Point, enclosing, outline_box
from pnp.geometry.units import Size
from pnp.scene.bitmaps import Bitmap
from pnp.scene.colours import Colour


class Gradient(NamedTuple):
    """From `start` to `end`; or, with a radius, from the point `start` out to a circle round `end`."""

    stops: tuple[tuple[float, Colour], ...]
    start: Point
    end: Point
    radius: float | None = None
    transform: Matrix = IDENTITY


NO_TEXT = 1e30
LONG = 40  # segments. An outline with more is worth cropping, and worth storing once
_NOWHERE = Box(0, 0, 0, 0)

Paint = Colour | Gradient


class Stroke(NamedTuple):
    colour: Colour
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    phase: float = 0  # how far into its dashes it starts
    miter_limit: float = 4  # as in SVG

    @property
    def reach(self) -> float:
        """How far from its path it may put ink."""
        return self.width * (
            max(0.75, self.miter_limit / 2) if self.join == "miter" else 0.75 if self.cap == "square" else 0.5
        )


@dataclass(frozen=True, eq=False)
class Shape:
    """An outline that is filled, stroked, or both."""

    outline: Outline
    fill: Paint | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    halo: bool = False  # round the text that follows it
    element: Place | None = None

    @cached_property
    def extent(self) -> Box:
        return outline_box(self.outline).padded(self.stroke.reach if self.stroke else 0)


class FontFile(NamedTuple):
    """A bundled font's path, or the content of a game's own. The name tells each from all others."""

    name: str
    source: str | bytes
    axes: tuple[tuple[str, float], ...] = ()


class Family(NamedTuple):
    name: str
    styles: tuple[FontFile, ...]  # regular, bold, italic, and both


@dataclass(eq=False, slots=True)
class Glyph:
    """One of a font's shapes, made once for all the words that place it alike. Lengths are in ems."""

    id: int
    text: str  # what it stands for: several letters for a ligature, and none for a letter's second part
    advance: float
    x: float = 0  # its offset from the pen, as an accent has
    y: float = 0


@dataclass(eq=False, slots=True)
class Shaped:
    """A word as HarfBuzz set it. Each is made once, so a writer can encode it once."""

    text: str
    glyphs: tuple[Glyph, ...]
    width: float  # ems
    tracking: float = 0
    features: tuple[str, ...] = ()  # OpenType's, beyond the usual
    is_rtl: bool = False  # its glyphs are from left to right all the same, so its first letter's is last


class Glyphs(NamedTuple):
    """Words on a baseline, in one font."""

    font: FontFile
    size: float
    x: float
    y: float
    words: tuple[Shaped, ...]
    width: float
    colour: Colour
    element: Place | None = None

    @property
    def text(self) -> str:
        return "".join([word.text for word in (self.words[::-1] if self.words[0].is_rtl else self.words)])

    @property
    def extent(self) -> Box:
        size = self.size
        return Box(self.x - 0.3 * size, self.y - 1.3 * size, self.width + 0.6 * size, 1.8 * size)


class Image(NamedTuple):
    """Its extent is the right way up, even if its pixels are not."""

    extent: Box
    bitmap: Bitmap
    element: Place | None = None


class Anchor(NamedTuple):
    """A place that links lead to by its `name`. With a title, it is a bookmark."""

    title: str
    level: int = 0
    name: str = ""
    extent: Box = _NOWHERE
    element: Place | None = None


class Link(NamedTuple):
    """`target` is a web address, or # and an anchor's name."""

    extent: Box
    target: str
    element: Place | None = None


class Tag(NamedTuple):
    """A part of a book, for those who cannot see its pages. Its role is one of PDF's, such as P or TD."""

    role: str
    number: int = 0  # its place among its parent's parts
    description: str = ""  # of a figure


@dataclass(frozen=True, eq=False)
class Group:
    """Marks drawn together. `clip` and `mask` are in their own coordinates, before `transform`."""

    marks: tuple["Mark", ...]
    transform: Matrix = IDENTITY
    clip: Outline | None = None
    opacity: float = 1.0
    element: Place | None = None
    mask: "Group | None" = None  # they show as far as this is light
    is_shadow: bool = False  # of the marks that follow it
    is_whole: bool = False  # no seam of a board should cross it, and a mirrored page does not turn it round
    is_stamp: bool = False  # such as a collector's number, which is no reason to print a card again
    reads_as: str = ""  # if they are letters that are placed one by one
    tags: tuple[Tag, ...] = ()  # what they are, from the outside in, within what their own group is

    @cached_property
    def extent(self) -> Box:
        if self.clip is not None:
            return self.transform.around(outline_box(self.clip))
        return self.transform.around(enclosing([mark.extent for mark in self.marks]))

    @cached_property
    def has_whole(self) -> bool:
        return self.is_whole or any(mark.has_whole for mark in self.marks if isinstance(mark, Group))

    @cached_property
    def unstamped(self) -> "Group | None":
        """The same with no stamps in it, if it has any."""
        if self.is_stamp:
            return Group(())
        if not any(mark.unstamped for mark in self.marks if isinstance(mark, Group)):
            return None
        return replace(
            self, marks=tuple((isinstance(mark, Group) and mark.unstamped) or mark for mark in self.marks)
        )

    @cached_property
    def has_tags(self) -> bool:
        return bool(self.tags) or any(mark.has_tags for mark in self.marks if isinstance(mark, Group))

    def glyphs(self) -> Iterator[Glyphs]:
        for mark in self.marks:
            if isinstance(mark, Glyphs):
                yield mark
            elif isinstance(mark, Group) and mark.smallest_text < NO_TEXT:
                yield from mark.glyphs()

    @cached_property
    def smallest_text(self) -> float:
        """The size of its smallest text, before its own transform; or NO_TEXT."""
        sizes = [mark.size for mark in self.marks if isinstance(mark, Glyphs)]
        inner = (mark for mark in self.marks if isinstance(mark, Group) and mark.smallest_text < NO_TEXT)
        return min([NO_TEXT, *sizes, *(mark.smallest_text * mark.transform.scale for mark in inner)])


Mark = Shape | Glyphs | Image | Anchor | Link | Group


class Scene(NamedTuple):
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

    def shown_in(self, target: Box, part: Box | None = None, element: Place | None = None) -> Group:
        """The scene, or a part of it, trimmed and scaled to fill a box."""
        part = part or self.box
        onto_target = geometry.mapping(part, target)
        return Group((self.content,), onto_target, geometry.rectangle(part), element=element)


def moved(marks: Iterable[Mark], x: float, y: float, tags: tuple[Tag, ...] = ()) -> Group:
    return Group(tuple(marks), geometry.shift(x, y), tags=tags)


def tagged(marks: Iterable[Mark], *tags: Tag) -> Group:
    return Group(tuple(marks), tags=tags)
