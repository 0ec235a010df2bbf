"""The commands that help to make a game."""

import contextlib
import json
import sys
from pathlib import Path

import click

from pnp import options
from pnp.cli import arguments
from pnp.diagnostics.findings import Fault, quoted

_PORT = 8790


def _origin(_context: object, _option: object, name: str | None) -> Path | str | None:
    return name if name and "://" in name else arguments.located([name])[0] if name else None


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "origin",
    metavar="GAME",
    callback=_origin,
    help="A spreadsheet, a Google sheet's address, or a game to copy.  [default: a small starter game]",
)
@arguments.correctable
def new(folder: Path, origin: Path | str | None, corrections: options.Corrections) -> None:
    """Make a game's folder, to edit. No file is ever replaced."""
    from pnp.cli import output
    from pnp.commands.new import new_game

    files, findings = new_game(folder, origin, corrections)
    output.show_findings(findings)
    if not files:
        sys.exit(1)
    output.show_new(folder, files)


@click.command()
@arguments.game_or_here
def pull(game: Path) -> None:
    """Download each table that has a from: address at Google Sheets, in place of its file."""
    from pnp.cli import output
    from pnp.commands import pull as pulling

    if options.is_bare(game):
        raise click.BadParameter(
            "give a game's folder; pnp new DIR --from ADDRESS makes one", param_hint="GAME"
        )
    tables, findings = pulling.pull(game)
    output.show_pulled(tables)
    if findings:
        output.fail(findings)


@click.command()
@click.argument(
    "game", required=False, callback=lambda _, __, name: arguments.located([name] if name else [])
)
@click.option("--port", type=click.IntRange(0, 65535), help=f"[default: {_PORT}, or any that is free]")
@arguments.correctable
def preview(game: list[Path], port: int | None, corrections: options.Corrections) -> None:
    """Open the workbench: see, edit, check and print a game in the browser."""
    from pnp.commands.preview.server import Workbench

    try:
        server = Workbench(game, _PORT if port is None else port, corrections)
    except OSError as error:
        if port is not None:
            message = f"{port} cannot be used: {error.strerror}"
            raise click.BadParameter(message, param_hint="--port") from None
        server = Workbench(game, 0, corrections)
    with contextlib.suppress(KeyboardInterrupt):
        click.echo(f"The preview is at {server.address} (Ctrl+C stops it)")
        if sys.stdout.isatty():
            click.launch(server.address)
        server.run()


@click.command()
@arguments.game
@click.argument("language", metavar="LANG")
@click.option(
    "--proof", is_flag=True, help="Also write a page with each piece and paragraph beside its translation."
)
@arguments.output
def translate(game: Path, language: str, proof: bool, folder: Path) -> None:
    """Create or update locales/LANG.po, and say how much is translated."""
    from pnp.cli import output
    from pnp.commands import translate as translating
    from pnp.commands.kits import load

    if not options.LANGUAGE.fullmatch(language):
        raise click.BadParameter("give a language's code, such as fr, de or pt_BR", param_hint="LANG")
    if options.is_bare(game):
        raise click.UsageError(
            f"a table has no locales folder. Add columns such as text_{language} to it, "
            f"or make it a game with: pnp new DIR --from {game}"
        )
    result = translating.translate(load(game), language)
    if isinstance(result, list):
        output.fail(result)
    output.show_coverage(result)
    if proof:
        from pnp.commands.translate.proof_page import write_proof

        try:
            output.show_proof(*write_proof(load(game), language, folder))
        except Fault as fault:
            output.fail([fault.finding])


@click.command()
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
def icons(words: tuple[str, ...]) -> None:
    """Search the names of the 7,000 icons, in English."""
    from pnp.text.icons import respelt, search_icons

    if not (found := search_icons(words)) and (found := search_icons(near := [*map(respelt, words)])):
        click.echo(f"No icon has such a name. These have {quoted(' '.join(near))}:", err=True)
    click.echo("\n".join(found) or "No icon has such a name.", err=not found)
    sys.exit(0 if found else 1)


@click.command()
def schema() -> None:
    """Print a JSON Schema of game.yaml and of layouts, for editors."""
    from pnp.commands.schema import schema as described

    click.echo(json.dumps(described(), indent=1))
