import pytest

import pnp
from tests.support import Folder, findings_of


def read(tmp_path, content):
    Folder(tmp_path).write("deck.csv", content)
    game = pnp.load(tmp_path / "deck.csv")
    items = [item for part in game.components for item in part.items]
    return items, findings_of(game)


@pytest.mark.parametrize(
    "content",
    [
        "name,qty\nCœur,2\n",
        "\ufeffsep=;\nname;Copies\nCœur;2",
        "name\tqty\nCœur\t2\n".encode("utf-16"),
        '\n name , QTY ,,\n,,,\n "Cœur",2.0,,\nSpare,0\n',
        "name,qty\rCœur,2\r",
    ],
)
def test_tables_are_read_as_people_save_them(tmp_path, content):
    (item,), findings = read(tmp_path, content)
    assert (item.id, item.qty, item.fields["name"].text, findings) == ("coeur", 2, "Cœur", [])


def test_a_cell_knows_its_row_as_a_spreadsheet_numbers_it(tmp_path):
    items, _ = read(tmp_path, 'name,text\nA,"two\nlines"\n\nB,e\u0301\n')
    assert [(cell.text, *cell.place[:3]) for cell in (item.fields["text"] for item in items)] == [
        ("two\nlines", "deck.csv", 2, "text"),
        ("é", "deck.csv", 4, "text"),
    ]


def test_made_ids_never_clash(tmp_path):
    items, _ = read(tmp_path, "id,cost,text\n,1,Push\n,2,Push\npush_3,1,Pull\n,3,Push\n,4,\n")
    assert [item.id for item in items] == ["push", "push_2", "push_3", "push_4", "item"]


@pytest.mark.parametrize(
    ("content", "findings"),
    [
        ("name,qty\nA,deux\nB,1.5\nC,-1\nD,1.000\n", [("bad-quantity", row) for row in (2, 3, 4, 5)]),
        ("name,qty\nA,\n", [("table-quantity", 2)]),
        ("name,qty\nA,4\nB,6\nTotal,10\n", [("table-doubt", 4)]),
        ("id,qty\na,4\nb,6\nTOTAL,10\n", [("table-doubt", 4)]),
        ("name,qyt\nA,3\n", [("table-quantity", 1)]),
        ("name,qty,copies\nA,1,2\n", [("table-quantity", 1)]),
        ("name,qty\nA,99999999999999999999999\n", [("over-limit", 2)]),
        ("name,qty\nA,60000\nB,60000\n", [("over-limit", 3)]),
        ("name,qty\nA,40000\nB,40000\nTotal,80000\n", [("table-doubt", 4)]),
        ("name,text\nA,one, two\n", [("table-row", 2)]),
        ('name,text\nA,"never closed\nB,b\n', [("table-row", 2)]),
        ("Ace,3\nKing,2\n", [("table-header", 1)]),
        ("name,Name\nA,B\n", [("table-doubt", 1)]),
        ("", [("table-header", 1)]),
        ('name,text\nA,"Hello\nB,Two\nC,Six inch 6"\n', [("table-quote", 2)]),
        ("name,Attack +,Attack -\nA,1,2\n", []),
        (b"PK\x03\x04", [("bad-encoding", 1)]),
    ],
)
def test_a_doubtful_table_is_never_read_silently(tmp_path, content, findings):
    assert read(tmp_path, content)[1] == findings


