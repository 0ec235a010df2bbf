"""Which column gives which part of a standard card."""

import pytest
import yaml
from click.testing import CliRunner

import pnp
from pnp.cli import main
from tests.support import Folder, built, colour_at, picture, png, text_of


def faces(game, output, side="front"):
    return built(game, output).faces("cards", side)


def cards(tmp_path, content, items=None, more=""):
    """Each one's title band, and all its words."""
    Folder(tmp_path).write("deck.csv", content)
    if items is not None:
        deck = f"{{kind: deck, items: {{file: deck.csv, {items}}}}}"
        Folder(tmp_path).write("game.yaml", f"format: 1\n{more}\ncomponents:\n  cards: {deck}\n")
    found = faces(tmp_path if items is not None else tmp_path / "deck.csv", tmp_path / "build")
    return [(text_of(page, (*box[:3], 16)), text_of(page, box)) for page, box in found]


@pytest.mark.parametrize(
    ("content", "titles"),
    [
        ("id,points\nHamlet,1\nForge,2\n", ["Hamlet", "Forge"]),
        ("id,points\n7,1\n8,2\n", ["7", "8"]),
        ("id,Beast,points\nb1,Wolf,1\nb2,Bear,2\n", ["Wolf", "Bear"]),
        ("Fleet,Ship name\nNorth,Sloop\nSouth,Brig\n", ["Sloop", "Brig"]),
        ("Card,Title\n1,Sloop\n2,Brig\n", ["Sloop", "Brig"]),
        ("Action,points\nFire,1\nFire,2\n", ["Fire", "Fire"]),
        ("icon,points\nanchor,1\nferry,2\n", ["deck", "deck"]),
        ("text\nGo back three spaces.\n", ["deck"]),
    ],
)
def test_a_card_always_has_a_title(tmp_path, content, titles):
    assert [title for title, _ in cards(tmp_path, content)] == titles


def test_a_text_in_numbered_columns_is_printed_in_order(tmp_path):
    content = "title,line1,line2,line3\nDefend,Block.,If you are the target of the attack,gain 1.\n"
    ((_, words),) = cards(tmp_path, content)
    assert words == "Defend Block. line2 If you are the target of the attack line3 gain 1."


def test_a_placeholder_that_the_layout_replaces_is_not_reported(sketch):
    layout = """- text: '{{ text | replace("{{ name }}", name) }}'"""
    game = sketch(layout, '[{name: Guard, text: "Name a non-{{ name }} card."}]')
    assert (text_of(game.page()), game.findings()) == ("Name a non-Guard card.", [])


def test_two_straight_quotes_stay_a_pair(tmp_path):
    assert (
        cards(tmp_path, "name,text\nOar,Say ''row'' if it's late.\n")[0][1] == "Oar Say ''row'' if it’s late."
    )


def test_headings_that_are_a_programs_keys_are_not_doubted(tmp_path):
    (table := tmp_path / "deck.csv").write_text("venue_name,venue_effect\nDawn,Draw a card.\n")
    assert [one.severity for one in pnp.check(table).findings] == ["note"]


def test_a_picture_that_only_its_editor_reads_is_told_so(tmp_path):
    (table := tmp_path / "deck.csv").write_text("name,qty,image\nOar,1,oar.eps\n")
    (warning,) = pnp.check(table).findings
    assert warning.code == "missing-art" and warning.hint.startswith("pnp cannot read .eps files")


def test_working_columns_stay_off_the_card_with_a_note(tmp_path):
    content = "name,Design notes,state,frame,_key,Range\nOar,too strong,todo,frames/blue.psd,k1,far\n"
    assert cards(tmp_path, content) == [("Oar", "Oar Range far")]
    notes = [one.column for one in pnp.load(tmp_path / "deck.csv").findings if "left off" in one.message]
    assert notes == ["Design notes", "state", "_key", "frame"]


def test_a_notes_hint_brings_its_column_back(tmp_path):
    content = "name,qty,@side\nOar,1,left\n"
    assert cards(tmp_path, content) == [("Oar", "Oar")]
    (finding,) = pnp.load(tmp_path / "deck.csv").findings
    setting = finding.hint.partition("give ")[2].partition(" under")[0]
    assert cards(tmp_path, content, setting, "reading: 2") == [("Oar", "Oar @side left")]


