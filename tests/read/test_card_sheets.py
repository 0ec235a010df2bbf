"""Which sheets of a workbook are decks."""

import pytest

import pnp
from tests.support import Folder
from tests.workbooks import xlsx

CARDS = [["Name", "Qty", "Type", "Text"], ["Oar", 2, "Tool", "Row."], ["Gull", 3, "Bird", "Fly."]]


def check(tmp_path, sheets, **options):
    Folder(tmp_path).write("deck.xlsx", xlsx(Cards=CARDS, **sheets))
    return pnp.check(tmp_path / "deck.xlsx", **options)


@pytest.mark.parametrize(
    "rows",
    [
        [["Name", "Text"], ["Cook", "Feed the crew."]],
        [["Name", "On reveal"], ["Cook", "Feed the whole crew at once."]],
        [["Name", "Attack", "Defence"], ["Cook", 1, 2]],
        [["Crew member", "Count", "Skill"], ["Cook", 1, "Stew"]],
    ],
)
def test_a_sheet_of_cards_is_a_deck(tmp_path, rows):
    result = check(tmp_path, {"Crew": rows})
    assert (result.ok, result.printed) == (True, {"cards": 5, "crew": 1})


@pytest.mark.parametrize(
    ("name", "rows", "severity"),
    [
        ("Sheet2", [["Type", "Count"], ["Tool", 2], ["Bird", 3], ["All", "=B2+B3"]], "note"),
        ("Sheet2", [["Remember to test this."], ["#REF!"]], "note"),
        ("Keywords", [["Keyword", "Meaning"], ["Swift", "It moves twice in a turn."]], "note"),
        ("Parts", [["Name", "Type"], ["Wood", "Raw"], ["Iron", "Raw"]], "warning"),
        ("Crew", [["Who", "What"], ["Cook", "Stew"], ["Mate", "Shouts"]], "warning"),
        ("Effects", [["Name", "Text"], ["Rowing", "Row."], ["Flight", "Fly."]], "warning"),
        ("Removed", [["Name", "Qty", "Text"], ["Raft", 9, "Drift."]], "warning"),
        ("Old", [["Name", "Qty", "Text"], ["Raft", 9, "Drift."]], "warning"),
    ],
)
def test_another_sheet_never_blocks_the_deck_and_gets_a_warning_if_it_may_hold_cards(
    tmp_path, name, rows, severity
):
    result = check(tmp_path, {name: rows})
    (finding,) = result.findings
    assert (result.printed, finding.severity, finding.code[:6]) == ({"cards": 5}, severity, "table-")
    assert f"--sheet {name}" in finding.hint


def test_sheets_are_chosen_by_name(tmp_path):
    sheets = {"Old": [["Name", "Qty"], ["Raft", 9]], "Crew": [["Name", "Qty"], ["Cook", 1]]}
    result = check(tmp_path, sheets, sheet=["Old", "Cards"])
    assert (result.printed, result.findings) == ({"old": 9, "cards": 5}, ())
    (finding,) = check(tmp_path, sheets, sheet="Crow").findings
    assert (finding.severity, finding.hint) == ("error", 'did you mean "Crew"?')


def test_a_sheet_that_repeats_another_is_printed_with_a_warning(tmp_path):
    result = check(tmp_path, {"v1": CARDS})
    assert result.printed == {"cards": 5, "v1": 5}
    assert [(one.severity, 'repeats much of "Cards"' in one.message) for one in result.findings] == [
        ("warning", True)
    ]
