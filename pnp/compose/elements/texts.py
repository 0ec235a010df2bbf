"""The `text` element."""

import math
from collections.abc import Iterable
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING

from pnp import geometry
from pnp.compose.drawing import Drawing
from pnp.compose.elements.placing import point_in
from pnp.compose.elements.room import note_room
from pnp.compose.elements.shapes import clip_of
from pnp.compose.sharing import Draw
from pnp.compose.typesetter import Printed, Typesetter, overflow
from pnp.diagnostics.codes import BAD_VALUE
from pnp.diagnostics.findings import Place, quoted
from pnp.expressions.scopes import Fixed
from pnp.geometry import Box, Point, curves
from pnp.geometry.units import SMALLEST_TEXT
from pnp.model.layout import SHAPES, Labelled, Scope, Text
from pnp.scene import Mark, Shape, Stroke
from pnp.scene.colours import ALARM, BLACK
from pnp.text import curved, fitting, markup
from pnp.text.lines import Line, Paragraph
from pnp.text.outlines import HALO, edges_of
from pnp.text.paragraphs import Contour
from pnp.text.words import Style, Word

if TYPE_CHECKING:
    from pnp.compose.compiler import Step

# In a scope: the size of each text that has one for all items. While that is being learnt, it is a mapping.
SAME_SIZES = "_same_sizes"
SameSizes = tuple[tuple[Place, float], ...]
_OVERFLOWED = Stroke(ALARM, 0.4)
_SHRINKS_TO = 0.8  # of its size, for text with no min_size
_CLEARANCE = 0.4  # ems, between a text and what it flows round
_PADDING = (0.5, 0.25)  # ems, between a text and the sides and the top of its plate
_OF_ITS_LETTERS = ("underline", "strike", "icon", "badge", "badge_colour")
_NOT_CHOSEN = attrgetter("plate", "around", "placement.shadow")  # they are compiled before a style is known
_ONE_LINE = dict.fromkeys(map(ord, markup.ENDINGS), " ")
_LESS_USUAL = attrgetter(
    *_OF_ITS_LETTERS, "small_capitals", "features", "hyphens", "paragraph_gap", "same_size"
)


def _chosen(element: Text, scope: Scope) -> Text:
    """With the style that its expression names."""
    if not (element.variants and element.style and (name := element.style(scope))):
        return element
    own = dict(element.variants)[name]
    if _NOT_CHOSEN(own) != _NOT_CHOSEN(element):
        message = f"{quoted(name)} has a plate, a shadow or an around, so an expression cannot choose it"
        raise BAD_VALUE.fault(element.style.place, message, "give those on this element, or use if")
    return own


def _prepared(element: Text, scope: Scope, typesetter: Typesetter) -> tuple[Printed, Style, float]:
    """Its words, how they are set, and their least size."""
    align = element.align(scope) if element.align else "centre" if element.arc or element.along else "start"
    style = Style(
        element.font(scope),
        element.size(scope),
        element.colour(scope) if element.colour else typesetter.edition.game.theme.palette["ink"],
        element.leading(scope),
        align,
        element.bold(scope),
        element.italic(scope),
        element.capitals(scope),
        element.tracking(scope),
        element.placement.place,
        align == "justify",
        narrow=element.narrow(scope) if element.narrow else 1,
    )
    printed = typesetter.printed(element.text, scope, not element.keywords or element.keywords(scope))
    floor = element.min_size(scope) if element.min_size else max(SMALLEST_TEXT, style.size * _SHRINKS_TO)
    if any(_LESS_USUAL(element)):
        printed, style = _with_more(element, printed, style, scope)
    return printed, style, floor


