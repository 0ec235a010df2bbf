"""The settings at the head of a Markdown file, as Jekyll, Hugo and pandoc have them."""

import re
from contextlib import suppress
from typing import NamedTuple

from pnp.diagnostics.findings import Fault, Place
from pnp.read.yaml.nodes import Scalar, YamlMap, one_or_more, parse_yaml
from pnp.regexes import regex

_BLOCK = regex(r"(---|\+\+\+)[ \t]*\n(.*?\n)??(?:\1|\.\.\.)[ \t]*(?:\n|$)", re.DOTALL)
_USUAL = (
    "title",
    "subtitle",
    "author",
    "lang",
    "language",
    "layout",
    "date",
    "description",
    "permalink",
    "tags",
)


class FrontMatter(NamedTuple):
    values: dict[str, str]
    lines: int = 0


def front_matter(text: str, start: Place, is_plain: bool) -> FrontMatter:
    """In a game's rules, `---` is also a page break, so there it needs one of the usual keys."""
    if found := _BLOCK.match(text):
        with suppress(Fault, ValueError, RecursionError):
            values = _toml(found[2] or "") if found[1] == "+++" else _yaml(found[2] or "", start)
            if values.keys() & set(_USUAL) or (is_plain and (values or not found[2])):
                return FrontMatter(values, found[0].rstrip("\n").count("\n") + 1)
    return FrontMatter({})


def _toml(text: str) -> dict[str, str]:
    import tomllib  # slow to import, and rarely needed

    return {key: value if isinstance(value, str) else "" for key, value in tomllib.loads(text).items()}


def _yaml(text: str, start: Place) -> dict[str, str]:
    node, values = parse_yaml(start, text), {}
    for key, value in node.entries.items() if isinstance(node, YamlMap) else ():
        parts = one_or_more(value)
        values[key] = " ".join(", ".join(part.text for part in parts if isinstance(part, Scalar)).split())
    return values
