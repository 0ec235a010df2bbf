"""Printed text as spans, from the markup of a line: emphasis, HTML tags, links, pictures and `:icons:`."""

import html
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any, NamedTuple
from urllib.parse import unquote

from pnp.regexes import regex
from pnp.scene import Scene
from pnp.text.symbols import SEQUENCE
from pnp.text.tags import BLOCKS, PLAIN, TAG, Look, Tag

PICTURE = "\ufffc"  # Unicode's stand-in for an object in a line of text
# A newline ends a paragraph. These end only its line; and end it with a rule across the text.
LINE_BREAK, DIVIDER = "\u2028", "\u2029"
ENDINGS = ("\n", LINE_BREAK, DIVIDER)
# What word processors leave in a text. A joiner or a selector is kept only inside an emoji.
_INVISIBLE = "[\r\u034f\u061c\u180e\u200d-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\ufff9-\ufffb]"
_STEERED = "[\u0590-\u109f]"  # in these scripts, joiners and marks of direction are part of the spelling
_LINE_ENDS = dict.fromkeys(map(ord, "\v\f\u2028\u2029"), "\n")
_SPECIAL = regex(r"[*_<&\\\[:`~]")
# Stars and underscores that are signs, not emphasis: 2*3*4, a strength of */* or 2/*, and a blank to fill in.
_SIGNS = regex(
    r"`[^`]*`|\\.|(?P<signs>(?<=[^\W_])\*(?=[^\W_])|(?<=\d\))\*(?=\(?\d)"
    r"|(?<![^\s(+-])\*(?=/)|(?<=[\d*X]/)\*(?![^\s,.;!?)])|_{4,}|(?<![^\s(])_{2,3}(?![^\s,.;!?)]))"
)
_WITH_BREAK = regex(r"`[^`]*`|(?P<word>(?<!\S)[^\s`]*\\n[^\s`]*)")
_PATH = regex(r"[\"(]?(?:[C-Ec]:|\.{1,2})\\n[a-z]|.*\\[A-Za-mo-z]|.*\w\.[a-z]{3,4}\W?$")
_LEADS_SOMEWHERE = regex(r"#|://|mailto:|^\.?\.?/|\w\.[A-Za-z]{2}")  # so [2](melee/ranged) is no link
_ADDRESS = regex(r"https?://\S{24,}")  # a long one may break at its joints
_JOINT = regex(r"(?<=[^/][/?&=_-])(?=\w)")
_INLINE = regex(rf"(?:(?<![^\W\d_])(?<!/):(?-i:(?P<icon>[a-z][a-z0-9_-]*)):)|{TAG.pattern}", re.IGNORECASE)
_AS_TAG = regex(rf"`[^`]*`|\\.|{TAG.pattern}", re.IGNORECASE)
_PUNCTUATION = regex(r"[*_~\[\]\\&]")
_LESS = "\ufdd0"  # stands for an escaped <, which opens no tag
_ESCAPED_LESS = regex(r"`[^`]*`|(?P<less>\\<|&(?:lt|LT|#0*60|#[xX]0*3[cC]);)|\\.")
_CLOSING = regex(r"</([A-Za-z0-9]{1,10})\s*>")
_TAGS_OF_MARKDOWN = {"strong": "b", "em": "i", "s": "s", "link": "a"}
_MOST_OPEN = 64
_STYLED = regex(r"`[^`]*`|\\.|(?P<opens>\[)|(?P<closes>\])(?:\{(?P<style>[^{}]{1,64})\})?", re.DOTALL)

# What a named style sets: `bold`, `italic`, `icon`, or a part of a Look.
Changes = tuple[tuple[str, Any], ...]
Styles = tuple[tuple[str, Changes], ...]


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


class Linked(NamedTuple):
    """A picture by its address, as Markdown or HTML names one."""

    address: str
    description: str
    title: str = ""
    width: str = ""
    height: str = ""


class Span(NamedTuple):
    """Text in one style, in which a newline breaks the line; or an icon by name; or a picture."""

    text: str
    bold: bool = False
    italic: bool = False
    link: str | None = None  # the address that it leads to. An empty span ends each link
    look: Look = PLAIN
    icon: bool = False  # true of a picture too
    picture: Picture | None = None
    linked: Linked | None = None  # a picture that has not been found yet


