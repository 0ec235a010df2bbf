"""Which column of a table gives each part of a card, and which columns stay off it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from statistics import median

from pnp.diagnostics.codes import BAD_VALUE, TABLE_GUESS
from pnp.diagnostics.findings import Finding, Report, quoted, suggest
from pnp.model.columns import USUAL, first_roles, usual_columns
from pnp.model.game import Item
from pnp.model.reading import CARD_ROLES, LONGEST_COST, ROLES, Reading, Roles
from pnp.model.source import Source, number_in, slug
from pnp.options import PICTURES
from pnp.read.tables.choices import Choices, difference, in_yaml
from pnp.read.tables.headings import Headings, known_headings, plain
from pnp.read.tables.quantities import column_called
from pnp.read.yaml.nodes import one_or_more
from pnp.read.yaml.settings import Settings, scalar
from pnp.regexes import regex

EXTRAS, UNPRINTED = "extras", "unprinted"
COLUMNS_KEYS = (*ROLES, EXTRAS, UNPRINTED)
_NONE = "none"
_SAMPLE = 200  # of a column's cells
_SHORT, _LONGEST_TITLE = 32, 80  # letters
_FILE = regex(
    r".{1,200}\.(?:png|jpe?g|svg|gif|webp|psd|tiff?|bmp)|(?!https?://|www\.)"  # a link may be for the players
    r"(?:\S{0,100}[\\/]\S{0,100}\.[a-z]{2,4}|\S{1,100}\.(?:pdf|html?|css|tex|ya?ml|json|txt|md|xcf|[to]tf))",
    re.IGNORECASE,
)
_Columns = dict[str, list[str]]  # by role


def read_columns(items: Settings, report: Report) -> dict[str, list[Source]]:
    """Under each role, a heading, a list of them, or none."""
    chosen = {}
    for role, node in Settings(items.optional("columns"), "columns", COLUMNS_KEYS, report).nodes.items():
        names = [scalar(one, role).source for one in one_or_more(node)]
        chosen[role] = [name for name in names if name.text and (name.text != _NONE or len(names) > 1)]
    return chosen


def surely_unprinted(columns: Sequence[str], reading: Reading, headings: Headings) -> list[str]:
    """Those that need no look at their cells."""
    given = {
        column_called(name.text, columns): role for role, some in reading.chosen.items() for name in some
    }
    off = (name for name in columns if name in reading.hidden or _is_working(name, headings) or name in given)
    return [name for name in off if given.get(name, UNPRINTED) == UNPRINTED and name != reading.quantity]


def _is_working(heading: str, headings: Headings) -> bool:
    if heading.startswith(("@", "_")):
        return not headings.is_usual(heading) or headings.means(heading, "working")
    return headings.means(heading, "working") or headings.means(plain(heading).rpartition("_")[2], "working")


def choose_roles(
    items: Sequence[Item], reading: Reading, title: Source | None, choices: Choices, is_standard: bool
) -> tuple[Roles | None, list[Finding]]:
    """And what to say of them. Only cards have a `title` to fall back on.

    A layout that is not standard goes by no role, though a column still chooses its back.
    """
    if reading.is_finished:
        filled = (role for role in ("name", "image", "back") if any(item.fields[role].text for item in items))
        return Roles({role: [role] for role in filled}, {}), []
    chosen = _resolved(reading.chosen, items[0])
    if not choices.is_first:
        roles, found = _Chooser(items, reading, chosen).roles(title)
        return roles, found if is_standard else []
    rows, found = [item.fields for item in items], []
    if choices.reading is None and title:
        latest = _Chooser(items, reading, {}).roles(title)[0]
        latest = latest if is_standard else Roles({"back": latest.columns.get("back", ())}, {})
        found = list(_differences(first_roles(rows), latest, reading, chosen))
    if not chosen:
        return None, found
    first, taken = first_roles(rows), {name for some in chosen.values() for name in some}
    usual = {role: usual_columns(tuple(rows[0]), role) for role in USUAL} | dict(
        first.columns if title else {}
    )
    columns = {role: [name for name in some if name not in taken] for role, some in usual.items()} | chosen
    return Roles(_filled(columns), {"cost": LONGEST_COST}, chosen.get(UNPRINTED, ())), found


def _filled(columns: Mapping[str, Sequence[str]]) -> dict[str, Sequence[str]]:
    return {role: columns[role] for role in ROLES if columns.get(role)}


def _resolved(chosen: Mapping[str, Sequence[Source]], item: Item) -> _Columns:
    """A column such as `name_en` is called `name` by now, and may be given by either."""
    names = {cell.place.column or name: name for name, cell in item.fields.items()} | {
        name: name for name in item.fields
    }

    def resolved(name: Source) -> str:
        if found := column_called(name.text, names):
            return names[found]
        raise BAD_VALUE.fault(
            name.place, f"the table has no column {quoted(name.text)} to print", suggest(name.text, names)
        )

    return {role: list(map(resolved, some)) for role, some in chosen.items()}


def _differences(first: Roles, latest: Roles, reading: Reading, chosen: _Columns) -> Iterator[Finding]:
    settled = {name for some in chosen.values() for name in some}
    changes = [
        f"take {quoted(name)} for each card's {role}"
        for role in CARD_ROLES
        for name in latest.columns.get(role, ())
        if name not in first.columns.get(role, ()) and name not in settled and role not in chosen
    ]
    changes += [f"leave {quoted(name)} off the cards" for name in latest.unprinted if name not in settled]
    yield from [difference(reading.place, ", and ".join(changes))] if changes else ()


class _Chooser:
    """By what `columns` says, then by the headings, then by what the cells look like."""

    def __init__(self, items: Sequence[Item], reading: Reading, chosen: _Columns) -> None:
        self.items, self.reading, self.chosen = items, reading, chosen
        self.headings = known_headings(list(items[0].fields))
        self.sample = cache(self._sample)
        taken = {name for some in chosen.values() for name in some}
        self.spare = [name for name in items[0].fields if name not in taken and self.sample(name)]
        self.ids = [name for name in items[0].fields if slug(name) == "id"]
        self.columns: _Columns = dict(chosen)
        self.unprinted = list(chosen.get(UNPRINTED, ()))
        self.notes: list[Finding] = []

    def _sample(self, column: str) -> list[str]:
        texts = [text for item in self.items if (text := item.fields[column].text)]
        return texts[:: len(texts) // _SAMPLE + 1]

    def mostly(self, column: str, test: Callable[[str], object]) -> bool:
        return 2 * sum(map(bool, map(test, self.sample(column)))) > len(self.sample(column))

    def roles(self, title: Source | None) -> tuple[Roles, list[Finding]]:
        for name in list(self.spare):
            if reason := self._reason_to_leave_off(name):
                self._leave_off(name, reason)
        for role in (role for role in ROLES if role not in self.chosen):
            self.columns[role] = [
                name for name in self.headings.among(self.spare, role) if self._suits(name, role)
            ]
            # A card lists an icon, a rank or a suit with its extras, unless one of them is its only title.
            if role in CARD_ROLES or not title:
                self.spare = [name for name in self.spare if name not in self.columns[role]]
        if "image" not in self.chosen and not self.columns["image"]:
            pictures = [name for name in self.spare if self.mostly(name, _is_a_picture)]
            self._take("image", max(pictures, key=self._variety, default=None))
        for name in [name for name in self.spare if self.mostly(name, _FILE.fullmatch)]:
            self._leave_off(name, "holds the names of files")
        if title:
            self._guess("name", self._best_title)
            self._guess("text", self._best_text)
        # A second picture is not listed by its name.
        unprinted = [*self.unprinted, *self.ids, *self.columns["image"][1:]]
        longest = {"cost": LONGEST_COST, "name": _LONGEST_TITLE}
        return Roles(_filled(self.columns), longest, list(dict.fromkeys(unprinted)), title), self.notes

    def _reason_to_leave_off(self, name: str) -> str:
        if name in self.reading.hidden:
            return "is hidden"
        if _is_working(name, self.headings):
            return "looks like a working column"
        if not self.headings.is_usual(name) and self.mostly(
            name, lambda text: self.headings.means(text, "progress")
        ):
            return "looks like a record of progress"
        if self.headings.means(name, "image") and self.mostly(name, _is_a_description):
            return "describes a picture, and names no file"
        return ""

    def _suits(self, name: str, role: str) -> bool:
        if role == "name":  # `Card` may number the cards
            return len(self.headings.among(self.spare, role)) == 1 or not self.mostly(name, str.isdigit)
        return role != "back" or not self.mostly(
            name, lambda text: _FILE.fullmatch(text) and not _is_a_picture(text)
        )

    def _leave_off(self, name: str, reason: str) -> None:
        self.spare.remove(name)
        self.unprinted.append(name)
        hint = f"to print it, give columns: {{{EXTRAS}: [{in_yaml(name)}]}} under items in game.yaml"
        place = self.reading.place._replace(column=name)
        self.notes.append(TABLE_GUESS.at(place, f"{quoted(name)} {reason}, and is left off the cards", hint))

    def _take(self, role: str, name: str | None) -> None:
        if name:
            self.spare.remove(name)
            self.columns[role].append(name)

    def _guess(self, role: str, best: Callable[[list[str]], str | None]) -> None:
        """For the items that lack the role, from the columns that no other item fills."""
        while role not in self.chosen:
            served = [item for name in self.columns[role] for item in self.items if item.fields[name].text]
            free = [name for name in self.spare if not any(item.fields[name].text for item in served)]
            if not (name := best(free)):
                return
            self._take(role, name)

    def _variety(self, name: str) -> float:
        return len(set(self.sample(name))) / len(self.sample(name))

    def _hints_at(self, name: str, role: str) -> bool:
        """As `Ship name` and `Effect 1` do."""
        words = re.sub(r"\d+", "", plain(name)).strip("_").split("_")
        return any(word in self.headings.words[role] and word != "card" for word in (words[0], words[-1]))

    def _best_title(self, names: list[str]) -> str | None:
        """Short words that tell the cards apart; or else the id, or the first column."""
        others = (name for name in names if name not in (*self.ids, *self.columns.get("icon", ())))
        short = [name for name in others if self.mostly(name, _may_be_a_title)]
        varied = [name for name in short if self._variety(name) > 0.5 and not self._hints_at(name, "text")]
        first = [name for name in short if name == next(iter(self.items[0].fields))]
        ids = [name for name in names if name in self.ids]
        worded = [name for name in ids if not self.mostly(name, re.compile(r"[\d_]").search)]
        hinted = [name for name in short if self._hints_at(name, "name")]
        return next(iter(hinted or worded or varied or ids or first), None)

    def _best_text(self, names: list[str]) -> str | None:
        """Sentences, or a heading that hints at them. Of several, the one with most to say."""
        worded = [
            name for name in names if name not in self.ids and self.mostly(name, lambda text: " " in text)
        ]
        long = [name for name in worded if median(map(len, self.sample(name))) > _SHORT / 2]
        hinted = [name for name in worded if self._hints_at(name, "text")]
        prose = [name for name in long if max(map(len, self.sample(name))) > _SHORT]
        best = max(hinted or prose, key=lambda name: sum(map(len, self.sample(name))), default=None)
        # Of `Line 1`, `Line 2` and so on, the first. The card lists the others under it, and so in order.
        series = (name for name in names if best and _unnumbered(name) == _unnumbered(best))
        return next((name for name in series if name == best or not self.mostly(name, str.isdigit)), best)


def _unnumbered(heading: str) -> str:
    return plain(heading).rstrip("0123456789_") or heading


def _may_be_a_title(text: str) -> bool:
    return 2 - text.isalpha() < len(text) <= _SHORT + 8 and number_in(text) is None


def _is_a_picture(text: str) -> bool:
    return text.lower().endswith(PICTURES)


def _is_a_description(text: str) -> bool:
    return len(text.split()) > 3 and not _FILE.fullmatch(text)
