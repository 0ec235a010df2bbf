"""The shadow of some marks. A sharp one is their own shapes, and a soft one is a small picture."""

from collections.abc import Sequence

from PIL import Image as Pillow
from PIL import ImageFilter

from pnp.compose.crop import without_text
from pnp.compose.effects.coverage import coverage
from pnp.compose.effects.tints import flat
from pnp.geometry import shift
from pnp.model.layout import Shadow
from pnp.scene import Group, Image, Mark
from pnp.scene.pixels import as_bitmap

_FINEST = 12  # pixels to a millimetre


def shadow_of(marks: Sequence[Mark], shadow: Shadow) -> Group:
    """As in CSS, its edge fades over twice its `blur`."""
    (colour, offset, blur), whole = shadow, Group(tuple(marks))
    if not blur:
        shapes = flat(without_text(whole), colour)
        return Group(shapes.marks, shift(*offset), opacity=colour.alpha, is_shadow=True)
    box = whole.extent.padded(1.5 * blur)
    cover = coverage(marks, box, min(_FINEST, 8 / blur))
    cover = cover.filter(ImageFilter.GaussianBlur(blur / 2 * cover.width / box.width))
    picture = Pillow.new("RGB", cover.size, colour[:3])
    picture.putalpha(cover.point(lambda level: round(level * colour.alpha)))
    return Group((Image(box, as_bitmap(picture)),), shift(*offset), is_shadow=True)
