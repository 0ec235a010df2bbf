"""A small file for each way in which people save a table, with the right result in `expected.tsv`."""

import csv
from pathlib import Path

import pytest

import pnp
from tests.support import Kit, text_of

TABLES = Path(__file__).parent / "tables"
LINES = (TABLES / "expected.tsv").read_text(encoding="utf-8").splitlines()
CASES = {case["file"]: case for case in csv.DictReader(LINES, delimiter="\t", quoting=csv.QUOTE_NONE)}


def test_each_file_has_its_result():
    assert {path.name for path in TABLES.iterdir()} == {*CASES, "expected.tsv"}


@pytest.mark.parametrize("name", CASES)
def test_a_table_prints_as_it_was_meant(tmp_path, name):
    case, result = CASES[name], pnp.build(TABLES / name, tmp_path, format="pdf", backs="separate")
    serious = [f"{one.code}:{one.line}" for one in result.findings if one.severity != "note"]
    assert serious == case["warnings and errors"].split()
    assert case["a finding says"] in " ".join(map(str, result.findings))
    if case["cards"] == "-":
        assert (result.ok, result.files) == (False, ())
        return
    kit = Kit(result.files[0].parent)
    assert len(kit.faces("cards")) == int(case["cards"])
    text = " ".join(text_of(*face) for side in ("front", "back") for face in kit.faces("cards", side))
    assert [words for words in case["printed"].split("|") if words not in text] == []
    assert [words for words in case["not printed"].split("|") if words and words in text] == []
