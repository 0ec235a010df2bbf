import ast
import re
from pathlib import Path

import polib
import pytest

import pnp
from pnp import bundled
from pnp.diagnostics.findings import Place, Report
from pnp.i18n.fixed_parts import fixed_parts
from pnp.i18n.translation import has_words
from pnp.impose.documents import TITLES
from pnp.model.book import Statement
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES
from pnp.read.game.layouts import LayoutReader
from pnp.read.game.theme import read_theme
from pnp.read.rules import read_book
from pnp.read.yaml.nodes import Scalar
from tests.support import text_of


def po(**entries):
    return "".join(f'msgid "{source}"\nmsgstr "{text}"\n\n' for source, text in entries.items())


def test_printed_text_is_translated_and_comparisons_are_not(sketch):
    layout = "- {if: type == \"spice\", text: \"A {{ type | upper }} of {{ 1.5 * 1 }}{{ '!' if type == 'spice' }}\"}"
    game = sketch(layout, "[{type: spice}]")
    template = "A {{ type | upper }} of {{ 1.5 * 1 }}{{ '!' if type == 'spice' }}"
    game.write(
        "locales/fr.po", po(spice="épice", **{template: template.replace("A", "Une").replace("of", "de")})
    )
    assert text_of(game.page("fr")) == "Une ÉPICE de 1,5 !"


def test_a_paragraph_is_translated_whole_with_its_placeholders(harbour):
    source = "Deal {{ facts.hand_size }} of the {{ components.cargo.total }} cards to each player."
    harbour.write("locales/fr.po", po(Pepper="Poivre", **{source: "Donnez {{ facts.hand_size }} cartes."}))
    kit = harbour.build(lang="fr")
    assert "Donnez 5 cartes." in kit.text("rules")
    assert "POIVRE 6" in kit.text("rules")
    assert "guide d’impression" in kit.text("guide")
    assert kit.manifest["components"][0]["items"][0]["fields"]["name"] == "Pepper"


@pytest.mark.parametrize("entry", ["", po(One=""), "#, fuzzy\n" + po(One="Un")])
def test_a_missing_or_fuzzy_entry_is_a_warning_and_the_source_is_printed(sketch, entry):
    game = sketch('- text: "{{ name }}"', more="title: X")
    game.write("locales/fr.po", entry + po(Page="Page"))
    stale = ("stale-translation", "locales/fr.po", 1)
    assert game.findings() == [stale if "fuzzy" in entry else ("missing-translation", "game.yaml", 3)]
    assert "One" in game.build(lang="fr").text("sheets")


@pytest.mark.parametrize(
    ("entry", "code", "line"),
    [
        (po(One="mot " * 400), "text-overflow", 4),
        (po(One="ཀ"), "missing-glyph", 4),
        ('msgid "One"\nmsgstr "Un\n', "bad-catalogue", 5),
        ('msgid "One"\nUn\n', "bad-catalogue", 5),
        (po(One="Un") + po(One="Une"), "bad-catalogue", 7),
    ],
)
def test_a_translations_fault_is_blamed_on_its_entry(sketch, entry, code, line):
    game = sketch('- text: "{{ name }}"', more="title: X")
    game.write("locales/fr.po", po(Page="Page") + entry)
    assert game.findings() == [(code, "locales/fr.po", line)]


def test_pnps_own_words_are_all_in_french():
    report = Report()
    layouts = LayoutReader(TEMPLATES, read_theme(Scalar("", Place("")), TEMPLATES, report), report)
    blocks = read_book([Source("guide.md", Place(""))], layouts).blocks
    wanted = {
        block.text.text for block in blocks if not isinstance(block, Statement) and has_words(block.text.text)
    }
    texts = [block.text.text for block in blocks]
    wanted |= {form for text in texts for form in re.findall(r'plural\([^,]+, "(.+?)"', text)}
    for path in Path(pnp.__file__).parent.rglob("*.py"):
        for call in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(call, ast.Call) and (
                name := getattr(call.func, "attr", getattr(call.func, "id", ""))
            ) in ("say", "count"):
                said = call.args[:1] if name == "say" else call.args[1:2] * (len(call.args) == 3)
                wanted |= {text.value for text in said if isinstance(getattr(text, "value", None), str)}
    file = polib.pofile(bundled.TEMPLATES / "locales/fr.po")
    assert wanted | set(TITLES.values()) == {entry.msgid for entry in file.translated_entries()}
    assert all(fixed_parts(entry.msgid) == fixed_parts(entry.msgstr) for entry in file if entry.msgstr)


def test_a_piece_pictured_in_a_text_keeps_its_own_values(sketch):
    game = sketch(
        '- rect: "{{ colour }}"',
        "[{colour: red}]",
        "title: X\nrules: rules.md",
        rules_md="{{ picture('page') }}",
    )
    game.write("locales/fr.po", po(Page="Page", red="rouge"))
    assert game.findings() == [("unused-translation", "locales/fr.po", 4)]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ('Criez "Au feu !" puis “filez”.', "Criez « Au feu ! » puis « filez »."),
        ('Le "**grand**" jeu', "Le « grand » jeu"),
        ('De 3" à 5".', 'De 3" à 5".'),
    ],
)
def test_french_quotes(sketch, typed, printed):
    assert text_of(sketch(f"- text: >-\n    {typed}", more="language: fr").page("fr")) == printed


def test_french_ordinals_are_raised(sketch):
    game = sketch("- text: Le 1er, les 2es, la 21e, 1e5, le XIXe siècle, Ce 3 de", more="language: fr")
    runs = game.face("fr").content.marks
    raised = [run for run in runs if run.size < runs[0].size]
    assert [run.text for run in raised] == ["er", "es", "e", "e"]
    assert raised[0].y < runs[0].y


@pytest.mark.parametrize(
    ("language", "typed", "printed"),
    [("el", "Κάρτα", "ΚΑΡΤΑ"), ("tr", "gemi", "GEMİ"), ("uk", "ґава", "ҐАВА")],
)
def test_capitals_follow_the_language(sketch, language, typed, printed):
    assert text_of(sketch(f"- {{text: {typed}, capitals: true, font: Marcellus}}").page(language)) == printed


def test_a_word_too_long_for_its_box_is_hyphenated_by_its_language(sketch):
    game = sketch("- {text: Handelsniederlassung, box: [0, 0, 23, 20], min_size: 9}")
    assert [run.text for run in game.face("de").content.marks] == ["Handelsnieder-", "lassung"]