@cache
def _parser() -> Any:
    from markdown_it import MarkdownIt

    class Parser(MarkdownIt):
        def validateLink(self, url: str) -> bool:  # noqa: N802
            return bool(_LEADS_SOMEWHERE.search(url)) and super().validateLink(url)

    return Parser("zero").enable(
        ["emphasis", "escape", "entity", "backticks", "link", "autolink", "image", "strikethrough"]
    )


def parse(text: str | Rich, styles: Styles = ()) -> tuple[Span, ...]:
    if isinstance(text, Rich):
        return tuple(_with_pictures(parse(str(text), styles), text))
    if not text.isprintable() or not text.isascii():
        invisible = "[\r\ufeff]" if re.search(_STEERED, text) else _INVISIBLE
        text = re.sub(f"({SEQUENCE})|{invisible}", r"\1", text).translate(_LINE_ENDS)
    text = text.strip()
    return _parsed(text, styles) if _SPECIAL.search(text) else (Span(text),)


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
def _parsed(text: str, styles: Styles) -> tuple[Span, ...]:
    return tuple(_spans(_with_classes(text, dict(styles)) if styles else text, dict(styles)))


def _with_classes(text: str, styles: Mapping[str, Changes]) -> str:
    """`[two wounds]{harm}` is short for a span of that class."""
    parts, opened, done = list[str](), list[int](), 0
    for found in _STYLED.finditer(text):
        parts += (text[done : found.start()], found[0])
        done = found.end()
        opened += [len(parts) - 1] if found["opens"] else ()
        if found["closes"] and opened:
            start = opened.pop()
            if found["style"] in styles:
                parts[start], parts[-1] = f'<span class="{html.escape(found["style"])}">', "</span>"
    return "".join([*parts, text[done:]])


def styled(span: Span, changes: Changes) -> Span:
    own = dict(changes)
    bold, italic, _ = (own.pop(key, None) for key in ("bold", "italic", "icon"))
    own |= {"scale": 1.0} if "size" in own else {}
    own |= {"features": span.look.features + own["features"]} if "features" in own else {}
    return span._replace(
        bold=span.bold or bool(bold), italic=span.italic or bool(italic), look=span.look._replace(**own)
    )


def icon_before(span: Span, changes: Changes) -> list[Span]:
    """The one that a style brings, if it does. A line does not end between it and its word."""
    if not (name := dict(changes).get("icon")):
        return []
    span = span._replace(look=span.look._replace(badge="", underline=False, strike=False))
    return [span._replace(text=name, icon=True), span._replace(text="\u200a")]


def _spans(text: str, styles: Mapping[str, Changes]) -> Iterator[Span]:
    opened: list[tuple[Tag, Span]] = [(Tag("", False, {}), Span(""))]  # each with how its text looks
    last, has_words = Span("\n"), False
    for event in _events(text):
        now = opened[-1][1]
        if isinstance(event, Span):
            look = now.look._replace(code=True) if event.look.code else now.look
            yield (last := now._replace(text=event.text, look=look, icon=event.icon, linked=event.linked))
            has_words |= not event.linked
        elif event.name in ("br", "hr"):
            yield (last := now._replace(text=LINE_BREAK if event.name == "br" else DIVIDER))
        elif event.name in BLOCKS and not event.closes and last.text.rstrip(" ")[-1:] not in ENDINGS:
            yield (last := now._replace(text="\n"))
        if not isinstance(event, Tag) or not event.has_end:
            continue
        if event.name == "li" and not event.closes:
            yield (last := now._replace(text="• "))
        if not event.closes and len(opened) < _MOST_OPEN:
            opened.append((event, _inside(event, now, styles)))
            yield from icon_before(opened[-1][1], styles.get(event.attributes.get("class", ""), ()))
            has_words = has_words and event.name != "a"
        elif event.closes and (alike := [at for at, (tag, _) in enumerate(opened) if tag.name == event.name]):
            yield from _link_end(opened[alike[-1]][1], last, has_words) if event.name == "a" else ()
            later = opened[alike[-1] + 1 :]  # they stay open, as in a browser
            del opened[alike[-1] :]
            for tag, _ in later:
                opened.append((tag, _inside(tag, opened[-1][1], styles)))


