"""How many more letters a text's box would hold, for its translator."""

from bisect import bisect_left
from collections.abc import Callable

from pnp.compose.typesetter import Printed, Typesetter
from pnp.i18n.translation import Room
from pnp.text.markup import Span
from pnp.text.words import Style, Word

_FILLER = "nate plus "  # letters of ordinary widths
_MOST = 4000


def note_room(
    printed: Printed, style: Style, typesetter: Typesetter, fits: Callable[[list[Word]], bool]
) -> None:
    def overflows(letters: int) -> bool:
        more = (_FILLER * (letters // len(_FILLER) + 1))[:letters]
        return not fits(typesetter.words(printed._replace(spans=(*printed.spans, Span(more))), style))

    if not any(span.text.strip() for span in printed.spans if not span.icon):
        return
    most = 8
    while most < _MOST and not overflows(most):
        most *= 4
    spare = bisect_left(range(1, most), True, key=overflows)
    places = (printed.place, *(cell.place for cell in printed.cells))
    typesetter.drawing.rooms += (Room(place, spare) for place in places)
