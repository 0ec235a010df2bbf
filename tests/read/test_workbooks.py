import datetime
import random

import pytest

import pnp
from tests.support import Folder, findings_of
from tests.workbooks import ods, ods_row, xlsx

HEADER = ["Name", "Qty", "Text"]


def read(tmp_path, content, name="deck.xlsx"):
    Folder(tmp_path).write(name, content)
    game = pnp.load(tmp_path / name)
    decks = {
        part.name.text: [(item.name, item.qty, item.field("text").text) for item in part.items]
        for part in game.components
    }
    return decks, findings_of(game)


@pytest.mark.parametrize(
    ("value", "printed"),
    [
        (3.0, "3"),
        (0.1 + 0.2, "0.3"),
        (-2.5, "-2.5"),
        (1e15, "1000000000000000"),
        (0.00001, "0.00001"),
        ("007", "007"),
        (True, "TRUE"),
        (datetime.date(2026, 7, 14), "2026-07-14"),
        (datetime.datetime(2026, 7, 14, 9, 30), "2026-07-14 09:30"),
        (datetime.time(1, 30), "01:30"),
        (" e\u0301te\u0301\nhiver ", "été\nhiver"),
    ],
)
def test_a_cell_prints_in_its_shortest_form(tmp_path, value, printed):
    assert read(tmp_path, xlsx(Cards=[HEADER, ["Oar", 2.0, value]])) == ({"deck": [("Oar", 2, printed)]}, [])


def test_each_sheet_of_cards_is_a_deck_and_the_others_are_named(tmp_path):
    def hide(book):
        book["Rafts"].sheet_state = "hidden"

    sheets = {"Ideas": [["Name", "Text"], ["Fog", "?"]], "Ships": [HEADER, ["Brig", 1, "a"]], "Empty": []}
    sheets |= {"Ports": [[], [None, *HEADER], [None, "Brest", "x", "b"]], "Rafts": [HEADER, ["Raft", 9, "c"]]}
    Folder(tmp_path).write("deck.xlsx", xlsx(hide, **sheets))
    result = pnp.check(tmp_path / "deck.xlsx")
    assert [(finding.file, finding.line, finding.message) for finding in result.findings] == [
        (
            "deck.xlsx",
            1,
            'the sheet "Ideas" has the name of a summary, of notes or of spare cards, and is left out',
        ),
        ("deck.xlsx", 1, 'the sheet "Rafts" is hidden, and is left out'),
        ("deck.xlsx", 3, 'in the sheet "Ports", Qty is "x", not a whole number'),
    ]


def test_with_no_quantity_anywhere_every_table_is_a_deck(tmp_path):
    content = xlsx(
        Notes=[["Read me."]], A=[["Name", "Text"], ["Fog", "a"]], B=[["Name", "Text"], ["Sun", "b"]]
    )
    assert read(tmp_path, content) == ({"A": [("Fog", 1, "a")], "B": [("Sun", 1, "b")]}, [("table-guess", 1)])


def test_a_game_must_choose_between_sheets(harbour):
    harbour.write("cargo.xlsx", xlsx(A=[HEADER, ["Fog", 1, "a"]], B=[HEADER, ["Sun", 2, "b"]]))
    harbour.write("game.yaml", "format: 1\ncomponents:\n  cargo: {kind: deck, items: {file: cargo.xlsx}}")
    assert harbour.findings() == [("table-header", "game.yaml", 3)]
    harbour.edit("game.yaml", "xlsx}", "xlsx, sheet: B}")
    assert pnp.check(harbour.path).printed == {"cargo": 2}


@pytest.mark.parametrize("cell", ["=1+1", "#DIV/0!"])
@pytest.mark.parametrize("column", [1, 2])
def test_an_error_or_an_unstored_formula_is_never_a_blank(tmp_path, cell, column):
    row = ["Oar", 2, "Row."]
    row[column] = cell
    assert read(tmp_path, xlsx(Cards=[HEADER, ["Sail", 1, "Go."], row]))[1] == [("table-cell", 3)]


