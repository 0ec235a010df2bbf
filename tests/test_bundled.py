"""What holds of every bundled game."""

import re
from pathlib import Path

import polib
import pytest

import pnp
from pnp import bundled
from tests.support import Kit, ink_of

GAMES = bundled.games()


@pytest.mark.parametrize("name", GAMES)
def test_it_builds_with_no_finding_in_either_language_and_has_no_spare_translation(name, shipped):
    assert (
        {kit.manifest["lang"] for kit in shipped(name).values()}
        == set(pnp.load(name).languages)
        == {"en", "fr"}
    )
    assert polib.pofile(GAMES[name] / "locales/fr.po").percent_translated() == 100


@pytest.mark.parametrize("name", GAMES)
def test_its_booklet_has_no_blank_page_so_the_quick_reference_is_the_back_cover(name, shipped):
    assert {kit.entry("rules")["pages"] % 4 for kit in shipped(name).values()} == {0}


@pytest.mark.parametrize("name", GAMES)
def test_low_ink_saves_60_per_cent(name, tmp_path, shipped):
    pieces = [part.id for part in pnp.load(name).components if part.size]
    result = pnp.build(name, tmp_path, lang="fr", format="pdf", only=pieces, ink="low")
    assert result.findings == ()
    colour, low = shipped(name)["fr-a4"], Kit(result.files[0].parent)
    for role in {"boards", "cards", "tokens"} & {entry["role"] for entry in low.manifest["files"]}:
        assert ink_of(low, role) <= 0.4 * ink_of(colour, role), role


@pytest.mark.parametrize("name", GAMES)
def test_it_states_its_terms_and_the_readme_points_to_them(name):
    assert (GAMES[name] / "TERMS.md").is_file()
    assert f"content/{name}/TERMS.md" in (Path(__file__).parents[1] / "README.md").read_text(encoding="utf-8")


def test_the_engine_names_no_game():
    names = re.compile("|".join(name.replace("-", ".") for name in GAMES), re.IGNORECASE)
    assert [
        path for path in Path(pnp.__file__).parent.rglob("*.py") if names.search(path.read_text("utf-8"))
    ] == []
