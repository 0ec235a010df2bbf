import subprocess
import sys
from pathlib import Path

import pytest

import pnp
from pnp.write.output import folders as delivery
from tests.support import snapshot


def codes(game):
    return [finding.code for finding in pnp.build(game.path, game.output, format="pdf").findings]


def test_a_rebuild_removes_its_own_stale_files_and_nobody_elses(harbour):
    kit = harbour.build(format="pdf,svg")
    (kit.path / "notes.txt").write_text("mine")
    (edited := kit.path / "svg/harbour-sea-en.svg").write_text("retouched")
    harbour.build(format="pdf")
    assert list((kit.path / "svg").iterdir()) == [edited]
    assert (kit.path / "notes.txt").read_text() == "mine"


@pytest.mark.parametrize("built_before", [True, False])
def test_a_file_that_is_not_as_we_wrote_it_is_never_replaced(harbour, built_before):
    if built_before:
        harbour.build()
    harbour.write("../build/harbour/en-a4/harbour-cards-en-a4.pdf", "annotated")
    before = snapshot(harbour.output)
    assert codes(harbour) == ["cannot-write"]
    assert snapshot(harbour.output) == before


def test_somebody_elses_index_is_left_alone(harbour):
    harbour.write("../build/index.html", "my site")
    assert not pnp.build(harbour.path, harbour.output).ok
    assert (harbour.output / "index.html").read_text() == "my site"


def test_a_ledger_cannot_have_files_outside_its_folder_removed(harbour):
    kit = harbour.build()
    ledger = kit.path / ".pnp-files"
    digest, name = ledger.read_text().splitlines()[0].split("  ")
    (outside := harbour.output / "keep.pdf").write_bytes((kit.path / name).read_bytes())
    ledger.write_text(f"{ledger.read_text()}{digest}  ../../keep.pdf\n")
    harbour.build()
    assert outside.exists()


def test_a_locked_folder_leaves_every_previous_kit_whole(harbour, monkeypatch):
    """As on Windows, where folders cannot be swapped, and one with an open file cannot be moved."""
    harbour.build(paper="a4,letter")
    before, replace = snapshot(harbour.output), Path.replace

    def locked(source, target):
        if source.name == "en-letter":
            raise PermissionError(13, "in use")
        return replace(source, target)

    monkeypatch.setattr(delivery, "exchanged", lambda *folders: False)
    monkeypatch.setattr(Path, "replace", locked)
    harbour.edit("cargo.csv", "Pepper", "Cloves")
    (finding,) = pnp.build(harbour.path, harbour.output, format="pdf", paper="a4,letter").findings
    assert (finding.code, "in use" in finding.message) == ("cannot-write", True)
    assert snapshot(harbour.output) == before


def build_with(harbour, prelude):
    script = f"import os, signal\nfrom pnp.write.output import folders as delivery\n{prelude}\nfrom pnp.cli import main\nmain()"
    command = [sys.executable, "-c", script, "build", harbour.path, "-o", harbour.output, "--format", "pdf"]
    return subprocess.run(command, capture_output=True, text=True, cwd=Path(pnp.__file__).parents[1])


def signalling(name, method, calls):
    """The build sends itself a signal just before a call of one of Path's methods."""
    return f"""
real, left = delivery.Path.{method}, [{calls}]
def trap(*arguments, **keywords):
    left[0] -= 1
    if not left[0]:
        os.kill(os.getpid(), signal.{name})
    return real(*arguments, **keywords)
delivery.Path.{method} = trap
"""


posix = pytest.mark.skipif(sys.platform == "win32", reason="it needs POSIX signals and limits")


@pytest.fixture
def edited(harbour):
    """A kit with a file of the user's in it, and a game that has changed since."""
    (harbour.build().path / "notes.txt").write_text("mine")
    harbour.edit("cargo.csv", "Pepper", "Cloves")
    return harbour.output / "harbour/en-a4"


@posix
@pytest.mark.parametrize(("method", "calls"), [("mkdir", 4), ("iterdir", 1)])
def test_a_killed_build_leaves_the_previous_kit_whole_and_the_next_clears_up(harbour, edited, method, calls):
    before = snapshot(edited)
    assert build_with(harbour, signalling("SIGKILL", method, calls)).returncode == -9
    assert snapshot(edited) == before
    assert "Cloves" in harbour.build().text("cards")
    assert [path.name for path in edited.parent.iterdir()] == ["en-a4"]
    assert (edited / "notes.txt").read_text() == "mine"


@posix
def test_a_kit_set_aside_by_a_build_that_was_killed_comes_back(harbour, edited):
    two_steps = "delivery.exchanged = lambda *folders: False"
    assert build_with(harbour, two_steps + signalling("SIGKILL", "replace", 2)).returncode == -9
    harbour.build()
    assert (edited / "notes.txt").read_text() == "mine"


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_an_interrupted_build_says_so(harbour, edited, name):
    before = snapshot(harbour.output)
    run = build_with(
        harbour,
        "signal.signal(signal.SIGINT, signal.default_int_handler)" + signalling(name, "mkdir", 4),
    )
    assert (run.returncode, run.stderr) == (130, "Interrupted. Each kit is whole: as it was, or new.\n")
    assert snapshot(harbour.output) == before


@posix
def test_a_full_disk(harbour, edited):
    before = snapshot(harbour.output)
    run = build_with(harbour, "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (9000, 9000))")
    assert (run.returncode, run.stderr, "cannot-write" in run.stdout) == (1, "", True)
    assert snapshot(harbour.output) == before
