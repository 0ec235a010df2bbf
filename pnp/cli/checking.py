"""The commands that list and check games."""

import sys
from functools import partial
from pathlib import Path

import click

from pnp import bundled, options
from pnp.cli import arguments
from pnp.diagnostics.codes import CODES
from pnp.diagnostics.findings import quoted, suggest


@click.command("list")
def list_games() -> None:
    """List the bundled games."""
    from pnp.cli import output
    from pnp.read.game.game_file import read_heading

    output.show_games([read_heading(folder) for folder in bundled.games().values()])


@click.command()
@arguments.games
@arguments.as_json
@click.option("--strict", is_flag=True, help="Exit 1 on a warning too.")
@arguments.lang
@arguments.paper
@click.option("--explain", metavar="CODE", help="Say why a finding matters, and stop.")
@arguments.correctable
def check(
    games: list[Path],
    as_json: bool,
    strict: bool,
    lang: str | None,
    paper: list[str],
    explain: str | None,
    corrections: options.Corrections,
) -> None:
    """Run the referee: an inventory, and every finding."""
    from pnp.cli import output, running

    if explain is not None:
        if explain not in CODES:
            message = f"no finding is called {quoted(explain)}; {suggest(explain, sorted(CODES))}"
            raise click.BadParameter(message, param_hint="--explain")
        click.echo(f"{CODES[explain].severity}[{explain}]: {CODES[explain].reason}")
        return
    checked = running.for_each(partial(running.checked, lang, paper, corrections), games)
    (output.show_json if as_json else output.show_checks)(checked)
    failing = ("error", "warning") if strict else ("error",)
    sys.exit(int(any(finding.severity in failing for game in checked for finding in game.result.findings)))
