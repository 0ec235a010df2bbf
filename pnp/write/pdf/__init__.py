"""Pages as PDF."""

from collections.abc import Iterator, Sequence

from pnp.impose.pages import Document, Page
from pnp.model.game import Backs
from pnp.scene import Scene
from pnp.text.typography import language_tag
from pnp.write.pdf.objects import File
from pnp.write.pdf.painter import Painter
from pnp.write.pdf.structure import Structure
from pnp.write.rasters import PRINT_DPI
from pnp.write.usage import Usage


def document_pdf(document: Document, language: str) -> Iterator[bytes]:
    duplex = "DuplexFlipLongEdge" if document.backs is Backs.DUPLEX else "Simplex"
    duplex = {"booklet": "DuplexFlipShortEdge", "rules": "", "guide": ""}.get(document.role, duplex)
    structure = Structure() if document.role in ("rules", "guide") else None
    return _parts(document.pages, document.title, language, duplex, PRINT_DPI, structure)


def pdf_bytes(
    pages: Sequence[Scene], title: str = "", language: str = "und", duplex: str = "", dpi: float = PRINT_DPI
) -> bytes:
    """`duplex` is what a print dialog should offer, and `dpi` what pictures are reduced to."""
    return b"".join(_parts(list(map(Page, pages)), title, language, duplex, dpi, None))


def _parts(
    pages: Sequence[Page], title: str, language: str, duplex: str, dpi: float, structure: Structure | None
) -> Iterator[bytes]:
    file = File(title, language_tag(language))
    for key, value in {"PrintScaling": "None", "DisplayDocTitle": "true", "Duplex": duplex}.items():
        if value:
            file.setViewerPreference(key, value)
    painter = Painter(file, Usage(page.scene.content for page in pages), dpi)
    for page in pages:
        painter.page(page.scene, structure, page.trim)
    if structure:
        structure.write(file)
    return file.finished()
