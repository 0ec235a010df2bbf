"""A file's text exactly as it was saved, so that it can be saved again in the same way."""

import codecs
from difflib import SequenceMatcher
from typing import NamedTuple

from pnp.diagnostics.findings import quoted
from pnp.regexes import regex
from pnp.write.edits import Refusal

_MARKS = {  # UTF-32's little-endian mark starts with UTF-16's
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
LINE_END = regex(r"\r\n|\r|\n")
_LINE = regex(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


class SavedText(NamedTuple):
    text: str
    encoding: str
    mark: bytes

    @staticmethod
    def of(data: bytes, encoding: str = "utf-8") -> "SavedText":
        mark = next((mark for mark in _MARKS if data.startswith(mark)), b"")
        encoding = _MARKS.get(mark) or encoding.removesuffix("-sig")
        try:
            saved = SavedText(data[len(mark) :].decode(encoding), encoding, mark)
        except UnicodeError:
            saved = None
        if saved is None or saved.encoded(saved.text) != data:
            raise Refusal("This file's encoding cannot be kept. Save it as UTF-8, and try again.")
        return saved

    def encoded(self, text: str) -> bytes:
        try:
            return self.mark + text.encode(self.encoding)
        except UnicodeEncodeError as error:
            letter = quoted(text[error.start])
            message = f"This file is saved as {self.encoding}, which has no {letter}. Save it as UTF-8 first."
            raise Refusal(message) from None


def line_end_of(text: str) -> str:
    return found[0] if (found := LINE_END.search(text)) else "\n"


def retyped(old: str, typed: str) -> str:
    """A browser gives every line a Unix end. Those that have not changed get their own back."""
    lines, new, end = _LINE.findall(old), _LINE.findall(typed), line_end_of(old)
    plain = [LINE_END.sub("\n", line) for line in lines]
    parts: list[str] = []
    for kind, start, stop, first, last in SequenceMatcher(None, plain, new).get_opcodes():
        parts += lines[start:stop] if kind == "equal" else [LINE_END.sub(end, one) for one in new[first:last]]
    return "".join(parts)
