"""What the commands print."""

import json
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Any, NoReturn

import click

from pnp.cli.running import Checked
from pnp.diagnostics.findings import Finding, Severity
from pnp.options import GAME_FILE, INDEX, MANIFEST
from pnp.pipeline import Result
from pnp.read.game.game_file import Heading

if TYPE_CHECKING:
    from pnp.commands.translate import Coverage

_JSON_FORMAT = 1
_MOST_ALIKE, _MOST_PLACES = 5, 10
_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}


def plain(text: object) -> str:
    """A game's text must not be able to send codes to the terminal."""
    return "".join(char if char.isprintable() else " " for char in str(text))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def table(header: Sequence[str], rows: Sequence[Sequence[object]], numeric: Sequence[int] = ()) -> None:
    lines = [list(map(plain, row)) for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    pads = [str.rjust if at in numeric else str.ljust for at in range(len(header))]
    for number, line in enumerate(lines):
        cells = (pad(text, width) for pad, text, width in zip(pads, line, widths, strict=True))
        click.secho("  ".join(cells).rstrip(), bold=number == 0 or None)


def show_findings(findings: Sequence[Finding]) -> None:
    """Many of one kind are shown as the first, with a count of the others."""
    kinds: dict[tuple[str, Severity], list[Finding]] = {}
    for finding in findings:
        kinds.setdefault((finding.code, finding.severity), []).append(finding)
    for finding in findings:
        alike = kinds[finding.code, finding.severity]
        if len(alike) <= _MOST_ALIKE or finding is alike[0]:
            label = click.style(f"{finding.severity}[{finding.code}]", _COLOURS[finding.severity], bold=True)
            click.echo(f"{plain(finding.file)}:{finding.line}: {label}: {plain(finding.message)}")
            click.echo(f"  hint: {plain(finding.hint)}")
            if len(alike) > _MOST_ALIKE:
                others = f"{len(alike) - 1:,} more of this kind, at {plain(_places(alike[1:]))}"
                click.echo(f"  and {others}; pnp check --json lists them all")


def _places(findings: Sequence[Finding]) -> str:
    """Such as `cards.csv:4, 9 and rules.md:2`, for the first few."""
    places = list(dict.fromkeys((finding.file, finding.line) for finding in findings))
    files = groupby(places[:_MOST_PLACES], key=itemgetter(0))
    named = " and ".join(f"{file}:{', '.join(str(line) for _, line in lines)}" for file, lines in files)
    return named + " and elsewhere" * (len(places) > _MOST_PLACES)


def fail(findings: Sequence[Finding]) -> NoReturn:
    show_findings(findings)
    sys.exit(1)


def _tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    tallies = (_count(counts[severity], severity) for severity in Severity if counts[severity])
    return ", ".join(tallies) or "no findings"


def show_games(games: Sequence[Heading]) -> None:
    rows = [(game.id, game.title, game.players, ", ".join(game.languages)) for game in games]
    table(("Game", "Title", "Players", "Languages"), rows)


def _show_reading(lines: Sequence[str]) -> None:
    for line in lines:
        click.echo(plain(line))


def show_new(folder: Path, files: Sequence[Path]) -> None:
    path, first = plain(folder), plain(folder / GAME_FILE)
    click.echo(f"Wrote {_count(len(files), 'file')} in {path}. Start with {first}.")
    click.echo(f"  pnp preview {path}    opens it in the workbench")
    click.echo(f"  pnp build {path}      writes its kits")


def show_pulled(tables: Mapping[Path, bool]) -> None:
    for path, changed in tables.items():
        click.echo(f"{plain(path.name)} {'is now as the sheet is' if changed else 'has not changed'}")


def show_coverage(coverage: "Coverage") -> None:
    total = coverage.translated + coverage.fuzzy + coverage.missing
    share = 100 * coverage.translated // total if total else 100  # rounded down: 100% is all of them
    left = "".join(f", {n} {state}" for state in ("fuzzy", "missing") if (n := getattr(coverage, state)))
    click.echo(f"{plain(coverage.file)}: {share}% translated ({coverage.translated} of {total}{left})")


def show_proof(page: Path, findings: Sequence[Finding]) -> None:
    count = _count(len(findings), "finding") if findings else "no findings"
    click.echo(f"Open {plain(page)} to read each text beside its translation. It lists {count}.")


def show_data(**entries: object) -> None:
    click.echo(json.dumps({"format": _JSON_FORMAT, **entries}, indent=2))


def show_checks(games: Sequence[Checked]) -> None:
    for index, (title, inventory, result, reading) in enumerate(games):
        click.secho("\n" * bool(index) + plain(title), bold=True)
        _show_reading(reading)
        rows = [["-" if value is None else value for value in part.values()] for part in inventory]
        if rows:
            table(("Component", "Kind", "Expected", "Defined", "Printed"), rows, numeric=(2, 3, 4))
        show_findings(result.findings)
        click.echo(f"{result.game}: {_tally(result.findings)}")


def show_json(games: Sequence[Checked]) -> None:
    entries = []
    for _, inventory, result, _ in games:
        findings = [finding.as_data() for finding in result.findings]
        entries.append({"game": result.game, "components": inventory, "findings": findings})
    show_data(games=entries)


def _show_outcome(result: Result, written: int, noun: str) -> None:
    show_findings(result.findings)
    outcome = f"wrote {_count(written, noun)}" if written else "nothing written"
    click.secho(f"{result.game}: {_tally(result.findings)}, {outcome}", bold=True)


def show_builds(results: Sequence[Result], readings: Sequence[Sequence[str]]) -> None:
    for result, reading in zip(results, readings, strict=True):
        _show_reading(reading)
        kits = [path.parent for path in result.files if path.name == MANIFEST]
        _show_outcome(result, len(kits), "kit")
        for folder in kits:
            click.echo(f"  {folder}  {_contents(folder, result.files)}")
            if "-reprint" in folder.name:
                _show_changes(json.loads((folder / MANIFEST).read_bytes()))
    if index := next((path for result in results for path in result.files if path.name == INDEX), None):
        click.echo(f"Open {index} to see them. Each kit's guide says how to print it.")


def _show_changes(manifest: dict[str, Any]) -> None:
    for part in manifest["components"]:
        pieces = [f"{item['qty']} × {item['name'] or item['id']}" for item in part["items"]]
        click.echo(plain(f"    print {part['name']}: {', '.join(part.get('tiles', pieces))}"))
    for surplus in manifest["remove"]:
        click.echo(plain(f"    take out {surplus['qty']} × {surplus['name']}"))
    if not (manifest["components"] or manifest["remove"]):
        click.echo("    no piece has changed")


def show_files(result: Result) -> None:
    """Of an export."""
    _show_outcome(result, len(result.files), "file")
    for path in (path for path in result.files if path.suffix in (".csv", ".json", ".pdf", ".vtt")):
        click.echo(f"  {path}")


def _contents(folder: Path, files: Sequence[Path]) -> str:
    kinds = Counter(path.suffix for path in files if path.is_relative_to(folder))
    return ", ".join(
        f"{kinds[suffix]} {suffix[1:].upper()}"
        for suffix in (".pdf", ".svg", ".dxf", ".zip")
        if kinds[suffix]
    )
