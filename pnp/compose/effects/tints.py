"""Pictures in other colours: tinted, in one flat colour, or as an icon in the colour of its text."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from pnp.geometry import outline_box
from pnp.scene import Group, Mark, Scene, Shape
from pnp.scene.bitmaps import Bitmap
from pnp.scene.colours import BLACK, WHITE, Colour
from pnp.scene.repaint import repainted

_LONGEST = 2400  # pixels


def tinted(group: Group, colours: tuple[Colour, ...]) -> Group:
    """Its darkest parts take the first colour, and its lightest the last. One colour stands for mid grey."""
    ramp = [
        colour._replace(alpha=1.0) for colour in (colours if len(colours) > 1 else (BLACK, *colours, WHITE))
    ]
    table = []
    for level in range(256):
        step, share = divmod(level * (len(ramp) - 1) / 255.001, 1)
        table.append(ramp[int(step) + 1].faded(share).over(ramp[int(step)]))
    return repainted(
        group,
        lambda old: table[round(0.299 * old.red + 0.587 * old.green + 0.114 * old.blue)],
        partial(_mapped, table),
    )


def flat(group: Group, colour: Colour) -> Group:
    return tinted(group, (colour, colour))


def _mapped(table: list[Colour], bitmap: Bitmap) -> Bitmap:
    from PIL import Image as Pillow

    from pnp.scene.pixels import as_bitmap, pixels_of

    picture = pixels_of(bitmap, _LONGEST)
    picture.thumbnail((_LONGEST, _LONGEST))
    grey = picture.convert("L")
    bands = [grey.point([colour[band] for colour in table]) for band in range(3)]
    return as_bitmap(Pillow.merge(picture.mode, [*bands, *picture.split()[3:]]))


def as_symbol(scene: Scene, colour: Colour) -> Scene:
    """One that is all black or all white takes the colour, less the square of the other that it may be on."""
    marks = scene.content.marks
    if len(marks) == 1 and isinstance(marks[0], Group):
        return Scene(
            scene.size,
            replace(scene.content, marks=(as_symbol(Scene(scene.size, marks[0]), colour).content,)),
        )
    first = marks[0] if marks else None
    if (
        isinstance(first, Shape)
        and len(first.outline) <= 6
        and outline_box(first.outline).padded(0.5).holds(scene.box)
    ):
        marks = marks[1:] if marks[1:] and set(_paints([first])) <= {BLACK, WHITE} else marks
    if set(_paints(marks)) not in ({BLACK}, {WHITE}):
        return scene
    group = flat(replace(scene.content, marks=marks), colour)
    return Scene(scene.size, replace(group, opacity=group.opacity * colour.alpha))


def _paints(marks: list[Mark] | tuple[Mark, ...]) -> Iterator[object]:
    for mark in marks:
        if isinstance(mark, Group):
            yield from _paints(mark.marks)
        elif isinstance(mark, Shape):
            paints = filter(None, (mark.fill, mark.stroke and mark.stroke.colour))
            yield from (
                one._replace(alpha=1.0) if isinstance(one, Colour) else one
                for one in paints
                if not isinstance(one, Colour) or one.alpha
            )
        else:
            yield mark
