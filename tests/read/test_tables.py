import pytest

import pnp
from tests.support import Folder


def read(tmp_path, content):
    Folder(tmp_path).write("deck.csv", content)
    game = pnp.load(tmp_path / "deck.csv")
    items = [item for part in game.components for item in part.items]
    return items, [(finding.code, finding.line) for finding in game.findings]


@pytest.mark.parametrize(
    "content",
    [
        "name,qty\nCœur,2\n",
        "name;Quantité\r\nCœur;2\r\n".encode("cp1252"),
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
        ("name,qty,copies\nA,1,2\n", [("table-header", 1)]),
        ("name,qty\nA,99999999999999999999999\n", [("over-limit", 2)]),
        ("name,qty\nA,60000\nB,60000\n", [("over-limit", 3)]),
        ("name,text\nA,one, two\n", [("table-row", 2)]),
        ('name,text\nA,"never closed\nB,b\n', [("table-row", 2)]),
        ("Ace,3\nKing,2\n", [("table-header", 1)]),
        ("name,Name\nA,B\n", [("table-header", 1)]),
        ("", [("table-header", 1)]),
        ("name\nfenêtre\n".encode("cp850"), [("table-encoding", 2)]),
        ("name\nМеч\n".encode("cp1251"), [("table-encoding", 2)]),
        ('name,text\nA,"Hello\nB,Two\nC,Six inch 6"\n', [("table-quote", 2)]),
        ("name,Attack +,Attack -\nA,1,2\n", []),
        (b"PK\x03\x04", [("bad-encoding", 1)]),
    ],
)
def test_a_doubtful_table_is_never_read_silently(tmp_path, content, findings):
    assert read(tmp_path, content)[1] == findings
