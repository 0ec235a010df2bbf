"""A PO file as it is written, so that what has not changed can be saved as it was."""

from typing import NamedTuple

from pnp.model.catalogue import Key

FUZZY = "fuzzy"


class Comments(NamedTuple):
    own: tuple[str, ...] = ()  # the translator's lines, each less its #
    advice: tuple[str, ...] = ()  # after #.
    places: tuple[str, ...] = ()  # after #:
    flags: tuple[str, ...] = ()
    previous: Key | None = None  # what a fuzzy entry was a translation of


class Strings(NamedTuple):
    key: Key
    forms: tuple[str, ...] = ("",)
    is_obsolete: bool = False


class PoEntry(NamedTuple):
    strings: Strings
    comments: Comments = Comments()
    line: int = 1

    @property
    def key(self) -> Key:
        return self.strings.key

    @property
    def fuzzy(self) -> bool:
        return FUZZY in self.comments.flags

    @property
    def started(self) -> bool:
        return any(self.strings.forms)


class PoFile(NamedTuple):
    header: PoEntry | None
    entries: list[PoEntry]
    # The lines that were typed for each entry's Comments and for its Strings. Those after the last have None.
    typed: dict[object, str]
    line_end: str = "\n"

    @property
    def fields(self) -> dict[str, str]:
        """Those of its header."""
        lines = (
            line.partition(":") for line in (self.header.strings.forms[0] if self.header else "").split("\n")
        )
        return {name.strip(): value.strip() for name, colon, value in lines if colon}
