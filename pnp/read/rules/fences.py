"""The blocks of a game's rules that pnp draws: figures, the table of contents and the list of components."""

import difflib
from collections.abc import Iterator
from functools import cache, partial

from pnp.diagnostics.codes import RULES_DOUBT
from pnp.diagnostics.findings import Finding, Place, quoted
from pnp.geometry.units import Size
from pnp.model import book
from pnp.model.book import Block
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES
from pnp.read.game.layouts import LayoutReader
from pnp.read.images.names import from_page
from pnp.read.yaml import values
from pnp.read.yaml.nodes import Scalar, YamlList, YamlMap, parse_yaml
from pnp.read.yaml.settings import Settings, scalar, yaml_list
from pnp.regexes import regex

FENCES = {
    "figure": ("size", "caption", "draw"),
    "contents": ("depth", "wide"),
    "components": ("each", "scale"),
}
_PICTURE = regex(r"!\[((?:(?!\]\().)*+)\]\(((?:(?!\]\().)+?)(?: +\"[^\"]*\")?\)")
_PICTURE_SIZE = Size(84, 56)


def own_fence(kind: str, text: str, place: Place, layouts: LayoutReader) -> Block:
    content = parse_yaml(place._replace(line=place.line + 1), text)
    settings, empty = Settings(content, kind, FENCES[kind], layouts.report), Source("", place)
    if kind == "contents":
        depth = settings.get("depth", values.whole(1, 3), 1)
        return book.Contents(empty, depth, settings.get("wide", values.flag, True))
    if kind == "components":
        each = (scalar(entry, "each").source for entry in yaml_list(settings.optional("each"), "each"))
        return book.Inventory(empty, tuple(each), settings.get("scale", values.within(0.4, 2), 1.0))
    caption = settings.text("caption").text
    read = partial(layouts.layout, settings.node("draw", "[{piece: cards}]"))
    layout = cache(read) if layouts.folder is TEMPLATES else read()
    return book.Figure(Source(caption, place), settings.require("size", values.size, "80x40"), layout)


def report_misspelt(kind: str, place: Place) -> Iterator[Finding]:
    for meant in difflib.get_close_matches(kind.lower()[:40], FENCES, 1, 0.75):
        yield RULES_DOUBT.at(
            place, f"a block of {quoted(kind)} is printed as code", f'did you mean "{meant}"?'
        )


def drawn_picture(block: Block, layouts: LayoutReader) -> book.Figure | None:
    """In a game's rules, a picture that is a paragraph of its own is a figure, as wide as a column."""
    text, place, _ = block.text
    found = (
        isinstance(block, book.Paragraph)
        and not block.bullet
        and block.callout is None
        and _PICTURE.fullmatch(text)
    )
    if not found or found[2].count(")") != found[2].count("("):
        return None
    file = from_page(found[2].strip("<>"), place.file, layouts.folder)
    layout = YamlList(place, [YamlMap.of(place, {"art": Scalar(file, place)})])
    return book.Figure(Source(found[1], place), _PICTURE_SIZE, layouts.elements(layout))
