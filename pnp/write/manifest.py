"""manifest.json: what a kit holds, and where each piece is printed."""

import json
from collections.abc import Iterable, Mapping, Sequence

from pnp.impose.pages import Document, Kit
from pnp.model.game import Component, Kind
from pnp.options import MANIFEST_FORMAT

_WITH_PIECES = (Kind.DECK, Kind.TOKENS, Kind.STANDEES)


def manifest_bytes(kit: Kit, documents: Sequence[Document]) -> bytes:
    """`documents` are those written as PDF."""
    printing, held, parts = kit.printing, kit.selection.copies, kit.game.components
    listed = {part.id for part in parts if part.kind in _WITH_PIECES}
    manifest = {
        "format": MANIFEST_FORMAT,
        "game": kit.game.id,
        "title": kit.title,
        "lang": kit.language,
        "paper": kit.paper,
        "ink": printing.ink,
        "backs": printing.backs,
        "back_offset_mm": _millimetres(printing.back_offset),
        "partial": printing.partial,
        "rules_digest": kit.record.rules,
        "components": [
            _component(kit, part, held[part.id], kit.selection.tiles.get(part.id))
            for part in parts
            if part.id in held
        ],
        "files": [_file(document, listed) for document in documents],
    }
    if printing.partial == "reprint":
        manifest["remove"] = [surplus._asdict() for surplus in kit.selection.surplus]
        manifest["whole"] = [_component(kit, part, None, None) for part in parts]
    return (json.dumps(manifest, ensure_ascii=False) + "\n").encode()


def _millimetres(lengths: Iterable[float]) -> list[float]:
    return [int(short) if (short := round(length, 3)) == int(short) else short for length in lengths]


def _component(
    kit: Kit, part: Component, copies: Mapping[str, int] | None, tiles: Sequence[str] | None
) -> dict[str, object]:
    """With no `copies` or `tiles`, all of it."""
    looks = kit.record.components[part.id]
    items = [
        {
            "id": item.id,
            "name": look.name,
            "qty": item.qty if copies is None else copies[item.id],
            "fields": {name: cell.text for name, cell in item.fields.items()},
            "digest": look.digest,
        }
        for item, look in zip(part.items, looks.items, strict=True)
        if copies is None or item.id in copies
    ]
    board = {"digest": looks.digest, "tiles": {name: looks.tiles[name] for name in tiles or looks.tiles}}
    return {
        "id": part.id,
        "name": looks.name,
        "kind": part.kind,
        "total": part.total if copies is None else sum(copies.values()),
        "size_mm": _millimetres(part.size) if part.size else None,
        **(board if part.board else {}),
        "items": items,
    }


def _file(document: Document, listed: set[str]) -> dict[str, object]:
    pages = list(enumerate(document.pages, 1))
    boxes = [
        {
            "component": box.component,
            "cards": box.cards,
            "page": number,
            "inside_mm": _millimetres(box.inside),
        }
        for number, page in pages
        for box in page.boxes
    ]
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
            if component in listed
        ],
        **({"boxes": boxes} if boxes else {}),
    }
