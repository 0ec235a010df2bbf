"""The arguments and options that several commands have."""

from collections.abc import Callable, Sequence
from functools import wraps
from pathlib import Path
from typing import Any

import click

from pnp import bundled, options
from pnp.geometry.units import PAPERS

PAPER_HELP = f"Any of {', '.join(PAPERS)}; or a size, such as 220x300mm."


def several(read: Callable[[str], list[str]]) -> Callable[[Any, Any, str | None], list[str] | None]:
    def convert(_context: Any, _option: Any, text: str | None) -> list[str] | None:
        try:
            return None if text is None else read(text)
        except ValueError as error:
            raise click.BadParameter(str(error)) from None

    return convert


def located(names: Sequence[str]) -> list[Path]:
    if not names:
        return [Path()] if Path(options.GAME_FILE).is_file() else list(bundled.games().values())
    try:
        return list({path.resolve(): path for path in map(options.locate, names)}.values())
    except FileNotFoundError as error:
        raise click.BadParameter(str(error)) from None


def _offset(_context: Any, _option: Any, text: str | None) -> tuple[float, float] | None:
    if text is None:
        return None
    try:
        x, y = map(float, text.replace("−", "-").split(","))
        return options.Printing(back_offset=(x, y)).back_offset
    except ValueError:
        message = f"give X,Y in mm, such as -1.5,2, each within {options.FURTHEST_OFFSET}"
        raise click.BadParameter(message) from None


def correctable(command: Callable[..., None]) -> Callable[..., None]:
    """Gives a command `corrections`, from the options that say how to read a table."""

    @click.option(
        "--sheet", multiple=True, metavar="NAME", help="For a table: a sheet to print. May be repeated."
    )
    @click.option("--quantity", metavar="COLUMN", help="For a table: the column of copies to print, or none.")
    @click.option(
        "--size", metavar="SIZE", help="For a table or pictures: such as tarot or 63x88mm.  [default: poker]"
    )
    @wraps(command)
    def with_corrections(
        sheet: tuple[str, ...], quantity: str | None, size: str | None, **others: Any
    ) -> None:
        named = next(others[key] for key in ("games", "game", "origin") if key in others)
        try:
            corrections = options.Corrections(sheet, quantity, size)
            for one in named if isinstance(named, list) else [] if isinstance(named, str) else [named]:
                corrections.check_for(one)
        except ValueError as error:
            raise click.UsageError(str(error)) from None
        command(corrections=corrections, **others)

    return with_corrections


games = click.argument("games", nargs=-1, metavar="[GAME]...", callback=lambda _, __, names: located(names))
game = click.argument("game", callback=lambda _, __, name: located([name])[0])
game_or_here = click.argument("game", default=".", callback=lambda _, __, name: located([name])[0])
output = click.option(
    "-o",
    "--output",
    "folder",
    type=click.Path(file_okay=False, path_type=Path),
    default="build",
    show_default=True,
    help="Where the files go.",
)
lang = click.option(
    "--lang",
    metavar="LIST",
    help="Such as fr,en; or pseudo, to try longer texts.  [default: all of the game's]",
)
paper = click.option(
    "--paper",
    default="a4",
    show_default=True,
    metavar="LIST",
    callback=several(options.papers),
    help=PAPER_HELP,
)
offset = click.option(
    "--back-offset",
    metavar="X,Y",
    callback=_offset,
    help="Move duplex backs right and down, in mm, as pnp calibrate finds.  [default: 0,0]",
)
as_json = click.option("--json", "as_json", is_flag=True, help="Give the result as JSON.")
