"""What pnp says about a game: a place, a fault and a cure. Any stage may report one."""

import difflib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import NamedTuple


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


@dataclass(frozen=True)
class Finding:
    code: str
    severity: Severity
    message: str
    hint: str
    file: str
    line: int
    column: str | None
    about: Place | None = field(default=None, compare=False, repr=False)  # the item, for the preview

    def as_data(self) -> dict[str, object]:
        return {key: value for key, value in vars(self).items() if key != "about"}

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.severity}[{self.code}]: {self.message}\n  hint: {self.hint}"


@dataclass(frozen=True)
class Code:
    """One kind of finding, and why it matters."""

    name: str
    severity: Severity
    reason: str

    def at(self, place: Place, message: str, hint: str, about: Place | None = None) -> Finding:
        message = f"in the sheet {quoted(place.sheet)}, {message}" if place.sheet else message
        return Finding(
            self.name,
            self.severity,
            message,
            hint,
            place.file,
            place.line,
            place.column,
            about or (place if place.sheet else None),
        )

    def fault(self, place: Place, message: str, hint: str) -> "Fault":
        return Fault(self.at(place, message, hint))


class Fault(Exception):
    """A finding that stops the work in hand. The nearest `Report.catching` records it."""

    def __init__(self, finding: Finding) -> None:
        super().__init__(finding)
        self.finding = finding


class Report:
    """The findings of a run, each once, in the order found."""

    def __init__(self, findings: Iterable[Finding] = ()) -> None:
        self._findings: dict[Finding, None] = {}
        self.over_limit = False  # then drawing stops, or each item would spend the whole allowance again
        self.errors = 0  # repeats included
        self.raised = 0  # findings of any kind, repeats included
        self.about: Place | None = None  # the item being drawn
        self.add(*findings)

    def __iter__(self) -> Iterator[Finding]:
        return iter(self._findings)

    def add(self, *findings: Finding) -> None:
        for finding in findings:
            self._findings.setdefault(replace(finding, about=self.about) if self.about else finding)
            self.raised += 1
            self.over_limit |= finding.code == OVER_LIMIT.name
            self.errors += finding.severity is Severity.ERROR

    def catching(self) -> "Report":
        """For a `with` block: a Fault ends the block, and is recorded."""
        return self

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> bool:
        if isinstance(error, Fault):
            self.add(error.finding)
        return isinstance(error, Fault)


