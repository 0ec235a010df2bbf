"""What differs from an earlier kit: what to print again, and what to take out of the box."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from textwrap import shorten

from pnp.compose.proof import Proof
from pnp.compose.renderer import names_read
from pnp.diagnostics.codes import OTHER_DIGESTS
from pnp.diagnostics.findings import Finding, Place
from pnp.expressions.library import CHANCE
from pnp.impose.pages import PlannedBoard, Selection
from pnp.impose.selections import Boards, with_cells
from pnp.model.game import Board, Component, Kind
from pnp.model.manifest import ListedComponent, ListedItem, Manifest, Surplus
from pnp.scene.digest import hashed


def changes(
    now: Manifest, earlier: Manifest, proof: Proof, boards: Boards
) -> tuple[Selection, list[Finding]]:
    """Pieces are matched by their digest, so one that has only a new id or a new row is not printed again."""
    exact = now.digest_version == earlier.digest_version
    if not exact:
        now, earlier = (_by_fields(one, proof, boards, now.paper) for one in (now, earlier))
    copies, tiles, surplus = {}, {}, list[Surplus]()
    for name in {**now.components, **earlier.components}:
        new, old = (_printed(one.components.get(name)) for one in (now, earlier))
        if new.digest != old.digest:
            tiles[name] = tuple(tile for tile, digest in new.tiles.items() if old.tiles.get(tile) != digest)
            gone = (tile for tile, digest in old.tiles.items() if new.tiles.get(tile) != digest)
            surplus += [Surplus(name, tile, 1, f"{old.name}: {tile}") for tile in gone]
        copies[name] = dict(_unmatched(new, old))
        labels = dict(_labels(old.items))
        for item, qty in _unmatched(old, new):
            surplus.append(Surplus(name, item, qty, f"{old.name}: {labels[item]}"))
    grown = tuple(
        name
        for name, old in earlier.components.items()
        if old.kind == Kind.DECK and _total(_printed(now.components.get(name))) > _total(old)
    )
    selection = Selection(copies, tiles, tuple(surplus), exact and now.rules != earlier.rules, grown)
    return with_cells(selection, proof.game, boards), [] if exact else [_inexact(earlier)]


def as_printed(now: Manifest, earlier: Manifest, selection: Selection) -> Manifest:
    """A board that is not reprinted is still on the tiles of the earlier kit, whose paper may be another."""
    comparable = now.digest_version == earlier.digest_version
    kept = {
        name: board._replace(tiles=old.tiles, seams=old.seams)
        for name, board in now.components.items()
        if board.tiles
        and name not in selection.tiles
        and (old := earlier.components.get(name))
        and (comparable or now.paper != earlier.paper)
    }
    return now._replace(components={**now.components, **kept})


def _inexact(earlier: Manifest) -> Finding:
    message = (
        "another version of pnp wrote this manifest, so pieces are compared by their cells, names and "
        "sizes alone: a change to a layout, a picture, the theme, the facts, a translation, a route or "
        "the rules is not seen"
    )
    hint = "if one of those has changed, print what it affects with --only; next time, use the new manifest"
    return OTHER_DIGESTS.at(Place(earlier.file), message, hint)


def _by_fields(manifest: Manifest, proof: Proof, boards: Boards, paper: str) -> Manifest:
    """With digests made from what every manifest has."""
    parts, components = {part.id: part for part in proof.game.components}, {}
    for name, listed in manifest.components.items():
        common = repr((manifest.language, manifest.ink, [float(side) for side in listed.size]))
        by_id = name in parts and _shows_ids(parts[name], proof)
        items = tuple(item._replace(digest=_fields_digest(item, common, by_id)) for item in listed.items)
        components[name] = listed = listed._replace(items=items)
        if listed.tiles and name in boards and (board := parts[name].board):
            tiles = _tiles_by_cells(items, board, boards[name]) if manifest.paper == paper else listed.tiles
            digest = hashed(sorted(item.digest for item in items))
            components[name] = listed._replace(digest=digest, tiles=tiles)
    return manifest._replace(components=components)


def _fields_digest(item: ListedItem, common: str, by_id: bool) -> str:
    fields = sorted(pair for pair in item.fields.items() if pair[1])
    return hashed([common, item.name, item.id * by_id, json.dumps(fields)])


def _shows_ids(part: Component, proof: Proof) -> bool:
    """Chance is seeded by an item's id."""
    return bool(names_read(proof.edition, part) & {"id", *CHANCE})


def _tiles_by_cells(cells: Sequence[ListedItem], board: Board, planned: PlannedBoard) -> dict[str, str]:
    """A cell's shore or label may reach into its neighbours, so it counts for the tiles that show those."""
    addresses = ((cell, [cell.fields.get(axis, "") for axis in ("row", "column")]) for cell in cells)
    boxes = [
        (cell.digest, board.box((int(row), int(column))).padded(board.grid.cell / 2))
        for cell, (row, column) in addresses
        if row.isdecimal() and column.isdecimal()
    ]
    parts = {name: planned.plan.part(*tile) for name, tile in planned.tiles.items()}
    shown = {name: [digest for digest, box in boxes if part.meets(box)] for name, part in parts.items()}
    return {name: hashed(sorted(digests)) for name, digests in shown.items()}


def _total(part: ListedComponent) -> int:
    return sum(item.qty for item in part.items)


def _printed(part: ListedComponent | None) -> ListedComponent:
    """A board's cells are not pieces, and neither is what players bring."""
    if part is None or part.kind == Kind.SUPPLY:
        return ListedComponent("", "", ())
    return part._replace(items=()) if part.kind == Kind.BOARD else part


def _unmatched(these: ListedComponent, those: ListedComponent) -> Iterator[tuple[str, int]]:
    """The copies that those have no twin for. An item's own earlier copies count first."""
    spare, left = Counter[str](), []
    same = {(item.id, item.digest): item.qty for item in those.items}
    for item in those.items:
        spare[item.digest] += item.qty
    for item in these.items:
        kept = min(item.qty, same.get((item.id, item.digest), 0))
        spare[item.digest] -= kept
        left.append((item, item.qty - kept))
    for item, wanted in left:
        kept = max(0, min(wanted, spare[item.digest]))
        spare[item.digest] -= kept
        if wanted > kept:
            yield item.id, wanted - kept


def _labels(items: Sequence[ListedItem]) -> Iterator[tuple[str, str]]:
    """By id, enough to find each in the box: its name, and the fields that tell it from its namesakes."""
    namesakes: dict[str, list[ListedItem]] = {}
    for item in items:
        namesakes.setdefault(item.name, []).append(item)
    for name, group in namesakes.items():
        values = {key: {item.fields.get(key) for item in group} for key in group[0].fields}
        telling = [key for key in values if len(values[key]) > 1 or not name]
        for item in group:
            texts = ((key, item.fields.get(key)) for key in telling)
            details = [f"{key} {shorten(text, 30, placeholder='…')}" for key, text in texts if text]
            yield item.id, ", ".join(filter(None, [name, *details[:3]])) or item.id
