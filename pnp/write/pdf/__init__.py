"""Pages as PDF."""

from collections.abc import Iterator, Sequence

from pnp.impose.pages import Document
from pnp.model.game import Backs
from pnp.scene import Scene
from pnp.write.pdf.objects import File
from pnp.write.pdf.painter import Painter
from pnp.write.rasters import PRINT_DPI
from pnp.write.usage import Usage


def document_pdf(document: Document, language: str) -> Iterator[bytes]:
    duplex = "DuplexFlipLongEdge" if document.backs is Backs.DUPLEX else "Simplex"
    duplex = {"booklet": "DuplexFlipShortEdge", "rules": "", "guide": ""}.get(document.role, duplex)
    return _parts([page.scene for page in document.pages], document.title, language, duplex, PRINT_DPI)


def pdf_bytes(
    pages: Sequence[Scene], title: str = "", language: str = "und", duplex: str = "", dpi: float = PRINT_DPI
) -> bytes:
    """`duplex` is what a print dialog should offer, and `dpi` what pictures are reduced to."""
    return b"".join(_parts(pages, title, language, duplex, dpi))


def _parts(pages: Sequence[Scene], title: str, language: str, duplex: str, dpi: float) -> Iterator[bytes]:
    file = File(title, language)
    file.setCreator("pnp")
    file.setAuthor("")
    file.setSubject("")
    for key, value in {"PrintScaling": "None", "DisplayDocTitle": "true", "Duplex": duplex}.items():
        if value:
            file.setViewerPreference(key, value)
    painter = Painter(file, Usage(page.content for page in pages), dpi)
    for page in pages:
        painter.page(page)
    return file.finished()
