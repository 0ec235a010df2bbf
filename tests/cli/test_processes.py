"""pnp as a process among others: how it ends, and how it shares the cores and an output folder."""

import json
import os
import signal
import stat
import subprocess
import sys
from pathlib import Path

import pytest

import pnp
from pnp.compose.edition import edition_of
from pnp.compose.proof import compose
from pnp.parallel import ALONE
from pnp.scene import Glyph, Glyphs, Shaped
from pnp.scene.colours import BLACK
from pnp.scene.merging import Merger
from pnp.text.fonts import FALLBACK
from tests.read.test_fonts import font
from tests.support import printed_by, snapshot

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they use Linux's /proc and /dev/full")

# The sleeps are short, since a signal that comes just before one is not acted on until it ends.
STALL = "lambda *_: (print(flush=True), [time.sleep(0.05) for _ in range(1400)])"
TWO_CORES = "from pnp import parallel; parallel.all_cores = lambda: parallel.Workers(2)"
# Only a forked worker shares a patch, and Python 3.14 no longer forks by default.
FORKED = f"{TWO_CORES}; import multiprocessing; multiprocessing.set_start_method('fork')"


def start(*arguments, prelude=TWO_CORES, **named):
    # A shell that runs the tests in the background has them ignore Ctrl-C.
    script = f"import os, signal, time; signal.signal(signal.SIGINT, signal.default_int_handler)\n{prelude}\nfrom pnp.cli import run; run()"
    streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **named}
    return subprocess.Popen(
        [sys.executable, "-c", script, *arguments], text=True, cwd=Path(pnp.__file__).parents[1], **streams
    )


def ending(process):
    _, errors = process.communicate(timeout=60)
    return process.returncode, errors


@pytest.fixture
def bilingual(harbour):
    harbour.write("locales/fr.po", 'msgid "Pepper"\nmsgstr "Poivre"\n')
    return harbour


@pytest.mark.parametrize("step", ["compose", "Legibility"])
@pytest.mark.parametrize("name", ["SIGKILL", "SIGTERM"])
def test_workers_end_with_their_parent(bilingual, name, step):
    """They hold its output open, so that ends only when they all have."""
    stall = f"from pnp import pipeline; pipeline.{step} = {STALL}"
    languages = "en,fr" if step == "compose" else "en"
    with start(
        "build", bilingual.path, "--lang", languages, "-o", bilingual.output, prelude=f"{FORKED}\n{stall}"
    ) as process:
        process.stdout.readline()
        process.send_signal(getattr(signal, name))
        assert ending(process)[0] == {"SIGKILL": -9, "SIGTERM": 130}[name]


@pytest.mark.parametrize("command", [["check"], ["check", "--json"], ["translate"]])
def test_ctrl_c_exits_130(bilingual, command):
    stall = f"from pnp.compose import renderer; renderer.render = {STALL}"
    with start(
        *command,
        bilingual.path,
        *["de"] * ("translate" in command),
        prelude=f"{FORKED}\n{stall}",
        start_new_session=True,
    ) as process:
        process.stdout.readline()
        os.killpg(process.pid, signal.SIGINT)  # as a terminal does
        assert ending(process) == (130, "Interrupted.\n")


def test_results_that_cannot_be_printed_get_one_plain_line(harbour):
    with Path("/dev/full").open("w") as full:
        assert ending(start("check", "--json", harbour.path, stdout=full)) == (
            1,
            "pnp cannot print its results: No space left on device.\n",
        )


def test_builds_into_one_folder_at_once_all_succeed(harbour, tmp_path):
    builds = [start("build", harbour.path, "-o", harbour.output) for _ in range(3)]
    assert [ending(build) for build in builds] == [(0, "")] * 3
    pnp.build(harbour.path, tmp_path / "alone")
    assert snapshot(harbour.output) == snapshot(tmp_path / "alone")


