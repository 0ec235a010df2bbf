"""Times a running preview, from the saving of one changed cell to the end of the referee's work."""

import json
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

CONTENT = Path(__file__).resolve().parents[1] / "content"
# Of Full Metal Planète: a cell on a card, one that the board and the rules also show, and one of the map.
EDITS = {
    "a card's cell": ("tides.csv", "Low tide", "Ebb"),
    "a machine's cell": ("figures.csv", "Tank", "Gun"),
    "a cell of the map": ("maps/places.csv", "Rust Fens", "Tin Fens"),
}


def preview_figures(game: str, scratch: Path) -> Iterator[tuple[str, float, float]]:
    folder = Path(shutil.copytree(CONTENT / game, scratch / "previewed"))
    command = [sys.executable, "-m", "pnp", "preview", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            version = _finished(address, 0)
            for title, (name, old, new) in EDITS.items():
                text, times = (folder / name).read_text(encoding="utf-8"), []
                assert old in text
                for changed in (*(text.replace(old, f"{new} {letter}", 1) for letter in "ABCD"), text):
                    (folder / name).write_text(changed, encoding="utf-8")
                    start, version = time.perf_counter(), _finished(address, version)
                    times.append(time.perf_counter() - start)
                yield f"preview, seconds after {title} changes", statistics.median(times), 0.5
        finally:
            server.terminate()


def _finished(address: str, version: int) -> int:
    while True:
        with build_opener(ProxyHandler({})).open(f"{address}state?after={version}") as answer:
            state = json.load(answer) or {"version": version, "done": False}
        version = state["version"]
        if state["done"]:
            return version


if __name__ == "__main__":
    import tempfile

    with tempfile.TemporaryDirectory() as name:
        print(*preview_figures("full-metal-planete", Path(name)), sep="\n")
