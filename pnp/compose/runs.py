"""How a row or a stack shares its length among its children."""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from pnp.compose.lettering import Lettering
from pnp.compose.placing import placed
from pnp.compose.texts import natural_size
from pnp.findings import BAD_VALUE, TOO_LARGE
from pnp.geometry import Box
from pnp.model.layout import Element, Row, Scope, Stack, Text
from pnp.text.lines import ALIGNMENT
from pnp.units import Length


class _Wish(NamedTuple):
    length: float | None  # with none, it takes a share of what the others leave
    elastic: bool = False  # it can do with less, as text can by shrinking


def slots(
    element: Row | Stack,
    children: Sequence[tuple[Element, Scope]],
    box: Box,
    scope: Scope,
    lettering: Lettering,
) -> list[Box]:
    across = isinstance(element, Row)
    room = box.width if across else box.height
    gap = element.gap(scope).of(room)
    gaps = gap * (len(children) - 1)
    lengths = _shared([_wish(child, across, box, inner, lettering) for child, inner in children], room - gaps)
    if (needed := gaps + sum(lengths)) > room + 0.05:
        message = f"these {len(children)} elements need {needed:.1f} mm, in a box of {room:.1f} mm"
        raise TOO_LARGE.fault(element.placement.place, message, "make them smaller, or leave their size out")
    alignment = element.align(scope) if isinstance(element, Row) else element.valign(scope)
    starts = accumulate((length + gap for length in lengths), initial=(room - needed) * ALIGNMENT[alignment])
    spans = zip(starts, lengths, strict=False)
    if across:
        return [box._replace(x=box.x + start, width=length) for start, length in spans]
    return [box._replace(y=box.y + start, height=length) for start, length in spans]


def _wish(child: Element, across: bool, box: Box, scope: Scope, lettering: Lettering) -> _Wish:
    value = child.placement.width if across else child.placement.height
    if value is None:
        return _Wish(None)
    if isinstance(length := value(scope), Length):
        return _Wish(length.of(box.width if across else box.height))
    if not isinstance(child, Text):
        raise BAD_VALUE.fault(value.place, "only text can measure itself with auto", "give a length")
    inner = placed(child.placement, box, scope)
    width, height = natural_size(child, inner.width, scope, lettering)
    return _Wish(width + box.width - inner.width if across else height + box.height - inner.height, True)


def _shared(wishes: Sequence[_Wish], room: float) -> list[float]:
    spare = room - sum(wish.length or 0 for wish in wishes)
    give = sum(wish.length or 0 for wish in wishes if wish.elastic)
    squeeze = max(0.0, 1 + spare / give) if spare < 0 and give else 1.0
    share = max(0.0, spare) / max(1, sum(wish.length is None for wish in wishes))
    return [share if length is None else length * (squeeze if elastic else 1) for length, elastic in wishes]
