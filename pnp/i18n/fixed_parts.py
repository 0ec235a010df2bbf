"""The parts of a text that are the same in every language: numbers, placeholders, icons, styles and links."""

import re
from collections import Counter
from collections.abc import Iterator

from pnp.regexes import regex
from pnp.text import markup

_EXPRESSION = regex(r"\{\{(.*?)\}\}|\{%(.*?)%\}", re.DOTALL)
_TERM = regex(
    r""""[^"]*"|'[^']*'|\|\s*\w+|"""  # words in quotes are translated, and filters may differ
    r"(?P<term>[^\W\d]\w*(?:\.\w+|\((?:[^()]|\([^()]*\))*\)|\[[^\]]*\])*)|(?P<number>\d+(?:\.\d+)?)"
)
_KEYWORDS = frozenset({"if", "elif", "else", "endif", "and", "or", "not", "in", "is"})
_THOUSANDS = regex(r"(?<![\d.,])[1-9]\d{0,2}(?:[,.' \u00a0\u202f]\d{3})+(?!\d)")
_NUMBER = regex(r"(?:(?<![\w\d%)])[+−-])?\d+(?:[.,]\d+)?")


def fixed_parts(text: str) -> Counter[str]:
    """A sentence may name one value twice in one language, so each placeholder counts once."""
    terms = {term for found in _EXPRESSION.finditer(text) for term in _terms(found[1] or found[2] or "")}
    parts = Counter(f"{{{{ {term} }}}}" for term in sorted(terms))
    spans = markup.parse(_EXPRESSION.sub("x", text))
    parts.update(f":{span.text}:" for span in spans if span.icon)
    parts.update(re.findall(r"\]\((#[^()\s]*)\)", text))
    parts.update(re.findall(r"(?<=\])\{[\w-]+\}", _EXPRESSION.sub("", text)))
    parts.update(["{n}"] * ("{n}" in _EXPRESSION.sub("", text)))
    prose = "".join(" " if span.icon else span.text for span in spans)
    prose = _THOUSANDS.sub(lambda number: re.sub(r"\D", "", number[0]), prose)
    parts.update(number.replace(",", ".").replace("−", "-") for number in _NUMBER.findall(prose))
    return parts


def _terms(expression: str) -> Iterator[str]:
    # A condition that a translator adds, as for an agreement, brings its own numbers.
    conditional = re.search(r"\b(?:el)?if\b", expression)
    for found in _TERM.finditer(expression):
        if (term := found["term"]) and term not in _KEYWORDS:
            yield re.sub(r"\s+", "", term).replace("'", '"')
        elif found["number"] and not conditional:
            yield found["number"]
