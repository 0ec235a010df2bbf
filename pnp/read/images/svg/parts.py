"""The parts of an SVG that can be drawn. What is kept names nothing but the picture's own elements."""

import base64
import binascii
import re
from urllib.parse import unquote, unquote_to_bytes
from xml.etree.ElementTree import Element

from pnp.diagnostics.codes import ART_REFERENCE, BAD_ART, OUTSIDE_FOLDER
from pnp.diagnostics.findings import Fault, quoted
from pnp.read.images.paths import path_outline
from pnp.read.images.rasters import read_raster
from pnp.read.images.svg.colours import link_in
from pnp.read.images.svg.document import Document, by_id, own_size, view_box
from pnp.read.images.svg.layers import isolate
from pnp.read.images.svg.lettering import AS_PATHS, set_in_our_fonts
from pnp.read.images.svg.styles import styled
from pnp.read.images.svg.vectors import INHERITED
from pnp.read.yaml.nodes import too_deep

_PAINTS = ("linearGradient", "radialGradient", "pattern")
_DRAWN = frozenset(
    """svg g a defs symbol use switch path rect circle ellipse line polyline polygon image text tspan textPath
    stop clipPath mask marker filter linearGradient radialGradient pattern""".split()  # noqa: SIM905
)
_LINKED = {
    **dict.fromkeys(("fill", "stroke"), _PAINTS),
    **dict.fromkeys(("marker", "marker-start", "marker-mid", "marker-end"), ("marker",)),
    "clip-path": ("clipPath",),
    "mask": ("mask",),
    "filter": ("filter",),
}
_ONLY_IN_EDITORS = ("meshgradient", "meshGradient", "hatch", "solidcolor", "solidColor")
_ANIMATIONS = ("animate", "animateMotion", "animateTransform", "set")
_NOT_APPLIED = {
    "transform-box": "view-box",
    "backdrop-filter": "none",
    "mask-image": "none",
    "mask-mode": "match-source",
}
_MOST_NESTED = 2


def drawable(document: Document, data: bytes, depth: int = 0, part: str = "") -> Element:
    try:
        root = styled(document.parsed(data), document)
    except RecursionError:  # of brackets in its CSS
        raise too_deep(document.place) from None
    if part:
        isolate(root, part, document)
    view = view_box(root, document.place)
    undrawn = {f"#{name}": one.tag for name, one in by_id(root).items() if one.tag in _ONLY_IN_EDITORS}
    _prune(root, document)
    set_in_our_fonts(root, document)
    named = by_id(root)
    for element in list(root.iter()):
        _check_links(element, named, undrawn, document)
        if element.tag in ("image", "feImage") and "href" in element.attrib:
            _embed(element, named, document, depth)
        elif element.tag == "path":
            _check_path(element.get("d", "").removeprefix("none"), document)
    if (ground := root.get("background-color", "none")) != "none":
        area = dict(zip(("x", "y", "width", "height"), map(repr, view), strict=True))
        root.insert(0, Element("rect", {**INHERITED, **area, "fill": ground}))
    root.set("viewBox", " ".join(map(repr, view)))
    return root


def _prune(parent: Element, document: Document) -> None:
    """Leaves out what a browser would not draw, and reports what only pnp does not."""
    parent.attrib.pop("picture", None)
    if parent.tag == "switch":
        parent.tag, parent[:] = "g", _chosen(parent, document)
    kept: list[Element] = []
    for child in parent:
        if child.tag in _DRAWN or re.fullmatch("fe[A-Z][A-Za-z]+", child.tag):
            kept.append(child)
            _prune(child, document)
            continue
        if child.tag in ("foreignObject", "flowRoot") and _shows_something(child):
            hint = AS_PATHS if _words(child) else "export the picture again as plain SVG, or as PNG"
            message = (
                f"a {child.tag} cannot be drawn, and is left out, with {quoted(_words(child) or 'all in it')}"
            )
            document.differs(f"<{child.tag}", message, hint)
        if child.tag in _ANIMATIONS:
            _report_animation(f"<{child.tag}", document)
        if kept:  # in a text, what follows it is still printed
            kept[-1].tail = (kept[-1].tail or "") + (child.tail or "")
        else:
            parent.text = (parent.text or "") + (child.tail or "")
    parent[:] = kept
    if any(parent.get(name, "none") != "none" for name in ("animation", "animation-name")):
        _report_animation("animation", document)
    for name in (name for name, usual in _NOT_APPLIED.items() if parent.get(name, usual) != usual):
        if name != "transform-box" or "transform" in parent.attrib:
            document.differs(name, f"the property {name} is not applied", "export the picture as plain SVG")


def _report_animation(near: str, document: Document) -> None:
    document.differs(
        near, "this picture is animated, and is printed as it is drawn at rest", "export one frame"
    )


def _words(element: Element) -> str:
    own = [element.text or ""] if not element.tag.endswith(("style", "script")) else []
    return " ".join(" ".join([*own, *(f"{_words(child)} {child.tail or ''}" for child in element)]).split())


