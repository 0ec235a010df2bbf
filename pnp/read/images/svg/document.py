"""An SVG file's XML, its lengths, and what has been found in it."""

from functools import cache
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from pnp.diagnostics.codes import ART_DIFFERS, BAD_ART, OVER_LIMIT
from pnp.diagnostics.findings import Place, Report
from pnp.geometry import Box
from pnp.geometry.units import INCH, Size
from pnp.read.folder import place_of_byte
from pnp.read.images.svg.not_vectors import Feature, NotVector
from pnp.read.yaml.nodes import DEEPEST, MOST_NODES, too_deep
from pnp.regexes import regex
from pnp.scene import Scene

NAMESPACE = "http://www.w3.org/2000/svg"
PIXELS_AN_INCH = 96
_UNITS = {"": 1, "px": 1, "in": 96, "cm": 960 / INCH, "mm": 96 / INCH, "pt": 96 / 72, "pc": 16}
_LENGTH = regex(r"([+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]+)?)([a-zA-Z%]*)")
_MOST_FINDINGS = 50


class Document:
    """A file, with the SVG files that are embedded in it."""

    def __init__(self, data: bytes, place: Place) -> None:
        self.data, self.place = data, place
        self.findings = Report()
        self.pictures: dict[str, Scene] = {}  # those embedded, by the key in their element's `picture`
        self.elements = self.pixels = 0

    def line_of(self, text: str) -> Place:
        return place_of_byte(max(0, self.data.find(text.encode())), self.data, self.place)

    @property
    def is_full(self) -> bool:
        return len(self.findings) >= _MOST_FINDINGS

    def differs(self, near: str, message: str, hint: str) -> None:
        """`near` is some text of the file, to give the line."""
        if not self.is_full and all(finding.message != message for finding in self.findings):
            self.findings.add(ART_DIFFERS.at(self.line_of(near), message, hint))

    def parsed(self, data: bytes) -> Element:
        """SVG's own tags lose their namespace, and so does `xlink:href`."""
        try:
            root = ElementTree.fromstring(data)
        except (ElementTree.ParseError, LookupError, ValueError) as error:
            place = self.place._replace(
                line=getattr(error, "position", (1, 0))[0] if data is self.data else 1
            )
            raise BAD_ART.fault(
                place, f"this is not valid SVG: {error}", "mend it, or export it again"
            ) from None
        for element in root.iter():
            element.tag = element.tag.removeprefix(f"{{{NAMESPACE}}}")
            if link := element.attrib.pop("{http://www.w3.org/1999/xlink}href", None):
                element.attrib.setdefault("href", link)
        self.count(_weight(root, self.place))
        return root

    def count(self, elements: int) -> None:
        self.elements += elements
        if self.elements > MOST_NODES:
            message = f"this picture is past the limit of {MOST_NODES:,} elements"
            raise OVER_LIMIT.fault(self.place, message, "simplify it")


def by_id(root: Element) -> dict[str, Element]:
    """Of two with one id, a browser takes the first."""
    return {name: element for element in reversed(list(root.iter())) if (name := element.get("id"))}


def _weight(root: Element, place: Place) -> int:
    """Counts the elements as drawn: each `use` may double them, or lead back to itself."""
    named = by_id(root)

    @cache
    def weight(element: Element, depth: int) -> int:
        if depth > DEEPEST:
            raise too_deep(place)
        used = named.get(element.get("href", "").strip()[1:]) if element.tag == "use" else None
        return 1 + sum(weight(child, depth + 1) for child in (*element, *([] if used is None else [used])))

    return weight(root, 0)


def length(text: str, whole: float | None = None) -> float:
    """In the picture's own units. A percentage is of the `whole`."""
    found = _LENGTH.fullmatch(text.strip())
    unit = found and (whole / 100 if found[2] == "%" and whole is not None else _UNITS.get(found[2].lower()))
    if not found or unit is None or not abs(number := float(found[1]) * unit) < 1e7:
        raise NotVector(Feature.UNIT)
    return number


def lengths(text: str, whole: float | None = None) -> list[float]:
    return [length(found[0], whole) for found in _LENGTH.finditer(text)]


def own_size(root: Element) -> Size | None:
    """In CSS pixels, if it gives both its width and its height."""
    try:
        size = Size(length(root.get("width", "")), length(root.get("height", "")))
    except NotVector:
        return None
    return size if 1e-4 < size.width / max(size.height, 1e-9) < 1e4 and size.height > 1e-6 else None


def own_view(element: Element) -> Box | None:
    """A viewBox that makes no sense is ignored, as in a browser."""
    try:
        view = Box(*lengths(element.get("viewBox", "")))
    except (TypeError, NotVector):
        return None
    return view if min(view.width, view.height) > 1e-6 else None


def view_box(root: Element, place: Place) -> Box:
    view = own_view(root) or ((size := own_size(root)) and Box(0, 0, *size))
    if root.tag != "svg" or not view:
        raise BAD_ART.fault(place, "this picture has no size", 'give its <svg> a viewBox="0 0 w h"')
    return view