def suggest(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A hint for a word that is not one of those known."""
    names = list(known)
    lowered = {name.lower(): name for name in names}
    if close := difflib.get_close_matches(word.lower()[:80], lowered, n=1, cutoff=0.7):
        return f'did you mean "{lowered[close[0]]}"?'
    return otherwise or (f"use one of: {', '.join(names)}" if names else "remove it")


def quoted(value: object) -> str:
    """A value as a message shows it: on one line, cut short, and with no control character."""
    text = "".join(char if char.isprintable() else "?" for char in " ".join(str(value)[:200].split()))
    return f'"{text}"' if len(text) <= 60 else f'"{text[:57]}…"'


CODES: dict[str, Code] = {}


def declare(name: str, reason: str, severity: Severity = Severity.ERROR) -> Code:
    CODES[name] = Code(name, severity, " ".join(reason.split()))
    return CODES[name]


MISSING_FILE = declare("missing-file", "A file that the game names must be there, and readable.")
OUTSIDE_FOLDER = declare(
    "outside-folder", "A game reads only its own folder, so that it is whole when shared and safe to build."
)
BAD_ENCODING = declare(
    "bad-encoding", "A file must be text in the right encoding, or a sound XLSX or ODS workbook."
)
BAD_YAML = declare("bad-yaml", "The file is not YAML, or YAML reads it otherwise than was meant.")
NEWER_FORMAT = declare(
    "newer-format", "A game in a later format may mean things that this pnp would misread."
)
UNKNOWN_KEY = declare("unknown-key", "A misspelt key would be a setting silently lost.")
REPEATED_KEY = declare("repeated-key", "Of two values for one key, one would be silently lost.")
MISSING_KEY = declare("missing-key", "Some settings have no sensible default.")
BAD_VALUE = declare("bad-value", "Each setting takes one kind of value, such as a length or a colour.")
BAD_QUANTITY = declare("bad-quantity", "A quantity is a whole number of copies; a guess could lose a card.")
TABLE_HEADER = declare("table-header", "A table has one header row, which names each column once.")
TABLE_CELL = declare(
    "table-cell", "An error, or a formula that was never worked out, would print as a blank."
)
TABLE_DOUBT = declare(
    "table-doubt", "Where a row may or may not be an item, pnp says what it did with it.", Severity.WARNING
)
TABLE_GUESS = declare(
    "table-guess", "pnp says each choice that it makes in reading a table, even a safe one.", Severity.NOTE
)
TABLE_ROW = declare("table-row", "A row with a cell under no heading, or an open quote, would lose text.")
TABLE_QUANTITY = declare(
    "table-quantity", "Where the number of copies is unclear, pnp says what it printed.", Severity.WARNING
)
TABLE_QUOTE = declare("table-quote", "A quote left open can swallow the rows after it.", Severity.WARNING)
TABLE_ENCODING = declare(
    "table-encoding",
    "A table that is not UTF-8 is read as Windows-1252, which may be wrong.",
    Severity.WARNING,
)
BAD_MAP = declare("bad-map", "A map has rows of equal length, known symbols, and one cell at each address.")
BROKEN_ROUTE = declare("broken-route", "A route runs from cell to cell, in straight lines between its turns.")
BAD_EXPRESSION = declare("bad-expression", "An expression must parse, and use only names that exist.")
BAD_ART = declare("bad-art", "A picture must be a sound SVG, PNG or JPEG file.")
BAD_FONT = declare("bad-font", "A font must be a sound TTF or OTF file that may be put in a PDF.")
MISSING_ART = declare(
    "missing-art",
    "A prototype still prints without its art, with a placeholder for each picture.",
    Severity.WARNING,
)
ART_NAME = declare(
    "art-name",
    "A picture is found in any letter case, or by the end of a path from another computer.",
    Severity.NOTE,
)
BAD_CATALOGUE = declare("bad-catalogue", "A translation that cannot be read would print the wrong language.")
LOW_RESOLUTION = declare(
    "low-resolution", "Under 150 dpi, a picture prints visibly coarse.", Severity.WARNING
)
UNKNOWN_ICON = declare("unknown-icon", "An icon's name must be in the theme or in the icon font.")
UNKNOWN_PIECE = declare("unknown-piece", "A piece that a layout, the rules or `--only` names must exist.")
MISSING_GLYPH = declare("missing-glyph", "A character that no font has would print as a blank.")
TEXT_OVERFLOW = declare("text-overflow", "Text that does not fit at its smallest size would be clipped.")
TOO_LARGE = declare("too-large", "Nothing is scaled to fit, so a piece must fit its page, and a row its box.")
OVER_LIMIT = declare("over-limit", "Limits keep a slip, or a stranger's game, from exhausting the computer.")
UNSUPPORTED_SCRIPT = declare(
    "unsupported-script",
    "pnp sets letters one by one, from left to right. A script that needs more would print as nonsense.",
)
BROKEN_LINK = declare(
    "broken-link", "A link in the rules must lead to one of their headings, or to a web address."
)
UNKNOWN_LANGUAGE = declare("unknown-language", "A game is built only in the languages that it has.")
BAD_MANIFEST = declare(
    "bad-manifest",
    "A reprint is worked out from the manifest of a whole kit of the same game, or of a reprint.",
)
NO_SUCH_PRODUCT = declare(
    "no-such-product", "A print shop makes cards in some sizes only, and each with a back.", Severity.WARNING
)
CANNOT_WRITE = declare(
    "cannot-write", "pnp replaces only files that it wrote, and leaves the previous kit whole if it cannot."
)
