"""Reads layouts, from the options that `pnp.model.layout` declares."""

import inspect
import re
from collections.abc import Callable, Mapping
from dataclasses import Field, fields
from functools import partial
from typing import Any

from pnp.expressions import evaluate
from pnp.expressions.boards import cells_in
from pnp.expressions.cells import Cell
from pnp.expressions.memo import remembering
from pnp.findings import BAD_VALUE, MISSING_FILE, MISSING_KEY, UNKNOWN_KEY, Place, Report, quoted, suggest
from pnp.model.game import Theme
from pnp.model.layout import (
    ELEMENTS,
    SHAPES,
    SHARED,
    Element,
    Layout,
    Loop,
    Placement,
    Repetition,
    Scope,
    Value,
)
from pnp.model.source import Source
from pnp.read import values
from pnp.read.folder import TEMPLATES, Folder
from pnp.read.nodes import DEEPEST, Listing, Node, Scalar, Table, parse_yaml, too_deep
from pnp.read.paths import path_outline
from pnp.read.settings import Settings, Unsuitable, converted, data, listing, scalar, table
from pnp.scene import Family
from pnp.text.fonts import FAMILIES, bundled_family

STANDARD_LAYOUTS = ("text-card", "picture-card", "playing-card", "counter", "hex-tile")
_LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


def options(kind: type) -> dict[str, Field[Any]]:
    """The settings that a class declares, by key. An element's own name is the key of its first."""
    own = inspect.get_annotations(kind)  # before those that it inherits
    declared = sorted(
        (field for field in fields(kind) if field.metadata), key=lambda field: field.name not in own
    )
    keys = [field.metadata["key"] or field.name for field in declared]
    if issubclass(kind, Element):
        keys[0] = next(name for name, element in ELEMENTS.items() if element is kind)
    return dict(zip(keys, declared, strict=True))


def keys_of(kind: type[Element]) -> list[str]:
    own = [part for key in options(kind) for part in (options(SHARED[key]) if key in SHARED else [key])]
    return own + list(options(Placement))


class LayoutReader:
    def __init__(self, folder: Folder, theme: Theme, report: Report) -> None:
        self.folder = folder
        self.theme = theme
        self.report = report
        self._files: dict[str, Layout | None] = {}  # None while the file is being read
        self._depth = 0
        palette = values.Palette(theme.palette)
        self._converters: dict[str, Callable[[Any], Any]] = {
            **_CONVERTERS,
            "colour": palette.colour,
            "ink": palette.ink,
            "fill": palette.fill,
            "font": self._font,
        }

    def layout(self, node: Node, standard: str | None = None) -> Layout:
        """A list written in place, a file's name, or a standard layout's where there is a `standard`."""
        if not isinstance(node, Scalar):
            return self.elements(node)
        if standard and node.text in ("", "standard", *STANDARD_LAYOUTS):
            name = node.text if node.text in STANDARD_LAYOUTS else standard
            return LayoutReader(TEMPLATES, self.theme, self.report).layout(
                Scalar(f"layouts/{name}.yaml", node.place)
            )
        if standard and "." not in node.text and not self.folder.has(node.text):
            hint = suggest(node.text, ["standard", *STANDARD_LAYOUTS])
            raise MISSING_FILE.fault(node.place, f"there is no layout {quoted(node.text)}", hint)
        if not node.text:
            return ()
        if node.text not in self._files:
            self._files[node.text] = None
            try:
                text = self.folder.read_text(node.text, node.place)
                self._files[node.text] = self.elements(parse_yaml(text, Place(self.folder.label(node.text))))
            finally:
                self._files[node.text] = self._files[node.text] or ()
        if (layout := self._files[node.text]) is None:
            raise BAD_VALUE.fault(node.place, f"{node.text} ends up using itself", "remove this use")
        return layout

    def elements(self, node: Node) -> Layout:
        if self._depth >= DEEPEST:
            raise too_deep(node.place)
        entries, found = listing(node, "a layout"), []
        self._depth += 1
        for entry in entries:
            with self.report.catching():
                found.append(self._element(entry))
        self._depth -= 1
        return tuple(found)

    def _element(self, node: Node) -> Element:
        mapping = table(node, "an element")
        name = next((key for key in mapping.entries if key in ELEMENTS), None)
        if name is None:
            first = next(iter(mapping.entries), "")
            code, message = (
                (UNKNOWN_KEY, f"there is no element {quoted(first)}")
                if first
                else (MISSING_KEY, "this element is empty")
            )
            raise code.fault(mapping.place, message, suggest(first, ELEMENTS))
        kind = ELEMENTS[name]
        settings = Settings(mapping, name, keys_of(kind), self.report)
        return kind(
            Placement(mapping.place, **self._options(Placement, settings)), **self._options(kind, settings)
        )

    def repetition(self, settings: Settings) -> Repetition:
        return Repetition(settings.place, **self._options(Repetition, settings))

    def _options(self, kind: type, settings: Settings) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, field in options(kind).items():
            default, node = field.metadata["default"], settings.nodes.get(key)
            if node is None and default is not None:
                node = Scalar(default, settings.place)
            if key in SHARED:
                if node is not None:
                    settings.nodes.setdefault("stroke", node)
                found[field.name] = SHARED[key](**self._options(SHARED[key], settings))
            else:
                found[field.name] = None if node is None else self._option(field.metadata["kind"], key, node)
        return found

    def _option(self, kind: str, key: str, node: Node) -> Any:
        structured: dict[str, Callable[[], Any]] = {
            "elements": lambda: self.elements(node),
            "part": lambda: self.layout(scalar(node, key)),
            "track space": lambda: self.layout(node, "track-space"),
            "shape": lambda: self._shape(node),
            "message": lambda: _message(node, key),
            "list of messages": lambda: tuple(_message(entry, key) for entry in listing(node, key)),
            "messages": lambda: {
                name: _message(entry, name) for name, entry in table(node, key).entries.items()
            },
            "condition": lambda: _expression(scalar(node, key).source),
            "loop": lambda: _loop(scalar(node, key)),
            "names": lambda: {
                name: Value(entry.place, _computed(entry, True), _names(entry))
                for name, entry in table(node, key).entries.items()
            },
        }
        if kind in structured:
            return structured[kind]()
        return _value(node, key, self._converters.get(kind) or values.one_of(*kind.split("|")))

    def _shape(self, node: Node) -> Element:
        """`clip: circle` is short for `clip: {circle: none}`."""
        if isinstance(node, Scalar):
            node = Table(node.place, {node.text: Scalar("", node.place)}, {node.text: node.place})
        if not isinstance(shape := self._element(node), SHAPES):
            raise BAD_VALUE.fault(
                node.place,
                "only a shape can clip",
                "use rect, circle, ellipse, polygon, path, outline or region",
            )
        return shape

    def _font(self, value: Any) -> Family:
        if (name := values.word(value)) in self.theme.fonts:
            return self.theme.fonts[name]
        if name not in FAMILIES:
            raise Unsuitable("", suggest(name, [*self.theme.fonts, *FAMILIES]))
        return bundled_family(name)


