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
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from typing import NamedTuple

from decks import write_board, write_book, write_deck, write_photographs, write_workbook
from files import file_figures
from preview import edit_figures, preview_figures

HERE = Path(__file__).resolve().parent
LARGEST = "full-metal-planete"
ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 3
_KILOBYTES = 1024 if sys.platform == "darwin" else 1


class Cost(NamedTuple):
    seconds: float
    megabytes: float  # of the largest process
    processor: float  # seconds, of all its processes
    digest: str  # of what it wrote


def run(name: str, command: list[object], scratch: Path) -> Cost:
    """`OUT` in the command stands for a new path."""
    folder = Path(tempfile.mkdtemp(dir=scratch))
    arguments = [sys.executable, *(str(folder / "out.pdf" if part == "OUT" else part) for part in command)]
    pin = (lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})) if "one core" in name else None
    start = time.perf_counter()
    process = subprocess.Popen(arguments, stdout=subprocess.DEVNULL, cwd=HERE.parent, preexec_fn=pin)
    _, status, usage = os.wait4(process.pid, 0)
    seconds, process.returncode = time.perf_counter() - start, status
    if status:
        sys.exit(f"this failed: {' '.join(arguments)}")
    digest = hashlib.sha256()
    # A piece at a time, since a child's peak memory starts from this process's.
    for path in (path for path in sorted(folder.rglob("*")) if path.is_file()):
        with path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
        path.unlink()
    return Cost(
        seconds, usage.ru_maxrss / _KILOBYTES / 1024, usage.ru_utime + usage.ru_stime, digest.hexdigest()
    )


def pnp(command: str, *arguments: object) -> list[object]:
    return ["-m", "pnp", command, *arguments, *(() if command == "check" else ("-o", "OUT"))]


def cases(scratch: Path) -> dict[str, list[object]]:
    found = {}
    for count in (1000, 10_000):
        deck = write_deck(scratch / f"deck-{count}.csv", count)
        found[f"{count:,} cards"] = pnp("build", deck, "--format", "pdf", "--backs", "none")
        found[f"{count:,} cards: Typst"] = [HERE / "with_typst.py", deck, "OUT"]
    found["check"] = pnp("check", LARGEST)
    found["1,000 PNGs"] = pnp("export", scratch / "deck-1000.csv", "--to", "png")
    with ProcessPoolExecutor(1) as pool:  # to keep this process small
        for count in (1000, 10_000):
            book = pool.submit(write_workbook, scratch / f"rows-{count}.xlsx", count).result()
            load = ["-c", f"import pnp; pnp.load({str(book)!r})"]
            found[f"{count:,} rows"] = load
        found["300 photographs"] = pnp(
            "build", pool.submit(write_photographs, scratch / "photos", 300).result()
        )
    (row := scratch / "row.csv").write_text("name,qty,text\nCoin,99999,Spend it.\n", encoding="utf-8")
    found["99,999 copies"] = pnp("build", row)
    for size in (1, 10):
        found[f"{2000 * size:,} cells"] = pnp(
            "build", write_board(scratch / f"board-{size}", 20 * size), "--format", "pdf"
        )
        found[f"{20 * size} chapters"] = pnp(
            "build", write_book(scratch / f"book-{size}", 20 * size), "--format", "pdf"
        )
    return found | {
        "five games": pnp("build"),
        "one game": pnp("build", LARGEST),
        "pnp --help": ["-m", "pnp", "--help"],
    }


def ratios(rounds: list[dict[str, Cost]]) -> list[tuple[str, float, float]]:
    """Each is the median of its rounds, since a shared machine's speed drifts from one to the next."""
    targets = [
        ("10,000 cards, time against Typst", "10,000 cards", "10,000 cards: Typst", 0, 1),
        ("1,000 cards, time against Typst", "1,000 cards", "1,000 cards: Typst", 0, 2),
    ]
    for more, fewer in (
        ("10,000 cards", "1,000 cards"),
        ("10,000 rows", "1,000 rows"),
        ("20,000 cells", "2,000 cells"),
        ("200 chapters", "20 chapters"),
    ):
        targets += [
            (f"{more}, {what} against a tenth", more, fewer, part, 11)
            for part, what in enumerate(("time", "memory"))
        ]
    return [
        (title, statistics.median(one[first][part] / one[second][part] for one in rounds), most)
        for title, first, second, part, most in targets
    ]


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        commands = cases(scratch := Path(name))
        # An installation has its bytecode, whatever this shell says.
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": str(scratch / "bytecode")}
        for case in ("one game", "1,000 cards: Typst"):
            run(case, commands[case], scratch)
        rounds = [
            {case: run(case, command, scratch) for case, command in commands.items()} for _ in range(ROUNDS)
        ]
        alone = ("10,000 cards", "one game", "five games") if hasattr(os, "sched_setaffinity") else ()
        single = {f"{case}, one core": run("one core", commands[case], scratch) for case in alone}
        others = [*edit_figures(scratch), *preview_figures(LARGEST, scratch), *file_figures(LARGEST, scratch)]
    costs = {
        case: Cost(
            *(statistics.median(one[case][part] for one in rounds) for part in (0, 1, 2)), first.digest
        )
        for case, first in rounds[0].items()
    } | single
    print(f"Medians of {ROUNDS}, on {os.cpu_count()} cores")
    for case, cost in costs.items():
        print(f"{case:32}{cost.seconds:7.2f} s{cost.megabytes:7.0f} MB{cost.processor:8.2f} s of processor")
    print()
    for title, figure, most in [
        *ratios(rounds),
        ("10,000 cards, MB", costs["10,000 cards"].megabytes, 300),
        ("300 photographs, seconds", costs["300 photographs"].seconds, 10),
        ("300 photographs, MB", costs["300 photographs"].megabytes, 300),
        ("99,999 copies, seconds", costs["99,999 copies"].seconds, 10),
        ("99,999 copies, MB", costs["99,999 copies"].megabytes, 300),
        *others,
    ]:
        print(f"{title:56}{figure:7.2f}  {'within' if figure <= most else 'OVER'} {most:.3g}")
    for case in alone:
        same = costs[case].digest == costs[f"{case}, one core"].digest
        print(f"{case}: {'the same' if same else 'OTHER'} bytes on one core")


if __name__ == "__main__":
    main()
