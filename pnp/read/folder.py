"""A folder that files are read from, and that nothing may lead out of."""

import codecs
import os
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from pnp import bundled
from pnp.diagnostics.codes import BAD_ENCODING, MISSING_FILE, OUTSIDE_FOLDER, OVER_LIMIT
from pnp.diagnostics.findings import Fault, Place, quoted, suggest
from pnp.options import LEDGER, PICTURES, is_rulebook

LARGEST_FILE = 50_000_000
_MOST_ENTRIES = 20_000

# UTF-32's little-endian mark starts with UTF-16's, so it is tried first.
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}


@dataclass(frozen=True)
class Folder:
    """The files that a game may read."""

    root: Path
    prefix: str = ""
    checkout: Path | None = None  # a folder above it, whose pictures it may use too

    @classmethod
    def of(cls, game: Path) -> "Folder":
        """Of a game that is named by its folder, its game.yaml or its one file."""
        if is_rulebook(game):
            return cls(game.parent, checkout=checkout_of(game.parent))
        return cls(game.parent if game.is_file() else game)

    def start(self, name: str) -> Place:
        """A file's first line, as findings give it."""
        return Place(self.prefix + name.replace("\\", "/"))

    def path(self, name: str) -> Path:
        return (self.root / name.replace("\\", "/")).resolve()

    def inside(self, name: str, named_at: Place) -> Path:
        path = self.path(name)
        wall = self.checkout if self.checkout and path.suffix.lower() in PICTURES else self.root.resolve()
        if not path.is_relative_to(wall):
            hint = "copy the file into the folder, and name it from there"
            raise OUTSIDE_FOLDER.fault(named_at, f"{quoted(name)} is outside the game's folder", hint)
        return path

    def read_bytes(self, name: str, named_at: Place) -> bytes:
        try:
            path = self.inside(name, named_at)
            if not path.is_file():
                suffix = Path(name).suffix.lower()
                like = [file for file in self.files() if Path(file).suffix.lower() == suffix]
                hint = suggest(name, like, "add it, or correct its path from the game's folder")
                raise MISSING_FILE.fault(named_at, f"there is no file {quoted(name)}", hint)
            if path.stat().st_size > LARGEST_FILE:
                message = f"{quoted(name)} is past the limit of 50 MB"
                raise OVER_LIMIT.fault(named_at, message, "make it smaller")
            return path.read_bytes()
        # It may be unreadable, have a null in its name, or be a loop of links.
        except (OSError, ValueError, RuntimeError) as error:
            reason = getattr(error, "strerror", None) or error
            hint = "check its name, and that you may read it"
            raise MISSING_FILE.fault(named_at, f"{quoted(name)} cannot be read: {reason}", hint) from None

    def read_text(self, name: str, named_at: Place) -> str:
        data = self.read_bytes(name, named_at)
        try:
            return decode(data)
        except UnicodeDecodeError as error:
            raise not_utf8(place_of_byte(error.start, data, self.start(name))) from None

    def files(self) -> Iterator[str]:
        """Shallowest first, but for hidden files and kits. A lone table's folder may be huge."""
        waiting, left = [""], _MOST_ENTRIES
        for prefix in waiting:
            with suppress(OSError), os.scandir(self.root / prefix) as found:
                entries = sorted(islice(found, left), key=lambda entry: entry.name)
                left -= len(entries)
                if prefix and any(entry.name == LEDGER for entry in entries):
                    continue
                for entry in (entry for entry in entries if not entry.name.startswith((".", "~$"))):
                    if entry.is_dir(follow_symlinks=False):
                        waiting.append(f"{prefix}{entry.name}/")
                    else:
                        yield prefix + entry.name


def checkout_of(folder: Path) -> Path | None:
    """The git checkout that it is in. A home folder is none, nor is one above that, whatever they hold."""
    home = Path.home().resolve()
    above = (one for one in (folder.resolve(), *folder.resolve().parents) if not home.is_relative_to(one))
    return next((one for one in above if os.path.lexists(one / ".git")), None)


def place_of_byte(offset: int, data: bytes, start: Place) -> Place:
    return start._replace(line=data.count(b"\n", 0, offset) + 1)


def not_utf8(place: Place) -> Fault:
    return BAD_ENCODING.fault(place, "this line is not UTF-8", "save the file as UTF-8")


def marked_encoding(data: bytes) -> str | None:
    return next((name for mark, name in _MARKS.items() if data.startswith(mark)), None)


def decode(data: bytes, encoding: str = "utf-8") -> str:
    """Text with composed accents and Unix line ends. A byte-order mark overrides the encoding."""
    text = data.decode(marked_encoding(data) or encoding).removeprefix("\ufeff")
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n")


TEMPLATES = Folder(bundled.TEMPLATES, bundled.TEMPLATES_LABEL)
