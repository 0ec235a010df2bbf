"""The manifests that are kept for each version of a game, with the PDFs that show its pieces."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from urllib.parse import quote

from pnp.diagnostics.codes import BAD_MANIFEST
from pnp.diagnostics.findings import Fault, Place, quoted, suggest
from pnp.model.game import Game
from pnp.model.manifest import Manifest
from pnp.options import MANIFEST, VERSIONS, Printing
from pnp.read.manifests import read_manifest
from pnp.write.output.folders import deliver_file

FACES = ".faces"  # a zip archive beside a kept manifest
_REPRINTS = "reprints"
_PICTURED = ("cards", "tokens", "sheets", "board-full")


def _as_a_name(version: str) -> str:
    return re.sub(r"^\.", "%2E", quote(version, safe=" +"))[:100]


def keep(game: Game, files: Sequence[Path], printing: Printing) -> Iterator[Path]:
    """Of the kits just written. A reprint's is kept apart, so that it never replaces its own base."""
    version = game.details["version"].text
    for manifest in (path for path in files if path.name == MANIFEST):
        if version and not printing.draft and printing.partial != "only":
            kit, data = manifest.parent, manifest.read_bytes()
            folder = kit.parent / VERSIONS / (_REPRINTS if printing.reprint else "")
            name = f"{_as_a_name(version)}-{kit.name.removesuffix('-reprint')}"
            deliver_file(faces := folder / f"{name}{FACES}", partial(_archive, kit, data))
            deliver_file(path := folder / f"{name}.json", partial(bytes, data))
            yield from (faces, path)


def _archive(kit: Path, manifest: bytes) -> bytes:
    from pnp.write.archive import zip_bytes

    names = (entry["path"] for entry in json.loads(manifest)["files"] if entry["role"] in _PICTURED)
    return zip_bytes((name, (kit / name).read_bytes()) for name in names)


def manifests_named(name: str, games: Sequence[Path]) -> list[Manifest]:
    """A manifest, or its kit's folder; or all that are kept of a version, in these games' folders of kits."""
    path = Path(name)
    if path.is_file() or (path / MANIFEST).is_file():
        return [read_manifest(path)]
    kept = {
        file.name: file
        for game in games
        for folder in (game / VERSIONS / _REPRINTS, game / VERSIONS)
        for file in sorted(folder.glob("*.json"))
    }
    found = [read_manifest(file) for own, file in kept.items() if own.startswith(f"{_as_a_name(name)}-")]
    if found := [manifest for manifest in found if manifest.version == name]:
        return found
    versions = sorted(set(filter(None, map(_version_of, kept.values()))))
    hint = f"give a {MANIFEST}; or give the game a version, and each whole build keeps one for it"
    hint = suggest(name, versions, f"those kept are {', '.join(versions)}") if versions else hint
    raise BAD_MANIFEST.fault(Place(VERSIONS), f"there is no manifest or kept version {quoted(name)}", hint)


def _version_of(file: Path) -> str:
    try:
        return read_manifest(file).version
    except Fault:
        return ""


def most_usual(manifests: Sequence[Manifest], ink: str | None, players: int | None) -> list[Manifest]:
    """Those of one ink and one number of players: as asked, or else the whole game in colour."""

    def likeness(one: Manifest) -> tuple[bool, bool, bool, int]:
        return one.ink == (ink or "colour"), one.players == players, one.players is None, one.players or 0

    best = max(manifests, key=likeness)
    return [one for one in manifests if (one.ink, one.players) == (best.ink, best.players)]
