"""Times how long `pnp check` takes to refuse a game past each limit, with 2 GB of memory. Unix only.

Run it with: python benchmarks/limits.py
"""

import base64
import re
import resource
import struct
import subprocess
import sys
import tempfile
import time
import zlib
from pathlib import Path

DECK = "format: 1\ncomponents:\n  cards: {kind: deck, items: cards.csv, layout: card.yaml}\n"
BOARD = "format: 1\ncomponents:\n  land: {kind: board, grid: {shape: hex, cell: 5}, %s}\n"


def png(side):
    """Only the header of a picture that large."""
    header = b"IHDR" + struct.pack(">IIBBBBB", side, side, 8, 2, 0, 0, 0)
    chunks = (
        struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))
        for body in (header, b"IDAT")
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunks)


def svg(content):
    return {
        "card.yaml": "- art: a.svg",
        "a.svg": f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{content}</svg>',
    }


def embedded(data):
    return f'<image width="9" height="9" href="data:image/png;base64,{base64.b64encode(data).decode()}"/>'


def rules(markdown):
    return {"game.yaml": DECK + "rules: rules.md", "rules.md": markdown}


def text(expression):
    return {"card.yaml": f"- text: |\n    {expression}", "cards.csv": "name\n" + "A\n" * 500}


CASES = {
    "pieces, in one quantity": {"cards.csv": "name,qty\nA,100001"},
    "pieces, in many rows": {"cards.csv": "name,qty\n" + "A,2\n" * 50_001},
    "pieces, by combination": {
        "game.yaml": DECK.replace("cards.csv", "{combine: [cards.csv, cards.csv]}"),
        "cards.csv": "id\n" + "".join(f"a{n}\n" for n in range(400)),
    },
    "rows": {"cards.csv": "name\n" + "A\n" * 20_000_000},
    "cells, in a map": {
        "game.yaml": BOARD % "map: a.txt, legend: {.: land}",
        "a.txt": ("." * 5000 + "\n") * 5000,
    },
    "cells, in a table": {
        "game.yaml": BOARD % "items: cards.csv",
        "cards.csv": "row,column\n" + "1,1\n" * 100_001,
    },
    "a table's size": {"cards.csv": "name\n" + "A" * 51_000_000},
    "pixels": {"card.yaml": "- art: a.png", "a.png": png(10_001)},
    "pixels, in an SVG": svg(embedded(png(20_000))),
    "YAML depth": {"card.yaml": "[" * 100_000},
    "layout depth": {
        "card.yaml": "- use: 0.yaml",
        **{f"{n}.yaml": f"- use: {n + 1}.yaml" for n in range(99)},
    },
    "YAML nodes": {"card.yaml": "- a\n" * 5_000_000},
    "YAML aliases": {
        "card.yaml": "- &a0 [x]\n" + "".join(f"- &a{n + 1} [*a{n}, *a{n}]\n" for n in range(50))
    },
    "repeats of an element": {
        **text(""),
        "card.yaml": "- {for: a in range(999), group: [{for: b in range(999), rect: red}]}",
    },
    "repeats of parts": {
        "card.yaml": "- use: 0.yaml",
        "40.yaml": "[]",
        **{f"{n}.yaml": f"- use: {n + 1}.yaml\n" * 2 for n in range(40)},
    },
    "repeats in an expression": text(
        "{% for a in range(9999) %}{% for b in range(9999) %}{% endfor %}{% endfor %}"
    ),
    "searching a list": text("{{ range(99999) | select('in', range(99999) | list) | list | length }}"),
    "combinations": text("{{ combinations(range(99), 9) | length }}"),
    "text": text("{% for a in range(9999) %}{{ 'a' * 9999 }}{% endfor %}"),
    "a huge number": text("{{ 9 ** 9 ** 9 }}"),
}
BLUR = '<filter id="f" x="-9" y="-9" width="19" height="19">%s</filter>'
# These may also be printed, so long as their cost is bounded.
OTHERS = {
    "a path in a data address": svg('<text>A</text><image href="data:image/png;/../../../x.png"/>'),
    "unclosed comments": rules("<!-- " * 52_000),
    "one large blur": svg(
        BLUR % '<feGaussianBlur stdDeviation="900"/>' + '<circle r="99" filter="url(#f)"/>'
    ),
    "many large blurs": svg(
        BLUR % ('<feGaussianBlur stdDeviation="900"/>' * 99) + '<circle r="99" filter="url(#f)"/>' * 99
    ),
}


def cap_memory():
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


def main():
    for name, files in (CASES | OTHERS).items():
        with tempfile.TemporaryDirectory() as folder:
            for file, content in {
                "game.yaml": DECK,
                "cards.csv": "name\nA",
                "card.yaml": "[]",
                **files,
            }.items():
                Path(folder, file).write_bytes(content if isinstance(content, bytes) else content.encode())
            start = time.perf_counter()
            command = [sys.executable, "-m", "pnp", "check", folder]
            run = subprocess.run(command, capture_output=True, text=True, preexec_fn=cap_memory, timeout=40)
            errors = sorted(set(re.findall(r"error\[([a-z-]+)\]", run.stdout)))
            outcome = ", ".join(errors) or run.stderr[-200:] or "printed"
            outcome += "  NOT REFUSED" if name in CASES and "over-limit" not in errors else ""
            print(f"{name:26}{time.perf_counter() - start:5.1f} s  {outcome}", flush=True)


if __name__ == "__main__":
    main()
