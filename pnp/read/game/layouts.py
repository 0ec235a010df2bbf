"""Reads layouts, from the options that `pnp.model.layout` declares."""

import re
from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from pnp.diagnostics.codes import BAD_VALUE, MISSING_FILE, MISSING_KEY, UNKNOWN_KEY
from pnp.diagnostics.findings import Place, Report, quoted, suggest
from pnp.expressions.evaluate import template_reads
from pnp.expressions.formulas import Formula, expression, varies
from pnp.expressions.scopes import reads_of
from pnp.geometry.units import DPI
from pnp.model.game import Theme
from pnp.model.layout import (
    ELEMENTS,
    SHAPES,
    SHARED,
    Constant,
    Element,
    Layout,
    Loop,
    Names,
    Option,
    Options,
    Placement,
    Repetition,
    Text,
    TextStyle,
    Use,
)
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES, Folder
from pnp.read.game.option_kinds import Converter
from pnp.read.yaml import values
from pnp.read.yaml.nodes import DEEPEST, Node, Scalar, YamlList, YamlMap, parse_yaml, too_deep
from pnp.read.yaml.settings import Settings, data, scalar, yaml_list, yaml_map
from pnp.regexes import regex

STANDARD_LAYOUTS = ("text-card", "picture-card", "playing-card", "finished-card", "counter", "hex-tile")
PART_KEYS = ("parameters", "draw")
_WORDED = ("message", "list of messages", "messages", "condition", "loop", "names")
_LOOP = regex(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\s+(.+)", re.DOTALL)


@cache
def options(kind: type[Options]) -> dict[str, tuple[str, Option]]:
    """Each setting that a class declares, and its field, by key. An element's own name is its first's key."""
    keys = [option.key or name for name, option in kind.declared]
    if issubclass(kind, Element):
        keys[0] = next(name for name, element in ELEMENTS.items() if element is kind)
    return dict(zip(keys, kind.declared, strict=True))


@cache
def keys_of(kind: type) -> list[str]:
    own = [
        part
        for key, (_, one) in options(kind).items()
        for part in (options(SHARED[one.kind]) if one.kind in SHARED else [key])
    ]
    return own + list(options(Placement))


STYLE_KEYS = (*list(options(Text))[1:], "shadow")


class _Part(NamedTuple):
    layout: Layout = ()
    parameters: YamlMap | None = None  # with the default of each, if it declares them
    texts: "_Texts" = ()  # its own, and those of the files that it uses


_Texts = tuple[tuple[str, str | None], ...]  # of files, by name; None for one that has a finding


class _Read(NamedTuple):
    """A layout, and all that it was read from."""

    layout: Layout
    inputs: object
    texts: _Texts


_LAST_READ: dict[object, _Read] = {}  # by where it is written


class LayoutReader:
    def __init__(self, folder: Folder, theme: Theme, report: Report, dpi: float = DPI) -> None:
        self.folder = folder
        self.theme = theme
        self.report = report
        self.dpi = dpi
        self._files: dict[str, _Part | None] = {}  # None while the file is being read
        self._used: list[tuple[str, str | None]] = []  # the `texts` of each, whenever it is used
        self._texts: dict[str, str | None] = {}
        self._depth = 0

    def at(self, dpi: float) -> "LayoutReader":
        return self if dpi == self.dpi else LayoutReader(self.folder, self.theme, self.report, dpi)

    def layout(self, node: Node, standard: str | None = None) -> Layout:
        """A list written in place, a file's name, or a standard layout's where there is a `standard`."""
        if not isinstance(node, Scalar):
            return self._kept((node.place, standard), node)
        if standard and node.text in ("", "standard", *STANDARD_LAYOUTS):
            name = node.text if node.text in STANDARD_LAYOUTS else standard
            file = Scalar(f"layouts/{name}.yaml", node.place)
            return LayoutReader(TEMPLATES, self.theme, self.report).layout(file)
        if standard and "." not in node.text and node.text not in self.folder.files():
            hint = suggest(node.text, ["standard", *STANDARD_LAYOUTS])
            raise MISSING_FILE.fault(node.place, f"there is no layout {quoted(node.text)}", hint)
        if (part := self._part(node)).parameters:
            return self.layout(YamlList(node.place, [YamlMap.of(node.place, {"use": node})]), node.text)
        return part.layout

    def _kept(self, where: object, node: Node) -> Layout:
        """The very layout that was last read there, if it is equal: it may have been compiled, and drawn.

        Unless it had a finding, it is not even read again until it changes, or a file that it uses does.
        """
        last, inputs = _LAST_READ.get(where), (node, self.theme, self.dpi, self._depth)
        if (
            last
            and last.inputs == inputs
            and all(text and text == self._text_of(name) for name, text in last.texts)
        ):
            self._used += last.texts
            return last.layout
        findings, used = len(self.report), len(self._used)
        layout = self.elements(node)
        layout = last.layout if last and last.layout == layout else layout
        is_sound = len(self.report) == findings
        _LAST_READ[where] = _Read(
            layout, inputs if is_sound else None, tuple(dict.fromkeys(self._used[used:]))
        )
        return layout

    def _text_of(self, name: str) -> str | None:
        """None if it cannot be read."""
        if name not in self._texts:
            self._texts[name] = Report().attempt(lambda: self.folder.read_text(name, Place("")))
        return self._texts[name]

    def _part(self, name: Scalar) -> _Part:
        if not name.text:
            return _Part()
        if name.text not in self._files:
            self._files[name.text] = None
            try:
                self._files[name.text] = self._read_part(name)
            finally:
                self._files[name.text] = self._files[name.text] or _Part(texts=((name.text, None),))
        if (part := self._files[name.text]) is None:
            raise BAD_VALUE.fault(name.place, f"{name.text} ends up using itself", "remove this use")
        self._used += part.texts
        return part

    def _read_part(self, name: Scalar) -> _Part:
        findings, used = len(self.report), len(self._used)
        start, text = self.folder.start(name.text), self.folder.read_text(name.text, name.place)
        node, parameters = parse_yaml(start, text), None
        if isinstance(node, YamlMap) and node.entries.keys() & PART_KEYS:
            settings = Settings(node, name.text, PART_KEYS, self.report)
            node, parameters = settings.node("draw", "[{rect: red}]"), settings.mapping("parameters")
        layout = self._kept(start, node)
        own = (name.text, text if len(self.report) == findings else None)
        return _Part(layout, parameters, tuple(dict.fromkeys([own, *self._used[used:]])))

    def _with_defaults(self, placement: Placement, settings: Settings) -> Placement:
        """Of a `use`. Its `with` may also name values for its own options."""
        name = scalar(settings.nodes["use"], "use")
        if (parameters := self._part(name).parameters) is None:
            return placement
        given, names = settings.mapping("with"), placement.names or ()
        own = [*vars(placement).values(), *(value for _, value in names)]
        for key in (key for key in given.entries if key not in parameters.entries):
            if not any(key in reads_of(value) for value in own):
                message = f"{name.text} has no parameter {quoted(key)}"
                raise UNKNOWN_KEY.fault(given.keys[key], message, suggest(key, parameters.entries))
        known = (*given.entries, *(placement.loop.names if placement.loop else ()))
        others = {key: node for key, node in parameters.entries.items() if key not in known}
        for key, node in others.items():
            if isinstance(node, Scalar) and node.plain and not node.text:
                hint = f"add with: {{{key}: …}}, or give it a default at {parameters.keys[key]}"
                raise MISSING_KEY.fault(placement.place, f"{name.text} needs {quoted(key)}", hint)
        return placement.changed(
            names=(*names, *read_names(YamlMap.of(parameters.place, others), "parameters"))
        )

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
        if kind is Text:
            return self._text(settings, mapping.indent)
        placement = Placement(
            place=mapping.place, indent=mapping.indent, **self._options(Placement, settings)
        )
        placement = self._with_defaults(placement, settings) if kind is Use else placement
        element: Element = kind(placement=placement, **self._options(kind, settings))
        return element

    def _text(self, settings: Settings, indent: int) -> Text:
        """Its own options win over its style's."""
        placing, own = self._options(Placement, settings), self._options(Text, settings)

        def with_style(style: TextStyle) -> Text:
            given = {key: value for key, value in style.items() if key not in settings.nodes}
            placement = Placement(
                place=settings.place,
                indent=indent,
                **placing | {key: given.pop(key) for key in given.keys() & placing},
            )
            return Text(placement=placement, **own | given)

        if isinstance(chosen := own["style"], Formula):
            variants = tuple((name, with_style(style)) for name, style in self.theme.styles.items())
            return with_style({}).changed(variants=variants)
        return with_style(self.theme.styles.get(chosen.value, {}) if chosen else {})

    def style(self, node: Node, name: str, earlier: Mapping[str, TextStyle]) -> TextStyle:
        """It may start from an `earlier` one, or be no more than that one's name."""
        node = YamlMap.of(node.place, {"style": node}) if isinstance(node, Scalar) else node
        settings = Settings(node, name, STYLE_KEYS, self.report)
        base = settings.get("style", values.style_in(self.theme._replace(styles=earlier)), "")
        settings.nodes.pop("style", None)
        found = self._options(Text, settings) | self._options(Placement, settings)
        return {**earlier.get(base, {}), **{key: found[key] for key in settings.nodes}}

    def repetition(self, settings: Settings) -> Repetition:
        return Repetition(place=settings.place, **self._options(Repetition, settings))

    def _options(self, kind: type, settings: Settings) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key, (name, (value_kind, default, _)) in options(kind).items():
            node = settings.nodes.get(key)
            if node is None and default is not None:
                node = Scalar(default, settings.place)
            if value_kind in SHARED:
                if node is not None:
                    settings.nodes.setdefault("stroke", node)
                found[name] = SHARED[value_kind](**self._options(SHARED[value_kind], settings))
            else:
                found[name] = None if node is None else self._option(value_kind, key, node)
        return found

    def _option(self, kind: str, key: str, node: Node) -> Any:
        match kind:
            case "elements":
                return self.elements(node)
            case "part":
                return self._part(scalar(node, key)).layout
            case "plate":
                plate = {"rect": node, "radius": Scalar("0.8", node.place)}
                return self.elements(
                    YamlList(node.place, [YamlMap.of(node.place, plate)])
                    if isinstance(node, Scalar)
                    else node
                )
            case "track space":
                return self.layout(node, "track-space")
            case "shape":
                return self._shape(node)
        if kind in _WORDED:
            return _wording(kind, key, node)
        convert = Converter(kind, key, node.place, self.theme, self.dpi)
        if varies(written := _written(node)):
            return Formula(node.place, written, convert)
        return Constant(node.place, convert(data(node)))

    def _shape(self, node: Node) -> Element:
        """`clip: circle` is short for `clip: {circle: none}`."""
        if isinstance(node, Scalar):
            node = YamlMap.of(node.place, {node.text: Scalar("", node.place)})
        if not isinstance(shape := self._element(node), SHAPES):
            hint = "use rect, circle, ellipse, polygon, path, outline or region"
            raise BAD_VALUE.fault(node.place, "this should be a shape", hint)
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
    return read_names(node, key)


def read_names(node: Node, key: str) -> Names:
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
