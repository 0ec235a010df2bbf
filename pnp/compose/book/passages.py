"""Runs a book's Jinja: each block is translated, filled in, and repeated or skipped as its statements say."""

from collections.abc import Sequence
from typing import NamedTuple

from pnp.bundled import TEMPLATES_LABEL
from pnp.compose.typesetter import Printed, Typesetter
from pnp.diagnostics.findings import Fault, Place
from pnp.expressions.evaluate import filled, is_template, template_reads
from pnp.model.book import Block, Book, Code, Heading, Statement, TableCell
from pnp.model.layout import Scope
from pnp.model.source import Source
from pnp.regexes import regex
from pnp.scene.colours import BLACK
from pnp.text.icons import font_icon
from pnp.text.markup import Picture, Rich, Span, joined

_MOST_MENDED = 20
_SHORT_CODE = regex(r"(?<!\w):(?:[+-]1|100|1234|[0-9][a-z_]+):")  # those that no icon could be called
# The whole book is one template, in which each block's text follows its number between two separators.
_START = regex("\x1e([0-9]{1,9})\x1f")


class Passage(NamedTuple):
    block: Block
    printed: Printed


def passages(book: Book, typesetter: Typesetter, scope: Scope) -> list[Passage]:
    texts = [
        block.text if isinstance(block, Statement) else typesetter.drawing.translate(block.text)
        for block in book.blocks
    ]
    if book.is_plain:
        return [
            _passage(block, text.text, text.place, (), book, typesetter)
            for block, text in zip(book.blocks, texts, strict=True)
        ]
    for attempt in range(_MOST_MENDED):
        try:
            return _filled(book, texts, typesetter, scope)
        except Fault as fault:
            typesetter.unless_a_draft(fault)
            texts = _as_typed(book, texts, fault.finding.row if attempt < _MOST_MENDED - 2 else None)
    return []


def paragraphs_of(found: Sequence[Passage]) -> tuple[str, ...]:
    """Their words, with an icon as its name. A table's row is one paragraph, and a heading starts with #."""
    texts: list[str] = []
    for block, printed in found:
        shown = (f":{span.text}:" if span.icon else span.text for span in printed.spans if not span.picture)
        text = " ".join(("".join(shown) if printed.spans else printed.text).split())
        if isinstance(block, TableCell) and block.column and texts:
            texts[-1] += f" | {text}"
        else:
            texts.append(f"# {text}" if isinstance(block, Heading) else text)
    return tuple(filter(None, texts))


def _as_typed(book: Book, texts: list[Source], line: Place | None) -> list[Source]:
    """A draft prints the block on that line as typed, after a sign; or, for a bad statement, all blocks."""
    templates = [at for at, text in enumerate(texts) if is_template(text.text) or "{#" in text.text]
    templates = [at for at in templates if not isinstance(book.blocks[at], Code)]
    bad = [at for at in templates if texts[at].place.row == line]
    if not bad or any(isinstance(book.blocks[at], Statement) for at in bad):
        bad = templates
    texts = list(texts)
    for at in bad:
        typed = ":alert: " + texts[at].text.replace("{", "&#123;")
        texts[at] = texts[at]._replace(text="" if isinstance(book.blocks[at], Statement) else typed)
    return texts


def _filled(book: Book, texts: list[Source], typesetter: Typesetter, scope: Scope) -> list[Passage]:
    parts: list[str] = []
    places: list[Place] = []
    for number, (block, text) in enumerate(zip(book.blocks, texts, strict=True)):
        if isinstance(block, Code):
            text = text._replace(text="")  # it is no template
        elif text.place != block.text.place:
            template_reads(text)  # alone, so that a translator's unclosed tag is blamed on the translation
        parts.append(text.text if isinstance(block, Statement) else f"\x1e{number}\x1f{text.text}")
        places += [text.place] * (text.text.count("\n") + 1)
    cells: list[Source] = []
    templates = [Source("", book.place), *(block.text for block in book.blocks)]
    scope = typesetter.counting(scope, templates, cells)
    whole = filled(
        "\n".join(parts),
        places or [book.place],
        scope,
        typesetter.showing(cells),
        typesetter.edition.language,
    )
    distinct, result = tuple(dict.fromkeys(cells)), []
    for number, content in _blocks(whole):
        number, said = min(number, len(texts) - 1), str(content)
        shown = distinct if "{" in texts[number].text else ()
        within = [cell for cell in shown if cell.text and cell.text in said]
        content = texts[number].text if isinstance(book.blocks[number], Code) else content
        result.append(_passage(book.blocks[number], content, texts[number].place, within, book, typesetter))
    return result


def _passage(
    block: Block,
    content: str | Rich,
    place: Place,
    cells: Sequence[Source],
    book: Book,
    typesetter: Typesetter,
) -> Passage:
    if isinstance(block, Code):
        return Passage(block, Printed((), str(content), place))
    scope = None if book.place.file.startswith(TEMPLATES_LABEL) else typesetter.edition.scope
    printed, icons = typesetter.styled(content, place, cells, scope), None if book.is_plain else typesetter
    spans = (
        tuple(_with_emoji(span, icons) for span in printed.spans) if ":" in printed.text else printed.spans
    )
    return Passage(block, printed._replace(spans=spans, text=printed.text.strip()))


def _with_emoji(span: Span, icons: Typesetter | None) -> Span:
    """`:tada:` is an emoji, as on GitHub, unless the book has icons and one of them has that name."""
    if span.picture or span.linked or span.look.code or not (span.icon or _SHORT_CODE.search(span.text)):
        return span
    if span.icon and icons and (span.text in icons.edition.game.theme.icons or font_icon(span.text, BLACK)):
        return span
    from emoji import emojize

    typed = f":{span.text}:" if span.icon else span.text
    text = emojize(typed, language="alias")
    return span if icons and text == typed else span._replace(text=text, icon=False)


def _blocks(whole: str | Rich) -> list[tuple[int, str | Rich]]:
    found: list[tuple[int, list[str | Picture]]] = [(-1, [])]
    for part in whole.parts if isinstance(whole, Rich) else (whole,):
        first, *rest = _START.split(part) if isinstance(part, str) else [part]
        found[-1][1].append(first)
        found += [(int(str(digits)), [text]) for digits, text in zip(rest[::2], rest[1::2], strict=True)]
    return [(number, joined(parts)) for number, parts in found[1:]]
