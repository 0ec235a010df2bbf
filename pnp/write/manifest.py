"""manifest.json: what a kit holds, and where each piece is printed."""

import json
from collections.abc import Iterable, Sequence

from pnp.impose.pages import Document, Kit
from pnp.model.game import Component

FORMAT = 1
MANIFEST = "manifest.json"
_WITH_PIECES = ("cards", "tokens")


def manifest_bytes(kit: Kit, documents: Sequence[Document]) -> bytes:
    """`documents` are those written as PDF."""
    manifest = {
        "format": FORMAT,
        "game": kit.game.id,
        "title": kit.title,
        "lang": kit.language,
        "paper": kit.paper,
        "components": [_component(kit, component) for component in kit.game.components],
        "files": [_file(document) for document in documents],
    }
    return (json.dumps(manifest, ensure_ascii=False) + "\n").encode()


def _millimetres(lengths: Iterable[float]) -> list[float]:
    return [int(short) if (short := round(length, 3)) == int(short) else short for length in lengths]


def _component(kit: Kit, component: Component) -> dict[str, object]:
    return {
        "id": component.id,
        "kind": component.kind,
        "total": component.total,
        "size_mm": _millimetres(component.size) if component.size else None,
        "items": [
            {
                "id": item.id,
                "qty": item.qty,
                "fields": {name: cell.text for name, cell in item.fields.items()},
                "digest": kit.digests[component.id, item.id],
            }
            for item in component.items
        ],
    }


def _file(document: Document) -> dict[str, object]:
    pages = enumerate(document.pages if document.role in _WITH_PIECES else (), 1)
    return {
        "path": f"{document.name}.pdf",
        "role": document.role,
        "title": document.title,
        "backs": document.backs,
        "pages": len(document.pages),
        "pieces": [
            {"component": component, "item": item, "side": side, "page": number, "box_mm": _millimetres(box)}
            for number, page in pages
            for component, item, side, box in page.pieces
        ],
    }
