"""An edit changes the bytes of its value, and no others. The files are seeded, and saved in many ways."""

import csv
import io
import json
import random
from pathlib import Path

import pytest
import yaml

from pnp.read.folder import Folder
from pnp.write.edits import Refusal
from pnp.write.edits.history import Change, History
from pnp.write.edits.tables import CsvTable, ListTable
from pnp.write.edits.texts import SavedText, retyped
from pnp.write.edits.yaml_edits import YamlText

ROOT = Path(__file__).parents[2]
WORDS = [
    "Gull",
    "é à",
    "a, b",
    "x; y",
    'say "go"',
    "two\nlines",
    "",
    "12",
    "#b8321f",
    "{{ name }}",
    "a: b",
    "it's",
    "- x",
    "null",
    "100% - 6",
    "=1+1",
]
YAML_FILES = sorted(
    [
        *ROOT.glob("templates/layouts/*.yaml"),
        *ROOT.glob("examples/**/*.yaml"),
        *ROOT.glob("content/*/game.yaml"),
    ]
)


def saved_table(chance):
    """Its cells, and a function from cells to bytes."""
    separator, end = chance.choice(",;\t"), chance.choice(["\n", "\r\n", "\r"])
    encoding, mark = chance.choice(
        [("utf-8", ""), ("utf-8", "\ufeff"), ("cp1252", ""), ("utf-16-le", "\ufeff"), ("utf-16-be", "\ufeff")]
    )
    cells = [[f"r{row}", *(chance.choice(WORDS) for _ in range(3))] for row in range(6)]
    cells[0] = ["Name", "A", "B", "C"]
    pad, first = chance.choice(["", " "]), chance.choice(["", f"sep={separator}{end}"])
    last = chance.choice(["", end, end * 2])
    quoted = {
        (row[0], at)
        for row in cells
        for at, text in enumerate(row)
        if chance.random() < 0.3 or set(text) & set(f'"\n{separator}')
    }

    def written(rows):
        def cell(row, at, text):
            needs = (row[0], at) in quoted or set(text) & set(f'"\n{separator}')
            return pad * (at > 0 and row[0] != "new") + (
                '"' + text.replace('"', '""') + '"' if needs else text
            )

        lines = (separator.join(cell(row, *one) for one in enumerate(row)) for row in rows)
        return (mark + first + end.join(lines) + last).encode(encoding)

    return cells, written, separator, encoding


@pytest.mark.parametrize("seed", range(8))
def test_a_table_is_saved_as_if_only_that_cell_or_row_had_been_typed_otherwise(seed):
    chance = random.Random(seed)
    for _ in range(40):
        cells, written, separator, encoding = saved_table(chance)
        saved = SavedText.of(written(cells), encoding)
        table, row, column, value = (
            CsvTable(saved.text, separator, 1),
            chance.randrange(1, 6),
            chance.randrange(1, 4),
            chance.choice(WORDS),
        )
        assert [table.columns, *(one.cells for one in table.rows)] == cells
        edited = [
            [value if (y, x) == (row, column) else text for x, text in enumerate(one)]
            for y, one in enumerate(cells)
        ]
        assert saved.encoded(table.with_cells({row + 1: {column: value}})) == written(edited)
        assert saved.encoded(table.without(row + 1)) == written(cells[:row] + cells[row + 1 :])
        assert saved.encoded(table.with_copy(row + 1)) == written(cells[: row + 1] + cells[row:])
        assert saved.encoded(table.with_rows(None, [{0: "new", 2: value}])) == written(
            [*cells, ["new", "", value, ""]]
        )


def test_a_short_row_grows_to_reach_its_cell_and_a_new_column_touches_no_other_row():
    table = CsvTable("Title\nName,Qty,Text\nGull\nTern,2,Dives\n", ",", 2)
    assert table.with_cells({3: {2: "Soars"}}) == "Title\nName,Qty,Text\nGull,,Soars\nTern,2,Dives\n"
    text = table.with_column("Image", {4: "a.png"})
    assert list(csv.reader(io.StringIO(text)))[1:] == [
        ["Name", "Qty", "Text", "Image"],
        ["Gull"],
        ["Tern", "2", "Dives", "a.png"],
    ]


def test_a_letter_that_the_encoding_lacks_is_refused():
    with pytest.raises(Refusal, match='cp1252, which has no "ł"'):
        SavedText.of("é".encode("cp1252"), "cp1252").encoded("ł")


def nodes(node, steps=()):
    yield steps, node
    if not isinstance(node, yaml.ScalarNode):
        for at, entry in enumerate(node.value):
            step, inner = (entry[0].value, entry[1]) if isinstance(node, yaml.MappingNode) else (at, entry)
            yield from nodes(inner, (*steps, step))


def loaded(text):
    return yaml.load(text, yaml.CBaseLoader)


