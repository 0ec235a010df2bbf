"""What a line of a Markdown file takes from the rest of it: the addresses of its links, and its footnotes."""

import re
from collections.abc import Callable, Iterator, Mapping

from pnp.read.rules.comments import HEADING_ID
from pnp.regexes import regex
from pnp.text.tags import TAG, Tag

CODE_SPAN = r"``.{1,500}?``|`[^`]{0,500}`"
_APART = rf"{CODE_SPAN}|\{{\{{.{{0,500}}?\}}\}}|\{{%.{{0,500}}?%\}}|\\."  # code, Jinja, and what is escaped
_LABEL = r"(?:[^\[\]]|\[[^\[\]]{0,500}\]){0,500}+"
_REFERENCE = regex(rf"{_APART}|\[(?P<text>{_LABEL})\](?:\[(?P<label>[^\[\]]{{0,200}})\]|(?![(\[]))")
_NOTE = regex(rf"{_APART}|\[\^(?P<label>[^\]\s]{{1,100}})\]")
_TO_A_FILE = regex(rf"{_APART}|\]\((?P<path>[\w/-]{{1,200}})\)")
_NAMED = regex(rf"{_APART}| ?{HEADING_ID}|{TAG.pattern}", re.IGNORECASE)
_KRAMDOWN = regex(rf"{CODE_SPAN}|(?P<list>\{{:[ .#:a-z][^{{}}\n]{{0,200}}\}})")
_LIQUID = regex(r"""(?:(?<=\]\()|(?<=src="))\{\{ *(?:['"](?P<path>[^'"]{1,200})['"])?[^{}]{0,100}\}\}""")
_SPANNING = ("b", "i", "u", "s", "small", "big", "sup", "sub", "font", "span", "kbd", "code", "del", "mark")


class Inlines:
    """Rewrites a text so that it stands alone, as a translator and the typesetter need."""

    def __init__(
        self, links: Mapping[str, Mapping[str, str]], notes: set[str], numbers: Iterator[int], whole: str
    ) -> None:
        self._links, self._notes, self._numbers = links, notes, numbers
        self._closed = {name for name in _SPANNING if f"</{name}>" in whole}
        self.numbered: dict[str, int] = {}  # the notes, as they are first called for

    def resolved(self, text: str) -> str:
        if "[" in text:
            text = _NOTE.sub(_where("label", self._note), text)
            text = _REFERENCE.sub(_where("text", self._reference), text) if self._links else text
            text = _TO_A_FILE.sub(_where("path", lambda found: f"](./{found['path']})"), text)
        # A tag that a later paragraph closes.
        unclosed = (name for name in self._closed if f"<{name}>" in text and f"</{name}>" not in text)
        return text + "".join(f"</{name}>" for name in sorted(unclosed) if len(name) > 1 or name in "us")

    def number(self, label: str) -> int:
        return self.numbered.get(label) or self.numbered.setdefault(label, next(self._numbers))

    def _note(self, found: re.Match[str]) -> str:
        return f"<sup>{self.number(found['label'])}</sup>" if found["label"] in self._notes else found[0]

    def _reference(self, found: re.Match[str]) -> str:
        from markdown_it.common.utils import normalizeReference

        inner = _REFERENCE.sub(_where("text", self._reference), found["text"])
        if link := self._links.get(normalizeReference(found["label"] or found["text"])):
            return f"[{inner}]({link['href'].replace('(', '%28').replace(')', '%29')})"
        return found[0].replace(found["text"], inner, 1)


def _where(group: str, change: Callable[[re.Match[str]], str]) -> Callable[[re.Match[str]], str]:
    return lambda found: found[0] if found[group] is None else change(found)


def names_in(text: str) -> tuple[str, list[str]]:
    """The text less each `{#id}`, and the names that links may lead to it by."""
    names: list[str] = []

    def noted(found: re.Match[str]) -> str:
        attributes = Tag.of(found).attributes if found["name"] else {}
        names.extend(filter(None, (found["id"], attributes.get("id"), attributes.get("name"))))
        return "" if found["id"] else found[0]

    return _NAMED.sub(noted, text).strip() if "{#" in text or "<" in text else text, names


def without_jekyll(text: str) -> str:
    """Jekyll's `{: .class}`, which is for a style sheet; and the Liquid that starts an address."""
    text = _LIQUID.sub(lambda found: found["path"] or "", text) if "{{" in text else text
    return _KRAMDOWN.sub(_where("list", lambda _: ""), text).strip() if "{:" in text else text
