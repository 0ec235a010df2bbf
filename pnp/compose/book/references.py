"""A book's headings, the pages that they fall on, and the links that lead to them."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple
from urllib.parse import unquote

from pnp.compose.book.passages import Passage
from pnp.compose.typesetter import Printed, Typesetter, escaped
from pnp.diagnostics.codes import BROKEN_LINK, DEAD_LINK
from pnp.diagnostics.findings import Fault, quoted, suggest
from pnp.model import book
from pnp.model.book import Heading
from pnp.model.source import slug
from pnp.regexes import regex
from pnp.text import markup
from pnp.text.markup import Span
from pnp.text.typography import NO_BREAK

_WEB = regex(r"https?://\S|mailto:\S|www\.")


class Target(NamedTuple):
    name: str
    level: int
    title: Printed


def _name(text: str) -> str:
    """Editors differ on the punctuation in a heading's link, so it does not count."""
    return slug(re.sub(r"['’]", "", text)).replace("_", "-")


class References:
    """Headings are named from their source text, so a link is the same in every language."""

    def __init__(
        self,
        passages: Sequence[Passage],
        typesetter: Typesetter,
        is_plain: bool = False,
        has_pages: bool = True,
    ) -> None:
        self._typesetter, self._is_plain, self._has_pages = typesetter, is_plain, has_pages
        self._pages: Mapping[str, int] = {}
        self._printed: dict[str, int] = {}
        self.targets: dict[int, Target] = {}  # by the identity of the heading's passage
        self.anchors: dict[int, str] = {}  # the same, for other places that a link may lead to
        # By a file, or "" for any; and by what a link calls it, or "" for the file's start.
        self._names: dict[tuple[str, str], str] = {}
        uses, taken = Counter[tuple[str, str]](), set[str]()
        for passage in passages:
            block, file = passage.block, passage.block.text.place.file
            if isinstance(block, Heading):
                name = base = _name(block.text.text) or "heading"
                while name in taken:
                    uses["", base] += 1
                    name = f"{base}-{uses['', base]}"
                taken.add(name)
                self.targets[id(passage)] = Target(name, block.level, passage.printed)
                calls = [f"{base}-{uses[file, base]}" if uses[file, base] else base, ""]
                calls += [_name(markup.plain(markup.parse(block.text.text)))]
                uses[file, base] += 1
                self._names.setdefault(("", name), name)
            elif isinstance(block, book.Target):
                name, calls = f"anchor {len(self.anchors)}", [_name(block.name)]
                self.anchors[id(passage)] = self._names[file, calls[0]] = name
            else:
                continue
            for key in ((where, call) for where in (file, "") for call in calls):
                self._names.setdefault(key, name)

    def page_of(self, name: str) -> int:
        return self._printed.setdefault(name, self._pages.get(name, 1))

    def settle(self, pages: Mapping[str, int]) -> bool:
        """Takes the pages that the headings fell on, and says whether those were the numbers printed."""
        right = all(pages.get(name, number) == number for name, number in self._printed.items())
        self._pages, self._printed = pages, {}
        return right

    def linked(self, passage: Passage) -> Printed:
        """`[Dig](#dig)` prints as "Dig (page 5)", and `[](#dig)` as "page 5"."""
        printed = passage.printed
        if not has_links(printed):
            return printed
        try:
            return printed._replace(spans=tuple(self._linked(printed, passage.block.text.place.file)))
        except Fault as fault:
            self._typesetter.unless_a_draft(fault)
            return Printed.of(f":alert: {escaped(printed.text)}", printed.place)

    def _linked(self, printed: Printed, file: str) -> Iterator[Span]:
        def is_outside(link: str) -> bool:
            return bool(_WEB.match(link)) or f"<{unquote(link)}>" in printed.text

        spans = (span for span in printed.spans if not markup.is_address(span) or is_outside(span.link or ""))
        for before, span in pairwise((Span(""), *spans)):
            has_text = before.link == span.link and before.text
            if span.link is None or is_outside(span.link):
                yield span
            elif span.icon or not (name := self._named(unquote(span.link), file, printed)):
                yield span._replace(link=None)
            elif span.text:
                yield span._replace(link=f"#{name}")
            elif not self._has_pages:
                if not has_text:
                    yield span._replace(link=f"#{name}", text=self._section(name))
            else:  # the end of the link
                words = self._typesetter.say("page {{ number }}", number=self.page_of(name))
                page = words.replace(" ", NO_BREAK)
                yield span._replace(link=f"#{name}", text=f" ({page})" if has_text else page)

    def _section(self, name: str) -> str:
        """What stands for "page 5" where there are no pages."""
        titles = (markup.plain(title_of(one).spans) for one in self.targets.values() if one.name == name)
        return self._typesetter.say("section “{{ title }}”", title=next(titles, "…"))

    def _named(self, target: str, file: str, printed: Printed) -> str | None:
        path, _, part = target.partition("#")
        other = posixpath.normpath(posixpath.join(posixpath.dirname(file), path))
        files = (
            [re.sub(r"(?:\.html|/)?$", ending, other, count=1) for ending in ("", ".md")]
            if path
            else [file, ""]
        )
        keys = [(one, _name(part)) for one in files] + [(one, "") for one in files if path]
        if (name := next(filter(None, map(self._names.get, keys)), None)) or target in ("#", "#top"):
            return name
        place, findings = printed.holder_of(f"]({target}"), self._typesetter.drawing.findings
        if path:
            link = quoted(target.removeprefix("./"))
            message = f"the link to {link} leads out of the book, so only its text is printed"
            findings.add(
                DEAD_LINK.at(place, message, "list that file under rules in game.yaml, or link to https://…")
            )
            return None
        hint = suggest(
            _name(part),
            (call for _, call in self._names if call),
            "name a heading as the source language has it",
        )
        if not self._is_plain and "](" in printed.text:
            raise BROKEN_LINK.fault(place, f"no heading is called {quoted(target)}", hint)
        findings.add(
            DEAD_LINK.at(
                place, f"no heading is called {quoted(target)}, so only the link's text is printed", hint
            )
        )
        return None


def title_of(target: Target) -> Printed:
    """As a table of contents gives it, with no picture of a file, and no address."""
    spans = (
        span._replace(link=None)
        for span in target.title.spans
        if not (span.linked or markup.is_address(span))
    )
    return target.title._replace(spans=tuple(spans))


def has_links(printed: Printed) -> bool:
    return any(span.link is not None for span in printed.spans)
