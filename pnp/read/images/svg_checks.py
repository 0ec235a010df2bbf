"""Refuses an SVG that would reach outside the game, exhaust the computer, or silently lose a part."""

import re
from collections.abc import Iterator
from functools import cache
from xml.etree import ElementTree

from pnp.diagnostics.codes import BAD_ART, OUTSIDE_FOLDER, OVER_LIMIT
from pnp.diagnostics.findings import Place, quoted
from pnp.read.images.paths import path_outline
from pnp.read.images.svg import link_of, properties, tag_of
from pnp.read.yaml.nodes import DEEPEST, MOST_NODES, too_deep
from pnp.scene.colours import css_colour
from pnp.text.fonts import FALLBACK, family_font

_NOT_COLOURS = ("none", "currentColor", "transparent", "inherit")


def check_svg(root: ElementTree.Element, data: bytes, place: Place) -> None:
    def line_of(text: str) -> Place:
        return place._replace(line=data.count(b"\n", 0, max(0, data.find(text.encode()))) + 1)

    if link := next(_outside_links(root), None):
        message = f"this picture links to {quoted(link)}"
        raise OUTSIDE_FOLDER.fault(line_of(link), message, "embed it as a PNG or JPEG")
    _check_weight(root, place)
    ids = {element.get("id") for element in root.iter()}
    for text, fault, cure in (loss for element in root.iter() for loss in _losses(element, ids)):
        raise BAD_ART.fault(line_of(text), f"{quoted(text)} {fault}", cure)


def _outside_links(root: ElementTree.Element) -> Iterator[str]:
    """The rasteriser would follow a link to any file on the computer."""
    for element in (element for element in root.iter() if tag_of(element) != "a"):
        links = (value for name, value in element.attrib.items() if name.rpartition("}")[2] == "href")
        yield from (link for link in links if not re.match(r"#|data:image/(png|jpe?g);", link))


def _losses(element: ElementTree.Element, ids: set[str | None]) -> Iterator[tuple[str, str, str]]:
    """What a renderer would skip or blacken without a word: its text, the fault and the cure."""
    tag, style, outline = tag_of(element), properties(element), "convert the text to paths in your editor"
    words = "".join(element.itertext()) if tag in ("text", "flowRoot", "foreignObject") else ""
    for char in "".join(words.split()):
        if tag != "text":
            yield tag, "holds text that cannot be drawn", outline
        elif not family_font(FALLBACK).has(char):
            yield char, "is in none of the fonts", outline
    paints = [style.get(name, "none") for name in ("fill", "stroke", "stop-color")]
    for paint in paints:
        if re.fullmatch(r"#?\w+|var\(.*", paint) and paint not in _NOT_COLOURS and not css_colour(paint):
            yield paint, "is not a colour", 'write a CSS name, or a code such as "#b8321f"'
    references = [paint for paint in paints if paint.startswith("url")]
    references += [link_of(element) or ""] if tag == "use" else []
    for name in re.findall(r"#([^)\"'\s]+)", " ".join(references)):
        if name not in ids:
            yield f"#{name}", "names nothing in this picture", "correct the id"
    try:
        path_outline(element.get("d", "") if tag == "path" else "")
    except ValueError:
        yield element.get("d", "")[:40], "is not path data", "mend it, or export the picture again"


def _check_weight(root: ElementTree.Element, place: Place) -> None:
    """Count the elements as drawn: each `use` may double them, or lead back to itself."""
    by_id = {f"#{element.get('id')}": element for element in root.iter()}

    @cache
    def weight(element: ElementTree.Element, depth: int) -> int:
        if depth > DEEPEST:
            raise too_deep(place)
        used = by_id.get(link_of(element) or "") if tag_of(element) == "use" else None
        return 1 + sum(weight(child, depth + 1) for child in (element if used is None else [used]))

    if weight(root, 0) > MOST_NODES:
        message = f"this picture is past the limit of {MOST_NODES:,} elements"
        raise OVER_LIMIT.fault(place, message, "simplify it")
