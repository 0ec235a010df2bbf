"""An SVG's CSS as plain attributes: style sheets and `style` applied, variables filled in, colours in hex."""

import re
import time
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import Any
from xml.etree.ElementTree import Element

from pnp.diagnostics.codes import OVER_LIMIT
from pnp.diagnostics.findings import quoted
from pnp.read.images.svg.colours import COLOURED, plain_paint
from pnp.read.images.svg.document import Document, by_id
from pnp.regexes import regex

_UNSET = ("", "inherit", "unset", "revert", "null", "undefined")  # some editors write the last two
_NOT_IN_CSS = ("id", "class", "style", "href")
_ON_SCREEN = regex(r"(?:only )?(?:screen|all)|\(prefers-color-scheme: ?light\)|")
_NEVER = regex(r"print|dark|hover|reduce|forced")
_LONGEST_VALUE, _DEEPEST_VALUE, _MOST_SECONDS = 10_000, 16, 5
_Declaration = tuple[str, str, bool]  # its name, its value, and whether it is important
_Variables = Mapping[str, str]


def styled(root: Element, document: Document) -> Element:
    """A copy, in which each element has its properties as attributes."""
    styler = _Styler(root, document)
    copy = styler.copy(root, {})
    if styler.instances:
        copy.append(Element("defs"))
        copy[-1].extend(styler.instances)
    return copy


