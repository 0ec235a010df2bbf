"""Joins the text engine to a game: translation, expressions, the theme, and whom to blame."""

import math
import re
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import NamedTuple

from pnp.bundled import TEMPLATES_LABEL
from pnp.colours import Colour
from pnp.compose.gallery import Gallery
from pnp.expressions.cells import operand
from pnp.expressions.evaluate import functions, render
from pnp.expressions.sandbox import plain_text
from pnp.findings import (
    MISSING_GLYPH,
    TEXT_OVERFLOW,
    UNSUPPORTED_SCRIPT,
    Fault,
    Place,
    Report,
    quoted,
)
from pnp.geometry import Box
from pnp.model.game import Game
from pnp.model.layout import Scope
from pnp.model.source import Source
from pnp.read.catalogues import own_words
from pnp.scene import Family, Mark, Scene
from pnp.text import lines
from pnp.text.fonts import FALLBACK
from pnp.text.scripts import unsupported_script
from pnp.text.translation import Translator
from pnp.text.words import Inline, MissingGlyph, Speller, Style, Word
from pnp.units import PT, SMALLEST_TEXT

_OWN_WORDS = Place(TEMPLATES_LABEL + "locales")
_FAINT = Colour(248, 248, 248)


class Printed(NamedTuple):
    """Text ready to set, with the place of its template and the cells that went into it."""

    text: str
    place: Place
    cells: tuple[Source, ...] = ()

    def holder_of(self, part: str) -> Place:
        return next((cell.place for cell in self.cells if part in cell.text), self.place)

    @property
    def bulk(self) -> Place:
        """Where most of the text was written."""
        longest = max(self.cells, key=lambda cell: len(cell.text), default=None)
        return longest.place if longest and 3 * len(longest.text) >= len(self.text) else self.place


class Lettering:
    own_place = _OWN_WORDS

    def __init__(self, game: Game, language: str, report: Report, low_ink: bool = False) -> None:
        self.theme = game.theme
        self.language = language
        self.tint = _FAINT if low_ink else game.theme.palette["paper"]  # of a book's panels and stripes
        self.report = report
        self.translate = Translator(game, language, own_words(language))
        self.pictures: dict[str, Inline] = {}
        self.gallery = Gallery(game, report)
        # The theme's other fonts come last, for the margins of a game whose title only they can print.
        fonts = game.theme.fonts
        spares = list(dict.fromkeys([fonts.get("fallback", FALLBACK), FALLBACK, *_brought(fonts.values())]))
        self._speller = Speller(language, spares)

    def inline(self, scene: Scene, height: float) -> str:
        """The markup that shows a scene in a line of text."""
        name = f"picture-{len(self.pictures)}"
        self.pictures[name] = Inline(scene, height)
        return f"<i></i>:{name}:"  # the empty tag parts it from a word before, which would hide it

    def showing(self, cells: list[Source]) -> Callable[[Source], str]:
        """A printer of cells, which notes each in the list."""

        def show(source: Source) -> str:
            cells.append(self.translate(source))
            return cells[-1].text

        return show

    def counting(self, scope: Scope, templates: Sequence[Source], cells: list[Source]) -> Scope:
        """The scope, with the `plural` that these templates call. It notes each form in the list."""

        def plural(number: object, *forms: object) -> str:
            count = operand(number)
            if (
                len(forms) < 2
                or not isinstance(count, int | float)
                or not all(isinstance(f, str) for f in forms)
            ):
                raise ValueError('plural takes a number and its forms: plural(n, "{n} card", "{n} cards")')
            place = next((at for text, at in templates if str(forms[0]) in text), templates[0].place)
            cells.append(self.translate.plural(count, [Source(str(form), place) for form in forms]))
            return cells[-1].text.replace("{n}", plain_text(count))

        return {**scope, **functions(plural=plural)}

    def printed(self, source: Source, scope: Scope) -> Printed:
        template = self.translate(source)
        cells: list[Source] = []
        scope = self.counting(scope, [source], cells) if "plural" in template.text else scope
        text = render(template.text, [template.place], scope, self.showing(cells))
        return Printed(text, template.place, tuple(cells))

    def say(self, english: str, **values: object) -> str:
        """pnp's own words, in the kit's language."""
        return self.printed(Source(english, _OWN_WORDS), values).text

    def count(self, number: int, one: str, several: str) -> str:
        """The same, for words that agree with a number."""
        form = self.translate.plural(number, [Source(one, _OWN_WORDS), Source(several, _OWN_WORDS)])
        return form.text.replace("{n}", str(number))

    def words(self, printed: Printed, style: Style) -> list[Word]:
        def icons(name: str, colour: Colour) -> Inline:
            return self.pictures.get(name) or Inline(
                self.gallery.icon(name, colour, printed.holder_of(f":{name}:"))
            )

        if script := unsupported_script(printed.text):
            place = printed.holder_of(script.char)
            message = f"{place.column or 'this text'} is in the {script.name} script, which pnp cannot set"
            hint = "Latin, Greek and Cyrillic work; draw other lettering as outlines in an SVG picture"
            raise UNSUPPORTED_SCRIPT.fault(place, message, hint)
        try:
            return self._speller.words(printed.text, style, icons)
        except MissingGlyph as missing:
            place = printed.holder_of(missing.char)
            message = f"{place.column or 'this text'} holds {missing}, which {style.family.name} cannot print"
            raise MISSING_GLYPH.fault(
                place, message, "replace it, or give the theme a fallback font that has it"
            ) from None

    def fitted(
        self, printed: Printed, style: Style, box: Box, floor: float, layout: Place | None = None
    ) -> lines.Paragraph:
        paragraph = lines.fit(self.words(printed, style), style, box, floor, self.language)
        if not paragraph.fits(box.width, box.height):
            raise overflow(printed, paragraph, box, layout)
        return paragraph

    def wrapped(self, printed: Printed, style: Style, width: float) -> lines.Paragraph:
        """At its full size, however high it becomes."""
        return self.fitted(printed, style, Box(0, 0, width, math.inf), style.size)

    def label(self, text: str, box: Box, style: Style) -> list[Mark]:
        """One line in a margin. It is not the game's own text, so it is cut short if it must be."""
        for kept in (text, *(text[:length] + "…" for length in range(min(len(text), 200), 0, -4))):
            set_words = self.words(Printed(escaped(kept), _OWN_WORDS), style)
            paragraph = lines.fit(set_words, style, box, SMALLEST_TEXT, self.language)
            if paragraph.fits(box.width, box.height):
                return paragraph.marks(box, "middle")
        return []


def _brought(families: Iterable[Family]) -> list[Family]:
    return [family for family in families if isinstance(family.styles[0].source, bytes)]


def escaped(text: str) -> str:
    """Text whose Markdown prints as it is. Icons and tags still work."""
    return re.sub(r"([*_`\[\]\\&])", r"\\\1", text)


@cache
def margin_style(align: str = "left", bold: bool = False) -> Style:
    return Style(FALLBACK, 6.5 * PT, Colour(70, 70, 70), align=align, bold=bold)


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
