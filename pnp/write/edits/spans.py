"""Where each value of a YAML or JSON text stands."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, TypeAlias

import yaml

from pnp.read.yaml.nodes import DEEPEST, LOADER
from pnp.regexes import regex
from pnp.write.edits import Refusal

Data: TypeAlias = str | list["Data"] | dict[str, "Data"]
Steps = Sequence[str | int]  # the keys and the indices that lead to a value
_PROPERTIES = regex(r"(?:[&!]\S*\s+)*")  # an anchor or a tag


@dataclass
class Span:
    kind: str  # scalar, list, mapping or alias
    start: int
    end: int
    line: int  # from 1
    column: int
    text: str = ""
    style: str = ""  # a scalar's quote, | or >; or "flow", for what is in brackets
    entries: list["Span"] = field(default_factory=list)  # a list's, or a mapping's values
    keys: list["Span"] = field(default_factory=list)

    def index(self, step: str | int) -> int | None:
        if self.kind == "list":
            return step if isinstance(step, int) and 0 <= step < len(self.entries) else None
        return next((at for at, key in enumerate(self.keys) if key.text == step), None)

    def find(self, steps: Steps) -> "Span | None":
        if not steps:
            return self
        return None if (at := self.index(steps[0])) is None else self.entries[at].find(steps[1:])

    @property
    def data(self) -> Data:
        if self.kind == "mapping":
            return {key.text: value.data for key, value in zip(self.keys, self.entries, strict=True)}
        return [entry.data for entry in self.entries] if self.kind == "list" else self.text


@lru_cache(maxsize=16)
def spans_of(text: str) -> Span:
    opened = [Span("list", 0, 0, 1, 0)]
    try:
        for event in yaml.parse(text, Loader=LOADER):
            if isinstance(event, yaml.CollectionEndEvent):
                _close(opened.pop(), event)
            elif isinstance(event, yaml.NodeEvent):
                span, parent = _span(event, text), opened[-1]
                is_key = parent.kind == "mapping" and len(parent.keys) == len(parent.entries)
                (parent.keys if is_key else parent.entries).append(span)
                opened += [span] if isinstance(event, yaml.CollectionStartEvent) else []
                if len(opened) > DEEPEST + 1:
                    raise Refusal("This file is nested too deeply.")
    except yaml.YAMLError:
        raise Refusal("This is not valid YAML. Close each bracket and quote.") from None
    return opened[0].entries[0] if opened[0].entries else Span("scalar", len(text), len(text), 1, 0)


def _span(event: Any, text: str) -> Span:
    start, end = event.start_mark.index, event.end_mark.index
    span = Span("alias", start, end, event.start_mark.line + 1, event.start_mark.column, text[start:end])
    if isinstance(event, yaml.CollectionStartEvent):
        span.kind = "list" if isinstance(event, yaml.SequenceStartEvent) else "mapping"
        span.text, span.style = "", "flow" if event.flow_style else ""
    elif isinstance(event, yaml.ScalarEvent):
        span.kind, span.text, span.style = "scalar", event.value.rstrip("\n"), event.style or ""
        span.end = start + len(text[start:end].rstrip())
    if properties := _PROPERTIES.match(text, start, end):
        span.start = min(properties.end(), span.end)
    return span


def _close(span: Span, event: Any) -> None:
    """With no bracket, its end is that of its last value: the comments below are not its own."""
    span.end = event.end_mark.index if span.style or not span.entries else span.entries[-1].end
