"""What is remembered from one item to the next must never change what is printed."""

import pytest

import pnp
from pnp.compose import sharing
from pnp.compose.edition import edition_of
from pnp.compose.proof import compose
from tests.support import printed_by, text_of


def looks(game):
    loaded = pnp.load(game)
    return printed_by(compose(edition_of(loaded, loaded.languages[-1])))


@pytest.mark.parametrize("game", ["minefield", "666-pieds-sous-terre"])
def test_a_game_looks_the_same_with_nothing_remembered(game, monkeypatch):
    remembered = looks(game)
    monkeypatch.setattr(sharing, "_TRIAL", 0)
    assert looks(game) == remembered


def texts(game, language="en"):
    kit = game.build(lang=language)
    return [
        text_of(kit.pages("cards")[piece["page"] - 1], piece["box_mm"])
        for piece in kit.pieces("cards", "front")
    ]


@pytest.fixture
def deck(harbour):
    def make(text, table):
        harbour.write(
            "game.yaml",
            f"format: 1\ncomponents:\n  cards: {{kind: deck, items: t.csv, layout: [{{inset: 5, text: '{text}'}}]}}",
        )
        harbour.write("t.csv", table)
        return harbour

    return make


def test_values_that_are_equal_and_print_otherwise(deck):
    assert texts(deck("{{ cost }}", "id,cost\na,1\nb,1.0\nc,01\n")) == ["1", "1.0", "01"]


def test_one_text_that_two_rows_translate_in_two_ways(deck):
    assert texts(deck("{{ name }}", "name,name_fr\nNet,Filet\nNet,Nasse\n"), "fr") == ["Filet", "Nasse"]


def test_a_translation_that_uses_another_column(deck):
    game = deck("Go {{ type }}", "type,cost\nsea,1\nsea,2\n")
    game.write("locales/fr.po", 'msgid "Go {{ type }}"\nmsgstr "Va {{ type }} {{ cost }}"\n')
    assert texts(game, "fr") == ["Va sea 1", "Va sea 2"]


def test_each_row_of_a_repeated_fault_is_named(deck):
    assert deck("{{ text }}", "name,text\nA,:no-such:\nB,:no-such:\n").findings() == [
        ("unknown-icon", "t.csv", row) for row in (2, 3)
    ]
