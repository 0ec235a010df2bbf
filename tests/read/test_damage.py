"""Damaged files give findings, never an exception."""

import random
import re

import pytest

import pnp

JUNK = [
    "",
    "0",
    "-1",
    "1e999",
    "99999",
    "nan",
    "x",
    "[]",
    "{}",
    "[1]",
    "[[1]]",
    "{a: 1}",
    '"',
    "{{ 0 }}",
    '"{{ none }}"',
    '"{{ [] }}"',
    "\0",
    "*a",
    "\n",
    "%",
    "#",
    "|",
    "```",
    "{% if 1 %}",
]
PO = 'msgid "Westby"\nmsgstr "Ouestville"\n\n#, fuzzy\nmsgid "Pepper"\nmsgstr "Poivre"\n'


def damaged(text, rng):
    """One word is replaced or doubled, or one line is dropped or moved."""
    if rng.random() < 0.75:
        start, end = rng.choice([word.span() for word in re.finditer(r"\[[^\[\]]*\]|[\w.#]+|\S", text)])
        return text[:start] + rng.choice([*JUNK, text[start:end] * 2]) + text[end:]
    lines = text.split("\n")
    line = lines.pop(rng.randrange(len(lines)))
    lines[rng.randrange(len(lines)) : 0] = [line] * rng.randint(0, 1)
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    ("name", "file"),
    [
        *(("harbour", file) for file in ("game.yaml", "cargo.csv", "sea.txt", "rules.md", "locales/fr.po")),
        *(
            ("island", file)
            for file in ("game.yaml", "counties.txt", "under.yaml", "over.yaml", "ledger.yaml")
        ),
    ],
)
def test_every_finding_about_a_damaged_game_has_a_place_and_a_cure(request, name, file, seed):
    game, rng = request.getfixturevalue(name), random.Random(f"{file} {seed}")
    game.write("locales/fr.po", PO)
    path = game.path / file
    game.write(path, damaged(path.read_text(encoding="utf-8"), rng))
    findings = pnp.build(game.path, game.output, lang="fr", format="pdf", draft=seed % 2 == 0).findings
    assert findings  # at least the missing translations
    assert all(
        finding.line >= 1 and finding.file and finding.message and finding.hint for finding in findings
    )
