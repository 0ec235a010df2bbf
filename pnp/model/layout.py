"""The elements that a layout is made of.

An element's first field of its own is the value of the key that names it, as in `rect: cream`. The other
fields are its options. Each field states the kind of value it takes, and the reader works from that.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, NamedTuple, Protocol, Self, TypeVar

from pnp.diagnostics.findings import Place
from pnp.geometry import Outline, Point
from pnp.geometry.units import Length, Size
from pnp.model.source import Source
from pnp.scene import Family
from pnp.scene.colours import Colour

T_co = TypeVar("T_co", covariant=True)
Scope = Mapping[str, Any]
Spot = tuple[Length, Length]
Area = tuple[Length, Length, Length, Length]


@dataclass(frozen=True)
class Value(Generic[T_co]):
    """A setting. Call it with the names in scope, since it may be a `Formula`."""

    place: Place

    def __call__(self, scope: Scope) -> T_co:
        raise NotImplementedError


@dataclass(frozen=True)
class Constant(Value[T_co]):
    """One that holds no expression."""

    value: T_co

    def __call__(self, scope: Scope) -> T_co:
        return self.value


class Computed(Protocol):
    """A setting that is always a `Formula`."""

    @property
    def compute(self) -> Callable[[Scope], Any]: ...


class Blend(NamedTuple):
    """A gradient that has yet to be laid over a box. With no angle it is radial."""

    stops: tuple[tuple[float, Colour], ...]
    angle: float | None


Fill = Colour | Blend | None


class Shadow(NamedTuple):
    colour: Colour
    offset: Point
    blur: float


Names = tuple[tuple[str, Computed], ...]


class Loop(NamedTuple):
    names: tuple[str, ...]
    over: Value[Any]


class Option(NamedTuple):
    kind: str  # of value
    default: str | None  # as YAML would give it
    key: str | None  # if it is not its field's name


def option(kind: str, default: str | None = None, key: str | None = None) -> Any:
    return Option(kind, default, key)


class Options:
    """A value whose fields are declared with `option`. Thirty dataclasses would slow pnp's start."""

    declared: ClassVar[list[tuple[str, Option]]] = []  # its own fields, then those that it inherits

    def __init_subclass__(cls) -> None:
        """The declarations leave the class, since a field that hides one of them is slower to read."""
        own = [(name, value) for name, value in vars(cls).items() if isinstance(value, Option)]
        cls.declared = own + cls.declared
        for name, _ in own:
            delattr(cls, name)

    def __init__(self, **values: object) -> None:
        vars(self).update(values)

    def __eq__(self, other: object) -> bool:
        return type(other) is type(self) and vars(other) == vars(self)

    def changed(self, **values: object) -> Self:
        return type(self)(**vars(self) | values)

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"{name} cannot be changed")


class Repetition(Options):
    """Whether something is drawn or checked, how often, and with which names."""

    place: Place
    loop: Loop | None = option("loop", key="for")
    names: Names | None = option("names", key="with")
    condition: Computed | None = option("condition", key="if")


class Placement(Repetition):
    """The options that every element has."""

    indent: int  # with its place, this finds it in its file
    box: Value[Area] | None = option("area")
    inset: Value[Area] | None = option("margins")
    at: Value[Spot] | None = option("spot")
    width: Value[Length | Literal["auto"]] | None = option("extent")
    height: Value[Length | Literal["auto"]] | None = option("extent")
    bleed: Value[bool] | None = option("flag")
    optional: Value[bool] | None = option("flag")
    rotate: Value[float] | None = option("number")
    opacity: Value[float] | None = option("fraction")
    lang: Value[str] | None = option("language")
    stamp: Value[bool] | None = option("flag")
    whole: Value[bool] | None = option("flag")
    mask: Value[str] | None = option("word")
    shadow: Value[Shadow | None] | None = option("shadow")


class Element(Options):
    placement: Placement


Layout = tuple[Element, ...]


class Pen(Options):
    """The options of anything that has an outline."""

    stroke: Value[Colour | None] = option("colour", "none")  # a pen's own default replaces this one
    stroke_width: Value[float] = option("distance", "0.3")
    dash: Value[tuple[float, ...]] | None = option("distances")
    cap: Value[Literal["round", "butt", "square"]] = option("round|butt|square", "round")
    join: Value[Literal["round", "miter", "bevel"]] = option("round|miter|bevel", "round")


