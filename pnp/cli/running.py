"""Checks or builds several games at once, with a progress bar on standard error."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from pnp.cli.readings import reading_lines
from pnp.commands.kits import build_kits
from pnp.model.game import Game
from pnp.options import Corrections, Request, is_bare, listed
from pnp.parallel import ALONE, Workers, all_cores
from pnp.pipeline import Order, Progress, Result, run, silent
from pnp.read.folder import Folder
from pnp.read.game.game_file import read_game

T = TypeVar("T")


class Checked(NamedTuple):
    """What is shown of a game, in a form that can come back from another process."""

    title: str
    inventory: list[dict[str, object]]
    result: Result
    reading: list[str]


def checked(
    lang: str | None,
    paper: Sequence[str],
    corrections: Corrections,
    path: Path,
    workers: Workers,
    progress: Progress,
) -> Checked:
    game = read_game(path, corrections)
    result = run(game, Order(listed(lang or game.languages), paper), None, workers, progress)
    return Checked(game.title.text, _inventory(game, result), result, reading_lines(path, game))


def built(
    request: Request, corrections: Corrections, path: Path, workers: Workers, progress: Progress
) -> tuple[list[str], Result]:
    game = read_game(path, corrections)
    return reading_lines(path, game), build_kits(request, game, workers, progress)


def _inventory(game: Game, result: Result) -> list[dict[str, object]]:
    return [
        {
            "id": part.id,
            "kind": part.kind,
            "expected": part.expect.total.number if part.expect.total else None,
            "total": part.total,
            "printed": result.printed.get(part.id),
        }
        for part in game.components
    ]


def for_each(job: Callable[..., T], games: Sequence[Path]) -> list[T]:
    """Several games share the cores. One game's languages do."""
    with _progress_bar(len(games) if len(games) > 1 else None) as step:
        if len(games) == 1:
            return [job(games[0], all_cores(), step)]
        largest_first, results = sorted(games, key=_bulk, reverse=True), {}
        outcomes = all_cores().map(partial(job, workers=ALONE, progress=silent), largest_first)
        for game, results[game] in zip(largest_first, outcomes, strict=True):
            step(f"{game.name} is done")
    return [results[game] for game in games]


def _bulk(game: Path) -> int:
    """A guess at how long it will take."""
    folder = Folder.of(game)
    return 0 if is_bare(game) else sum((folder.root / name).lstat().st_size for name in folder.files())


@contextmanager
def _progress_bar(steps: int | None) -> Iterator[Progress]:
    """Gives a function to call at each step. Only a terminal sees the bar."""
    if not sys.stderr.isatty():
        yield silent
        return
    from rich import progress
    from rich.console import Console

    columns = (progress.BarColumn(), progress.TextColumn("{task.description}", markup=False))
    # With no thread of its own to redraw it, since the workers may be forked.
    with progress.Progress(*columns, console=Console(stderr=True), transient=True, auto_refresh=False) as bar:
        task = bar.add_task("reading", total=steps)
        yield lambda step: bar.update(task, advance=1, description=step, refresh=True)
