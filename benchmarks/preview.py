"""Times the workbench: from an edit to its new picture, and from a save to the referee's verdict."""

import json
import shutil
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from decks import write_deck
from playwright.sync_api import sync_playwright

CONTENT = Path(__file__).resolve().parents[1] / "content"
# Of Full Metal Planète: a cell on a card, one that the board and the rules also show, and one of the map.
EDITS = {
    "a card's cell": ("tides.csv", "Low tide", "Ebb"),
    "a machine's cell": ("figures.csv", "Tank", "Gun"),
    "a cell of the map": ("maps/places.csv", "Rust Fens", "Tin Fens"),
}
# From the key going down until the frame after the new picture has loaded.
TIMER = """(image) => {
  window.taken = new Promise((resolve) => addEventListener("keydown", ({timeStamp}) => {
    const stop = () => resolve(performance.now() - timeStamp);
    image.addEventListener("load", () => requestAnimationFrame(stop), {once: true});
  }, {once: true, capture: true}));
}"""


@contextmanager
def _served(folder: Path) -> Iterator[str]:
    command = [sys.executable, "-m", "pnp", "preview", folder, "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield next(word for word in server.stdout.readline().split() if word.startswith("http"))
        finally:
            server.terminate()


def edit_figures(scratch: Path) -> Iterator[tuple[str, float, float]]:
    """Edits are made in the middle of the deck: once all is checked, and then while it is being checked."""
    table, folder = write_deck(scratch / "edited.csv", 1000), scratch / "edited"
    subprocess.run(
        [sys.executable, "-m", "pnp", "new", folder, "--from", table], check=True, capture_output=True
    )
    with _served(folder) as address, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        (page := browser.new_page(viewport={"width": 1440, "height": 900})).goto(address)

        def times(what: str, image: str, prepare, key: str) -> Iterator[tuple[str, float, float]]:
            for is_busy in (False, True):
                taken = []
                for turn in range(11):
                    page.wait_for_timeout(300 + 100 * turn * is_busy)
                    page.wait_for_selector("#status" if is_busy else "#status:not(.checking)")
                    prepare(f"{turn}{is_busy:d}")
                    page.locator(image).evaluate(TIMER)
                    page.keyboard.press(key)
                    taken.append(page.evaluate("taken"))
                title = f"workbench, ms after {what}{' while it checks' * is_busy}"
                yield from ((title, statistics.median(taken), 200), (f"{title}, slowest", max(taken), 200))

        page.wait_for_selector("#status:not(.checking)")
        page.locator(".gallery .pick").nth(500).click()
        page.locator(".grid .current td").nth(1).click()

        def retype(text: str) -> None:
            page.keyboard.press("ArrowUp")
            page.wait_for_timeout(100)
            page.keyboard.type(text)

        yield from times("a cell", '.gallery [aria-current="true"] img', retype, "Enter")
        page.get_by_role("button", name="Layout").click()
        page.locator(".elements li", has_text="title").locator("button").click()
        yield from times("a move", ".stage img", lambda _: None, "ArrowRight")


def preview_figures(game: str, scratch: Path) -> Iterator[tuple[str, float, float]]:
    with _served(folder := Path(shutil.copytree(CONTENT / game, scratch / "previewed"))) as address:
        version = _finished(address, 0)
        for title, (name, old, new) in EDITS.items():
            text, times = (folder / name).read_text(encoding="utf-8"), []
            assert old in text
            for changed in (*(text.replace(old, f"{new} {letter}", 1) for letter in "ABCD"), text):
                (folder / name).write_text(changed, encoding="utf-8")
                start, version = time.perf_counter(), _finished(address, version)
                times.append(time.perf_counter() - start)
            yield f"preview, seconds after {title} changes", statistics.median(times), 0.5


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
        print(*edit_figures(Path(name)), *preview_figures("full-metal-planete", Path(name)), sep="\n")