def _inside(tag: Tag, outer: Span, styles: Mapping[str, Changes]) -> Span:
    link = tag.attributes.get("href", outer.link) if tag.name == "a" else outer.link
    outer = styled(outer, styles[name]) if (name := tag.attributes.get("class", "")) in styles else outer
    return Span("", outer.bold or tag.is_bold, outer.italic or tag.is_italic, link, tag.applied(outer.look))


def is_address(span: Span) -> bool:
    """Whether it is the one that is printed after a link's text."""
    return span.text.replace("\u200b", "") == f" ({unquote(span.link or '').removeprefix('mailto:')})"


def _link_end(link: Span, last: Span, has_words: bool) -> Iterator[Span]:
    """Paper cannot be clicked, so an address is printed, unless the link is only a picture."""
    if link.link is None or (last.linked and not has_words):
        return
    shown = unquote(link.link).removeprefix("mailto:")
    if not shown.startswith("#") and shown != last.text.replace("\u200b", ""):
        yield link._replace(text=_breakable(f" ({shown})"))
    yield link


def _events(text: str) -> Iterator[Span | Tag]:
    closed = {name.lower() for name in _CLOSING.findall(text)}
    # A tag's own stars, underscores and addresses are not Markdown.
    text = (
        _AS_TAG.sub(lambda found: _PUNCTUATION.sub(r"\\\g<0>", found[0]) if found["name"] else found[0], text)
        if "<" in text
        else text
    )
    text = _ESCAPED_LESS.sub(lambda found: _LESS if found["less"] else found[0], text)
    typed = _SIGNS.sub(_escaped, _WITH_BREAK.sub(_broken, text))
    for token in _parser().parseInline(typed)[0].children or ():
        kind, _, edge = token.type.rpartition("_")
        if kind in _TAGS_OF_MARKDOWN:
            yield Tag(_TAGS_OF_MARKDOWN[kind], edge == "close", {"href": str(token.attrs.get("href"))})
        elif token.type == "image":
            words = "".join(child.content for child in token.children or ()).replace(_LESS, "<")
            linked = Linked(str(token.attrs["src"]), words, str(token.attrs.get("title", "")))
            yield Span(words or " ", icon=True, linked=linked)
        elif token.type == "code_inline":
            yield Span(_breakable(token.content), look=Look(code=True))
        else:
            yield from _tags_and_icons(token.content, closed)


def _breakable(text: str) -> str:
    return _ADDRESS.sub(lambda found: _JOINT.sub("\u200b", found[0]), text.replace(_LESS, "<"))


def _escaped(found: re.Match[str]) -> str:
    return "".join(f"\\{sign}" for sign in found[0]) if found["signs"] else found[0]


def _broken(found: re.Match[str]) -> str:
    """A typed \\n breaks the line, unless it is escaped or in a file's path."""
    if not found["word"] or _PATH.match(found[0]):
        return found[0]
    return re.sub(r"\\.", lambda pair: "&#10;" if pair[0] == r"\n" else pair[0], found[0])


def _tags_and_icons(text: str, closed: set[str]) -> Iterator[Span | Tag]:
    done = 0
    for found in _INLINE.finditer(text):
        tag = None if found["icon"] else Tag.of(found)
        if tag and not tag.is_meant(closed):
            continue
        yield from [Span(_breakable(text[done : found.start()]))] if found.start() > done else ()
        done = found.end()
        if tag and tag.name == "img":
            linked = Linked(
                *(tag.attributes.get(key, "") for key in ("src", "alt", "title", "width", "height"))
            )
            yield Span(linked.description or " ", icon=True, linked=linked)
        else:
            yield (
                tag._replace(name={"strong": "b", "em": "i"}.get(tag.name, tag.name))
                if tag
                else Span(found["icon"], icon=True)
            )
    yield from [Span(_breakable(text[done:]))] if text[done:] else ()
