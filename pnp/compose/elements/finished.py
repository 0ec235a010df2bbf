"""`art` that is a whole finished face. It keeps the bleed that it has, and gets the rest from its edges."""

from collections.abc import Iterator
from itertools import product
from typing import TYPE_CHECKING

from pnp import geometry
from pnp.compose.drawing import Drawing
from pnp.diagnostics.codes import ART_PROPORTIONS
from pnp.diagnostics.findings import Place, quoted
from pnp.geometry import Box
from pnp.geometry.units import BLEED, INCH, Size
from pnp.read.images.canvases import SHOP_BLEED, trim_for
from pnp.read.images.library import file_of, is_vector
from pnp.scene import Group, Image, Mark, Shape
from pnp.scene.colours import WHITE

if TYPE_CHECKING:
    from pnp.read.images.edges import Edges

_SHORT_OF_BLEED = 0.1  # mm that nobody would miss


def finished(path: str, fit: str, box: Box, place: Place, drawing: Drawing) -> tuple[Group, float]:
    """The face, and its dots per inch. `fit` says what to do with a picture of other proportions."""
    pictures, size = drawing.edition.pictures, Size(box.width, box.height)
    artwork = pictures.header(path, place)
    drawing.files.append(file_of(path))
    drawing.findings += artwork.findings
    (across, down), whole = artwork.scene.size, artwork.scene.box
    is_turned = (across - down) * (size.width - size.height) < 0 and fit != "cover"
    size = size.turned() if is_turned else size
    frame = Box.around(box.centre, *size)
    trim, is_right = trim_for(artwork, is_vector(path), size)
    if not is_right and fit == "cover":
        trim = whole.fitting(*frame.padded(BLEED)[2:])
        trim = trim.padded(-BLEED * trim.width / frame.padded(BLEED).width)
    elif not is_right:
        own = Size(*frame.fitting(*trim[2:])[2:])
        message = f"{quoted(path)} has other proportions than {size}, so it is printed at {own}"
        hint = (
            "export it with the deck's proportions, give the deck its size, or move it to a deck of its own"
        )
        drawing.findings.add(ART_PROPORTIONS.at(place, message, hint))
    onto = geometry.mapping(trim, frame.fitting(*trim[2:]))
    shown = (artwork.bleed or whole).within(trim.padded(SHOP_BLEED / onto.scale))
    covered, outer = onto.around(shown), frame.padded(BLEED)
    edges = pictures.edges(path, shown, not covered.padded(_SHORT_OF_BLEED).holds(outer), place)
    outline = geometry.rectangle(covered, edges.radius * min(covered[2:]) if edges else 0)
    marks: list[Mark] = [*_drawn_out(edges, covered, outer)] if edges else []
    if file_of(path).lower().endswith(".pdf"):  # its page is white where it is bare
        marks.append(Shape(outline, WHITE))
    marks.append(Group((Group((artwork.scene.content,), onto),), clip=outline))
    turn = geometry.turn(90, box.centre) if is_turned else geometry.IDENTITY
    return Group(tuple(marks), turn), INCH / onto.scale


def _drawn_out(edges: "Edges", covered: Box, outer: Box) -> Iterator[Mark]:
    depth = edges.depth * min(covered[2:])
    inner, outer = covered.padded(-depth), geometry.enclosing([outer, covered])
    columns = ((outer.x, inner.x - outer.x), (inner.right, outer.right - inner.right))
    rows = ((outer.y, inner.y - outer.y), (inner.bottom, outer.bottom - inner.bottom))
    for ((y, height), (x, width)), colour in zip(product(rows, columns), edges.corners, strict=True):
        yield Shape(geometry.rectangle(Box(x, y, width, height)), colour)
    boxes = [Box(x, covered.y, width, covered.height) for x, width in columns]
    boxes += [Box(covered.x, y, covered.width, height) for y, height in rows]
    yield from map(Image, boxes, edges.sides)
