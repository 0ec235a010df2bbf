"""Saves edits into a game's folder, and takes them back. Nothing that changed meanwhile is overwritten."""

import hashlib
from collections.abc import Mapping
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.read.folder import LARGEST_FILE, Folder
from pnp.write.edits import Refusal
from pnp.write.output.files import replace_file

_MOST_STEPS, _MOST_BYTES = 500, 200_000_000


class Change(NamedTuple):
    before: bytes | None  # None, if there is no such file
    after: bytes | None


Changes = Mapping[str, Change]  # by each file's path in the folder, in the order to write them


class _Step(NamedTuple):
    label: str
    changes: Changes

    @property
    def size(self) -> int:
        return sum(len(data or b"") for change in self.changes.values() for data in change)


class Overtaken(Refusal):
    def __init__(self, name: str) -> None:
        super().__init__(f"{name} has changed on disk since this page read it, so nothing was overwritten.")


def stamp_of(data: bytes | None) -> str:
    return "" if data is None else hashlib.sha256(data).hexdigest()[:20]


class History:
    def __init__(self, folder: Folder) -> None:
        self.folder = folder
        self._done: list[_Step] = []
        self._undone: list[_Step] = []

    @property
    def labels(self) -> dict[str, str | None]:
        """Of what would be undone, and redone."""
        stacks = {"undo": self._done[-1:], "redo": self._undone[-1:]}
        return {name: steps[0].label if steps else None for name, steps in stacks.items()}

    def _path(self, name: str) -> Path:
        path = self.folder.inside(name, Place(name))
        inner = PurePosixPath(path.relative_to(self.folder.root.resolve()))
        if any(part.startswith(".") for part in inner.parts):
            raise Refusal(f"{name} is a hidden file, which the workbench leaves alone.")
        return path

    def read(self, name: str, stamp: str | None = None) -> bytes | None:
        """`stamp` is of the file as the page last saw it."""
        data = self.folder.read_bytes(name, Place(name)) if self._path(name).exists() else None
        if stamp is not None and stamp != stamp_of(data):
            raise Overtaken(name)
        return data

    def save(self, label: str, changes: Changes) -> None:
        if changes := {name: change for name, change in changes.items() if change.before != change.after}:
            self._write(changes)
            self._done.append(_Step(label, changes))
            self._undone.clear()
            while len(self._done) > _MOST_STEPS or sum(step.size for step in self._done[:-1]) > _MOST_BYTES:
                del self._done[0]

    def undo(self) -> None:
        self._turn_back(self._done, self._undone)

    def redo(self) -> None:
        self._turn_back(self._undone, self._done)

    def _turn_back(self, source: list[_Step], target: list[_Step]) -> None:
        for label, changes in source[-1:]:
            opposite = {name: Change(*changes[name][::-1]) for name in reversed(list(changes))}
            try:
                self._write(opposite)
            except Overtaken:  # it never will be as it was, and must not bar the way to the steps before it
                source.pop()
                raise
            source.pop()
            target.append(_Step(label, opposite))

    def _write(self, changes: Changes) -> None:
        """All of them or none."""
        for name, (before, after) in changes.items():
            self.read(name, stamp_of(before))
            if len(after or b"") > LARGEST_FILE:
                raise Refusal(f"{name} would be past the limit of 50 MB.")
        written = []
        try:
            for name, change in changes.items():
                self._put(name, change.after)
                written.append(name)
        except BaseException:
            for name in written:
                self._put(name, changes[name].before)
            raise

    def _put(self, name: str, data: bytes | None) -> None:
        if data is None:
            self._path(name).unlink()
        else:
            replace_file(self._path(name), data)
