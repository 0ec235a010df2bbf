"""The files of one kit."""

from collections.abc import Callable, Collection, Iterator, Mapping

from pnp.impose.pages import Kit
from pnp.options import MANIFEST
from pnp.write.pdf import document_pdf

_SAME_PAGES = ("board-full", "booklet")  # their pictures are among the other SVG files
_THUMBNAIL = 520  # pixels, on the longer side


def kit_files(
    kit: Kit, manifest: Callable[[], bytes], formats: Collection[str], folders: Mapping[str, str]
) -> Iterator[tuple[str, bytes | Iterator[bytes]]]:
    """Each file's path in the kit's folder, and its content. `folders` names the kit in each language."""
    for document in kit.documents if "pdf" in formats else ():
        yield f"{document.name}.pdf", document_pdf(document, kit.language)
        if "html" in formats:
            from pnp.write.png import thumbnail

            yield f"thumbnails/{document.name}.png", thumbnail(document.pages[0].scene, _THUMBNAIL)
    for document in (one for one in kit.documents if one.role == "rules" and "html" in formats):
        from pnp.write.html.rulebook import rulebook_bytes

        before, _, after = document.name.rpartition(f"-{kit.language}-")
        pages = {
            language: f"../{folder}/{before}-{language}-{after}.html" for language, folder in folders.items()
        }
        yield f"{document.name}.html", rulebook_bytes(kit.proof, pages)
    yield from _drawings(kit) if "svg" in formats else ()
    yield MANIFEST, manifest()


def _drawings(kit: Kit) -> Iterator[tuple[str, bytes]]:
    from pnp.write.svg import svg_bytes

    for name in kit.selection.tiles:
        drawing = svg_bytes(kit.boards[name].scene, kit.proof.title, kit.language)
        yield f"svg/{kit.game.id}-{name}-{kit.language}.svg", drawing
    for document in (document for document in kit.documents if document.role not in _SAME_PAGES):
        digits = max(2, len(str(len(document.pages))))
        for number, page in enumerate(document.pages, 1):
            drawing = svg_bytes(page.scene, document.title, kit.language, page.toolpaths)
            yield f"svg/{document.name}-{number:0{digits}}.svg", drawing
