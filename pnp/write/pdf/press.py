"""PDFs for a print shop: pages with bleed round a trim box, in RGB, or in CMYK as PDF/X-1a:2003."""

from collections.abc import Iterator, Sequence
from functools import cache

from pnp.geometry import Box
from pnp.scene import Scene
from pnp.text.typography import language_tag
from pnp.write.pdf.cmyk import Cmyk
from pnp.write.pdf.flattening import Flattener
from pnp.write.pdf.inks import RGB
from pnp.write.pdf.objects import File
from pnp.write.pdf.painter import Painter
from pnp.write.rasters import PRINT_DPI
from pnp.write.usage import Usage


def shop_pdf(
    pages: Sequence[tuple[Scene, Box]], title: str, language: str, press: Cmyk | None, is_a_die: bool = False
) -> Iterator[bytes]:
    """Each page has its trim box. The lines of a die are in a spot colour, which overprints."""
    file, flattened = File(title, language_tag(language), press or RGB), cache(Flattener())
    scenes = [flattened(scene) if press else scene for scene, _ in pages]
    if press:
        file.declare_pdfx(title, press.profile, press.condition, press.description)
    painter = Painter(file, Usage(scene.content for scene in scenes), 2 * PRINT_DPI, is_a_die)
    for scene, (_, trim) in zip(scenes, pages, strict=True):
        painter.page(scene, trim=trim)
    return file.finished()
