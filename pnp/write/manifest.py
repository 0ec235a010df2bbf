"""manifest.json: what a kit holds, and where each piece is printed."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from pnp.geometry import Box
from pnp.impose.pages import Document, Kit
from pnp.model.game import Kind
from pnp.model.manifest import Manifest
from pnp.options import MANIFEST_FORMAT
from pnp.text import markup

_WITH_PIECES = (Kind.DECK, Kind.TOKENS, Kind.STANDEES)


def manifest_bytes(kit: Kit, whole: Manifest, documents: Sequence[Document]) -> bytes:
    """`whole` is of the whole game. `documents` are those written as PDF."""
    printing, held, parts = kit.printing, kit.selection.copies, kit.game.components
    listed = {part.id for part in parts if part.kind in _WITH_PIECES}
    manifest = {
        "format": MANIFEST_FORMAT,
        "game": kit.game.id,
        "title": kit.proof.title,
        "version": whole.version,
        "lang": kit.language,
        "paper": kit.paper,
        "ink": printing.ink,
        "backs": printing.backs,
        "back_offset_mm": _millimetres(printing.back_offset),
        "partial": printing.partial,
        "draft": printing.draft,
        "players": printing.players,
        "cutter": printing.cutter,
        "digest_version": whole.digest_version,
        "rules_digest": whole.rules,
        "rules": whole.paragraphs,
        "components": [
            _component(part.id, whole, held[part.id], kit.selection.tiles.get(part.id))
            for part in parts
            if part.id in held
        ],
    }
    if printing.partial == "reprint":
        manifest["remove"] = [surplus._asdict() for surplus in kit.selection.surplus]
        manifest["whole"] = [_component(part.id, whole, None, None) for part in parts]
    return f"{_with(manifest, 'files', (_file(document, listed) for document in documents))}\n".encode()


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def _with(entries: Mapping[str, object], key: str, written: Iterable[str]) -> str:
    """An object with a last entry, whose list is JSON already: 200,000 pieces are too heavy as dicts."""
    return f'{_json(entries)[:-1]}, "{key}": [{", ".join(written)}]}}'


def _millimetres(lengths: Iterable[float]) -> list[float]:
    return [int(short) if (short := round(length, 3)) == int(short) else short for length in lengths]


def _component(
    name: str, whole: Manifest, copies: Mapping[str, int] | None, tiles: Sequence[str] | None
) -> dict[str, object]:
    """With no `copies` or `tiles`, all of it."""
    part = whole.components[name]
    items = part.items
    if copies is not None:
        items = tuple(item._replace(qty=copies[item.id]) for item in items if item.id in copies)
    board: dict[str, object] = {
        "digest": part.digest,
        "tiles": {tile: part.tiles[tile] for tile in tiles or part.tiles},
    }
    board |= (
        {"seams_mm": dict(zip("xy", map(_millimetres, part.seams), strict=True))} if any(part.seams) else {}
    )
    return {
        "id": name,
        "name": part.name,
        "kind": part.kind,
        "total": sum(item.qty for item in items),
        "size_mm": _millimetres(part.size) or None,
        **(board if part.kind == Kind.BOARD else {}),
        **({"stamped": part.stamped} if part.stamped else {}),
        "items": [item._asdict() for item in items],
    }


_quoted = lru_cache(maxsize=256)(_json)


@lru_cache(maxsize=1024)
def _box(box: Box) -> str:
    return _json(_millimetres(box))


def _file(document: Document, listed: set[str]) -> str:
    pages = list(enumerate(document.pages, 1))
    boxes = [
        {"component": component, "cards": cards, "page": number, "inside_mm": _millimetres(inside)}
        for number, page in pages
        for component, cards, inside in page.boxes
    ]
    entries = {
        "path": f"{document.name}.pdf",
        "role": document.role,
        "title": document.title,
        "backs": document.backs,
        "pages": len(document.pages),
        "sheets": document.sheets,
        "how": markup.plain(markup.parse(document.advice.how)),
        "stock": document.advice.stock,
        **({"boxes": boxes} if boxes else {}),
    }
    pieces = (
        f'{{"component": "{component}", "item": {_quoted(item)}, "side": "{side}", '
        f'"page": {number}, "box_mm": {_box(box)}}}'
        for number, page in pages
        for component, item, side, box in page.pieces
        if component in listed
    )
    return _with(entries, "pieces", pieces)
