"""What an edit from the page is given, and what it gives back."""

import base64
import re
from collections.abc import Callable, Iterator, Mapping
from itertools import count
from pathlib import PurePosixPath
from typing import Any, NamedTuple

from pnp.commands.preview.snapshots import Snapshot
from pnp.model.game import Component
from pnp.options import GAME_FILE, PICTURES
from pnp.read.folder import LARGEST_FILE
from pnp.write.edits import Refusal
from pnp.write.edits.history import Change, History, stamp_of
from pnp.write.edits.spans import Span
from pnp.write.edits.texts import SavedText
from pnp.write.edits.yaml_edits import YamlText

Upload = Mapping[str, str]  # its name, and its data in Base64
NEEDS_A_FOLDER = "This needs a game.yaml. Make a game folder from this file first."


class Done(NamedTuple):
    label: str  # as it follows "Undo"
    answer: Mapping[str, Any] = {}


class Files:
    """A game's files as the page last saw them, with the changes of one edit. Nothing is saved yet."""

    def __init__(
        self, snapshot: Snapshot, history: History, stamps: Mapping[str, str], is_bare: bool
    ) -> None:
        self.snapshot, self.game, self.is_bare = snapshot, snapshot.game, is_bare
        self.changes: dict[str, Change] = {}
        self.stamps: dict[str, str] = {}  # of those that have been read
        self._history, self._seen = history, stamps

    def read(self, name: str) -> bytes | None:
        if name in self.changes:
            return self.changes[name].after
        data = self._history.read(name, self._seen.get(name))
        self.stamps[name] = stamp_of(data)
        return data

    def write(self, name: str, data: bytes) -> None:
        self.changes[name] = Change(
            self.changes[name].before if name in self.changes else self.read(name), data
        )

    def text(self, name: str, encoding: str = "utf-8") -> SavedText:
        if (data := self.read(name)) is None or (self.is_bare and name == GAME_FILE):
            raise Refusal(NEEDS_A_FOLDER if self.is_bare else f"There is no file {name}.")
        return SavedText.of(data, encoding)

    def yaml(self, name: str = GAME_FILE) -> YamlText:
        return YamlText(self.text(name).text, name.lower().endswith(".json"))

    def edit_yaml(self, name: str, edit: Callable[[YamlText], str]) -> None:
        self.write(name, self.text(name).encoded(edit(self.yaml(name))))

    def component(self, name: str) -> Component:
        if (part := next((part for part in self.game.components if part.id == name), None)) is None:
            raise Refusal("That component is no longer in the game.")
        return part

    def entry_of(self, part: Component) -> list[str]:
        """The keys that lead to it in game.yaml."""
        return ["components", (part.split_from or part).id]

    def setting(self, part: Component, *keys: str) -> Span | None:
        return None if self.is_bare else self.yaml().root.find([*self.entry_of(part), *keys])

    def add(self, wanted: str, data: bytes) -> str:
        """Under a name that no other file has."""
        name = next(name for name in alternatives(wanted) if self.read(name) in (None, data))
        self.write(name, data)
        return name

    def add_picture(self, upload: Upload) -> str:
        name, data = received(upload)
        if not name.lower().endswith(PICTURES):
            raise Refusal(f"{name} is not a picture that pnp reads. Give an SVG, PNG, JPEG or WebP file.")
        return self.add("art/" + re.sub("[#{}]", "_", name), data)


def alternatives(name: str) -> Iterator[str]:
    path = PurePosixPath(name)
    return (str(path.with_stem(f"{path.stem}-{number}")) if number > 1 else name for number in count(1))


def received(upload: Upload) -> tuple[str, bytes]:
    """Its name is made safe on any system, and has no folder."""
    name = re.sub(r'[<>:"|?*\x00-\x1f]', "_", re.split(r"[/\\]", upload["name"])[-1]).strip(". ")[-120:]
    if len(data := base64.b64decode(upload["data"])) > LARGEST_FILE:
        raise Refusal(f"{name} is past the limit of 50 MB.")
    return name or "file", data
