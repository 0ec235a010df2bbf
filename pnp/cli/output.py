"""What the commands print. Results go to standard output, progress to standard error."""

import json
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from pathlib import Path

import click

from pnp.findings import Finding, Severity
from pnp.kit import Progress, Result
from pnp.model.game import Game
from pnp.write.index import INDEX
from pnp.write.manifest import MANIFEST

_JSON_FORMAT = 1
_COLOURS = {Severity.ERROR: "red", Severity.WARNING: "yellow", Severity.NOTE: "cyan"}


def _plain(text: object) -> str:
    """A game's text must not be able to send codes to the terminal."""
    return "".join(char if char.isprintable() else " " for char in str(text))


def _count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def _table(header: Sequence[str], rows: Sequence[Sequence[object]], numeric: Sequence[int] = ()) -> None:
    lines = [list(map(_plain, row)) for row in (header, *rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for number, line in enumerate(lines):
        cells = (
            text.rjust(widths[at]) if at in numeric else text.ljust(widths[at])
            for at, text in enumerate(line)
        )
        click.secho("  ".join(cells).rstrip(), bold=number == 0 or None)


def _show_findings(findings: Sequence[Finding]) -> None:
    for finding in findings:
        label = click.style(f"{finding.severity}[{finding.code}]", fg=_COLOURS[finding.severity], bold=True)
        click.echo(f"{_plain(finding.file)}:{finding.line}: {label}: {_plain(finding.message)}")
        click.echo(f"  hint: {_plain(finding.hint)}")


def _tally(findings: Sequence[Finding]) -> str:
    counts = Counter(finding.severity for finding in findings)
    return (
        ", ".join(_count(counts[severity], severity) for severity in Severity if counts[severity])
        or "no findings"
    )


def show_games(games: Sequence[Game]) -> None:
    rows = [
        (game.id, game.title.text, game.details["players"].text, ", ".join(game.languages)) for game in games
    ]
    _table(("Game", "Title", "Players", "Languages"), rows)


def show_checks(checked: Sequence[tuple[Game, Result]]) -> None:
    for index, (game, result) in enumerate(checked):
        click.secho("\n" * bool(index) + _plain(game.title.text), bold=True)
        rows = [
            (part.id, part.kind, part.expect.total.number if part.expect.total else "-", part.total)
            for part in game.components
        ]
        if rows:
            _table(("Component", "Kind", "Expected", "Defined"), rows, numeric=(2, 3))
        _show_findings(result.findings)
        click.echo(f"{game.id}: {_tally(result.findings)}")


def show_json(checked: Sequence[tuple[Game, Result]]) -> None:
    games = [
        {
            "game": game.id,
            "components": [
                {"id": part.id, "kind": part.kind, "total": part.total} for part in game.components
            ],
            "findings": [asdict(finding) for finding in result.findings],
        }
        for game, result in checked
    ]
    click.echo(json.dumps({"format": _JSON_FORMAT, "games": games}, indent=2))


def show_builds(results: Sequence[Result]) -> None:
    for result in results:
        _show_findings(result.findings)
        kits = [path.parent for path in result.files if path.name == MANIFEST]
        outcome = f"wrote {_count(len(kits), 'kit')}" if kits else "nothing written"
        click.secho(f"{result.game}: {_tally(result.findings)}, {outcome}", bold=True)
        for folder in kits:
            click.echo(f"  {folder}  {_contents(folder, result.files)}")
    if index := next((path for result in results for path in result.files if path.name == INDEX), None):
        click.echo(f"Open {index} to see them. Each kit's guide says how to print it.")


def _contents(folder: Path, files: Sequence[Path]) -> str:
    kinds = Counter(path.suffix for path in files if path.is_relative_to(folder))
    return ", ".join(f"{kinds[suffix]} {suffix[1:].upper()}" for suffix in (".pdf", ".svg") if kinds[suffix])


@contextmanager
def progress_bar(steps: int) -> Iterator[Callable[[str], Progress]]:
    """Gives, for a game's id, a function to call as each step starts. Only a terminal sees the bar."""
    if not sys.stderr.isatty():
        yield lambda _game: lambda _step: None
        return
    from rich import progress
    from rich.console import Console

    columns = (
        progress.BarColumn(),
        progress.TaskProgressColumn(),
        progress.TextColumn("{task.description}", markup=False),
    )
    with progress.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=steps + 1)
        yield (
            lambda game: lambda step: bar.update(task, advance=1, description=f"{game}: {step}", refresh=True)
        )
