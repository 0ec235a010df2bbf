import polib
import pytest

from pnp import bundled
from pnp.findings import Place, Report
from pnp.impose.documents import TITLES
from pnp.model.book import Statement
from pnp.model.source import Source
from pnp.read.folder import TEMPLATES
from pnp.read.layouts import LayoutReader
from pnp.read.markdown import read_book
from pnp.read.nodes import Scalar
from pnp.read.theme import read_theme
from pnp.text.translation import has_words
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
    assert text_of(game.page("fr")) == "Une ÉPICE de 1.5 !"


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
    assert game.findings() == [("missing-translation", "game.yaml", 3)]
    assert "One" in game.build(lang="fr").text("sheets")


@pytest.mark.parametrize(
    ("entry", "code", "line"),
    [
        (po(One="mot " * 400), "text-overflow", 4),
        (po(One="🐉"), "missing-glyph", 4),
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
    layouts = LayoutReader(TEMPLATES, read_theme(Scalar("", Place("")), report), report)
    blocks = read_book(Source("guide.md", Place("")), layouts).blocks
    wanted = {
        block.text.text for block in blocks if not isinstance(block, Statement) and has_words(block.text.text)
    }
    translated = {
        entry.msgid for entry in polib.pofile(bundled.TEMPLATES / "locales/fr.po").translated_entries()
    }
    assert wanted | set(TITLES.values()) <= translated


def test_a_piece_pictured_in_a_text_keeps_its_own_values(sketch):
    game = sketch(
        '- rect: "{{ colour }}"',
        "[{colour: red}]",
        "title: X\nrules: rules.md",
        rules_md="{{ picture('page') }}",
    )
    game.write("locales/fr.po", po(Page="Page", red="rouge"))
    assert game.findings() == []
