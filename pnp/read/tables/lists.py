"""JSON and YAML files as sheets of text: a row for each mapping in a list, and a column for each key."""

import json
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from pnp.diagnostics.codes import NOT_A_TABLE, OVER_LIMIT, REPEATED_KEY, TABLE_DOUBT, TABLE_GUESS, TABLE_ROW
from pnp.diagnostics.findings import Fault, Place, Report, quoted
from pnp.read.tables.headings import known_headings
from pnp.read.tables.worksheets import LARGEST_AREA, MOST_ROWS, RawRow, Worksheet, too_many_rows
from pnp.read.yaml.nodes import DEEPEST, Node, Scalar, YamlList, YamlMap, parse_yaml, too_deep

_EXAMPLE = 'give a list with a mapping for each card, as in [{"name": "Gull", "qty": 3}]'
_OTHERS = {  # by two keys at the top of the file
    ("tilewidth", "tileheight"): "a Tiled map or tile set",
    ("format", "components"): "a game's description, which must be called game.yaml",
}


def read_lists(text: str, start: Place, report: Report) -> list[Worksheet]:
    """The file's own list; or each that is under a key, as a sheet of that name."""
    top = _parse_json(text, start) if start.file.lower().endswith(".json") else parse_yaml(start, text)
    keys = top.entries if isinstance(top, YamlMap) else {}
    if kind := next((kind for telling, kind in _OTHERS.items() if keys.keys() >= set(telling)), None):
        raise NOT_A_TABLE.fault(start, f"this is not a list of items, but {kind}", _EXAMPLE)
    parts = list(_parts(top, ""))
    if not (lists := [(key, rows) for key, _, rows in parts if rows]):
        raise NOT_A_TABLE.fault(start, "this file holds no list of mappings", _EXAMPLE)
    for key, node in ((key, node) for key, node, rows in parts if not rows):
        code = TABLE_GUESS if isinstance(node, Scalar) or not node.entries else TABLE_DOUBT
        message = f"{quoted(key)} is not a list of mappings, and is left out"
        report.add(code.at(node.place, message, f"if it holds items, {_EXAMPLE}"))
    return [
        _sheet(rows, start._replace(sheet=key if len(lists) > 1 else None), report) for key, rows in lists
    ]


def _parts(node: Node, key: str) -> Iterator[tuple[str, Node, Sequence[Node]]]:
    """Each with the keys that lead to it, and its rows if it has any. Lists may be grouped under keys."""
    inner = node.entries if isinstance(node, YamlMap) and not _rows(node) else {}
    parts = [part for name, value in inner.items() for part in _parts(value, f"{key} {name}".strip())]
    yield from parts if any(rows for *_, rows in parts) else [(key, node, _rows(node))]


def _rows(node: Node) -> Sequence[Node]:
    """Those of a list that has mappings in it; or of a mapping from ids to what are clearly items."""
    if isinstance(node, YamlList):
        return node.entries if any(isinstance(entry, YamlMap) for entry in node.entries) else ()
    entries = node.entries if isinstance(node, YamlMap) else {}
    items = {key: entry for key, entry in entries.items() if isinstance(entry, YamlMap)}
    usual = (
        key for item in items.values() for key, value in item.entries.items() if isinstance(value, Scalar)
    )
    if len(items) < len(entries) or not any(map(known_headings().is_usual, usual)):
        return ()
    return [
        YamlMap.of(item.place, {"id": Scalar(key, item.place), **item.entries}) for key, item in items.items()
    ]


def _sheet(entries: Sequence[Node], start: Place, report: Report) -> Worksheet:
    rows = []
    for entry in entries:
        if not isinstance(entry, YamlMap):
            raise TABLE_ROW.fault(entry.place, "this entry is not a mapping, as the others are", _EXAMPLE)
        rows.append((start._replace(line=entry.place.line), _row(entry)))
    columns = list(dict.fromkeys(column for _, cells in rows for column in cells))
    if not any(columns):
        raise NOT_A_TABLE.fault(start, "the mappings in this list have no keys", _EXAMPLE)
    if len(rows) > MOST_ROWS:
        raise too_many_rows(start)
    if len(rows) * len(columns) > LARGEST_AREA:
        message = (
            f"{len(rows):,} items with {len(columns):,} keys are past the limit of {LARGEST_AREA:,} cells"
        )
        raise OVER_LIMIT.fault(
            start, message, "each different key is a column, so give the items the same keys"
        )
    uses = Counter(column for _, cells in rows for column in cells)
    usual = {column for column, count in uses.items() if 2 * count > len(rows)}
    for place in (place for place, cells in rows if usual and cells and usual.isdisjoint(cells)):
        message = "this entry has none of the keys that most others have, and is printed"
        report.add(TABLE_DOUBT.at(place, message, "if it is no item, move it out of the list"))
    filled = (RawRow(place, [cells.get(column, "") for column in columns]) for place, cells in rows)
    return Worksheet(start, [RawRow(start, columns), *filled], has_keys=True)


