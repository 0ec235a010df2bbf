import pytest

import pnp
from tests.support import Folder


@pytest.mark.parametrize(
    ("encoding", "header", "word", "severity"),
    [
        ("windows-1252", "Nom;Quantité", "Cœur d’érable", "note"),
        ("windows-1252", "Name;Stückzahl", "Größe der Fähre", "note"),
        ("windows-1250", "Nazwa;Ilość", "Żółć gęsi", "warning"),
        ("windows-1250", "Název;Počet", "Příliš žluťoučký kůň", "warning"),
        ("windows-1254", "İsim;Adet", "Gölgeyi dağıt ışık", "warning"),
        ("windows-1251", "Название;Кол-во", "Старый меч", "warning"),
        ("windows-1253", "name;qty", "Το παλιό σπαθί", "warning"),
    ],
)
def test_a_table_from_windows_is_read_and_its_encoding_is_named(tmp_path, encoding, header, word, severity):
    Folder(tmp_path).write("deck.csv", f"{header}\r\n{word};2\r\n".encode(encoding))
    game = pnp.load(tmp_path / "deck.csv")
    (item,), (finding,) = game.components[0].items, game.findings
    assert (item.name, item.qty, finding.severity) == (word, 2, severity)
    assert encoding in finding.message
    assert finding.message.split('"')[1] in f"{header};{word}"


def test_a_wrong_guess_is_shown_by_a_word(tmp_path):
    Folder(tmp_path).write("deck.csv", "name,qty\nfenêtre,1\nété,2\n".encode("cp850"))
    (finding,) = pnp.load(tmp_path / "deck.csv").findings
    assert ('"‚t‚"' in finding.message, finding.line, "cp850" in finding.hint) == (True, 3, True)
