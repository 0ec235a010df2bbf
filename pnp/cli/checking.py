"""The commands that look at a game."""

import sys
from functools import partial
from pathlib import Path

import click

from pnp import bundled, options
from pnp.cli import arguments
from pnp.diagnostics.codes import CODES
from pnp.diagnostics.findings import Fault, has_errors, quoted, suggest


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
    from pnp.cli import output

    if explain is not None:
        if explain not in CODES:
            message = f"no finding is called {quoted(explain)}; {suggest(explain, sorted(CODES))}"
            raise click.BadParameter(message, param_hint="--explain")
        click.echo(f"{CODES[explain].severity}[{explain}]: {CODES[explain].reason}")
        return
    checked = output.for_each(partial(output.checked, lang, paper, corrections), games)
    (output.show_json if as_json else output.show_checks)(checked)
    failing = ("error", "warning") if strict else ("error",)
    sys.exit(int(any(finding.severity in failing for game in checked for finding in game.result.findings)))


@click.command()
@arguments.game
@click.argument("deck")
@click.option(
    "--draw", type=click.IntRange(1, 1000), required=True, metavar="N", help="How many cards are drawn."
)
@click.option("--where", required=True, metavar="EXPR", help="Which cards match, such as: value >= 2")
@arguments.as_json
def odds(game: Path, deck: str, draw: int, where: str, as_json: bool) -> None:
    """Give the exact chances of drawing matching cards."""
    from pnp.cli import output
    from pnp.commands.kits import load
    from pnp.commands.odds import matching, outcomes

    loaded = load(game)
    if has_errors(loaded.findings):  # a row that could not be read would skew the odds
        output.fail(loaded.findings)
    decks = {part.id: part for part in loaded.components}
    if deck not in decks:
        message = f"{loaded.id} has no {quoted(deck)}; {suggest(deck, decks)}"
        raise click.BadParameter(message, param_hint="DECK")
    if draw > (total := decks[deck].total):
        raise click.BadParameter(f"{deck} holds only {total}", param_hint="--draw")
    try:
        matches = matching(loaded, decks[deck], where)
    except Fault as fault:
        message = f"{fault.finding.message}; {fault.finding.hint}"
        raise click.BadParameter(message, param_hint="--where") from None
    chances = outcomes(total, matches, draw)
    if as_json:
        rows = [chance._asdict() for chance in chances]
        output.show_data(game=loaded.id, deck=deck, total=total, matching=matches, draw=draw, outcomes=rows)
    else:
        output.show_odds(f"{matches} of the {total} in {deck} match {where}. Drawing {draw}:", chances)
