"""A PO file's lines. What was read and has not changed stays as typed, and the rest wraps as in gettext."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise

from pnp.model.catalogue import Key
from pnp.model.po import Comments, PoEntry, PoFile, Strings
from pnp.regexes import regex
from pnp.text.scripts import boundaries

_WIDTH = 79
_ALSO = regex(r"[.,:;](?=[^\W\d]|[&*#<>=@~])")  # gettext leaves out that rule of Unicode's
_ESCAPES = str.maketrans(
    {char: f"\\{name}" for char, name in zip('\n\t\r\v\b\f\a"\\', 'ntrvbfa"\\', strict=True)}
)


def po_bytes(file: PoFile) -> bytes:
    entries = (entry_text(entry, file) for entry in filter(None, (file.header, *file.entries)))
    return "\n".join(filter(None, (*entries, file.typed.get(None)))).replace("\n", file.line_end).encode()


def entry_text(entry: PoEntry, file: PoFile) -> str:
    strings, comments, _ = entry
    as_read = comments in file.typed and (strings in file.typed or not comments.previous)
    above = file.typed[comments] if as_read else _text(_comments(comments, strings.is_obsolete))
    return above + (file.typed.get(strings) or _text(_strings(strings)))


def _text(lines: Iterator[str]) -> str:
    return "".join(f"{line}\n" for line in lines)


def _comments(comments: Comments, is_obsolete: bool) -> Iterator[str]:
    yield from (f"#{line}" for line in comments.own)
    yield from (f"#. {line}" for line in comments.advice)
    line = "#:"
    for place in comments.places:
        if line != "#:" and len(f"{line} {place}".encode()) > _WIDTH:
            yield line
            line = "#:"
        line += f" {place}"
    yield from [line] if comments.places else ()
    yield from [f"#, {', '.join(comments.flags)}"] if comments.flags else ()
    yield from _key(comments.previous, "#~| " if is_obsolete else "#| ") if comments.previous else ()


def _strings(strings: Strings) -> Iterator[str]:
    yield from _key(strings.key, prefix := "#~ " if strings.is_obsolete else "")
    for number, form in enumerate(strings.forms if strings.key.plural else strings.forms[:1]):
        yield from _field(f"msgstr[{number}]" if strings.key.plural else "msgstr", form, prefix)


def _key(key: Key, prefix: str) -> Iterator[str]:
    yield from _field("msgctxt", key.context, prefix) if key.context else ()
    yield from _field("msgid", key.text, prefix)
    yield from _field("msgid_plural", key.plural, prefix) if key.plural else ()


def _field(keyword: str, text: str, prefix: str) -> Iterator[str]:
    room, parts = _WIDTH - len(prefix) - 2, re.findall("[^\n]*\n|[^\n]+", text) or [""]
    if len(parts) == 1 and len(_wrapped(text, room - len(keyword) - 1)) == 1:
        yield f'{prefix}{keyword} "{text.translate(_ESCAPES)}"'
    else:
        yield f'{prefix}{keyword} ""'
        yield from (f'{prefix}"{line}"' for part in parts for line in _wrapped(part, room))


def _wrapped(text: str, room: int) -> list[str]:
    """It breaks where Unicode allows, but not inside an escape, nor before a last line end."""
    escaped, lines = text.translate(_ESCAPES), [""]
    if _columns(escaped) <= room:
        return [escaped]
    whole = {found.start() + 1 for found in re.finditer(r"\\.", escaped)}
    whole |= {len(escaped) - 2} if text.endswith("\n") else set()
    ends = {*boundaries("Line", escaped, "en"), *(found.end() for found in _ALSO.finditer(escaped))}
    for start, end in pairwise(sorted(ends - whole)):
        if lines[-1] and _columns(lines[-1] + escaped[start:end]) > room:
            lines.append("")
        lines[-1] += escaped[start:end]
    return lines


def _columns(text: str) -> int:
    if text.isascii():
        return len(text)
    seen = (char for char in text if unicodedata.category(char) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(char) in "WF") for char in seen)
