"""Joins the text engine to a game: translation, expressions, the theme, and whom to blame."""

import math
import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import cache
from itertools import chain
from typing import NamedTuple
from urllib.parse import unquote

from pnp.bundled import TEMPLATES_LABEL
from pnp.compose.drawing import NO_PICTURE, Drawing
from pnp.compose.styles import misspelt_styles, note_missing_features, resolved, styled_spans
from pnp.diagnostics.codes import (
    BAD_EXPRESSION,
    MISSING_GLYPH,
    STYLE_DOUBT,
    TEXT_OVERFLOW,
    UNSUPPORTED_SCRIPT,
)
from pnp.diagnostics.findings import Fault, Place, quoted
from pnp.expressions.cells import Misuse, operand
from pnp.expressions.evaluate import filled
from pnp.expressions.library import functions, number_text
from pnp.geometry import Box
from pnp.geometry.units import PT, SMALLEST_TEXT
from pnp.i18n.translation import Plural
from pnp.model.layout import Scope
from pnp.model.source import Source
from pnp.regexes import regex
from pnp.scene import Mark, Scene
from pnp.scene.colours import ALARM, Colour
from pnp.text import fitting, lines, markup
from pnp.text.fonts import FALLBACK
from pnp.text.markup import Rich, Span
from pnp.text.paragraphs import Contour
from pnp.text.symbols import CJK_PACKAGES, is_cjk, script_font
from pnp.text.tags import PLAIN
from pnp.text.words import Inline, MissingGlyph, Style, Word

OWN_WORDS = Place(TEMPLATES_LABEL + "locales")
_NO_LETTER = "▯"  # in a draft, for each that cannot be printed
_RARE = regex(f"[^\\n -~{_NO_LETTER}]")
_VERTICAL = regex("[\u1800-\u18af\ua840-\ua87f]")  # Mongolian and Phags-pa
_FAINT = Colour(248, 248, 248)


class Printed(NamedTuple):
    """Text ready to set, with the place of its template and the cells that went into it."""

    spans: tuple[Span, ...]
    text: str  # with its markup, for messages
    place: Place
    cells: tuple[Source, ...] = ()

    @staticmethod
    def of(text: str | Rich, place: Place, cells: Sequence[Source] = ()) -> "Printed":
        return Printed(markup.parse(text), str(text), place, tuple(cells))

    def holder_of(self, part: str) -> Place:
        return next((cell.place for cell in self.cells if part in cell.text), self.place)

    @property
    def bulk(self) -> Place:
        """Where most of the text was written."""
        longest = max(self.cells, key=lambda cell: len(cell.text), default=None)
        return longest.place if longest and 3 * len(longest.text) >= len(self.text) else self.place


