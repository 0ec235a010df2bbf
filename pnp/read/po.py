"""The syntax of a PO file. All that `msgfmt` accepts is read, which neither polib nor Babel does."""

import codecs
import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress

from pnp.diagnostics.codes import BAD_CATALOGUE
from pnp.diagnostics.findings import Fault, Place
from pnp.model.catalogue import Key
from pnp.model.po import Comments, PoEntry, PoFile, Strings
from pnp.read.folder import marked_encoding, not_utf8, place_of_byte
from pnp.regexes import regex

_STRING = r'"(?:[^"\\\n]|\\[\s\S])*"'
_KEYWORD = r"(msgctxt|msgid_plural|msgid|msgstr)(?:\s*\[\s*([0-9]{1,2})\s*\])?"
_GAP = r"(?:\s|\\\n)*"


def _field(keyword: str, gap: str) -> str:
    return rf"{keyword}(?:{gap}{_STRING})+{gap}"


def _strings(gap: str) -> str:
    forms = _field(r"msgstr(?:\s*\[\s*[0-9]{1,2}\s*\])?", gap)
    last = forms.removesuffix(gap)
    plural = _field("msgid_plural", gap)
    return (
        rf"(?:{_field('msgctxt', gap)})?{_field('msgid', gap)}(?:{plural})?(?:{last}{gap}(?=msgstr))*{last}"
    )


_ENTRY = regex(_strings(_GAP) + r"|#~[ \t]*" + _strings(r"(?:\s|#~)*"))
_COMMENT = regex(rf"#.*|domain\s*{_STRING}")
_FIELDS = regex(rf"{_KEYWORD}((?:(?:[\s\\]|#~)*{_STRING})+)")
_ESCAPE = regex(r"((?:\\[0-7]{1,3}|\\x[0-9a-fA-F]{1,2})+)|\\([\s\S])")
_ESCAPED = {**dict(zip('ntrvbfa"\\', '\n\t\r\v\b\f\a"\\', strict=True)), "\n": ""}
_SPACE, _PLACE = regex(r"\s*"), regex("(?:\u2068[^\u2069]*\u2069|\\S)+")


def parse_po(data: bytes, start: Place) -> PoFile:
    whole, encoding = _decoded(data, start)
    text = whole.replace("\r\n", "\n").replace("\r", "\n")
    entries: list[PoEntry] = []
    typed: dict[object, str] = {}
    comments: list[str] = []
    at, counted, line = 0, 0, 1
    while (at := _after_space(text, at)) < len(text):
        if not comments:
            line, counted = line + text.count("\n", counted, at), at
        if found := _ENTRY.match(text, at):
            entry = PoEntry(_read_strings(found[0], encoding), _read_comments(comments, encoding), line)
            typed |= {entry.comments: "".join(f"{one}\n" for one in comments), entry.strings: f"{found[0]}\n"}
            entries.append(entry)
            comments = []
        elif found := _COMMENT.match(text, at):
            comments.append(found[0])
        else:
            raise _fault(text, at, start)
        at = found.end()
    typed[None] = "".join(f"{one}\n" for one in comments)
    header = next((one for one in entries if one.key == (None, "", "") and not one.strings.is_obsolete), None)
    return PoFile(
        header, [one for one in entries if one is not header], typed, "\r\n" if "\r\n" in whole else "\n"
    )


def _after_space(text: str, at: int) -> int:
    return found.end() if (found := _SPACE.match(text, at)) else at


def _decoded(data: bytes, start: Place) -> tuple[str, str]:
    """UTF-8 comes before the header's charset, which an editor that converts a file leaves as it was."""
    try:
        return data.decode(marked_encoding(data) or "utf-8").removeprefix("\ufeff"), "utf-8"
    except UnicodeDecodeError as error:
        with suppress(LookupError, ValueError):
            if found := re.search(rb"charset=([\w-]+)", data):
                return data.decode(encoding := found[1].decode()), encoding
        raise not_utf8(place_of_byte(error.start, data, start)) from None


def _fields(text: str, encoding: str) -> Iterator[tuple[str, str]]:
    def unescaped(found: re.Match[str]) -> str:
        if not found[1]:
            return _ESCAPED.get(found[2], found[0])
        numbers = (int(code[1:], 16) if code[0] == "x" else int(code, 8) for code in found[1].split("\\")[1:])
        return codecs.decode(bytes(number % 256 for number in numbers), encoding, "replace")

    for keyword, number, strings in _FIELDS.findall(text):
        value = "".join(_ESCAPE.sub(unescaped, string[1:-1]) for string in re.findall(_STRING, strings))
        yield (str(int(number or 0)) if keyword == "msgstr" else keyword), unicodedata.normalize("NFC", value)


def _key(fields: dict[str, str]) -> Key:
    return Key(fields.get("msgctxt") or None, fields.get("msgid", ""), fields.get("msgid_plural", ""))


def _read_strings(text: str, encoding: str) -> Strings:
    fields = dict(_fields(text, encoding))
    last = max(int(name) for name in fields if name.isdigit())
    return Strings(_key(fields), tuple(fields.get(str(at), "") for at in range(last + 1)), text[0] == "#")


def _read_comments(lines: list[str], encoding: str) -> Comments:
    def after(*signs: str) -> list[str]:
        return [line[len(sign) :].strip() for line in lines for sign in signs if line.startswith(sign)]

    previous = dict(_fields("\n".join(after("#|", "#~|")), encoding))
    return Comments(
        tuple(
            line.removeprefix("#")
            for line in lines
            if not line.startswith(("#.", "#:", "#,", "#|", "#~|", "d"))
        ),
        tuple(after("#.")),
        tuple(_PLACE.findall(" ".join(after("#:")))),
        tuple(" ".join(after("#,")).replace(",", " ").split()),
        _key(previous) if previous else None,
    )


def _fault(text: str, at: int, start: Place) -> Fault:
    """At the first line that is not whole keywords and strings, or else where the entry starts."""
    place = start._replace(line=text.count("\n", 0, at) + 1)
    for number, line in enumerate(text[at:].split("\n\n")[0].split("\n"), place.line):
        if not re.fullmatch(rf"(?:\s|{_KEYWORD}|{_STRING})*(?:#.*)?", line):
            place = start._replace(line=number)
            if line.strip().startswith(("msg", '"')):
                hint = 'put the text between two quotes, with \\" for a quote inside'
                return BAD_CATALOGUE.fault(place, "a quote is missing or out of place", hint)
            break
    hint = 'write each entry as msgid "…" then msgstr "…", with \\" for a quote inside'
    return BAD_CATALOGUE.fault(place, "this is not PO syntax", hint)
