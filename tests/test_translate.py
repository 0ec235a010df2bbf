"""`pnp translate`, as a translator with Poedit meets it."""

import polib
import pytest
from click.testing import CliRunner

from pnp.cli import main

RULE = "Deal {{ facts.hand_size }} of the {{ components.cargo.total }} cards to each player."


def translate(game, language="nl", status=0):
    result = CliRunner().invoke(main, ["translate", str(game.path), language], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output


def po(game, language="nl"):
    return polib.pofile(game.path / f"locales/{language}.po")


def fill(game, language="nl", **chosen):
    """Marks each text as translated by a word in front, but for those chosen."""
    file = po(game, language)
    for entry in file:
        if entry.msgid_plural:
            entry.msgstr_plural = {n: f"{entry.msgid_plural} {'abc'[n]}" for n in entry.msgstr_plural}
        elif not entry.obsolete:
            entry.msgstr = chosen.get(f"{entry.msgctxt}:{entry.msgid}", f"Ü {entry.msgid}")
    file.save()


@pytest.fixture
def dutch(harbour):
    translate(harbour)
    fill(
        harbour,
        **{f"rules:{RULE}": "Jeder bekommt {{ facts.hand_size }} der {{ components.cargo.total }} Karten."},
    )
    return harbour


def test_every_kind_of_printed_text_gets_an_entry_with_its_place(harbour):
    assert "0% translated (0 of " in translate(harbour)
    found = {(entry.msgctxt, entry.msgid): entry.occurrences for entry in po(harbour)}
    assert {
        ("game", "Harbour Race"): [("game.yaml", "2")],
        ("cargo.name", "Saffron"): [("cargo.csv", "3")],
        ("cargo.type", "spice"): [("cargo.csv", "2"), ("cargo.csv", "3")],
        ("sea.terrain", "water"): [("game.yaml", "21")],
        ("ships.name", "Gull"): [("game.yaml", "34")],
        ("log.text", "Write each landing here."): [("game.yaml", "39")],
        ("rules.heading", "Setting up"): [("rules.md", "1")],
        ("rules", RULE): [("rules.md", "3")],
        ("rules.table", "Copies"): [("rules.md", "11")],
        ("rules.figure", "A card and the chart."): [("rules.md", "17")],
        ("pnp", "Print guide"): [],
    }.items() <= found.items()
    assert not {"firebrick", "sail-boat", "pepper", "4"} & {text for _, text in found}


def test_a_third_language_through_a_change_of_rule_and_back(dutch):
    assert dutch.findings() == []
    assert "100% translated" in translate(dutch)
    kit = dutch.build(lang="nl")
    assert "Jeder bekommt 5 der 20 Karten." in kit.text("rules")
    assert "Ü Is it all there?" in kit.text("guide")
    done = [str(entry) for entry in po(dutch)]

    dutch.edit("rules.md", "to each player", "to each other player")
    for _ in ("before the file is updated", "and after"):
        assert [(code, file) for code, file, _ in dutch.findings()] == [
            ("stale-translation", "locales/nl.po")
        ]
        text = dutch.build(lang="nl").text("rules")
        assert "cards to each other player" in text
        assert "Jeder" not in text
        assert "1 fuzzy" in translate(dutch)
    (entry,) = po(dutch).fuzzy_entries()
    assert (entry.previous_msgid, entry.msgstr[:13]) == (RULE, "Jeder bekommt")

    dutch.edit("rules.md", "each other", "each")
    translate(dutch)
    assert dutch.findings() == []
    assert [str(entry) for entry in po(dutch)][: len(done)] == done


def test_a_revised_entry_is_printed(dutch):
    dutch.edit("cargo.csv", "Gain 2", "Gain 3")
    translate(dutch)
    dutch.edit("locales/nl.po", "#, fuzzy\n", "")
    assert [code for code, *_ in dutch.findings()] == ["translation-mismatch"]
    dutch.edit("locales/nl.po", "Ü Gain 2", "Nimm 3")
    assert dutch.findings() == []
    assert "Nimm 3" in dutch.build(lang="nl").text("cards")


def test_a_text_that_goes_is_kept_and_comes_back_with_its_comment(dutch):
    file = po(dutch)
    file.find("Choose a ship.").tcomment = "Or: Boot"
    file.metadata["Last-Translator"] = "The club"
    file.save()
    dutch.edit("rules.md", "2. Choose a ship.\n", "")
    assert [code for code, *_ in dutch.findings()] == ["unused-translation"]
    translate(dutch)
    assert dutch.findings() == []
    assert [entry.msgstr for entry in po(dutch).obsolete_entries()] == ["Ü Choose a ship."]
    dutch.edit("rules.md", "chart.\n", "chart.\n2. Choose a ship.\n")
    assert "100%" in translate(dutch)
    assert po(dutch).find("Choose a ship.").tcomment == "Or: Boot"
    assert po(dutch).metadata["Last-Translator"] == "The club"


def test_a_second_run_changes_nothing(dutch):
    dutch.edit("rules.md", "Silk pays best", "Silk pays worst")
    translate(dutch)
    before = (dutch.path / "locales/nl.po").read_bytes()
    translate(dutch)
    assert (dutch.path / "locales/nl.po").read_bytes() == before


def test_one_word_two_ways(harbour):
    harbour.edit("rules.md", "# Setting up", "# Pepper")
    translate(harbour)
    fill(harbour, **{"rules.heading:Pepper": "Pfeffern", "cargo.name:Pepper": "Paprika"})
    kit = harbour.build(lang="nl")
    assert "Pfeffern" in kit.text("rules")
    assert "Paprika" in kit.text("cards")
    assert "Pfeffern" not in kit.text("cards")


def test_a_word_in_a_new_context_is_offered_and_not_trusted(dutch):
    dutch.edit("rules.md", "# Setting up", "# Setting up\n\n## Pepper")
    translate(dutch)
    assert [(entry.msgctxt, entry.msgstr) for entry in po(dutch).fuzzy_entries()] == [
        ("rules.heading", "Ü Pepper")
    ]


def test_entries_with_no_context_move_into_theirs(harbour):
    harbour.write("locales/nl.po", 'msgid "Pepper"\nmsgstr "Pfeffer"\n')
    translate(harbour)
    assert [(entry.msgctxt, entry.msgstr) for entry in po(harbour).translated_entries()] == [
        ("cargo.name", "Pfeffer")
    ]


def test_french_can_be_the_source(harbour):
    harbour.edit("game.yaml", "language: en", "language: fr")
    translate(harbour, "en")
    assert "pnp" not in {entry.msgctxt for entry in po(harbour, "en")}
    fill(harbour, "en")
    assert harbour.findings() == []
    assert "Ü Harbour Race: print guide" in harbour.build(lang="en").text("guide")
    assert "guide d’impression" in harbour.build(lang="fr").text("guide")


def test_a_game_in_another_language_can_translate_the_guide(harbour):
    harbour.edit("game.yaml", "language: en", "language: nl")
    assert harbour.findings() == [("english-guide", "game.yaml", 2)]
    translate(harbour)
    assert {entry.msgctxt for entry in po(harbour)} == {"pnp"}
    fill(harbour)
    assert harbour.findings() == []
    assert "Ü Is it all there?" in harbour.build().text("guide")


@pytest.mark.parametrize(
    ("language", "printed"),
    [
        ("ru", "0 cards c, 1 cards a, 2 cards b, 5 cards c, 21 cards a,"),
        ("fr", "0 cards a, 1 cards a, 2 cards b, 5 cards b, 21 cards b,"),
        ("en", "0 cards, 1 card, 2 cards, 5 cards, 21 cards,"),
    ],
)
def test_plurals_follow_the_language(harbour, language, printed):
    harbour.write(
        "rules.md", '{% for n in [0, 1, 2, 5, 21] %}{{ plural(n, "{n} card", "{n} cards") }}, {% endfor %}'
    )
    translate(harbour, language)
    fill(harbour, language)
    assert harbour.findings() == []
    assert printed in harbour.build(lang=language).text("rules")


@pytest.mark.parametrize(
    ("file", "old", "new"), [("locales/nl.po", 'Ü Pepper"', "Ü Pepper"), ("rules.md", "hand_size", "hand")]
)
def test_after_an_error_the_file_is_left_alone(dutch, file, old, new):
    dutch.edit(file, old, new)
    before = (dutch.path / "locales/nl.po").read_bytes()
    assert f"{file}:" in translate(dutch, status=1)
    assert (dutch.path / "locales/nl.po").read_bytes() == before


def test_a_broken_translation_hides_no_text(dutch):
    dutch.edit("locales/nl.po", "der {{ components", "der {{ komponenten")
    dutch.write("locales/it.po", "nonsense")
    translate(dutch)
    assert po(dutch).obsolete_entries() == []


@pytest.mark.parametrize("language", ["../x", "German", ""])
def test_a_language_is_a_code(harbour, language):
    translate(harbour, language, status=2)
    assert not (harbour.path / "locales").exists()


def test_a_changed_plural_leaves_no_twin_for_gettext_to_refuse(harbour):
    harbour.write("rules.md", '{{ plural(3, "{n} die", "{n} dies") }}')
    translate(harbour)
    fill(harbour)
    harbour.edit("rules.md", "dies", "dice")
    translate(harbour)
    first = (harbour.path / "locales/nl.po").read_bytes()
    contexts = [entry.msgctxt for entry in po(harbour) if entry.msgid == "{n} die"]
    assert len(set(contexts)) == len(contexts) == 2
    translate(harbour)
    assert (harbour.path / "locales/nl.po").read_bytes() == first


def test_a_translated_cell_with_no_original_is_reported(sketch):
    game = sketch('- text: "{{ text }}"', "t.csv", t_csv="name,text,text_fr\nA,Go,Allez\nB,,Seulement\n")
    assert ("unused-translation", "t.csv", 3) in game.findings()


@pytest.mark.parametrize("size", ["280x390mm", "250x410mm"])
def test_a_piece_that_fits_only_one_large_paper_is_translated(harbour, size):
    harbour.edit("game.yaml", "name: Logbook", f"name: Logbook\n    size: {size}")
    translate(harbour)
    assert po(harbour).find("Logbook", msgctxt=False)
