"""The markup allowed inside a line: bold, italic, line breaks and `:icons:`."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple
from urllib.parse import unquote

from markdown_it import MarkdownIt

_SPECIAL = re.compile(r"[*_<&\\\[:`]")
_PRODUCT = re.compile(r"(?<=[^\W_])\*(?=[^\W_])")  # 2*3*4 is arithmetic, not emphasis
_ADDRESS = re.compile(r"https?://\S{24,}")  # a long one may break at its joints
_JOINT = re.compile(r"(?<=[^/][/?&=_-])(?=\w)")
_INLINE = re.compile(
    r"(?:(?<![^\W\d_])(?<!/):(?P<icon>[a-z][a-z0-9_-]*):)|<(?P<close>/?)(?P<tag>(?i:b|strong|i|em|br))\s*/?>"
)


class Span(NamedTuple):
    """A stretch of text in one style, or an icon by name. A newline in the text breaks the line."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    link: str = ""
    raised: bool = False


@cache
def _parser() -> MarkdownIt:
    return MarkdownIt("zero").enable(["emphasis", "escape", "entity", "backticks", "link", "autolink"])


def parse(text: str) -> tuple[Span, ...]:
    return _parsed(text) if _SPECIAL.search(text) else (Span(text),)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> tuple[Span, ...]:
    return tuple(_spans(text))


def _spans(text: str) -> Iterator[Span]:
    depth, link = {"b": 0, "i": 0}, ""
    for kind, content in _events(text):
        if kind in depth:
            depth[kind] = max(0, depth[kind] + (1 if content == "open" else -1))
        elif kind == "link":
            link = content
        elif content:
            breakable = _ADDRESS.sub(lambda found: _JOINT.sub("\u200b", found[0]), content)
            yield Span(breakable, depth["b"] > 0, depth["i"] > 0, kind == "icon", link)


def _events(text: str) -> Iterator[tuple[str, str]]:
    address = last = ""
    for token in _parser().parseInline(_PRODUCT.sub(r"\\*", text))[0].children or ():
        name, _, edge = token.type.rpartition("_")
        if name in ("strong", "em"):
            yield ("b" if name == "strong" else "i"), edge
        elif token.type == "link_open":
            yield "link", (address := str(token.attrs["href"]))
        elif token.type == "link_close":  # paper cannot be clicked, so the address is printed
            shown = unquote(address).removeprefix("mailto:")
            yield "text", "" if address.startswith("#") or shown == last else f" ({shown})"
            yield "link", ""
        elif token.type == "code_inline":
            yield "text", token.content
        else:
            yield from _tags_and_icons(last := token.content)


def _tags_and_icons(text: str) -> Iterator[tuple[str, str]]:
    position = 0
    for found in _INLINE.finditer(text):
        yield "text", text[position : found.start()]
        position = found.end()
        tag = (found["tag"] or "").lower()
        if found["icon"]:
            yield "icon", found["icon"]
        elif tag == "br":
            yield "text", "\n"
        else:
            yield ("b" if tag in ("b", "strong") else "i"), ("close" if found["close"] else "open")
    yield "text", text[position:]
