"""The size of a deck of finished cards that does not give one."""

from collections import Counter
from collections.abc import Sequence

from pnp.diagnostics.codes import CARD_SIZE
from pnp.diagnostics.findings import Report
from pnp.geometry.units import PRESETS, Size
from pnp.model.game import Item
from pnp.read.images.canvases import own_canvas
from pnp.read.images.library import Pictures, is_vector


def size_of_pictures(items: Sequence[Item], pictures: Pictures, report: Report) -> Size:
    """That of most of them. A picture that cannot be read is reported when it is drawn."""
    found = {}
    for item in items:
        path, place, _ = item.fields["image"]
        if artwork := Report().attempt(lambda: pictures.header(path, place)):  # noqa: B023
            found[place] = own_canvas(artwork, is_vector(path))
    uses = Counter(canvas.size for canvas in found.values())
    size = max(
        uses, key=lambda size: (uses[size] + uses[size.turned()], uses[size]), default=PRESETS["poker"]
    )
    alike = {place: canvas for place, canvas in found.items() if canvas.size in (size, size.turned())}
    if alike and not any(canvas.is_sure for canvas in alike.values()):
        message = f"the pictures do not say how large the cards are, so they are printed at {size}"
        hint = "give the size, as in --size poker or --size 60x90mm, or as size: in game.yaml"
        report.add(CARD_SIZE.at(next(iter(alike)).row, message, hint))
    for place, canvas in found.items():
        if (
            canvas.is_sure
            and max(abs(a - b) for a, b in zip(sorted(canvas.size), sorted(size), strict=True)) > 2
        ):
            message = f"this picture is a card of {canvas.size}, and is printed with the others at {size}"
            report.add(CARD_SIZE.at(place.row, message, "move it to a deck of its own, or give the size"))
    return size
