"""The files of one kit."""

from collections.abc import Callable, Collection, Iterator, Mapping

from pnp.geometry import Toolpaths
from pnp.geometry.cuts import each_once
from pnp.impose.pages import Kit
from pnp.options import MANIFEST
from pnp.write.pdf import document_pdf

Files = Iterator[tuple[str, bytes | Iterator[bytes]]]

_THUMBNAIL = 520  # pixels, on the longer side


def kit_files(
    kit: Kit, manifest: Callable[[], bytes], formats: Collection[str], folders: Mapping[str, str]
) -> Files:
    """Each file's path in the kit's folder, and its content. `folders` names the kit in each language."""
    yield from _pdfs(kit) if "pdf" in formats else ()
    yield from _thumbnails(kit) if "pdf" in formats and "html" in formats else ()
    yield from _others(kit, formats, folders)
    if "zip" in formats:
        from pnp.write.archive import archive

        yield archive(kit, [*_pdfs(kit), *_others(kit, formats, {})])
    yield MANIFEST, manifest()


def _pdfs(kit: Kit) -> Files:
    return ((f"{document.name}.pdf", document_pdf(document, kit.language)) for document in kit.documents)


def _thumbnails(kit: Kit) -> Files:
    from pnp.write.png import thumbnail

    for document in kit.documents:
        yield f"thumbnails/{document.name}.png", thumbnail(document.pages[0].scene, _THUMBNAIL)


def _others(kit: Kit, formats: Collection[str], folders: Mapping[str, str]) -> Files:
    for document in (one for one in kit.documents if one.role == "rules" and "html" in formats):
        from pnp.write.html.rulebook import rulebook_bytes

        before, _, after = document.name.rpartition(f"-{kit.language}-")
        pages = {
            language: f"../{folder}/{before}-{language}-{after}.html" for language, folder in folders.items()
        }
        yield f"{document.name}.html", rulebook_bytes(kit.proof, pages)
    yield from _drawings(kit) if "svg" in formats else ()
    yield from _cut_files(kit) if kit.printing.cutter else ()


def _numbered(name: str, number: int, count: int) -> str:
    return f"{name}-{number:0{max(2, len(str(count)))}}"


def _drawings(kit: Kit) -> Files:
    from pnp.write.svg import svg_bytes

    for name in kit.selection.tiles:
        drawing = svg_bytes(kit.boards[name].scene, kit.proof.title, kit.language)
        yield f"svg/{kit.game.id}-{name}-{kit.language}.svg", drawing
    for document in (document for document in kit.documents if not document.is_alternative):
        for number, page in enumerate(document.pages, 1):
            drawing = svg_bytes(page.scene, document.title, kit.language, page.toolpaths)
            yield f"svg/{_numbered(document.name, number, len(document.pages))}.svg", drawing


def _cut_files(kit: Kit) -> Files:
    from pnp.write.dxf import dxf_bytes
    from pnp.write.svg import svg_bytes

    for document in kit.documents:
        for number, page in enumerate(document.pages, 1):
            if not page.registration:
                continue
            paths = Toolpaths(*(tuple(each_once(lines)) for lines in page.toolpaths))
            name = _numbered(document.name, number, len(document.pages))
            drawing = svg_bytes(page.scene, document.title, kit.language, paths, page.registration)
            yield f"cut/{name}.svg", drawing
            yield f"cut/{name}.dxf", dxf_bytes(paths, page.scene.size.height)
