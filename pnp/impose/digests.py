"""How each piece of a game prints, as the digests that a later build compares its own with."""

from collections.abc import Mapping

from pnp.compose.proof import Proof
from pnp.geometry.tiling import tile_name
from pnp.impose.pages import PlannedBoard
from pnp.model.game import Component
from pnp.model.manifest import ListedComponent, ListedItem, Manifest
from pnp.scene import Group, Scene, Shape
from pnp.scene.colours import BLACK
from pnp.scene.digest import VERSION, digest, hashed, part_digest


def manifest_of(proof: Proof, paper: str, boards: Mapping[str, PlannedBoard]) -> Manifest:
    components = {part.id: _component(proof, part, boards.get(part.id)) for part in proof.game.components}
    # Less the running heads, which carry the version.
    bodies = (
        Scene.of(page.size, [mark for mark in page.content.marks if isinstance(mark, Group)])
        for page in proof.rules
    )
    ink = "low" if proof.edition.low_ink else "colour"
    return Manifest(
        proof.game.id, proof.edition.language, paper, ink, VERSION, components, hashed(map(digest, bodies))
    )


def _component(proof: Proof, part: Component, board: PlannedBoard | None) -> ListedComponent:
    sides = [proof.scenes(part, side) for side in part.printed_sides if part.size]
    cut = digest(Scene.of(part.size, [Shape(part.outline(), BLACK)])) if part.size and part.is_shaped else ""
    items = tuple(
        ListedItem(
            item.id,
            proof.edition.translator(name).text if (name := item.usual("name")) else "",
            item.qty,
            {column: cell.text for column, cell in item.fields.items()},
            hashed([cut, *map(digest, scenes)]),
        )
        for item, *scenes in zip(part.items, *sides, strict=True)
    )
    size = tuple(round(side, 3) for side in part.size or ())
    listed = ListedComponent(proof.names[part.id], str(part.kind), items, size)
    if board is None:
        return listed
    tiles = {tile_name(*tile): part_digest(board.scene, board.plan.part(*tile)) for tile in board.plan.tiles}
    return listed._replace(digest=digest(board.scene), tiles=tiles)
