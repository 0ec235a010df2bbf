"""A picture that a Scene holds as a file: pixels in any format, or a page of a PDF."""

import hashlib
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from pnp.diagnostics.codes import MISSING_FILE
from pnp.diagnostics.findings import Place


class OnDisk(NamedTuple):
    """A file that is read again when it is needed, since a deck of photographs would not fit in memory."""

    path: Path
    place: Place


@dataclass(frozen=True)
class Bitmap:
    """A picture's file, or a page of a PDF."""

    digest: str  # of its file; or, for a page, of how that looks
    source: bytes | OnDisk = field(compare=False, repr=False)
    page: int = field(default=0, compare=False)  # from 1
    whole: bool = False  # it keeps all its pixels, however small it is printed

    @staticmethod
    def of(data: bytes) -> "Bitmap":
        return Bitmap(hashlib.sha256(data).hexdigest(), data)

    @property
    def data(self) -> bytes:
        if isinstance(self.source, bytes):
            return self.source
        try:
            if hashlib.sha256(data := self.source.path.read_bytes()).hexdigest() == self.digest:
                return data
        except OSError:
            pass
        raise MISSING_FILE.fault(self.source.place, "this file changed while it was printed", "try again")
