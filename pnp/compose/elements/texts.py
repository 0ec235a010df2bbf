"""The `text` element."""

import math

from pnp.compose.drawing import Drawing
from pnp.compose.typesetter import Typesetter
from pnp.geometry import Box, rectangle
from pnp.geometry.units import SMALLEST_TEXT
from pnp.model.layout import Labelled, Scope, Text
from pnp.scene import Glyphs, Mark, Shape, Stroke
from pnp.scene.colours import ALARM
from pnp.text import lines
from pnp.text.outlines import halo_of
from pnp.text.words import Style

_OVERFLOWED = Stroke(ALARM, 0.4)
_SHRINKS_TO = 0.8  # of its size, for text with no min_size


def _style(element: Text, scope: Scope) -> Style:
    return Style(
        element.font(scope),
        element.size(scope),
        element.colour(scope),
        element.leading(scope),
        element.align(scope),
        element.bold(scope),
        element.italic(scope),
        element.capitals(scope),
        element.tracking(scope),
        element.placement.place,
    )


def _floor(element: Text, style: Style, scope: Scope) -> float:
    return element.min_size(scope) if element.min_size else max(SMALLEST_TEXT, style.size * _SHRINKS_TO)


def text(element: Text, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    typesetter = Typesetter(drawing)
    style, printed = _style(element, scope), typesetter.printed(element.text, scope)
    paragraph = typesetter.fitted(printed, style, box, _floor(element, style, scope), element.placement.place)
    if drawing.edition.draft and not paragraph.fits(box.width, box.height):
        return [*paragraph.marks(box), Shape(rectangle(box), None, _OVERFLOWED)]  # from its top, to be read
    marks = paragraph.marks(box, element.valign(scope))
    if halo := element.halo(scope):
        return [*(halo_of(mark, halo) for mark in marks if isinstance(mark, Glyphs)), *marks]
    return marks


def at_full_size(element: Text, width: float, scope: Scope, typesetter: Typesetter) -> lines.Paragraph:
    """Wrapped to a width, and not shrunk, to learn the room that it takes."""
    style, printed = _style(element, scope), typesetter.printed(element.text, scope)
    paragraph = typesetter.measured(printed, style, width)
    if paragraph.width <= width:
        return paragraph
    column, language = Box(0, 0, width, math.inf), typesetter.edition.language
    broken = lines.fit(
        typesetter.words(printed, style), style, column, _floor(element, style, scope), language
    )
    return paragraph._replace(height=max(paragraph.height, broken.height))  # a word may take several lines


def at_least_size(element: Text, width: float, scope: Scope, typesetter: Typesetter) -> lines.Paragraph:
    """Wrapped to a width, and shrunk as far as it may be."""
    style, printed = _style(element, scope), typesetter.printed(element.text, scope)
    style = style._replace(size=min(style.size, _floor(element, style, scope)))
    column, language = Box(0, 0, width, math.inf), typesetter.edition.language
    return lines.fit(typesetter.words(printed, style), style, column, style.size, language)


def label_style(element: Labelled, scope: Scope) -> Style:
    """Of an element that writes its own labels."""
    own, place = element.style, element.placement.place
    return Style(own.font(scope), own.size(scope), own.colour(scope), 1.1, "centre", element=place)
