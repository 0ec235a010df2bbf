"""Runs one job for each of several games, on as many cores as there are. The files are the same as on one."""

import gc
import os
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

from pnp.options import is_table
from pnp.read.folder import Folder

T = TypeVar("T")


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _bulk(game: Path) -> int:
    """A guess at how long it will take."""
    folder = Folder.of(game)
    return 0 if is_table(game) else sum(os.lstat(folder.root / name).st_size for name in folder.files())


def _start(thresholds: tuple[int, int, int]) -> None:
    gc.set_threshold(*thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops it


@contextmanager
def _stoppable() -> Iterator[None]:
    """When the parent ends a worker, what it had half written is cleared away."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _work(task: tuple[int, Callable[[Path], T], Path]) -> tuple[int, T]:
    with _stoppable():
        return task[0], task[1](task[2])


def each(
    job: Callable[[Path], T], games: Sequence[Path], done: Callable[[Path], object] = lambda _: None
) -> list[T]:
    """The results, in the games' order. The job and its results must be able to pass between processes."""
    if (workers := min(_cores(), len(games))) < 2:
        return [(job(game), done(game))[0] for game in games]
    from concurrent.futures import ProcessPoolExecutor, as_completed
    from multiprocessing import active_children

    tasks = sorted(((index, job, game) for index, game in enumerate(games)), key=lambda task: -_bulk(task[2]))
    results: dict[int, T] = {}
    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(gc.get_threshold(),))
    try:
        for future in as_completed([pool.submit(_work, task) for task in tasks]):
            index, results[index] = future.result()
            done(games[index])
    finally:
        for worker in active_children() if len(results) < len(games) else ():
            worker.terminate()
        pool.shutdown(cancel_futures=True)
    return [results[index] for index in range(len(games))]
