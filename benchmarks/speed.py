"""Times whole processes, in turn, and holds them against the targets. Unix only. Run it with: make bench

Each run has a new output folder, and pnp keeps nothing between runs.
"""

import hashlib
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from decks import write_board, write_book, write_deck

HERE = Path(__file__).parent
ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 3
_KILOBYTES = 1024 if sys.platform == "darwin" else 1


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process
    digest: str  # of what it wrote


def run(command: list[object], scratch: Path, one_core: bool = False) -> Cost:
    """`OUT` in the command stands for a new path."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    arguments = [sys.executable, *(str(folder / "out.pdf" if part == "OUT" else part) for part in command)]
    pin = (lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})) if one_core else None
    # An installation has its bytecode, whatever this shell says.
    environment = {
        **os.environ,
        "PYTHONDONTWRITEBYTECODE": "",
        "PYTHONPYCACHEPREFIX": str(scratch / "bytecode"),
    }
    start = time.perf_counter()
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, env=environment, preexec_fn=pin)
    _, status, usage = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - start, status
    if status:
        sys.exit(f"this failed: {' '.join(arguments)}")
    digest = hashlib.sha256()
    # A piece at a time, since a child's peak memory starts from this process's.
    for path in (path for path in sorted(folder.rglob("*")) if path.is_file()):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return Cost(seconds, usage.ru_maxrss / _KILOBYTES / 1024, digest.hexdigest())


def pnp(*arguments: object) -> list[object]:
    return ["-m", "pnp", "build", *arguments, "-o", "OUT"]


def cases(scratch: Path) -> dict[str, list[object]]:
    found = {}
    for count in (1000, 10_000):
        deck = write_deck(scratch / f"deck-{count}.csv", count)
        found[f"{count:,} cards: pnp"] = pnp(deck, "--format", "pdf", "--backs", "none")
        found[f"{count:,} cards: Typst"] = [HERE / "with_typst.py", deck, "OUT"]
        found[f"{count:,} cards: ReportLab"] = [HERE / "with_reportlab.py", deck, "OUT"]
    for size in (1, 10):
        found[f"{2000 * size:,} cells"] = pnp(
            write_board(scratch / f"board-{size}", 20 * size), "--format", "pdf"
        )
        found[f"{20 * size} chapters"] = pnp(
            write_book(scratch / f"book-{size}", 20 * size), "--format", "pdf"
        )
    return found | {"five games": pnp(), "pnp --help": ["-m", "pnp", "--help"]}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        commands = cases(scratch := Path(name))
        for case in [*commands][:3]:
            run(commands[case], scratch)
        rounds = [{case: run(command, scratch) for case, command in commands.items()} for _ in range(ROUNDS)]
        alone = ("10,000 cards: pnp", "five games") if hasattr(os, "sched_setaffinity") else ()
        single = {f"{case}, one core": run(commands[case], scratch, one_core=True) for case in alone}
    costs = {
        case: Cost(*(statistics.median(one[case][part] for one in rounds) for part in (0, 1)), first.digest)
        for case, first in rounds[0].items()
    } | single
    print(f"Medians of {ROUNDS}, on {os.cpu_count()} cores")
    for case, cost in costs.items():
        print(f"{case:32}{cost.seconds:7.2f} s{cost.megabytes:7.0f} MB")
    targets = [
        ("10,000 cards, time against Typst", "10,000 cards: pnp", "10,000 cards: Typst", 0, 1.5),
        ("1,000 cards, time against Typst", "1,000 cards: pnp", "1,000 cards: Typst", 0, 3),
        ("five games, against Typst's 10,000", "five games", "10,000 cards: Typst", 0, 3),
    ]
    for more, fewer in (
        ("10,000 cards: pnp", "1,000 cards: pnp"),
        ("20,000 cells", "2,000 cells"),
        ("200 chapters", "20 chapters"),
    ):
        targets += [
            (f"{more}, {what} against a tenth", more, fewer, part, 11)
            for part, what in enumerate(("time", "memory"))
        ]
    figures = [
        (title, costs[first][part] / costs[second][part], most)
        for title, first, second, part, most in targets
    ]
    print()
    for title, figure, most in [*figures, ("10,000 cards, MB", costs["10,000 cards: pnp"].megabytes, 300)]:
        print(f"{title:48}{figure:7.2f}  {'within' if figure <= most else 'OVER'} {most}")
    for case in alone:
        same = costs[case].digest == costs[f"{case}, one core"].digest
        print(f"{case}: {'the same' if same else 'OTHER'} bytes on one core")


if __name__ == "__main__":
    main()
