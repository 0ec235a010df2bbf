"""Counts that are typed into a rulebook or an aid, in a game with no `expect`."""

import pytest

from pnp.referee.stated.numbers import in_digits
from tests.support import Folder

TABLE = """name,qty,type,cost,name_fr,type_fr
Plum,3,fruit,1,Prune,fruit
Apple,5,fruit,2,Pomme,fruit
Cherry,4,fruit,1,Cerise,fruit
Wasp,6,pest,3,Guêpe,nuisible
Blackbird,3,pest,2,Merle,nuisible
"""
GAME = """format: 1
title: Orchard
rules: rules.md
components:
  orchard: {kind: deck, name: Orchard cards, items: cards.csv}
  coins: {kind: tokens, name: Coins, items: [{name: Coin, qty: 30}]}
"""


@pytest.fixture
def counts(tmp_path):
    def found(rules, more="", table=TABLE, **files):
        game = Folder(tmp_path / "game", is_imposed=False)
        for name, text in {"game.yaml": GAME + more, "cards.csv": table, "rules.md": rules, **files}.items():
            game.write(name, text)
        return [finding for finding in game.check() if finding.code == "typed-count"]

    return found


IN_FRENCH = {
    "more": "language: fr\n",
    "table": TABLE.replace("name,qty,type,cost,name_fr,type_fr", "en,qty,kind_en,cost,nom,type"),
}
STATED = [
    ("- {} fruit cards", 12),
    ("# Contents\n\n- **{}** Orchard cards\n- 30 coins", 21),
    ("# Contents\n\n- 21 cards:\n  - 12 fruits\n  - {} pests (in red)", 9),
    ("# Components\n\n* Coins: {}", 30),
    ("# Components\n\n* Fruit cards ({})", 12),
    ("# Components\n\n- Fruit: {} cards\n- Pests – 9", 12),
    ("# Contents\n\n- {} double-sided pest cards with red backs", 9),
    ("| Type | Cards |\n|---|---|\n| Fruit | 12 |\n| **Total** | {} |", 21),
    ("There are {} copies of Wasp.", 6),
    ("- Plum × {}", 3),
    ("- {}x Wasps", 6),
    ("The fruits are these: Plum × 3, Apple x{} and Cherry × 4.", 5),
    ("| Card | Copies |\n|---|---|\n| Plum | 3 |\n| Cherry | {} |", 4),
    ("| # | Card |\n|---|---|\n| {} | Wasp |", 6),
    ("| Card | In play |\n|---|---|\n| Plum | 3 |\n| Apple | 5 |\n| Wasp | 6 |\n| Cherry | {} |", 4),
    ("Shuffle the {} fruit cards into a pile.", 12),
    ("Shuffle all {} cards.", 21),
    ("The box holds 21 cards and {} coins.", 30),
    ("There are {} pest cards.", 9),
    ("You play with a deck of {} cards.", 21),
    ("Contents: {} cards, 30 coins.", 21),
]


@pytest.mark.parametrize(("text", "right"), STATED)
def test_a_count_is_held_to_the_data(counts, text, right):
    assert counts(text.format(right)) == []
    for wrong in (right + 1, right - 1):
        (finding,) = counts(text.format(wrong))
        line = 1 + text[: text.index("{}")].count("\n")
        assert (finding.file, finding.line) == ("rules.md", line)
        assert f"says {wrong}, and " in finding.message and finding.message.endswith(f"gives {right}")


@pytest.mark.parametrize(
    ("text", "right", "wrong"),
    [
        ("- {} cartes fruit", "12", "13"),
        ("# Matériel\n\n- {} cartes nuisibles", "neuf", "dix"),
        ("Mélangez les {} cartes.", "vingt et une", "vingt-deux"),
        ("- Prune × {}", "3", "4"),
        ("| Carte | Nombre |\n|---|---|\n| Guêpes | {} |", "6", "7"),
        ("Le jeu contient 21 cartes, dont {} fruits.", "douze", "treize"),
    ],
)
def test_in_french(counts, text, right, wrong):
    assert counts(text.format(right), **IN_FRENCH) == []
    assert len(counts(text.format(wrong), **IN_FRENCH)) == 1


