"""index.html: every kit in the output folder, from this run or an earlier one."""

import json
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.parse import quote

from pnp.compose.edition import edition_of
from pnp.compose.renderer import new_drawing
from pnp.compose.typesetter import Typesetter
from pnp.options import INDEX, MANIFEST
from pnp.read.game.game_file import blank_game
from pnp.text.typography import language_tag
from pnp.write.html import language_name, page_bytes


def index_bytes(output: Path) -> bytes:
    return page_bytes(INDEX, kits=list(_kits(output)))


def _kits(output: Path) -> Iterator[dict[str, Any]]:
    for path in sorted(output.glob(f"[!.]*/*/{MANIFEST}")):
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):  # it is another program's
            yield described_kit(path, output)


def described_kit(path: Path, output: Path) -> dict[str, Any]:
    """From its manifest. Addresses start from the output folder."""

    def address(file: Path) -> str:
        return quote(file.relative_to(output).as_posix())

    manifest, folder, files = json.loads(path.read_bytes(), object_hook=_unless_a_piece), path.parent, []
    words = Typesetter(new_drawing(edition_of(blank_game(language := str(manifest["lang"])), language)))
    for entry in manifest["files"]:
        pdf = folder / entry["path"]
        picture = folder / "thumbnails" / f"{pdf.stem}.png"
        sheets = int(entry.get("sheets", 0))  # an earlier release did not say these three
        files.append(
            {
                "title": entry["title"].rpartition(" · ")[2],
                "sheets": words.count(sheets, "{n} sheet", "{n} sheets") if sheets else "",
                **{key: str(entry.get(key, "")) for key in ("how", "stock")},
                "address": address(pdf),
                "thumbnail": address(picture) if picture.is_file() else None,
            }
        )
    return {
        "game": str(manifest["game"]),
        "title": str(manifest["title"]),
        "language": language_tag(language),
        "language_name": language_name(language),
        "paper": str(manifest["paper"]).capitalize(),
        "variant": _variant(manifest),
        "files": files,
        "rules": next(map(address, folder.glob("*-rules-*.html")), None),
        "archive": next(map(address, folder.glob("*.zip")), None),
        "drawings": {file.name: address(file) for file in sorted(folder.glob("svg/*.svg"))},
        "words": {
            "start": words.say("Start with the print guide. Print at actual size, never “fit to page”."),
            "rules": words.say("Read the rules on a screen"),
        },
    }


def _variant(manifest: dict[str, Any]) -> str:
    words = (
        manifest.get("players") and f"For {manifest['players']}",
        manifest["ink"] == "low" and "Low ink",
        {"reprint": "Reprint", "only": "Some pieces"}.get(manifest["partial"]),
        manifest.get("draft") and "Draft",
    )
    return " · ".join(filter(None, words))


def _unless_a_piece(entry: dict[str, object]) -> dict[str, object] | None:
    """There may be 200,000 of those, and the page needs none."""
    return None if "box_mm" in entry else entry
