"""index.html: every kit in the output folder, from this run or an earlier one."""

import json
from collections.abc import Iterator
from pathlib import Path
from urllib.parse import quote

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from pnp import bundled
from pnp.options import INDEX, MANIFEST


def index_bytes(output: Path) -> bytes:
    pages = Environment(
        loader=FileSystemLoader(bundled.TEMPLATES),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return pages.get_template(INDEX).render(kits=list(_kits(output))).encode()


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
        "language": str(manifest["lang"]),
        **{key: str(manifest[key]) for key in ("game", "title", "paper", "ink", "partial")},
        "players": manifest.get("players"),
        "draft": bool(manifest.get("draft")),
        "files": files,
        "drawings": {file.name: address(file) for file in sorted(folder.glob("svg/*.svg"))},
    }


def _unless_a_piece(entry: dict[str, object]) -> dict[str, object] | None:
    """There may be 200,000 of those, and the page needs none."""
    return None if "box_mm" in entry else entry
