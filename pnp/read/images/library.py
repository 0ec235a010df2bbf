"""A game's pictures. A layout may work out a picture's name, so each is read when it is first asked for."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from pnp.diagnostics.findings import Finding, Place
from pnp.read.folder import Folder
from pnp.read.images.names import PictureNames
from pnp.scene import Scene
from pnp.scene.colours import Colour


class Pictures:
    def __init__(self, root: Path, pasted: Mapping[str, bytes]) -> None:
        self._pasted = pasted
        self._folder = Folder(root)
        self._read: dict[tuple[str, Colour | None], tuple[Scene, Sequence[Finding]]] = {}
        self._names = PictureNames(self._folder)

    def find(self, name: str, named_at: Place) -> tuple[str | None, Finding | None]:
        return (name, None) if name in self._pasted else self._names.find(name, named_at)

    def read(self, path: str, colour: Colour, named_at: Place) -> tuple[Scene, Sequence[Finding]]:
        from pnp.read.images.files import read_art  # slow to import, and many games have no pictures

        key = (path, colour if path.lower().endswith(".svg") else None)
        if key not in self._read and path in self._pasted:
            self._read[key] = read_art(path, self._pasted[path], colour, named_at)
        elif key not in self._read:
            data = self._folder.read_bytes(path, named_at)
            self._read[key] = read_art(path, data, colour, self._folder.start(path))
        return self._read[key]
