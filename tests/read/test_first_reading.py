"""A game that does not ask for the latest reading keeps its counts, its columns and its texts."""

import io

import pytest
from openpyxl.drawing.image import Image as Drawn
from openpyxl.styles import Font

import pnp
from tests.read.test_as_shown import HEADER, styled
from tests.support import Folder, png, text_of
from tests.workbooks import xlsx

OAR = [["Oar", 1, 0.25]]
CASES = {  # what the game prints, what the latest reading would, and the row that is warned of
    "a role": ("name,Opis,Kolor\nOar,Row.,\n", "Oar Opis Row.", "Oar Row.", 1),
    "a working column": ("name,Notes\nOar,weak\n", "Oar Notes weak", "Oar", 1),
    "a back": ("name,back\nOar,Sea\n", "Oar back Sea", "Oar", 1),
    "a jotting": ("name,type\nOar,\nNet,\n,2 so far\n", "Oar Net 2 SO FAR", "Oar Net", 4),
    "an encoding": ("name\nСтарый\n".encode("cp1251"), "Ñòàðûé", "Старый", 2),
    "a format": (styled(OAR, C2={"number_format": "0%"}), "Oar 0.25", "Oar 25%", 2),
    "a struck cell": (styled(OAR, C2={"font": Font(strike=True)}), "Oar 0.25", "Oar", 2),
    "a picture": (
        xlsx(lambda book: book["A"].add_image(Drawn(io.BytesIO(png("red"))), "D2"), A=[HEADER, *OAR]),
        "Oar 0.25",
        "Oar 0.25",
        2,
    ),
}


def game_of(tmp_path, content, reading):
    game, name = Folder(tmp_path / "game"), "t.xlsx" if content[:2] == b"PK" else "t.csv"
    game.write(name, content)
    game.write("game.yaml", f"format: 1\n{reading}\ncomponents:\n  cards: {{kind: deck, items: {name}}}\n")
    return game


def printed(game):
    return " ".join(text_of(*face) for face in game.build().faces("cards"))


@pytest.mark.parametrize("case", CASES)
def test_it_prints_as_it_did_and_is_told_of_the_difference_until_it_chooses(tmp_path, case):
    content, first, latest, row = CASES[case]
    game = game_of(tmp_path, content, "")
    assert printed(game) == first
    assert {line for code, _, line in game.findings() if code == "table-reading"} == {row}
    for reading, words in ((1, first), (2, latest)):
        game = game_of(tmp_path, content, f"reading: {reading}")
        assert printed(game) == words
        assert "table-reading" not in {code for code, _, _ in game.findings()}


def test_a_quantity_that_it_did_not_know_is_still_not_read(tmp_path):
    result = pnp.check(game_of(tmp_path, "name,Qtd\nOar,3\n", "").path)
    assert (result.printed, [one.code for one in result.findings]) == ({"cards": 1}, ["table-quantity"])
    assert pnp.check(game_of(tmp_path, "name,Qtd\nOar,3\n", "reading: 2").path).printed == {"cards": 3}


def test_a_sheet_that_it_left_out_stays_out_with_a_warning(tmp_path):
    game = game_of(tmp_path, xlsx(Ships=[HEADER, *OAR], Crew=[["Name", "Text"], ["Cook", "Stir."]]), "")
    result = pnp.check(game.path)
    assert (result.printed, [one.code for one in result.findings]) == (
        {"cards": 1},
        ["table-guess", "table-reading"],
    )


@pytest.mark.parametrize(
    ("content", "code"),
    [
        ("name,qty,copies\nA,1,2\n", "table-header"),
        ("name,Name\nA,B\n", "table-header"),
        ("name,text\nA,a\ntitle,cost\nB,1\n", "table-header"),
        ("name,,text\nA,ask,a\n", "table-row"),
        ("id,name\n4,A\n4,B\n", "duplicate-id"),
    ],
)
def test_what_was_an_error_still_is(tmp_path, content, code):
    assert [one.code for one in game_of(tmp_path, content, "").check() if one.severity == "error"] == [code]
    assert pnp.check(game_of(tmp_path, content, "reading: 2").path).ok


def test_a_column_of_backs_that_is_not_used_is_warned_of_whatever_the_layout(harbour):
    harbour.write("cargo.csv", "name,Back,Notes\nOar,Sea,weak\n")
    harbour.write(
        "game.yaml", "format: 1\ncomponents:\n  cargo: {kind: deck, items: cargo.csv, layout: [{rect: red}]}"
    )
    (warning,) = (one for one in harbour.check() if one.code == "table-reading")
    assert '"Back" for each card\'s back' in warning.message and "Notes" not in warning.message
