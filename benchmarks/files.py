"""The weight of a kit, and the time that PDFium takes to draw its files."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path

DPI = 150


def file_figures(game: str, scratch: Path) -> Iterator[tuple[str, float, float]]:
    command = [
        sys.executable,
        "-m",
        "pnp",
        "build",
        game,
        "--format",
        "pdf,svg,html",
        "-o",
        scratch / "light",
    ]
    subprocess.run(command, stdout=subprocess.DEVNULL, check=True)
    kits = sorted((scratch / "light" / game).iterdir())
    yield (
        "its heavier kit, with SVG, MB",
        max(sum(file.stat().st_size for file in kit.rglob("*.*")) for kit in kits) / 1e6,
        12,
    )
    whole, tiled, rules = (
        next(kits[0].glob(f"*-{part}-en-*.pdf")) for part in ("board-full", "boards", "rules")
    )
    yield "its tiles, size against the whole board", tiled.stat().st_size / whole.stat().st_size, 1.5
    times = [
        min(column)
        for column in zip(
            *([_drawing(file) for file in (whole, tiled, rules)] for _ in range(5)), strict=True
        )
    ]
    yield "its tiles, time to draw against the whole board", times[1] / times[0], 2
    yield "its rulebook, time to draw against the whole board", times[2] / times[0], 3


def _drawing(file: Path) -> float:
    import pypdfium2

    start = time.perf_counter()
    with pypdfium2.PdfDocument(file) as document:
        for page in document:
            page.render(scale=DPI / 72)
    return time.perf_counter() - start