class Rect(Element):
    fill: Value[Fill] = option("fill")
    pen: Pen = option("pen")
    radius: Value[Length] = option("length", "0")


class Ellipse(Element):
    fill: Value[Fill] = option("fill")
    pen: Pen = option("pen")


class Circle(Ellipse):
    pass


class Polygon(Element):
    fill: Value[Fill] = option("fill")
    pen: Pen = option("pen")
    points: Value[int] = option("corners", "6")
    inner: Value[float] | None = option("fraction")


class Path(Element):
    outline: Value[Outline] = option("outline")
    pen: Pen = option("pen")
    fill: Value[Fill] = option("fill", "none")


class Trail(Element):
    """The options of a line, however its points are given."""

    pen: Pen = option("pen", "ink")
    smooth: Value[bool] = option("flag", "false")
    radius: Value[float] = option("distance", "0")
    rough: Value[float] = option("distance", "0")
    offset: Value[float] = option("number", "0")
    trim: Value[float] = option("distance", "0")
    end_width: Value[float] | None = option("distance")
    arrow: Value[str] = option("none|end|both", "none")
    along: Layout | None = option("elements")
    every: Value[float] | None = option("spacing")
    turn: Value[str] = option("follow|upright|never", "follow")
    dots: Layout | None = option("elements")


class Line(Trail):
    points: Value[tuple[Spot, ...]] = option("spots")


class Plot(Trail):
    values: Value[tuple[float, ...]] = option("list of numbers")
    scale: Value[tuple[float, float]] = option("scale", "")


class Rosette(Element):
    colour: Value[Colour] = option("ink")
    points: Value[int] = option("corners", "12")
    inner: Value[float] = option("fraction", "0.6")
    strands: Value[int] = option("strands", "6")
    stroke_width: Value[float] = option("distance", "0.12")


class CellShape(Element):
    fill: Value[Fill] = option("fill")
    pen: Pen = option("pen")
    radius: Value[float] = option("distance", "0")


class Region(Element):
    cells: Value[tuple[tuple[Point, ...], ...]] = option("cell shapes")
    pen: Pen = option("pen")
    fill: Value[Fill] = option("fill", "none")
    radius: Value[float] = option("distance", "0")
    rough: Value[float] = option("distance", "0")


class Pattern(Element):
    kind: Value[str] = option("hatch|crosshatch|dots|dashes|waves|peaks|tufts")
    colour: Value[Colour] = option("ink", "ink")
    spacing: Value[float] = option("spacing", "3")
    stroke_width: Value[float] = option("distance", "0.3")
    angle: Value[float] = option("number", "0")
    clip: Element = option("shape", "rect")


class Text(Element):
    text: Source = option("message")
    style: Value[str] | None = option("style")
    font: Value[Family] = option("font", "body")
    size: Value[float] = option("type size", "9")
    min_size: Value[float] | None = option("type size")
    colour: Value[Colour] | None = option("ink")
    align: Value[str] | None = option("left|centre|right|justify")
    valign: Value[str] = option("top|middle|bottom", "top")
    leading: Value[float] = option("factor", "1.2")
    tracking: Value[float] = option("number", "0")
    bold: Value[bool] = option("flag", "false")
    italic: Value[bool] = option("flag", "false")
    capitals: Value[bool] = option("flag", "false")
    small_capitals: Value[bool] | None = option("flag")
    features: Value[tuple[str, ...]] | None = option("features")
    underline: Value[bool] | None = option("flag")
    strike: Value[bool] | None = option("flag")
    icon: Value[str] | None = option("word")
    badge: Value[str] | None = option("word")
    badge_colour: Value[Colour] | None = option("ink")
    keywords: Value[bool] | None = option("flag")
    hyphens: Value[bool] | None = option("flag")
    paragraph_gap: Value[float] | None = option("distance")
    narrow: Value[float] | None = option("narrowing")
    same_size: Value[bool] | None = option("flag")
    halo: Value[Colour | None] | None = option("colour")
    stroke: Value[Colour | None] | None = option("colour")
    stroke_width: Value[float] = option("distance", "0.15")
    plate: Layout | None = option("plate")
    padding: Value[Area] | None = option("margins")
    inside: Element | None = option("shape")
    around: Layout | None = option("elements")
    arc: Value[tuple[float, float]] | None = option("arc")
    along: Value[tuple[Spot, ...]] | None = option("spots")
    variants: tuple[tuple[str, "Text"], ...] = ()  # by each style's name, if an expression chooses one


