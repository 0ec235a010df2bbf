import pytest

import pnp

BOMB = "".join(f"  a{n}: &a{n} [{', '.join([f'*a{n - 1}' if n else 'x'] * 9)}]\n" for n in range(9))


def test_the_sample_game_has_no_findings(harbour):
    assert harbour.findings() == []


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "words"),
    [
        ("format: 1", "format: 2\nnovelty: 1", "newer-format", 1, "upgrade"),
        ("format: 1\n", "", "missing-key", 1, "format: 1"),
        ("players:", "player:", "unknown-key", 4, 'did you mean "players"?'),
        ("players: 2-4", "title: Again", "repeated-key", 4, "line 2"),
        ("players: 2-4", "players: Effet : x", "bad-yaml", 4, "quotes"),
        ("players: 2-4", "players: {{ x }}", "bad-yaml", 4, "quotes"),
        ("players: 2-4", "players: #ff0000", "bad-yaml", 4, "quotes"),
        ("players: 2-4", "players: Be #1", "bad-yaml", 4, "quotes"),
        ("players: 2-4", 'players: "open', "bad-yaml", 4, "close"),
        ("players: 2-4", "players: a\x01", "bad-yaml", 4, "control"),
        ("players: 2-4", "players: !!python/name:os.system", "bad-yaml", 4, "tag"),
        ("players: 2-4", "players: " + "[" * 99 + "]" * 99, "over-limit", 4, "64"),
        pytest.param("players: 2-4", "players: " + "[" * 9999, "over-limit", 4, "64", id="never closed"),
        pytest.param(
            "players: 2-4", "players: [" + "a," * 200_000 + "]", "over-limit", 4, "200,000", id="long"
        ),
        ("qty: 8", "qty: 99990", "over-limit", 23, "100,000"),
        ("players: 2-4", "id: ../up", "bad-value", 4, "file name"),
        ("  hand_size: 5\n", BOMB, "over-limit", 11, "200,000"),
        ("language: en", "language: English", "bad-value", 3, "language code"),
        ("kind: deck", "kind: dek", "bad-value", 9, 'did you mean "deck"?'),
        ("size: poker", "size: pocker", "bad-value", 11, "63x88mm"),
        ("  cargo:", "  Cargo cards:", "bad-value", 8, "cargo_cards"),
        ("cargo.csv", "carg.csv", "missing-file", 12, 'did you mean "cargo.csv"?'),
        ("cargo.csv", "/cargo.csv", "outside-folder", 12, "copy"),
        ("cargo.csv", "{file: cargo.csv, quantity: qt}", "bad-value", 12, 'did you mean "qty"?'),
        ("each landing here.", "each landing, here.", "bad-yaml", 39, "comma"),
        ("shape: square", "shape: round", "bad-value", 19, "square"),
    ],
)
def test_a_slip_in_game_yaml_is_one_finding_at_its_line(harbour, old, new, code, line, words):
    harbour.edit("game.yaml", old, new)
    (finding,) = harbour.check()
    assert (finding.code, finding.file, finding.line) == (code, "game.yaml", line)
    assert words in str(finding)


def test_yaml_values_stay_as_typed(harbour):
    harbour.edit("game.yaml", "{value: 1, qty: 8}", "{value: 1, a: no, b: 010, c: 1:30, d: 1.10, e: null}")
    fields = pnp.load(harbour.path).components[2].items[0].fields
    assert [fields[key].text for key in "abcde"] == ["no", "010", "1:30", "1.10", "null"]


def test_a_link_out_of_the_folder_is_refused(harbour):
    (harbour.path / "cargo.csv").rename(harbour.path.parent / "cargo.csv")
    try:
        (harbour.path / "cargo.csv").symlink_to(harbour.path.parent / "cargo.csv")
    except OSError:
        pytest.skip("this system makes no symbolic links")
    assert harbour.findings() == [("outside-folder", "game.yaml", 12)]


def test_a_file_that_is_not_utf8_is_named_with_its_line(harbour):
    harbour.write("rules.md", "# Title\n\ncafé\n".encode("cp1252"))
    assert harbour.findings() == [("bad-encoding", "rules.md", 3)]


@pytest.mark.parametrize(("old", "new"), [("~.~~..~", "~.~~..~~"), ("~.~~..~", "~.~x..~")])
def test_a_bad_map_row_is_reported_at_its_line(harbour, old, new):
    harbour.edit("sea.txt", old, new)
    assert harbour.findings()[0] == ("bad-map", "sea.txt", 3)


def test_a_boards_cells_may_come_from_a_table(harbour):
    harbour.edit(
        "game.yaml",
        '    map: sea.txt\n    legend: {"~": water, ".": land}\n    expect: {total: 34, by: {terrain: {land: 7}}}',
        "    items: sea.csv",
    )
    harbour.write("sea.csv", "Row,Column,terrain\n1,1,land\n2,3,water\n")
    assert [item.address for item in pnp.load(harbour.path).components[1].items] == [(1, 1), (2, 3)]
    harbour.edit("sea.csv", "2,3", "1,1")
    assert harbour.findings() == [("bad-map", "sea.csv", 3)]


def test_a_default_may_be_the_quantity(harbour):
    harbour.edit("game.yaml", "    name: Ships\n", "    name: Ships\n    defaults: {qty: 3}\n")
    assert pnp.load(harbour.path).components[3].total == 6


def test_where_keeps_some_rows_of_a_table(harbour):
    harbour.edit(
        "game.yaml", "items: cargo.csv", "items: {file: cargo.csv, where: cost > 1 and id != 'bolt'}"
    )
    assert [item.id for item in pnp.load(harbour.path).components[0].items] == ["saffron"]
