"""How a row or a stack shares its length among its children."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING, NamedTuple

from pnp.compose.drawing import Drawing
from pnp.compose.elements.crowding import crowded_stack
from pnp.compose.elements.placing import placed
from pnp.compose.elements.texts import at_full_size
from pnp.compose.typesetter import Typesetter
from pnp.diagnostics.codes import BAD_VALUE, LOW_RESOLUTION, TEXT_OVERFLOW, TOO_LARGE
from pnp.diagnostics.findings import Place
from pnp.geometry import Box
from pnp.geometry.units import Length
from pnp.model.layout import Element, RowElement, Scope, Stack, Text
from pnp.scene import Mark
from pnp.text.lines import ALIGNMENT

if TYPE_CHECKING:
    from pnp.compose.compiler import Step

_OF_ITS_BOX = (TEXT_OVERFLOW.name, LOW_RESOLUTION.name)


class Wish(NamedTuple):
    length: float | None  # with none, it takes a share of what the others leave
    elastic: bool = False  # it can do with less, as text can by shrinking


def row_or_stack(
    element: RowElement | Stack, steps: Iterable["Step"], box: Box, scope: Scope, drawing: Drawing
) -> list[Mark]:
    side, marks = "width" if isinstance(element, RowElement) else "height", []
    children = [(child, case) for child in steps for case in child.cases(scope, drawing)]
    wishes = tuple([child.wish[side](box, case, drawing) for child, case in children])
    alignment = element.align(scope) if isinstance(element, RowElement) else element.valign(scope)
    slots = _slots(wishes, box, side == "width", element.gap(scope), alignment, element.placement.place)
    start, is_crowded = len(drawing.findings), False
    for (child, case), slot in zip(children, slots, strict=True):
        before = len(drawing.findings)
        marks += child.settled[side](slot, case, drawing)
        if len(drawing.findings) > before and side == "height" and isinstance(child.element, Text):
            is_crowded |= any(finding.code == TEXT_OVERFLOW.name for finding in drawing.findings[before:])
    if not is_crowded:
        return marks
    drawing.findings[start:] = [one for one in drawing.findings[start:] if one.code not in _OF_ITS_BOX]
    return crowded_stack(children, wishes, box, element.gap(scope).of(box.height), alignment, drawing)


@lru_cache(maxsize=256)
def _slots(
    wishes: tuple[Wish, ...], box: Box, across: bool, spacing: Length, alignment: str, place: Place
) -> list[Box]:
    room = box.width if across else box.height
    gap = spacing.of(room)
    gaps = gap * (len(wishes) - 1)
    lengths = _shared(wishes, room - gaps)
    if (needed := gaps + sum(lengths)) > room + 0.05:
        message = f"these {len(wishes)} elements need {needed:.1f} mm, in a box of {room:.1f} mm"
        raise TOO_LARGE.fault(place, message, "make them smaller, or leave their size out")
    starts = accumulate((length + gap for length in lengths), initial=(room - needed) * ALIGNMENT[alignment])
    spans = zip(starts, lengths, strict=False)
    if across:
        return [Box(box.x + start, box.y, length, box.height) for start, length in spans]
    return [Box(box.x, box.y + start, box.width, length) for start, length in spans]


def wish(child: Element, side: str, box: Box, scope: Scope, drawing: Drawing) -> Wish:
    across = side == "width"
    value = child.placement.width if across else child.placement.height
    if value is None:
        return Wish(None)
    if isinstance(length := value(scope), Length):
        return Wish(length.of(box.width if across else box.height))
    if not isinstance(child, Text):
        raise BAD_VALUE.fault(value.place, "only text can measure itself with auto", "give a length")
    inner = placed(child.placement, box, scope)
    text = at_full_size(child, inner.width, scope, Typesetter(drawing))
    needed = text.width + box.width - inner.width if across else text.height + box.height - inner.height
    return Wish(needed, elastic=True)


def _shared(wishes: Sequence[Wish], room: float) -> list[float]:
    spare = room - sum(wish.length or 0 for wish in wishes)
    give = sum(wish.length or 0 for wish in wishes if wish.elastic)
    squeeze = max(0.0, 1 + spare / give) if spare < 0 and give else 1.0
    share = max(0.0, spare) / max(1, sum(wish.length is None for wish in wishes))
    return [share if length is None else length * (squeeze if elastic else 1) for length, elastic in wishes]