def _with_more(element: Text, printed: Printed, style: Style, scope: Scope) -> tuple[Printed, Style]:
    style = style._replace(
        hyphenate=element.hyphens(scope) if element.hyphens else style.hyphenate,
        features=element.features(scope) if element.features else (),
        small_capitals=bool(element.small_capitals and element.small_capitals(scope)),
        paragraph_gap=element.paragraph_gap(scope) / style.size if element.paragraph_gap else None,
    )
    changes = tuple((key, option(scope)) for key in _OF_ITS_LETTERS if (option := getattr(element, key)))
    changes += (("colour", style.colour),) if element.badge and element.colour else ()
    spans = [markup.styled(span, changes) for span in printed.spans] if changes else list(printed.spans)
    if changes and any(span.text for span in spans):
        spans[:0] = markup.icon_before(markup.styled(markup.Span(""), changes), changes)
    if element.same_size and isinstance(sizes := scope.get(SAME_SIZES), tuple):
        size = min(style.size, dict(sizes).get(element.placement.place, style.size))
        share, style = size / style.size, style._replace(size=size)
        spans = [
            one._replace(look=one.look._replace(size=one.look.size * share)) if one.look.size else one
            for one in spans
        ]
    return printed._replace(spans=tuple(spans)), style


def _padding(element: Text, style: Style, box: Box, scope: Scope) -> tuple[float, ...]:
    """Left, top, right and bottom."""
    if element.padding:
        return tuple(
            length.of(room) for length, room in zip(element.padding(scope), box[2:] * 2, strict=True)
        )
    return tuple(ems * style.size for ems in _PADDING * 2) if element.plate else ()


def text(
    element: Text, plate: Draw, around: Iterable["Step"], box: Box, scope: Scope, drawing: Drawing
) -> list[Mark]:
    element, typesetter, place = _chosen(element, scope), Typesetter(drawing), element.placement.place
    printed, style, floor = _prepared(element, scope, typesetter)
    padding = _padding(element, style, box, scope)
    inner = box.grown(*(-side for side in padding)) if padding else box
    beside: list[Mark] = []
    under: list[Mark] = []
    if element.arc or element.along:
        marks, paragraph = _curved(element, printed, style, floor, inner, scope, typesetter)
    else:
        contour = None
        if element.inside or element.around:
            contour, beside = _contour(element, around, box, inner, style, scope, drawing)
        paragraph = typesetter.fitted(printed, style, inner, floor, place, contour)
        if drawing.edition.measures_room:
            least = style._replace(size=min(floor, style.size))
            note_room(printed, style, typesetter, partial(_fits, least, inner, contour, drawing))
        if drawing.edition.draft and not paragraph.fits(inner.width, inner.height):
            # It starts at the top of its box, so that it can be read.
            return [*beside, *paragraph.marks(inner), Shape(geometry.rectangle(inner), None, _OVERFLOWED)]
        marks = paragraph.marks(inner, element.valign(scope))
        if element.plate and marks:
            under = plate(paragraph.bounds(inner, element.valign(scope)).grown(*padding), scope, drawing)
    size = paragraph.style.size
    if (
        element.same_size
        and isinstance(sizes := scope.get(SAME_SIZES), Fixed)
        and element.same_size(scope)
        and marks
    ):
        sizes[place] = min(size, sizes.get(place, size))
    edges = edges_of(marks, element.halo(scope), HALO * size) if element.halo else []
    edges += edges_of(marks, element.stroke(scope), element.stroke_width(scope)) if element.stroke else []
    return [*under, *beside, *edges, *marks] if under or beside or edges else marks


def _fits(least: Style, box: Box, contour: Contour | None, drawing: Drawing, words: list[Word]) -> bool:
    paragraph = fitting.fit(words, least, box, least.size, drawing.edition.language, contour)
    return paragraph.fits(box.width, box.height)


