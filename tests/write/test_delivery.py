from pathlib import Path

import pytest

import pnp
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


def test_a_locked_file_leaves_the_previous_kit_whole(harbour, monkeypatch):
    harbour.build()
    before, replace = snapshot(harbour.output), Path.replace

    def locked(source, target):
        if "tokens" in source.name:
            raise PermissionError(13, "in use")
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", locked)
    harbour.edit("cargo.csv", "Pepper", "Cloves")
    assert codes(harbour) == ["cannot-write"]
    assert snapshot(harbour.output) == before
