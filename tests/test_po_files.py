"""PO files as gettext's own tools, Poedit and Weblate have them; and a translator's other tools."""

import gettext
import io
import re
import shutil
import subprocess

import polib
import pytest
from click.testing import CliRunner

import pnp
from pnp import bundled
from pnp.cli import main
from pnp.diagnostics.findings import Place
from pnp.i18n.fixed_parts import fixed_parts
from pnp.read.po import parse_po
from tests.support import Kit, text_of
from tests.test_translate import fill, po, translate

needs_gettext = pytest.mark.skipif(not shutil.which("msgfmt"), reason="gettext is not installed")
HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'


@needs_gettext
@pytest.mark.parametrize(
    "data",
    [
        f'{HEADER}#comment\nmsgid "One"\nmsgstr "Un"'.encode(),
        f'{HEADER}msgid "O" "ne" msgstr "U""n" # trailing\n'.encode(),
        f'{HEADER}msgid "One"\nmsgstr "a\u2028b\x85c"\n'.encode(),
        f'{HEADER}\tmsgid\n"One"\n\nmsgstr\n\n  "a\\\nb \\303\\251 \\x41\\t\\"\\\\n"\n'.encode(),
        f'{HEADER}#~ msgid "Old"\n#~ msgstr ""\n#~ "Vieux"\nmsgid "One"\nmsgstr "Un"\n#\n'.replace(
            "\n", "\r\n"
        ).encode(),
        f'{HEADER}msgid "One"\nmsgstr "Żółw"\n'.replace("UTF-8", "ISO-8859-2").encode("iso-8859-2"),
        f'{HEADER}#,c-format,no-wrap\n#:a:1\n#.x\n#|msgid "Won"\nmsgid "One"\nmsgstr "#~ Un"\n'.encode(),
    ],
)
def test_what_msgfmt_accepts_reads_as_it_reads_it(data):
    compiled = subprocess.run(["msgfmt", "-o", "-", "-"], input=data, capture_output=True, check=True).stdout
    (entry,) = (one for one in parse_po(data, Place("a.po")).entries if not one.strings.is_obsolete)
    assert entry.strings.forms == (gettext.GNUTranslations(io.BytesIO(compiled)).gettext("One"),)


def test_a_language_may_have_a_variant(harbour):
    translate(harbour, "sr@latin")
    assert "nplurals=3" in po(harbour, "sr@latin").metadata["Plural-Forms"]
    fill(harbour, "sr@latin")
    assert "Ü Pepper" in harbour.build(lang="sr@latin").text("cards")


@needs_gettext
@pytest.mark.parametrize("name", ["nl.po", "harbour.pot"])
def test_new_files_are_wrapped_as_gettext_wraps(harbour, name):
    long = 'A "long" rule with {{ facts.hand_size }} cards, well-known ships &amp; 港の船. ' * 5
    harbour.edit("rules.md", "Choose a ship.", f"{long}\\\n   More.")
    translate(harbour)
    file = harbour.path / "locales" / name
    again = subprocess.run(["msgcat", file], capture_output=True, check=True).stdout
    assert again.decode().split() == file.read_text("utf-8").split()
    assert max(map(len, file.read_text("utf-8").splitlines())) <= 79


def test_the_template_has_every_text_and_no_translation(harbour):
    translate(harbour)
    fill(harbour)
    translate(harbour)
    template = polib.pofile(harbour.path / "locales/harbour.pot")
    assert [entry.msgid for entry in template] == [entry.msgid for entry in po(harbour)]
    assert template.translated_entries() == []


def test_a_template_of_somebody_elses_is_left(harbour):
    harbour.write("locales/harbour.pot", "# mine")
    translate(harbour)
    assert (harbour.path / "locales/harbour.pot").read_text() == "# mine"


@pytest.mark.parametrize(("width", "line_end"), [(0, "\n"), (60, "\r\n")])
def test_an_editors_file_changes_only_where_the_game_has(harbour, width, line_end):
    translate(harbour)
    fill(harbour)
    file = polib.pofile(path := harbour.path / "locales/nl.po", wrapwidth=width)
    file.metadata["X-Generator"] = "An editor"
    for entry in file:  # no editor wraps these
        entry.comment = entry.comment.replace(" ", "\x01")
    path.write_bytes(saved := str(file).replace("\x01", " ").replace("\n", line_end).encode())
    translate(harbour)
    assert path.read_bytes() == saved
    harbour.edit("rules.md", "Choose a ship.", "Choose a ship!")
    translate(harbour)
    before, after = (set(data.decode().strip().split(line_end * 2)) for data in (saved, path.read_bytes()))
    assert [entry.count("Choose a ship") for entry in before - after] == [2]


def test_an_entry_says_where_it_is_printed(harbour):
    translate(harbour)
    first_lines = {entry.msgid: entry.comment.partition("\n")[0] for entry in po(harbour)}
    assert first_lines["Saffron"] == "Printed on: Cargo cards"
    assert first_lines["Choose a ship."] == "Printed in the rules, under “Setting up”."


@pytest.mark.parametrize("box", ["[4, 4, 50, 4]", "[4, 4, 50, 25]"])
def test_about_as_many_letters_fit_as_an_entry_says(sketch, box):
    game = sketch(f"- {{text: Draw a card, box: {box}}}")
    translate(game, "fr")
    letters = int(
        re.search(r"About (\d+) letters fit; this text has 11", po(game, "fr").find("Draw a card").comment)[1]
    )
    for share, fits in ((0.85, True), (1.3, False)):
        fill(
            game,
            "fr",
            **{
                "layout.yaml:Draw a card": ("Le joueur pioche une carte et la pose ici " * 30)[
                    : int(share * letters)
                ]
            },
        )
        assert (game.findings() == []) is fits