def _shows_something(element: Element) -> bool:
    is_shown = element.get("display") != "none"
    return is_shown and bool(_words(element) or (element.tag == "foreignObject" and len(element)))


def _chosen(switch: Element, document: Document) -> list[Element]:
    """Its first child that a reader of English can be shown. draw.io puts a text after each of its labels."""
    suitable = [
        child
        for child in switch
        if child.tag in (*_DRAWN, "foreignObject")
        and "xhtml" in child.get("requiredExtensions", "xhtml")
        and re.search(r"\ben\b", child.get("systemLanguage", "en"))
    ]
    fallback = next((child for child in suitable if child.tag != "foreignObject"), None)
    if fallback is None or fallback is suitable[0]:
        return suitable[:1]
    label, instead = _words(suitable[0]), _words(fallback)
    if fallback.tag != "image" and label.replace(" ", "") != instead.replace(" ", ""):
        message = f"the label {quoted(label)} is HTML, and its stand-in {quoted(instead)} is printed"
        document.differs("<foreignObject", message, AS_PATHS)
    return [fallback]


def _check_links(
    element: Element, named: dict[str, Element], undrawn: dict[str, str], document: Document
) -> None:
    """One that leads to nothing suitable is dropped, as in a browser."""
    for name in element.attrib.keys() & _LINKED.keys():
        if link := link_in(element.attrib[name]):
            target = named.get(key := unquote(link[0])[1:]) if link[0].startswith("#") else None
            if target is not None and target.tag in _LINKED[name]:
                element.set(name, f"url(#{key})" + (f" {link[1]}" if name == "filter" else ""))
                continue
            element.set(name, link[1] or "none")
            if link[0] in undrawn:
                document.differs(
                    link[0], f"a {undrawn[link[0]]} cannot be drawn", "export the picture as PNG"
                )
            else:
                _report_dangling(link[0], document)
    if element.tag in ("image", "feImage") or (address := element.attrib.pop("href", "").strip()) == "":
        return
    if address.startswith("#") and unquote(address[1:]) in named:
        element.set("href", unquote(address))
    elif address.startswith("#") and element.tag != "a":
        _report_dangling(address, document)
    elif element.tag != "a":
        raise _outside(address, document)


def _check_path(text: str, document: Document) -> None:
    try:
        path_outline(text)
    except ValueError:
        message = f"the path {quoted(text)} has a fault, and is drawn only as far as that"
        document.differs(text[:40], message, "mend it, or export the picture again")


def _report_dangling(address: str, document: Document) -> None:
    if not document.is_full:
        message = f"{quoted(address)} names nothing in this picture, and is ignored, as a browser does"
        document.findings.add(ART_REFERENCE.at(document.line_of(address), message, "correct the id"))


def _outside(address: str, document: Document) -> Fault:
    message = f"this picture links to {quoted(address)}"
    return OUTSIDE_FOLDER.fault(document.line_of(address), message, "embed that in the picture")


def _embed(element: Element, named: dict[str, Element], document: Document, depth: int) -> None:
    """Its address is always removed, so the rasteriser never sees one that the file gave."""
    address = element.attrib.pop("href").strip()
    if element.tag == "feImage" and re.fullmatch(r"#[\w.-]+", address) and address[1:] in named:
        element.set("href", address)
        return
    label, comma, content = address.partition(",")
    if address and not (comma and label.lower().startswith("data:")):
        raise _outside(address, document)
    try:
        data = unquote_to_bytes(content)
        data = base64.b64decode(data + b"==") if label.lower().strip().endswith(";base64") else data
        if b"<" in data[:8] and element.tag == "image" and depth < _MOST_NESTED:
            _nest(element, drawable(document, data, depth + 1), document)
        elif address:
            scene, findings, *_ = read_raster(data, document.place, document.pixels)
            document.findings += findings
            document.pixels += round(scene.size.width * scene.size.height)
            element.set("picture", key := str(len(document.pictures)))
            document.pictures[key] = scene
    except (Fault, binascii.Error) as error:
        if isinstance(error, Fault) and error.finding.code != BAD_ART.name:
            raise
        hint = "embed it again as PNG or JPEG"
        document.differs(address[:60], "an embedded picture cannot be read, and is left out", hint)


def _nest(image: Element, inner: Element, document: Document) -> None:
    """Makes an embedded SVG a part of the file, with ids of its own and no style from outside."""
    prefix, size = f"pnp-{document.elements}-", own_size(inner)
    for element in inner.iter():
        for name, text in element.attrib.items():
            if name in ("id", "href") or (name in _LINKED and text.startswith("url(")):
                element.set(name, prefix + text if name == "id" else text.replace("#", f"#{prefix}", 1))
    own = dict(zip(("width", "height"), map(repr, size), strict=True)) if size else {}
    frame: dict[str, str] = {
        name: image.attrib.pop(name)
        for name in ("x", "y", "width", "height", "preserveAspectRatio")
        if name in image.attrib
    }
    inner.attrib = {**INHERITED, "color": "#000000", **inner.attrib, **own, "x": "0", "y": "0", **frame}
    image.tag, image[:] = "g", [inner]
