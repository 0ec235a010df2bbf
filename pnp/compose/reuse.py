"""Remembers the marks of each element, for the next item that gives it the same values and the same box."""

from collections.abc import Hashable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from typing import NamedTuple

from pnp.compose.shapes import CUT
from pnp.expressions.cells import Cell
from pnp.expressions.evaluate import names_in
from pnp.expressions.memo import Memo
from pnp.expressions.sandbox import function_name
from pnp.geometry import Box
from pnp.model.layout import Art, CellShape, Element, Piece, Scope, Value
from pnp.model.source import Source
from pnp.scene import Mark
from pnp.text.translation import Translator

_NEVER = function_name("picture")  # a name that no memo keeps


class Drawn(NamedTuple):
    marks: list[Mark]
    repeats: int  # how many elements went into them
    printed: tuple[str, ...]  # the names of the cells that they print


class Reuse:
    def __init__(self, translate: Translator) -> None:
        self._translate = translate
        self._memos: dict[int, Memo[Drawn]] = {}  # by the element's identity
        self._names: dict[int, tuple[object, frozenset[str]]] = {}

    def memo(self, element: Element) -> Memo[Drawn]:
        if (memo := self._memos.get(id(element))) is None:
            memo = self._memos[id(element)] = Memo(self._names_in(element) | {"component"})
        return memo

    def key(self, memo: Memo[Drawn], scope: Scope, box: Box, settled: str) -> Hashable | None:
        if (values := memo.key(scope)) is None:
            return None
        if cells := self._translate.catalogue.cells:  # two rows may translate one text in two ways
            own = (cells.get(cell.source) for cell in map(scope.get, memo.names) if isinstance(cell, Cell))
            values += tuple(translation and translation.text for translation in own)
        return values, box, settled

    def recall(self, memo: Memo[Drawn], key: Hashable, scope: Scope) -> Drawn | None:
        if drawn := memo.get(key):
            for name in drawn.printed:  # so that the translator hears of each row
                self._translate(scope[name].source)
        return drawn

    def keep(self, memo: Memo[Drawn], key: Hashable, scope: Scope, marks: list[Mark], repeats: int) -> None:
        cells = ((name, cell) for name in memo.names if isinstance(cell := scope.get(name), Cell))
        memo.put(
            key,
            Drawn(
                marks, repeats, tuple(name for name, cell in cells if self._translate.has_seen(cell.source))
            ),
        )

    def _names_in(self, part: object) -> frozenset[str]:
        """A part that `use` names many times over is gone through once."""
        if id(part) not in self._names:
            self._names[id(part)] = (part, frozenset(self._found_in(part)))
        return self._names[id(part)][1]

    def _found_in(self, part: object) -> Iterator[str]:
        if isinstance(part, Value):
            yield from part.names
        elif isinstance(part, Source):  # a translation may use other names than its source
            yield from names_in(self._translate.peek(part).text)
        elif isinstance(part, Art | Piece) and not (isinstance(part, Art) and not part.file.names):
            yield _NEVER  # it looks among the item's cells, or draws another piece
        elif is_dataclass(part):
            yield from (name for field in fields(part) for name in self._names_in(getattr(part, field.name)))
            yield from (CUT,) if isinstance(part, CellShape) else ()
        elif isinstance(part, tuple | Mapping):
            yield from (
                name
                for one in (part.values() if isinstance(part, Mapping) else part)
                for name in self._names_in(one)
            )