@pytest.mark.parametrize("reading", ["reading: 1", "reading: 2"])
def test_columns_sets_roles(tmp_path, reading):
    content = "name,Titre,cost,Balance\nx1,Rame,2,weak\n"
    columns = "columns: {name: Titre, cost: none, unprinted: [Balance, name]}"
    assert cards(tmp_path, content, columns, reading) == [("Rame", "Rame cost 2")]


def test_a_column_that_is_not_there_is_an_error_at_its_line(harbour):
    harbour.edit("game.yaml", "items: cargo.csv", "items: {file: cargo.csv, columns: {name: nmae}}")
    assert [(one.code, one.line, one.hint) for one in harbour.check()] == [
        ("bad-value", 12, 'did you mean "name"?')
    ]


def test_a_column_chooses_each_back_and_the_decks_own_serves_the_rest(tmp_path):
    game = Folder(tmp_path / "game")
    game.write("deck.csv", "name,back\nGull,Weather\nOar,red.png\nNet,\n")
    game.write(
        "game.yaml",
        "format: 1\nreading: 2\ncomponents:\n  cards: {kind: deck, items: deck.csv, back: blue.png}",
    )
    for colour in ("red", "blue"):
        game.write(f"{colour}.png", png(colour))
    word, *pictures = faces(game.path, tmp_path / "build", "back")
    assert (text_of(*word), game.findings()) == ("Weather", [])
    assert [colour_at(picture(page), x + 1, y + 1) for page, (x, y, _, _) in pictures] == [
        (255, 0, 0),
        (0, 0, 255),
    ]
    assert [text_of(*face) for face in faces(game.path, tmp_path / "build")] == ["Gull", "Oar", "Net"]


def test_a_picture_is_a_whole_decks_back(harbour):
    harbour.write("back.png", png("red"))
    harbour.edit("game.yaml", "size: poker", "back: back.png")
    page, (x, y, width, height) = faces(harbour.path, harbour.output, "back")[0]
    assert {colour_at(picture(page), x + dx, y + dy) for dx, dy in ((1, 1), (width - 1, height - 1))} == {
        (255, 0, 0)
    }


def test_corrections_are_shown_and_written_down(tmp_path):
    Folder(tmp_path).write("deck.csv", "Who,Freq,Notes\nOar,3,later\nSail,2,\n")
    options = [str(tmp_path / "deck.csv"), "--quantity", "freq", "--size", "mini-us"]
    shown = CliRunner().invoke(main, ["check", *options]).output
    for words in (
        "5 cards of 41 × 63 mm",
        '"Freq" is the quantity',
        '"Who" is the name',
        'leave off "Notes"',
    ):
        assert words in shown
    assert CliRunner().invoke(main, ["new", str(tmp_path / "game"), "--from", *options]).exit_code == 0
    (deck,) = yaml.safe_load((tmp_path / "game/game.yaml").read_bytes())["components"].values()
    assert (deck["size"], deck["items"]["quantity"]) == ("mini-us", "Freq")
    assert deck["items"]["columns"] == {"name": "Who", "unprinted": ["Notes"]}
    result = pnp.check(tmp_path / "game")
    assert (result.printed, result.findings) == ({"cards": 5}, ())


@pytest.mark.parametrize("option", [["--size", "tarot"], ["--sheet", "A"], ["--quantity", "qty"]])
def test_a_correction_is_refused_for_a_game_folder(harbour, option):
    result = CliRunner().invoke(main, ["check", str(harbour.path), *option])
    assert (result.exit_code, "game.yaml" in result.output) == (2, True)


def test_a_standard_card_takes_its_type_from_a_column_with_a_language(tmp_path):
    (table := tmp_path / "cargo.csv").write_text(
        "name_en,name_fr,type_en,type_fr\nPepper,Poivre,Spice,Aromate\n"
    )
    assert pnp.check(table).ok
