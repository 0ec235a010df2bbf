"""Options in, results out: the one place that prints or exits.

The engine is imported inside each command, so that `pnp --help` loads none of it.
"""

import contextlib
import io
import json
import sys
from collections.abc import Callable, Collection, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from pnp import bundled, options
from pnp.findings import CODES, Fault, Report, quoted, suggest
from pnp.units import PAPERS

_PORT = 8790


def _several(known: Collection[str]) -> Callable[[Any, Any, str], list[str]]:
    def convert(_context: Any, _option: Any, text: str) -> list[str]:
        try:
            return options.chosen(text, known)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return convert


def _located(_context: Any, _argument: Any, names: Sequence[str]) -> list[Path]:
    if not names:
        return [Path()] if Path(options.GAME_FILE).is_file() else list(bundled.games().values())
    try:
        return list({path.resolve(): path for path in map(options.locate, names)}.values())
    except FileNotFoundError as error:
        raise click.BadParameter(str(error)) from None


_games = click.argument("games", nargs=-1, metavar="[GAME]...", callback=_located)
_game = click.argument(
    "game", callback=lambda context, argument, name: _located(context, argument, [name])[0]
)
_paper = click.option(
    "--paper",
    default="a4",
    show_default=True,
    metavar="LIST",
    callback=_several(PAPERS),
    help=f"Any of {', '.join(PAPERS)}.",
)


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pnp-press", prog_name="pnp")
def main() -> None:
    """Turn a folder of boards, cards, tokens and rules into print-and-play kits.

    GAME is a game folder, a spreadsheet or a bundled game's id. With no GAME: the current folder if it
    holds game.yaml, otherwise every bundled game.
    """
    for stream in (sys.stdout, sys.stderr):  # a console that lacks a character must not end the run
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


@main.command("list")
def list_games() -> None:
    """List the bundled games."""
    from pnp import kit
    from pnp.cli import output

    output.show_games([kit.load(folder) for folder in bundled.games().values()])


@main.command()
@_games
@click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    show_default=True,
    help="Where the kits go.",
)
@click.option("--lang", metavar="LIST", help="Such as fr,en.  [default: all of the game's]")
@_paper
@click.option(
    "--format",
    "formats",
    default="pdf,html",
    show_default=True,
    metavar="LIST",
    callback=_several(options.FORMATS),
    help="Any of pdf, svg, html.",
)
@click.option(
    "--backs",
    type=click.Choice(["duplex", "fold", "separate", "none"]),
    help="How backs are printed.  [default: each component's own choice]",
)
def build(
    games: list[Path], folder: Path, lang: str | None, paper: list[str], formats: list[str], backs: str | None
) -> None:
    """Check each game, then write its kits."""
    from pnp import kit
    from pnp.cli import output

    loaded = [kit.load(path) for path in games]
    ids = [game.id for game in loaded]
    if twice := next((name for name in ids if ids.count(name) > 1), None):
        raise click.UsageError(f"two of these games have the id {quoted(twice)}; set id: in one game.yaml")
    steps = sum(len(options.listed(lang or game.languages)) * (1 + len(paper)) for game in loaded)
    with output.progress_bar(steps) as reporter:
        results = [
            kit.build(
                game, folder, lang=lang, paper=paper, format=formats, backs=backs, progress=reporter(game.id)
            )
            for game in loaded
        ]
    output.show_builds(results)
    sys.exit(0 if all(result.ok for result in results) else 1)


@main.command()
@_games
@click.option("--json", "as_json", is_flag=True, help="Give the result as JSON.")
@click.option("--strict", is_flag=True, help="Exit 1 on a warning too.")
@_paper
@click.option("--explain", metavar="CODE", help="Say why a finding matters, and stop.")
def check(games: list[Path], as_json: bool, strict: bool, paper: list[str], explain: str | None) -> None:
    """Run the referee: an inventory, and every finding."""
    from pnp import kit
    from pnp.cli import output

    if explain is not None:
        if explain not in CODES:
            raise click.BadParameter(
                f"no finding is called {quoted(explain)}; {suggest(explain, sorted(CODES))}",
                param_hint="--explain",
            )
        click.echo(f"{CODES[explain].severity}[{explain}]: {CODES[explain].reason}")
        return
    checked = [(game, kit.check(game, paper=paper)) for game in map(kit.load, games)]
    (output.show_json if as_json else output.show_checks)(checked)
    failing = ("error", "warning") if strict else ("error",)
    sys.exit(int(any(finding.severity in failing for _, result in checked for finding in result.findings)))


