"""Edits to YAML and JSON. Each is read back, and is refused unless it changed just what it was meant to."""

import json
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

from pnp.regexes import regex
from pnp.write.edits import Refusal
from pnp.write.edits.spans import Data, Span, Steps, spans_of
from pnp.write.edits.texts import LINE_END, line_end_of

_PLAIN = regex(r"(?!null$|~$)[\w(.+-][^#{}\[\]\r\n]*")  # and only if it reads back
_PLAIN_IN_FLOW = regex(r"(?!null$)[\w(.+-](?:[\w ./%()+-]*[\w%)])?")
_JSON_AS_IS = regex(r"-?(?:0|[1-9][0-9]*)(?:\.[0-9]+)?|true|false")
_UNPRINTABLE = regex("[\x7f-\x9f\u2028\u2029\ufeff\ufffe\uffff]")
_BY_HAND = "pnp cannot change this without disturbing what is round it. Edit it under Files."


class YamlText:
    """Each method gives the edited text."""

    def __init__(self, text: str, is_json: bool = False) -> None:
        self.text, self.root = text, spans_of(text)
        self._is_json, self._line_end = is_json, line_end_of(text)

    def source(self, span: Span) -> str:
        return self.text[span.start : span.end]

    def set(self, steps: Steps, value: Data) -> str:
        """A key that is missing is added, with the mappings that lead to it."""
        *above, last = steps
        if (parent := self.root.find(above)) is None and isinstance(last, str):
            return self.set(above, {last: value})
        if parent is None or parent.kind != ("mapping" if isinstance(last, str) else "list"):
            raise Refusal(_BY_HAND)
        if (at := parent.index(last)) is None:
            key = _in_quotes(str(last)) if self._is_json else self._written(str(last))
            candidates = [self._with_entry(parent, len(parent.entries), f"{key}: {self._written(value)}")]
        elif (old := parent.entries[at]).data == value:
            return self.text
        else:
            candidates = list(self._replaced(parent, at, self._spellings(value, old)))
        return self._checked(candidates, above, lambda data: data.__setitem__(last, value))

    def remove(self, steps: Steps) -> str:
        *above, last = steps
        if (parent := self.root.find(above)) is None or (at := parent.index(last)) is None:
            return self.text
        return self._checked([self._without(parent, at)], above, lambda data: data.pop(last))

    def insert(self, steps: Steps, at: int, value: Data) -> str:
        candidate = self._with_entry(self._list(steps, at - 1), at, self._written(value))
        return self._checked([candidate], steps, lambda data: data.insert(at, value))

    def copy(self, steps: Steps, at: int) -> str:
        """The copy comes after it, written as it is."""
        parent = self._list(steps, at)
        candidate = self._with_entry(parent, at + 1, self.source(parent.entries[at]))
        return self._checked([candidate], steps, lambda data: data.insert(at, data[at]))

    def swap(self, steps: Steps, at: int) -> str:
        """With the next entry. A comment at the end of its line goes with it."""
        parent, text = self._list(steps, at + 1), self.text
        (start, end), (first, last) = (
            (one.start, one.end if parent.style else self._end_of_line(one.end))
            for one in parent.entries[at : at + 2]
        )
        swapped = text[:start] + text[first:last] + text[end:first] + text[start:end] + text[last:]
        return self._checked([swapped], steps, lambda data: data.insert(at, data.pop(at + 1)))

    def _list(self, steps: Steps, last: int) -> Span:
        if (found := self.root.find(steps)) is None or found.kind != "list" or last >= len(found.entries):
            raise Refusal(_BY_HAND)
        return found

    def _checked(self, candidates: Iterable[str], steps: Steps, change: Callable[[Any], object]) -> str:
        wanted = part = self.root.data
        for step in steps:
            part = part[step]  # type: ignore[index]
        change(part)
        for candidate in candidates:
            with suppress(Refusal):
                if spans_of(candidate).data == wanted:
                    return candidate
        raise Refusal(_BY_HAND)

    def _written(self, value: Data) -> str:
        if isinstance(value, list):
            return f"[{', '.join(map(self._written, value))}]"
        if isinstance(value, dict):
            pairs = (
                f"{_in_quotes(key) if self._is_json else self._written(key)}: {self._written(one)}"
                for key, one in value.items()
            )
            return f"{{{', '.join(pairs)}}}"
        is_plain = (_JSON_AS_IS if self._is_json else _PLAIN_IN_FLOW).fullmatch(value)
        return value if is_plain and value != "-" and value[:2] != "- " else _in_quotes(value)

    def _spellings(self, value: Data, old: Span) -> Iterator[str]:
        """In the old value's own style first."""
        if isinstance(value, str) and old.kind == "scalar":
            if old.style in ("|", ">") and (indent := re.search(r"[\r\n]( +)\S", self.source(old))):
                breaks = self._line_end * (1 + (old.style == ">")) + indent[1]
                heading = LINE_END.split(self.source(old))[0]
                yield heading + self._line_end + indent[1] + value.replace("\n", breaks)
            if old.style == "'":
                yield "'" + value.replace("'", "''") + "'"
            if old.style == '"':
                yield _in_quotes(value)
            if not self._is_json and _PLAIN.fullmatch(value):
                yield value
        yield self._written(value)

    def _replaced(self, parent: Span, at: int, spellings: Iterable[str]) -> Iterator[str]:
        old = parent.entries[at]
        for new in spellings:
            yield self.text[: old.start] + " " * (old.start == old.end) + new + self.text[old.end :]
            if parent.keys:  # a list's dashes may stand level with its key
                yield f"{self.text[: parent.keys[at].end]}: {new}{self.text[old.end :]}"

    def _with_entry(self, parent: Span, at: int, entry: str) -> str:
        text, starts = self.text, [one.start for one in parent.keys or parent.entries]
        if not starts:
            return text[: parent.start + 1] + entry + text[parent.start + 1 :]
        if parent.style:
            gap = re.search(r"[\r\n]\s*$", text[parent.start : starts[-1]])
            comma = "," + (self._line_end + gap[0].lstrip("\r\n") if gap else " ")
            point, new = (parent.entries[at - 1].end, comma + entry) if at else (starts[0], entry + comma)
        else:
            lead = text[self._start_of_line(starts[0]) : starts[0]]
            head, dash, tail = lead.rpartition("-") if parent.kind == "list" else (lead, "", "")
            lead = self._line_end + " " * len(head) + dash + tail
            point = self._end_of_line(parent.entries[at - 1].end) if at else starts[0]
            new = lead + entry if at else entry + lead
        return text[:point] + new + text[point:]

    def _without(self, parent: Span, at: int) -> str:
        text, starts = self.text, [one.start for one in parent.keys or parent.entries]
        start, end = starts[at], parent.entries[at].end
        if len(starts) == 1:
            return text[: parent.start] + ("[]" if parent.kind == "list" else "{}") + text[parent.end :]
        if not parent.style and text[self._start_of_line(start) : start].split() == ["-"] * (not parent.keys):
            start, end = self._start_of_line(start), self._end_of_line(end)
            after = LINE_END.match(text, end)
            return text[:start] + text[after.end() :] if after else re.sub(r"\r?\n?\Z", "", text[:start])
        if at + 1 < len(starts):
            return text[:start] + text[starts[at + 1] :]
        return text[: parent.entries[at - 1].end] + text[end:]

    def _start_of_line(self, at: int) -> int:
        return max(self.text.rfind("\n", 0, at), self.text.rfind("\r", 0, at)) + 1

    def _end_of_line(self, at: int) -> int:
        return found.start() if (found := LINE_END.search(self.text, at)) else len(self.text)


def _in_quotes(text: str) -> str:
    return _UNPRINTABLE.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))
