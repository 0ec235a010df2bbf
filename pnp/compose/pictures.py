"""The `icon` and `art` elements."""

import math

from pnp import geometry
from pnp.colours import Colour
from pnp.compose.gallery import NO_PICTURE
from pnp.compose.lettering import Lettering, margin_style
from pnp.compose.placing import area_in
from pnp.compose.shapes import point_in
from pnp.expressions.views import ItemView
from pnp.findings import BAD_VALUE, LOW_RESOLUTION, Place, quoted
from pnp.geometry import Box
from pnp.model.layout import Art, Icon, Scope
from pnp.model.source import Source
from pnp.scene import Mark, Scene, Shape, Stroke

_COARSEST = 150  # dpi
_GREY = Colour(110, 110, 110)


def picture(element: Icon | Art, box: Box, scope: Scope, lettering: Lettering) -> list[Mark]:
    value, gallery = element.name if isinstance(element, Icon) else element.file, lettering.gallery
    if not (name := value(scope)) or min(box.width, box.height) <= 0:
        return []
    place = value.place
    if cell := _written_in(name, scope):  # a column such as image_fr gives that language its own picture
        own = lettering.translate.catalogue.cells.get(cell, cell)
        name, place = name.removesuffix(cell.text) + own.text, own.place
    if isinstance(element, Icon):
        scene = gallery.icon(name, element.colour(scope), place)
        return [scene.shown_in(box.fitting(*scene.size))]
    if (path := gallery.path_of(name, place)) is None:
        return _placeholder(name, box, place, lettering)
    scene = gallery.art(path, element.colour(scope), place)
    part, target = _framed(element, scene, box, scope)
    dpi = 25.4 * min(part.width / target.width, part.height / target.height)
    if not path.lower().endswith(".svg") and dpi < _COARSEST:
        message = f"{quoted(name)} prints at {dpi:.0f} dpi, under {_COARSEST}"
        hint = f"use a picture {math.ceil(scene.size.width * 300 / dpi)} pixels wide, for 300 dpi"
        lettering.report.add(LOW_RESOLUTION.at(place, message, hint))
    return [scene.shown_in(target, part)]


def _framed(element: Art, scene: Scene, box: Box, scope: Scope) -> tuple[Box, Box]:
    """Which part of the picture is shown, and where."""
    whole = area_in(scene.box, element.crop(scope)) if element.crop else scene.box
    limit = scene.box.padded(0.01)
    if element.crop and not (
        limit.x <= whole.x < whole.right <= limit.right and limit.y <= whole.y < whole.bottom <= limit.bottom
    ):
        message = (
            f"this crop is not within the picture, which is {scene.size.width:g} by {scene.size.height:g}"
        )
        raise BAD_VALUE.fault(
            element.crop.place, message, "give [x, y, width, height], in pixels or per cent"
        )
    fit = element.fit(scope)
    if fit != "cover":
        return whole, box.fitting(whole.width, whole.height) if fit == "contain" else box
    focus = point_in(scene.box, element.focus(scope)) if element.focus else whole.centre
    left, top, *_ = part = Box.around(focus, *whole.fitting(box.width, box.height)[2:])
    return part._replace(
        x=max(whole.x, min(whole.right - part.width, left)),
        y=max(whole.y, min(whole.bottom - part.height, top)),
    ), box


def _written_in(name: str, scope: Scope) -> Source | None:
    """The item's cell that names a picture, if one does, since that is the place to mend."""
    cells = scope["item"].item.fields.values() if isinstance(scope.get("item"), ItemView) else ()
    return max(
        (cell for cell in cells if cell.text and name.endswith(cell.text)),
        key=lambda cell: len(cell.text),
        default=None,
    )


def _placeholder(name: str, box: Box, place: Place, lettering: Lettering) -> list[Mark]:
    """Grey and crossed out, so that nobody takes it for the art; with the name, where there is room."""
    cross = (
        *geometry.polyline([(box.x, box.y), (box.right, box.bottom)]),
        *geometry.polyline([(box.right, box.y), (box.x, box.bottom)]),
    )
    side, ground = min(14, box.width / 2, box.height / 2), Colour(236, 236, 236)
    symbol = Box.around(box.centre, side, side)
    marks: list[Mark] = [
        Shape(geometry.rectangle(box), ground, Stroke(_GREY, 0.25, (1.5, 1.0))),
        Shape(cross, None, Stroke(_GREY.faded(0.4), 0.2)),
        Shape(geometry.ellipse(symbol.padded(side / 4)), ground),
        lettering.gallery.icon(NO_PICTURE, _GREY, place).shown_in(symbol),
    ]
    if box.width >= 30 and box.height >= 26:
        label = Box.around((box.centre[0], symbol.bottom + 3.5), box.width * 0.6, 3)
        shown = "".join(char if char.isprintable() and ord(char) < 0x180 else "?" for char in name)
        marks += lettering.label(shown.rpartition("/")[2] or shown, label, margin_style("centre"))
    return marks
