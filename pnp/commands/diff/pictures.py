"""A piece or a board as one version had it, cut from the PDFs that were kept with its manifest."""

import json
import zipfile
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from pnp.commands.versions import FACES
from pnp.compose.edition import edition_of
from pnp.compose.proof import Proof
from pnp.compose.renderer import board_face, render, side_layouts
from pnp.model.game import Item, Kind
from pnp.model.manifest import ListedItem, Manifest
from pnp.model.source import Source
from pnp.options import MANIFEST
from pnp.scene import Scene
from pnp.write.html.cuttings import Cuttings, Unreadable
from pnp.write.pdf import pdf_bytes

_PIECE, _BOARD = 600, 1400  # pixels, on the longer side


def _drawn(scene: Scene, pixels: int) -> str:
    return Cuttings(pdf_bytes([scene.cut_to(scene.box)], dpi=200)).address(1, None, pixels)


class Printed:
    """It has none if its manifest was copied alone."""

    def __init__(self, manifest: Manifest) -> None:
        self._path, self._places = Path(manifest.file), dict[tuple[str, str], dict[str, tuple[Any, ...]]]()
        self._open = cache(self._opened)
        with suppress(OSError, ValueError, LookupError, TypeError):
            whole = json.loads(self._path.read_bytes())
            boards = [part["id"] for part in whole["components"] if part["kind"] == Kind.BOARD]
            for file in whole["files"]:
                for number, name in enumerate(boards if file["role"] == "board-full" else (), 1):
                    self._places[name, ""] = {"front": (file["path"], number, None)}
                for piece in file["pieces"]:
                    sides = self._places.setdefault((piece["component"], piece["item"]), {})
                    sides.setdefault(piece["side"], (file["path"], piece["page"], tuple(piece["box_mm"])))

    def _opened(self, name: str) -> Cuttings:
        if self._path.name == MANIFEST:
            return Cuttings((self._path.parent / Path(name).name).read_bytes())
        with zipfile.ZipFile(self._path.with_suffix(FACES)) as archive:
            return Cuttings(archive.read(name))

    def sides(self, component: str, item: ListedItem) -> dict[str, str]:
        with suppress(OSError, LookupError, ValueError, TypeError, zipfile.BadZipFile, Unreadable):
            return {
                side: self._open(name).address(page, box, _PIECE if box else _BOARD)
                for side, (name, page, box) in self._places[component, item.id].items()
            }
        return {}


def drawn(proof: Proof, component: str, item: ListedItem) -> dict[str, str]:
    """As the game draws it now."""
    view = proof.edition.views[component]
    if not item.id:
        return {"front": _drawn(board_face(proof.edition, view.component).scene, _BOARD)}
    found = (scenes for copies, scenes in proof.faces(view.component) if copies.item.id == item.id)
    scenes = next(found) if view.component.size and not view.component.board else ()
    return {
        side: _drawn(scene, _PIECE)
        for side, scene in zip(view.component.printed_sides[:2], scenes, strict=False)
    }


def redrawn(proof: Proof, component: str, item: ListedItem) -> Mapping[str, str]:
    """Its earlier cells, on the present layout."""
    part = next((part for part in proof.game.components if part.id == component), None)
    if not (part and part.size and part.items and item.id) or part.board or part.sides:
        return {}
    like = part.items[0]
    fields = {name: Source(item.fields.get(name, ""), cell.place) for name, cell in like.fields.items()}
    own = Item(item.id, item.qty, fields, like.place, like.roles)
    part = replace(part, items=(own, *(one for one in part.items if one.id != own.id)))
    game = replace(
        proof.game, components=tuple(part if one.id == part.id else one for one in proof.game.components)
    )
    edition = edition_of(game, proof.edition.language).as_draft()
    return {"front": _drawn(render(side_layouts(edition, part, "front")[0], own, edition).scene, _PIECE)}
