"""Scenes as pixels, through PDF, so that they are what would be printed."""

import io
from collections.abc import Iterator, Sequence

from PIL import Image as Pillow

from pnp.geometry import Box
from pnp.geometry.units import BLEED, INCH
from pnp.scene import Scene
from pnp.scene.bitmaps import Bitmap
from pnp.scene.pixels import on_white, pixels_of
from pnp.write.pdf import pdf_bytes

Pixels = tuple[int, int]


def rendered(
    scenes: Sequence[Scene], canvas: Pixels, dpi: float, clear: bool = True
) -> Iterator[Pillow.Image]:
    """Scenes of one size, each in the middle of a canvas. What is not drawn is clear, or white."""
    import pypdfium2

    area = Box.around(scenes[0].box.centre, *(pixels * INCH / dpi for pixels in canvas))
    with pypdfium2.PdfDocument(pdf_bytes([scene.cut_to(area) for scene in scenes], dpi=dpi)) as document:
        for page in document:
            scale = min((pixels - 0.01) / side for pixels, side in zip(canvas, page.get_size(), strict=True))
            ground = (255, 255, 255, 0 if clear else 255)
            picture = page.render(scale=scale, fill_color=ground, rev_byteorder=True).to_pil()
            yield picture.convert("RGBA" if clear else "RGB")


def opaque(scenes: Sequence[Scene], canvas: Pixels, dpi: float) -> Iterator[Pillow.Image]:
    """The same, on white, with bleed out to the edges of the canvas."""
    if _span(canvas, scenes[0], 0, dpi) == (0, 0, *canvas):
        return rendered(scenes, canvas, dpi, clear=False)
    return (_with_bleed(picture, scenes[0], dpi) for picture in rendered(scenes, canvas, dpi))


def _with_bleed(picture: Pillow.Image, scene: Scene, dpi: float) -> Pillow.Image:
    """Wherever the scene's own bleed stops short of the canvas, its last pixels are drawn out."""
    whole = Pillow.new("RGBA", picture.size, "white")
    trim, bleed = (_span(picture.size, scene, margin, dpi) for margin in (0, BLEED))
    own = _drawn_out(picture, bleed)
    whole.alpha_composite(own)
    under = Pillow.new("RGBA", picture.size, "white")
    under.alpha_composite(_drawn_out(picture, trim))
    bare = own.getchannel("A").point(lambda alpha: 255 * (alpha == 0))
    bare.paste(0, trim)
    return Pillow.composite(under, whole, bare).convert("RGB")


def _span(canvas: Pixels, scene: Scene, margin: float, dpi: float) -> tuple[int, int, int, int]:
    """The pixels that lie wholly within the trim and a margin, less one for the anti-aliasing."""

    def inset(pixels: int, side: float) -> int:
        gap = (pixels - (side + 2 * margin) * dpi / INCH) / 2
        return min((pixels - 1) // 2, int(gap) + 2) if gap > 0.5 else 0

    left, top = map(inset, canvas, scene.size)
    return left, top, canvas[0] - left, canvas[1] - top


def _drawn_out(picture: Pillow.Image, kept: tuple[int, int, int, int]) -> Pillow.Image:
    (left, top, right, bottom), (width, height), result = kept, picture.size, picture.copy()
    for source, target in (
        ((left, 0, left + 1, height), (0, 0, left, height)),
        ((right - 1, 0, right, height), (right, 0, width, height)),
        ((0, top, width, top + 1), (0, 0, width, top)),
        ((0, bottom - 1, width, bottom), (0, bottom, width, height)),
    ):
        if min(size := (target[2] - target[0], target[3] - target[1])) > 0:
            result.paste(result.crop(source).resize(size, Pillow.Resampling.NEAREST), target[:2])
    return result


def thumbnail(scene: Scene, longest: int) -> bytes:
    picture = on_white(pixels_of(Bitmap("", pdf_bytes([scene]), page=1), longest))
    picture.quantize(256, Pillow.Quantize.FASTOCTREE).save(file := io.BytesIO(), "PNG")
    return file.getvalue()
