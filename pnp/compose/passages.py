"""Runs a book's Jinja: each block is translated, filled in, and repeated or skipped as its statements say."""

import re
from dataclasses import dataclass

from pnp.compose.lettering import Lettering, Printed
from pnp.expressions.evaluate import check_template, render
from pnp.findings import Place
from pnp.model.book import Block, Book, Statement
from pnp.model.layout import Scope
from pnp.model.source import Source

# The whole book is one template, in which each block's text follows its number between two separators.
_START = re.compile("\x1e([0-9]{1,9})\x1f")


@dataclass(frozen=True)
class Passage:
    block: Block
    printed: Printed


def passages(book: Book, lettering: Lettering, scope: Scope) -> list[Passage]:
    texts = [
        block.text if isinstance(block, Statement) else lettering.translate(block.text)
        for block in book.blocks
    ]
    parts: list[str] = []
    places: list[Place] = []
    for number, (block, text) in enumerate(zip(book.blocks, texts, strict=True)):
        if text.place != block.text.place:
            check_template(text)  # alone, so that a translator's unclosed tag is blamed on the translation
        parts.append(text.text if isinstance(block, Statement) else f"\x1e{number}\x1f{text.text}")
        places += [text.place] * (text.text.count("\n") + 1)
    cells: list[Source] = []
    scope = lettering.counting(scope, [Source("", book.place), *(block.text for block in book.blocks)], cells)
    _, *found = _START.split(
        render("\n".join(parts), places or [book.place], scope, lettering.showing(cells))
    )
    distinct = tuple(dict.fromkeys(cells))
    result = []
    for digits, content in zip(found[::2], found[1::2], strict=True):
        number = min(int(digits), len(texts) - 1)
        within = (
            tuple(cell for cell in distinct if cell.text and cell.text in content)
            if "{" in texts[number].text
            else ()
        )
        result.append(Passage(book.blocks[number], Printed(content.strip(), texts[number].place, within)))
    return result