@main.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--from",
    "origin",
    metavar="GAME",
    callback=lambda context, option, name: _located(context, option, [name])[0] if name else None,
    help="A spreadsheet or a game to copy.  [default: a small starter game]",
)
def new(folder: Path, origin: Path | None) -> None:
    """Make a game's folder, to edit. No file is ever replaced."""
    from pnp.cli import output
    from pnp.new import new_game

    files, findings = new_game(folder, origin)
    output.show_findings(findings)
    if not files:
        sys.exit(1)
    output.show_new(folder, files)


@main.command()
@click.argument(
    "game",
    required=False,
    callback=lambda context, argument, name: _located(context, argument, [name] if name else []),
)
@click.option("--port", type=click.IntRange(0, 65535), help=f"[default: {_PORT}, or any that is free]")
def preview(game: list[Path], port: int | None) -> None:
    """Show a game in the browser, and follow its files."""
    from pnp.preview.server import PreviewServer

    try:
        server = PreviewServer(game, _PORT if port is None else port)
    except OSError as error:
        if port is not None:
            raise click.BadParameter(
                f"{port} cannot be used: {error.strerror}", param_hint="--port"
            ) from None
        server = PreviewServer(game, 0)
    with server, contextlib.suppress(KeyboardInterrupt):
        click.echo(f"The preview is at {server.address} (Ctrl+C stops it)")
        if sys.stdout.isatty():
            click.launch(server.address)
        server.serve_forever()


@main.command()
@click.argument("words", nargs=-1, required=True, metavar="WORD...")
def icons(words: tuple[str, ...]) -> None:
    """Search the names of the 7,000 icons, in English."""
    from pnp.text.icons import search_icons

    found = search_icons(words)
    click.echo("\n".join(found) or "No icon has such a name.", err=not found)
    sys.exit(0 if found else 1)


@main.command()
def schema() -> None:
    """Print a JSON Schema of game.yaml and of layouts, for editors."""
    from pnp.schema import schema as described

    click.echo(json.dumps(described(), indent=1))


@main.command()
@_game
@click.argument("language", metavar="LANG")
def translate(game: Path, language: str) -> None:
    """Create or update locales/LANG.po, and say how much is translated."""
    from pnp import kit
    from pnp import translate as translating
    from pnp.cli import output

    if not options.LANGUAGE.fullmatch(language):
        raise click.BadParameter("give a language's code, such as fr, de or pt_BR", param_hint="LANG")
    if options.is_table(game):
        raise click.UsageError(
            f"a table has no locales folder. Add columns such as text_{language} to it, "
            f"or make it a game with: pnp new DIR --from {game}"
        )
    result = translating.translate(kit.load(game), language)
    if isinstance(result, list):
        output.show_findings(result)
        sys.exit(1)
    output.show_coverage(result)


@main.command()
@_game
@click.argument("deck")
@click.option(
    "--draw", type=click.IntRange(1, 1000), required=True, metavar="N", help="How many cards are drawn."
)
@click.option("--where", required=True, metavar="EXPR", help="Which cards match, such as: value >= 2")
@click.option("--json", "as_json", is_flag=True, help="Give the result as JSON.")
def odds(game: Path, deck: str, draw: int, where: str, as_json: bool) -> None:
    """Give the exact chances of drawing matching cards."""
    from pnp import kit
    from pnp.cli import output
    from pnp.odds import matching, outcomes

    loaded = kit.load(game)
    if Report(loaded.findings).errors:  # a row that could not be read would skew the odds
        output.show_findings(loaded.findings)
        sys.exit(1)
    decks = {part.id: part for part in loaded.components}
    if deck not in decks:
        raise click.BadParameter(
            f"{loaded.id} has no {quoted(deck)}; {suggest(deck, decks)}", param_hint="DECK"
        )
    if draw > (total := decks[deck].total):
        raise click.BadParameter(f"{deck} holds only {total}", param_hint="--draw")
    try:
        matches = matching(loaded, decks[deck], where)
    except Fault as fault:
        raise click.BadParameter(
            f"{fault.finding.message}; {fault.finding.hint}", param_hint="--where"
        ) from None
    chances = outcomes(total, matches, draw)
    if as_json:
        output.show_data(
            game=loaded.id,
            deck=deck,
            total=total,
            matching=matches,
            draw=draw,
            outcomes=[*map(asdict, chances)],
        )
    else:
        output.show_odds(f"{matches} of the {total} in {deck} match {where}. Drawing {draw}:", chances)
