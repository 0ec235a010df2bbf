"""Finds the picture that a name means, when it was typed on another computer."""

import os
import posixpath
import re
import unicodedata
from contextlib import suppress
from functools import cached_property
from pathlib import Path, PurePosixPath
from urllib.parse import unquote

from pnp.diagnostics.codes import ART_NAME, MISSING_ART
from pnp.diagnostics.findings import Fault, Finding, Place, quoted, suggest
from pnp.options import PICTURES
from pnp.read.folder import Folder
from pnp.regexes import regex

_USUAL = (".svg", ".png", ".jpg", ".jpeg")
_OF_AN_EDITOR = (".ai", ".eps", ".psd", ".xcf", ".kra", ".cdr", ".afdesign")
_ADDRESS = regex(r"(?:[a-z][a-z0-9+.-]+://|data:|www\.)", re.IGNORECASE)
_ELSEWHERE = regex(r"[A-Za-z]:/|//|/|~/")


def _loose(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def from_page(address: str, page: str, folder: Folder) -> str:
    """A picture's path from the game's folder, by its address in a Markdown file.

    It is looked for from that file's own folder, and then from the game's. One with a / starts from the top.
    """
    if _ADDRESS.match(address) or address.startswith("//") or "{{" in address:
        return address
    path = unquote(re.sub(r"(?<!\.pdf)[?#].*", "", address, flags=re.DOTALL)).replace("\\", "/")
    top = os.path.relpath(folder.checkout, folder.root.resolve()) if folder.checkout else "."
    own = posixpath.normpath(
        f"{Path(top).as_posix()}{path}" if path[:1] == "/" else posixpath.join(posixpath.dirname(page), path)
    )
    for name in (own, address, path):
        with suppress(Fault, OSError, ValueError, RuntimeError):
            if folder.inside(name, Place(page)).is_file():
                return name
    return own if path[:1] != "/" or folder.checkout else path.lstrip("/")


class PictureNames:
    def __init__(self, folder: Folder) -> None:
        self._folder = folder

    @cached_property
    def _files(self) -> dict[str, None]:
        return dict.fromkeys(name for name in self._folder.files() if name.lower().endswith(PICTURES))

    def find(self, name: str, named_at: Place) -> tuple[str | None, Finding | None]:
        """Its path from the game's folder, if it has one; and what the designer should know."""
        if _ADDRESS.match(name):
            message = f"{quoted(name)} is a web address, and pnp fetches nothing, so a placeholder is printed"
            hint = "save the picture in the game's folder, and name that file"
            return None, MISSING_ART.at(named_at, message, hint)
        path = name.replace("\\", "/").removeprefix("./")
        if path in self._files:
            return path, None
        found = self._alike(path)
        if not (found or _ELSEWHERE.match(path)) and self._is_there(path, named_at):
            return path, None
        if len(found) == 1:
            message = f"{quoted(name)} is taken to be {quoted(found[0])}"
            return found[0], ART_NAME.at(named_at, message, f"write {found[0]}")
        if path.startswith("/") and not path.startswith("//"):
            self._folder.inside(path, named_at)
        cure = "put it in the game's folder, or correct its path from there; pnp looks nowhere else"
        if (suffix := PurePosixPath(path).suffix.lower()) in _OF_AN_EDITOR:
            cure = f"pnp cannot read {suffix} files; export it as SVG, PDF or PNG, and name that file"
        hint = suggest(path, found or self._files, cure)
        message = f"there is no picture {quoted(name)}, so a placeholder is printed"
        return None, MISSING_ART.at(named_at, message, hint)

    def _is_there(self, path: str, named_at: Place) -> bool:
        try:
            return os.path.isfile(self._folder.inside(path, named_at))  # noqa: PTH113 (Path's can raise)
        except (OSError, ValueError, RuntimeError):
            return False

    def _alike(self, path: str) -> list[str]:
        """In any case; by the end of a path from another computer; or by a bare name, in any folder."""
        wanted, loose = _loose(path), {name: _loose(name) for name in self._files}
        if same := [name for name, plain in loose.items() if plain == wanted]:
            return same
        if _ELSEWHERE.match(path):
            if ends := [name for name, plain in loose.items() if wanted.endswith(f"/{plain}")]:
                return [max(ends, key=len)]
            wanted = PurePosixPath(wanted).name
        paths = {name: PurePosixPath(plain) for name, plain in loose.items()}
        named = [name for name, file in paths.items() if wanted in (file.name, file.stem)]
        return [name for name in named if loose[name].endswith(_USUAL)] or named
