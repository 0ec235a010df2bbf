"""A book's parts as HTML. All that a user wrote is escaped here."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from markupsafe import Markup, escape

from pnp.compose.book.screen import EM, Illustration, Inset, Part, Words
from pnp.model.book import Heading, Inventory, Paragraph, Rule, TableCell
from pnp.regexes import regex
from pnp.scene import Scene
from pnp.scene.colours import Colour
from pnp.text.markup import Span
from pnp.write.svg import SharedDrawings

_ELEMENTS = {
    "BlockQuote": "blockquote",
    "Code": "pre",
    "LI": "li",
    "P": "p",
    "TD": "td",
    "TH": "th",
    "TR": "tr",
}
_ATTRIBUTES = {"th": {"scope": "col"}, "pre": {"dir": "ltr", "tabindex": "0"}}
_SAFE_LINK = regex("#|https?://|mailto:", re.IGNORECASE)
_ALIGNMENT = {"centre": "center", "right": "end"}
_BREAKS = regex("[\n\u2028\u2029]")


def scenes_of(parts: Iterable[Part]) -> Iterator[Scene]:
    for part in parts:
        yield from (one.scene for one in part.illustrations)
        words = (*part.words, *(word for one in part.illustrations for word in one.caption))
        yield from (word.scene for word in words if isinstance(word, Inset))


def _element(name: str, inner: str = "", **attributes: object) -> Markup:
    said = "".join(f' {key.rstrip("_")}="{escape(value)}"' for key, value in attributes.items() if value)
    return Markup(f"<{name}{said}>{escape(inner)}</{name}>")


def _joined(parts: Iterable[str]) -> Markup:
    return Markup().join(parts)


def anchor(name: str) -> str:
    """No drawing's id starts so."""
    return "s-" + name.replace(" ", "_")


class Html:
    def __init__(self, drawings: SharedDrawings, has_links: bool = True) -> None:
        self._drawings, self._has_links = drawings, has_links

    def parts(self, parts: Sequence[Part], depth: int = 0) -> Markup:
        """Those that share the tag at that depth of their paths go in one element."""
        groups = (list(some) for _, some in groupby(parts, lambda part: part.path[depth : depth + 1]))
        return _joined(
            self._nested(some, depth) if some[0].path[depth + 1 :] else _joined(map(self.part, some))
            for some in groups
        )

    def _nested(self, parts: Sequence[Part], depth: int) -> Markup:
        role, inner, first = parts[0].path[depth].role, self.parts(parts, depth + 1), parts[0].block
        if role == "L":
            start = first.bullet.start if isinstance(first, Paragraph) and first.bullet else None
            return _element("ul", inner) if start is None else _element("ol", inner, start=str(start))
        if role == "Table":  # it scrolls by itself if it is wider than the screen
            return _element("div", _element("table", inner), class_="table", tabindex="0")
        return inner if role == "LBody" else _element(_ELEMENTS[role], inner)

    def part(self, part: Part) -> Markup:
        block, words = part.block, self.words(part.words)
        name = self._has_links and part.name and anchor(part.name)
        role = part.path[-1].role if part.path else ""
        if role == "Div":
            figures = _joined(map(self._figure, part.illustrations))
            figures = (
                _element("div", figures, class_="inventory") if isinstance(block, Inventory) else figures
            )
            return figures + (_element("p", words) if words else "")
        if role in ("", "TOC"):
            return (
                Markup("<hr>") if isinstance(block, Rule) else _element("span", id=name) if name else Markup()
            )
        align = _ALIGNMENT.get(block.align) if isinstance(block, Heading | Paragraph | TableCell) else None
        if isinstance(block, Paragraph) and block.bullet and block.bullet.is_done is not None:
            words = ("☑ " if block.bullet.is_done else "☐ ") + words
        element = f"h{min(6, int(role[1:]) + 1)}" if isinstance(block, Heading) else _ELEMENTS[role]
        more = _ATTRIBUTES.get(element, {})
        element = "td" if element == "th" and not words else element
        return _element(element, words, id=name, style=align and f"text-align:{align}", **more)

    def _figure(self, illustration: Illustration) -> Markup:
        scene, description, caption = illustration
        below = _element("figcaption", self.words(caption)) if caption else ""
        return _element("figure", self.drawing(scene, description) + below)

    def drawing(self, scene: Scene, description: str) -> Markup:
        return Markup(self._drawings.element(scene, description, f"width:{scene.size.width / EM:.2f}em"))

    def words(self, words: Words) -> Markup:
        return _joined(
            self._linked(link or "", _joined(map(self._word, some)))
            for link, some in groupby(words, lambda word: word.link)
        )

    def _linked(self, link: str, inner: Markup) -> Markup:
        if link.startswith("www."):
            link = f"https://{link}"
        elif link.startswith("#"):
            link = f"#{anchor(link[1:])}"
        return _element("a", inner, href=link) if self._has_links and _SAFE_LINK.match(link) else inner

    def _word(self, word: Span | Inset) -> Markup:
        if isinstance(word, Inset):
            width = word.height * word.scene.size.width / word.scene.size.height
            return Markup(self._drawings.element(word.scene, word.description, f"width:{width:.2f}em"))
        look, text = word.look, Markup("<br>").join(_BREAKS.split(word.text))
        around = {
            "code": look.code,
            "strong": word.bold,
            "em": word.italic,
            "u": look.underline,
            "s": look.strike,
        }
        for name, applies in (around | {"sup": look.rise > 0, "sub": look.rise < 0}).items():
            text = _element(name, text) if applies else text
        styles = {
            "color": isinstance(look.colour, Colour) and look.colour.hex,
            "font-size": look.scale != 1 and f"{look.scale:.2f}em",
            "text-transform": look.capitals and "uppercase",
            "font-variant": look.small_capitals and "small-caps",
            "text-shadow": (edge := look.halo or look.stroke) and ",".join([f"0 0 .15em {edge.hex}"] * 3),
        }
        style = ";".join(f"{name}:{value}" for name, value in styles.items() if value)
        return _element("span", text, style=style) if style else text
