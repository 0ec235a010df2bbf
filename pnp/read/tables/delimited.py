"""CSV and TSV files as rows of text, numbered as a spreadsheet numbers them."""

import codecs
import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_ENCODING, TABLE_ENCODING, TABLE_GUESS, TABLE_ROW
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.read.folder import LARGEST_FILE, decode, marked_encoding, place_of_byte
from pnp.read.tables.choices import Choices, difference
from pnp.read.tables.worksheets import MOST_ROWS, RawRow, Worksheet, too_many_rows

SEPARATORS = {",": ",", ";": ";", "tab": "\t", "|": "|"}
_WESTERN = "windows-1252"  # what Excel saves as plain CSV in western Europe and the Americas
_SAVE = 'save the table as "CSV UTF-8"'


def read_delimited(data: bytes, start: Place, choices: Choices, report: Report) -> Worksheet:
    encoding, separator = choices.encoding, choices.separator
    text, encoding = _told(data, encoding, start) if encoding else _guessed(data, start, choices, report)
    if "\0" in text:
        raise BAD_ENCODING.fault(start, "this file is not text in a known encoding", _SAVE)
    if declared := re.match(r'"?sep=(.)"?[,;\t]*\n', text):
        separator, text = declared[1], text[declared.end() :]
    return _sheet(start, text, separator)._replace(encoding=encoding)


@latest  # a table with no game.yaml is read once to describe its game, and again for its items
def _sheet(start: Place, text: str, separator: str | None) -> Worksheet:
    separator = separator or _separator(text)
    if len(raw_rows := list(islice(_raw_rows(text, separator, start), MOST_ROWS + 2))) > MOST_ROWS + 1:
        raise too_many_rows(raw_rows[-1].place)
    return Worksheet(start, raw_rows, separator=separator)


def _told(data: bytes, encoding: str, start: Place) -> tuple[str, str]:
    if not codecs.lookup(encoding).name.startswith("utf") and not data.isascii() and _is_unicode(data):
        message = f"this table has been saved as Unicode, and game.yaml says {encoding}"
        raise BAD_ENCODING.fault(start, message, "write encoding: utf-8 there")
    try:
        return decode(data, encoding), encoding
    except UnicodeError as error:
        place = place_of_byte(getattr(error, "start", 0), data, start)
        hint = f"{_SAVE}, and write encoding: utf-8 in game.yaml"
        raise BAD_ENCODING.fault(place, f"this line is not {encoding}", hint) from None


def _is_unicode(data: bytes) -> bool:
    try:
        decode(data)
    except UnicodeDecodeError:
        return False
    return True


def _guessed(data: bytes, start: Place, choices: Choices, report: Report) -> tuple[str, str]:
    with suppress(UnicodeDecodeError):
        return decode(data), marked_encoding(data) or "utf-8"
    from chardetng_py import detect  # most tables are Unicode

    likely = detect(data).lower()
    encoding = _WESTERN if choices.is_first else likely
    hint = f"{_SAVE}; or give its encoding: in game.yaml, such as {_WESTERN}, cp850 for MS-DOS or mac-roman"
    try:
        text = decode(data, encoding)
    except UnicodeDecodeError as error:
        place = place_of_byte(error.start, data, start)
        raise BAD_ENCODING.fault(place, f"this line is neither UTF-8 nor {encoding}", hint) from None
    word, place = _foreign_word(text, start)
    message = f"this table is not Unicode, and is read in the {encoding} encoding, which gives {quoted(word)}"
    code = TABLE_GUESS if likely == _WESTERN else TABLE_ENCODING
    report.add(code.at(place, message, f"if that is wrong, {hint}"))
    if choices.reading is None and likely != encoding:
        report.add(difference(place, f"take this table to be in the {likely} encoding"))
    return text, encoding


def _foreign_word(text: str, start: Place) -> tuple[str, Place]:
    """The one with most letters beyond ASCII, of the first few: it shows best whether a guess is right."""
    words = (word for word in re.finditer(r'[^\s,;"|]+', text) if not word[0].isascii())
    best = max(islice(words, 20), key=lambda word: sum(not char.isascii() for char in word[0]), default=None)
    return (best[0], start._replace(line=text.count("\n", 0, best.start()) + 1)) if best else ("", start)


def _separator(text: str) -> str:
    """The one that parts the first line, unless that line is a title, which the others do not resemble."""
    lines = [line for line in re.sub(r'"[^"]*"', "x", text[:100_000]).split("\n", 40)[:40] if line.strip()]

    def evidence(separator: str) -> tuple[bool, int, int]:
        # A comma with a space after it is more likely prose.
        pattern = r",(?! )" if separator == "," else re.escape(separator)
        counts = [line.count(separator) for line in lines]
        tight = sum(bool(re.search(pattern, line)) for line in lines)
        usual, often = next(iter(Counter(filter(None, counts)).most_common(1)), (0, 0))
        return bool(counts) and counts[0] == usual > 0 and often > len(lines) / 2, often + tight, usual

    best = max(",;\t", key=evidence)
    # In a table of one column, a semicolon is text.
    return best if lines and (best in lines[0] or evidence(best)[1] > len(lines)) else ","


def _raw_rows(text: str, separator: str, start: Place) -> Iterator[RawRow]:
    """The rows that hold something."""
    csv.field_size_limit(LARGEST_FILE)
    number = 0
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        for number, raw_row in enumerate(reader, 1):
            if any(cells := [cell.strip() for cell in raw_row]):
                yield RawRow(Place(start.file, number), cells)
    except (csv.Error, ValueError):
        hint = 'put the whole cell in quotes, and double each quote inside it: "Say ""go"" twice"'
        place = start._replace(line=number + 1)
        raise TABLE_ROW.fault(place, "a quote in this row is out of place", hint) from None
