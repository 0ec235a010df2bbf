"""Takes out of a Markdown file what is not to be printed, in one pass. Every line keeps its number."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from pnp.diagnostics.codes import LEFT_OUT, RULES_DOUBT
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.read.rules.fences import FENCES
from pnp.regexes import regex

HEADING_ID = r"\{#(?P<id>[^\s{}#]{1,100})(?: [^\n{}#]{0,200})?\}"
_FENCE = (
    r"(?P<fence>^[ \t>]*+(?:(?:[-*+]|[0-9]{1,9}[.)])[ \t]++)?(?P<bar>`{3,}+(?=[^`\n]*+$)|~{3,}+)(?P<kind>.*))"
)
_HTML = r"(?P<html><!--)|<(?P<raw>script|style|svg|pre)(?=[\s>])"
_CODE_SPAN = r"(?P<code>(?<![`\\])(?P<ticks>`{1,2})(?!`)[^\n]{1,500}?(?<!`)(?P=ticks)(?!`))"
_IN_PLAIN = regex(f"{_FENCE}|{_CODE_SPAN}|{_HTML}", re.MULTILINE | re.IGNORECASE)
_WITH_JINJA = regex(
    rf"{_FENCE}|(?!`[^`\n]{{0,500}}\{{#){_CODE_SPAN}|{_HTML}|{HEADING_ID}|(?P<jinja>\{{#)",
    re.MULTILINE | re.IGNORECASE,
)
_HEADING = regex(r"^ {0,3}#{1,6} +(\S.*)", re.MULTILINE)


class Stretch(NamedTuple):
    text: str
    is_verbatim: bool = False  # it is code, in which nothing is a comment, a statement or a tag
    is_pre: bool = False  # and it was written as HTML


def stretches(text: str, start: Place, is_plain: bool, report: Report) -> Iterator[Stretch]:
    done, at, line, counted, unclosed = 0, 0, 1, 0, set[str]()
    own_end = 0  # of the last of pnp's own fences, in which a comment is still one
    while found := (_IN_PLAIN if is_plain else _WITH_JINJA).search(text, at):
        at, kind = found.end(), found.lastgroup
        line, counted = line + text.count("\n", counted, found.start()), found.start()
        if kind == "fence" and not is_plain and found.start() >= own_end and found["kind"].strip() in FENCES:
            own_end = _fence_end(text, found)
        if kind in ("code", "id") or (kind == "fence" and found.start() < own_end):
            continue
        place = start._replace(line=line)
        if kind == "fence":
            yield Stretch(text[done : found.start()])
            done = at = _fence_end(text, found)
            yield Stretch(text[found.start() : at], True)
            continue
        closer = {"html": "-->", "jinja": "#}"}.get(kind or "") or f"</{found['raw'].lower()}>"
        end = None if closer in unclosed else re.compile(re.escape(closer), re.IGNORECASE).search(text, at)
        if not end:
            if closer not in unclosed and kind == "html":
                message = "this comment is never closed, so it is printed as it was typed"
                report.add(RULES_DOUBT.at(place, message, "end it with -->"))
            unclosed.add(closer)
            continue
        yield Stretch(text[done : found.start()])
        inside, done, at = text[found.start() : end.end()], end.end(), end.end()
        yield Stretch(inside, True, True) if closer == "</pre>" else Stretch("\n" * inside.count("\n"))
        if closer == "</svg>":
            report.add(RULES_DOUBT.at(place, "an inline SVG is left out", "save it as a file, and show that"))
        elif kind != "raw" and (heading := _HEADING.search(inside)):
            message = (
                f"a comment runs to line {line + inside.count(chr(10))}, and takes in {quoted(heading[1])}"
            )
            code = RULES_DOUBT if inside[2:3].isalnum() else LEFT_OUT
            report.add(
                code.at(place, message, f"if that should be printed, end the comment sooner with {closer}")
            )
    yield Stretch(text[done:])


def _fence_end(text: str, opening: re.Match[str]) -> int:
    bar = opening["bar"]
    found = re.compile(rf"^[ \t>]*+{bar[0]}{{{len(bar)},}}+[ \t]*+$", re.MULTILINE).search(
        text, opening.end()
    )
    return found.end() if found else len(text)
