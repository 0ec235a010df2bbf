"""What the server answers, and what it refuses."""

import json
import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from pnp import bundled
from pnp.cli import main
from tests.preview.driving import upload
from tests.support import png

TABLES = Path(__file__).parents[1] / "read/tables"
CELL = {"component": "cargo", "cells": {"2": {"1": "Mace"}}}


def files_in(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_it_answers_only_under_its_own_name_and_serves_no_other_file(client):
    port = client.server.port
    assert client.server.listener.getsockname()[0] == "127.0.0.1"
    assert client.send("/", Host=f"localhost:{port}").status == 200
    assert {client.send(path, Host=f"example.org:{port}").status for path in ("/", "/state")} == {403}
    paths = (
        "/game.yaml",
        "/../cargo.csv",
        "/pictures/../game.yaml",
        "/index.html",
        "/state?game=7",
        "/state?lang=../x",
        "/kits/../game.yaml",
        "/js/../../index.html",
    )
    assert {client.send(path).status for path in paths} == {404}
    assert "not one of" in client.ask("source", name="../home/x.txt")["refusal"]


def test_the_released_routes_keep_their_answers(client):
    state = client.state()
    assert state.keys() >= {
        "findings",
        "sections",
        "version",
        "title",
        "language",
        "languages",
        "done",
        "games",
    }
    assert [one["id"] for one in state["sections"]] == ["cargo", "coins", "ships", "log", "sea", ":rules"]
    piece = state["sections"][0]["pieces"][0]
    assert piece.keys() >= {"id", "label", "qty", "size", "bleed", "stale", "pictures", "guides", "findings"}
    picture = client.send(f"/pictures/{piece['pictures'][0]}?game=0")
    assert b'aria-label="Pepper"' in picture.body and "sandbox" in picture.headers["Content-Security-Policy"]
    assert [client.send(path).status for path in ("/view?section=cargo", "/preview.css", "/preview.js")] == [
        204,
        200,
        200,
    ]


def test_a_picture_has_a_new_name_when_only_its_mask_changes(serve, sketch):
    game = sketch("- {rect: red, mask: a.png}", a_png=png("white"), b_png=png("grey"))
    client = serve(game.path)
    before = client.state()
    game.edit("layout.yaml", "a.png", "b.png")
    after = client.state(before["version"])
    assert len({state["sections"][0]["pieces"][0]["pictures"][0] for state in (before, after)}) == 2


def test_a_port_in_use_is_wrong_usage(client, harbour):
    result = CliRunner().invoke(main, ["preview", str(harbour.path), "--port", str(client.server.port)])
    assert (result.exit_code, "cannot be used" in result.output) == (2, True)


def test_it_takes_writes_only_from_its_own_page(client, harbour):
    before, body, right = files_in(harbour.path), json.dumps(CELL), client.credentials
    wrong = [
        {},
        {"Origin": right["Origin"]},
        {"X_Pnp_Secret": right["X_Pnp_Secret"]},
        right | {"X_Pnp_Secret": "é"},
        right | {"Origin": "http://example.org"},
        right | {"Origin": "null"},
    ]
    assert {
        client.send(path, body, **headers).status
        for headers in wrong
        for path in ("/edit/set_cells", "/create", "/jobs/build")
    } == {403}
    assert client.send("/edit/set_cells", body, **right, Content_Length=str(10**9)).status == 413
    assert {client.send("/edit/set_cells", bad, **right).status for bad in ("{", "[]", '{"cells": 1}')} == {
        400
    }
    assert files_in(harbour.path) == before
    assert client.send("/edit/set_cells", body, **right).status == 200
    assert "pepper,Mace,6" in (harbour.path / "cargo.csv").read_text()


def test_it_writes_only_inside_the_games_folder(client, harbour, tmp_path):
    (outside := tmp_path / "outside").mkdir()
    (outside / "card.yaml").write_text("- {rect: red}\n")
    harbour.write(".hidden/card.yaml", "- {rect: red}\n")
    for name in ("../outside/card.yaml", str(outside / "card.yaml"), ".hidden/card.yaml"):
        target = {"component": "cargo", "side": 0, "file": name, "steps": [0]}
        assert client.edit("set_option", target=target, key="rect", typed="blue")["refusal"]
    client.edit(
        "drop_picture", component="cargo", piece="pepper", upload=upload("../../outside/a.png", png("red"))
    )
    assert (harbour.path / "art/a.png").is_file()
    shutil.rmtree(harbour.path / "art")
    (harbour.path / "art").symlink_to(outside)
    assert (
        "outside the game's folder"
        in client.edit("drop_picture", component="cargo", piece="pepper", upload=upload("b.png", png("red")))[
            "refusal"
        ]
    )
    assert (
        "not a picture"
        in client.edit("drop_picture", component="cargo", piece="pepper", upload=upload("b.html", b""))[
            "refusal"
        ]
    )
    assert "a folder that has none" in client.post("/create", origin="starter")["refusal"]
    assert files_in(outside) == {outside / "card.yaml": b"- {rect: red}\n"}


def test_a_bundled_game_is_never_written(serve):
    client = serve(bundled.games()["minefield"])
    assert b'label="minefield"' in client.send("/likeness?game=0").body.lower()
    assert "Make a copy" in client.edit("save_source", name="game.yaml", text="")["refusal"]
    assert client.post("/create", game=0)["game"] == 1 and Path("minefield/game.yaml").is_file()


@pytest.mark.parametrize(
    ("items", "why"),
    [
        ("as-shown.xlsx", "is a workbook"),
        (
            "{file: cargo.csv, from: 'https://docs.google.com/spreadsheets/d/1abcdefghijklmnopqrstuvwxyz/edit#gid=0'}",
            "Google Sheets",
        ),
    ],
)
def test_a_workbook_or_a_pulled_sheet_is_shown_and_not_written(serve, harbour, items, why):
    shutil.copy(TABLES / "as-shown.xlsx", harbour.path)
    harbour.write("game.yaml", f"format: 1\nreading: 2\ncomponents:\n  cargo: {{kind: deck, items: {items}}}")
    client, before = serve(harbour.path), files_in(harbour.path)
    table = client.ask("table", component="cargo")
    assert why in table["locked"] and all(row["piece"] for row in table["rows"]) and table["rows"]
    assert why in client.edit("set_cells", **CELL)["refusal"] and files_in(harbour.path) == before


@pytest.mark.parametrize(
    "name",
    sorted(
        path.name for path in TABLES.iterdir() if path.suffix in (".csv", ".tsv") and path.stem != "expected"
    ),
)
def test_a_table_as_people_save_it_changes_in_one_cell_and_back(serve, tmp_path, name):
    (folder := tmp_path / "lone").mkdir()
    before = (path := Path(shutil.copy(TABLES / name, folder))).read_bytes()
    client = serve(path)
    for section in client.state()["sections"][:1]:
        table = client.ask("table", component=section["id"])
        row = next(row for row in table["rows"] if row["piece"])
        column = max(
            range(len(table["columns"])), key=lambda at: len(row["cells"][at : at + 1] and row["cells"][at])
        )
        client.edit("set_cells", component=section["id"], cells={row["number"]: {column: "Zzz"}})
        row["cells"][column] = "Zzz"
        assert [one["cells"] for one in client.ask("table", component=section["id"])["rows"]] == [
            one["cells"] for one in table["rows"]
        ]
        assert path.read_bytes()[:4] == before[:4]
        client.edit("undo")
    assert path.read_bytes() == before


def test_items_that_game_yaml_lists_are_a_table_too(client, harbour):
    before = (harbour.path / "game.yaml").read_text()
    client.edit("set_cells", component="ships", cells={"2": {"0": "Tern, the swift"}})
    client.edit("copy_row", component="ships", row=1)
    gull = "      - {name: Gull, colour: firebrick, icon: sail-boat}\n"
    assert (harbour.path / "game.yaml").read_text() == before.replace(
        "name: Tern", 'name: "Tern, the swift"'
    ).replace(gull, gull * 2)


def test_a_layout_that_a_column_chooses_can_be_emptied_and_begun_again(serve, sketch):
    game = sketch("- {rect: red}\n", "[{name: One, look: layout}]")
    game.edit("game.yaml", "layout: layout.yaml", 'layout: "{{ look }}.yaml"')
    client, target = serve(game.path), {"component": "page", "side": 0, "file": "layout.yaml"}
    client.edit("delete_element", target=target | {"steps": [0]})
    root = client.ask("outline", component="page", piece="one", side=0)["root"]
    client.edit("add_element", target=target | root, element={"circle": "blue"})
    assert (game.path / "layout.yaml").read_text() == "[{circle: blue}]\n"
    assert (
        "does not print the column Image"
        in client.edit("drop_picture", component="page", piece="one", upload=upload("a.png", png("red")))[
            "said"
        ]
    )


def test_a_translation_changes_only_its_own_lines(client, harbour):
    po = '# mine\r\nmsgid "Saffron"\r\nmsgstr   "Safran"\r\n\r\n\r\n#, fuzzy\r\n#| msgid "Salt"\r\nmsgid ""\r\n"Pepper"\r\nmsgstr "Sel"\r\n'
    harbour.write("locales/fr.po", po)
    cells = [
        {"piece": f"cargo:{piece}", "column": "name", "text": text}
        for piece, text in (("pepper", 'Poivre "noir"'), ("bolt", "Soie"))
    ]
    client.edit("translate_cells", lang="fr", cells=cells)
    expected = po.replace(
        '#, fuzzy\r\n#| msgid "Salt"\r\nmsgid ""\r\n"Pepper"\r\nmsgstr "Sel"',
        'msgid "Pepper"\r\nmsgstr "Poivre \\"noir\\""',
    )
    assert (
        (harbour.path / "locales/fr.po").read_bytes().decode()
        == expected + '\r\nmsgctxt "cargo.name"\r\nmsgid "Bolt of silk"\r\nmsgstr "Soie"\r\n'
    )


@pytest.mark.parametrize(
    ("before", "by", "after"),
    [
        ("{rect: red, box: [4, 4, 100% - 8, 10]}", [1, 0, 2, 0], "{rect: red, box: [5, 4, 100% - 6, 10]}"),
        (
            "{rect: red, box: [0.5in, 60px, 50%, 1cm]}",
            [12.7, 2.54, -1, 5],
            "{rect: red, box: [1in, 90px, 50% - 1, 1.5cm]}",
        ),
        (
            "{rect: red, inset: '{{ 1 + 2 }}'}",
            [2, -1, 0, 0],
            "{rect: red, inset: '{{ 1 + 2 }}', box: [2, -1, 100%, 100%]}",
        ),
        (
            "{rect: red, at: [50%, 20], width: 10, height: 6}",
            [-2, 0, 2, 4],
            "{rect: red, at: [50% - 1, 22], width: 12, height: 10}",
        ),
        ("{rect: red, width: 10}", [0, 3, 4, -3], "{rect: red, width: 14, box: [2, 3, 100%, 100% - 3]}"),
        (
            "{rect: red, at: [25%, 50%], height: 6}",
            [0, 0, -8, 0],
            "{rect: red, at: [25% - 2, 50%], height: 6, box: [0, 0, 100% - 8, 100%]}",
        ),
        ("{circle: red, at: [30, 20], width: 10}", [0, 0, 2, 2], "{circle: red, at: [31, 21], width: 12}"),
        (
            "{rect: red, box: [4, '{{ 2 + 2 }}', 9, 9]}",
            [1, 0, 0, 0],
            "{rect: red, box: [5, '{{ 2 + 2 }}', 9, 9]}",
        ),
        ("{rect: red, box: [4, '{{ 2 + 2 }}', 9, 9]}", [1, 1, 0, 0], None),
        ("{rect: red, box: '{{ [1, 1, 9, 9] }}'}", [1, 0, 0, 0], None),
    ],
)
def test_a_drag_moves_the_box_that_far_and_never_overwrites_an_expression(serve, sketch, before, by, after):
    game = sketch(f"- {before}  # why\n")
    client = serve(game.path)

    def element():
        return client.ask("outline", component="page", piece="one", side=0)["elements"][0]

    frame, target = (
        element()["frames"][0],
        {"component": "page", "side": 0, "file": "layout.yaml", "steps": [0]},
    )
    answer = client.edit("drag", target=target, frame=frame, by=by)
    assert (game.path / "layout.yaml").read_text() == f"- {after or before}  # why\n"
    if after:
        assert element()["frames"][0]["box"] == pytest.approx(
            [sum(pair) for pair in zip(frame["box"], by, strict=True)]
        )
    else:
        assert "expression" in answer["refusal"]
