"""Writes single files, as into a game's own folder: whole, or not at all."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from pnp.diagnostics.codes import CANNOT_WRITE
from pnp.diagnostics.findings import Place
from pnp.options import GAME_FILE


def create_files(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Write all of these or none. One that is there already is left, if it is the same."""
    made: list[Path] = []
    try:
        for name, data in files.items():
            if not os.path.lexists(path := folder / name):
                continue
            if name == GAME_FILE or not path.is_file() or path.read_bytes() != data:
                hint = "choose a new folder"
                raise CANNOT_WRITE.fault(Place(str(path)), "this file is already there", hint)
        for name, data in files.items():
            if not (path := folder / name).exists():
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
    """Write one file, whole or not at all."""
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
