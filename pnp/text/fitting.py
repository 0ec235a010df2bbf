"""Sets a text at the largest size that fits its box."""

from collections.abc import Sequence

from pnp.geometry import Box
from pnp.geometry.units import PT, SMALLEST_TEXT
from pnp.text.lines import SLACK, Paragraph
from pnp.text.paragraphs import Column, Contour
from pnp.text.words import Style, Word, letter_by_letter

_SHRINK_STEP, _NARROW_STEP = 0.25 * PT, 0.02


def wrap(words: Sequence[Word], style: Style, width: float, language: str) -> Paragraph:
    """At its full size. A word wider than the room gets a line to itself, and sticks out."""
    return Column(words, style, language).paragraph(style, width)


def fit(
    words: Sequence[Word], style: Style, box: Box, floor: float, language: str, contour: Contour | None = None
) -> Paragraph:
    """At the floor, if no size fits.

    A word that is too wide even then gets a hyphen or, failing that, breaks where its line ends.
    """
    paragraph = _shrunk(column := Column(words, style, language), style, box, floor, contour)
    is_flat = column.has_lists and not paragraph.fits(box.width, box.height)  # indents take room
    if is_flat:
        paragraph = _shrunk(column := Column(words, style, language, True), style, box, floor, contour)
    if paragraph.width <= box.width + SLACK:
        return _evened(paragraph, column) if style.align == "centre" and not contour else paragraph
    for names in (False, True):
        hyphenated = paragraph.style._replace(hyphenate=True, hyphenate_names=names)
        if (broken := column.paragraph(hyphenated, box.width, contour, style.narrow)).fits(
            box.width, box.height
        ):
            return broken
    room = box.width / paragraph.style.size / style.narrow
    parts = [part for word in words for part in (letter_by_letter(word) if word.needs > room else [word])]
    broken = _shrunk(Column(parts, style, language, is_flat), style, box, floor, contour)
    return broken if broken.width <= box.width + SLACK else paragraph


def _shrunk(column: Column, style: Style, box: Box, floor: float, contour: Contour | None) -> Paragraph:
    """Its letters narrow first, as far as they may."""
    paragraph, narrowed = column.paragraph(style, box.width, contour), 1.0
    if paragraph.fits(box.width, box.height):
        return paragraph
    floor = max(floor, SMALLEST_TEXT / column.least_scale)
    while not paragraph.fits(box.width, box.height) and (narrowed > style.narrow or style.size > floor):
        if narrowed > style.narrow:
            narrowed = max(style.narrow, narrowed - _NARROW_STEP)
        else:
            style = style._replace(size=max(floor, min(style.size - _SHRINK_STEP, style.size * 0.98)))
        paragraph = column.paragraph(style, box.width, contour, narrowed)
    return paragraph


def _evened(paragraph: Paragraph, column: Column) -> Paragraph:
    """Centred lines look best at similar lengths: narrow them while they stay as few."""
    if not paragraph.font and (
        column.has_lists or any(line.style != paragraph.style or line.is_divider for line in paragraph.lines)
    ):
        return paragraph
    while 1 < len(paragraph.lines) <= 4:
        narrower = column.paragraph(paragraph.style, paragraph.width - 0.01, None, paragraph.narrowed)
        if len(narrower.lines) > len(paragraph.lines) or narrower.width >= paragraph.width:
            break
        paragraph = narrower
    return paragraph
