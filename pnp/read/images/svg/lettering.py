"""An SVG's text is set in pnp's own fonts, so that it is the same on every computer."""

import re
from functools import cache
from xml.etree.ElementTree import Element

from pnp.diagnostics.codes import BAD_ART
from pnp.diagnostics.findings import quoted
from pnp.read.images.svg.document import Document
from pnp.regexes import regex
from pnp.scene import FontFile
from pnp.text.fonts import FAMILIES, MONOSPACE, bundled_family, font_of
from pnp.text.symbols import symbol_files, visible

_SANS, _SERIF, _MONO = "Fira Sans", "Spectral", MONOSPACE.name
_OURS = {name.lower(): name for name in (_SANS, _SERIF, _MONO, "Marcellus", "Alfa Slab One")}
_GENERIC = {
    "": _SANS,
    "sans-serif": _SANS,
    "sans": _SANS,
    "system-ui": _SANS,
    "serif": _SERIF,
    "monospace": _MONO,
}
_KINDS = {
    _MONO: regex("mono|courier|consol"),
    _SERIF: regex(r"(?<!sans.)serif|times|georgia|garamond|palatino|baskerville|minion|cambria"),
}
_SHORTHAND = regex(r"(.*?[0-9](?:px|pt|em|rem|%|mm)(?:\s*/\s*\S+)?\s)(.*)", re.DOTALL)
AS_PATHS = "convert the text to paths in your editor"


@cache
def font_files() -> list[FontFile]:
    families = (*map(bundled_family, FAMILIES), MONOSPACE)
    return list(dict.fromkeys([*(file for family in families for file in family.styles), *symbol_files()]))


def set_in_our_fonts(element: Element, document: Document, wanted: str = "", is_text: bool = False) -> None:
    if found := _SHORTHAND.fullmatch(element.get("font", "")[:300]):
        element.set("font", f"{found[1]}'{_chosen(wanted := found[2])}'")
    if "font-family" in element.attrib:
        element.set("font-family", f"'{_chosen(wanted := element.attrib['font-family'])}'")
    if element.get("display") == "none":
        return
    is_text = is_text or element.tag == "text"
    words = "".join(filter(None, (element.text, *(child.tail for child in element)))) if is_text else ""
    if words.strip():
        first = _names(wanted)[0]
        if first.lower() not in (*_OURS, *_GENERIC):
            message = f"text in the font {quoted(first)} is set in {_chosen(wanted)}, and may take other room"
            document.differs(first, message, AS_PATHS)
        for char in sorted(set(visible("".join(words.split())))):
            if not any(font_of(file).has(char) for file in font_files()):
                raise BAD_ART.fault(
                    document.line_of(char), f"{quoted(char)} is in none of the fonts", AS_PATHS
                )
    for child in element:
        set_in_our_fonts(child, document, wanted, is_text)


def _names(families: str) -> list[str]:
    return [name.strip(" '\"\n\t") for name in families.split(",")]


def _chosen(families: str) -> str:
    """The first that pnp has; or else one of the same kind."""
    for name in map(str.lower, _names(families)):
        if ours := _OURS.get(name) or _GENERIC.get(name):
            return ours
    return next((ours for ours, pattern in _KINDS.items() if pattern.search(families.lower())), _SANS)
