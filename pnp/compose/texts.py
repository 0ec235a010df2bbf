"""The `text` element."""

from pnp.compose.lettering import Lettering
from pnp.geometry import Box
from pnp.model.layout import Scope, Text
from pnp.scene import Glyphs, Mark
from pnp.text import lines
from pnp.text.outlines import halo_of
from pnp.text.words import Style
from pnp.units import SMALLEST_TEXT, Size

_SHRINKS_TO = 0.8  # of its size, for text with no min_size


def _style(element: Text, scope: Scope) -> Style:
    return Style(
        family=element.font.evaluate(scope),
        size=element.size.evaluate(scope),
        colour=element.colour.evaluate(scope),
        leading=element.leading.evaluate(scope),
        align=element.align.evaluate(scope),
        bold=element.bold.evaluate(scope),
        italic=element.italic.evaluate(scope),
        capitals=element.capitals.evaluate(scope),
        tracking=element.tracking.evaluate(scope),
        place=element.placement.place,
    )


def text(element: Text, box: Box, scope: Scope, lettering: Lettering) -> list[Mark]:
    style, printed = _style(element, scope), lettering.printed(element.text, scope)
    floor = element.min_size(scope) if element.min_size else max(SMALLEST_TEXT, style.size * _SHRINKS_TO)
    paragraph = lettering.fitted(printed, style, box, floor, element.placement.place)
    marks = paragraph.marks(box, element.valign(scope))
    if halo := element.halo(scope):
        return [*(halo_of(mark, halo) for mark in marks if isinstance(mark, Glyphs)), *marks]
    return marks


def natural_size(element: Text, width: float, scope: Scope, lettering: Lettering) -> Size:
    """The room that it takes at its full size, wrapped to a width."""
    style = _style(element, scope)
    words = lettering.words(lettering.printed(element.text, scope), style)
    paragraph = lines.wrap(words, style, width, lettering.language)
    return Size(paragraph.width, paragraph.height)
