"""The files of one kit."""

import io
from collections.abc import Collection, Iterator

from pnp.impose.pages import Document, Kit
from pnp.write.manifest import MANIFEST, manifest_bytes
from pnp.write.pdf import pdf_bytes
from pnp.write.svg import svg_bytes

_SAME_PAGES = ("board-full", "booklet")  # their pictures are among the other SVG files
_THUMBNAIL = 520  # pixels, on the longer side


def kit_folder(kit: Kit) -> str:
    return f"{kit.game.id}/{kit.language}-{kit.paper}"


def kit_files(kit: Kit, formats: Collection[str]) -> Iterator[tuple[str, bytes]]:
    """Each file's path in the kit's folder, and its content."""
    documents = kit.documents if "pdf" in formats else ()
    for document in documents:
        yield f"{document.name}.pdf", (pdf := pdf_bytes(document, kit.language))
        if "html" in formats:
            yield f"thumbnails/{document.name}.png", _thumbnail(pdf)
    if "svg" in formats:
        for name, board in kit.boards.items():
            yield f"svg/{kit.game.id}-{name}-{kit.language}.svg", svg_bytes(board, kit.title, kit.language)
        for document in kit.documents:
            yield from _sheets(document, kit.language) if document.role not in _SAME_PAGES else ()
    yield MANIFEST, manifest_bytes(kit, documents)


def _sheets(document: Document, language: str) -> Iterator[tuple[str, bytes]]:
    digits = max(2, len(str(len(document.pages))))
    for number, page in enumerate(document.pages, 1):
        yield f"svg/{document.name}-{number:0{digits}}.svg", svg_bytes(page.scene, document.title, language)


def _thumbnail(pdf: bytes) -> bytes:
    import pypdfium2

    buffer = io.BytesIO()
    with pypdfium2.PdfDocument(pdf) as document:
        page = document[0]
        page.render(scale=_THUMBNAIL / max(page.get_size())).to_pil().save(buffer, "PNG")
    return buffer.getvalue()