def _row(item: YamlMap) -> dict[str, str]:
    row: dict[str, str] = {}
    for column, text in _cells(item, ""):
        if row.setdefault(column, text) != text:
            raise REPEATED_KEY.fault(item.place, f"two keys make the column {quoted(column)}", "rename one")
    return row


def _cells(mapping: YamlMap, prefix: str) -> Iterator[tuple[str, str]]:
    """`stats: {attack: 2}` is a column called `stats attack`. Ruby writes a colon before each key."""
    for key, value in mapping.entries.items():
        column = " ".join(f"{prefix} {key.removeprefix(':')}".split())
        yield from _cells(value, column) if isinstance(value, YamlMap) else [(column, _text(value))]


def _text(node: Node) -> str:
    """A list of words is joined by commas. A list of sentences, or of mappings, has a line for each."""
    if isinstance(node, Scalar):
        return "" if node.plain and node.text in ("null", "~") else node.text.strip()
    if isinstance(node, YamlMap):
        return ", ".join(f"{column} {text}" for column, text in _cells(node, "") if text)
    parts = list(filter(None, map(_text, node.entries)))
    are_words = all(isinstance(entry, Scalar) for entry in node.entries)
    return (", " if are_words and not any(part[-1] in ".!?" for part in parts) else "\n").join(parts)


def _parse_json(text: str, start: Place) -> Node:
    """Numbers stay as they were typed, and each mapping knows its line."""
    lines = _lines_of_objects(text, start)

    def node(value: Any, place: Place) -> Node:
        if isinstance(value, list):
            return YamlList(place, [node(part, place) for part in value])
        if isinstance(value, str):
            return Scalar(unicodedata.normalize("NFC", value).replace("\r\n", "\n"), place, plain=False)
        return value if isinstance(value, YamlMap) else Scalar(json.dumps(value), place)

    def mapping(pairs: list[tuple[str, Any]]) -> YamlMap:
        place = start._replace(line=next(lines))
        if len(entries := {key: node(value, place) for key, value in pairs}) < len(pairs):
            twice = next(key for key in entries if sum(key == other for other, _ in pairs) > 1)
            raise REPEATED_KEY.fault(place, f"{quoted(twice)} is given twice", "remove one of them")
        return YamlMap.of(place, entries)

    try:
        top = json.loads(text, object_pairs_hook=mapping, parse_int=str, parse_float=str, strict=False)
    except json.JSONDecodeError as error:
        raise _not_json(error, start._replace(line=error.lineno)) from None
    return node(top, start)


def _not_json(error: json.JSONDecodeError, place: Place) -> Fault:
    rest = error.doc[error.pos :].partition("\n")[0]
    if not error.doc.strip():
        return NOT_A_TABLE.fault(place, "this file is empty", _EXAMPLE)
    if rest.startswith(("//", "/*", "#", "```")):
        return NOT_A_TABLE.fault(place, f"{quoted(rest)} is not a part of JSON", "remove it, and any like it")
    hint = "put each key and text in double quotes, and no comma after the last entry"
    return NOT_A_TABLE.fault(place, f"this is not valid JSON: {error.msg.lower()}", hint)


def _lines_of_objects(text: str, start: Place) -> Iterator[int]:
    """In the order that they end, which is the order that Python's parser makes them in."""
    line, opened, lines = 1, list[int](), []
    for sign in re.findall(r'"(?:[^"\\]|\\.)*+"|[][{}\n]', text, re.DOTALL):
        line += sign.count("\n")
        if sign in "[{":
            opened.append(line)
            if len(opened) > DEEPEST:
                raise too_deep(start._replace(line=line))
        elif sign in "]}" and opened:
            first = opened.pop()
            lines += [first] if sign == "}" else []
    return iter(lines)