FULL = "name,qty,text\n"
GUESSES = {
    "titles": (
        "My deck\nDraft 2; June,,\n\n" + FULL + "A,2,a\n",
        {"A": 2},
        [("table-guess", 1), ("table-guess", 2)],
    ),
    "title over semicolons": (
        "Cartes, version 2\nNom;Qté;Texte\nA;2;un, deux\nB;1;b\n",
        {"A": 2, "B": 1},
        [("table-guess", 1)],
    ),
    "sections": (
        FULL + "Sea,,\nA,2,a\nLand,,\nB,1,b\n",
        {"A": 2, "B": 1},
        [("table-doubt", 2), ("table-doubt", 4)],
    ),
    "a name alone": ("name,qty\nA,\nB,2\n", {"A": 1, "B": 2}, [("table-quantity", 2)]),
    "a title or a card": ("name,cost,text\nSea,,\nA,1,a\n", {"Sea": 1, "A": 1}, [("table-doubt", 2)]),
    "subtotals": (
        FULL + "A,1,a\nB,2,b\nSous-total,3,\nC,4,c\nD,1,d\n,5,\nTotal cards,8,\n",
        {"A": 1, "B": 2, "C": 4, "D": 1},
        [("table-doubt", 4), ("table-doubt", 7), ("table-doubt", 8)],
    ),
    "a stale total": (FULL + "A,1,a\nB,2,b\nTotal,7,\n", {"A": 1, "B": 2}, [("table-doubt", 4)]),
    "a card called total": (
        FULL + "A,1,a\nB,2,b\nTotal war,3,Attack.\n",
        {"A": 1, "B": 2, "Total war": 3},
        [],
    ),
    "the header again": (FULL + "A,1,a\nNAME,QTY,TEXT\nB,1,b\n", {"A": 1, "B": 1}, [("table-guess", 3)]),
    "a second table": ("name,text\nA,a\ntitle,cost\nB,1\n", {"A": 1, "B": 1}, [("table-doubt", 3)]),
    "nombre in French": ("Nom,Nombre\nA,3\n", {"A": 3}, [("table-guess", 1)]),
    "nombre in Spanish": ("Nombre,Cantidad\nA,3\n", {"A": 3}, []),
    "German": ("Name,STÜCKZAHL\nA,3\n", {"A": 3}, []),
    "amount": ("name,Amount\nA,3\n", {"A": 1}, [("table-quantity", 1)]),
    "a numbering": ("#,name\n1,A\n2,B\n3,C\n", {"A": 1, "B": 1, "C": 1}, []),
    "sentences for a header": ("Rum,Heal two wounds.\nLime,Cure one.\n", {}, [("table-header", 1)]),
    "words for a header": ("Rum,Heal\nLime,Cure\n", {"Lime": 1}, [("table-doubt", 1)]),
    "an exported error": (FULL + "A,1,#N/A\n", {}, [("table-cell", 2)]),
    "a semicolon in one column": ("text\nGo; stop\nWait\n", {"": 1}, []),
    "number of cards": ("name,Number of cards\nA,3\n", {"A": 3}, [("table-guess", 1)]),
    "a figure that only sounds like one": ("name,nbCartes\nA,3\n", {"A": 1}, []),
    **{
        heading: (f"name,{heading}\nA,1\nB,2\nC,3\n", {"A": 1, "B": 1, "C": 1}, [("table-quantity", 1)])
        for heading in ("# in deck", "No. of cards", "How many", "Cards", "Amt", "Amount", "x", "Nb ex.")
    },
    "a card's number": ("Card no.,name\n1,A\n2,B\n3,C\n", {"A": 1, "B": 1, "C": 1}, []),
    "a total with a remark": (
        FULL + "A,3,a\nB,2,b\nTOTAL,5,should be 54\n",
        {"A": 3, "B": 2},
        [("table-doubt", 4)],
    ),
    "a total with no quantities": (
        "name,cost\nA,3\nB,1\nTotal cards,2\n",
        {"A": 1, "B": 1},
        [("table-doubt", 4)],
    ),
    "a sum by another name": (
        FULL + "A,3,a\nB,2,b\nSize,5,\n",
        {"A": 3, "B": 2, "Size": 5},
        [("table-doubt", 4)],
    ),
    "a section with its sum": (
        FULL + "Sea,5,\nA,3,a\nB,2,b\n",
        {"Sea": 5, "A": 3, "B": 2},
        [("table-doubt", 2)],
    ),
    "a card called 0": ("name,qty\nSkip,2\nTurn,2\n0,4\n1,2\n", {"Skip": 2, "Turn": 2, "0": 4, "1": 2}, []),
    "a title in capitals": (
        "name,text\nSEA,\nOar,a\nNote: test it,\n",
        {"SEA": 1, "Oar": 1, "Note: test it": 1},
        [("table-doubt", 2), ("table-doubt", 4)],
    ),
    "rows filled ahead": ("id,name,done\n1,A,TRUE\n2,,FALSE\n", {"A": 1, "": 1}, [("table-doubt", 3)]),
    "a list with no header": ("apple\nPear\nFig\n", {"Pear": 1, "Fig": 1}, [("table-doubt", 1)]),
    "a word and its translation": ("name,back\ndog,chien\nprice,prix\n", {"dog": 1, "price": 1}, []),
    "numbers for headings": ("Name,5,6,7\nWolf,1,2,2\n", {"Wolf": 1}, []),
    "a tally at the foot": (
        "name,kind,text\nA,x,a\n,y,b\nC,x,c\nD,x,d\nE,y,e\n,3 of x,\n",
        {"A": 1, "": 1, "C": 1, "D": 1, "E": 1},
        [("table-doubt", 3), ("table-doubt", 7)],
    ),
    "a sum for a heading": ("Name,Text,9\nA,a,4\nB,b,5\n", {"A": 1, "B": 1}, [("table-quantity", 1)]),
    "a figure above the header": ("Card count,5,\n" + FULL + "A,5,a\n", {"A": 5}, [("table-guess", 1)]),
    "a column of decks": ("name,qty,deck\nA,1,Sea\nB,2,Land\n", {"A": 1, "B": 2}, [("table-guess", 1)]),
}


