"""Printed text as spans, from the markup allowed in a line: bold, italic, links, breaks and `:icons:`."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from pnp.scene import Scene
from pnp.text.symbols import SEQUENCE

PICTURE = "\ufffc"  # Unicode's stand-in for an object in a line of text
# What word processors leave in a text. A joiner or a selector is kept only inside an emoji.
_INVISIBLE = "[\r\u034f\u061c\u180e\u200d-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\ufff9-\ufffb]"
_LINE_ENDS = dict.fromkeys(map(ord, "\v\f\u2028\u2029"), "\n")
_SPECIAL = re.compile(r"[*_<&\\\[:`]")
# Stars and underscores that are signs, not emphasis: 2*3*4, a strength of */* or 2/*, and a blank to fill in.
_SIGNS = re.compile(
    r"`[^`]*`|\\.|(?P<signs>(?<=[^\W_])\*(?=[^\W_])|(?<=\d\))\*(?=\(?\d)"
    r"|(?<![^\s(+-])\*(?=/)|(?<=[\d*X]/)\*(?![^\s,.;!?)])|_{4,}|(?<![^\s(])_{2,3}(?![^\s,.;!?)]))"
)
_WITH_BREAK = re.compile(r"`[^`]*`|(?P<word>(?<!\S)[^\s`]*\\n[^\s`]*)")
_PATH = re.compile(r"[\"(]?(?:[C-Ec]:|\.{1,2})\\n[a-z]|.*\\[A-Za-mo-z]|.*\w\.[a-z]{3,4}\W?$")
_LEADS_SOMEWHERE = re.compile(r"#|://|mailto:|\w\.[A-Za-z]{2}")  # so [2](melee/ranged) is no link
_ADDRESS = re.compile(r"https?://\S{24,}")  # a long one may break at its joints
_JOINT = re.compile(r"(?<=[^/][/?&=_-])(?=\w)")
_INLINE = re.compile(
    r"(?:(?<![^\W\d_])(?<!/):(?P<icon>[a-z][a-z0-9_-]*):)|<(?P<close>/?)(?P<tag>(?i:b|strong|i|em|br))\s*/?>"
)


@dataclass(frozen=True)
class Picture:
    """A piece by its name, or a scene, to be shown in a line at a height in millimetres."""

    subject: str | Scene
    height: float
    side: str = "front"


@dataclass(frozen=True)
class Rich:
    """What an expression gives when its text holds pictures."""

    parts: tuple[str | Picture, ...]

    def __str__(self) -> str:
        return "".join(part if isinstance(part, str) else PICTURE for part in self.parts)

    def __add__(self, other: "str | Rich") -> "str | Rich":
        return joined([self, other])

    def __radd__(self, other: str) -> "str | Rich":
        return joined([other, self])


def joined(texts: Sequence[str | Rich | Picture]) -> str | Rich:
    if all(isinstance(text, str) for text in texts):
        return "".join(texts)  # type: ignore[arg-type]
    return Rich(tuple(part for text in texts for part in (text.parts if isinstance(text, Rich) else (text,))))


class Span(NamedTuple):
    """Text in one style, in which a newline breaks the line; or an icon by name; or a picture."""

    text: str
    bold: bool = False
    italic: bool = False
    link: str | None = None  # the address that it leads to. An empty span ends each link
    raised: bool = False
    icon: bool = False  # true of a picture too
    picture: Picture | None = None


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:  # noqa: N802
            return bool(_LEADS_SOMEWHERE.search(url)) and super().validateLink(url)

    return Parser("zero").enable(["emphasis", "escape", "entity", "backticks", "link", "autolink"])


def parse(text: str | Rich) -> tuple[Span, ...]:
    if isinstance(text, Rich):
        return tuple(_with_pictures(parse(str(text)), text))
    if not text.isprintable() or not text.isascii():
        text = re.sub(f"({SEQUENCE})|{_INVISIBLE}", r"\1", text).translate(_LINE_ENDS)
    text = text.strip()
    return _parsed(text) if _SPECIAL.search(text) else (Span(text),)


def plain(spans: Sequence[Span]) -> str:
    """The words alone, on one line."""
    return " ".join("".join(span.text for span in spans if not span.icon).split())


def _with_pictures(spans: Sequence[Span], text: Rich) -> Iterator[Span]:
    """Emphasis may run across a picture, so the whole is parsed with a stand-in for each."""
    meant = (
        each
        for part in text.parts
        for each in ([None] * part.count(PICTURE) if isinstance(part, str) else [part])
    )
    for span in spans:
        for piece in re.split(f"({PICTURE})", span.text):
            if piece == PICTURE and (picture := next(meant, None)):
                yield span._replace(text=piece, icon=True, picture=picture)
            elif piece or not span.text:
                yield span._replace(text=piece)


@lru_cache(maxsize=4096)
def _parsed(text: str) -> tuple[Span, ...]:
    return tuple(_spans(text))


def _spans(text: str) -> Iterator[Span]:
    depth = {"b": 0, "i": 0}
    link: str | None = None
    for kind, content in _events(text):
        if kind in depth:
            depth[kind] = max(0, depth[kind] + (1 if content == "open" else -1))
        elif kind == "link":
            link = content
        elif kind == "link end":
            yield Span("", depth["b"] > 0, depth["i"] > 0, link)
            link = None
        elif content:
            breakable = _ADDRESS.sub(lambda found: _JOINT.sub("\u200b", found[0]), content)
            yield Span(breakable, depth["b"] > 0, depth["i"] > 0, link, icon=kind == "icon")


def _events(text: str) -> Iterator[tuple[str, str]]:
    address = last = ""
    for token in (
        _parser().parseInline(_SIGNS.sub(_escaped, _WITH_BREAK.sub(_broken, text)))[0].children or ()
    ):
        name, _, edge = token.type.rpartition("_")
        if name in ("strong", "em"):
            yield ("b" if name == "strong" else "i"), edge
        elif token.type == "link_open":
            yield "link", (address := str(token.attrs["href"]))
        elif token.type == "link_close":  # paper cannot be clicked, so the address is printed
            shown = unquote(address).removeprefix("mailto:")
            yield "text", "" if address.startswith("#") or shown == last else f" ({shown})"
            yield "link end", ""
        elif token.type == "code_inline":
            yield "text", token.content
        else:
            yield from _tags_and_icons(last := token.content)


def _escaped(found: re.Match[str]) -> str:
    return "".join(f"\\{sign}" for sign in found[0]) if found["signs"] else found[0]


def _broken(found: re.Match[str]) -> str:
    """A typed \\n breaks the line, unless it is escaped or in a file's path."""
    if not found["word"] or _PATH.match(found[0]):
        return found[0]
    return re.sub(r"\\.", lambda pair: "<br>" if pair[0] == r"\n" else pair[0], found[0])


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
