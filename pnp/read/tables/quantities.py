"""Which column says how many copies to print, and what each of its cells says."""

import difflib
from collections.abc import Sequence

from pnp.diagnostics import codes
from pnp.diagnostics.findings import Place, Report, quoted, suggest
from pnp.model.columns import QUANTITY, is_usual
from pnp.model.source import Source, number_in, slug
from pnp.read.tables.rows import Row

MOST_PIECES = 100_000
NO_QUANTITY = "none"
# Read with a note. The first is a name in Spanish, and a number of cards may be how many to draw.
_IF_NUMBERS = ("nombre", "nb", "nbre", "nbr", "number_of_cards", "nombre_de_cartes", "numero_de_cartas")
# A heading made of these words alone may be a quantity. One made of the first may number the rows instead.
_NUMBERING = frozenset(("number", "num", "no", "numero", "nr", "card", "carte", ""))  # the last is # or ×
_PERHAPS = _NUMBERING | {
    *("amount", "amt", "frequency", "count", "how", "many", "of", "in", "per", "deck", "cards", "print", "x"),
    *("nombre", "nb", "de", "cartes", "ex", "stuck", "anz", "karten", "cant", "cartas"),
}
_NUMBER_WORDS = (
    "zero one two three four five six seven eight nine ten",
    "zero un deux trois quatre cinq six sept huit neuf dix",
    "null eins zwei drei vier funf sechs sieben acht neun zehn",
    "cero uno dos tres cuatro cinco seis siete ocho nueve diez",
)


def is_count(name: str) -> bool:
    """Whether a column's name means a quantity, and nothing else."""
    return slug(name) in (*QUANTITY, *_IF_NUMBERS) or _perhaps(name) or _near_quantity(slug(name))


def _perhaps(name: str) -> bool:
    return not is_usual(name) and set(slug(name).split("_")) <= _PERHAPS


def quantity_column(rows: Sequence[Row], header: Place, chosen: Source | None, report: Report) -> str | None:
    """`header` is where the columns are named."""
    columns = list(dict.fromkeys(name for row in rows for name in row.cells))
    if chosen and rows:
        return _chosen(chosen, columns, header, report)
    found = [name for name in columns if slug(name) in QUANTITY]
    if len(found) > 1:
        hint = f"rename one, or choose: items: {{file: …, quantity: {found[0]}}}"
        message = f"both {quoted(found[0])} and {quoted(found[1])} could be the quantity"
        raise codes.TABLE_HEADER.fault(header, message, hint)
    return found[0] if found else _guessed(rows, columns, header, report)


def _chosen(chosen: Source, columns: list[str], header: Place, report: Report) -> str | None:
    if chosen.text == NO_QUANTITY:
        for name in (name for name in columns if slug(name) in ("qty", "quantity", "quantite")):
            message = f"{quoted(name)} is not read, so each row prints once"
            report.add(codes.TABLE_QUANTITY.at(chosen.place, message, f"write quantity: {name}"))
        return None
    alike = (name for name in columns if slug(name) == slug(chosen.text))
    if found := chosen.text if chosen.text in columns else next(alike, None):
        return found
    message = f"{header.file} has no column {quoted(chosen.text)} on row {header.line}"
    raise codes.BAD_VALUE.fault(chosen.place, message, suggest(chosen.text, columns))


def _guessed(rows: Sequence[Row], columns: list[str], header: Place, report: Report) -> str | None:
    in_a_table = not header.file.endswith((".yaml", ".yml"))
    for name in columns:
        plain, place = slug(name), header._replace(column=name)
        near = not is_usual(name) and _near_quantity(plain)
        perhaps = _perhaps(name) and not (plain == "x" and "y" in map(slug, columns))
        if not (near or (in_a_table and (perhaps or plain in _IF_NUMBERS))):
            continue
        texts = (row.cells[name].text for row in rows if name in row.cells)
        numbers = [number_in(text) for text in texts if text]
        counts = [number for number in numbers if number is not None]
        if plain in _IF_NUMBERS and 2 * len(counts) > len(numbers):
            message = f"{quoted(name)} holds numbers, and is read as the quantity"
            hint = f"to settle it, give quantity: {name}, or none, in game.yaml"
            report.add(codes.TABLE_GUESS.at(place, message, hint))
            return name
        numbering = len(counts) > 2 and counts == [counts[0] + step for step in range(len(counts))]
        if counts and (near or (perhaps and not (numbering and set(plain.split("_")) <= _NUMBERING))):
            message = f"{quoted(name)} is not read as the quantity, so each row prints once"
            hint = 'if it is, rename it "qty"; if not, give quantity: none in game.yaml'
            report.add(codes.TABLE_QUANTITY.at(place, message, hint))
    return None


def _near_quantity(name: str) -> bool:
    anagram = any(sorted(name) == sorted(known) for known in QUANTITY)
    part = bool(set(name.split("_")) & {"qty", "quantity", "quantite", "copies", "anzahl", "cantidad"})
    return anagram or part or bool(difflib.get_close_matches(name, QUANTITY, cutoff=0.8))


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
    text, place = cell
    if not text:
        message = f"{place.column} is empty, so one copy is printed"
        report.add(codes.TABLE_QUANTITY.at(place, message, "write 1, or 0 for none"))
        return 1
    number = number_in(text)
    if (text.isascii() and text.isdigit() and number is None) or (number or 0) > MOST_PIECES:
        message = f"{place.column} is {quoted(text)}, past the limit of {MOST_PIECES:,} pieces in a game"
        raise codes.OVER_LIMIT.fault(place, message, "write the number of copies to print")
    # 1.000 may be one or a thousand, so it is not taken.
    if number is None or number < 0 or number != int(number) or text.endswith(".000"):
        meant = [line.split().index(slug(text)) for line in _NUMBER_WORDS if slug(text) in line.split()]
        hint = f"write {meant[0]}" if meant else "write the number of copies in digits, or 0 for none"
        raise codes.BAD_QUANTITY.fault(place, f"{place.column} is {quoted(text)}, not a whole number", hint)
    return int(number)
