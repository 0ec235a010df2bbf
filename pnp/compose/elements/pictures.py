"""The `icon` and `art` elements."""

import math
from dataclasses import replace

from pnp import geometry
from pnp.compose.drawing import NO_PICTURE, Drawing, cut_close
from pnp.compose.effects.tints import tinted
from pnp.compose.elements.finished import finished
from pnp.compose.elements.placing import area_in, point_in
from pnp.compose.typesetter import Typesetter, margin_style
from pnp.diagnostics.codes import BAD_VALUE, LOW_RESOLUTION
from pnp.diagnostics.findings import Place, quoted
from pnp.expressions.views import ItemView
from pnp.geometry import Box
from pnp.geometry.units import INCH
from pnp.model.layout import Area, Art, Element, Icon, Scope, Value
from pnp.model.source import Source
from pnp.read.images.library import is_svg, is_vector
from pnp.scene import Mark, Scene, Shape, Stroke
from pnp.scene.colours import Colour

_COARSEST = 150  # dpi
_GREY = Colour(110, 110, 110)


def _shown(scene: Scene, target: Box, part: Box | None, element: Element, drawing: Drawing) -> list[Mark]:
    """Cells that choose the same picture share it."""
    return [drawing.edition.kept.call(Scene.shown_in, scene, target, part, element.placement.place)]


def named_file(value: Value[str], scope: Scope, drawing: Drawing) -> Source:
    """A column such as image_fr gives that language its own picture."""
    if (name := value(scope)) and (cell := _written_in(name, scope)):
        own = drawing.edition.translator.catalogue.cells.get(cell, cell)
        return Source(name.removesuffix(cell.text) + own.text, own.place)
    return Source(name, value.place)


def icon(element: Icon, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    name, place, _ = named_file(element.name, scope, drawing)
    if not name or min(box.width, box.height) <= 0:
        return []
    scene = drawing.icon(name, element.colour(scope), place)
    return _shown(scene, box.fitting(*scene.size), None, element, drawing)


def art(element: Art, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
    name, place, _ = named_file(element.file, scope, drawing)
    if not name or min(box.width, box.height) <= 0:
        return []
    if (path := drawing.find_art(name, place)) is None:
        return _placeholder(name, box, place, Typesetter(drawing))
    if element.finished and element.finished(scope):
        scene = drawing.edition.pictures.header(path, place).scene
        group, dpi = finished(path, element.fit(scope), box, place, drawing)
        marks: list[Mark] = [replace(group, element=element.placement.place)]
    else:
        scene = _coloured(element, path, place, max(box[2:]), scope, drawing)
        crop = element.crop and element.crop(scope)
        scene = drawing.edition.kept.call(cut_close, scene) if crop == "tight" else scene
        part, target = _framed(element, scene, crop if isinstance(crop, tuple) else None, box, scope)
        dpi = INCH * min(part.width / target.width, part.height / target.height)
        marks = _shown(scene, target, part, element, drawing)
    check_resolution(name, path, dpi, scene, place, drawing)
    return marks


def _coloured(element: Art, path: str, place: Place, reach: float, scope: Scope, drawing: Drawing) -> Scene:
    changes = element.recolour(scope) if element.recolour else ()
    if changes and not is_svg(path):
        raise BAD_VALUE.fault(place, f"{quoted(path)} is not an SVG, so it cannot be recoloured", "use tint")
    scene = drawing.art(path, element.colour(scope), place, reach, changes)
    colours = element.tint(scope) if element.tint else ()
    return Scene(scene.size, drawing.edition.kept.call(tinted, scene.content, colours)) if colours else scene


def check_resolution(name: str, path: str, dpi: float, scene: Scene, place: Place, drawing: Drawing) -> None:
    if not is_vector(path) and dpi < _COARSEST - 0.5:
        message = f"{quoted(name)} prints at {dpi:.0f} dpi, under {_COARSEST}"
        hint = f"use a picture {math.ceil(scene.size.width * 300 / dpi)} pixels wide, for 300 dpi"
        drawing.findings.add(LOW_RESOLUTION.at(place, message, hint))


def _framed(element: Art, scene: Scene, crop: Area | None, box: Box, scope: Scope) -> tuple[Box, Box]:
    """Which part of the picture is shown, and where."""
    whole = area_in(scene.box, crop) if crop else scene.box
    has_area = whole.x < whole.right and whole.y < whole.bottom
    if element.crop and crop and not (has_area and scene.box.padded(0.01).holds(whole)):
        message = f"this crop is not within the picture, which is {scene.box.width:g} by {scene.box.height:g}"
        hint = "give [x, y, width, height], in pixels or per cent"
        raise BAD_VALUE.fault(element.crop.place, message, hint)
    fit = element.fit(scope)
    if fit != "cover":
        return whole, box.fitting(whole.width, whole.height) if fit == "contain" else box
    focus = point_in(scene.box, element.focus(scope)) if element.focus else whole.centre
    part = Box.around(focus, *whole.fitting(box.width, box.height)[2:])
    left = max(whole.x, min(whole.right - part.width, part.x))
    top = max(whole.y, min(whole.bottom - part.height, part.y))
    return part._replace(x=left, y=top), box


def _written_in(name: str, scope: Scope) -> Source | None:
    """The item's cell that names a picture, if one does, since that is the place to mend."""
    cells = scope["item"].item.fields.values() if isinstance(scope.get("item"), ItemView) else ()
    endings = (cell for cell in cells if cell.text and name.endswith(cell.text))
    return max(endings, key=lambda cell: len(cell.text), default=None)


def _placeholder(name: str, box: Box, place: Place, typesetter: Typesetter) -> list[Mark]:
    """Grey and crossed out, so that nobody takes it for the art; with the name, where there is room."""
    cross = geometry.lines_outline([box.corners[::2], box.corners[1::2]])
    side, ground = min(14, box.width / 2, box.height / 2), Colour(236, 236, 236)
    symbol = Box.around(box.centre, side, side)
    marks: list[Mark] = [
        Shape(geometry.rectangle(box), ground, Stroke(_GREY, 0.25, (1.5, 1.0))),
        Shape(cross, None, Stroke(_GREY.faded(0.4), 0.2)),
        Shape(geometry.ellipse(symbol.padded(side / 4)), ground),
        typesetter.drawing.icon(NO_PICTURE, _GREY, place).shown_in(symbol),
    ]
    if box.width >= 30 and box.height >= 26:
        label = Box.around((box.centre[0], symbol.bottom + 3.5), box.width * 0.6, 3)
        shown = "".join(char if char.isprintable() and ord(char) < 0x180 else "?" for char in name)
        marks += typesetter.label(shown.rpartition("/")[2] or shown, label, margin_style("centre"))
    return marks
