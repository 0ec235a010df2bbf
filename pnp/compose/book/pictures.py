"""The pictures that a book's Markdown or HTML names: how large each prints, in its line or alone."""

import re
from collections.abc import Sequence

from pnp.compose.book.passages import Passage
from pnp.compose.drawing import NO_PICTURE, Drawing
from pnp.compose.elements.pictures import check_resolution
from pnp.compose.renderer import lone_face
from pnp.compose.typesetter import Typesetter
from pnp.diagnostics.codes import is_over_limit
from pnp.geometry.units import INCH, Size
from pnp.model.book import Figure
from pnp.read.images.library import is_vector
from pnp.regexes import regex
from pnp.scene import Group, Scene
from pnp.text.markup import PICTURE, Linked, Picture, Span

_PIXEL = 0.2  # mm. The text of a README is some 900 pixels wide, as a page's is 180 mm
_OWN_PIXEL = INCH / 150  # of a picture that is given no size
_SYMBOL = 300  # pixels. Among words, a picture no larger is set as high as their line
_LONGEST_DESCRIPTION = 4000
_LENGTH = regex(r"([0-9]{1,5}(?:\.[0-9]{0,9})?) ?(px|%|r?em|mm|cm|)")
_UNITS = {"": _PIXEL, "px": _PIXEL, "em": 16 * _PIXEL, "rem": 16 * _PIXEL, "mm": 1, "cm": 10}
_NO_CAPTION = regex(
    r"|alt[ -]?(text|tag)?|(image|img|picture|screenshot)[\W\d]*|.*\.\w{3,4}|\S*_\S*", re.IGNORECASE
)


def lone_picture(spans: Sequence[Span]) -> Linked | None:
    found = [span.linked for span in spans if span.linked or span.text.strip()]
    return found[0] if len(found) == 1 else None


def caption_of(picture: Linked) -> str:
    """Its title, or else its description, unless that is only a name."""
    return picture.title or ("" if _NO_CAPTION.fullmatch(picture.description) else picture.description)


def figure_scene(figure: Figure, drawing: Drawing) -> Scene:
    elements = () if is_over_limit(drawing.findings) else figure.layout
    elements = elements() if callable(elements) else elements
    return drawing.include(lone_face(elements, figure.size, drawing.edition))


def described(picture: Group, caption: str, typesetter: Typesetter) -> str:
    """For those who cannot see it. With no caption, its own words are read."""
    words = caption or " ".join(glyphs.text.strip() for glyphs in picture.glyphs())[:_LONGEST_DESCRIPTION]
    return words or typesetter.say("Picture")


def illustrated(passage: Passage, room: Size, line: float, drawing: Drawing) -> Passage:
    """`room` is the most that one may take, and `line` the height of one that stands among words."""
    if not any(span.linked for span in passage.printed.spans):
        return passage
    has_words = any(span.text.strip() for span in passage.printed.spans if not span.linked)
    room = room._replace(width=max(2, room.width - 6)) if has_words else room  # for a full stop after it
    spans: list[Span] = []
    for span in passage.printed.spans:
        if not span.linked:
            spans.append(span)
        elif found := sized(span.linked, passage, room, line if has_words else None, drawing):
            spans.append(span._replace(text=PICTURE, picture=Picture(found[0], found[1].height), linked=None))
        else:
            plain = span._replace(linked=None, icon=False)
            spans += [
                plain._replace(text=NO_PICTURE, icon=True),
                plain._replace(text=f"\u00a0{span.linked.description}".rstrip()),
            ]
    return passage._replace(printed=passage.printed._replace(spans=tuple(spans)))


def sized(
    picture: Linked, passage: Passage, room: Size, line: float | None, drawing: Drawing
) -> tuple[Scene, Size] | None:
    """None, with a warning, if it is missing or on the web."""
    place = passage.printed.place
    name = drawing.edition.pictures.from_page(picture.address, passage.block.text.place.file)
    if (path := drawing.find_art(name, place)) is None:
        return None
    ink = drawing.edition.game.theme.palette["ink"]
    scene = drawing.art(path, ink, place, max(room))
    across, down = scene.size
    asked = [_length(picture.width, 180, across), _length(picture.height, 0, down)]
    scale = min(filter(None, asked), default=0)
    if not scale:
        dpi = drawing.edition.pictures.read(path, ink, place, max(room) > 100).dpi
        scale = _OWN_PIXEL if not is_vector(path) else _PIXEL * 96 / dpi if dpi else 60 / max(across, down)
        is_an_icon = across == down and (is_vector(path) or across <= 2 * _SYMBOL)
        is_small = max(across, down) * scale <= _SYMBOL * _OWN_PIXEL
        scale = min(scale, line / down) if line and (is_small or is_an_icon) else scale
    scale = min(scale, room.width / across, room.height / down)
    check_resolution(name, path, INCH / scale if across * scale > 30 else 300, scene, place, drawing)
    return drawing.edition.inked(scene, False), Size(across * scale, down * scale)


def _length(text: str, whole: float, own: float) -> float:
    """As a scale, from the picture's own length."""
    found = _LENGTH.fullmatch(text.strip().lower())
    return float(found[1]) * _UNITS.get(found[2], whole / 100) / own if found else 0
