"""Finds the words that take a style wherever they are printed."""

import re
from collections.abc import Callable, Iterator, Sequence

from pnp.text.markup import Changes, Span, icon_before, styled


def pattern_of(keywords: Sequence[str]) -> re.Pattern[str]:
    """With a group for each. A keyword's forms are parted by |, and each may also be typed with capitals."""

    def forms(keyword: str) -> Iterator[str]:
        for form in filter(None, map(str.strip, keyword.split("|"))):
            for spelt in dict.fromkeys((form, form[0].upper() + form[1:], form.upper())):
                yield r"[ \u00a0]+".join(re.sub("['’]", "['’]", re.escape(word)) for word in spelt.split())

    groups = (
        f"({'|'.join(sorted(forms(keyword), key=len, reverse=True)) or '(?!)'})" for keyword in keywords
    )
    return re.compile(rf"(?<!\w)(?:{'|'.join(groups)})(?!\w)")


def with_keywords(
    spans: Sequence[Span], pattern: re.Pattern[str], style: Callable[[int], Changes]
) -> list[Span]:
    """`style` is asked for each that is found, by its place in the pattern, from 0."""
    result: list[Span] = []
    for span in spans:
        done = 0
        for found in () if span.icon or span.look.code or span.look.badge else pattern.finditer(span.text):
            result += [span._replace(text=span.text[done : found.start()])] if found.start() > done else []
            word = styled(span._replace(text=found[0]), changes := style((found.lastindex or 1) - 1))
            icons = icon_before(word, changes)
            before = next((one for one in reversed(result[-2:]) if one.text.strip()), None)
            is_typed = icons and before and before.icon and before.text == icons[0].text
            result += [word] if is_typed else [*icons, word]
            done = found.end()
        result += [span._replace(text=span.text[done:])] if span.text[done:] or not done else []
    return result
