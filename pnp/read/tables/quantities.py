"""Which column says how many copies to print, and what each of its cells says."""

import difflib
from collections.abc import Collection, Sequence

from pnp.diagnostics import codes
from pnp.diagnostics.findings import Place, Report, quoted, suggest
from pnp.model.source import Source, number_in, slug
from pnp.options import GAME_FILE
from pnp.read.tables.choices import Choices
from pnp.read.tables.headings import FIRST, Headings, known_headings, plain
from pnp.read.tables.rows import Row, columns_of
from pnp.regexes import regex

MOST_PIECES = 100_000
NO_QUANTITY = "none"
_TIMES = regex(r"[xX×] ?([0-9]+)|([0-9]+) ?[xX×]")
_SIGNS = ("#", "##", "×", "*")  # headings that may mean a number of copies
_UNMISTAKABLE = ("qty", "quantity", "quantite")  # to ignore one of these is likely to be a slip
_IN_A_HEADING = (*_UNMISTAKABLE, "copies", "anzahl", "cantidad")
# Under `reading: 1`, a quantity column with a heading of these words is no fact about its item.
_FIRST_WORDS = frozenset(
    """number num no numero nr card carte amount amt frequency count how many of in per deck cards print x
    nombre nb de cartes ex stuck anz karten cant cartas""".split()  # noqa: SIM905
) | {""}
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten",
    "zero un deux trois quatre cinq six sept huit neuf dix",
    "null eins zwei drei vier funf sechs sieben acht neun zehn",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez",
)


def is_count(name: str, headings: Headings) -> bool:
    """Whether a column's name means a quantity, and nothing else."""
    if headings.means(name, "quantity") or _counts_numbers(name, headings) or _is_near(name, headings):
        return True
    if headings is FIRST:
        return not FIRST.is_usual(name) and set(slug(name).split("_")) <= _FIRST_WORDS
    return _is_made_of(name, headings, "perhaps", "numbering")


def _counts_numbers(name: str, headings: Headings) -> bool:
    """Whether it is the quantity's heading, provided that its column holds numbers."""
    if headings is FIRST or headings.means(name, "numbers"):
        return headings.means(name, "numbers")
    has_the_word = any(headings.means(word, "quantity") for word in plain(name).split("_"))
    return has_the_word and _is_made_of(name, headings, "quantity", "perhaps", "deck", "numbering")


def _is_made_of(name: str, headings: Headings, *meanings: str) -> bool:
    if not plain(name):
        return name in _SIGNS
    known = (any(word in headings.words[key] for key in meanings) for word in plain(name).split("_"))
    return not headings.is_usual(name) and all(known)


def _is_near(name: str, headings: Headings) -> bool:
    """Whether it is a quantity's heading misspelt, or has one among its words."""
    name, known = plain(name), FIRST.words["quantity"]
    if any(sorted(name) == sorted(word) for word in known) or set(name.split("_")) & set(_IN_A_HEADING):
        return True
    if headings is not FIRST and len(words := name.split("_")) <= 3:
        ends = (word for word in (words[0], words[-1]) if len(word) > 3)
        if any(headings.means(word, "quantity") for word in ends):
            return True
    return bool(difflib.get_close_matches(name, known, cutoff=0.8))


def quantity_column(rows: Sequence[Row], header: Place, choices: Choices, report: Report) -> str | None:
    """`header` is where the columns are named."""
    columns = columns_of(rows)
    if choices.quantity and rows:
        return _chosen(choices.quantity, columns, header, choices, report)
    headings = choices.headings(columns)
    found = [name for name in columns if headings.means(name, "quantity")]
    if len(found) > 1 and choices.is_first:
        hint = f"rename one, or choose: items: {{file: …, quantity: {found[0]}}}"
        message = f"both {quoted(found[0])} and {quoted(found[1])} could be the quantity"
        raise codes.TABLE_HEADER.fault(header, message, hint)
    if len(found := headings.among(found, "quantity")) > 1:
        message = (
            f"both {quoted(found[0])} and {quoted(found[1])} could be the quantity, and the first is read"
        )
        hint = f"to settle it, give {choices.setting('quantity', found[0])}, or the other"
        report.add(codes.TABLE_QUANTITY.at(header._replace(column=found[0]), message, hint))
    return found[0] if found else _guessed(rows, columns, header, choices, report)


def _chosen(
    chosen: Source, columns: list[str], header: Place, choices: Choices, report: Report
) -> str | None:
    if chosen.text == NO_QUANTITY:
        for name in (name for name in columns if slug(name) in _UNMISTAKABLE and not choices.bare):
            message = f"{quoted(name)} is not read, so each row prints once"
            report.add(codes.TABLE_QUANTITY.at(chosen.place, message, f"write quantity: {name}"))
        return None
    if found := column_called(chosen.text, columns):
        return found
    message = f"{header.file} has no column {quoted(chosen.text)} on row {header.line}"
    raise codes.BAD_VALUE.fault(chosen.place, message, suggest(chosen.text, columns))


