"""Text maps: one character for each cell."""

import math
import re
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from pnp.diagnostics.codes import BAD_MAP, OVER_LIMIT
from pnp.diagnostics.findings import Place, Report, quoted
from pnp.model.source import Source
from pnp.read.game.items import cells
from pnp.read.tables.rows import Row
from pnp.read.yaml.nodes import Node, Scalar
from pnp.read.yaml.settings import yaml_map

MOST_CELLS = 100_000
NO_CELL = "_"

Legend = Mapping[str, Mapping[str, Source]]


class Pitch(NamedTuple):
    """Of a map that is drawn staggered: where its first column is typed, and how far on each next one is."""

    first: int
    step: int


def pitch_of(text: str) -> Pitch:
    lines = text.expandtabs().split("\n")
    used = {at for line in lines for at, symbol in enumerate(line) if not symbol.isspace()} or {0}
    first = min(used)
    return Pitch(first, math.gcd(*(at - first for at in used)) or 1)


def read_map(
    start: Place, text: str, legend: Node | None, field: str, blank: str, pitch: Pitch | None, report: Report
) -> list[Row]:
    """A legend's plain values set `field`; with no legend, the symbols do. `blank` stands for nothing."""
    meanings = None if legend is None else _legend(legend, field)
    lines = _lines(text, start, pitch, report)
    rows = []
    for row, (place, line) in enumerate(lines.items(), 1):
        for column, symbol in enumerate(line, 1):
            if symbol not in (meanings or ()) and symbol in (NO_CELL, blank):
                continue
            if meanings is not None and symbol not in meanings:
                hint = f"add it to the legend, or use one of: {' '.join([*meanings, *blank, NO_CELL])}"
                report.add(BAD_MAP.at(place, f"{quoted(symbol)} is not in the legend", hint))
                continue
            written = {"id": f"r{row}c{column}", "row": str(row), "column": str(column)}
            own = {key: Source(value, Place(place.file, place.line, key)) for key, value in written.items()}
            meaning = meanings[symbol] if meanings else {field: Source(symbol, place._replace(column=field))}
            rows.append(Row({**meaning, **own}, place))
    return rows


def _legend(node: Node, field: str) -> Legend:
    legend = {}
    for (symbol, place, _), meaning in yaml_map(node, "legend").pairs():
        if len(symbol) != 1 or symbol in (NO_CELL, " "):
            message = f"{quoted(symbol)} cannot be a map symbol"
            raise BAD_MAP.fault(place, message, "use one character, not _ or a space")
        if isinstance(meaning, Scalar):
            legend[symbol] = {field: Source(meaning.text, meaning.place._replace(column=field))}
        else:
            legend[symbol] = cells(meaning, "a legend entry")
    return legend


def _unstaggered(line: str, place: Place, pitch: Pitch) -> str:
    line = line.expandtabs().rstrip()
    kept = line[pitch.first :: pitch.step]
    if "".join(kept.split()) != "".join(line.split()):
        raise BAD_MAP.fault(
            place, "a symbol here is between two columns", "line it up with the board's own map"
        )
    return re.sub(r"\s", NO_CELL, kept)


def _lines(text: str, start: Place, pitch: Pitch | None, report: Report) -> dict[Place, str]:
    typed = {
        start._replace(line=number): line for number, line in enumerate(text.split("\n"), 1) if line.strip()
    }
    lines = {
        place: _unstaggered(line, place, pitch) if pitch else "".join(line.split())
        for place, line in typed.items()
    }
    if sum(len(line) - line.count(NO_CELL) for line in lines.values()) > MOST_CELLS:
        message = f"this map is past the limit of {MOST_CELLS:,} cells"
        raise OVER_LIMIT.fault(start, message, "make it smaller")
    lengths = Counter(map(len, lines.values()))
    usual = max(lengths, key=lengths.__getitem__, default=0)
    for place, line in lines.items():
        if len(line) != usual and not pitch:
            message = f"this row has {len(line)} symbols where the others have {usual}"
            report.add(BAD_MAP.at(place, message, f"write {NO_CELL} wherever there is no cell"))
    return lines
