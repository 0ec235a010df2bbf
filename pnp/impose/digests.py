"""How each piece of a game prints, as the digests that a later build compares its own with."""

from collections.abc import Mapping
from functools import lru_cache

from pnp.compose.proof import Proof
from pnp.compose.renderer import stamped_names
from pnp.impose.pages import PlannedBoard
from pnp.impose.selections import Boards, all_copies
from pnp.model.game import Component
from pnp.model.manifest import ListedComponent, ListedItem, Manifest
from pnp.scene import Scene, Shape
from pnp.scene.colours import BLACK
from pnp.scene.digest import VERSION, digest, hashed, part_digests


def manifest_of(proof: Proof, paper: str, boards: Boards, players: int | None) -> Manifest:
    copies = all_copies(proof.game, players)
    components = {
        part.id: _component(proof, part, boards.get(part.id), copies.get(part.id, {}))
        for part in proof.game.components
    }
    ink = "low" if proof.edition.low_ink else "colour"
    rules = hashed(digest(_unstamped(page)) for page in proof.rules)
    manifest = Manifest(proof.game.id, proof.edition.language, paper, ink, VERSION, components, rules)
    return manifest._replace(version=proof.game.details["version"].text, paragraphs=proof.paragraphs)


def _unstamped(scene: Scene) -> Scene:
    return scene._replace(content=scene.content.unstamped or scene.content)


def _component(
    proof: Proof, part: Component, board: PlannedBoard | None, copies: Mapping[str, int]
) -> ListedComponent:
    stamped = stamped_names(proof.edition, part) if part.size else frozenset()
    runs: list[list[tuple[list[str], int]]] = [[] for _ in part.items]  # each item's copies that look alike
    digest_of = lru_cache(maxsize=64)(digest)  # most cards share their back
    for (_, position, _, qty), scenes in proof.faces(part) if part.size else ():
        look, own = list(map(digest_of, map(_unstamped, scenes) if stamped else scenes)), runs[position]
        own.append((look, qty + (own.pop()[1] if own and own[-1][0] == look else 0)))
    looks = [
        own[0][0] if len(own) == 1 else [one for look, qty in own for one in (str(qty), *look)]
        for own in runs
    ]
    cut = digest(Scene.of(part.size, [Shape(part.outline(), BLACK)])) if part.size and part.is_shaped else ""
    items = []
    for item, look in zip(part.items, looks, strict=True):
        name = proof.edition.translator.name_of(item)
        fields = {column: cell.text for column, cell in item.fields.items()}
        if item.id in copies:
            items.append(ListedItem(item.id, name, copies[item.id], fields, hashed([cut, *look])))
    size = tuple(round(side, 3) for side in part.size or ())
    listed = ListedComponent(proof.names[part.id], str(part.kind), tuple(items), size)
    if stamped and part.items:
        listed = listed._replace(
            stamped=tuple(column for name, column in part.items[0].columns.items() if name in stamped)
        )
    if board is None:
        return listed
    scene = _unstamped(board.scene)
    parts = (board.plan.part(*tile) for tile in board.tiles.values())
    tiles = dict(zip(board.tiles, part_digests(scene, parts), strict=True))
    return listed._replace(digest=digest(scene), tiles=tiles, seams=board.plan.seams)
