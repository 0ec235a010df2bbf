"""An element is drawn once for each different set of values that it reads, and those who ask share its marks.

So a layout's constant parts are drawn once, and a frame that depends on a card's type once for each type.
"""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeVar

from pnp.compose.drawing import Drawing, Piece
from pnp.expressions.cells import Cell
from pnp.expressions.library import CHANCE, varying
from pnp.expressions.limits import MOST_REPEATS
from pnp.expressions.scopes import Components
from pnp.geometry import Box
from pnp.i18n.translation import Foreign, Text, Translator
from pnp.model.layout import Scope
from pnp.scene import Mark

T = TypeVar("T")
Work = Callable[[Box, Scope, Drawing], T]
Draw = Work[list[Mark]]

_TRIAL = 150  # after this many more misses than hits, remembering is not worth its time
_LONGEST_KEY = 2000


class _Result(NamedTuple, Generic[T]):
    value: T
    repeats: int
    texts: list[Text | Foreign]
    own_texts: list[int]  # the cells of the key that it printed. Another row has others with the same words
    files: list[str]
    pieces: tuple[Piece, ...]


def shared(work: Work[T], reads: frozenset[str]) -> Work[T]:
    """`reads` has every name that the work looks up. Work with a finding is redone, to name each row."""
    if not CHANCE.isdisjoint(reads):
        return work
    names = varying(reads)
    known: dict[tuple[object, ...], _Result[T]] = {}
    credit = _TRIAL

    def recalled(box: Box, scope: Scope, drawing: Drawing) -> T:
        nonlocal credit
        if credit <= 0:
            return work(box, scope, drawing)
        parts: list[object] = [box]
        cells: list[Cell] = []
        whole = _describe(map(scope.get, names), parts, cells, drawing.edition.translator)
        found = known.get(key := tuple(parts)) if whole else None
        if (
            found
            and drawing.repeats + found.repeats <= MOST_REPEATS
            and (not found.pieces or drawing.is_current(found.pieces))
        ):
            credit += 1
            drawing.repeats += found.repeats
            drawing.texts += found.texts
            for index in found.own_texts:
                drawing.texts.append(cells[index].source)
            drawing.files += found.files
            drawing.pieces += found.pieces
            return found.value
        credit -= 1
        findings, texts = len(drawing.findings), len(drawing.texts)
        files, pieces = len(drawing.files), len(drawing.pieces)
        repeats, value = drawing.repeats, work(box, scope, drawing)
        if whole and len(drawing.findings) == findings:
            others, own = _sorted_out(drawing.texts[texts:], cells)
            new_files, new_pieces = drawing.files[files:], tuple(drawing.pieces[pieces:])
            known[key] = _Result(value, drawing.repeats - repeats, others, own, new_files, new_pieces)
        return value

    return recalled


def once(key: Hashable, work: Callable[[], T], drawing: Drawing) -> T:
    """The same, for work that depends only on a key and on the pieces that it pictures."""

    def latest(_box: Box, scope: Scope, _drawing: Drawing) -> Any:
        return scope["work"]()

    recall: Work[T] = drawing.edition.kept.result(key, partial(shared, latest, frozenset()))
    return recall(Box(0, 0, 0, 0), {"work": work}, drawing)


def _describe(values: Iterable[Any], key: list[object], cells: list[Cell], translator: Translator) -> bool:
    """Adds to a key all about these values that could show in print. False if there is too much of it."""
    for value in values:
        kind = type(value)
        if kind is Cell:
            text, (file, _, column, sheet), shown = source = value.source
            key += (kind, text, shown, file, column, sheet, translator.translates and translator(source).text)
            cells.append(value)
        elif kind is list or kind is tuple or kind is dict:
            key += (kind, len(value))
            parts = value.items() if kind is dict else value
            if len(key) + len(value) > _LONGEST_KEY or not _describe(parts, key, cells, translator):
                return False
        else:  # each component that is read is in the key under its own name
            key += (kind, kind is Components or value)
    return True


def _sorted_out(
    texts: Sequence[Text | Foreign], cells: Sequence[Cell]
) -> tuple[list[Text | Foreign], list[int]]:
    indices = {id(cell.source): index for index, cell in enumerate(cells)} if texts else {}
    own = [index for text in texts if (index := indices.get(id(text))) is not None]
    return [text for text in texts if id(text) not in indices], own
