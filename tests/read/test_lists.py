"""JSON and YAML lists are tables, and any other file is told for what it is."""

import json
import os
import sys

import pytest
from click.testing import CliRunner

import pnp
from pnp.cli import main
from tests.support import Folder, Kit, findings_of

ITEMS = '{"name": "Buoy", "count": 3},\n{"name": "Bell", "count": 2}'


def read(tmp_path, name, content):
    Folder(tmp_path).write(name, content)
    game = pnp.load(tmp_path / name)
    items = [item for part in game.components for item in part.items]
    return items, findings_of(game)


@pytest.mark.parametrize(
    ("name", "content", "lines"),
    [
        ("a.json", f"[\n{ITEMS}]", [2, 3]),
        ("a.JSON", f'\ufeff{{"cards":\r\n\t[{ITEMS}]}}', [2, 3]),
        ("a.json", '{"buoy": {"name": "Buoy", "count": 3},\n"bell": {"name": "Bell", "count": 2}}', [1, 2]),
        ("a.json", f'{{"game": {{"cards": [{ITEMS}]}}}}', [1, 2]),
        ("a.yaml", "- name: Buoy\n  count: 3\n- {name: Bell, count: 2}", [1, 3]),
        ("a.yml", "cards:\n  buoy: {name: Buoy, count: 3}\n  bell: {name: Bell, count: 2}", [2, 3]),
    ],
)
def test_each_usual_form_gives_the_same_items_at_their_lines(tmp_path, name, content, lines):
    items, findings = read(tmp_path, name, content)
    assert [(item.id, item.qty, item.name) for item in items] == [("buoy", 3, "Buoy"), ("bell", 2, "Bell")]
    assert ([item.place.line for item in items], findings) == (lines, [])


def test_values_stay_as_typed_and_nothing_nested_is_lost(tmp_path):
    content = r"""[{"name": "Total", "cost": 1.50, "rare": true, "note": null, "word": "null", "face": "\ud83c\udfb2 {[",
        "tags": ["loud", "brass"], "text": ["Ring.", "Rest."], "stats": {"attack": 2}, "moves": [{"to": "sea", "by": 1}]}]"""
    (item,), findings = read(tmp_path, "a.json", content)
    assert findings == []
    assert {name: cell.text for name, cell in item.fields.items()} == {
        "name": "Total",
        "cost": "1.50",
        "rare": "true",
        "note": "",
        "word": "null",
        "face": "🎲 {[",
        "tags": "loud, brass",
        "text": "Ring.\nRest.",
        "stats attack": "2",
        "moves": "to sea, by 1",
    }


def test_several_lists_are_several_decks_and_what_is_left_out_is_said(tmp_path):
    content = "version: 2\ncrew: [{name: Cook}]\nevents: [{name: Fog, qty: 2}]\nsuits: [red, blue]"
    _, findings = read(tmp_path, "a.yaml", content)
    assert findings == [("table-guess", 1), ("table-doubt", 4)]
    assert pnp.check(tmp_path / "a.yaml").printed == {"crew": 1, "events": 2}


@pytest.mark.parametrize("content", [f"[{ITEMS}]", f'{{"crew": [{ITEMS}], "events": [{{"name": "Fog"}}]}}'])
def test_new_from_a_list_makes_a_game_with_the_same_cards(tmp_path, content):
    (table := tmp_path / "a.json").write_text(content)
    assert CliRunner().invoke(main, ["new", str(tmp_path / "game"), "--from", str(table)]).exit_code == 0
    result = pnp.build(tmp_path / "game", tmp_path / "out", format="pdf")
    assert (result.findings, result.printed) == ((), pnp.check(table).printed)
    assert Kit(result.files[0].parent).text("cards").count("Buoy") == 3


