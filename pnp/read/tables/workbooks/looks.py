"""How the cells of a sheet look, from their runs: what is struck out, and what is bold or italic."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby

from pnp.read.tables.workbooks.survey import PLAIN, Emphasis, Styled
from pnp.read.tables.worksheets import Look

_FEWEST_ALIKE = 3


def tidy(text: str) -> str:
    return unicodedata.normalize("NFC", text).replace("\r\n", "\n").replace("\r", "\n").strip()


def looks_of(
    styled: Mapping[tuple[int, int], Styled], texts: Mapping[int, Sequence[str]]
) -> dict[int, dict[int, Look]]:
    """By row, then by column from 0, for those that differ from their plain `texts`."""
    usual, looks = _column_emphasis(styled, texts), dict[int, dict[int, Look]]()
    for (row, column), cell in styled.items():
        if len(texts.get(row, ())) >= column and (value := texts[row][column - 1]):
            look = _look(cell, value, usual.get(column, PLAIN))
            if look.text != value or look.shown is not None:
                looks.setdefault(row, {})[column - 1] = look
    return looks


def _column_emphasis(
    styled: Mapping[tuple[int, int], Styled], texts: Mapping[int, Sequence[str]]
) -> dict[int, Emphasis]:
    """Where most of a column is wholly bold or italic, that is to help read the sheet, and not for print."""
    alike = Counter(
        (column, kinds.pop())
        for (_, column), cell in styled.items()
        if len(kinds := {emphasis for text, emphasis in cell.runs if text is None or text.strip()}) == 1
    )
    common = {key: count for key, count in alike.items() if count >= _FEWEST_ALIKE and any(key[1])}
    filled = Counter(at for row in texts.values() if common for at, text in enumerate(row, 1) if text)
    return {column: kind for (column, kind), count in common.items() if 2 * count > filled[column]}


def _look(cell: Styled, value: str, usual: Emphasis) -> Look:
    runs = [(value if text is None else text, emphasis) for text, emphasis in cell.runs]
    struck = tidy(" ".join(text for text, emphasis in runs if emphasis.struck))
    kept = [
        (text, (kind.bold > usual.bold, kind.italic > usual.italic)) for text, kind in runs if not kind.struck
    ]
    text = tidy("".join(text for text, _ in kept)) if cell.is_text else "" if struck else value
    alike = groupby(kept, key=lambda run: run[1])
    shown = tidy("".join(_tagged("".join(text for text, _ in some), *kind) for kind, some in alike))
    return Look(text, None if shown == text else shown, struck)


def _tagged(text: str, bold: bool, italic: bool) -> str:
    words = text.strip()
    tagged = "<b>" * bold + "<i>" * italic + words + "</i>" * italic + "</b>" * bold
    return text.replace(words, tagged, 1) if words else text