def at(data, steps):
    return at(data[steps[0]], steps[1:]) if steps else data


def is_within(shorter, longer):
    """Whether one stretch was taken out of the longer, and nothing else changed."""
    same = next(
        (at for at, pair in enumerate(zip(shorter, longer, strict=False)) if pair[0] != pair[1]), len(shorter)
    )
    return longer.endswith(shorter[same:])


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_real_yaml_keeps_every_byte_outside_the_value(end):
    chance = random.Random(end)
    for path in YAML_FILES:
        text = f"# café 🎲\n{path.read_text('utf-8')}".replace("\n", end)
        if "&" in text.replace("&nbsp", ""):
            continue
        every, editor = list(nodes(yaml.compose(text, yaml.BaseLoader)))[1:], YamlText(text)
        for steps, node in chance.choices(every, k=6):
            value, (*above, last) = chance.choice(WORDS), steps
            edited, expected = editor.set(steps, value), loaded(text)
            at(expected, above)[last] = value
            assert json.dumps(loaded(edited)).replace('\\n"', '"') == json.dumps(expected).replace(
                '\\n"', '"'
            )
            if isinstance(node, yaml.ScalarNode):
                assert edited.startswith(text[: node.start_mark.index]) and edited.endswith(
                    text[node.end_mark.index :]
                )
            assert end == "\n" or "\n" not in edited.replace(end, "")
            if len(at(expected, above)) > 1:
                assert is_within(editor.remove(steps), text)
            if isinstance(last, str):
                added = editor.set([*above, "new"], value)
                assert is_within(text, added) and YamlText(added).remove([*above, "new"]) == text
            else:
                added = editor.insert(above, last, {"rect": value})
                assert is_within(text, added) and at(loaded(added), steps) == {"rect": value}
                if last:
                    assert YamlText(editor.swap(above, last - 1)).swap(above, last - 1) == text


@pytest.mark.parametrize(
    ("before", "value", "after"),
    [
        ("a: 'x'  # why", "it's", "a: 'it''s'  # why"),
        ('a: "x"', "y", 'a: "y"'),
        ("a: x", "Sell, or buy.", "a: Sell, or buy."),
        ("{a: x}", "Sell, or buy.", '{a: "Sell, or buy."}'),
        ("a: x", "#b8321f", 'a: "#b8321f"'),
        ("a:\nb: 1", "x", "a: x\nb: 1"),
        ("a: &size 9\nb: *size", "10", "a: &size 10\nb: *size"),
        ("b: &size 9\na: *size", "10", "b: &size 9\na: 10"),
        ("a: >-\n  x\n  y\n\n# b\nb: 1", "z", "a: >-\n  z\n\n# b\nb: 1"),
        ("a:\n- 1\n- 2\nb: 1", ["3"], "a: [3]\nb: 1"),
    ],
)
def test_a_value_keeps_its_quoting_where_it_can(before, value, after):
    assert YamlText(before).set(["a"], value) == after


def test_what_an_alias_shares_is_not_edited_through_it():
    with pytest.raises(Refusal, match="under Files"):
        YamlText("a: &box [1, 2]\nb: *box").set(["b", 0], "5")


def test_json_stays_json():
    text = json.dumps({"cards": [{"name": "Gull", "qty": 2}]}, indent=2)
    for edit in (
        lambda one: one.with_cells({1: {0: "12", 1: "3"}}),
        lambda one: one.with_rows(None, [{0: "Tern"}]),
        lambda one: one.with_column("text", {2: "Dives"}),
    ):
        text = edit(ListTable(YamlText(text, True), ["cards"], True))
    assert json.loads(text) == {"cards": [{"name": "12", "qty": 3}, {"name": "Tern", "text": "Dives"}]}


def test_retyping_a_file_keeps_each_other_lines_own_end():
    assert retyped("a\r\nb\nc\r\n", "a\nb\nnew\nc\n") == "a\r\nb\nnew\r\nc\r\n"


def test_history_goes_both_ways_and_never_over_someone_elses_save(tmp_path):
    history, table = History(Folder(tmp_path)), tmp_path / "a.csv"
    table.write_bytes(b"1")
    history.save("first", {"art/b.png": Change(None, b"b"), "a.csv": Change(b"1", b"2")})
    history.undo()
    assert (table.read_bytes(), (tmp_path / "art/b.png").exists()) == (b"1", False)
    history.redo()
    table.write_bytes(b"theirs")
    for attempt in (
        history.undo,
        lambda: history.save("second", {"c": Change(None, b""), "a.csv": Change(b"2", b"3")}),
    ):
        with pytest.raises(Refusal, match="has changed on disk"):
            attempt()
    assert {path.name: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == {
        "a.csv": b"theirs",
        "b.png": b"b",
    }