def test_merged_cells_and_hidden_rows(tmp_path):
    def change(book):
        book["Cards"].merge_cells("C2:C3")
        book["Cards"].row_dimensions[3].hidden = True

    content = xlsx(change, Cards=[HEADER, ["Oar", 1, "Row."], ["Pole", 1]])
    assert read(tmp_path, content) == (
        {"deck": [("Oar", 1, "Row."), ("Pole", 1, "Row.")]},
        [("table-guess", 3)],
    )


def test_one_far_cell_is_refused_and_a_far_format_is_not(tmp_path):
    rows = [HEADER, ["Oar", 1, "Row."]]
    formatted = xlsx(lambda book: setattr(book["Cards"]["XFD1048576"], "number_format", "0%"), Cards=rows)
    assert read(tmp_path, formatted) == ({"deck": [("Oar", 1, "Row.")]}, [])
    filled = xlsx(lambda book: book["Cards"].cell(1048576, 16384, "x"), Cards=rows)
    assert read(tmp_path, filled)[1] == [("over-limit", 1048576)]


@pytest.mark.parametrize(
    ("rows", "items", "findings"),
    [
        ([ods_row("Oar", 2, "a"), ods_row(repeats=1_048_570)], [("Oar", 2, "a")], []),
        ([ods_row(repeats=1_000_000), ods_row("Oar", "x", "a")], [], [("bad-quantity", 1_000_002)]),
        ([ods_row("Oar", 2, "a", repeats=2)], [("Oar", 2, "a")] * 2, []),
        ([ods_row("Oar", 2, "a", repeats=1_000_000)], None, [("over-limit", 2)]),
        (
            [ods_row("Oar", 2, '<table:table-cell table:formula="of:=1+1"/>')],
            [],
            [("table-cell", 2)],
        ),
        (
            [
                ods_row(
                    "Oar",
                    2,
                    '<table:table-cell office:value-type="string" office:string-value="" calcext:value-type="error"><text:p>#REF!</text:p></table:table-cell>',
                )
            ],
            [],
            [("table-cell", 2)],
        ),
        (
            [
                ods_row(
                    "Oar",
                    2,
                    '<table:table-cell office:value-type="string"><office:annotation><text:p>mine</text:p></office:annotation><text:p>a<text:s/>b</text:p><text:p>c</text:p></table:table-cell>',
                )
            ],
            [("Oar", 2, "a b\nc")],
            [],
        ),
    ],
)
def test_ods(tmp_path, rows, items, findings):
    assert read(tmp_path, ods(ods_row(*HEADER), *rows), "deck.ods") == (
        {} if items is None else {"deck": items},
        findings,
    )


def test_a_workbook_that_unpacks_past_the_limit(tmp_path):
    assert read(tmp_path, ods(ods_row("a" * 50_000_001)), "deck.ods")[1] == [("over-limit", 1)]


@pytest.mark.parametrize("seed", range(10))
def test_a_damaged_workbook_is_a_finding(tmp_path, seed):
    content = xlsx(Cards=[HEADER, ["Oar", 1, "Row."]])
    cut = random.Random(seed).randrange(10, len(content) - 30)
    assert read(tmp_path, content[:cut])[1] == [("bad-encoding", 1)]


def test_a_quantity_merged_over_two_rows_is_doubted(tmp_path):
    content = xlsx(
        lambda book: book["Cards"].merge_cells("B2:B3"),
        Cards=[HEADER, ["Oar", 2, "Row."], [None, None, "Rest."]],
    )
    assert read(tmp_path, content)[1] == [("table-doubt", 3)]


def test_a_summary_is_not_a_deck(tmp_path):
    content = xlsx(Cards=[HEADER, ["Oar", 2, "Row."]], Summary=[["Type", "Count"], ["Tool", 2]])
    assert read(tmp_path, content) == ({"deck": [("Oar", 2, "Row.")]}, [("table-guess", 1)])
