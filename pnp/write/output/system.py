"""The steps of replacing a folder that differ from one system to another."""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

_DAY = 86_400
_HERE = -100  # Linux's AT_FDCWD
_EXCHANGE = 2  # Linux's RENAME_EXCHANGE, and macOS's RENAME_SWAP


def exchanged(first: Path, second: Path) -> bool:
    """Swaps two folders in one step. False if nothing was done, as on Windows and on some file systems."""
    if sys.platform == "win32":
        return False
    import ctypes

    library, names = ctypes.CDLL(None), (os.fsencode(first), os.fsencode(second))
    if hasattr(library, "renameat2"):
        return bool(library.renameat2(_HERE, names[0], _HERE, names[1], _EXCHANGE) == 0)
    return hasattr(library, "renamex_np") and bool(library.renamex_np(*names, _EXCHANGE) == 0)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Waits until no other build is inside such a block. The system lets go if a build is killed."""
    if sys.platform == "win32":  # which cannot lock a folder
        import msvcrt

        with (folder / ".pnp-lock").open("ab") as file:
            msvcrt.locking(file.fileno(), msvcrt.LK_LOCK, 1)
            yield
    else:
        import fcntl

        descriptor = os.open(folder, os.O_RDONLY)
        try:
            with suppress(OSError):  # some network folders have no locks
                fcntl.flock(descriptor, fcntl.LOCK_EX)
            yield
        finally:
            os.close(descriptor)


def has_ended(process: int, scratch: Path) -> bool:
    if sys.platform == "win32":  # where asking after a process would end it
        return time.time() - scratch.stat().st_mtime > _DAY
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, ProcessLookupError)
    return False
