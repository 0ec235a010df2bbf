"""What game.yaml or the command line says of how to read a table."""

import json
import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from pnp.diagnostics.codes import TABLE_READING
from pnp.diagnostics.findings import Finding, Place
from pnp.model.source import Source
from pnp.options import READING
from pnp.read.tables.headings import FIRST, Headings, known_headings


class Choices(NamedTuple):
    # None, if the game does not say. It then has the first, and is told where the latest would differ.
    reading: int | None = READING
    bare: bool = False  # the table has no game.yaml
    sheet: Source | None = None
    header: int | None = None
    encoding: str = ""
    separator: str = ""
    quantity: Source | None = None

    @property
    def is_first(self) -> bool:
        return self.reading != READING

    def headings(self, header: Sequence[str] = ()) -> Headings:
        return FIRST if self.is_first else known_headings(header)

    def setting(self, key: str, value: str) -> str:
        """As a hint gives one that the command line has too."""
        return (
            f"--{key} {shlex.quote(value)}"
            if self.bare
            else f"{key}: {in_yaml(value)} under items in game.yaml"
        )


def in_yaml(value: str) -> str:
    """For a hint that may be pasted into game.yaml."""
    return value if re.fullmatch(r"\w[\w .-]*", value) else json.dumps(value, ensure_ascii=False)


def difference(place: Place, would: str) -> Finding:
    """For a game that does not say which reading it wants."""
    hint = f"at the top of game.yaml, add reading: {READING} to have that, or reading: 1 to change nothing"
    return TABLE_READING.at(place, f"pnp's latest way of reading tables would {would}", hint)
