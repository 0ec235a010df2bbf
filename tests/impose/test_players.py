"""Kits for a number of players, pieces that share a cell, and small tokens."""

from collections import Counter

import pytest
from click.testing import CliRunner

import pnp
from pnp import cli
from pnp.geometry.grid import HexGrid, SquareGrid
from pnp.geometry.units import Size
from pnp.referee.checks.cells import fit_together
from tests.support import Folder

GAME = """format: 1
reading: 2
players: 2-4
notes: ["{% if players %}You are {{ players }}.{% endif %}", Keep **dry**.]
components:
  cards: {kind: deck, items: cards.csv, expect: {players: {2: 7, 3: 9, 4: 7}, deal: players + 3}}
  cubes:
    kind: tokens
    size: 12
    items: {combine: [[{colour: red, seat: 1}, {colour: blue, seat: 2}, {colour: green, seat: 3}, {colour: navy, seat: 4}], [{qty: 20}]]}
    layout: [{rect: "{{ colour }}"}]
    needed: seat <= players
    instead: Wooden cubes will do.
  aids: {kind: sheet, items: [{name: Aid, qty: 4}], needed: players, stock: 0.1, file: aids}
"""


@pytest.fixture
def game(tmp_path):
    folder = Folder(tmp_path / "game")
    folder.write("game.yaml", GAME)
    folder.write("cards.csv", "name,qty,Players\nGull,4,\nTern,2,3+\nAuk,3,2-3\nSkua,1,4")
    assert folder.findings() == []
    return folder


@pytest.mark.parametrize(("players", "cards"), [(2, 7), (3, 9), (4, 7)])
def test_a_kit_holds_what_that_many_players_need(game, players, cards):
    result = pnp.build(game.path, game.output, format="pdf", players=players)
    assert (result.findings, result.printed) == ((), {"cards": cards, "cubes": 20 * players, "aids": players})
    kit = game.build(players=players)
    assert (kit.path.name, kit.manifest["players"]) == (f"en-a4-for-{players}", players)
    assert len(kit.pieces("cards", "front")) == kit.entry("box")["boxes"][0]["cards"] == cards


def test_more_players_need_only_a_reprint(game):
    first = game.build(players=2).path
    assert pnp.build(game.path, game.output, format="pdf", changed_since=first).printed == {}
    assert pnp.build(game.path, game.output, format="pdf", changed_since=first, players=3).printed == {
        "cards": 2,
        "cubes": 20,
        "aids": 1,
    }


@pytest.mark.parametrize(
    ("file", "old", "new", "finding"),
    [
        ("cards.csv", "3+", "4+", ("players-mismatch", "game.yaml", 6)),
        ("cards.csv", "3+", "many", ("bad-players", "cards.csv", 3)),
        ("game.yaml", "qty: 4}", "qty: 3}", ("bad-players", "game.yaml", 14)),
        ("game.yaml", "players + 3", "players + 4", ("short-deal", "game.yaml", 6)),
    ],
)
def test_counts_are_checked_for_each_number(game, file, old, new, finding):
    game.edit(file, old, new)
    assert game.findings() == [finding]


def test_a_number_that_the_game_is_not_for(game):
    run = CliRunner().invoke(cli.main, ["build", str(game.path), "--players", "5", "-o", str(game.output)])
    assert run.exit_code == 1 and "give 2 to 4" in run.output
    with pytest.raises(ValueError, match="players"):
        pnp.build(game.path, game.output, players=0)


def test_each_colour_has_rows_of_its_own(game):
    pieces = game.build().pieces("tokens", "front")
    rows = {(piece["page"], piece["box_mm"][1], piece["item"]) for piece in pieces}
    assert set(Counter(row[:2] for row in rows).values()) == {1} and len(rows) == 8


@pytest.mark.parametrize(
    ("size", "backs"),
    [("12", "fold"), ("15", "none"), ("12\n    ply: 1", "none"), ("20\n    ply: 2", "fold")],
)
def test_small_tokens_are_two_ply(game, size, backs):
    game.edit("game.yaml", "size: 12", f"size: {size}")
    kit = game.build()
    assert (kit.entry("tokens")["backs"], "Fold first" in kit.text("guide")) == (backs, backs == "fold")
    assert (len(kit.pieces("tokens", "front")), kit.pieces("tokens", "back")) == (80, [])


def test_the_guide_counts_the_work_and_says_what_each_file_holds(game):
    kit = game.build(players=2)
    guide = kit.text("guide")
    cuts = (4 + 4) + (17 + 5) + 2 * 4  # three rows of three cards; four rows of 16 cubes; two aids
    assert f"47 pieces, from 4 sheets in all, with {cuts} straight cuts" in guide
    assert all(
        words in guide
        for words in ("You are 2.", "Keep dry.", "Cubes (40). Wooden cubes will do.", "only 7 pieces")
    )
    assert "Tokens (Cubes)" in guide and kit.entry("sheets")["path"] == "game-aids-en-a4-for-2.pdf"
    assert "pnp" not in guide and "You are" not in game.build().text("guide")


def test_the_guides_notes_are_translated(game):
    game.write("locales/fr.po", 'msgid "Wooden cubes will do."\nmsgstr "Des cubes suffisent."')
    assert "Des cubes suffisent." in game.build(lang="fr").text("guide")
    assert any("Keep **dry**" in finding.message for finding in game.check())


@pytest.mark.parametrize(
    ("grid", "feet", "fit"),
    [
        (SquareGrid(25), [(12, 12)] * 4, True),
        (SquareGrid(25), [(13, 12)] * 4, False),
        (SquareGrid(25), [(15, 12)] * 2, True),
        (SquareGrid(25), [(15, 15), (10, 10), (10, 10), (10, 10)], True),
        (SquareGrid(25), [(5, 5)] * 25, True),
        (SquareGrid(25), [(5, 5)] * 26, False),
        (HexGrid(24), [(9, 9)] * 3, True),
        (HexGrid(24), [(10, 10)] * 4, False),
        (HexGrid(24, pointy=True), [(11, 11)] * 2, True),
        (HexGrid(24), [(17, 17), (9, 9)], False),
    ],
)
def test_which_pieces_fit_on_one_cell(grid, feet, fit):
    assert fit_together([Size(*foot) for foot in feet], grid) == fit
