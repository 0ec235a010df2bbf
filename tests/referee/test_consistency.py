"""Slips that show against the rest of a table."""

import pytest

from tests.support import Folder

NAMES = ["Gull", "Tern", "Auk", "Skua", "Puffin", "Gannet", "Petrel", "Shag", "Eider", "Fulmar"]


@pytest.fixture
def deck(tmp_path):
    def found(heading, cells):
        rows = "".join(f'{name},1,"{cell}"\n' for name, cell in zip(NAMES, cells, strict=False))
        (path := tmp_path / "cards.csv").write_text(f"name,qty,{heading}\n{rows}", "utf-8")
        return [
            (one.code, one.line)
            for one in Folder(path, is_imposed=False).check()
            if one.severity == "warning" and not one.code.startswith("table-")
        ]

    return found


@pytest.mark.parametrize("slip", ["Atack", "Attakc", "attack", "Attacks", "Attäck"])
def test_a_value_one_slip_from_a_common_one(deck, slip):
    assert deck("type", [*["Attack"] * 8, slip, "Defence"]) == [("odd-value", 10)]


@pytest.mark.parametrize(
    ("usual", "other"),
    [("Level 1", "Level 2"), ("Act I", "Act II"), ("Attack", "Attack+"), ("Red", "Rod"), ("Fire", "Water")],
)
def test_a_rare_value_need_be_no_slip(deck, usual, other):
    assert deck("type", [*[usual] * 9, other]) == []


@pytest.mark.parametrize(
    ("cell", "warned"),
    [
        ("two", True),
        ("1O", True),
        ("O", True),
        ("Fire", True),
        ("X", False),
        ("2+", False),
        ("1d6", False),
        ("-", False),
    ],
)
def test_a_word_among_numbers(deck, cell, warned):
    assert deck("power", [1, 2, 2, cell, 3, 1]) == [("word-in-numbers", 5)] * warned


@pytest.mark.parametrize(
    ("heading", "cells", "line"),
    [
        ("ref", [1, 2, 3, 5, 6], 5),
        ("id", ["A-01", "A-02", "A-04", "A-05"], 4),
        ("collector", [f"{n}/11" for n in range(1, 12) if n != 7], 8),
        ("cost", [1, 2, 3, 4, 5, 6, 7, 8, 10], None),
        ("power", [1, 2, 3, 5], None),
        ("ref", [10, 20, 30, 40, 50], None),
        ("ref", [3, 1, 2, 5, 4], None),
    ],
)
def test_a_gap_in_a_run(deck, heading, cells, line):
    assert deck(heading, cells) == ([("numbering-gap", line)] if line else [])


@pytest.mark.parametrize(
    ("text", "warned"),
    [
        ("Search for **Albatross**.", True),
        ("Beats “Albatross”.", True),
        ("Scares every *Albatross* card.", True),
        ("Beats **Pufin**.", True),
        ("Beats **Tern** and **Albatross**.", True),
        ("Search for **Terns** or a **Puffin**.", False),
        ("**Flying.** Gain **2 fish**, then **Dive**.", False),
        ("This counts as a “Seabird” card.", False),
        ("Search for a “TOKEN”.", False),
        ("Place a **Poison** token.", False),
        ("Search for an Albatross.", False),
    ],
)
def test_a_marked_name_must_be_a_card(deck, text, warned):
    assert deck("text", [text, *["Rest."] * 4]) == [("unknown-name", 2)] * warned


def test_a_renamed_card_is_offered_and_the_warning_can_be_accepted(harbour):
    harbour.edit("cargo.csv", "Gain 2", "Worth more with **Pepper**: gain 2")
    assert harbour.findings() == []
    harbour.edit("cargo.csv", "pepper,Pepper", "pepper,Clove")
    (finding,) = harbour.check()
    assert (finding.code, finding.hint) == ("unknown-name", 'did you mean "Clove"?')
    harbour.edit("game.yaml", "language: en", "accept: [{code: unknown-name, why: It is in the expansion.}]")
    assert [finding.severity for finding in harbour.check()] == ["note"]