@pytest.mark.parametrize("case", GUESSES)
def test_each_guess_is_reported_on_its_row(tmp_path, case):
    content, copies, findings = GUESSES[case]
    items, found = read(tmp_path, content)
    assert ({item.name: item.qty for item in items}, found) == (copies, findings)


@pytest.mark.parametrize(
    ("content", "settings", "copies"),
    [
        ("Rum,Heal\nLime,Cure\n", "header: 1", 1),
        ("v2,draft\nname,n\nA,4\n", "header: 2, quantity: n", 4),
        ("name,count\nA,4\n", "quantity: none", 1),
        ("name\nfenêtre\n".encode("cp850"), "encoding: cp850", 1),
        ("name|qty\nA, B|3\n", 'separator: "|"', 3),
        (FULL + "Sea,,\nA,2,a\nB,1,b\nTotal,3,\n", 'where: text != ""', 3),
    ],
)
def test_game_yaml_settles_each_guess(sketch, content, settings, copies):
    game = sketch("- rect: red", f"{{file: t.csv, {settings}}}", t_csv=content)
    assert (game.findings(), pnp.check(game.path).printed) == ([], {"page": copies})


def test_a_settled_encoding_is_not_trusted_over_unicode(sketch):
    game = sketch("- rect: red", "{file: t.csv, encoding: windows-1252}", t_csv="name\nÉté\n")
    assert game.findings() == [("bad-encoding", "t.csv", 1)]


def test_split_makes_a_deck_of_each_value_and_expect_counts_them_together(harbour):
    table = "{kind: deck, items: cargo.csv, split: type, expect: {total: 20}}"
    harbour.write("game.yaml", f"format: 1\ncomponents:\n  cargo: {table}")
    assert pnp.check(harbour.path).printed == {"cargo_spice": 9, "cargo_silk": 11}
    assert harbour.findings() == []
    harbour.edit("cargo.csv", "11,silk", "10,silk")
    assert harbour.findings() == [("count-mismatch", "game.yaml", 3)]
    harbour.edit("cargo.csv", "10,silk", "11,")
    assert harbour.findings() == [("bad-value", "cargo.csv", 4)]


@pytest.mark.parametrize(
    ("header", "languages"),
    [
        ("Nom,Texte", ("fr",)),
        ("name,text", ("en",)),
        ("name,name_fr", ("en", "fr")),
        ("Nom,Nom (en)", ("fr", "en")),
        ("name_de,name_fr", ("de", "fr")),
        ("Name,Nom (fr)", ("en", "fr")),
        ("Titel,Titel (en)", ("de", "en")),
    ],
)
def test_a_lone_tables_headings_give_its_languages(tmp_path, header, languages):
    Folder(tmp_path).write("deck.csv", f"{header}\nAa,Bb\n")
    assert pnp.load(tmp_path / "deck.csv").languages == languages
    assert [f.code for f in pnp.check(tmp_path / "deck.csv").findings if f.severity != "note"] == []


def test_a_unit_is_not_a_language(tmp_path):
    (item,), _ = read(tmp_path, "name,Pay,Pay (hr)\nCook,80,10\n")
    assert (item.fields["Pay (hr)"].text, pnp.load(tmp_path / "deck.csv").languages) == ("10", ("en",))