@pytest.mark.parametrize(
    ("name", "content", "line", "words"),
    [
        ("a.json", '[\n{"name": "A"},\n{name: "B"}]', 3, "not valid JSON"),
        ("a.json", '[\n{"name": "A", "name": "B"}]', 2, "given twice"),
        ("a.json", '[{"name": "A"},\n{"name": "B", "qty": "some"}]', 2, "not a whole number"),
        ("a.json", '[{"name": "\\ud83c"}]', 1, "U+D83C"),
        ("a.json", "[" * 9999, 1, "nested past the limit"),
        ("a.json", '{"name": "A"}', 1, "no list of mappings"),
        ("a.json", "[{}]", 1, "have no keys"),
        ("a.json", '[{"": "A"}]', 1, "have no keys"),
        ("a.yaml", "- {name: A}\n- B", 2, "not a mapping"),
        ("a.json", '{"layers": [{"name": "ground"}], "tilewidth": 32, "tileheight": 32}', 1, "a Tiled map"),
        ("a.yaml", "format: 1\ncomponents: {a: {kind: deck, name: A}}", 1, "must be called game.yaml"),
        ("a.csv", "1,1,2,-1\n3,4,4,4\n1,1,1,2\n", 1, "a Tiled map"),
        (
            "a.xlsx",
            "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 9\n",
            1,
            "Git LFS pointer",
        ),
        ("a.csv", "\n<!DOCTYPE html>\n<html>", 1, "a web page"),
        ("a.txt", '<?xml version="1.0"?>\n<map version="1.2">', 1, "a Tiled map"),
    ],
)
def test_what_is_wrong_or_is_no_table_is_one_error_that_says_so(tmp_path, name, content, line, words):
    Folder(tmp_path).write(name, content)
    result = pnp.build(tmp_path / name, tmp_path / "out")
    errors = {
        (one.file, one.line, words in one.message) for one in result.findings if one.severity == "error"
    }
    assert errors == {(name, line, True)}


def test_a_file_with_another_ending_is_named(tmp_path):
    (tiled := tmp_path / "level.tmx").write_text("<map/>")
    result = CliRunner().invoke(main, ["build", str(tiled)])
    assert (result.exit_code, "is a Tiled map" in result.stderr) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems allow no such name")
def test_a_name_that_is_not_utf_8(tmp_path):
    (table := tmp_path / os.fsdecode(b"d\xe9s.csv")).write_text("name\nGull\n")
    result = CliRunner().invoke(
        main, ["build", str(table), "-o", str(tmp_path / "out")], catch_exceptions=False
    )
    assert (result.exit_code, result.stdout.count("error["), "name is not UTF-8" in result.stdout) == (
        1,
        1,
        True,
    )


def test_an_empty_key_in_game_yaml_is_a_column_like_any_other(tmp_path):
    deck = '{kind: deck, items: [{name: Gull, "": x}]}'
    Folder(tmp_path).write("game.yaml", f"format: 1\nreading: 2\ncomponents: {{cards: {deck}}}")
    assert pnp.check(tmp_path).ok


def test_a_list_with_too_many_different_keys_is_told_so(tmp_path):
    (table := tmp_path / "cards.json").write_text(json.dumps([{f"key {n}": "x"} for n in range(3000)]))
    (error,) = pnp.check(table).findings
    assert error.code == "over-limit" and "3,000 items with 3,000 keys" in error.message


@pytest.mark.parametrize(
    ("text", "line", "said"),
    [
        (" \n", 2, "this file is empty"),
        ('[\n// goods\n{"name": "Tea"}]', 2, '"// goods" is not a part of JSON'),
        ('```json\n[{"name": "Tea"}]\n```', 1, '"```json" is not a part of JSON'),
    ],
)
def test_what_is_not_json_is_named(tmp_path, text, line, said):
    (table := tmp_path / "cards.json").write_text(text)
    assert [(one.line, one.message) for one in pnp.check(table).findings] == [(line, said)]


def test_rubys_symbols_are_plain_keys(tmp_path):
    (table := tmp_path / "cards.yml").write_text("- :title: Oar\n  :qty: 2\n  :deck: Sea\n")
    (item,) = pnp.load(table).components[0].items
    assert (item.qty, list(item.fields)) == (2, ["title", "deck"])


def test_an_entry_that_is_like_no_other_is_doubted(tmp_path):
    (table := tmp_path / "cards.yml").write_text(
        "- template: &t {qty: 2}\n- {<<: *t, name: Oar}\n- {<<: *t, name: Net}\n"
    )
    doubts = [one.line for one in pnp.check(table).findings if "none of the keys" in one.message]
    assert doubts == [1]
