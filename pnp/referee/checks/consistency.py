"""Checks a table against itself: a cell that is unlike its column is usually a slip."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from pnp.diagnostics.findings import Severity, quoted
from pnp.model.game import Component, Game
from pnp.model.source import Source, number_in, slug
from pnp.referee.registry import Problem, check
from pnp.regexes import regex

_COMMON, _RARE, _LONGEST_VALUE = 4, 2, 30  # rows, rows and letters
_WORD = regex(
    r"(?![Xx]+$|(?i:n/?a|none|any|all|free|var\w*)$)(?:[^\W\d_]{2}[^\d:{<]*|[\dOoIl]*\d[\dOoIl]*|[Ool])"
)
_NUMBERED = regex(r"(\D{0,20}?)([0-9]{1,6})(?: ?/ ?[0-9]+)?")
_NUMBERING = regex(r"(?:\w+_)?(?:|id|n|no|nr|num|numero|number|nummer|index|serial|code|ref)")


def _columns(game: Game) -> Iterator[tuple[Component, str, Sequence[Source]]]:
    """The filled cells of each column that `expect` does not already answer for."""
    for part in (part for part in game.declared if not part.board and len(part.items) >= _COMMON):
        declared = {
            slug(column.name.text)
            for column in part.expect.columns
            if column.choices or column.type != "text"
        }
        yield from ((part, name, cells) for name, cells in part.columns.items() if slug(name) not in declared)


def _has_role(part: Component, column: str, *roles: str) -> bool:
    item = next((item for item in part.items if item.fields[column].text), part.items[0])
    return any(item.usual(role) is item.fields[column] for role in roles)


@check("odd-value", Severity.WARNING)
def odd_values(game: Game) -> Iterator[Problem]:
    """A value that is one letter away from a common one, as `Atack` is from `Attack`, is usually a slip."""
    for part, name, cells in _columns(game):
        uses = Counter(cell.text for cell in cells)
        common = [
            (text, count)
            for text, count in uses.most_common(50)
            if count >= _COMMON and len(text) <= _LONGEST_VALUE
        ]
        rare = (cell for cell in cells if uses[cell.text] <= _RARE)
        for cell in rare if common and not _has_role(part, name, "name", "image") else ():
            alike = (
                one for one in common if one[1] >= _COMMON * uses[cell.text] and _is_a_slip(cell.text, one[0])
            )
            if (usual := next(alike, None)) and _uses(part, cell.text) <= _RARE:
                message = (
                    f"{name} is {quoted(cell.text)} here, and {quoted(usual[0])} in {usual[1]} other rows"
                )
                yield Problem(cell.place, message, f"did you mean {quoted(usual[0])}?")


def _uses(part: Component, text: str) -> int:
    """In all of its columns."""
    return sum(cell.text == text for item in part.items for cell in item.fields.values())


def _is_a_slip(text: str, usual: str) -> bool:
    """In case or accents; or one letter added, lost, changed or swapped, in a word of four or more."""
    if abs(len(text) - len(usual)) > 1 or "." in text or re.sub(r"\W", "", text) == re.sub(r"\W", "", usual):
        return False
    if slug(text) == slug(usual):
        return len(text) > 1 and bool(slug(text))
    from rapidfuzz.distance import OSA

    words = [pair for pair in zip(text.split(), usual.split(), strict=False) if pair[0] != pair[1]]
    is_of_a_word = all(max(map(len, pair)) >= 4 and "".join(pair).isalpha() for pair in words)
    return bool(words) and is_of_a_word and OSA.distance(text, usual) == 1


@check("word-in-numbers", Severity.WARNING)
def words_in_numbers(game: Game) -> Iterator[Problem]:
    """A word in a column of numbers, or the letter O for a nought, is usually misplaced or mistyped."""
    for part, name, cells in _columns(game):
        if _has_role(part, name, "name", "rank", "text"):
            continue
        others = [cell for cell in cells if number_in(cell.text) is None]
        numbers = len(cells) - len(others)
        if numbers >= max(3, 0.75 * len(cells)):
            uses = Counter(cell.text for cell in others)
            for cell in (cell for cell in others if uses[cell.text] <= _RARE and _WORD.fullmatch(cell.text)):
                message = f"{name} is {quoted(cell.text)} here, and a number in {numbers} other rows"
                yield Problem(cell.place, message, "write it in digits, or move it to its own column")


@check("numbering-gap", Severity.WARNING)
def numbering_gaps(game: Game) -> Iterator[Problem]:
    """A number that is missing from a run usually belongs to a row that was deleted."""
    ids = (
        (part, "id", [Source(item.id, item.place) for item in part.items])
        for part in game.declared
        if not part.board
        and all(item.id != slug(item.name) and not item.id.startswith("item") for item in part.items)
    )
    said: set[tuple[str, tuple[int, ...]]] = set()
    for part, name, cells in (*_columns(game), *ids):
        found = [_NUMBERED.fullmatch(cell.text) for cell in cells[:2]]
        found = [_NUMBERED.fullmatch(cell.text) for cell in cells] if all(found) else []
        numbers = [int(one[2]) for one in found if one]
        if len(numbers) != len(cells) or len({one[1] for one in found if one}) != 1:
            continue
        is_numbering = name == "id" or bool(_NUMBERING.fullmatch(slug(name)))
        if (
            (gaps := _gaps(numbers, is_numbering))
            and (is_numbering or not _has_role(part, name, "cost"))
            and (part.id, gaps) not in said
        ):
            said.add((part.id, gaps))
            after = min((number, at) for at, number in enumerate(numbers) if number > gaps[0])[1]
            lacking = ("has too few rows for " if gaps[0] in numbers else "lacks ") + ", ".join(
                map(str, gaps[:5])
            )
            message = f"{name} runs from {min(numbers)} to {max(numbers)}, but {lacking}"
            yield Problem(cells[after].place, message, "restore the row, or number the others again")


def _gaps(numbers: Sequence[int], is_numbering: bool) -> tuple[int, ...]:
    """In one run, or in several alike, as suits are. A column with another name needs a longer run."""
    uses, low, high = Counter(numbers), min(numbers), max(numbers)
    usual = Counter(uses.values()).most_common(1)[0][0]
    if not (4 if is_numbering else 8) <= len(uses) <= high - low + 1 <= 2 * len(uses):
        return ()
    gaps = tuple(number for number in range(low + 1, high) if uses[number] < usual)
    unlike = sum(count != usual for count in uses.values()) + sum(gap not in uses for gap in gaps)
    return gaps if unlike <= (max(2, len(uses) // 8) if is_numbering else max(1, len(uses) // 20)) else ()