def column_called(name: str, columns: Collection[str]) -> str | None:
    """In any case, and with or without accents."""
    return name if name in columns else next((one for one in columns if slug(one) == slug(name)), None)


def _guessed(
    rows: Sequence[Row], columns: list[str], header: Place, choices: Choices, report: Report
) -> str | None:
    """One whose heading is a quantity's only over numbers. Any that may be a quantity gets a warning."""
    in_a_table = header.file != GAME_FILE
    for name in (name for name in columns if in_a_table and _counts_numbers(name, choices.headings(columns))):
        if 2 * len(_numbers(rows, name)) > sum(bool(row.cells[name].text) for row in rows):
            message = f"{quoted(name)} holds numbers, and is read as the quantity"
            hint = f"to settle it, give {choices.setting('quantity', name)}, or {NO_QUANTITY} in its place"
            report.add(codes.TABLE_GUESS.at(header._replace(column=name), message, hint))
            return name
    doubts = [name for name in columns if _may_be_copies(name, rows, columns, in_a_table)]
    for name in doubts:
        message = f"{quoted(name)} may be the number of copies, but is not read so: each row is printed once"
        hint = 'if it is, rename it "qty"'
        if in_a_table:
            hint += f", or give {choices.setting('quantity', name)}; if not, give {NO_QUANTITY} in its place"
        report.add(codes.TABLE_QUANTITY.at(header._replace(column=name), message, hint))
    if rows and choices.bare and not doubts:
        message = "no column gives a quantity, so each row is printed once"
        report.add(codes.TABLE_GUESS.at(header, message, "if one does, name it with --quantity COLUMN"))
    return None


def _numbers(rows: Sequence[Row], column: str) -> list[float]:
    numbers = (number_in(row.cells[column].text) for row in rows if column in row.cells)
    return [number for number in numbers if number is not None]


def _may_be_copies(name: str, rows: Sequence[Row], columns: list[str], in_a_table: bool) -> bool:
    """A list in game.yaml gets less doubt: its keys are chosen with pnp in mind."""
    headings = known_headings(columns)
    if (figure := number_in(name)) is not None:  # the column's sum may stand in place of its heading
        is_alone = sum(number_in(column) is not None for column in columns) == 1
        counts = _numbers(rows, name) if in_a_table and is_alone else []
        return bool(counts) and figure > max(len(rows), *counts)
    is_near = headings.means(name, "quantity") or (not headings.is_usual(name) and _is_near(name, headings))
    is_a_coordinate = plain(name) == "x" and "y" in map(plain, columns)
    perhaps = headings.means(name, "numbers") or _is_made_of(name, headings, "perhaps", "numbering")
    counts = _numbers(rows, name) if is_near or (perhaps and in_a_table and not is_a_coordinate) else []
    return bool(counts) and not (_is_a_numbering(counts) and _is_made_of(name, headings, "numbering"))


def _is_a_numbering(numbers: Sequence[float]) -> bool:
    """They count up one by one; or they are many, and all different."""
    in_order = numbers == [numbers[0] + step for step in range(len(numbers))]
    return (len(numbers) > 2 and in_order) or len(set(numbers)) == len(numbers) >= 12


def check_limit(rows: Sequence[Row], quantity: str | None) -> None:
    """Before the slower work of making the items."""
    total = 0.0
    for row in rows if len(rows) > 1 else ():
        copies = (number_in(row.cells[quantity].text) or 0) if quantity in row.cells else 1
        total += copies if 0 < copies <= MOST_PIECES else 0  # one row that is past it is reported alone
        if total > MOST_PIECES:
            message = f"this row takes the table past the limit of {MOST_PIECES:,} pieces"
            raise codes.OVER_LIMIT.fault(row.place, message, "lower the quantities")


def copies_in(cell: Source, report: Report) -> int:
    text, place, _ = cell
    if not text:
        message = f"{place.column} is empty, so one copy is printed"
        report.add(codes.TABLE_QUANTITY.at(place, message, "write 1, or 0 for none"))
        return 1
    number = number_in(times[1] or times[2] if (times := _TIMES.fullmatch(text)) else text)
    if (text.isascii() and text.isdigit() and number is None) or (number or 0) > MOST_PIECES:
        message = f"{place.column} is {quoted(text)}, past the limit of {MOST_PIECES:,} pieces in a game"
        raise codes.OVER_LIMIT.fault(place, message, "write the number of copies to print")
    # 1.000 may be one or a thousand, so it is not taken.
    if number is None or number < 0 or number != int(number) or text.endswith(".000"):
        meant = [line.split().index(slug(text)) for line in _NUMBER_WORDS if slug(text) in line.split()]
        hint = f"write {meant[0]}" if meant else "write the number of copies in digits, or 0 for none"
        raise codes.BAD_QUANTITY.fault(place, f"{place.column} is {quoted(text)}, not a whole number", hint)
    return int(number)