@pytest.mark.parametrize(
    "text",
    [
        "Draw 2 fruit cards.",
        "- Draw 11 fruit cards.",
        "Each player takes:\n\n- 5 pest cards\n- 20 coins",
        "# Setting up\n\n- 5 cards\n- 3 coins",
        "# Scoring\n\n- 2 Plums: 5 points\n- 4 Apples: 9 points",
        "Keep the 3 fruit cards that you drew.",
        "Discard the 10 fruit cards of your choice.",
        "If there are 8 pest cards, you lose.",
        "# Contents\n\n- 5 cards per player\n- 4 blank cards\n- 2-4 coins\n- 1 rulebook",
        "| Card | Cost |\n|---|---|\n| Plum | 1 |\n| Apple | 2 |\n| Wasp | 3 |\n| Cherry | 4 |",
        "| Players | Deck |\n|---|---|\n| 2 | 8 fruit cards |\n| 3 | 10 fruit cards |",
        "# A first game\n\n- 2 Plums\n- 3 Apples\n- 4 Wasps",
        "# Two-player variant\n\n- 10 fruit cards",
        "Make a deck of 16 cards.",
        "Lay out:\n\n- 2 Plums\n- 4 Apples",
        "# Ranks\n\n| Card | Number |\n|---|---|\n| Plum | 2 |\n| Apple | 4 |",
        "Your score is Plum × 2, plus 1.5 coins.",
        "- {{ components.orchard.count(type='fruit') }} fruit cards",
        "```\n- 13 fruit cards\n```",
    ],
)
def test_other_numbers_are_no_counts(counts, text):
    assert counts(text) == []


@pytest.mark.parametrize(
    ("text", "place", "expression"),
    [
        ("- thirteen fruit cards", "cards.csv:2", 'components.orchard.count(type="fruit")'),
        ("- Wasp × 7", "cards.csv:5", 'components.orchard.item("wasp").qty'),
        ("- 31 coins", "game.yaml:6", "components.coins.total"),
    ],
)
def test_the_finding_gives_the_other_place_and_an_expression_that_works(
    counts, tmp_path, text, place, expression
):
    (finding,) = counts(text)
    assert place in finding.message and f"{{{{ {expression} }}}}" in finding.hint
    assert counts(f"There are {{{{ {expression} }}}} of them.") == []
    printed = Folder(tmp_path / "game", is_imposed=False).build(lang="en").text("rules")
    assert f"There are {finding.message.split()[-1]} of them." in printed


def test_a_translation_is_held_too(counts):
    po = 'msgid "12 fruit cards"\nmsgstr "treize cartes fruit"\n'
    assert [(one.file, one.line) for one in counts("- 12 fruit cards", **{"locales/fr.po": po})] == [
        ("locales/fr.po", 1)
    ]


def test_an_aid_and_a_cover_are_held_too_and_a_card_is_not(counts):
    aid = "  aid: {kind: sheet, items: [{name: Aid, text: 'Plum × 3, Apple × 5, Wasp × 7'}]}\n"
    cover = "cover: [{text: 'Contents: 24 cards', inset: 20}]\n"
    assert [
        one.line
        for one in counts("Play.", aid + cover, TABLE.replace("Plum,3,fruit,1", "Plum,3,fruit,4 Apples"))
    ] == [7, 8]


@pytest.mark.parametrize(
    ("language", "words", "digits"),
    [
        ("en", "one hundred and twenty one cards and two dice", "121 cards and 2 dice"),
        ("en", "three four sixty ten", "3 4 60 10"),
        ("fr", "quatre vingt dix sept et soixante et onze", "97 et 71"),
        ("fr", "deux cent quatre vingts cartes dix huit", "280 cartes 18"),
    ],
)
def test_numbers_in_words(language, words, digits):
    assert " ".join(in_digits(words.split(), language)) == digits
