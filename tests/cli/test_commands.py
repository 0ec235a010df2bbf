import json
import os
import subprocess
import sys
from collections import Counter
from itertools import combinations

import pytest
from click.testing import CliRunner

import pnp
from pnp.cli import main


def run(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def test_list_shows_the_bundled_games():
    assert any(
        line.startswith("vesuvio") and line.endswith("en, fr") for line in run("list").stdout.splitlines()
    )


def test_build_takes_the_current_folder_and_says_what_it_wrote_where(harbour, monkeypatch):
    monkeypatch.chdir(harbour.path)
    result = run("build", "--paper", "a4,letter")
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.replace(os.sep, "/").splitlines()[:3] == [
        "harbour: no findings, wrote 2 kits",
        "  build/harbour/en-a4  9 PDF",
        "  build/harbour/en-letter  9 PDF",
    ]
    assert (harbour.path / "build/index.html").is_file()


def test_a_game_with_an_error_does_not_stop_the_others(harbour, sketch):
    result = run(
        "build", sketch("- rect: nocolour").path, harbour.path, "-o", harbour.output, "--format", "pdf"
    )
    assert result.exit_code == 1
    assert [path.name for path in harbour.output.iterdir()] == ["harbour"]


def test_a_language_that_the_game_lacks_is_an_error(harbour):
    result = run("build", harbour.path, "--lang", "de", "-o", harbour.output)
    assert (result.exit_code, harbour.output.exists()) == (1, False)
    assert "error[unknown-language]" in result.stdout


def test_check_shows_an_inventory(harbour):
    result = run("check", harbour.path)
    assert result.exit_code == 0
    assert ["cargo", "deck", "20", "20", "20"] in [line.split() for line in result.stdout.splitlines()]


def test_check_json(harbour):
    harbour.edit("cargo.csv", "Pepper,6", "Pepper,deux")
    result = run("check", harbour.path, "--json")
    report = json.loads(result.stdout)
    (game,) = report["games"]
    assert (result.exit_code, report["format"], game["game"]) == (1, 1, "harbour")
    assert game["components"][0] == {
        "id": "cargo",
        "kind": "deck",
        "expected": 20,
        "total": 14,
        "printed": 14,
    }
    assert game["findings"][0] == {
        "code": "bad-quantity",
        "severity": "error",
        "message": 'qty is "deux", not a whole number',
        "hint": "write 2",
        "file": "cargo.csv",
        "line": 2,
        "column": "qty",
    }


def test_many_findings_of_one_kind_fold_in_the_terminal_and_not_in_json(tmp_path):
    rows = [f"Card {number},1,:no-such-{number}:" for number in range(40)]
    (table := tmp_path / "t.csv").write_text("\n".join(["name,qty,text", "A,some,", "B,few,", *rows]))
    shown = run("check", table).stdout
    assert (shown.count("[unknown-icon]"), shown.count("[bad-quantity]")) == (1, 2)
    assert "and 39 more of this kind, at t.csv:5, 6, 7, 8, 9, 10, 11, 12, 13, 14 and elsewhere" in shown
    assert "t: 42 errors" in shown
    assert len(json.loads(run("check", "--json", table).stdout)["games"][0]["findings"]) == 42


def test_a_warning_fails_only_under_strict(harbour):
    harbour.edit("game.yaml", "qty: 8", 'qty: ""')
    assert [run("check", harbour.path, *flags).exit_code for flags in ([], ["--strict"])] == [0, 1]


def test_explain_gives_a_codes_reason():
    assert run("check", "--explain", "duplicate-id").stdout.startswith("error[duplicate-id]: Reprints")


def test_odds_are_those_of_every_possible_hand(harbour):
    result = run("odds", harbour.path, "cargo", "--draw", 4, "--where", "cost >= 4", "--json")
    hands = Counter(map(sum, combinations([1] * 3 + [0] * 17, 4)))
    assert json.loads(result.stdout)["outcomes"] == [
        {
            "k": k,
            "exactly": hands[k] / hands.total(),
            "at_least": sum(hands[n] for n in range(k, 4)) / hands.total(),
        }
        for k in range(4)
    ]


def test_odds_as_a_table_with_bars(harbour):
    lines = run("odds", harbour.path, "cargo", "--draw", 1, "--where", 'type == "spice"').stdout.splitlines()
    assert [line.split() for line in lines[2:]] == [
        ["0", "55.0%", "100.0%", "█" * 22],
        ["1", "45.0%", "45.0%", "█" * 18],
    ]


def test_odds_are_refused_for_a_deck_that_was_not_read_whole(harbour):
    harbour.edit("cargo.csv", "Pepper,6", "Pepper,six")
    result = run("odds", harbour.path, "cargo", "--draw", 1, "--where", "true")
    assert (result.exit_code, "bad-quantity" in result.stdout) == (1, True)


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["odds", "vesuvio", "red_dek", "--draw", 1, "--where", "true"], 'did you mean "red_deck"?'),
        (["odds", "vesuvio", "red_deck", "--draw", 21, "--where", "true"], "holds only 20"),
        (["odds", "vesuvio", "red_deck", "--draw", 1, "--where", "valeu > 1"], 'did you mean "value"?'),
        (["build", "vesuvo"], 'did you mean "vesuvio"?'),
        (["build", "--paper", "a4,leter"], 'did you mean "letter"?'),
        (["build", "--format", "docx"], "pdf, svg, html"),
        (["check", "--explain", "count-mismach"], 'did you mean "count-mismatch"?'),
    ],
)
def test_wrong_usage_exits_2(arguments, words):
    result = run(*arguments)
    assert result.exit_code == 2
    assert words in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
def test_a_terminal_sees_progress_on_standard_error(harbour):
    screen, terminal = os.openpty()
    command = [sys.executable, "-m", "pnp", "build", harbour.path, "-o", harbour.output, "--format", "pdf"]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, stderr=terminal, env={**os.environ, "TERM": "xterm"}
    ) as process:
        os.close(terminal)
        shown = b""
        while chunk := read_screen(screen):
            shown += chunk
        assert b"wrote 1 kit" in process.stdout.read()
    os.close(screen)
    assert b"writing en-a4" in shown


def read_screen(screen):
    try:
        return os.read(screen, 65536)
    except OSError:  # how Linux says that the other end has closed
        return b""


def test_the_python_api_is_three_functions(harbour):
    assert pnp.__all__ == ["build", "check", "load"]
    game = pnp.load(harbour.path)
    assert pnp.check(game).ok
    assert all(path.is_file() for path in pnp.build(game, harbour.output, paper=["a4"]).files)
    with pytest.raises(ValueError, match="a5"):
        pnp.check(game, paper="a5")
    with pytest.raises(FileNotFoundError):
        pnp.load("nowhere")
