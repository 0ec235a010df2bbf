import polib
import pytest

from tests.support import text_of


@pytest.fixture
def translated(sketch):
    def make(source, translation, glossary=()):
        terms = dict(glossary)
        more = f"title: X\nfacts: {{a: 1, b: 2}}\nglossary: [{', '.join(terms)}]"
        game, file = sketch(f"- text: >-\n    {source}", more=more), polib.POFile()
        file += [
            polib.POEntry(msgid=text, msgstr=said)
            for text, said in {source: translation, "Page": "Page", **terms}.items()
        ]
        game.write("locales/fr.po", str(file))
        return game

    return make


@pytest.mark.parametrize(
    ("source", "translation", "said"),
    [
        ("Draw 2 cards", "Piochez 3 cartes", 'lacks "2" and adds "3"'),
        ("Move 2, draw 2", "Avancez de 2, piochez", 'lacks "2"'),
        ("Cost -1", "Coût +1", 'lacks "-1" and adds "+1"'),
        ("Gain :anchor:", "Gagnez :star:", 'lacks ":anchor:" and adds ":star:"'),
        ("Draw {{ facts.a }}", "Piochez {{ facts.b }}", 'lacks "{{ facts.a }}" and adds "{{ facts.b }}"'),
        ("Draw {{ facts.a }}", "Piochez 1", 'lacks "{{ facts.a }}" and adds "1"'),
        ("Draw {{ facts.a * 2 }}", "Piochez {{ facts.a * 3 }}", 'lacks "{{ 2 }}" and adds "{{ 3 }}"'),
        ("Roll a D8", "Lancez un D6", 'lacks "8" and adds "6"'),
    ],
)
def test_a_translation_that_is_another_rule(translated, source, translation, said):
    (finding,) = translated(source, translation).check()
    assert (finding.code, finding.file) == ("translation-mismatch", "locales/fr.po")
    assert finding.message.endswith(said)


@pytest.mark.parametrize(
    ("source", "translation"),
    [
        ("Pay 1.5 or 1,000", "Payez 1 000 ou 1,5"),
        ("For 2-4 players", "De 2 à 4 joueurs"),
        ("The 1st of {{facts.a|upper}}", "Le 1er de {{ facts.a }}"),
        ("Draw {{ facts.b }} more", 'Piochez {{ facts.b }} carte{{ "s" if facts.b > 1 }}'),
        ('{{ "Low" if facts.a else "High" }}', '{{ "Bas" if facts.a else "Haut" }}'),
    ],
)
def test_a_language_may_say_it_otherwise(translated, source, translation):
    assert translated(source, translation).findings() == []


def test_words_in_quotes_need_translating(translated):
    assert translated('{{ "Low" if facts.a else "High" }}', "").findings() == [
        ("missing-translation", "layout.yaml", 1)
    ]


@pytest.mark.parametrize(
    ("source", "translation", "sound"),
    [
        ("Cross two **faults**", "Passez deux Failles", True),
        ("Cross a fault", "Passez une crevasse", False),
        ("By default", "Par défaut", True),
        ("Spend action points", "Dépensez des actions", True),
        ("Score a point", "Marquez une action", False),
        ("Two horses, one eye", "Deux chevaux, des yeux", True),
    ],
)
def test_the_glossary_holds_each_term_to_one_translation(translated, source, translation, sound):
    terms = {
        "fault": "faille",
        "point": "point",
        "action point": "action",
        "horse": "cheval",
        "eye": "œil|yeux",
    }
    codes = [code for code, *_ in translated(source, translation, terms).findings()]
    assert codes == ([] if sound else ["glossary-mismatch"])


@pytest.mark.parametrize(
    "header", ["name,name_fr", "Name,Name (fr)", "name_en,name_fr", "Name [EN],Name [FR]"]
)
def test_a_column_is_a_translation(sketch, header):
    layout = '- text: \'{{ item.others() | map("last") | join("/") }}\''
    game = sketch(layout, "items.csv", "title: X", items_csv=f"{header},card_id\nGull,Mouette,7\nNet,,8\n")
    assert [text_of(game.page(language)) for language in ("en", "fr")] == ["Gull/7", "Mouette/7"]
    assert game.findings() == [("missing-translation", file, 3) for file in ("game.yaml", "items.csv")]


def test_a_column_is_compared_with_its_source(sketch):
    game = sketch(
        '- text: "{{ text }}"', "items.csv", "title: X", items_csv="text,text_fr\nDraw 2,Piochez 3\n"
    )
    (finding,) = (finding for finding in game.check() if finding.code == "translation-mismatch")
    assert (finding.file, finding.line, finding.column) == ("items.csv", 2, "text_fr")


def test_columns_that_only_look_like_translations_stay(sketch):
    game = sketch(
        '- text: "{{ card_id }} {{ card_no }} {{ bonus_de }}"',
        "[{card: a, card_id: b, card_no: c, bonus_de: d}]",
    )
    assert text_of(game.page()) == "b c d"


def test_a_script_that_runs_downwards_is_named(translated):
    (finding,) = translated("Card", "ᠮᠣᠩᠭᠣᠯ").check()
    assert (finding.code, finding.file) == ("unsupported-script", "locales/fr.po")
    assert "Mongolian" in finding.message


RULE = "Draw a card from the pile. If it is a storm, every ship goes back to its harbour."


@pytest.mark.parametrize(
    ("translation", "said"),
    [
        ("Piochez une carte dans la pile, sans la montrer à personne.", "has 1 of its 2 sentences"),
        ("Piochez. Sinon, rentrez.", "has 19 letters, where about 61 would be usual"),
    ],
)
def test_a_translation_that_has_lost_a_clause(translated, translation, said):
    (finding,) = translated(RULE, translation).check()
    assert (finding.code, finding.file) == ("short-translation", "locales/fr.po")
    assert finding.message.endswith(said)


def test_two_sentences_may_be_joined(translated):
    assert translated(RULE, "Piochez une carte : si c'est l'orage, tout navire rentre au port.").check() == ()


def test_a_dense_script_is_not_short(translated):
    game = translated(RULE, "从牌堆抽一张牌。如果是风暴，所有船只返回各自的港口。")
    (game.path / "locales/fr.po").rename(game.path / "locales/zh.po")
    assert {finding.code for finding in game.check()} == {"english-guide"}