@pytest.mark.parametrize(("method", "languages"), [("fork", "en"), ("fork", "en,fr"), ("spawn", "en,fr")])
def test_several_cores_write_the_same_bytes_as_one(bilingual, tmp_path, method, languages):
    """Windows and macOS spawn their workers, which then get the game as a pickle."""
    prelude = f"{TWO_CORES}\nimport multiprocessing; multiprocessing.set_start_method('{method}')"
    assert ending(
        start("build", bilingual.path, "--lang", languages, "-o", bilingual.output, prelude=prelude)
    ) == (0, "")
    pnp.build(bilingual.path, tmp_path / "alone", lang=languages)
    assert snapshot(bilingual.output) == snapshot(tmp_path / "alone")


@pytest.fixture
def large(harbour):
    """450 cards, with pictures, a font of their own, two twins, and a type that only the last ones have."""
    rows = (
        f"Card {n},{'late' if n > 400 else n % 3},{'a.svg' * (n % 7 == 0)},Gain {n} :anchor: I"
        for n in (*range(441), 1, *range(442, 450))
    )
    harbour.write("t.csv", "\n".join(["name,type,image,text", *rows]))
    harbour.write("a.svg", '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><circle r="1"/></svg>')
    harbour.write("own.ttf", font(300))
    harbour.write(
        "game.yaml",
        "format: 1\ntheme: {fonts: {body: own.ttf}}\ncomponents: {cards: {kind: deck, items: t.csv}}",
    )
    return harbour


# The first process waits for the second, so that the two meet only where the second ends.
WAITING = (
    f"{TWO_CORES}; import select; ready = select.select; select.select = lambda *pipes: ready(*pipes[:3])\n"
    "from pnp.compose import large_decks; first, render = os.getpid(), large_decks.render"
)


def second_process_ending_at(row):
    ends = f"os.getpid() != first and item.place.line == {row}"
    return (
        f"{WAITING}\nlarge_decks.render = lambda a, item, *b: os._exit(1) if {ends} else render(a, item, *b)"
    )


def test_a_large_deck_has_the_same_bytes_wherever_two_processes_meet(large, tmp_path):
    builds = {
        row: start("build", large.path, "-o", tmp_path / str(row), prelude=second_process_ending_at(row))
        for row in (2, 445)
    }
    pnp.build(large.path, large.output)
    for row, build in builds.items():
        assert ending(build) == (0, "")
        assert snapshot(tmp_path / str(row)) == snapshot(large.output)


def test_a_large_deck_looks_as_a_small_one_would_and_stores_its_twins_once(large):
    game = pnp.load(large.path)
    merged, plain = (compose(edition_of(game, "en"), (), workers) for workers in (ALONE, None))
    assert printed_by(merged) == printed_by(plain)
    fronts = merged.scenes(game.components[0])
    assert (fronts[1] == fronts[441], len(set(fronts))) == (True, 449)


def test_cards_that_differ_only_in_their_glyphs_are_not_taken_for_twins():
    def card(glyph):
        word = Shaped("直", (Glyph(glyph, "直", 1),), 1)
        return [Glyphs(FALLBACK.styles[0], 3, 0, 0, (word,), 3, BLACK)]

    merger = Merger()
    japanese, chinese, again = (merger.group_of(card(glyph)) for glyph in (7, 8, 7))
    assert japanese is again is not chinese


def test_a_fault_at_either_end_of_a_large_deck_is_found_at_its_row(large):
    for number in (20, 430):
        large.edit("t.csv", f"Gain {number} :anchor:", "Gain :no-such:")
    with start("check", "--json", large.path, prelude=second_process_ending_at(200)) as process:
        (game,) = json.load(process.stdout)["games"]
    assert [(one["code"], one["line"]) for one in game["findings"] if one["severity"] == "error"] == [
        ("unknown-icon", 22),
        ("unknown-icon", 432),
    ]


def test_an_error_that_the_second_core_finds_leaves_nothing_written(harbour):
    harbour.edit("game.yaml", "size: poker", "layout: [{text: Off the edge, box: [-2, 9, 40, 9]}]")
    assert ending(start("build", harbour.path, "-o", harbour.output)) == (1, "")
    assert not harbour.output.exists()


def test_a_kits_folder_has_the_permissions_of_any_new_one(harbour, tmp_path):
    (usual := tmp_path / "usual").mkdir()
    assert stat.S_IMODE(harbour.build().path.stat().st_mode) == stat.S_IMODE(usual.stat().st_mode)
