"""The share of each bundled game's ink that --ink low saves. Run it with: python benchmarks/ink.py"""

import json
import tempfile
from collections import Counter

import pypdfium2
from PIL import ImageStat

import pnp
from pnp import bundled

DPI = 100


def ink_by_role(game: str, ink: str, folder: str) -> Counter[str]:
    """In wholly black pages."""
    files = pnp.build(game, folder, lang="en", format="pdf", ink=ink).files
    manifest, found = next(path for path in files if path.name == "manifest.json"), Counter()
    for entry in json.loads(manifest.read_bytes())["files"]:
        for page in pypdfium2.PdfDocument((manifest.parent / entry["path"]).read_bytes()):
            grey = page.render(scale=DPI / 72).to_pil().convert("L")
            found[entry["role"]] += 1 - ImageStat.Stat(grey).mean[0] / 255
    return found


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        for name in bundled.games():
            full, low = (ink_by_role(name, ink, scratch) for ink in ("colour", "low"))
            roles = (role for role in ("boards", "cards", "tokens") if full[role])
            print(name, *(f"{role} {1 - low[role] / full[role]:.0%}" for role in roles))