_CONVERTERS: Mapping[str, Callable[[Any], Any]] = {
    "area": values.area,
    "cell shapes": lambda value: [cell.corners for cell in cells_in(value)],
    "count": values.whole(1, 1000),
    "list of numbers": lambda value: tuple(
        map(values.number, values.several(value or [], (), "a list of numbers"))
    ),
    "rows": values.whole(0, 500),
    "scale": values.scale,
    "strands": values.whole(1, 40),
    "numbers": values.numbers,
    "size": values.size,
    "spacing": values.spacing,
    "corners": values.whole(3, 360),
    "distance": values.distance,
    "distances": values.distances,
    "extent": values.extent,
    "factor": values.within(0.7, 5),
    "flag": values.flag,
    "fraction": values.within(0, 1),
    "length": values.length,
    "margins": values.margins,
    "number": values.number,
    "outline": lambda value: path_outline(values.word(value)),
    "spot": values.spot,
    "spots": values.spots,
    "type size": values.type_size,
    "word": values.word,
}


def _message(node: Node, key: str) -> Source:
    evaluate.check_template(source := scalar(node, key).source)
    return source


def _expression(source: Source) -> Value[Any]:
    """An expression, with or without its braces."""
    bare = evaluate.bare(source)
    evaluate.check_expression(bare)
    names = evaluate.names_in(f"{{{{ {bare.text} }}}}")
    if bare.text.strip() in names:  # a bare name
        name = bare.text.strip()
        return Value(
            source.place,
            lambda scope: scope[name] if name in scope else evaluate.evaluate(bare, scope),
            names,
        )
    return Value(source.place, remembering(partial(evaluate.evaluate, bare), names, plain_only=True), names)


def _loop(node: Scalar) -> Loop:
    found = _LOOP.fullmatch(node.text)
    if not found:
        raise BAD_VALUE.fault(node.place, f"for cannot be {quoted(node.text)}", "write for: n in range(3)")
    return Loop(tuple(re.findall(r"\w+", found[1])), _expression(Source(found[2], node.place)))


def _value(node: Node, key: str, convert: Callable[[Any], Any]) -> Value[Any]:
    if not _varies(node):
        constant = converted(data(node), convert, key, node.place)
        return Value(node.place, lambda _: constant)
    compute, names = _computed(node), _names(node)
    return Value(
        node.place,
        remembering(lambda scope: converted(compute(scope), convert, key, node.place), names),
        names,
    )


def _names(node: Node) -> frozenset[str]:
    if isinstance(node, Scalar):
        return evaluate.names_in(node.text)
    return frozenset[str]().union(
        *map(_names, node.entries if isinstance(node, Listing) else node.entries.values())
    )


def _varies(node: Node) -> bool:
    if isinstance(node, Scalar):
        return evaluate.is_template(node.text)
    return any(map(_varies, node.entries if isinstance(node, Listing) else node.entries.values()))


def _computed(node: Node, as_cells: bool = False) -> Callable[[Scope], Any]:
    """What a node stands for. With `as_cells`, its text is like a table's: it adds and is translated."""
    if isinstance(node, Listing):
        parts = [_computed(entry, as_cells) for entry in node.entries]
        return lambda scope: [part(scope) for part in parts]
    if isinstance(node, Table):
        named = {key: _computed(entry, as_cells) for key, entry in node.entries.items()}
        return lambda scope: {key: part(scope) for key, part in named.items()}
    if evaluate.lone_expression(node.text):
        return _expression(node.source).evaluate
    if _varies(node):
        evaluate.check_template(node.source)
        return lambda scope: evaluate.render(node.text, [node.place], scope)
    constant = Cell(node.source) if as_cells else node.text
    return lambda _: constant
