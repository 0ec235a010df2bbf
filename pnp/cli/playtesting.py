"""The commands for the time between two playtests: balance, and what has changed."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from pnp import options
from pnp.cli import arguments
from pnp.diagnostics.findings import Fault, has_errors, quoted, suggest

if TYPE_CHECKING:
    from pnp.model.game import Game

_MOST_CONDITIONS = 6


def _read(path: Path, corrections: options.Corrections) -> "Game":
    """A row that could not be read would skew the figures."""
    from pnp.cli import output
    from pnp.read.game.game_file import read_game

    if has_errors((game := read_game(path, corrections)).findings):
        output.fail(game.findings)
    return game


@click.command()
@arguments.game
@click.argument("deck")
@click.option(
    "--draw", type=click.IntRange(1, 1000), required=True, metavar="N", help="How many cards are drawn."
)
@click.option(
    "--where",
    required=True,
    multiple=True,
    metavar="EXPR",
    help="Which cards match, such as: value >= 2. Repeat it to ask for several kinds at once.",
)
@click.option(
    "--at-least",
    type=click.IntRange(0, 20),
    multiple=True,
    metavar="N",
    help="How many of each kind, in the same order.  [default: 1]",
)
@arguments.as_json
def odds(
    game: Path, deck: str, draw: int, where: tuple[str, ...], at_least: tuple[int, ...], as_json: bool
) -> None:
    """Give the exact chances of drawing matching cards."""
    from pnp.cli import figures, output
    from pnp.commands.odds import chance_of_all, outcomes
    from pnp.expressions.conditions import Condition

    if len(where) > _MOST_CONDITIONS or len(at_least) not in (0, len(where)):
        raise click.UsageError(
            f"give --where up to {_MOST_CONDITIONS} times, and --at-least for each or for none"
        )
    loaded = _read(game, options.NO_CORRECTIONS)
    decks = {part.id: part for part in loaded.components}
    if deck not in decks:
        message = f"{loaded.id} has no {quoted(deck)}; {suggest(deck, decks)}"
        raise click.BadParameter(message, param_hint="DECK")
    if draw > (total := decks[deck].total):
        raise click.BadParameter(f"{deck} holds only {total}", param_hint="--draw")
    try:
        matching = [Condition(text, loaded).items_of(decks[deck]) for text in where]
    except Fault as fault:
        message = f"{fault.finding.message}; {fault.finding.hint}"
        raise click.BadParameter(message, param_hint="--where") from None
    counts, least = [sum(item.qty for item in items) for items in matching], at_least or (1,) * len(where)
    for text in (text for text, count in zip(where, counts, strict=True) if not count):
        click.echo(
            f"No card matches {text}. Check its spelling and its case; pnp stats lists the values.", err=True
        )
    if len(where) > 1 or at_least:
        kinds, chance = (
            list(zip(where, counts, least, strict=True)),
            chance_of_all(decks[deck], matching, least, draw),
        )
        if as_json:
            conditions = [dict(zip(("where", "matching", "at_least"), kind, strict=True)) for kind in kinds]
            output.show_data(
                game=loaded.id, deck=deck, total=total, draw=draw, conditions=conditions, chance=chance
            )
        else:
            figures.show_chance(f"Drawing {draw} of the {total} in {deck}", kinds, chance)
    elif as_json:
        rows = [chance._asdict() for chance in outcomes(total, counts[0], draw)]
        output.show_data(game=loaded.id, deck=deck, total=total, matching=counts[0], draw=draw, outcomes=rows)
    else:
        heading = f"{counts[0]} of the {total} in {deck} match {where[0]}. Drawing {draw}:"
        figures.show_odds(heading, outcomes(total, counts[0], draw))


@click.command()
@arguments.game_or_here
@click.option("--by", metavar="COLUMN", help="Show each column for each value of this one.")
@arguments.as_json
@arguments.correctable
def stats(game: Path, by: str | None, as_json: bool, corrections: options.Corrections) -> None:
    """Show how each column is spread, counting copies."""
    from pnp.cli import figures, output
    from pnp.commands.stats import columns

    parts = [part for part in _read(game, corrections).components if part.items and part.size]
    if by and not any(part.items[0].field(by) for part in parts):
        known = [name for part in parts for name in part.items[0].fields]
        raise click.BadParameter(f"there is no column {quoted(by)}; {suggest(by, known)}", param_hint="--by")
    found = [(part, list(columns(part, by))) for part in parts if not by or part.items[0].field(by)]
    if as_json:
        output.show_data(
            components=[
                {"id": part.id, "total": part.total, "columns": {one.name: one.as_data() for one in some}}
                for part, some in found
            ]
        )
    else:
        figures.show_stats(found)


@click.command()
@click.argument("old")
@click.argument("new", default=".")
@arguments.as_json
@click.option(
    "-o",
    "--output",
    "page",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Also write a page of before and after pictures.",
)
def diff(old: str, new: str, as_json: bool, page: Path | None) -> None:
    """List what has changed since OLD, which is a manifest or a kept version.

    NEW is another of those, or a game; by default, this folder.
    """
    from pnp.cli import figures, output
    from pnp.commands.diff import changes, is_a_manifest, versions
    from pnp.read.game.game_file import read_game

    try:
        both = versions(old, new if is_a_manifest(new) else read_game(arguments.located([new])[0]))
        found = list(changes.changes(both.old, both.new))
        if page:
            from pnp.commands.diff.page import write_page

            write_page(page, both, found)
    except Fault as fault:
        output.fail([fault.finding])
    rules, remarks = list(changes.rule_changes(both.old, both.new)), list(changes.remarks(both.old, both.new))
    if as_json:
        data = [one.as_data() for one in found]
        output.show_data(changes=data, rules=[one._asdict() for one in rules], remarks=remarks)
    else:
        figures.show_changes(both, found, rules, remarks + [f"Open {page} to see them."] * bool(page))
