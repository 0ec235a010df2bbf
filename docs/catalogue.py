"""Rewrites the table that ends referee.md from the checks themselves. Run it with `make docs`."""

from pathlib import Path

import pnp.referee  # noqa: F401  (it declares its own codes)
from pnp.diagnostics.codes import CODES

PAGE = Path(__file__).with_name("referee.md")
HEADER = "| Code | Severity | Why |\n|---|---|---|\n"


def rewritten():
    rows = (f"| `{name}` | {code.severity} | {code.reason} |\n" for name, code in sorted(CODES.items()))
    return PAGE.read_text(encoding="utf-8").partition(HEADER)[0] + HEADER + "".join(rows)


if __name__ == "__main__":
    PAGE.write_text(rewritten(), encoding="utf-8")
