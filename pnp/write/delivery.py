"""Puts files in the output folder all together or not at all, replacing only what pnp wrote.

Each folder has a ledger of the files that pnp wrote there, with their digests. A file that is not
in it, or has been edited since, is somebody's work: it is never replaced or removed.
"""

import hashlib
import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from pnp.findings import CANNOT_WRITE, Place
from pnp.options import GAME_FILE, LEDGER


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
        if path.is_file()
        and path.resolve().is_relative_to(folder.resolve())
        and _digest(path.read_bytes()) == digest
    }


class Delivery:
    def __init__(self, output: Path, scratch: Path) -> None:
        self._output = output
        self._scratch = scratch
        self._staged: dict[Path, Path] = {}  # by destination
        self._replaced: set[Path] = set()
        self._count = 0

    def _spare(self) -> Path:
        self._count += 1
        return self._scratch / str(self._count)

    def add(self, folder: str, files: Iterable[tuple[str, bytes]]) -> list[Path]:
        """Stage the whole new content of a folder, and give the files' destinations."""
        root = self._output / folder
        ours, lines, written = _ours(root), [], []
        for name, data in files:
            path = root / name
            if path.is_symlink() or (
                path.exists() and path not in ours and not (path.is_file() and path.read_bytes() == data)
            ):
                message = "pnp did not write this file, or it has been edited since, so it is not replaced"
                raise CANNOT_WRITE.fault(
                    Place(str(path)), message, "move it away, or build elsewhere with -o"
                )
            self._stage(path, data)
            lines.append(f"{_digest(data)}  {name}\n")
            written.append(path)
        self._stage(root / LEDGER, "".join(lines).encode())
        self._replaced |= ours
        return written

    def _stage(self, path: Path, data: bytes) -> None:
        self._staged[path] = self._spare()
        self._staged[path].write_bytes(data)

    def commit(self) -> None:
        old = sorted(path for path in self._replaced | set(self._staged) if path.exists())
        moves = [(path, self._spare()) for path in old] + [
            (staged, path) for path, staged in self._staged.items()
        ]
        done: list[tuple[Path, Path]] = []
        try:
            for source, target in moves:
                target.parent.mkdir(parents=True, exist_ok=True)
                source.replace(target)
                done.append((source, target))
        except BaseException:  # Ctrl-C too: the previous kit goes back
            for source, target in reversed(done):
                target.replace(source)
            raise
        for emptied in {path.parent for path in old}:
            with suppress(OSError):
                emptied.rmdir()


def create_files(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Write all of these or none. One that is there already is left, if it is the same."""
    made: list[Path] = []
    try:
        for name, data in files.items():
            if os.path.lexists(path := folder / name) and not (
                path.is_file() and path.read_bytes() == data and name != GAME_FILE
            ):
                raise CANNOT_WRITE.fault(
                    Place(str(path)), "this file is already there", "choose a new folder"
                )
        for path, data in (
            (folder / name, data) for name, data in files.items() if not (folder / name).exists()
        ):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("xb") as file:
                made.append(path)
                file.write(data)
    except BaseException as error:
        for path in made:
            path.unlink()
        if not isinstance(error, OSError):
            raise
        message = f"the game cannot be written: {error.strerror or error}"
        raise CANNOT_WRITE.fault(Place(str(folder)), message, "choose another folder") from None
    return made


def replace_file(path: Path, data: bytes) -> None:
    """Write one file of a game's, whole or not at all."""
    spare = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            spare.write_bytes(data)
            if path.exists():
                shutil.copymode(path, spare)
            spare.replace(path)
        finally:
            spare.unlink(missing_ok=True)
    except OSError as error:
        hint = "close any program that has it open, and check that you may write there"
        message = f"this file cannot be written: {error.strerror or error}"
        raise CANNOT_WRITE.fault(Place(str(path)), message, hint) from None


@contextmanager
def delivering(output: Path) -> Iterator[Delivery]:
    """What is added inside the block appears when it ends, unless it fails."""
    try:
        output.mkdir(parents=True, exist_ok=True)
        scratch = Path(tempfile.mkdtemp(prefix=".pnp-", dir=output))
        try:
            yield (delivery := Delivery(output, scratch))
            delivery.commit()
        finally:
            shutil.rmtree(scratch, ignore_errors=True)
    except OSError as error:
        hint = "close any program that has the kit open, free some space, or build elsewhere with -o"
        raise CANNOT_WRITE.fault(
            Place(str(output)), f"the kit cannot be written: {error.strerror or error}", hint
        ) from None
