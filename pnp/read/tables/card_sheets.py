"""Which sheets of a workbook hold cards. The others are notes, tallies and lookups."""

from collections.abc import Sequence
from functools import cached_property

from pnp.diagnostics.codes import TABLE_DOUBT, TABLE_GUESS
from pnp.diagnostics.findings import Report, quoted
from pnp.model.source import number_in
from pnp.read.tables.choices import Choices
from pnp.read.tables.headers import likely_header, usual_names
from pnp.read.tables.headings import known_headings, plain
from pnp.read.tables.translated_columns import without_language
from pnp.read.tables.worksheets import Worksheet

_SAMPLE = 200  # rows
_OF_A_CARD = ("quantity", "numbers", "text", "cost", "type", "flavour", "image")


class _Candidate:
    def __init__(self, sheet: Worksheet) -> None:
        self.sheet, self.name = sheet, sheet.place.sheet or ""
        header, *self.rows = sheet.raw_rows[likely_header(sheet, known_headings()) :]
        headings = known_headings(header.filled)
        self.is_table = bool(self.rows) and (len(header.filled) > 1 or usual_names(header, headings) > 0)
        self.is_named_otherwise = headings.means(self.name, "sheets") or any(
            headings.means(word, "shelved") for word in plain(self.name).split("_")
        )
        names = {at: without_language(name) for at, name in enumerate(header.cells) if name}
        self.columns = list(names)
        self.headings = frozenset(map(plain, names.values()))
        self.roles = {
            role: at
            for role in ("name", *_OF_A_CARD)
            for at, name in reversed(names.items())
            if headings.means(name, role)
        }
        worded = (at for at in names if any(number_in(text) is None for text in self.column(at, _SAMPLE)))
        self.key = self.roles.get("name", next(worded, None))  # the column that tells its rows apart

    def column(self, at: int, most: int | None = None) -> list[str]:
        return [row.cells[at] for row in self.rows[:most] if at < len(row.cells) and row.cells[at]]

    @cached_property
    def texts(self) -> frozenset[str]:
        return frozenset(text.casefold() for row in self.rows for text in row.cells)

    @property
    def _has_substance(self) -> bool:
        """Sentences, or figures for most rows. A list of names and types is more often a lookup."""
        columns = [self.column(at, _SAMPLE) for at in self.columns if at != self.key]
        full = [cells for cells in columns if 2 * len(cells) > min(_SAMPLE, len(self.rows))]
        prose = any(2 * sum(text.count(" ") > 2 for text in cells) > len(cells) for cells in full)
        return prose or sum(all(number_in(text) is not None for text in cells) for cells in full) > 1

    @cached_property
    def has_cards(self) -> bool:
        """Whether its headings are a deck's. A glossary has a text and no name, and a tally only a count."""
        others = self.roles.keys() & _OF_A_CARD
        if "name" in self.roles:
            return bool(others - {"type"}) or self._has_substance
        return self.key is not None and "quantity" in others and len(self.headings) > 2

    @property
    def prints_nothing(self) -> bool:
        counts = self.column(self.roles["quantity"]) if "quantity" in self.roles else []
        return len(counts) == len(self.rows) and set(counts) == {"0"}

    def repeats(self, other: "_Candidate") -> bool:
        """Whether most of its texts, or else of its names, are found in the other sheet."""
        at = self.roles.get("text", self.key) if "name" in self.roles else self.key
        cells = [] if at is None else self.column(at, _SAMPLE)
        return 2 * sum(text.casefold() in other.texts for text in cells) > len(cells)

    def source(self, others: Sequence["_Candidate"]) -> "_Candidate | None":
        """A wider sheet whose values it lists, as a tally or a lookup does."""
        if self.roles.keys() >= {"name", "quantity"} and ("text" in self.roles or len(self.headings) > 3):
            return None
        wider = (other for other in others if other.has_cards and len(other.headings) > len(self.headings))
        # One with the same headings and names is a deck too, such as a second player's.
        unlike = (other for other in wider if "text" not in self.roles or not self.resembles(other))
        return next(filter(self.repeats, unlike), None)

    def resembles(self, other: "_Candidate") -> bool:
        return 3 * len(self.headings & other.headings) >= 2 * len(self.headings | other.headings)


def card_sheets(sheets: Sequence[Worksheet], choices: Choices, report: Report) -> list[Worksheet]:
    """Those that surely do; or else the likeliest. One that may hold cards is left out with a warning."""
    if len(sheets) < 2:
        return list(sheets)
    candidates = [_Candidate(sheet) for sheet in sheets]
    tables = [one for one in candidates if one.is_table]
    shown = [one for one in tables if not one.sheet.hidden]
    sources = {one: source for one in tables if (source := one.source(shown))}
    open_to_it = [
        one for one in shown if not (one.is_named_otherwise or one in sources or one.prints_nothing)
    ]
    sure = [one for one in open_to_it if one.has_cards]
    kept = [one for one in open_to_it if one in sure or any(map(one.resembles, sure))]
    kept = (
        kept or [one for one in open_to_it if one.roles] or open_to_it or (shown or tables or candidates)[:1]
    )
    for one in (one for one in candidates if one not in kept):
        reason, is_sure = _reason(one, sources.get(one))
        message = f"the sheet {quoted(one.name)} {reason}, and is left out"
        hint = f"to print it, give {choices.setting('sheet', one.name)}, and so for each sheet that you want"
        report.add(
            (TABLE_GUESS if is_sure else TABLE_DOUBT).at(one.sheet.place._replace(sheet=None), message, hint)
        )
    for at, one in enumerate(kept if len(kept) > 1 else ()):
        twin = next(filter(one.repeats, kept[:at]), None)
        if twin or not sure:
            doubt = f"it repeats much of {quoted(twin.name)}" if twin else "its headings are not a deck's"
            message = f"the sheet {quoted(one.name)} is printed, though {doubt}"
            hint = f"to choose, give {choices.setting('sheet', one.name)}, or the same for others"
            report.add(TABLE_DOUBT.at(one.sheet.place._replace(sheet=None), message, hint))
    return [one.sheet for one in kept]


def _reason(one: _Candidate, source: _Candidate | None) -> tuple[str, bool]:
    """Why it is left out, and whether that is sure to be right."""
    if not one.is_table:
        return "is not a table", len(one.rows) < 3 or one.is_named_otherwise or one.sheet.hidden
    if one.prints_nothing:
        return "has a quantity of 0 on every row", True
    if source:
        return f"looks like a tally or a lookup of {quoted(source.name)}", "name" not in one.roles
    if one.is_named_otherwise:
        return "has the name of a summary, of notes or of spare cards", not one.has_cards
    if one.sheet.hidden:
        return "is hidden", not one.has_cards
    return "does not have the headings of a deck", False