class Typesetter:
    __slots__ = ("drawing", "edition", "mirrored")

    def __init__(self, drawing: Drawing, mirrored: bool = False) -> None:
        self.drawing = drawing
        self.edition = drawing.edition
        self.mirrored = mirrored  # it sets the pages of a book that reads from right to left

    @property
    def tint(self) -> Colour:
        """Of a book's panels and stripes."""
        return _FAINT if self.edition.low_ink else self.edition.game.theme.palette["paper"]

    def showing(self, cells: list[Source]) -> Callable[[Source], str]:
        """A printer of cells, which notes each in the list."""

        def show(source: Source) -> str:
            cells.append(self.drawing.translate(source))
            return cells[-1].text

        return show

    def counting(self, scope: Scope, templates: Sequence[Source], cells: list[Source]) -> Scope:
        """The scope, with the `plural` that these templates call. It notes each form in the list."""

        def plural(number: object, *forms: object) -> str:
            count = operand(number)
            has_forms = len(forms) >= 2 and all(isinstance(form, str) for form in forms)
            if not has_forms or not isinstance(count, int | float):
                raise Misuse('plural takes a number and its forms: plural(n, "{n} card", "{n} cards")')
            place = next((at for text, at, _ in templates if str(forms[0]) in text), templates[0].place)
            cells.append(self._form(count, [Source(str(form), place) for form in forms]))
            return cells[-1].text.replace("{n}", number_text(count, self.edition.language))

        return {**scope, **functions(plural=plural)}

    def _form(self, number: float, forms: Sequence[Source]) -> Source:
        self.drawing.texts.append(Plural(forms[0], forms[-1].text))
        return self.edition.translator.plural(number, forms)

    def printed(self, source: Source, scope: Scope, keywords: bool = True) -> Printed:
        return self.styled(*self.filled(source, scope), scope, keywords)

    def styled(
        self,
        text: str | Rich,
        place: Place,
        cells: Sequence[Source],
        scope: Scope | None,
        keywords: bool = True,
    ) -> Printed:
        theme = self.edition.game.theme
        if not (theme.styles or theme.keywords):
            return Printed.of(text, place, cells)
        printed = Printed(styled_spans(text, scope, self.drawing, keywords), str(text), place, tuple(cells))
        for typed, message, hint in misspelt_styles(printed.text, self.drawing) if scope is not None else ():
            self.drawing.findings.add(STYLE_DOUBT.at(printed.holder_of(typed), message, hint))
        return printed

    def filled(self, source: Source, scope: Scope) -> tuple[str | Rich, Place, list[Source]]:
        template = self.drawing.translate(source)
        cells: list[Source] = []
        scope = self.counting(scope, [source], cells) if "plural" in template.text else scope
        text = filled(template.text, [template.place], scope, self.showing(cells), self.edition.language)
        return text, template.place, cells

    def name(self, source: Source) -> str:
        """A title or a name in this language, without its markup, for margins and bookmarks."""
        text, place, _ = self.drawing.translate(source)
        name = self.styled(text, place, (), None)
        self.words(name, margin_style())  # a missing glyph is blamed here
        return markup.plain(name.spans)

    def say(self, english: str, **values: object) -> str:
        """pnp's own words, in the kit's language."""
        return str(self.filled(Source(english, OWN_WORDS), values)[0])

    def count(self, number: int, one: str, several: str) -> str:
        """The same, for words that agree with a number."""
        form = self._form(number, [Source(one, OWN_WORDS), Source(several, OWN_WORDS)])
        return form.text.replace("{n}", str(number))

    def words(self, printed: Printed, style: Style) -> list[Word]:
        def inline(span: Span, colour: Colour) -> Inline:
            try:
                if span.linked:
                    return Inline(self._linked(span.linked, colour, printed))
                if span.picture:
                    return Inline(self.pictured(span.picture, printed.place), span.picture.height)
                return Inline(self.drawing.icon(span.text, colour, printed.holder_of(f":{span.text}:")))
            except Fault as fault:
                self.unless_a_draft(fault)
                return Inline(self.drawing.icon(NO_PICTURE, ALARM, printed.place))

        spans = printed.spans
        if style.features or len(spans) > 1 or (spans and spans[0].look is not PLAIN):
            spans = tuple(
                span
                if span.look == PLAIN
                else resolved(span, style, printed.holder_of(span.text), self.drawing)
                for span in spans
            )
            note_missing_features(spans, style, style.element or printed.place, self.drawing)
        if not printed.text.isascii() and (found := _VERTICAL.search(printed.text)):
            self.unless_a_draft(_unsupported(printed, found[0]))
            spans = _without(_VERTICAL, spans)
        while True:
            try:
                return self.edition.shaper.words(spans, style, inline)
            except MissingGlyph as missing:
                self.unless_a_draft(_unprintable(printed, missing, style))
                lacking = re.compile(re.escape(missing.char))
                # Capitals or an accent may have made it from other letters.
                tries = (_without(letters, spans) for letters in (lacking, _RARE))
                spans = next((changed for changed in tries if changed != spans), ())

    def _linked(self, picture: markup.Linked, colour: Colour, printed: Printed) -> Scene:
        """On a piece, it is as high as an icon."""
        place = printed.holder_of(picture.address)
        path = self.drawing.find_art(unquote(picture.address), place)
        return self.drawing.art(path, colour, place) if path else self.drawing.icon(NO_PICTURE, colour, place)

    def unless_a_draft(self, fault: Fault) -> None:
        """Raises it; or, in a draft, only records it."""
        if not self.edition.draft:
            raise fault from None
        self.drawing.findings.add(fault.finding)

    def pictured(self, picture: markup.Picture, place: Place) -> Scene:
        if isinstance(picture.subject, Scene):
            return picture.subject
        try:
            return self.drawing.piece(picture.subject, picture.side, place).scene
        except Fault as fault:
            message = f"this expression fails: {fault.finding.message}"
            raise BAD_EXPRESSION.fault(place, message, fault.finding.hint) from None

    def fitted(
        self,
        printed: Printed,
        style: Style,
        box: Box,
        floor: float,
        layout: Place | None = None,
        contour: Contour | None = None,
    ) -> lines.Paragraph:
        style = style._replace(mirrored=True) if self.mirrored else style
        paragraph = fitting.fit(self.words(printed, style), style, box, floor, self.edition.language, contour)
        if paragraph.fits(box.width, box.height):
            return paragraph
        if style.ligatures:  # one may be a hair wider than its letters
            return self.fitted(printed, style._replace(ligatures=False), box, floor, layout, contour)
        self.unless_a_draft(overflow(printed, paragraph, box, layout))
        return paragraph

    def measured(self, printed: Printed, style: Style, width: float) -> lines.Paragraph:
        """At its full size, to learn the room that it takes. A word that is too wide sticks out."""
        return fitting.wrap(self.words(printed, style), style, width, self.edition.language)

    def wrapped(self, printed: Printed, style: Style, width: float) -> lines.Paragraph:
        """At its full size, however high it becomes."""
        return self.fitted(printed, style, Box(0, 0, width, math.inf), style.size)

    def label(self, text: str, box: Box, style: Style) -> list[Mark]:
        """One line in a margin. It is not the game's own text, so it is cut short if it must be."""
        style = style._replace(mirrored=self.mirrored)
        for kept in chain([text], (text[:length] + "…" for length in range(min(len(text), 200), 0, -4))):
            set_words = self.words(Printed.of(escaped(kept), OWN_WORDS), style)
            paragraph = fitting.fit(set_words, style, box, SMALLEST_TEXT, self.edition.language)
            if paragraph.fits(box.width, box.height):
                return paragraph.marks(box, "middle")
        return []


