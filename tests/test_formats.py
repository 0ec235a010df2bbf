"""What a release stored must mean the same in every later one. These files and values are never edited."""

from pathlib import Path

import pnp
from tests.support import Kit

STORED = Path(__file__).parent / "stored/format-1"


def test_a_format_1_game_opens_whole_and_its_manifest_needs_no_reprint(tmp_path):
    assert pnp.check(STORED / "game").findings == ()
    result = pnp.build(STORED / "game", tmp_path, format="pdf", changed_since=STORED / "manifest.json")
    manifest = Kit(result.files[0].parent).manifest
    assert (manifest["lang"], manifest["components"], manifest["remove"]) == ("fr", [], [])
    assert [(part["id"], part["total"]) for part in manifest["whole"]] == [
        ("cargo", 5),
        ("sea", 5),
        ("coins", 3),
        ("die", 1),
    ]


def test_the_python_api_keeps_its_names():
    assert pnp.__all__ == ["build", "check", "load"]
