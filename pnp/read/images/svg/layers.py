"""One layer or element of an SVG, alone; and an SVG with some of its colours changed."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from xml.etree.ElementTree import Element

from pnp.diagnostics.codes import ART_COLOUR, BAD_ART
from pnp.diagnostics.findings import quoted, suggest
from pnp.read.images.svg.colours import COLOURED
from pnp.read.images.svg.document import Document, by_id
from pnp.regexes import regex
from pnp.scene.colours import BLACK, Colour

_LABELS = ("{http://www.inkscape.org/namespaces/inkscape}label", "data-name")  # the second is Illustrator's
_LINK = regex(r"""(?:^|url\(["' ]*)#([^"' )]+)""")
_GROUPS = ("svg", "g", "a", "switch")


def isolate(root: Element, name: str, document: Document) -> None:
    """It keeps its place on the page, and shows even if it was hidden. A symbol has its own page."""
    named = by_id(root)
    known = {label: one for one in root.iter() for key in _LABELS if (label := one.get(key))} | named
    if (target := known.get(name)) is None:
        hint = suggest(
            name,
            known,
            f"use an id or a layer's name, such as {', '.join([*known][:8]) or 'one that you add'}",
        )
        raise BAD_ART.fault(document.place, f"this picture has no part called {quoted(name)}", hint)
    parents = {child: parent for parent in root.iter() for child in parent}
    line = [target]
    while line[-1] is not root:
        line.append(parents[line[-1]])
    root.attrib.pop("background-color", None)
    for element in line:
        element.attrib.pop("display", None)
        element.attrib.pop("visibility", None)
    definitions = Element("defs")
    definitions.extend(_used(line, named))
    if target.tag == "symbol" or any(one.tag not in _GROUPS for one in line[1:]):
        root.attrib |= {"viewBox": target.attrib["viewBox"]} if "viewBox" in target.attrib else {}
        for side in ("width", "height") if "viewBox" in target.attrib else ():
            root.attrib.pop(side, None)
        view = root.get("viewBox", "").replace(",", " ").split() if target.tag == "symbol" else []
        target.set("id", target.get("id", "pnp-part"))
        definitions.append(target)
        root[:] = [
            Element(
                "use",
                dict(zip(("x", "y", "width", "height"), view, strict=False)),
                href=f"#{target.get('id')}",
            )
        ]
    else:
        for child, parent in pairwise(line):
            parent[:] = [child]
    root.append(definitions)


def _used(line: Sequence[Element], named: dict[str, Element]) -> Iterator[Element]:
    """The gradients, clips and other elements that a part and its parents name, however indirectly."""
    waiting = [*line[0].iter(), *line[1:]]
    seen = set(waiting)
    for element in waiting:
        for name in (name for text in element.attrib.values() for name in _LINK.findall(text[:200])):
            if (other := named.get(name)) is not None and other not in seen:
                waiting += (inner := list(other.iter()))
                seen.update(inner)
                yield other


def recolour(root: Element, changes: Sequence[tuple[Colour, Colour]], document: Document) -> None:
    wanted, found = {old.hex: new for old, new in changes}, dict[str, None]()
    if BLACK.hex in wanted:  # it is the colour of whatever names none
        root.attrib.setdefault("fill", BLACK.hex)
    for element in root.iter():
        for key in sorted(element.attrib.keys() & COLOURED.keys()):
            if (text := element.attrib[key]).startswith("#"):
                found[text[:7]] = None
                if new := wanted.get(text[:7]):
                    element.set(key, new.faded(int(text[7:] or "ff", 16) / 255).css)
    for old in (old for old in wanted if old not in found):
        message = f"this picture has no {old} to recolour"
        document.findings.add(
            ART_COLOUR.at(document.place, message, f"use one of its colours: {', '.join([*found][:12])}")
        )
