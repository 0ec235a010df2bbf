"""YAML as text, lists and mappings that know their lines.

Every scalar stays text, since YAML's own typing turns `no` into false and `010` into 8. The tree is
built from the parser's events, which needs no recursion and so lets the limits be checked on the way.
"""

import re
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_YAML, OVER_LIMIT, REPEATED_KEY
from pnp.diagnostics.findings import Fault, Place, quoted
from pnp.model.source import Source
from pnp.regexes import regex

DEEPEST = 64
MOST_NODES = 200_000
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_BRACES = regex(r"\{[{%]")
_CUT_SHORT = regex(r"\s*#(?:[0-9a-fA-F]{3}\b|[0-9a-fA-F]{6}\b|\d)")


class Scalar(NamedTuple):
    text: str
    place: Place
    plain: bool = True  # not in quotes

    @property
    def source(self) -> Source:
        return Source(self.text, self.place)


@dataclass(frozen=True)
class YamlList:
    place: Place
    entries: list["Node"]


@dataclass(frozen=True)
class YamlMap:
    place: Place
    entries: dict[str, "Node"]
    keys: dict[str, Place]
    indent: int = -1  # where on its line it starts, which tells it from others there

    @staticmethod
    def of(place: Place, entries: dict[str, "Node"]) -> "YamlMap":
        """For what a shorter form stands for: all of its keys are in one place."""
        return YamlMap(place, entries, dict.fromkeys(entries, place))

    def pairs(self) -> list[tuple[Source, "Node"]]:
        return [(Source(key, self.keys[key]), value) for key, value in self.entries.items()]


Node = Scalar | YamlList | YamlMap


def one_or_more(node: Node) -> list[Node]:
    """For a setting that takes a list, or one value in place of a list of it."""
    return node.entries if isinstance(node, YamlList) else [node]


def last_line(node: Node) -> int:
    """Of its last value."""
    if isinstance(node, Scalar) or not node.entries:
        return node.place.line
    *_, last = node.entries if isinstance(node, YamlList) else node.entries.values()
    return max(node.place.line, last_line(last))


class _Built(NamedTuple):
    """A node, with its count of nodes and its depth once aliases are expanded."""

    node: Node
    weight: int = 1
    depth: int = 0


class _Open(NamedTuple):
    event: yaml.CollectionStartEvent
    place: Place
    children: list[_Built]


@latest
def parse_yaml(start: Place, text: str) -> Node:
    """`start` is the place of the text's first line."""
    try:
        _check_length(text, start)
        return _Builder(text, start).build()
    except yaml.MarkedYAMLError as error:
        if "nesting" in (error.problem or ""):  # libyaml looks ahead, and may reach its own limit first
            raise too_deep(_place_of(error.problem_mark, start)) from None
        unclosed = "quoted scalar" in (error.context or "") or "flow" in (error.context or "")
        mark = error.context_mark if unclosed else error.problem_mark
        place = start._replace(line=start.line + _open_quote(text, mark.line if mark else 0))
        raise BAD_YAML.fault(place, f"this is not valid YAML: {error.problem}", _cure(error)) from None
    except yaml.YAMLError:
        bad = re.search(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ufffe\uffff]", text)
        place = start._replace(line=start.line + (text.count("\n", 0, bad.start()) if bad else 0))
        raise BAD_YAML.fault(place, "this line holds a control character", "retype the line") from None


def _place_of(mark: Any, start: Place) -> Place:
    return Place(start.file, start.line + (mark.line if mark else 0))


def _open_quote(text: str, line: int) -> int:
    """A quote left open is noticed only at the next one, so the line that opened it is blamed."""
    lines = text.split("\n")[: line + 1]
    odd = [number for number, content in enumerate(lines) if re.search(r':\s+"[^"]*$', content)]
    closed = odd and any(re.fullmatch(r'[^"]*"[,\]}\s]*', content) for content in lines[odd[-1] + 1 :])
    return odd[-1] if odd and not closed else line


def _cure(error: yaml.MarkedYAMLError) -> str:
    if "mapping values" in (error.problem or ""):
        return 'put text that holds a colon in quotes, as in "Effet : x"; or check the indentation'
    return "indent with spaces, close each bracket and quote, and put text that starts with { or * in quotes"


