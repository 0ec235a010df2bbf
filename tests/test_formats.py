"""What a release stored must mean the same in every later one. These files and values are never edited."""

import json
import shutil
from pathlib import Path

import pytest

import pnp
from tests.support import Folder, Kit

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


@pytest.mark.parametrize(
    ("manifest", "warnings"), [("manifest.json", ["other-digests"]), ("manifest-digests-2.json", [])]
)
@pytest.mark.parametrize(
    ("edit", "printed"),
    [
        (("game.yaml", "id: stored", "# Nothing that prints has changed.\nid: stored"), {}),
        (("cargo.csv", "Draw a card", "Draw two cards"), {"cargo": {"tea": 2}}),
        (
            (
                "cargo.csv",
                "Salt;3;Gain 1 :anchor:.\nTea;2;Draw a card.",
                "Tea;2;Draw a card.\nSalt;3;Gain 1 :anchor:.",
            ),
            {},
        ),
        (("game.yaml", "qty: 3", "qty: 4"), {"coins": {"item": 1}}),
        (("sea.txt", "_.~", "_.."), {"sea": {"A1": 1}}),
    ],
)
def test_a_stored_manifest_reprints_only_what_has_changed(tmp_path, manifest, warnings, edit, printed):
    game = Folder(Path(shutil.copytree(STORED / "game", tmp_path / "game")))
    game.edit(*edit)
    result = pnp.build(game.path, game.output, format="pdf", changed_since=STORED / manifest)
    assert [one.code for one in result.findings if "translation" not in one.code] == warnings
    assert {
        part["id"]: dict.fromkeys(part["tiles"], 1)
        if "tiles" in part
        else {item["id"]: item["qty"] for item in part["items"]}
        for part in Kit(result.files[0].parent).manifest["components"]
    } == printed


def test_the_digests_of_a_version_never_change(tmp_path):
    """If their form must change, raise `VERSION`, and store a manifest of the new one beside this."""
    result = pnp.build(STORED / "game", tmp_path, lang="fr", format="pdf")
    now, stored = (
        Kit(result.files[0].parent).manifest,
        json.loads((STORED / "manifest-digests-2.json").read_bytes()),
    )
    assert [now[key] for key in ("digest_version", "components")] == [
        stored[key] for key in ("digest_version", "components")
    ]


def test_the_python_api_keeps_its_names():
    assert pnp.__all__ == ["build", "check", "load"]
