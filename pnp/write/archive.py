"""A kit as one archive to publish: its files, its game's terms, and all that is to be printed in one PDF."""

import io
import re
import zipfile
from collections.abc import Iterable, Iterator

from pnp.diagnostics.findings import Place
from pnp.impose.pages import Document, Kit, Page
from pnp.model.game import Backs
from pnp.read.folder import Folder
from pnp.regexes import regex
from pnp.scene import Anchor, Scene
from pnp.write.pdf import document_pdf

_TERMS = regex(r"(terms|licen[cs]e|copying|credits)(\.(md|txt|pdf))?", re.IGNORECASE)


def zip_bytes(files: Iterable[tuple[str, bytes | Iterator[bytes]]]) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in files:
            (entry := zipfile.ZipInfo(name)).external_attr = 0o644 << 16
            is_packed = name.endswith((".pdf", ".png")) or "." not in name
            whole = content if isinstance(content, bytes) else b"".join(content)
            archive.writestr(entry, whole, zipfile.ZIP_STORED if is_packed else zipfile.ZIP_DEFLATED)
    return data.getvalue()


def archive(kit: Kit, files: Iterable[tuple[str, bytes | Iterator[bytes]]]) -> tuple[str, bytes]:
    ending, folder = f"{kit.language}-{kit.paper}{kit.printing.suffix}", Folder(kit.game.folder)
    terms = [
        (name, folder.read_bytes(name, Place(name))) for name in folder.files() if _TERMS.fullmatch(name)
    ]
    whole = Document("", "all", kit.proof.title, tuple(_all_pages(kit)))
    everything = [(f"{kit.game.id}-all-{ending}.pdf", document_pdf(whole, kit.language)), *files, *terms]
    name = f"{kit.game.id}-{ending}"
    return f"{name}.zip", zip_bytes((f"{name}/{path}", content) for path, content in everything)


def _all_pages(kit: Kit) -> Iterator[Page]:
    """Pages that are printed on both sides start on an odd one."""
    count = 0
    for document in (document for document in kit.documents if not document.is_alternative):
        first, *others = document.pages
        blank = [Page(Scene.of(first.scene.size, ()))] * (document.backs is Backs.DUPLEX and count % 2)
        marked = Scene.of(first.scene.size, [Anchor(document.subject, -1), first.scene.content])
        yield from (*blank, first._replace(scene=marked), *others)
        count += len(blank) + len(document.pages)
