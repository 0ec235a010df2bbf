"""Checks the counts that a rulebook, an aid or a box states."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from pnp.compose.proof import Proof
from pnp.diagnostics.findings import Severity, quoted
from pnp.i18n.translation import Translator
from pnp.model.book import Block, Figure, Heading, Paragraph, TableCell
from pnp.model.game import Kind
from pnp.model.source import Source
from pnp.referee.registry import Problem, check
from pnp.referee.stated.claims import CONTENTS, SHARING, VARIANT, Claim, Reader, Voice, plain, words_of
from pnp.referee.stated.subjects import Subject, Subjects
from pnp.regexes import regex
from pnp.text.typography import base_language

_COUNT_HEADING = regex(
    r"(?:qty|quantit\w+|qte|cop(?:y|ies)|count|number|amount|total|how many|nombre|nbr?e?|exemplaires?"
    r"|anzahl|cantidad|cards|cartes|x)"
    r"(?: of cards| of copies| in (?:the )?(?:deck|box)| de cartes| d exemplaires)?"
)
_ABOUT_THE_BOX = regex("contents|contenu|box |boîte ", re.IGNORECASE)


class _List(NamedTuple):
    """Claims that stand together, and the words that introduce them."""

    claims: Sequence[Claim]
    is_of_contents: bool = False
    is_a_share: bool = False  # as "Each player takes:" makes it


@check("typed-count", Severity.WARNING)
def typed_counts(proof: Proof) -> Iterator[Problem]:
    """A count typed into the rules or an aid, as in "21 cargo cards", goes stale when the deck changes."""
    translator, rules = proof.edition.translator, proof.game.rules
    reader = Reader(Subjects(translator), base_language(translator.language))
    lists = (*_of_book(rules.blocks if rules else (), reader, translator), *_of_pieces(proof, reader))
    for claim in (claim for one in lists if proof.game.whole for claim in _wrong(one)):
        count, expression, place, *_ = claim.nearest
        message = f"{quoted(claim.text)} says {claim.number}, and {place} gives {count}"
        hint = f"correct it, or write {{{{ {expression} }}}} for the number"
        yield Problem(claim.place, message, hint + ", without plain: true" * bool(rules and rules.is_plain))


def _wrong(some: _List) -> Iterator[Claim]:
    """A list in which most are right is a list of contents, whatever it is called."""
    bare = [claim for claim in some.claims if claim.voice <= Voice.BARE]
    right = sum(claim.holds for claim in bare)
    is_inventory = not some.is_a_share and (some.is_of_contents or right >= max(2, len(bare) / 2))
    is_other = len(bare) >= 2 + some.is_of_contents and not right  # such as a starting deck
    numbers = Counter(subject for subject, _ in {(claim.subjects[0], claim.number) for claim in bare})
    for claim in (claim for claim in some.claims if not claim.holds):
        subject = claim.nearest
        is_near = subject.total / 2 < claim.number <= 2 * subject.total
        if claim.voice is Voice.DEFINITE:
            is_over = subject.is_named and subject.is_component and claim.number > subject.total
            is_wrong = is_over or (is_near and claim.number > 3 and (subject.is_named or not some.is_a_share))
        elif claim.voice is Voice.STATED:
            is_wrong = is_near or subject.is_named or len(claim.subjects) == 1
        elif numbers[claim.subjects[0]] > 1:  # one for each number of players, or for each of its parts
            is_wrong = False
        elif is_inventory:
            is_clear = claim.voice is Voice.BARE and (subject.is_named or len(claim.subjects) == 1)
            is_wrong = is_near or (is_clear and not is_other)
        else:
            is_alone = claim.voice is Voice.BARE and not (some.is_a_share or is_other)
            is_wrong = is_near and is_alone and (subject.is_named or claim.number > 9)
        if is_wrong:
            yield claim


def _of_book(blocks: Sequence[Block], reader: Reader, translator: Translator) -> Iterator[_List]:
    """A heading or an introduction counts in its source's words as well as in its translation's."""

    def words(block: Block) -> str:
        return words_of(f"{plain(block.text.text)} {plain(translator(block.text).text)}")

    headings: dict[int, str] = {}
    lead = ""
    shown = (block for block in blocks if isinstance(block, Heading | Paragraph | TableCell | Figure))
    for _, together in groupby(shown, _list_of):
        first, *_ = some = list(together)
        if isinstance(first, Heading):
            headings = {level: text for level, text in headings.items() if level < first.level}
            headings[first.level], lead = words(first), ""
        texts = [translator(block.text) for block in some]
        claims = [claim for text in texts for claim in reader.claims(text)]
        if isinstance(first, TableCell):
            for is_counted, column in _columns(some, texts, reader):
                if is_counted:
                    yield _introduced(column, headings, lead, is_counted)
                else:
                    right = sum(claim.holds for claim in column)
                    yield _List(column, is_a_share=right < max(3, 0.7 * len(column)))
        is_alone = isinstance(first, Paragraph | Figure) and not getattr(first, "depth", 0)
        yield _introduced(claims, headings, words(first) if is_alone else lead, False)
        lead = words(first) if is_alone and first.text.text.rstrip("*_ ").endswith(":") else ""


def _introduced(claims: Sequence[Claim], headings: dict[int, str], lead: str, is_counted: bool) -> _List:
    is_of_contents = any(map(CONTENTS.search, (lead, *headings.values())))
    last = next(reversed(headings.values()), "")
    is_a_share = bool(
        SHARING.search(lead) or (SHARING.search(last) and not CONTENTS.search(f"{last} {lead}"))
    )
    if VARIANT.search(f"{last} {lead}") and not CONTENTS.search(f"{last} {lead}"):
        return _List([claim for claim in claims if claim.voice is Voice.STATED])
    return _List(claims, is_of_contents or (is_counted and any(claim.holds for claim in claims)), is_a_share)


def _list_of(block: Block) -> object:
    if isinstance(block, TableCell):
        return block.table
    return "list" if isinstance(block, Paragraph) and block.depth else object()


def _columns(
    cells: Sequence[Block], texts: Sequence[Source], reader: Reader
) -> Iterator[tuple[bool, list[Claim]]]:
    """For each column: whether its heading calls it a count, and its numbers with their rows' names."""
    rows: list[list[Source]] = []
    for cell, text in zip(cells, texts, strict=True):
        rows += [[]] if not rows or (isinstance(cell, TableCell) and cell.column == 0) else []
        rows[-1].append(text)
    named = [(row, name) for row in rows[1:] if (name := _name_in(row, reader))]
    for at, heading in enumerate(rows[0]):
        claims = [
            Claim(number, subjects, Voice.BARE, f"{label}: {plain(row[at].text).strip()}", row[at].place)
            for row, (label, subjects) in named
            if at < len(row) and (number := reader.number(row[at].text)) is not None
        ]
        is_a_sign = heading.text.strip() in ("#", "×")
        yield is_a_sign or bool(_COUNT_HEADING.fullmatch(words_of(heading.text))), claims


