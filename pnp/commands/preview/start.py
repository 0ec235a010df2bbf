"""The games that the workbench offers, and the making of new ones."""

import os
import threading
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from pnp import bundled
from pnp.commands.new import new_game
from pnp.commands.preview.editing import Upload, alternatives, received
from pnp.commands.preview.games import OpenGame
from pnp.commands.preview.pieces import Drawer
from pnp.compose.book.pages import cover_of
from pnp.compose.edition import edition_of
from pnp.compose.renderer import new_drawing
from pnp.diagnostics.findings import Fault, errors_in
from pnp.model.source import slug
from pnp.options import GAME_FILE, NO_CORRECTIONS, PICTURES, Corrections, locate
from pnp.read.game.bare import name_of
from pnp.read.game.game_file import read_game, read_heading
from pnp.scene import Scene
from pnp.write.edits import Refusal

STARTER = "starter"
_MOST_FOUND = 40


def origins() -> dict[str, Path]:
    """What a new game may be copied from, by name."""
    return {STARTER: bundled.TEMPLATES / STARTER, **bundled.examples()}


class Shelf:
    """Each game keeps its number for as long as the workbench runs."""

    def __init__(self, paths: Sequence[Path], corrections: Corrections, home: Path) -> None:
        self.has_start, self._home = len(paths) > 1, home
        found = sorted(home.glob(f"[!.]*/{GAME_FILE}"))[:_MOST_FOUND] if self.has_start else []
        every = dict.fromkeys([*paths, *(file.parent for file in found)])
        self.games = [OpenGame(path, corrections, home) for path in every]
        self._lock = threading.Lock()

    @property
    def names(self) -> list[str]:
        return [game.path.resolve().name for game in self.games]

    def described(self) -> dict[str, Any]:
        games = [{"title": read_heading(one.path).title, "isOurs": one.is_ours} for one in self.games]
        examples = [{"name": name, "title": read_heading(path).title} for name, path in origins().items()]
        return {"games": games, "origins": examples, "home": str(self._home)}

    def create(
        self, origin: str = "", game: int | None = None, uploads: Sequence[Upload] = ()
    ) -> dict[str, Any]:
        """In a new folder, from an example, from a game on the shelf, or from files that were dropped."""
        with self._lock, TemporaryDirectory() as scratch:
            source = self.games[game] if game is not None else None
            if not (self.has_start or (source and (source.is_bare or source.is_ours))):
                raise Refusal("To start another game, run pnp preview in a folder that has none.")
            path = (
                source.path if source else origins()[origin] if origin else _dropped(uploads, Path(scratch))
            )
            beside = self._home if not source or source.is_ours else path.resolve().parent
            stem = "my-game" if origin == STARTER else slug(name_of(path)).replace("_", "-") or "my-game"
            folder = next(beside / name for name in alternatives(stem) if not os.path.lexists(beside / name))
            corrections = source.corrections if source else NO_CORRECTIONS
            files, findings = new_game(folder, path, corrections, in_spite_of_errors=True)
            if not files:
                raise Fault(errors_in(findings)[0])
            self.games.append(OpenGame(folder, NO_CORRECTIONS, self._home))
            return {
                "game": len(self.games) - 1,
                "said": f"The game is in {folder}. Its copy of each file is the one to edit.",
            }


def _dropped(uploads: Sequence[Upload], scratch: Path) -> Path:
    """A table or a rulebook, with any pictures that it names; or else pictures alone."""
    (folder := scratch / "cards").mkdir()
    files = dict(map(received, uploads))
    for name, data in files.items():
        (folder / name).write_bytes(data)
    others = [name for name in files if not name.lower().endswith(PICTURES)]
    if len(others) > 1 or GAME_FILE in others:
        raise Refusal("Drop one spreadsheet at a time, with its pictures; or pictures alone.")
    try:
        return locate(folder / others[0] if others else folder)
    except FileNotFoundError as error:
        raise Refusal(f"{str(error).replace(f'{folder}{os.sep}', '')}.") from None


def likeness(path: Path) -> Scene:
    """Its cover, if it has rules; or else its first piece."""
    edition = edition_of(game := read_game(path), game.language)
    if game.whole and game.rules and (cover := cover_of(new_drawing(edition))):
        return cover
    for part in (part for part in game.components if game.whole and part.size and part.items):
        return Drawer(edition).piece(part, 0).sides[0]
    raise KeyError(path)