TextStyle = Mapping[str, Any]  # some of a text's options, as they were read


class Icon(Element):
    name: Value[str] = option("word")
    colour: Value[Colour] = option("ink", "ink")


class Art(Element):
    file: Value[str] = option("word")
    fit: Value[str] = option("contain|cover|stretch", "contain")
    crop: Value[Area | Literal["tight"]] | None = option("part of a picture")
    focus: Value[Spot] | None = option("spot of a picture")
    colour: Value[Colour] = option("ink", "ink")
    recolour: Value[tuple[tuple[Colour, Colour], ...]] | None = option("recolouring")
    tint: Value[tuple[Colour, ...]] | None = option("inks")
    finished: Value[bool] | None = option("flag")


class Piece(Element):
    name: Value[str] = option("word")
    side: Value[str] = option("front|back", "front")
    crop: Value[Area] | None = option("area")
    over: Layout | None = option("elements")


class GroupElement(Element):
    children: Layout = option("elements")
    clip: Element | None = option("shape")


class RowElement(Element):
    children: Layout = option("elements")
    gap: Value[Length] = option("length", "0")
    align: Value[str] = option("left|centre|right", "centre")


class Stack(Element):
    children: Layout = option("elements")
    gap: Value[Length] = option("length", "0")
    valign: Value[str] = option("top|middle|bottom", "top")


class Use(Element):
    children: Layout = option("part")


class Track(Element):
    numbers: Value[range] = option("numbers")
    shape: Value[str] = option("straight|winding|edge", "straight")
    rows: Value[int] = option("count", "2")
    depth: Value[float] = option("spacing", "12")
    marked: Value[tuple[float, ...]] = option("list of numbers", "")
    space: Layout = option("track space", "standard")


class LabelStyle(Options):
    """The options of anything that writes its own labels."""

    font: Value[Family] = option("font", "body")
    size: Value[float] = option("type size", "9")
    colour: Value[Colour] = option("ink", "ink")


class Labelled(Element):
    style: LabelStyle = option("label style")


class Coordinates(Labelled):
    sides: Value[str] = option("top-left|all")
    rows: Value[str] = option("numbers|letters", "numbers")
    columns: Value[str] = option("numbers|letters", "letters")
    gap: Value[float] = option("distance", "1.5")


class Legend(Labelled):
    column: Value[str] = option("word")
    labels: tuple[tuple[str, Source], ...] | None = option("messages")
    columns: Value[int] | None = option("count")


class Slot(Labelled):
    label: Source = option("message")
    card: Value[Size] = option("size", "poker")
    fill: Value[Colour | None] = option("colour", "none")


class TableElement(Labelled):
    headings: tuple[Source, ...] = option("list of messages")
    each: Loop | None = option("loop")
    cells: tuple[Source, ...] | None = option("list of messages")
    blank: Value[int] = option("rows", "0")
    widths: Value[tuple[float, ...]] = option("list of numbers", "")
    fill: Value[Colour] = option("ink", "accent")
    stripe: Value[Colour | None] = option("colour", "paper")


class Compass(Labelled):
    labels: Source = option("message")
    fill: Value[Colour | None] = option("colour", "white")


SHARED = {"pen": Pen, "label style": LabelStyle}  # options that several elements have, by their kind
SHAPES = (Rect, Circle, Ellipse, Polygon, Path, CellShape, Region)
_CONTENTS = (Line, Plot, Rosette, TableElement, Pattern, Text, Icon, Art, Piece)
_CONTAINERS = (GroupElement, RowElement, Stack, Use)
_BOARD_PARTS = (Track, Coordinates, Legend, Slot, Compass)
ELEMENTS: dict[str, type[Element]] = {
    "outline" if kind is CellShape else kind.__name__.removesuffix("Element").lower(): kind
    for kind in (*SHAPES, *_CONTENTS, *_CONTAINERS, *_BOARD_PARTS)
}
