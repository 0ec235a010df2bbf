import gc
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import sync_playwright

import pnp
from tests.support import Folder, Kit

GAMES = Path(__file__).parent / "games"
gc.set_threshold(1_000_000, 30, 30)  # a build makes millions of small values and hardly any cycles


@pytest.fixture
def harbour(tmp_path):
    """A small game with one component of each kind, free to edit."""
    return Folder(Path(shutil.copytree(GAMES / "harbour", tmp_path / "harbour")))


@pytest.fixture
def island(tmp_path):
    """A hex board that uses every board feature, free to edit."""
    return Folder(Path(shutil.copytree(GAMES / "island", tmp_path / "island")))


@pytest.fixture
def sketch(tmp_path):
    """Makes a game of one 60 × 40 mm sheet from a layout, and any other files."""

    def make(layout, items="[{name: One}]", more="", **files):
        game = Folder(tmp_path / "sketch", ignored=["near-the-edge"])  # a sketch's text starts in its corner
        sheet = f"{{kind: sheet, size: 60x40, layout: layout.yaml, items: {items}}}"
        game.write("game.yaml", f"format: 1\ncomponents:\n  page: {sheet}\n{more}")
        game.write("layout.yaml", layout)
        for name, content in files.items():
            game.write(name.replace("_", "."), content)
        return game

    return make


@pytest.fixture(scope="module")
def browser():
    programs = filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome")))
    if not (program := next(programs, None)):
        pytest.skip("Chromium is not installed")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture(scope="session")
def vesuvio(tmp_path_factory):
    """Vesuvio's kits, by language and paper. Each paper is built in one language, to keep this quick."""
    output = tmp_path_factory.mktemp("vesuvio")
    for lang, paper in (("fr", "a4"), ("en", "letter")):
        assert pnp.build("vesuvio", output, lang=lang, paper=paper, format="pdf,svg,html").findings == ()
    return {name: Kit(output / "vesuvio" / name) for name in ("fr-a4", "en-letter")}