def escaped(text: str) -> str:
    """Text whose Markdown prints as it is. Icons and tags still work."""
    return re.sub(r"([*_`\[\]\\&~])", r"\\\1", text)


@cache
def margin_style(align: str = "left", bold: bool = False) -> Style:
    return Style(FALLBACK, 6.5 * PT, Colour(70, 70, 70), align=align, bold=bold)


def _without(letters: re.Pattern[str], spans: Sequence[Span]) -> tuple[Span, ...]:
    return tuple(
        span if span.icon else span._replace(text=letters.sub(_NO_LETTER, span.text)) for span in spans
    )


def _unsupported(printed: Printed, letter: str) -> Fault:
    place, script = printed.holder_of(letter), unicodedata.name(letter, "unknown").split()[0].capitalize()
    message = f"{place.column or 'this text'} is in the {script} script, which pnp cannot set"
    hint = "it is written downwards; draw it as outlines in an SVG picture"
    return UNSUPPORTED_SCRIPT.fault(place, message, hint)


def _unprintable(printed: Printed, missing: MissingGlyph, style: Style) -> Fault:
    place = printed.holder_of(missing.char)
    message = f"{place.column or 'this text'} holds {missing}, which {style.family.name} cannot print"
    hint = "replace it, or give the theme a fallback font that has it"
    if is_cjk(missing.char) and not script_font("一", True):
        packages = " ".join(CJK_PACKAGES).replace("_", "-")
        hint = (
            f"add the fonts with: pip install {packages} (or, under pipx: pipx inject pnp-press {packages})"
        )
    return MISSING_GLYPH.fault(place, message, hint)


def overflow(printed: Printed, paragraph: lines.Paragraph, box: Box, layout: Place | None) -> Fault:
    place = printed.bulk
    too_wide = paragraph.width > box.width
    needed, room = (paragraph.width, box.width) if too_wide else (paragraph.height, box.height)
    message = (
        f"{place.column or 'the text'} {quoted(printed.text)} does not fit: "
        f"at {paragraph.style.size / PT:.3g} pt it is {needed:.1f} mm {'wide' if too_wide else 'high'}, "
        f"in a box of {room:.1f} mm"
    )
    cure = "shorten or split its longest word" if too_wide else "shorten it"
    if layout and layout.file.startswith(TEMPLATES_LABEL):
        cure += ", or choose a larger size or a layout of your own"
    elif layout:
        cure += f", or give it a larger box or a lower min_size at {layout}"
    return TEXT_OVERFLOW.fault(place, message, cure)
