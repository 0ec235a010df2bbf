"""A JSON Schema for editors, made from the keys and options that the readers accept.

It describes game.yaml and layout files alike. Any value may be an expression, so it offers choices
without insisting on them where a layout is concerned.
"""

from collections.abc import Iterable
from typing import Any

from pnp.geometry.units import PRESETS
from pnp.model.game import Backs, Kind
from pnp.model.layout import ELEMENTS, SHARED, Placement
from pnp.options import FORMAT, READING
from pnp.read.game.boards import GRID_KEYS, LAYER_KEYS
from pnp.read.game.boxes import GAME_BOX_KEYS, TUCK_PANELS
from pnp.read.game.components import KEYS
from pnp.read.game.expectations import ACCEPT_KEYS, CHECK_KEYS, COLUMN_KEYS, EXPECT_KEYS
from pnp.read.game.fonts import FONT_KEYS
from pnp.read.game.game_file import GAME_KEYS
from pnp.read.game.item_lists import COMBINE_KEYS, FILE_KEYS
from pnp.read.game.layouts import PART_KEYS, STANDARD_LAYOUTS, STYLE_KEYS, options
from pnp.read.game.roles import COLUMNS_KEYS
from pnp.read.game.theme import THEME_KEYS
from pnp.read.rules import RULES_KEYS
from pnp.read.tables.delimited import SEPARATORS
from pnp.text.fonts import FAMILIES

Schema = dict[str, Any]

_SCALAR: Schema = {"type": ["string", "number", "boolean", "null"]}
_EXPRESSION: Schema = {"type": "string", "pattern": r"\{[{%]"}


def _ref(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _mapping(keys: Iterable[str], required: Iterable[str] = (), /, **known: Schema) -> Schema:
    properties = {key: known.get(key, {}) for key in keys}
    return {
        "type": "object",
        "properties": properties,
        "required": [*required],
        "additionalProperties": False,
    }


def _each(value: Schema) -> Schema:
    return {"type": ["object", "null"], "additionalProperties": value}


def _list(entry: Schema) -> Schema:
    return {"type": ["array", "null"], "items": entry}


def _offering(choices: Iterable[str], *others: Schema) -> Schema:
    return {"anyOf": [{"enum": [*map(str, choices)]}, *others]}


def schema() -> Schema:
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": f"A pnp game.yaml or layout, format {FORMAT}",
        "if": {"type": "array"},
        "then": _ref("elements"),
        "else": {
            "if": {"required": ["draw"]},
            "then": _mapping(PART_KEYS, draw=_ref("elements")),
            "else": _game(),
        },
        "definitions": {
            "component": _component(),
            "items": _items(),
            "layout": _offering(("standard", "none", *STANDARD_LAYOUTS), _SCALAR, _ref("elements")),
            "elements": _list(_ref("element")),
            "element": {"anyOf": [_element(name, kind) for name, kind in ELEMENTS.items()]},
        },
    }


def _game() -> Schema:
    font = _offering(FAMILIES, {"type": "string"}, _mapping(FONT_KEYS, ["file"]))
    style = {"anyOf": [_SCALAR, _mapping(STYLE_KEYS)]}
    return _mapping(
        GAME_KEYS,
        ("format", "components"),
        format={"const": FORMAT},
        reading={"enum": [1, READING]},
        theme=_mapping(
            THEME_KEYS, fonts=_each(font), palette=_each(_SCALAR), styles=_each(style), keywords=_each(style)
        ),
        components=_each(_ref("component")),
        checks=_list(_mapping(CHECK_KEYS, ["rule"])),
        accept=_list(_mapping(ACCEPT_KEYS, ("code", "why"))),
        rules={"anyOf": [_SCALAR, {"type": "array"}, _mapping(RULES_KEYS, ["file"])]},
        cover=_ref("layout"),
        box={"anyOf": [_SCALAR, _mapping(GAME_BOX_KEYS)]},
        glossary=_list(_SCALAR),
    )


def _component() -> Schema:
    known = {
        **dict.fromkeys(("layout", "back", "under", "over"), _ref("layout")),
        **dict.fromkeys(("items", "routes"), _ref("items")),
        "size": _offering(PRESETS, _SCALAR, _list(_SCALAR)),
        "box": {"anyOf": [_SCALAR, _mapping(TUCK_PANELS)]},
        "backs": _offering(Backs),
        "expect": _mapping(EXPECT_KEYS, columns=_each(_mapping(COLUMN_KEYS))),
        "grid": _mapping(GRID_KEYS, ("shape", "cell"), shape=_offering(("square", "hex"))),
        "layers": _each(_mapping(LAYER_KEYS, items=_ref("items"))),
    }
    return {
        "type": "object",
        "required": ["kind"],
        "properties": {"kind": _offering(Kind)},
        "allOf": [
            {"if": {"properties": {"kind": {"const": str(kind)}}}, "then": _mapping(keys, **known)}
            for kind, keys in KEYS.items()
        ],
    }


def _items() -> Schema:
    columns = _mapping(COLUMNS_KEYS, **{key: {"anyOf": [_SCALAR, _list(_SCALAR)]} for key in COLUMNS_KEYS})
    table = _mapping(FILE_KEYS, ["file"], separator=_offering(SEPARATORS), columns=columns)
    combined = _mapping(COMBINE_KEYS, ["combine"], combine=_list(_ref("items")))
    return {"anyOf": [{"type": "string"}, _list(_each(_SCALAR)), table, combined]}


def _element(name: str, element: type) -> Schema:
    fields = {**options(element), **options(Placement)}
    for key in [key for key, (_, option) in fields.items() if option.kind in SHARED]:
        fields |= options(SHARED[fields.pop(key)[1].kind])
    known = {key: _option(option.kind, option.default) for key, (_, option) in fields.items()}
    return _mapping(known, [name], **known)


def _option(kind: str, default: str | None) -> Schema:
    if kind == "elements":
        return _ref("elements")
    described = {"description": kind + (f"; by default {default}" if default else "")}
    choices = [*kind.split("|"), *(["center"] if "centre" in kind else [])]
    return described | (_offering(choices, _EXPRESSION) if "|" in kind else {})