class _Builder:
    def __init__(self, text: str, start: Place) -> None:
        self.text = text
        self.lines = text.split("\n")
        self.start = start
        self.anchors: dict[str, _Built] = {}
        self.open: list[_Open] = []
        self.count = 0

    def build(self) -> Node:
        documents: list[Node] = []
        for event in yaml.parse(self.text, Loader=LOADER):
            if (built := self._take(event, _place_of(event.start_mark, self.start))) is None:
                continue
            if self.open:
                self.open[-1].children.append(built)
            elif not (isinstance(built.node, Scalar) and not built.node.text):
                documents.append(built.node)
        if len(documents) > 1:
            hint = "remove the --- above it"
            raise BAD_YAML.fault(documents[1].place, "a second document starts here", hint)
        return documents[0] if documents else Scalar("", self.start)

    def _take(self, event: yaml.Event, place: Place) -> _Built | None:
        if isinstance(event, yaml.CollectionStartEvent):
            self._count(_Built(Scalar("", place), 1, 1), place)
            if self._is_at(event.start_mark, _BRACES):
                hint = 'put a value that starts with {{ in quotes, as in "{{ name }}"'
                raise BAD_YAML.fault(place, "YAML reads these braces as a mapping", hint)
            self.open.append(_Open(event, place, []))
        elif isinstance(event, yaml.CollectionEndEvent):
            opened = self.open.pop()
            return self._anchored(opened.event.anchor, _close(opened))
        elif isinstance(event, yaml.ScalarEvent):
            return self._anchored(event.anchor, self._count(_Built(self._scalar(event, place)), place))
        elif isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                hint = "define it above with &, or put text that starts with * in quotes"
                raise BAD_YAML.fault(place, f"*{event.anchor} names no finished anchor", hint)
            return self._count(self.anchors[event.anchor], place)
        return None

    def _is_at(self, mark: Any, pattern: re.Pattern[str]) -> bool:
        lines = self.lines
        return bool(mark and mark.line < len(lines) and pattern.match(lines[mark.line], mark.column))

    def _scalar(self, event: yaml.ScalarEvent, place: Place) -> Scalar:
        plain = not event.style
        if event.tag and not event.tag.startswith("tag:yaml.org,2002:str"):
            raise BAD_YAML.fault(place, f"{quoted(event.tag)} is read as a tag", "put the text in quotes")
        if plain and self._is_at(event.end_mark, _CUT_SHORT):
            hint = 'put the value in quotes, as in "#b8321f"; or put a space after the # of a comment'
            raise BAD_YAML.fault(place, "YAML reads # and all after it as a comment", hint)
        return Scalar(event.value if plain else event.value.rstrip("\n"), place, plain)

    def _anchored(self, anchor: str | None, built: _Built) -> _Built:
        if anchor:
            self.anchors[anchor] = built
        return built

    def _count(self, built: _Built, place: Place) -> _Built:
        self.count += built.weight
        if self.count > MOST_NODES:
            raise _too_many(place)
        if len(self.open) + built.depth > DEEPEST:
            raise too_deep(place)
        return built


def _check_length(text: str, start: Place) -> None:
    """Counting a long file's nodes is several times quicker than building them."""
    depth = count = 0
    for event in yaml.parse(text, Loader=LOADER) if len(text) > MOST_NODES else ():
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        count += isinstance(event, yaml.NodeEvent)
        if count > MOST_NODES or depth > DEEPEST:
            place = _place_of(event.start_mark, start)
            raise too_deep(place) if depth > DEEPEST else _too_many(place)


def _too_many(place: Place) -> Fault:
    hint = "move long lists to a CSV table, and use fewer aliases"
    return OVER_LIMIT.fault(place, f"this file is past the limit of {MOST_NODES:,} YAML nodes", hint)


def too_deep(place: Place) -> Fault:
    return OVER_LIMIT.fault(place, f"this is nested past the limit of {DEEPEST} levels", "flatten it")


def _close(opened: _Open) -> _Built:
    nodes = [child.node for child in opened.children]
    is_list = isinstance(opened.event, yaml.SequenceStartEvent)
    node = YamlList(opened.place, nodes) if is_list else _table(opened, nodes)
    weight = 1 + sum(child.weight for child in opened.children)
    return _Built(node, weight, 1 + max((child.depth for child in opened.children), default=0))


def _table(opened: _Open, nodes: list[Node]) -> YamlMap:
    table = YamlMap(opened.place, {}, {}, opened.event.start_mark.column if opened.event.start_mark else -1)
    merged: list[Node] = []
    for key, value in zip(nodes[::2], nodes[1::2], strict=True):
        if not isinstance(key, Scalar):
            raise BAD_YAML.fault(key.place, "a key must be one value", "if this is text, put it in quotes")
        if opened.event.flow_style and isinstance(value, Scalar) and value.plain and not value.text:
            hint = "inside { }, put text that holds a comma in quotes, and a space after each colon"
            raise BAD_YAML.fault(key.place, f"{quoted(key.text)} is read as a key with no value", hint)
        if key.text in table.entries:
            message = f"{quoted(key.text)} is already given on line {table.keys[key.text].line}"
            raise REPEATED_KEY.fault(key.place, message, "remove one of them, or rename it")
        if key.text == "<<" and key.plain:
            merged += one_or_more(value)
        else:
            table.entries[key.text], table.keys[key.text] = value, key.place
    for other in merged:
        _merge(table, other)
    return table


def _merge(table: YamlMap, other: Node) -> None:
    if not isinstance(other, YamlMap):
        raise BAD_YAML.fault(other.place, "<< merges mappings only", "point it at a mapping's anchor")
    for name, value in other.entries.items():
        table.entries.setdefault(name, value)
        table.keys.setdefault(name, other.keys[name])
