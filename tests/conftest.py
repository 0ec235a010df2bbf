import gc
import os
import shutil
from functools import cache
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

import pnp
from tests.support import Folder, Kit

GAMES = Path(__file__).parent / "games"
BUILDS = {
    None: [("fr", "a4,letter", "pdf"), ("en", "a4", "pdf")],
    "vesuvio": [("fr", "a4", "pdf,svg,html"), ("en", "letter", "pdf,html")],
    "full-metal-planete": [("fr", "a4,letter", "pdf,svg"), ("en", "a4", "pdf")],
}
gc.set_threshold(1_000_000, 30, 30)  # a build makes millions of small values and hardly any cycles
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # or each process that a test starts would compile pnp again


def pytest_xdist_auto_num_workers():
    """One more than the cores, since many tests wait for a browser, a process or the disk."""
    return (os.cpu_count() or 1) + 1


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
def shipped(tmp_path_factory):
    """Gives a bundled game's kits by language and paper, built once for all the tests' processes.

    None may have a finding.
    """
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base

    @cache
    def kits(name):
        with FileLock(shared / f"kits-of-{name}.lock"):
            if not (folder := shared / f"kits-of-{name}").exists():
                output = tmp_path_factory.mktemp("kits")
                for lang, paper, formats in BUILDS.get(name, BUILDS[None]):
                    assert pnp.build(name, output, lang=lang, paper=paper, format=formats).findings == ()
                output.rename(folder)
        return {kit.parent.name: Kit(kit.parent) for kit in folder.glob(f"{name}/*/manifest.json")}

    return kits


@pytest.fixture(scope="session")
def vesuvio(shipped):
    return shipped("vesuvio")
