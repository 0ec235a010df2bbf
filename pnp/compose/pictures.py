"""The `icon` and `art` elements."""

import math

from pnp.compose.lettering import Lettering
from pnp.expressions.views import ItemView
from pnp.findings import LOW_RESOLUTION, quoted
from pnp.geometry import Box
from pnp.model.layout import Art, Icon, Scope
from pnp.model.source import Source
from pnp.scene import Mark

_COARSEST = 150  # dpi


def picture(element: Icon | Art, box: Box, scope: Scope, lettering: Lettering) -> list[Mark]:
    value, find = (
        (element.name, lettering.icon) if isinstance(element, Icon) else (element.file, lettering.art)
    )
    if not (name := value(scope)) or min(box.width, box.height) <= 0:
        return []
    place = value.place
    if cell := _written_in(name, scope):  # a column such as image_fr gives that language its own picture
        own = lettering.translate.catalogue.cells.get(cell, cell)
        name, place = name.removesuffix(cell.text) + own.text, own.place
    scene = find(name, element.colour(scope), place)
    fit = element.fit(scope) if isinstance(element, Art) else "contain"
    part = scene.box.fitting(box.width, box.height) if fit == "cover" else scene.box
    target = box.fitting(*scene.size) if fit == "contain" else box
    dpi = 25.4 * min(part.width / target.width, part.height / target.height)
    if isinstance(element, Art) and not name.lower().endswith(".svg") and dpi < _COARSEST:
        message = f"{quoted(name)} prints at {dpi:.0f} dpi, under {_COARSEST}"
        hint = f"use a picture {math.ceil(scene.size.width * 300 / dpi)} pixels wide, for 300 dpi"
        lettering.report.add(LOW_RESOLUTION.at(place, message, hint))
    return [scene.shown_in(target, part)]


def _written_in(name: str, scope: Scope) -> Source | None:
    """The item's cell that names a picture, if one does, since that is the place to mend."""
    cells = scope["item"].item.fields.values() if isinstance(scope.get("item"), ItemView) else ()
    return next((cell for cell in cells if cell.text and name.endswith(cell.text)), None)
