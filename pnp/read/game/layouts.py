"""Reads layouts, from the options that `pnp.model.layout` declares."""

import re
from functools import cache
from typing import Any

from pnp.caching import latest
from pnp.diagnostics.codes import BAD_VALUE, MISSING_FILE, MISSING_KEY, UNKNOWN_KEY
from pnp.diagnostics.findings import Report, quoted, suggest
from pnp.expressions.evaluate import template_reads
from pnp.expressions.formulas import Formula, expression, varies
from pnp.model.game import Theme
from pnp.model.layout import (
    ELEMENTS,
    SHAPES,
    SHARED,
    Constant,
    Element,
    Layout,
    Loop,
    Option,
    Placement,
    Repetition,
)
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES, Folder
from pnp.read.yaml import values
from pnp.read.yaml.nodes import DEEPEST, Node, Scalar, YamlMap, parse_yaml, too_deep
from pnp.read.yaml.settings import Settings, data, scalar, yaml_list, yaml_map

STANDARD_LAYOUTS = ("text-card", "picture-card", "playing-card", "finished-card", "counter", "hex-tile")
_WORDED = ("message", "list of messages", "messages", "condition", "loop", "names")
_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


@cache
def options(kind: type) -> dict[str, tuple[str, Option]]:
    """Each setting that a class declares, and its field, by key. An element's own name is its first's key."""
    fields = (field for base in kind.__mro__ for field in vars(base).items())
    declared = [(name, value) for name, value in fields if isinstance(value, Option)]
    keys = [option.key or name for name, option in declared]
    if issubclass(kind, Element):
        keys[0] = next(name for name, element in ELEMENTS.items() if element is kind)
    return dict(zip(keys, declared, strict=True))


@cache
def keys_of(kind: type) -> list[str]:
    own = [part for key in options(kind) for part in (options(SHARED[key]) if key in SHARED else [key])]
    return own + list(options(Placement))


class LayoutReader:
    def __init__(self, folder: Folder, theme: Theme, report: Report) -> None:
        self.folder = folder
        self.theme = theme
        self.report = report
        self._files: dict[str, Layout | None] = {}  # None while the file is being read
        self._depth = 0

    def layout(self, node: Node, standard: str | None = None) -> Layout:
        """A list written in place, a file's name, or a standard layout's where there is a `standard`."""
        if not isinstance(node, Scalar):
            return _kept((node.place, standard), self.elements(node))
        if standard and node.text in ("", "standard", *STANDARD_LAYOUTS):
            name = node.text if node.text in STANDARD_LAYOUTS else standard
            file = Scalar(f"layouts/{name}.yaml", node.place)
            return LayoutReader(TEMPLATES, self.theme, self.report).layout(file)
        if standard and "." not in node.text and node.text not in self.folder.files():
            hint = suggest(node.text, ["standard", *STANDARD_LAYOUTS])
            raise MISSING_FILE.fault(node.place, f"there is no layout {quoted(node.text)}", hint)
        if not node.text:
            return ()
        if node.text not in self._files:
            self._files[node.text] = None
            try:
                text = self.folder.read_text(node.text, node.place)
                start = self.folder.start(node.text)
                self._files[node.text] = _kept(start, self.elements(parse_yaml(start, text)))
            finally:
                self._files[node.text] = self._files[node.text] or ()
        if (layout := self._files[node.text]) is None:
            raise BAD_VALUE.fault(node.place, f"{node.text} ends up using itself", "remove this use")
        return layout

    def elements(self, node: Node) -> Layout:
        if self._depth >= DEEPEST:
            raise too_deep(node.place)
        entries, found = yaml_list(node, "a layout"), []
        self._depth += 1
        for entry in entries:
            with self.report.catching():
                found.append(self._element(entry))
        self._depth -= 1
        return tuple(found)

    def _element(self, node: Node) -> Element:
        mapping = yaml_map(node, "an element")
        name = next((key for key in mapping.entries if key in ELEMENTS), None)
        if name is None:
            first = next(iter(mapping.entries), "")
            code = UNKNOWN_KEY if first else MISSING_KEY
            message = f"there is no element {quoted(first)}" if first else "this element is empty"
            raise code.fault(mapping.place, message, suggest(first, ELEMENTS))
        kind: Any = ELEMENTS[name]
        settings = Settings(mapping, name, keys_of(kind), self.report)
        placement = Placement(place=mapping.place, **self._options(Placement, settings))
        element: Element = kind(placement=placement, **self._options(kind, settings))
        return element

    def repetition(self, settings: Settings) -> Repetition:
        return Repetition(place=settings.place, **self._options(Repetition, settings))

    def _options(self, kind: type, settings: Settings) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, (name, (value_kind, default, _)) in options(kind).items():
            node = settings.nodes.get(key)
            if node is None and default is not None:
                node = Scalar(default, settings.place)
            if key in SHARED:
                if node is not None:
                    settings.nodes.setdefault("stroke", node)
                found[name] = SHARED[key](**self._options(SHARED[key], settings))
            else:
                found[name] = None if node is None else self._option(value_kind, key, node)
        return found

    def _option(self, kind: str, key: str, node: Node) -> Any:
        match kind:
            case "elements":
                return self.elements(node)
            case "part":
                return self.layout(scalar(node, key))
            case "track space":
                return self.layout(node, "track-space")
            case "shape":
                return self._shape(node)
        if kind in _WORDED:
            return _wording(kind, key, node)
        convert = values.Converter(kind, key, node.place, self.theme)
        if varies(written := _written(node)):
            return Formula(node.place, written, convert)
        return Constant(node.place, convert(data(node)))

    def _shape(self, node: Node) -> Element:
        """`clip: circle` is short for `clip: {circle: none}`."""
        if isinstance(node, Scalar):
            node = YamlMap.of(node.place, {node.text: Scalar("", node.place)})
        if not isinstance(shape := self._element(node), SHAPES):
            hint = "use rect, circle, ellipse, polygon, path, outline or region"
            raise BAD_VALUE.fault(node.place, "only a shape can clip", hint)
        return shape


def _wording(kind: str, key: str, node: Node) -> Any:
    """An option that is made of messages or expressions."""
    match kind:
        case "message":
            return _message(node, key)
        case "list of messages":
            return tuple(_message(entry, key) for entry in yaml_list(node, key))
        case "messages":
            return tuple((name, _message(entry, name)) for name, entry in yaml_map(node, key).entries.items())
        case "condition":
            return expression(scalar(node, key).source)
        case "loop":
            return _loop(scalar(node, key))
    names = yaml_map(node, key).entries
    return tuple((name, Formula(entry.place, _written(entry))) for name, entry in names.items())


def _message(node: Node, key: str) -> Source:
    template_reads(source := scalar(node, key).source)
    return source


def _loop(node: Scalar) -> Loop:
    found = _LOOP.fullmatch(node.text)
    if not found:
        raise BAD_VALUE.fault(node.place, f"for cannot be {quoted(node.text)}", "write for: n in range(3)")
    return Loop(tuple(re.findall(r"\w+", found[1])), expression(Source(found[2], node.place)))


def _written(node: Node) -> Any:
    return data(node, lambda leaf: leaf.source)


@latest
def _kept(_where: object, layout: Layout) -> Layout:
    """The layout that was last read from there, if it is equal: it may have been compiled, and drawn."""
    return layout
