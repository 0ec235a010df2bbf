"""The print guide: `templates/guide.md`, filled in."""

from collections.abc import Mapping, Sequence

from pnp.compose.book.pages import guide_pages
from pnp.compose.typesetter import Typesetter
from pnp.expressions.views import ComponentView, ItemView
from pnp.model.game import Kind
from pnp.model.layout import Scope
from pnp.read.rules import read_guide
from pnp.scene import Scene

Copies = Mapping[str, Mapping[str, int]]  # by component and item
Tiles = Mapping[str, Sequence[str]]  # by board

# What the template says of a kit's sheets, as it is when there are none.
_NO_SHEETS: Scope = {
    **dict.fromkeys(("files", "boards", "unboxed", "surplus", "outgrown", "errors"), ()),
    **dict.fromkeys(
        ("partial", "gutter", "cutter", "folds", "rules_changed", "older_stamps", "players"), False
    ),
}
_MOST_LISTED = 150  # items, in the list to tick off


def guide(typesetter: Typesetter, copies: Copies, tiles: Tiles, sheets: Scope) -> list[Scene]:
    """`sheets` has the template's names that depend on the paper. Without them, it only lists the pieces."""
    edition = typesetter.edition
    parts = [part for part in edition.game.components if part.id in copies]
    detailed = sum(len(copies[part.id]) for part in parts if not part.board) <= _MOST_LISTED
    names = {**edition.scope, **_NO_SHEETS, **sheets}
    names["parts"] = [_part(edition.views[part.id], copies[part.id], tiles, detailed) for part in parts]
    names["shaped"] = any(part.footprint and part.cut_as != "hex" for part in parts)
    names["shapes"] = [part.cut_as for part in parts]
    own = {**edition.scope, "players": names["players"] or 0}
    names["notes"] = [typesetter.filled(note, own)[0] for note in edition.game.notes]
    names["stand_ins"] = [
        (edition.views[part.id], sum(copies[part.id].values()), typesetter.filled(part.instead, own)[0])
        for part in parts
        if part.instead
    ]
    return guide_pages(read_guide(edition.game.theme), typesetter, names)


def _part(view: ComponentView, copies: Mapping[str, int], tiles: Tiles, detailed: bool) -> dict[str, object]:
    part = view.component
    listed = part.kind is Kind.SUPPLY or (detailed and not part.board and len(part.items) > 1)
    items = [item for item in view.items if item.item.id in copies] if listed else []
    names = {item.item.name for item in items}
    by_owner: dict[str, list[tuple[ItemView, int]]] = {}
    for item in items:
        by_owner.setdefault(item.item.owner, []).append((item, copies[item.item.id]))
    lines = (
        [*by_owner.values()]
        if len(items) >= 3 * len(by_owner)
        else [[(one, copies[one.item.id]) for one in items]]
    )
    return {
        "component": view,
        "kind": str(part.kind),
        "total": len(tiles[part.id]) if part.id in tiles else sum(copies.values()),
        "lines": lines,
        "pictured": "" in names or len(names) < len(items),
    }