@pytest.fixture
def columns(sketch):
    game = sketch(
        '- text: "{{ text }}"', "t.csv", t_csv="name,text,text_fr\nA,Draw a card,Piochez\nB,Pass,Passez\n"
    )
    translate(game, "fr")
    fill(game, "fr")
    assert game.findings() == []
    game.edit("t.csv", "Draw a card", "Discard a card")
    return game


def test_a_column_whose_source_has_changed_is_stale_until_it_is_revised(columns):
    for _ in ("before the next run", "and after"):
        (finding,) = columns.check()
        assert (finding.code, finding.file, finding.line, finding.column) == (
            "stale-translation",
            "t.csv",
            2,
            "text_fr",
        )
        assert text_of(columns.page("fr")) == "Discard a card"
        assert "1 fuzzy" in translate(columns, "fr")
    columns.edit("t.csv", "Piochez", "Défaussez")
    translate(columns, "fr")
    assert (columns.findings(), text_of(columns.page("fr"))) == ([], "Défaussez")


def test_a_stale_cell_that_is_still_right_is_confirmed_in_the_po_file(columns):
    translate(columns, "fr")
    columns.edit("locales/fr.po", "#, fuzzy\n", "")
    assert (columns.findings(), text_of(columns.page("fr"))) == ([], "Piochez")


def test_rows_may_move_without_going_stale(columns):
    columns.write("t.csv", "name,text,text_fr\nB,Pass,Passez\nA,Draw a card,Piochez\nC,Draw,Piochez\n")
    assert "stale-translation" not in {code for code, *_ in columns.findings()}


def test_a_damaged_record_is_a_finding(columns):
    columns.write("locales/fr.cells.json", "[1]")
    assert ("bad-catalogue", "locales/fr.cells.json", 1) in columns.findings()


def test_pseudo_lengthens_and_accents_all_but_the_fixed_parts(sketch):
    text = "Draw {{ 1 + 1 }} **cards** :anchor: {{ 'now' if name == 'One' }} {{ plural(2, '{n} die', '{n} dice') }}"
    game = sketch(f'- text: "{text}"')
    assert text_of(game.page("pseudo")) == "Dràààw 2 çàààrds ñõõw 2 dîîçéé"


def test_pseudo_shows_what_will_overflow_at_its_source(sketch):
    game = sketch(
        '- {text: "{{ name }}", box: [4, 4, 25, 4], size: 9, min_size: 9}',
        "t.csv",
        t_csv="name\nGo\nHarbour master\n",
    )
    assert game.findings() == []
    assert game.findings(lang="pseudo") == [("text-overflow", "t.csv", 3)]


def test_pseudo_names_what_no_translator_could_reach(sketch):
    game = sketch('- text: Go\n- {for: "word in [\'north\']", text: "{{ word }}", box: [4, 20, 50, 9]}')
    (finding,) = game.check(lang="pseudo")
    assert (finding.code, finding.line, '"north"' in finding.message) == ("untranslatable", 2, True)


def test_pseudo_builds_a_whole_kit(harbour):
    result = CliRunner().invoke(
        main, ["build", str(harbour.path), "--lang", "pseudo", "-o", str(harbour.output)]
    )
    assert result.exit_code == 0, result.output
    kit = Kit(harbour.output / "harbour/pseudo-a4")
    assert "Pééppéér" in kit.text("cards")
    assert "Pepper" not in kit.text("rules") + kit.text("guide")
    assert pnp.load(harbour.path).languages == ("en",)


@pytest.mark.parametrize(
    ("language", "words"),
    [("de", "Druckanleitung"), ("es", "guía de impresión"), ("it", "guida alla stampa")],
)
def test_the_guide_comes_in_other_languages(harbour, language, words):
    harbour.edit("game.yaml", "language: en", f"language: {language}")
    assert harbour.findings() == []
    assert words in harbour.build().text("guide")
    own, french = (polib.pofile(bundled.TEMPLATES / f"locales/{one}.po") for one in (language, "fr"))
    assert "model-translated" in own.header
    assert [entry.msgid for entry in own.translated_entries()] == [entry.msgid for entry in french]
    assert all(fixed_parts(entry.msgid) == fixed_parts(entry.msgstr) for entry in own if entry.msgstr)


def test_the_proof_has_each_card_and_paragraph_beside_its_translation(harbour, browser):
    translate(harbour)
    fill(
        harbour, **{"cargo.name:Saffron": "Saffraan " * 20, "rules:Choose a ship.": "Kies <script>2 schepen."}
    )
    result = CliRunner().invoke(
        main, ["translate", str(harbour.path), "nl", "--proof", "-o", str(harbour.output)]
    )
    assert (result.exit_code, "It lists 2 findings" in result.output) == (0, True), result.output
    page = browser.new_page()
    page.goto((harbour.output / "harbour/proof-nl.html").as_uri())
    card = page.locator('.row:has(> div > svg[aria-label="Saffron"])').first
    assert card.locator("> div > svg").count() == 2
    assert "text-overflow" in card.text_content()
    rule = page.locator(".row", has_text="Choose a ship.")
    assert rule.locator("> div").all_text_contents() == ["Choose a ship.", "Kies <script>2 schepen."]
    assert "translation-mismatch" in rule.text_content()
