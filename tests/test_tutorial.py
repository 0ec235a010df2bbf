"""Follows docs/tutorial.md, step by step."""

import re
from pathlib import Path

import polib
from click.testing import CliRunner

from pnp.cli import main
from tests.support import Kit

TUTORIAL = (Path(__file__).parents[1] / "docs/tutorial.md").read_text(encoding="utf-8")


def test_a_newcomer_gets_from_a_spreadsheet_to_a_game_in_two_languages(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    french = dict(re.findall(r"^\| (.+) \| (.+) \|$", TUTORIAL, re.MULTILINE))
    for _, info, text in re.findall(r"^(`{3,})([^\n]+)\n(.*?)^\1$", TUTORIAL, re.DOTALL | re.MULTILINE):
        if name := re.search(r"title=(\S+)", info):
            with Path(name[1]).open("a" if "append" in info else "x", encoding="utf-8") as file:
                file.write(text)
        for command in text.splitlines() if info == "sh" else ():
            result = CliRunner().invoke(main, command.split()[1:], catch_exceptions=False)
            assert result.exit_code == 0, result.output
            if "translate" in command:
                entries = polib.pofile("orchard/locales/fr.po")
                assert {entry.msgid for entry in entries} == set(french) - {"English"}
                for entry in entries:
                    entry.msgstr = french[entry.msgid]
                entries.save()
    assert len(Kit(tmp_path / "build/fruit/en-a4").pieces("cards", "front")) == 12
    english, french = (Kit(tmp_path / "build/orchard" / name) for name in ("en-a4", "fr-a4"))
    assert "with 3 of the 12 cards" in english.text("rules")
    assert "avec 3 des 12 cartes" in french.text("rules")
    assert "Corbeau" in french.text("cards")
    assert "mare" in french.text("boards")
