"""An earlier kit's manifest.json, as the base of a reprint."""

import json
from collections.abc import Iterator
from pathlib import Path
from textwrap import shorten
from typing import Any, TypeVar

from pnp.findings import BAD_MANIFEST, NEWER_FORMAT, Place
from pnp.model.records import Look, Looks, Record
from pnp.options import MANIFEST, MANIFEST_FORMAT, Printing
from pnp.read.quantities import MOST_PIECES
from pnp.units import PAPERS

T = TypeVar("T")
_HINT = f"give the {MANIFEST} of the kit that was printed"


def read_record(path: Path) -> Record:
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
        record = Record(
            game,
            language,
            paper,
            ink,
            components={
                _typed(part["id"], str): _looks(part)
                for part in manifest.get("whole", manifest["components"])
            },
            rules=_typed(manifest["rules_digest"], str),
            backs=printing.backs,
            back_offset=printing.back_offset,
        )
        if record.paper not in PAPERS:
            raise ValueError
    except OSError as error:
        raise BAD_MANIFEST.fault(place, f"this file cannot be read: {error.strerror}", _HINT) from None
    except (ValueError, OverflowError, LookupError, TypeError, AttributeError, RecursionError):
        raise BAD_MANIFEST.fault(place, "this is not a manifest that pnp wrote", _HINT) from None
    return record


def _typed(value: Any, kind: type[T]) -> T:
    if not isinstance(value, kind) or (isinstance(value, int) and not 0 <= value <= MOST_PIECES):
        raise TypeError
    return value


def _labels(items: Any) -> Iterator[str]:
    """Each item's name; and where that is not enough, the fields that tell it from its namesakes."""
    namesakes: dict[str, list[dict[str, str]]] = {}
    for item in items:
        namesakes.setdefault(item["name"], []).append(_typed(item["fields"], dict))
    telling = {
        name: [key for key in group[0] if len({fields.get(key) for fields in group}) > 1 or not name]
        for name, group in namesakes.items()
    }
    for item in items:
        name, fields = item["name"], item["fields"]
        details = [
            f"{key} {shorten(fields[key], 30, placeholder='…')}" for key in telling[name] if fields.get(key)
        ]
        yield ", ".join(filter(None, [name, *details[:3]])) or item["id"]


def _looks(part: Any) -> Looks:
    items = (
        Look(
            _typed(item["id"], str),
            _typed(item["name"], str),
            _typed(item["qty"], int),
            _typed(item["digest"], str),
            label,
        )
        for item, label in zip(part["items"], _labels(part["items"]), strict=True)
    )
    tiles = {name: _typed(digest, str) for name, digest in part.get("tiles", {}).items()}
    return Looks(
        _typed(part["name"], str), _typed(part["kind"], str), tuple(items), part.get("digest", ""), tiles
    )