class _Styler:
    def __init__(self, root: Element, document: Document) -> None:
        self.document, self.named = document, by_id(root)
        self.deadline = time.monotonic() + _MOST_SECONDS
        self.instances: list[Element] = []
        self.matched: dict[Element, list[_Declaration]] = {}
        sheets = ("".join(one.itertext()) for one in root.iter() if one.tag.rpartition("}")[2] == "style")
        if sheet := "\n".join(sheets).strip():
            self._match(root, sheet)

    def _keep_time(self) -> None:
        if time.monotonic() > self.deadline:
            message = f"this picture's styles are past the limit of {_MOST_SECONDS} seconds' work"
            raise OVER_LIMIT.fault(self.document.place, message, "export it with attributes in place of CSS")

    def _match(self, root: Element, sheet: str) -> None:
        import cssselect2
        import tinycss2

        matcher: Any = cssselect2.Matcher()
        for rule in self._rules(tinycss2.parse_stylesheet(sheet, True, True), 0):
            self._keep_time()
            declarations = _declarations(tinycss2.serialize(rule.content))
            for selector in self._selectors(tinycss2.serialize(rule.prelude).strip()):
                matcher.add_selector(selector, declarations)
        for element in cssselect2.ElementWrapper.from_xml_root(root).iter_subtree():
            self._keep_time()
            rules = (payload for _, _, pseudo, payload in matcher.match(element) if not pseudo)
            self.matched[element.etree_element] = [declaration for rule in rules for declaration in rule]

    def _rules(self, nodes: Iterable[Any], depth: int) -> Iterator[Any]:
        """Those that hold on a light screen, with nothing pointed at."""
        import tinycss2

        for node in nodes:
            if node.type == "qualified-rule":
                yield node
            elif node.type == "at-rule" and node.lower_at_keyword in ("media", "supports", "layer", "import"):
                test = " ".join(tinycss2.serialize(node.prelude).lower().split())
                holds = _ON_SCREEN.fullmatch(test) if node.lower_at_keyword == "media" else test[:4] != "not "
                if holds and node.content and depth < _DEEPEST_VALUE:
                    yield from self._rules(tinycss2.parse_rule_list(node.content, True, True), depth + 1)
                elif node.lower_at_keyword != "supports" and not _NEVER.search(test) and "font" not in test:
                    self._ignore(f"@{node.at_keyword} {test}")

    def _selectors(self, text: str) -> list[Any]:
        import cssselect2

        # The time that a selector takes grows as a power of the number of its steps.
        steps = max(
            len(re.split(r"[\s~]+", re.sub(r"\s*[>+]\s*", ">", one).strip())) for one in text.split(",")
        )
        try:
            if steps <= 5 and text.count("~") <= 1 and text.count("(") <= 4 and ":has(" not in text.lower():
                return list(cssselect2.compile_selector_list(text))
        except cssselect2.SelectorError:
            return []  # as a browser does
        except NotImplementedError:
            pass
        self._ignore(text)
        return []

    def _ignore(self, rule: str) -> None:
        hint = "export the picture with attributes in place of CSS"
        self.document.differs(rule.split()[0], f"the CSS rule {quoted(rule)} is not applied", hint)

    def copy(self, element: Element, variables: _Variables) -> Element:
        if element.tag.startswith("{"):  # an editor's own notes, or HTML
            return element
        own = {name: text for name, text in element.attrib.items() if name != "style"}
        typed = [
            (name, own.pop(name), False)
            for name, text in [*own.items()]
            if name in COLOURED or "var(" in text
        ]
        declared = [*typed, *self.matched.get(element, ()), *_declarations(element.get("style", ""))]
        declared.sort(key=lambda declaration: declaration[2])
        if defined := {name: text for name, text, _ in declared if name.startswith("--")}:
            variables = {**variables, **defined}
        for name, text, _ in (one for one in declared if not one[0].startswith("--")):
            self._set(own, name, self._filled(text, variables, 0) if "(" in text else text)
        used = self.named.get(own.get("href", "").strip()[1:]) if element.tag == "use" and variables else None
        if used is not None:  # what it shows takes its variables, so it needs a copy of its own
            self.instances.append(instance := self.copy(used, variables))
            instance.set("id", name := f"pnp-instance-{len(self.instances)}")
            own["href"] = f"#{name}"
        copy = Element(element.tag, own)
        copy.text, copy.tail = element.text, element.tail
        copy.extend([self.copy(child, variables) for child in element])
        return copy

    def _set(self, attributes: dict[str, str], name: str, text: str) -> None:
        """A colour that cannot be read leaves the one before it, as in a browser."""
        if text.strip().lower() in _UNSET:
            attributes.pop(name, None)
        elif name not in COLOURED:
            attributes[name] = text
        elif paint := plain_paint(name, text):
            attributes[COLOURED[name]] = paint
        elif COLOURED[name] not in attributes:
            hint = 'write a CSS name, or a code such as "#b8321f"'
            self.document.differs(
                text, f"{quoted(text)} is not a colour that pnp knows, and is ignored", hint
            )

    def _filled(self, text: str, variables: _Variables, depth: int) -> str:
        """With each `var()` and `light-dark()` replaced."""
        if "var(" not in text and "light-dark(" not in text:
            return text
        import tinycss2

        self._keep_time()
        if depth > _DEEPEST_VALUE or len(text) > _LONGEST_VALUE:
            return ""
        parts = []
        for token in tinycss2.parse_component_value_list(text, True):
            if token.type != "function":
                parts.append(token.serialize())
                continue
            commas = [at for at, inner in enumerate(token.arguments) if inner == ","] or [
                len(token.arguments)
            ]
            first, rest = map(
                tinycss2.serialize, (token.arguments[: commas[0]], token.arguments[commas[0] + 1 :])
            )
            inside = {"var": variables.get(first.strip(), rest), "light-dark": first}.get(token.lower_name)
            filled = self._filled(
                tinycss2.serialize(token.arguments) if inside is None else inside, variables, depth + 1
            )
            parts.append(f"{token.name}({filled})" if inside is None else filled.strip())
        return "".join(parts)[:_LONGEST_VALUE]


@lru_cache(maxsize=4096)
def _declarations(text: str) -> list[_Declaration]:
    if not text:
        return []
    import tinycss2

    found = (one for one in tinycss2.parse_blocks_contents(text, True, True) if one.type == "declaration")
    return [
        (
            one.name if one.name.startswith("--") else one.lower_name,
            tinycss2.serialize(one.value).strip(),
            one.important,
        )
        for one in found
        if one.lower_name not in _NOT_IN_CSS and re.fullmatch(r"--.*|[a-z][a-z0-9-]*", one.lower_name)
    ]
