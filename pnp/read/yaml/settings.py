"""Takes YAML nodes as the kind of thing that is expected, or says why they are not."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, TypeVar

from pnp.diagnostics.codes import BAD_VALUE, MISSING_KEY, UNKNOWN_KEY
from pnp.diagnostics.findings import Place, Report, quoted, suggest
from pnp.expressions.cells import Misuse
from pnp.model.source import Source
from pnp.read.yaml.nodes import Node, Scalar, YamlList, YamlMap

T = TypeVar("T")


class Unsuitable(ValueError):
    """Says what a value should have been, and may say how to get there."""

    def __init__(self, wanted: str, hint: str = "") -> None:
        super().__init__(wanted)
        self.hint = hint


def data(node: Node, leaf: Callable[[Scalar], Any] = attrgetter("text")) -> Any:
    """A node as plain lists and dicts, of text or of whatever `leaf` takes from each scalar."""
    if isinstance(node, YamlList):
        return [data(entry, leaf) for entry in node.entries]
    if isinstance(node, YamlMap):
        return {key: data(entry, leaf) for key, entry in node.entries.items()}
    return leaf(node)


def converted(value: Any, convert: Callable[[Any], T], name: str, place: Place) -> T:
    try:
        return convert(value)
    except ValueError as error:
        shown = "as written here" if isinstance(value, list | tuple | dict) else quoted(value)
        hint = error.hint if isinstance(error, Unsuitable | Misuse) and error.hint else f"write {error}"
        raise BAD_VALUE.fault(place, f"{name} cannot be {'empty' if value == '' else shown}", hint) from None


def scalar(node: Node, name: str) -> Scalar:
    if not isinstance(node, Scalar):
        raise BAD_VALUE.fault(node.place, f"{name} should be one value", "if this is text, put it in quotes")
    return node


def yaml_list(node: Node, name: str) -> list[Node]:
    if isinstance(node, Scalar) and not node.text:
        return []
    if not isinstance(node, YamlList):
        raise BAD_VALUE.fault(node.place, f"{name} should be a list", 'start each entry with "- "')
    return node.entries


def yaml_map(node: Node, name: str) -> YamlMap:
    if isinstance(node, Scalar) and not node.text:
        return YamlMap(node.place, {}, {})
    if not isinstance(node, YamlMap):
        raise BAD_VALUE.fault(node.place, f"{name} should be a mapping", 'write it as "key: value" lines')
    return node


class Settings:
    """A mapping with a fixed set of keys. The others are reported."""

    def __init__(self, node: Node, name: str, known: Iterable[str], report: Report) -> None:
        mapping, keys = yaml_map(node, name), list(known)
        self.name = name
        self.place = mapping.place
        self.nodes = {key: value for key, value in mapping.entries.items() if key in keys}
        self._report = report
        for key, place in mapping.keys.items():
            if key not in keys:
                report.add(UNKNOWN_KEY.at(place, f"{name} has no setting {quoted(key)}", suggest(key, keys)))

    def node(self, key: str, example: str) -> Node:
        """A setting that must be there."""
        if key not in self.nodes:
            raise MISSING_KEY.fault(self.place, f"{self.name} needs {quoted(key)}", f"add {key}: {example}")
        return self.nodes[key]

    def optional(self, key: str) -> Node:
        return self.nodes.get(key, Scalar("", self.place))

    def text(self, key: str) -> Source:
        return scalar(self.optional(key), key).source

    def mapping(self, key: str) -> YamlMap:
        return yaml_map(self.optional(key), key)

    def file(self, example: str) -> Source:
        return scalar(self.node("file", example), "file").source

    def require(self, key: str, convert: Callable[[Any], T], example: str) -> T:
        node = self.node(key, example)
        return converted(data(node), convert, key, node.place)

    def get(self, key: str, convert: Callable[[Any], T], default: T) -> T:
        """A setting's value. A bad one is reported, and the default lets the reading go on."""
        if key in self.nodes:
            with self._report.catching():
                return self.require(key, convert, "")
        return default
