"""A game as drawn, for the referee to look at."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from pnp.compose.studio import Studio
from pnp.findings import Place
from pnp.impose.pieces import PARTS
from pnp.model.game import Component, Game
from pnp.scene import Group, Scene


class Face(NamedTuple):
    component: Component
    side: str
    scene: Scene
    place: Place  # of the first item that looks so


@dataclass(frozen=True)
class Proof:
    studio: Studio
    rules: Sequence[Scene]

    @property
    def sound_components(self) -> Sequence[Component]:
        """None after an error, when faces lack what could not be drawn and so seem blank or alike."""
        return () if self.studio.report.errors else self.studio.game.components

    @cached_property
    def faces(self) -> list[Face]:
        """Each different side of a piece, and each board."""
        found: dict[tuple[str, str, Group], Face] = {}
        for part in self.studio.game.components:
            faces = [Face(part, "front", self.studio.board(part), part.place)] if part.board else []
            for item in part.items if part.kind in PARTS else ():
                faces += [
                    Face(part, side, self.studio.face(part, item, side), item.place) for side in part.faces
                ]
            for face in faces:
                found.setdefault((part.id, face.side, face.scene.content), face)
        return list(found.values())


@dataclass(frozen=True)
class Proofs:
    """A game as drawn in every one of its languages."""

    game: Game
    languages: Sequence[Proof]
