"""Compiles a layout's elements, once, into closures that draw them."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from operator import attrgetter
from typing import Any

from pnp.compose.drawing import Drawing, Frame
from pnp.compose.edition import Edition
from pnp.compose.elements import board_parts, containers, patterns, pictures, rows, shapes, tables, texts
from pnp.compose.elements.placing import in_own_language, placed, with_effects
from pnp.compose.sharing import Draw, Work, shared
from pnp.diagnostics.codes import OVER_LIMIT
from pnp.diagnostics.findings import Fault, Place
from pnp.expressions.evaluate import template_reads
from pnp.expressions.limits import MOST_REPEATS
from pnp.expressions.scopes import names_read, occurrences, one_turn, reads_of
from pnp.geometry import Box, turn
from pnp.model import layout as el
from pnp.model.layout import Element, Layout, Scope
from pnp.model.source import Source
from pnp.read.yaml.nodes import DEEPEST, too_deep
from pnp.scene import Mark

_ELEMENT = attrgetter("element")
_PLAIN = (el.Constant, Place, type(None))  # options that read nothing

# What draws each kind of element. A parent's function also takes the children in the fields named, compiled.
_LEAVES: dict[type, Callable[..., list[Mark]]] = {
    **dict.fromkeys(el.SHAPES, shapes.shape),
    el.Icon: pictures.icon,
    el.Art: pictures.art,
    el.Pattern: patterns.pattern,
    el.Rosette: patterns.rosette,
    el.TableElement: tables.table,
    el.Coordinates: board_parts.coordinates,
    el.Legend: board_parts.legend,
    el.Slot: board_parts.slot,
    el.Compass: board_parts.compass,
}
_PARENTS: dict[type, tuple[Callable[..., list[Mark]], tuple[str, ...]]] = {
    el.Text: (texts.text, ("plate", "around")),
    el.GroupElement: (containers.group, ("children",)),
    el.Use: (containers.group, ("children",)),
    el.RowElement: (rows.row_or_stack, ("children",)),
    el.Stack: (rows.row_or_stack, ("children",)),
    el.Line: (containers.line, ("along", "dots")),
    el.Plot: (containers.line, ("along", "dots")),
    el.Track: (containers.track, ("space",)),
    el.Piece: (containers.piece, ("over",)),
}


_EFFECTS = ("rotate", "opacity", "mask", "shadow", "whole", "stamp")
STAMP = "_stamp"  # among the names that stamps read, if there is any stamp


class Steps:
    """A list of elements, compiled."""

    def __init__(self, layout: Layout, edition: Edition, depth: int) -> None:
        self.layout = layout  # which keeps its id from being used again
        self.steps = [Step(element, edition, depth) for element in layout if depth <= DEEPEST]
        self.reads: frozenset[str] = frozenset[str]().union(*(step.reads for step in self.steps))
        self.stamped: frozenset[str] = frozenset[str]().union(*(step.stamped for step in self.steps))

    def __iter__(self) -> Iterator["Step"]:
        return iter(self.steps)

    def __call__(self, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
        marks: list[Mark] = []
        for step in self.steps:
            marks += step.draw(box, scope, drawing)
        return marks


def compiled(layout: Layout, edition: Edition, depth: int = 0) -> Steps:
    """A part that `use` names many times over is compiled once."""
    return edition.kept.result((Steps, id(layout)), lambda: Steps(layout, edition, depth))


class Step:
    """One element, compiled. A row or a stack asks for its `cases`, then each one's `wish` and marks."""

    def __init__(self, element: Element, edition: Edition, depth: int) -> None:
        self.placement = placement = element.placement
        if type(element) in _PARENTS:
            function, names = _PARENTS[type(element)]
            children = [compiled(getattr(element, name) or (), edition, depth + 1) for name in names]
            self._marks: Draw = partial(function, element, *children)
        else:
            children, self._marks = [], partial(_LEAVES[type(element)], element)
        each = frozenset(_reads(element, edition)).union(*(child.reads for child in children))
        self.reads: frozenset[str] = names_read(placement, each)
        inner = frozenset[str]().union(*(child.stamped for child in children))
        self.stamped = self.reads | {STAMP} if placement.stamp else inner  # the names that its stamps read
        self._marks = in_own_language(placement, self._marks)
        self._has_effects = any(getattr(placement, name) for name in _EFFECTS)
        self._notes_frames = edition.notes_frames
        self.draw = self._shared(self._all, self.reads)
        self.element, self._each = element, each

    def _shared(self, work: Draw, reads: frozenset[str]) -> Draw:
        """A result that is recalled would note no frames."""
        return work if self._notes_frames else shared(work, reads)

    @cached_property
    def settled(self) -> dict[str, Draw]:
        """What draws one case, by the side whose length a row or a stack has decided."""
        return {side: self._shared(partial(self._one, side), self._each) for side in ("width", "height")}

    @cached_property
    def wish(self) -> dict[str, Work[rows.Wish]]:
        """Only text measures itself."""
        element, placement = self.element, self.placement
        sizes = reads_of(placement.width) | reads_of(placement.height)
        reads = self._each if isinstance(element, el.Text) else sizes
        return {
            side: shared(in_own_language(placement, partial(rows.wish, element, side)), reads)
            for side in ("width", "height")
        }

    def cases(self, scope: Scope, drawing: Drawing) -> Iterable[Scope]:
        if self.placement.loop:
            return self._turns(scope, drawing)
        drawing.repeats += 1
        try:
            if drawing.repeats > MOST_REPEATS:
                raise _too_many(self.placement.place)
            return () if (inner := one_turn(self.placement, scope)) is None else (inner,)
        except Fault as fault:
            _record(fault, drawing)
            return ()

    def _turns(self, scope: Scope, drawing: Drawing) -> Iterator[Scope]:
        try:
            for inner in occurrences(self.placement, scope):
                drawing.repeats += 1
                if drawing.repeats > MOST_REPEATS:
                    raise _too_many(self.placement.place)
                if inner is not None:
                    yield inner
        except Fault as fault:
            _record(fault, drawing)

    def _all(self, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
        marks: list[Mark] = []
        for case in self.cases(scope, drawing):
            marks += self._one("", box, case, drawing)
        return marks

    def _one(self, settled: str, parent: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
        """`settled` is "width" or "height" if a row or a stack has already applied that."""
        placement = self.placement
        drawing.depth += 1
        try:
            if drawing.depth > DEEPEST:
                raise too_deep(placement.place)
            box = placed(placement, parent, scope, settled)
            if self._notes_frames:
                marks = self._framed(settled, parent, box, scope, drawing)
            else:
                marks = self._marks(box, scope, drawing)
            if not all(map(_ELEMENT, marks)):
                marks = [mark if mark.element else _made_by(mark, placement.place) for mark in marks]
            if self._has_effects:
                return with_effects(marks, placement, box, scope, drawing)
            return marks
        except Fault as fault:
            _record(fault, drawing)
            return []
        finally:
            drawing.depth -= 1

    def _framed(self, settled: str, parent: Box, box: Box, scope: Scope, drawing: Drawing) -> list[Mark]:
        trim = placed(self.placement.changed(bleed=None), parent, scope, settled)
        angle = self.placement.rotate(scope) if self.placement.rotate else 0
        drawing.frames.append(Frame(self.element, trim, settled, angle))
        start, marks = len(drawing.frames), self._marks(box, scope, drawing)
        drawing.turn_frames(start, turn(angle, box.centre))
        return marks


def _made_by(mark: Mark, element: Place) -> Mark:
    return mark._replace(element=element) if isinstance(mark, tuple) else replace(mark, element=element)


def _too_many(place: Place) -> Fault:
    message = f"this layout goes past the limit of {MOST_REPEATS:,} repeats"
    return OVER_LIMIT.fault(place, message, "draw fewer elements, or draw them as one SVG file")


def _record(fault: Fault, drawing: Drawing) -> None:
    """The rest of the face is still drawn, unless a limit has been passed."""
    if fault.finding.code == OVER_LIMIT.name:
        raise fault
    drawing.findings.add(fault.finding)


def _reads(part: Any, edition: Edition) -> Iterator[str]:
    """The names that an element's own options look up in one turn, and those that its kind does."""
    if isinstance(part, el.Value):
        yield from reads_of(part)
    elif isinstance(part, Source):  # a translation may use other names than its source
        with suppress(Fault):  # which is reported where it is printed
            yield from template_reads(edition.translator(part))
        yield from ("lang", *edition.style_reads)
    elif isinstance(part, tuple):
        yield from (name for one in part for name in _reads(one, edition))
    elif isinstance(part, el.Options):
        apart = ("loop", "names", "condition", *_PARENTS.get(type(part), (None, ()))[1])
        for name, option in vars(part).items():
            if name not in apart and not isinstance(option, _PLAIN):
                yield from _reads(option, edition)
        if isinstance(part, el.CellShape | el.Coordinates | el.Legend):
            yield from (shapes.CUT, "component")
        if isinstance(part, el.Text) and part.same_size:
            yield texts.SAME_SIZES
        if isinstance(part, el.Art | el.Icon) and edition.translator.catalogue.cells:
            yield "item"  # a column such as image_fr gives that language its own picture
