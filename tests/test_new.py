import json

import jsonschema
import pytest
import yaml
from click.testing import CliRunner

import pnp
from pnp import bundled
from pnp.cli import main
from pnp.model.game import Kind
from pnp.read.game.layouts import STANDARD_LAYOUTS
from tests.read.test_pictures import halves
from tests.read.test_tables import GUESSES
from tests.support import Folder, snapshot
from tests.workbooks import xlsx


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def contents(game):
    return [
        (part.id, [(item.id, item.qty, {k: c.text for k, c in item.fields.items()}) for item in part.items])
        for part in game.components
    ]


def test_the_starter_has_one_of_each_kind_and_no_findings(tmp_path):
    assert run("new", tmp_path / "mine").exit_code == 0
    assert sorted(part.kind for part in pnp.load(tmp_path / "mine").components) == sorted(Kind)
    assert pnp.check(tmp_path / "mine", paper="a4,letter").findings == ()


@pytest.mark.parametrize("name", ["game.yaml", "rules.md"])
def test_it_never_overwrites(tmp_path, name):
    Folder(tmp_path).write(name, "mine")
    before, result = snapshot(tmp_path), run("new", tmp_path)
    assert (result.exit_code, snapshot(tmp_path)) == (1, before)
    assert "already there" in result.output


def test_a_bundled_game_is_copied_whole(tmp_path):
    run("new", tmp_path / "mine", "--from", "minefield")
    assert snapshot(tmp_path / "mine") == snapshot(bundled.games()["minefield"])


@pytest.mark.parametrize("case", GUESSES)
def test_a_table_is_read_the_same_with_its_guesses_written_down(tmp_path, case):
    Folder(tmp_path).write("deck.csv", GUESSES[case][0])
    lone, result = (
        pnp.load(tmp_path / "deck.csv"),
        run("new", tmp_path / "mine", "--from", tmp_path / "deck.csv"),
    )
    if any(finding.severity == "error" for finding in lone.findings):
        assert (result.exit_code, (tmp_path / "mine").exists()) == (1, False)
        return
    game = pnp.load(tmp_path / "mine")
    assert (contents(game), game.language) == (contents(lone), lone.language)
    assert all(finding.message in result.output for finding in lone.findings)
    assert [finding.code for finding in game.findings] == {
        "a name alone": ["table-quantity"],
        "a title or a card": ["table-doubt"],
        "a second table": ["table-doubt"],
    }.get(case, [])[: len(game.findings)]
    (items,) = (
        part["items"]
        for part in yaml.safe_load((tmp_path / "mine/game.yaml").read_bytes())["components"].values()
    )
    assert list(items) == ["file", "header", "encoding", "separator", "quantity", "columns", "where"]


def test_a_row_added_later_does_not_shift_the_filter(tmp_path):
    Folder(tmp_path).write("deck.csv", GUESSES["sections"][0])
    run("new", tmp_path, "--from", tmp_path / "deck.csv")
    Folder(tmp_path).edit("deck.csv", "Sea,,", "New,5,n\nSea,,")
    assert (pnp.check(tmp_path).printed, pnp.check(tmp_path).findings) == ({"cards": 8}, ())


def test_a_row_that_is_given_a_quantity_later_is_printed(tmp_path):
    Folder(tmp_path).write("deck.csv", GUESSES["sections"][0])
    run("new", tmp_path, "--from", tmp_path / "deck.csv")
    Folder(tmp_path).edit("deck.csv", "Sea,,", "Sea,4,s")
    assert pnp.check(tmp_path).printed == {"cards": 7}


def test_a_workbook_brings_its_sheets_and_its_pictures(tmp_path):
    here, rows = Folder(tmp_path), [["Name", "Qty", "Image"], ["Gull", 2, r"art\gull.png"]]
    here.write("deck.xlsx", xlsx(**{"Big ships": rows, "2": rows, "Notes": [["To do."]]}))
    here.write("art/gull.png", halves())
    here.write("art/holiday.png", halves())
    run("new", tmp_path / "mine", "--from", tmp_path / "deck.xlsx")
    assert {path.as_posix() for path in snapshot(tmp_path / "mine")} == {
        "game.yaml",
        "deck.xlsx",
        "art/gull.png",
        "pnp.schema.json",
    }
    result = pnp.check(tmp_path / "mine")
    assert (result.printed, result.findings) == ({"big_ships": 2, "cards": 2}, ())


@pytest.mark.parametrize("layout", [name for name in STANDARD_LAYOUTS if name != "finished-card"])
def test_each_standard_layout_prints_every_column(tmp_path, layout):
    piece = "kind: deck" if layout.endswith("card") else "kind: tokens, size: 40x35mm"
    game = Folder(tmp_path / "game")
    game.write(
        "game.yaml",
        f"format: 1\ncomponents:\n  a: {{{piece}, layout: {layout}, items: [{{name: Oak, value: 7, wood: 12}}]}}",
    )
    assert game.findings() == []
    text = game.build().text("cards" if layout.endswith("card") else "tokens")
    assert all(words in text for words in ("Oak", "7", "12"))


@pytest.fixture(scope="module")
def validator():
    schema = json.loads(run("schema").stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    return jsonschema.Draft7Validator(schema)


def test_the_schema_accepts_every_bundled_file(validator):
    folders = (*bundled.games().values(), bundled.TEMPLATES)
    files = [path for folder in folders for path in folder.rglob("*.yaml") if path.stem != "headings"]
    assert len(files) > 50
    assert [path for path in files if not validator.is_valid(yaml.safe_load(path.read_bytes()))] == []


@pytest.mark.parametrize(
    "text",
    [
        "{format: 1, titel: x, components: {}}",
        "{format: 1, components: {a: {kind: deck, grid: {}}}}",
        "{format: 1, components: {a: {kind: cards}}}",
        "[{text: a, alin: left}]",
        "[{group: [{text: a, align: top}]}]",
    ],
)
def test_the_schema_refuses_what_the_reader_does(validator, text):
    assert not validator.is_valid(yaml.safe_load(text))


def test_icons_are_found_by_their_words_or_nearly():
    assert run("icons", "boat", "sail").stdout.splitlines()[0] == "sail-boat"
    assert "anchor" in run("icons", "ancor").stdout.splitlines()
    assert 'These have "anchor"' in run("icons", "ancor").stderr
    assert run("icons", "qqqq").exit_code == run("icons", "potion").exit_code == 1  # which is no "lotion"
