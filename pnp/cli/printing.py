"""The commands that write files to print."""

import sys
from functools import partial
from pathlib import Path
from typing import Any

import click

from pnp import options
from pnp.cli import arguments
from pnp.diagnostics.findings import Fault, quoted
from pnp.geometry.units import BLEED

_OPTIONS_OF = {  # by an export's target
    "png": ("bleed", "dpi"),
    "svg": ("bleed",),
    "pdf": ("bleed", "order"),
    "pdfx": ("bleed", "order", "profile"),
    "drivethru": ("order", "profile"),
    "tts": ("base_url",),
}
_MOST_BLEED = {"png": 10, "svg": BLEED}  # mm; a PDF may have 25


def _pair(_context: object, _option: object, text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    try:
        first, second = map(float, text.split(","))
    except ValueError:
        raise click.BadParameter("give two numbers, such as 8,1") from None
    return first, second


@click.command()
@arguments.games
@arguments.output
@arguments.lang
@click.option(
    "--paper",
    metavar="LIST",
    callback=arguments.several(options.papers),
    help=f"{arguments.PAPER_HELP}  [default: a4]",
)
@click.option(
    "--format",
    default="pdf,html",
    show_default=True,
    metavar="LIST",
    callback=arguments.several(partial(options.chosen, known=options.FORMATS)),
    help="Any of pdf, svg, html, zip.",
)
@click.option(
    "--backs",
    type=click.Choice(options.BACKS),
    help="How backs are printed.  [default: each component's own choice]",
)
@click.option(
    "--ink", type=click.Choice(options.INKS), help="low gives line art on white.  [default: colour]"
)
@click.option(
    "--gutter",
    type=float,
    default=0,
    metavar="MM",
    help="A gap between pieces, each then with its own bleed.",
)
@click.option("--only", multiple=True, metavar="COMPONENT[:ITEM]", help="Print only this. May be repeated.")
@click.option("--where", metavar="EXPR", help="Print only the pieces that match, such as: cost >= 3")
@click.option("--players", type=int, metavar="N", help="Print only the pieces that N players need.")
@click.option(
    "--changed-since",
    metavar="MANIFEST|VERSION",
    help="Print only what is new or differs from that kit, by default in its language, paper, ink and backs.",
)
@arguments.offset
@click.option(
    "--cutter", type=click.Choice(options.CUTTERS), help="Print registration marks, and write cut files."
)
@click.option(
    "--corners", type=float, default=0, metavar="MM", help="For a cutter: the radius of each corner."
)
@click.option("--cutter-marks", callback=_pair, metavar="LENGTH,THICKNESS", help="In mm.  [default: 20,0.3]")
@click.option("--draft", is_flag=True, help="Print in spite of errors, with each spoilt piece marked.")
@arguments.correctable
def build(games: list[Path], folder: Path, corrections: options.Corrections, **choices: Any) -> None:
    """Check each game, then write its kits."""
    try:
        (request := options.Request(folder, **choices)).printing()
    except ValueError as error:
        raise click.UsageError(str(error)) from None
    if (since := request.changed_since) and Path(since).suffix == ".json" and not Path(since).exists():
        raise click.BadParameter(f"there is no file {quoted(since)}", param_hint="--changed-since")
    if len(games) > 1 and request.printing().partial:
        raise click.UsageError("--only, --where and --changed-since are for one GAME")
    from pnp.cli import output, running
    from pnp.commands import kits
    from pnp.read.game.game_file import read_heading

    ids = [read_heading(path).id for path in games] if len(games) > 1 else []
    if twice := next((name for name in ids if ids.count(name) > 1), None):
        raise click.UsageError(f"two of these games have the id {quoted(twice)}; set id: in one game.yaml")
    readings, built = zip(*running.for_each(partial(running.built, request, corrections), games), strict=True)
    results = kits.with_index(built, request)
    output.show_builds(results, readings)
    sys.exit(0 if all(result.ok for result in results) else 1)


@click.command()
@arguments.game_or_here
@click.option(
    "--to",
    "target",
    type=click.Choice(options.TARGETS),
    required=True,
    help="pdfx is PDF/X-1a; mpc, MakePlayingCards; tts, Tabletop Simulator; vtt, VirtualTabletop.",
)
@arguments.output
@arguments.lang
@click.option("--bleed", type=float, metavar="MM", help="[default: 0 for png and svg; 3 for pdf and pdfx]")
@click.option(
    "--order",
    type=click.Choice(options.ORDERS),
    help="For a PDF: of its fronts and backs.  [default: front-back]",
)
@click.option(
    "--profile",
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    metavar="FILE",
    help="For pdfx and drivethru: the shop's ICC profile.  [default: one for SWOP]",
)
@click.option("--dpi", type=click.IntRange(10, 2400), metavar="N", help="For png.  [default: 300]")
@click.option(
    "--base-url",
    metavar="URL",
    help="For tts: where you will put its files.  [default: where they are written]",
)
@arguments.correctable
def export(
    game: Path, target: str, folder: Path, lang: str | None, corrections: options.Corrections, **choices: Any
) -> None:
    """Write a game for a print shop or a virtual table, or as one file for each face."""
    given = {name: value for name, value in choices.items() if value is not None}
    for name in sorted(given.keys() - _OPTIONS_OF.get(target, ())):
        raise click.UsageError(f"--{name.replace('_', '-')} is not for --to {target}")
    if not 0 <= given.get("bleed", 0) <= (most := _MOST_BLEED.get(target, 25)):
        raise click.BadParameter(f"give 0 to {most:g} mm", param_hint="--bleed")
    from pnp.cli import output
    from pnp.commands import export as exporting
    from pnp.parallel import all_cores
    from pnp.read.game.game_file import read_game

    loaded = read_game(game, corrections)
    languages = options.listed(lang or loaded.languages)
    result = exporting.export(loaded, languages, folder, exporting.Export(target, **given), all_cores())
    output.show_files(result)
    sys.exit(0 if result.ok else 1)


@click.command()
@arguments.output
@click.option("--lang", type=click.Choice(["en", "fr", "de", "es", "it"]), default="en", show_default=True)
@arguments.paper
@arguments.offset
def calibrate(folder: Path, lang: str, paper: list[str], back_offset: tuple[float, float] | None) -> None:
    """Write a two-sided sheet that shows a printer's scale, and the --back-offset to use."""
    from pnp.cli import output
    from pnp.commands import calibrate as calibrating

    try:
        files = calibrating.calibrate(folder, lang, paper, back_offset or (0, 0))
    except Fault as fault:
        output.fail([fault.finding])
    for path in files:
        click.echo(f"Print {path} on both sides, and do as it says.")
