"""Options in, results out: the one place that prints or exits.

The engine is imported inside each command, so that `pnp --help` loads none of it.
"""

import gc
import io
import os
import signal
import sys
from contextlib import ExitStack, suppress
from typing import Any

import click

from pnp.cli import authoring, checking, playtesting, printing

_INTERRUPTED = 130
_WRITERS = ("build", "export")


class _Commands(click.Group):
    """The one boundary for what may end any command."""

    def main(self, *arguments: Any, **named: Any) -> Any:
        try:
            return super().main(*arguments, **named)
        except OSError as error:  # the game's files and the kits have findings of their own
            with suppress(OSError):
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again
                click.echo(f"pnp cannot print its results: {error.strerror or error}.", err=True)
            sys.exit(1)

    def invoke(self, ctx: click.Context) -> Any:
        """Being told to stop is taken like Ctrl+C, so that what was half written is cleared away."""
        with ExitStack() as stack:
            with suppress(ValueError):  # only the main thread can
                earlier = signal.signal(signal.SIGTERM, signal.default_int_handler)
                stack.callback(signal.signal, signal.SIGTERM, earlier)
            try:
                return super().invoke(ctx)
            except KeyboardInterrupt:
                kits = " Each kit is whole: as it was, or new." * (ctx.invoked_subcommand in _WRITERS)
                click.echo(f"Interrupted.{kits}", err=True)
                sys.exit(_INTERRUPTED)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pnp-press", prog_name="pnp")
def main() -> None:
    """Turn a folder of boards, cards, tokens and rules into print-and-play kits.

    GAME is a game folder, a spreadsheet or a bundled game's id. With no GAME: the current folder if it
    holds game.yaml, otherwise every bundled game.
    """
    # A build makes millions of small values and hardly any cycles, so looking for those is time lost.
    gc.set_threshold(5_000_000, 30, 30)
    for stream in (sys.stdout, sys.stderr):  # a console that lacks a character must not end the run
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def run() -> None:
    """The `pnp` program. It ends without freeing each of its values, which takes a twentieth of a build."""
    try:
        main(prog_name="pnp")
    except SystemExit as ending:
        with suppress(OSError, AttributeError):  # with no console, there is no stream
            sys.stdout.flush()
        os._exit(int(ending.code or 0))


for _module in (authoring, checking, playtesting, printing):
    for _command in vars(_module).values():
        if isinstance(_command, click.Command):
            main.add_command(_command)