def _name_in(row: Sequence[Source], reader: Reader) -> tuple[str, list[Subject]] | None:
    """The first cell that names some pieces, and all that it may mean. A total is of the cards."""
    for cell in row:
        if subjects := reader.named("cards" if words_of(cell.text) == "total" else cell.text):
            return plain(cell.text).strip(), subjects
    return None


def _of_pieces(proof: Proof, reader: Reader) -> Iterator[_List]:
    """Aids, covers and layouts. A card's own text is about play, unless it starts with the box."""
    game, translator = proof.game, proof.edition.translator
    aids = (item for part in game.components if part.kind is Kind.SHEET for item in part.items)
    of_aids = {cell.place for item in aids for cell in item.fields.values()}
    in_book = {block.text for block in game.rules.blocks} if game.rules else set()
    for source in dict.fromkeys((*proof.texts, *game.notes)):
        if isinstance(source, Source) and " " in source.text and source not in in_book:
            is_of_a_card = source.place.column and source.place not in of_aids
            if not is_of_a_card or _ABOUT_THE_BOX.match(source.text.removeprefix("The ").removeprefix("La ")):
                words = words_of(plain((text := translator(source)).text))
                is_a_share = bool(SHARING.search(words)) and not CONTENTS.search(words)
                yield _List(list(reader.claims(text)), is_a_share=is_a_share)
