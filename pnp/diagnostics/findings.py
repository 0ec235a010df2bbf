"""What pnp says about a game: a place, a fault and a cure. Any stage may report one."""

import difflib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class Severity(StrEnum):
    ERROR = "error"  # the print would be wrong
    WARNING = "warning"  # it may be
    NOTE = "note"


class Place(NamedTuple):
    """A line of a file; or a row of a table, the name of its column, and in a workbook of its sheet."""

    file: str
    line: int = 1
    column: str | None = None
    sheet: str | None = None

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def row(self) -> "Place":
        return self._replace(column=None)


@dataclass(frozen=True)
class Finding:
    """What is wrong or doubtful, where it is written, and how to cure it."""

    code: str
    severity: Severity
    message: str
    hint: str
    file: str
    line: int
    column: str | None
    about: Place | None = field(default=None, compare=False, repr=False)  # the item that it concerns

    @property
    def row(self) -> Place:
        """Of the item that it concerns, if that is known; or else its own line."""
        return self.about.row if self.about else Place(self.file, self.line)

    def as_data(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key != "about"}

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}[{self.code}]: {self.message}\n  hint: {self.hint}"


class Code(NamedTuple):
    """One kind of finding, and why it matters."""

    name: str
    severity: Severity
    reason: str

    def at(self, place: Place, message: str, hint: str, about: Place | None = None) -> Finding:
        message = f"in the sheet {quoted(place.sheet)}, {message}" if place.sheet else message
        about = about or (place if place.sheet else None)
        return Finding(self.name, self.severity, message, hint, place.file, place.line, place.column, about)

    def fault(self, place: Place, message: str, hint: str) -> "Fault":
        return Fault(self.at(place, message, hint))


class Fault(Exception):
    """A finding that stops the work in hand. The nearest `Report.catching` records it."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


class Report(list[Finding]):
    """Collects the findings of one piece of work. The pipeline leaves out those that come twice."""

    __slots__ = ()

    def add(self, *findings: Finding) -> None:
        self.extend(findings)

    def catching(self) -> "Report":
        """For a `with` block: a Fault ends the block, and is recorded."""
        return self

    def attempt(self, work: Callable[[], T]) -> T | None:
        """Its result; or None, if it ends in a Fault, which is recorded."""
        with self.catching():
            return work()
        return None

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Fault):
            self.add(error.finding)
        return isinstance(error, Fault)


def errors_in(findings: Iterable[Finding]) -> tuple[Finding, ...]:
    return tuple(dict.fromkeys(finding for finding in findings if finding.severity is Severity.ERROR))


def has_errors(findings: Iterable[Finding]) -> bool:
    return any(finding.severity is Severity.ERROR for finding in findings)


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for a word that is not one of those known."""
    if close := _closest(word.lower()[:80], names := tuple(known)):
        return f'did you mean "{close}"?'
    return otherwise or (f"use one of: {', '.join(names)}" if names else "remove it")


@lru_cache(maxsize=64)  # a thousand cards may have one slip, and there are 7,000 icons to try
def _closest(word: str, names: tuple[str, ...]) -> str | None:
    lowered = {name.lower(): name for name in names}
    return next((lowered[name] for name in difflib.get_close_matches(word, lowered, n=1, cutoff=0.7)), None)


def quoted(value: object) -> str:
    """A value as a message shows it: on one line, cut short, and with no control character."""
    text = "".join(char if char.isprintable() else "?" for char in " ".join(str(value)[:200].split()))
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}…"'
