"""An earlier kit's manifest.json, as the base of a reprint."""

import json
from pathlib import Path
from typing import Any, TypeVar

from pnp.diagnostics.codes import BAD_MANIFEST, NEWER_FORMAT
from pnp.diagnostics.findings import Place
from pnp.geometry.units import PAPERS
from pnp.model.manifest import ListedComponent, ListedItem, Manifest
from pnp.options import MANIFEST, MANIFEST_FORMAT, Printing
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
            raise BAD_MANIFEST.fault(
                place, "this kit was built with --only, so it is not all that is in the box", _HINT
            )
        game, language, paper, ink = (_typed(manifest[key], str) for key in ("game", "lang", "paper", "ink"))
        x, y = map(float, manifest["back_offset_mm"])
        printing = Printing(manifest.get("backs"), ink, back_offset=(x, y))
        listed = Manifest(
            game,
            language,
            paper,
            ink,
            digest_version=_typed(manifest.get("digest_version", 1), int),
            file=place.file,
            components={
                _typed(part["id"], str): _component(part)
                for part in manifest.get("whole", manifest["components"])
            },
            rules=_typed(manifest["rules_digest"], str),
            backs=printing.backs,
            back_offset=printing.back_offset,
        )
        if listed.paper not in PAPERS:
            raise ValueError
    except OSError as error:
        raise BAD_MANIFEST.fault(place, f"this file cannot be read: {error.strerror}", _HINT) from None
    except (ValueError, OverflowError, LookupError, TypeError, AttributeError, RecursionError):
        raise BAD_MANIFEST.fault(place, "this is not a manifest that pnp wrote", _HINT) from None
    return listed


def _typed(value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind) or (isinstance(value, int) and not 0 <= value <= MOST_PIECES):
        raise TypeError
    return value


def _component(part: Any) -> ListedComponent:
    items = (
        ListedItem(
            _typed(item["id"], str),
            _typed(item["name"], str),
            _typed(item["qty"], int),
            _texts(item["fields"]),
            _typed(item["digest"], str),
        )
        for item in part["items"]
    )
    name, kind, size = (
        _typed(part["name"], str),
        _typed(part["kind"], str),
        map(float, part.get("size_mm") or ()),
    )
    return ListedComponent(
        name, kind, tuple(items), tuple(size), part.get("digest", ""), _texts(part.get("tiles", {}))
    )


def _texts(mapping: Any) -> dict[str, str]:
    return {name: _typed(text, str) for name, text in mapping.items()}