def _contour(
    element: Text,
    around: Iterable["Step"],
    box: Box,
    inner: Box,
    style: Style,
    scope: Scope,
    drawing: Drawing,
) -> tuple[Contour, list[Mark]]:
    """The room that is left, and what the text flows round. A shape keeps its room even with no colour."""
    from pnp.compose.effects.contours import room_left

    drawn, taken = list[Mark](), list[Mark]()
    for step in around:
        drawn += (marks := step.draw(box, scope, drawing))
        if not marks and isinstance(step.element, SHAPES):
            marks = [Shape(clip_of(step.element, box, case), BLACK) for case in step.cases(scope, drawing)]
        taken += marks
    inside = clip_of(element.inside, inner, scope) if element.inside else None
    span = drawing.edition.kept.call(room_left, inner, inside, tuple(taken), _CLEARANCE * style.size)
    return Contour(span, inner.height, element.valign(scope)), drawn


def _curved(
    element: Text,
    printed: Printed,
    style: Style,
    floor: float,
    box: Box,
    scope: Scope,
    typesetter: Typesetter,
) -> tuple[list[Mark], Paragraph]:
    spans = (
        span if span.icon else span._replace(text=span.text.translate(_ONE_LINE)) for span in printed.spans
    )
    words = typesetter.words(printed._replace(spans=tuple(spans)), style._replace(ligatures=False))
    path = _path(element, box, style.size / 2, scope)
    if not words:
        return [], Paragraph((), style, 0, 0)
    ems, room = sum(word.advance for word in words[:-1]) + words[-1].needs, curved.length_of(path)
    if typesetter.edition.measures_room:
        note_room(printed, style, typesetter, lambda some: sum(word.advance for word in some) * floor <= room)
    style = style._replace(size=min(style.size, max(floor, room / (ems or 1))))
    paragraph = Paragraph((Line(words, style, ems * style.size, 0),), style, ems * style.size, 0)
    if not paragraph.fits(room, 0):
        typesetter.unless_a_draft(overflow(printed, paragraph, Box(0, 0, room, 0), style.element))
    return [curved.along(paragraph.lines[0], path)], paragraph


def _path(element: Text, box: Box, inset: float, scope: Scope) -> list[Point]:
    if element.arc:
        return curved.arc(box, *element.arc(scope), inset)
    assert element.along
    if len(points := curves.distinct([point_in(box, spot) for spot in element.along(scope)])) < 2:
        raise BAD_VALUE.fault(element.along.place, "this line has no length", "give two points or more")
    points = points if points[0][0] <= points[-1][0] else points[::-1]  # or it would be upside down
    return curves.flattened(geometry.curve(points))


def _room_taken(element: Text, width: float, scope: Scope, typesetter: Typesetter, shrunk: bool) -> Paragraph:
    element = _chosen(element, scope)
    printed, style, floor = _prepared(element, scope, typesetter)
    left, top, right, bottom = _padding(element, style, Box(0, 0, width, 0), scope) or (0, 0, 0, 0)
    words, language = typesetter.words(printed, style), typesetter.edition.language
    column = Box(0, 0, width - left - right, math.inf)
    if shrunk:
        paragraph = fitting.fit(words, style._replace(size=min(style.size, floor)), column, floor, language)
    elif (paragraph := fitting.wrap(words, style, column.width, language)).width > column.width:
        broken = fitting.fit(words, style, column, floor, language)  # a word may take several lines
        paragraph = paragraph._replace(height=max(paragraph.height, broken.height))
    if not (paragraph.lines and (left or top or right or bottom)):
        return paragraph
    return paragraph._replace(width=paragraph.width + left + right, height=paragraph.height + top + bottom)


def at_full_size(element: Text, width: float, scope: Scope, typesetter: Typesetter) -> Paragraph:
    """Wrapped to a width, and not shrunk, to learn the room that it takes."""
    return _room_taken(element, width, scope, typesetter, False)


def at_least_size(element: Text, width: float, scope: Scope, typesetter: Typesetter) -> Paragraph:
    """Wrapped to a width, and shrunk as far as it may be."""
    return _room_taken(element, width, scope, typesetter, True)


def label_style(element: Labelled, scope: Scope) -> Style:
    """Of an element that writes its own labels."""
    own, place = element.style, element.placement.place
    return Style(own.font(scope), own.size(scope), own.colour(scope), 1.1, "centre", element=place)
