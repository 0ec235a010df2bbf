import pytest

import pnp
from pnp.read.tables.headings import FIRST, known_headings
from tests.support import Folder


@pytest.mark.parametrize(
    "header",
    [
        "Card Title,No. of copies,Card Type,Price,Ability",
        "Titre,Qté,Catégorie,Coût,Effet",
        "Bezeichnung,Stk.,Typ,Kosten,Fähigkeit",
        "Nombre,Cant.,Tipo,Coste,Efecto",
        "Nome,Qtde,Tipo,Custo,Efeito",
        "Nome,Q.tà,Tipo,Costo,Effetto",
        "Naam,Aantal,Soort,Kosten,Beschrijving",
        "Namn,St,Typ,Kostnad,Förmåga",
        "Navn,Antal,Type,Pris,Beskrivelse",
        "Nazwa,Szt.,Rodzaj,Koszt,Opis",
        "Název,Ks,Druh,Cena,Popis",
        "AD,ADET,TÜR,FİYAT,AÇIKLAMA",
        "Название,Кол-во,Тип,Цена,Описание",
    ],
)
def test_each_language_gives_the_same_roles(tmp_path, header):
    Folder(tmp_path).write("deck.csv", f"{header}\nOar,3,Tool,2,Row.\n")
    game = pnp.load(tmp_path / "deck.csv")
    (item,) = game.components[0].items
    cells = [item.usual(role).text for role in ("name", "type", "cost", "text")]
    assert (item.qty, cells, game.findings) == (3, ["Oar", "Tool", "2", "Row."], ())


def test_an_abbreviation_needs_another_heading_of_its_language(tmp_path):
    """In English, ST is a strength."""
    Folder(tmp_path).write("deck.csv", "Name,ST,Text\nOgre,9,Smash.\n")
    assert pnp.check(tmp_path / "deck.csv").printed == {"cards": 1}


@pytest.mark.parametrize("heading", ["Freq", "Repeat", "Multiplicity", "Häufigkeit", "Тираж", "Copies (4p)"])
def test_a_column_that_may_be_the_quantity_is_named(tmp_path, heading):
    Folder(tmp_path).write("deck.csv", f"Name,{heading}\nOar,5\nSail,2\n")
    result = pnp.check(tmp_path / "deck.csv")
    assert [(one.code, one.column) for one in result.findings] == [("table-quantity", heading)]
    settled = pnp.check(tmp_path / "deck.csv", quantity=heading)
    assert (result.printed, settled.printed, settled.findings) == ({"cards": 2}, {"cards": 7}, ())


@pytest.mark.parametrize(
    ("heading", "total"), [("Card Quantity", 7), ("Ilość w talii", 7), ("Anzahl im Deck", 7), ("💰", 2)]
)
def test_a_quantitys_heading_may_have_more_words_and_a_symbol_is_none(tmp_path, heading, total):
    Folder(tmp_path).write("deck.csv", f"Name,{heading}\nOar,5\nSail,2\n")
    result = pnp.check(tmp_path / "deck.csv")
    assert (result.printed, [one.severity for one in result.findings]) == ({"cards": total}, ["note"])


def test_a_table_with_no_quantity_says_that_each_row_is_printed_once(tmp_path):
    Folder(tmp_path).write("deck.csv", "Name,Cost\nOar,5\n")
    (finding,) = pnp.check(tmp_path / "deck.csv").findings
    assert (finding.severity, "each row is printed once" in finding.message) == ("note", True)


def test_every_heading_of_the_first_reading_is_still_known():
    latest = known_headings()
    lost = {
        word
        for meaning, words in FIRST.words.items()
        if meaning != "other"
        for word in words
        if word not in latest.words[meaning]
    }
    assert lost == set()
