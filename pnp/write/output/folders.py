"""Puts folders in the output whole or not at all, replacing only what pnp wrote.

Each folder has a ledger of the files that pnp wrote there, with their digests. A file that is not
in it, or has been edited since, is somebody's work: it is never replaced or removed.

A new folder is made beside the old one, with a link to each such file, and the two are swapped.
Two builds into one output take turns at that last step.
"""

import hashlib
import os
import shutil
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from pnp.diagnostics.codes import CANNOT_WRITE
from pnp.diagnostics.findings import Fault, Place
from pnp.options import LEDGER
from pnp.regexes import regex
from pnp.write.output.files import replace_file
from pnp.write.output.system import exchanged, has_ended, locked

_SCRATCH = regex(r"\.pnp-([0-9]{1,9})-[0-9a-f]+-(.+)")  # the process, a token, and the folder it is for
_NEW, _OLD = "new", "old"  # in a scratch folder


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _written(path: Path, data: bytes | Iterator[bytes]) -> str:
    """Gives its digest."""
    if isinstance(data, bytes):
        path.write_bytes(data)
        return _digest(data)
    digest = hashlib.sha256()
    with path.open("wb") as file:
        for part in data:
            file.write(part)
            digest.update(part)
    return digest.hexdigest()


def _ledger(folder: Path) -> list[tuple[str, str]]:
    """Each file's digest and name."""
    path = folder / LEDGER
    lines = path.read_text("utf-8", "replace").splitlines() if path.is_file() else []
    return [line.partition("  ")[::2] for line in lines]


def _ledger_bytes(*entries: tuple[str, str]) -> bytes:
    return "".join(f"{digest}  {name}\n" for digest, name in entries).encode()


def _entry(path: Path, name: str) -> tuple[str, str] | None:
    """What a ledger would say of a file."""
    if not path.is_file() or path.is_symlink():
        return None
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest(), name


def _refusal(path: Path) -> Fault:
    message = "pnp did not write this file, or it has been edited since, so it is not replaced"
    return CANNOT_WRITE.fault(Place(str(path)), message, "move it away, or build elsewhere with -o")


@contextmanager
def _writing(output: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        hint = "close any program that has the kit open, free some space, or build elsewhere with -o"
        message = f"the kit cannot be written, and any earlier one is as it was: {error.strerror or error}"
        raise CANNOT_WRITE.fault(Place(str(output)), message, hint) from None


class Delivery(NamedTuple):
    """Some folders of the output, by their paths in it. Any process may stage one."""

    output: Path
    folders: Sequence[str]
    token: str

    def scratch(self, folder: str) -> Path:
        target = (self.output / folder).resolve()
        return target.with_name(f".pnp-{self.token}-{target.name}")

    def stage(self, folder: str, files: Iterable[tuple[str, bytes | Iterator[bytes]]]) -> None:
        new, entries = self.scratch(folder) / _NEW, []
        with _writing(self.output):
            for name, data in files:
                (new / name).parent.mkdir(parents=True, exist_ok=True)
                entries.append((_written(new / name, data), name))
            (new / LEDGER).write_bytes(_ledger_bytes(*entries))

    @property
    def is_staged(self) -> bool:
        ledgers = [self.scratch(folder) / _NEW / LEDGER for folder in self.folders]
        return bool(ledgers) and all(map(os.path.isfile, ledgers))

    def commit(self) -> list[Path]:
        """All the staged folders appear, or none does. Gives their files."""
        files, done = list[Path](), list[str]()
        with _writing(self.output), locked(self.output):
            for folder in self.folders:
                target, new = self.output / folder, self.scratch(folder) / _NEW
                _clear_abandoned(new.parents[1])
                files += [target / name for _, name in _ledger(new)]
                if target.exists():
                    _carry_over(target, new, "", {*_ledger(target), *_ledger(new)})
                    shutil.copymode(target, new)
            try:
                for folder in self.folders:
                    _swap((self.output / folder).resolve(), self.scratch(folder))
                    done.append(folder)
            except BaseException:  # Ctrl-C too
                for folder in done:
                    _swap((self.output / folder).resolve(), self.scratch(folder))
                raise
        return files


def _carry_over(old: Path, new: Path, prefix: str, ours: set[tuple[str, str]]) -> None:
    """Links into the new folder whatever is in the old one and is not pnp's."""
    for path in old.iterdir():
        twin, name = new / path.name, prefix + path.name
        if path.is_dir() and not path.is_symlink() and not twin.is_file():
            _carry_over(path, twin, f"{name}/", ours)
            if not any(path.iterdir()):
                twin.mkdir(parents=True, exist_ok=True)
        elif name != LEDGER and _entry(path, name) not in ours:
            if os.path.lexists(twin):
                raise _refusal(path)
            new.mkdir(parents=True, exist_ok=True)
            try:
                os.link(path, twin, follow_symlinks=False)
            except (OSError, NotImplementedError):
                shutil.copy2(path, twin, follow_symlinks=False)


def _swap(target: Path, scratch: Path) -> None:
    """A second call undoes the first."""
    new, old = scratch / _NEW, scratch / _OLD
    if not target.exists():
        new.replace(target)
    elif not new.exists():
        target.replace(new)
    elif not exchanged(new, target):
        target.replace(old)
        new.replace(target)
        old.replace(new)


def _clear_abandoned(parent: Path) -> None:
    for scratch in parent.glob(".pnp-*"):
        found = _SCRATCH.fullmatch(scratch.name)
        if found and ((scratch / _OLD).exists() or has_ended(int(found[1]), scratch)):
            _clear(scratch, parent / found[2])


def _clear(scratch: Path, target: Path) -> None:
    """A folder that was set aside, and not replaced, goes back."""
    with suppress(OSError):
        if (scratch / _OLD).exists() and not target.exists():
            (scratch / _OLD).replace(target)
        shutil.rmtree(scratch)


@contextmanager
def delivering(output: Path, folders: Sequence[str]) -> Iterator[Delivery]:
    """Unless the block commits, it leaves nothing behind."""
    delivery = Delivery(output, folders, f"{os.getpid()}-{os.urandom(4).hex()}")
    parents = {parent for folder in folders for parent in delivery.scratch(folder).parents}
    absent = sorted((parent for parent in parents if not os.path.lexists(parent)), reverse=True)
    try:
        yield delivery
    finally:
        for folder in folders:
            _clear(delivery.scratch(folder), (output / folder).resolve())
        for parent in absent:
            with suppress(OSError):  # it is not empty
                parent.rmdir()


def deliver_file(path: Path, content: Callable[[], bytes]) -> None:
    """One file, among folders of kits. The ledger knows both versions while either could be there."""
    with _writing(path.parent):
        path.parent.mkdir(parents=True, exist_ok=True)
    with _writing(path.parent), locked(path.parent):
        data, known = content(), _ledger(path.parent)
        entry = (_digest(data), path.name)
        if os.path.lexists(path) and _entry(path, path.name) not in (*known, entry):
            raise _refusal(path)
        replace_file(path.parent / LEDGER, _ledger_bytes(*known, entry))
        replace_file(path, data)
        replace_file(
            path.parent / LEDGER, _ledger_bytes(*(one for one in known if one[1] != path.name), entry)
        )
