"""Options in, results out: the one place that prints or exits.

The engine is imported inside each command, so that `pnp --help` loads none of it.
"""

import gc
import io
import sys

import click

from pnp.cli import authoring, checking, printing


@click.group(context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="pnp-press", prog_name="pnp")
def main() -> None:
    """Turn a folder of boards, cards, tokens and rules into print-and-play kits.

    GAME is a game folder, a spreadsheet or a bundled game's id. With no GAME: the current folder if it
    holds game.yaml, otherwise every bundled game.
    """
    gc.set_threshold(200_000, 30, 30)  # a build makes millions of small values, and hardly any cycles
    for stream in (sys.stdout, sys.stderr):  # a console that lacks a character must not end the run
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


for _module in (authoring, checking, printing):
    for _command in vars(_module).values():
        if isinstance(_command, click.Command):
            main.add_command(_command)
