"""An earlier kit's manifest.json, as the base of a reprint."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pnp.diagnostics.codes import BAD_MANIFEST, NEWER_FORMAT
from pnp.diagnostics.findings import Place
from pnp.model.manifest import ListedComponent, ListedItem, Manifest
from pnp.options import MANIFEST, MANIFEST_FORMAT, Printing, papers
from pnp.read.tables.quantities import MOST_PIECES

T = TypeVar("T")
_HINT = f"give the {MANIFEST} of the kit that was printed"


def read_manifest(path: Path) -> Manifest:
    """`path` is the file, or its kit's folder."""
    place = Place(str(path := path / MANIFEST if path.is_dir() else path))
    try:
        manifest = json.loads(path.read_bytes())
        if _typed(manifest["format"], int) > MANIFEST_FORMAT:
            raise NEWER_FORMAT.fault(place, "this manifest is from a later pnp", "upgrade pnp")
        if manifest.get("partial") == "only":
            message = "this kit was built with --only or --where, so it is not all that is in the box"
            raise BAD_MANIFEST.fault(place, message, _HINT)
        game, language, paper, ink, rules = _strings(manifest, "game", "lang", "paper", "ink", "rules_digest")
        if papers([paper]) != [paper]:
            raise ValueError
        x, y = map(float, manifest["back_offset_mm"])
        backs, players = manifest.get("backs"), manifest.get("players")
        Printing(backs, ink, back_offset=(x, y), players=players)  # which checks all four
        parts = manifest.get("whole", manifest["components"])
        paragraphs = tuple(_typed(text, str) for text in manifest["rules"]) if "rules" in manifest else None
        return Manifest(
            game,
            language,
            paper,
            ink,
            digest_version=_typed(manifest.get("digest_version", 1), int),
            components={_typed(part["id"], str): _component(part) for part in parts},
            rules=rules,
            backs=backs,
            back_offset=(x, y),
            file=place.file,
            players=players,
            version=_typed(manifest.get("version", ""), str),
            paragraphs=paragraphs,
        )
    except OSError as error:
        raise BAD_MANIFEST.fault(place, f"this file cannot be read: {error.strerror}", _HINT) from None
    except (ValueError, OverflowError, LookupError, TypeError, AttributeError, RecursionError):
        raise BAD_MANIFEST.fault(place, "this is not a manifest that pnp wrote", _HINT) from None


def _typed(value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind) or (isinstance(value, int) and not 0 <= value <= MOST_PIECES):
        raise TypeError
    return value


def _strings(mapping: Any, *keys: str) -> list[str]:
    return [_typed(mapping[key], str) for key in keys]


def _component(part: Any) -> ListedComponent:
    name, kind = _strings(part, "name", "kind")
    items, size = tuple(map(_item, part["items"])), tuple(map(float, part.get("size_mm") or ()))
    seams = tuple(tuple(map(float, part["seams_mm"][axis])) for axis in "xy") if "seams_mm" in part else ()
    return ListedComponent(
        name,
        kind,
        items,
        size,
        part.get("digest", ""),
        _texts(part.get("tiles", {})),
        seams,
        tuple(_typed(column, str) for column in part.get("stamped", ())),
    )


def _item(item: Any) -> ListedItem:
    key, name, digest = _strings(item, "id", "name", "digest")
    return ListedItem(key, name, _typed(item["qty"], int), _texts(item["fields"]), digest)


def _texts(mapping: Any) -> dict[str, str]:
    return {name: _typed(text, str) for name, text in mapping.items()}
