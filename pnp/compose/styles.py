"""The theme's styles, keywords, colours and fonts, as a text names them."""

import difflib
from collections.abc import Iterator, Sequence

from pnp.compose.drawing import Drawing
from pnp.diagnostics.codes import FONT_FEATURE, STYLE_DOUBT
from pnp.diagnostics.findings import Place, quoted, suggest
from pnp.geometry.units import SMALLEST_TEXT
from pnp.model.layout import Scope, TextStyle
from pnp.regexes import regex
from pnp.scene import Family
from pnp.scene.colours import css_colour
from pnp.text import markup
from pnp.text.fonts import FAMILIES, MONOSPACE, bundled_family
from pnp.text.keywords import with_keywords
from pnp.text.markup import Changes, Rich, Span
from pnp.text.tags import Look
from pnp.text.words import Style, font_for_span

# What a style can do to some words of a text. Its other options are of a whole box.
_INLINE = frozenset((*Look._fields, "bold", "italic", "icon"))
_NAMED = regex(r"\]\{([^{}]{1,64})\}")
_GENERIC = {"serif": "Spectral", "sans-serif": "Fira Sans"}


def changes_of(style: TextStyle, scope: Scope) -> Changes:
    return tuple((key, value(scope)) for key, value in style.items() if key in _INLINE)


def styled_spans(
    text: str | Rich, scope: Scope | None, drawing: Drawing, keywords: bool = True
) -> tuple[Span, ...]:
    """With no scope, as in a margin or a guide, a style's brackets go and it changes nothing."""
    theme, typed = drawing.edition.game.theme, str(text)
    named = (name for name in theme.styles if name in typed) if "]{" in typed or "class" in typed else ()
    spans = markup.parse(
        text, tuple((name, () if scope is None else changes_of(theme.styles[name], scope)) for name in named)
    )
    if scope is None or not (keywords and theme.keywords):
        return spans
    pattern, styles = drawing.edition.keywords
    return tuple(with_keywords(spans, pattern, lambda at: changes_of(styles[at], scope)))


def misspelt_styles(text: str, drawing: Drawing) -> Iterator[tuple[str, str, str]]:
    """Each as it was typed, with what is wrong and its cure. `[T]{G}` is like no style, and is only text."""
    known = drawing.edition.game.theme.styles
    for name in (name for name in _NAMED.findall(text) if name not in known and len(name) > 2):
        for meant in difflib.get_close_matches(name.lower(), known, 1, 0.7):
            yield (
                f"]{{{name}}}",
                f"there is no style {quoted(name)}, so it is printed as typed",
                f'did you mean "{meant}"?',
            )


def resolved(span: Span, style: Style, place: Place, drawing: Drawing) -> Span:
    """With the colour and font that it names, and its size, of 5 pt or more, as a share of the text's."""
    look, theme = span.look, drawing.edition.game.theme
    colour, font = look.colour, look.font
    if isinstance(colour, str) and not (colour := theme.palette.get(colour) or css_colour(colour)):
        message = f"{quoted(look.colour)} is not a colour, and is ignored"
        drawing.findings.add(STYLE_DOUBT.at(place, message, 'write a name, or a code such as "#b8321f"'))
    if isinstance(font, str) and not (font := _family(font, drawing)):
        message = f"there is no font {quoted(look.font)}, so the text keeps its own"
        drawing.findings.add(
            STYLE_DOUBT.at(place, message, suggest(str(look.font), [*theme.fonts, *FAMILIES]))
        )
    scale = look.scale * (look.size or style.size) / style.size
    scale = max(scale, min(1, SMALLEST_TEXT / style.size))
    return span._replace(look=look._replace(colour=colour, font=font, scale=scale, size=None))


def _family(names: str, drawing: Drawing) -> Family | None:
    fonts = {"monospace": MONOSPACE, **drawing.edition.game.theme.fonts}
    for name in (name.strip(" '\"") for name in names.split(",")):
        if name in fonts or _GENERIC.get(name, name) in FAMILIES:
            return fonts.get(name) or bundled_family(_GENERIC.get(name, name))
    return None


def note_missing_features(spans: Sequence[Span], style: Style, place: Place, drawing: Drawing) -> None:
    for span in (span for span in spans if span.text.strip() and not span.icon):
        font = font_for_span(style.family, span, style)
        wanted = (*style.features, *span.look.features)
        for tag in (tag for tag in wanted if tag[0] != "-" and tag not in font.features):
            known = ", ".join(sorted(font.features)) or "none"
            hint = f"if it is not as you want, choose another font; this one has {known}"
            drawing.findings.add(FONT_FEATURE.at(place, f"{font.file.name} has no feature {tag}", hint))
