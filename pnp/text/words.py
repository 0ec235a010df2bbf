"""A text's style, and its words once they are shaped. Widths are in ems, so they serve every size."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from pnp.diagnostics.findings import Place
from pnp.scene import Family, Scene, Shaped
from pnp.scene.colours import BLACK, Colour
from pnp.text.fonts import Font, family_font
from pnp.text.markup import Span
from pnp.text.tags import Look
from pnp.text.typography import (
    SOFT_HYPHEN,
)

ICON_HEIGHT = 1.05  # ems
ICON_SIDE = 0.06  # ems left clear on each side
_SHORTEST_BROKEN = 5  # letters


class Style(NamedTuple):
    family: Family
    size: float
    colour: Colour = BLACK
    leading: float = 1.2
    align: str = "start"  # on its script's own side
    bold: bool = False
    italic: bool = False
    capitals: bool = False
    tracking: float = 0.0  # ems added after each character
    element: Place | None = None  # where it was chosen
    hyphenate: bool = False
    hyphenate_names: bool = False  # and other words with capitals
    links: bool = False  # whether they can be clicked
    ligatures: bool = True
    code: Family | None = None  # for what is between backticks, if that has a font of its own
    features: tuple[str, ...] = ()
    small_capitals: bool = False
    paragraph_gap: float | None = None  # ems. With none, only a blank line parts two paragraphs
    narrow: float = 1.0  # the least share of their width that its letters may have
    mirrored: bool = False  # its page will be, so each line is set from the left, and kept whole


class Inline(NamedTuple):
    """A picture in a line. With a height in millimetres, it keeps that height at any type size."""

    scene: Scene
    height: float | None = None


class Run(NamedTuple):
    """Characters in one font."""

    font: Font
    shaped: Shaped
    width: float
    link: str = ""
    look: Look | None = None  # unless it is plain
    level: int = 0  # as Unicode's bidirectional algorithm has it: an odd one runs from right to left


class Inset(NamedTuple):
    """An icon or a picture, with the room that it takes in its line."""

    scene: Scene
    width: float
    height: float
    font: None = None  # as a Run has them, so that the two can be grouped alike
    link: str = ""
    look: Look | None = None  # unless it is plain
    label: tuple["Run | Inset", ...] = ()  # what stands inside it
    level: int = 0


class Word(NamedTuple):
    """What cannot be broken without a hyphen, and what follows it: a space, a newline or a soft hyphen."""

    parts: tuple[Run | Inset, ...]
    space: Run | None
    ending: str
    hyphen: Run | None  # printed if a line ends here
    needs: float  # its width at the end of a line
    advance: float  # and before another word
    tallest: float  # of its pictures
    font: Font | None = None  # if it is one plain run, as most words are
    inner: Shaped | None = None  # that run, with its space
    is_rtl: bool = False  # its paragraph

    @property
    def spaced(self) -> tuple[Run | Inset, ...]:
        """Its parts, and its space."""
        if self.font and self.inner:
            return (Run(self.font, self.inner, self.advance),)
        return (*self.parts, self.space) if self.space else self.parts


def word_of(parts: Sequence[Run | Inset], space: Run | None = None, ending: str = "") -> Word:
    width, last = sum(part.width for part in parts), parts[-1] if parts else None
    hyphen = None
    if ending == SOFT_HYPHEN and isinstance(last, Run) and last.font.has("-"):
        hyphen = rerun(last, "-", "und")
    tallest = max((part.height for part in parts if isinstance(part, Inset)), default=0)
    needs, advance = (width + (more.width if more else 0) for more in (hyphen, space))
    return Word(tuple(parts), space, ending, hyphen, needs, advance, tallest)


def letter_by_letter(word: Word) -> list[Word]:
    """So that a line may end anywhere in it. A number is never broken, since it would read as two."""
    text = "".join(part.shaped.text for part in word.parts if isinstance(part, Run))
    is_number = any(map(str.isdigit, text)) and not any(map(str.isalpha, text))
    if (
        max(len(text), len(word.parts)) < _SHORTEST_BROKEN
        or is_number
        or any(part.level for part in word.parts)
    ):
        return [word]
    *first, last = (letter for part in word.parts for letter in single_letters(part))
    return [*(word_of([letter]) for letter in first), word_of([last], word.space, word.ending)]


def single_letters(part: Run | Inset) -> Iterator[Run | Inset]:
    if isinstance(part, Inset):
        yield part
        return
    glyphs, scale = part.shaped.glyphs, scale_of(part)
    starts = [
        at
        for at, glyph in enumerate(glyphs)
        if not at
        or (glyphs[at - 1].text if part.shaped.is_rtl else glyph.text and not glyph.x and glyph.advance)
    ]
    for some in (glyphs[start:end] for start, end in pairwise([*starts, len(glyphs)])):
        text, width = "".join(glyph.text for glyph in some), sum(glyph.advance for glyph in some)
        yield part._replace(
            shaped=replace(part.shaped, text=text, glyphs=some, width=width), width=width * scale
        )


class MissingGlyph(Exception):
    def __init__(self, char: str) -> None:
        super().__init__(f"U+{ord(char):04X} {unicodedata.name(char, 'control character').lower()}")
        self.char = char


def rerun(part: Run, text: str, language: str, ligatures: bool = True) -> Run:
    """Other characters, set as a run's own are."""
    shaped = part.font.shaped(text, language, part.shaped.tracking, ligatures, part.shaped.features)
    return part._replace(shaped=shaped, width=shaped.width * scale_of(part))


def scale_of(part: Run) -> float:
    return part.look.scale * part.look.reduction if part.look else 1


def font_for_span(family: Family, span: Span, style: Style) -> Font:
    if family is style.family:
        chosen = span.look.font or (span.look.code and style.code)
        family = chosen if isinstance(chosen, Family) else family
    return family_font(family, span.bold or style.bold, span.italic != style.italic)


def colour_of(look: Look, style: Style) -> Colour:
    return look.colour if isinstance(look.colour, Colour) else style.colour
