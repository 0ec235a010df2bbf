"""Puts a kit in the output folder whole or not at all, replacing only what pnp wrote.

Each folder has a ledger of the files that pnp wrote there, with their digests. A file that is not
in it, or has been edited since, is somebody's work: it is never replaced or removed.

The new kit is made beside the old one, with a link to each such file, and the two folders are swapped.
"""

import hashlib
import os
import re
import shutil
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from pnp.findings import CANNOT_WRITE, Fault, Place
from pnp.options import LEDGER
from pnp.write.exchange import exchanged
from pnp.write.game_files import replace_file

_SCRATCH = re.compile(r"\.pnp-([0-9]{1,9})-\w+")
_TARGET, _NEW, _OLD = "target", "new", "old"  # in a scratch folder
_DAY = 86_400


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _ours(folder: Path) -> set[Path]:
    """The files that are still as pnp wrote them."""
    ledger = folder / LEDGER
    lines = ledger.read_text("utf-8", "replace").splitlines() if ledger.is_file() else []
    entries = ((digest, folder / name) for digest, _, name in (line.partition("  ") for line in lines))
    return {
        path
        for digest, path in entries
        if path.is_file() and not path.is_symlink() and _digest(path.read_bytes()) == digest
    }


def _check_free(path: Path, data: bytes, ours: set[Path]) -> None:
    if path.is_symlink() or (
        path.exists() and path not in ours and not (path.is_file() and path.read_bytes() == data)
    ):
        message = "pnp did not write this file, or it has been edited since, so it is not replaced"
        raise CANNOT_WRITE.fault(Place(str(path)), message, "move it away, or build elsewhere with -o")


@dataclass
class Staged:
    """A folder's new content. Its files have numbers until the end, so that it is not taken for a kit."""

    root: Path
    scratch: Path
    replaced: set[Path]
    names: list[str] = field(default_factory=list)

    @property
    def files(self) -> list[Path]:
        return [self.root / name for name in self.names if name != LEDGER]

    def assemble(self) -> None:
        new = self.scratch / _NEW
        for number, name in enumerate(self.names):
            (new / name).parent.mkdir(parents=True, exist_ok=True)
            (self.scratch / str(number)).rename(new / name)
        if self.root.exists():
            self._link_others(self.root, new)
            shutil.copymode(self.root, new)

    def _link_others(self, old: Path, new: Path) -> None:
        for path in old.iterdir():
            twin = new / path.name
            if path.is_dir() and not path.is_symlink():
                self._link_others(path, twin)
                if not any(path.iterdir()):
                    twin.mkdir(parents=True, exist_ok=True)
            elif path not in self.replaced and path.relative_to(self.root).as_posix() not in self.names:
                if os.path.lexists(twin):  # a link where the kit has a folder
                    _check_free(path, b"", set())
                new.mkdir(parents=True, exist_ok=True)
                try:
                    os.link(path, twin, follow_symlinks=False)
                except (OSError, NotImplementedError):
                    shutil.copy2(path, twin, follow_symlinks=False)

    def swap(self) -> None:
        """A second call undoes the first."""
        here, spare, aside = self.root.resolve(), self.scratch / _NEW, self.scratch / _OLD
        if not (here.exists() and spare.exists()):
            source, target = (here, spare) if here.exists() else (spare, here)
            source.replace(target)
        elif not exchanged(spare, here):
            here.replace(aside)
            spare.replace(here)
            aside.replace(spare)


def stage(root: Path, files: Iterable[tuple[str, bytes]]) -> Staged:
    parent = root.resolve().parent
    parent.mkdir(parents=True, exist_ok=True)
    for left in parent.glob(".pnp-*"):
        if (found := _SCRATCH.fullmatch(left.name)) and _is_abandoned(left, int(found[1])):
            _clear(left)
    scratch = Path(tempfile.mkdtemp(prefix=f".pnp-{os.getpid()}-", dir=parent))
    try:
        (scratch / _TARGET).write_text(root.resolve().name, "utf-8")
        staged, lines = Staged(root, scratch, _ours(root)), list[str]()
        for name, data in files:
            _check_free(root / name, data, staged.replaced)
            (scratch / str(len(lines))).write_bytes(data)
            staged.names.append(name)
            lines.append(f"{_digest(data)}  {name}\n")
        (scratch / str(len(lines))).write_bytes("".join(lines).encode())
        staged.names.append(LEDGER)
    except BaseException:
        shutil.rmtree(scratch, ignore_errors=True)
        raise
    return staged


def _is_abandoned(scratch: Path, process: int) -> bool:
    if not (scratch / _TARGET).is_file():
        return False
    if sys.platform == "win32":  # where asking after a process would end it
        return (scratch / _OLD).exists() or time.time() - scratch.stat().st_mtime > _DAY
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False


def _clear(scratch: Path) -> None:
    """A kit that was set aside, and not replaced, goes back."""
    with suppress(OSError):
        target = scratch.parent / Path((scratch / _TARGET).read_text("utf-8")).name
        if (scratch / _OLD).exists() and not target.exists():
            (scratch / _OLD).replace(target)
        shutil.rmtree(scratch)


@contextmanager
def delivering(output: Path) -> Iterator[list[Staged]]:
    """What is staged and added inside the block appears when it ends, unless anything fails."""
    batch: list[Staged] = []
    done: list[Staged] = []
    try:
        try:
            yield batch
            for staged in batch:
                staged.assemble()
            for staged in batch:
                staged.swap()
                done.append(staged)
        except BaseException:  # Ctrl-C too
            for staged in done:
                staged.swap()
            raise
        finally:
            for staged in batch:
                _clear(staged.scratch)
    except OSError as error:
        raise _cannot_write(output, error) from None


def deliver_file(path: Path, data: bytes) -> None:
    """One file, among folders of kits. The ledger knows both versions while either could be there."""
    ledger, line = path.parent / LEDGER, f"{_digest(data)}  {path.name}\n".encode()
    try:
        _check_free(path, data, _ours(path.parent))
        replace_file(ledger, (ledger.read_bytes() if ledger.is_file() else b"") + line)
    except OSError as error:
        raise _cannot_write(path.parent, error) from None
    replace_file(path, data)
    replace_file(ledger, line)


def _cannot_write(output: Path, error: OSError) -> Fault:
    hint = "close any program that has the kit open, free some space, or build elsewhere with -o"
    message = f"the kit cannot be written, and any earlier one is as it was: {error.strerror or error}"
    return CANNOT_WRITE.fault(Place(str(output)), message, hint)
