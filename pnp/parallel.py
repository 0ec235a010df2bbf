"""Runs one job on each of several values, on all the cores. The results are the same as on one."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from typing import Any, Protocol, TypeVar

S = TypeVar("S")
T = TypeVar("T")

_job: Callable[[Any], Any]  # in a worker


class Each(Protocol):
    def __call__(self, job: Callable[[S], T], values: Sequence[S], /) -> Iterator[T]: ...


def in_turn(job: Callable[[S], T], values: Sequence[S]) -> Iterator[T]:
    """For the Python API, which starts no process in its caller's program."""
    return map(job, values)


def in_parallel(job: Callable[[S], T], values: Sequence[S]) -> Iterator[T]:
    """The results, in order. The job, the values and the results must be able to pass between processes."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    if (workers := min(cores, len(values), 61)) < 2:  # Windows allows no more
        yield from map(job, values)
        return
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import active_children

    pool = ProcessPoolExecutor(workers, initializer=_start, initargs=(job, gc.get_threshold()))
    try:
        yield from pool.map(_work, values)
    except BaseException:
        for worker in active_children():
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _start(job: Callable[[Any], Any], thresholds: tuple[int, int, int]) -> None:
    global _job
    _job = job
    gc.set_threshold(*thresholds)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent stops it
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    from multiprocessing import parent_process

    if parent := parent_process():
        parent.join()
        os._exit(1)


def _work(value: Any) -> Any:
    """If the parent ends it, what it had half written is cleared away first."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))
    try:
        return _job(value)
    except SystemExit:
        os._exit(1)
    finally:
        signal.signal(signal.SIGTERM, signal.SIG_DFL)
