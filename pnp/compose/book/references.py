"""A book's headings, the pages that they fall on, and the links that lead to them."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple
from urllib.parse import unquote

from pnp.compose.book.passages import Passage
from pnp.compose.typesetter import Printed, Typesetter, escaped
from pnp.diagnostics.codes import BROKEN_LINK
from pnp.diagnostics.findings import Fault, quoted, suggest
from pnp.model.book import Heading
from pnp.model.source import slug
from pnp.text.markup import Span
from pnp.text.typography import NO_BREAK

_WEB = re.compile(r"https?://\S|mailto:\S")


class Target(NamedTuple):
    name: str
    level: int
    title: Printed


def _name(text: str) -> str:
    """Editors differ on the punctuation in a heading's link, so it does not count."""
    return slug(re.sub(r"['’]", "", text)).replace("_", "-")


class References:
    """Headings are named from their source text, so a link is the same in every language."""

    def __init__(self, passages: Sequence[Passage], typesetter: Typesetter) -> None:
        self._typesetter = typesetter
        self._pages: Mapping[str, int] = {}
        self._printed: dict[str, int] = {}
        self.targets: dict[int, Target] = {}  # by the identity of the heading's passage
        uses, taken = Counter[str](), set[str]()
        for passage in passages:
            if isinstance(heading := passage.block, Heading):
                name = base = _name(heading.text.text) or "heading"
                while name in taken:
                    uses[base] += 1
                    name = f"{base}-{uses[base]}"
                taken.add(name)
                self.targets[id(passage)] = Target(name, heading.level, passage.printed)
        self._names = [target.name for target in self.targets.values()]

    def page_of(self, name: str) -> int:
        return self._printed.setdefault(name, self._pages.get(name, 1))

    def settle(self, pages: Mapping[str, int]) -> bool:
        """Takes the pages that the headings fell on, and says whether those were the numbers printed."""
        right = all(pages.get(name, number) == number for name, number in self._printed.items())
        self._pages, self._printed = pages, {}
        return right

    def linked(self, printed: Printed) -> Printed:
        """`[Dig](#dig)` prints as "Dig (page 5)", and `[](#dig)` as "page 5"."""
        if "](" not in printed.text:
            return printed
        try:
            return self._linked(printed)
        except Fault as fault:
            self._typesetter.unless_a_draft(fault)
            return Printed.of(f":alert: {escaped(printed.text)}", printed.place)

    def _linked(self, printed: Printed) -> Printed:
        spans: list[Span] = []
        for span in printed.spans:
            if span.link is not None and (name := self._heading_at(unquote(span.link), printed)):
                span = span._replace(link=f"#{name}")
                if not span.text:  # the end of the link
                    words = self._typesetter.say("page {{ number }}", number=self.page_of(name))
                    page = words.replace(" ", NO_BREAK)
                    span = span._replace(text=f" ({page})" if spans and spans[-1].link == span.link else page)
            spans.append(span)
        return printed._replace(spans=tuple(spans))

    def _heading_at(self, target: str, printed: Printed) -> str | None:
        if _WEB.match(target) or f"<{target}>" in printed.text:
            return None
        place = printed.holder_of(f"]({target}")
        if not target.startswith("#"):
            message = f"the link to {quoted(target)} leads nowhere on paper"
            raise BROKEN_LINK.fault(place, message, "link to a #heading or to https://…")
        if (name := _name(target)) not in self._names:
            hint = suggest(name, self._names, "name a heading as the source language has it")
            raise BROKEN_LINK.fault(place, f"no heading is called {quoted(target)}", hint)
        return name
