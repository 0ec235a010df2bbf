"""index.html: every kit in the output folder, from this run or an earlier one."""

import json
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from pnp.options import INDEX, MANIFEST
from pnp.text.typography import language_tag
from pnp.write.html import language_name, page_bytes


def index_bytes(output: Path) -> bytes:
    return page_bytes(INDEX, kits=list(_kits(output)))


def _kits(output: Path) -> Iterator[dict[str, object]]:
    for path in sorted(output.glob(f"[!.]*/*/{MANIFEST}")):
        try:
            yield _kit(path, output)
        except (OSError, ValueError, LookupError, TypeError, AttributeError):
            continue  # some other program's manifest


def _kit(path: Path, output: Path) -> dict[str, object]:
    def address(file: Path) -> str:
        return quote(file.relative_to(output).as_posix())

    manifest, folder, files = json.loads(path.read_bytes(), object_hook=_unless_a_piece), path.parent, []
    for entry in manifest["files"]:
        pdf = folder / entry["path"]
        picture = folder / "thumbnails" / f"{pdf.stem}.png"
        links = {"address": address(pdf), "thumbnail": address(picture) if picture.is_file() else None}
        title = entry["title"].rpartition(" · ")[2]
        files.append({"title": title, "pages": int(entry["pages"]), "backs": str(entry["backs"]), **links})
    return {
        "language": language_tag(str(manifest["lang"])),
        "language_name": language_name(str(manifest["lang"])),
        "rules": next(map(address, folder.glob("*-rules-*.html")), None),
        **{key: str(manifest[key]) for key in ("game", "title", "paper", "ink", "partial")},
        "players": manifest.get("players"),
        "draft": bool(manifest.get("draft")),
        "files": files,
        "drawings": {file.name: address(file) for file in sorted(folder.glob("svg/*.svg"))},
    }


def _unless_a_piece(entry: dict[str, object]) -> dict[str, object] | None:
    """There may be 200,000 of those, and the page needs none."""
    return None if "box_mm" in entry else entry
