"""Plants the slips that designers make in the bundled games and the examples, and counts those caught.

Run it with: make slips. A slip is caught if it brings an error or a warning that the clean game lacks. A
warning about a translation counts only for the slip that is about one, or every edit would seem caught.
"""

import csv
import random
import re
import shutil
import sys
import tempfile
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import pnp
from pnp import bundled
from pnp.expressions.evaluate import evaluate
from pnp.expressions.scopes import game_scope
from pnp.model.expectations import Expect
from pnp.model.source import Source
from pnp.pipeline import Order, run

GAMES = [*bundled.games().values(), *sorted((Path(__file__).parents[1] / "examples").iterdir())]
TRANSLATION = "A changed rule, with its old translation"


def rows_of(game):
    """Each item that is a row of a CSV file, once."""
    items = (item for part in game.declared if not part.board for item in part.items)
    return list({item.place.row: item for item in items if item.place.file.endswith(".csv")}.values())


def with_rows(game, item, change):
    path = game.folder / item.place.file
    with path.open(encoding="utf-8", newline="") as file:
        rows = list(csv.reader(file))
    rows[item.place.line - 1 : item.place.line] = change(rows[item.place.line - 1])
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows(rows)


def edited(game, name, change):
    path = game.folder / name
    path.write_text(change(path.read_text("utf-8")), "utf-8")


def rules_of(game):
    return (game.folder / game.rules.files[0]).read_text("utf-8") if game.rules else ""


# Each of these gives a function for every place at which its slip can be planted.


def deleted(game):
    return [lambda item=item: with_rows(game, item, lambda row: []) for item in rows_of(game)]


def pasted(game):
    return [lambda item=item: with_rows(game, item, lambda row: [row, row]) for item in rows_of(game)]


def renamed(game):
    """Only where the old name is still printed: by the rules, or by another piece."""
    cells = [cell for part in game.components for item in part.items for cell in item.fields.values()]
    prose = " ".join([rules_of(game), *(cell.text for cell in cells if cell.text.count(" ") > 3)])
    prose = re.sub(r"\{\{.*?\}\}|```.*?```", "", prose, flags=re.DOTALL)
    named = (
        item for item in rows_of(game) if item.name and re.search(rf"\b{re.escape(item.name)}\b", prose, re.I)
    )
    return [
        lambda item=item: with_rows(
            game, item, lambda row: [["Marrow" if cell == item.name else cell for cell in row]]
        )
        for item in named
    ]


def stale(game, pattern):
    """The number is typed as it was before the data gained one."""
    text, scope = rules_of(game), game_scope(game)
    prose = re.sub(r"```.*?```", lambda block: " " * len(block[0]), text, flags=re.DOTALL)
    for found in re.finditer(rf"\{{\{{ ({pattern}) \}}\}}", prose):
        try:
            number = int(evaluate(Source(found[1], game.title.place), scope)) - 1
        except Exception:  # it needs a name that the rules set, or is no number
            continue
        typed = f"{text[: found.start()]}{number or 2}{text[found.end() :]}"
        yield lambda typed=typed: edited(game, game.rules.files[0], lambda _: typed)


def stale_count(game):
    return list(stale(game, r"components\.\w+\.(?:total|count\([^()]*\)|item\([^()]*\)\.qty)"))


def stale_figure(game):
    return list(stale(game, r"facts\.[\w.]+"))


def untranslated(game):
    sentences = re.findall(r"^[A-Z][^\n{}|]{40,}\.$", rules_of(game), re.MULTILINE) if game.catalogues else []
    return [
        lambda old=old: edited(
            game, game.rules.files[0], lambda text: text.replace(old, f"{old[:-1]}, twice.")
        )
        for old in sentences
    ]


def swapped(game):
    def swap(first, second):
        data = first.read_bytes()
        first.write_bytes(second.read_bytes())
        second.write_bytes(data)

    pictures = {path.stem: path for path in sorted(game.folder.glob("art/**/*.svg"))}
    own = ([pictures[item.id] for item in part.items if item.id in pictures] for part in game.declared)
    return [lambda pair=pair: swap(*pair) for some in own for pair in pairwise(some)]


def wrong_back(game):
    """A whole deck, or its first card, gets the standard back in place of its own."""

    def plant(part, line, is_whole):
        own = line.partition("back: ")[2]
        back = "standard" if is_whole else f'[{{use: {own}}}, {{rect: navy, if: id == "{part.items[0].id}"}}]'
        edited(game, "game.yaml", lambda text: text.replace(line, line.replace(own, back), 1))

    lines = (game.folder / "game.yaml").read_text("utf-8").splitlines()
    return [
        lambda part=part, line=line, is_whole=is_whole: plant(part, line, is_whole)
        for part in game.declared
        for line in lines[part.place.line : part.last_line]
        if part.kind == "deck" and len(part.items) > 1 and re.fullmatch(r" +back: \S+\.yaml", line)
        for is_whole in (True, False)
    ]


SLIPS = {
    "A row deleted": deleted,
    "A row pasted twice": pasted,
    "A card renamed, and still named elsewhere": renamed,
    "A stale count in the rules": stale_count,
    "Another stale number in the rules": stale_figure,
    TRANSLATION: untranslated,
    "Two pictures swapped": swapped,
    "A wrong back": wrong_back,
}


def alarms(folder, with_expect, of_translations):
    game = pnp.load(folder)
    if not with_expect:

        def bare(part):
            expect = Expect(same_backs=part.expect.same_backs)
            return replace(part, expect=expect, split_from=part.split_from and bare(part.split_from))

        game = replace(game, components=tuple(map(bare, game.components)), checks=())
    found = run(game, Order(game.languages if of_translations else [game.language], ())).findings
    return {(one.code, one.message) for one in found if one.severity != "note"}


@cache
def clean(folder, with_expect):
    return alarms(folder, with_expect, True)


def tried(trial):
    """The codes that caught it, with `expect` and without."""
    folder, kind, at = trial
    with tempfile.TemporaryDirectory() as scratch:
        SLIPS[kind](pnp.load(copy := shutil.copytree(folder, Path(scratch) / folder.name)))[at]()
        found = (
            alarms(copy, expect, kind == TRANSLATION) - clean(folder, expect) for expect in (True, False)
        )
        return [sorted({code for code, _ in some}) for some in found]


def trials(folders, most):
    chance = random.Random(1)
    for folder in folders:
        for kind, places in SLIPS.items():
            count = len(places(pnp.load(folder)))
            yield from ((folder, kind, at) for at in chance.sample(range(count), min(most, count)))


def main(most):
    planted = list(trials(GAMES, most))
    with ProcessPoolExecutor() as pool:
        results = list(zip(planted, pool.map(tried, planted, chunksize=8), strict=True))
    print("| Slip | Planted | Caught with `expect` | Caught without |\n|---|--:|--:|--:|")
    for kind in SLIPS:
        own = [codes for (_, one, _), codes in results if one == kind]
        caught = (sum(bool(codes[mode]) for codes in own) for mode in (0, 1))
        print("|", " | ".join(map(str, (kind, len(own), *caught))), "|")
    for kind in SLIPS:
        print(kind, dict(Counter(code for (_, one, _), codes in results if one == kind for code in codes[1])))
    print(
        "False alarms:",
        [alarm for folder in GAMES for expect in (True, False) for alarm in clean(folder, expect)],
    )


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 6)
