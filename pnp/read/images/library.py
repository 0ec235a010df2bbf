"""A game's pictures. A layout may work out a picture's name, so each is read when it is first asked for."""

from collections.abc import Sequence
from pathlib import Path

from pnp.diagnostics.findings import Finding, Place
from pnp.read.folder import Folder
from pnp.read.images.names import PictureNames
from pnp.scene import Scene
from pnp.scene.colours import Colour


class Pictures:
    def __init__(self, root: Path) -> None:
        self._folder = Folder(root)
        self._read: dict[tuple[str, Colour | None], tuple[Scene, Sequence[Finding]]] = {}
        self.find = PictureNames(self._folder).find

    def read(self, path: str, colour: Colour, named_at: Place) -> tuple[Scene, Sequence[Finding]]:
        from pnp.read.images.files import read_art  # slow to import, and many games have no pictures

        key = (path, colour if path.lower().endswith(".svg") else None)
        if key not in self._read:
            self._read[key] = read_art(self._folder, path, colour, named_at)
        return self._read[key]
