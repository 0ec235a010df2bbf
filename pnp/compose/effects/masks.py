"""A picture as a mask. Marks show where it is opaque; or, if it is opaque all over, where it is light."""

from collections.abc import Iterator, Sequence

from PIL import Image as Pillow

from pnp.compose.drawing import Drawing
from pnp.compose.effects.coverage import coverage
from pnp.compose.effects.tints import flat
from pnp.diagnostics.codes import MASKED_TEXT
from pnp.diagnostics.findings import Place, quoted
from pnp.geometry import IDENTITY, Box, Matrix, mapping
from pnp.scene import NO_TEXT, Glyphs, Group, Mark, Scene
from pnp.scene.colours import BLACK, WHITE
from pnp.text.outlines import box_of

_SIDE = 200  # pixels


def masked(marks: Sequence[Mark], name: str, box: Box, place: Place, drawing: Drawing) -> list[Mark]:
    if not (path := drawing.find_art(name, place)) or min(box[2:]) <= 0:
        return list(marks)
    mask = drawing.edition.kept.call(_mask, drawing.art(path, BLACK, place, max(box[2:])))
    group = Group(tuple(marks), mask=mask.shown_in(box), element=place)
    if group.smallest_text < NO_TEXT:
        light = drawing.edition.kept.call(_light, mask)
        into_pixels = mapping(box, Box(0, 0, *light.size))
        for text, (x, y, width, height) in _runs(group, into_pixels):
            under = light.crop((round(x), round(y), round(x + width) + 1, round(y + height) + 1))
            if any(under.histogram()[:128]):  # some of it is faded by half or more
                message = f"{quoted(text)} is faded or hidden by this mask"
                drawing.findings.add(
                    MASKED_TEXT.at(place, message, "move the text, or draw it outside the mask")
                )
                break
    return [group]


def _mask(scene: Scene) -> Scene:
    cover = coverage([scene.content], scene.box.padded(-min(scene.size) / 100), _SIDE / max(scene.size))
    return scene if not any(cover.histogram()[:250]) else Scene(scene.size, flat(scene.content, WHITE))


def _light(mask: Scene) -> Pillow.Image:
    return coverage([mask.content], mask.box, _SIDE / max(mask.size), by_light=True)


def _runs(group: Group, outer: Matrix = IDENTITY) -> Iterator[tuple[str, Box]]:
    matrix = group.transform.then(outer)
    for mark in group.marks:
        if isinstance(mark, Group):
            yield from _runs(mark, matrix)
        elif isinstance(mark, Glyphs):
            yield mark.text, matrix.around(box_of(mark))
