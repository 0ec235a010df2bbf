"""Shares work among the cores. The results are the same as on one."""

import gc
import os
import pickle
import select
import signal
import sys
import threading
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from typing import Any, BinaryIO, NamedTuple, TypeVar

S = TypeVar("S")
T = TypeVar("T")
Reducers = Mapping[type, Callable[[Any], Any]]  # how to pickle each of these types

_PIPE = 1 << 20  # bytes that a copy may send before it must wait for them to be read
_job: Callable[[Any], Any]  # in a worker


def _nothing() -> None:
    pass


class Workers(NamedTuple):
    """How many processes may work at once."""

    most: int
    chores: Callable[[], object] = _nothing  # what must be done here some time, and may be while a copy works

    def map(self, job: Callable[[S], T], values: Sequence[S]) -> Iterator[T]:
        """The results, in order. They, the job and the values must be able to pass between processes."""
        if (count := min(self.most, len(values))) < 2:
            yield from map(job, values)
            return
        from concurrent.futures import ProcessPoolExecutor
        from multiprocessing import active_children

        pool = ProcessPoolExecutor(count, initializer=_start, initargs=(job, gc.get_threshold()))
        try:
            yield from pool.map(_work, values)
        except BaseException:
            for worker in active_children():
                worker.terminate()
            raise
        finally:
            pool.shutdown(cancel_futures=True)

    @contextmanager
    def aside(self, job: Callable[[], T]) -> Iterator[Callable[[], T]]:
        """Gives a function to call, once, for the result of a short job that changes nothing.

        Where it is safe, a copy of this process does the job meanwhile. If that fails, the job is done here,
        to show why.
        """
        with self._copy(lambda pipe: pipe.write(pickle.dumps(job()))) as pipe:
            yield lambda: pickle.loads(result) if pipe and (result := pipe.read()) else job()

    @contextmanager
    def from_both_ends(
        self, job: Callable[[S], T], values: Sequence[S], reducers: Reducers
    ) -> Iterator[Iterator[T]]:
        """Gives the results, in order, of a job that changes nothing.

        Where it is safe, a copy of this process works back from the last value, until the two meet. So
        neither waits for the other, however their speeds differ. If the copy fails, this one does the rest.
        """

        def send(pipe: BinaryIO) -> None:
            pickler = pickle.Pickler(pipe)
            pickler.dispatch_table = reducers
            for value in reversed(values):
                pickler.dump(job(value))
                pipe.flush()

        def results(pipe: BinaryIO) -> Iterator[T]:
            self.chores()
            last: list[T] = []
            unpickler, done = pickle.Unpickler(pipe), 0
            while done + len(last) < len(values):
                yield job(values[done])
                done += 1
                with suppress(EOFError, pickle.UnpicklingError):
                    while done + len(last) < len(values) and select.select([pipe], [], [], 0)[0]:
                        last.append(unpickler.load())
            pipe.close()  # which ends the copy
            yield from reversed(last)

        with self._copy(send) as pipe:
            yield results(pipe) if pipe else map(job, values)

    @contextmanager
    def _copy(self, work: Callable[[BinaryIO], object]) -> Iterator[BinaryIO | None]:
        """Gives what a copy of this process writes, if one can be made. It ends with the block.

        No pool starts quickly enough for such short work, or shares the faces already drawn.
        """
        if self.most < 2 or sys.platform != "linux" or threading.active_count() > 1:
            yield None
            return
        import fcntl

        reading, writing = os.pipe()
        with suppress(OSError):
            fcntl.fcntl(writing, fcntl.F_SETPIPE_SZ, _PIPE)
        if not (copy := os.fork()):
            try:
                os.close(reading)
                os.nice(3)  # where two copies run, they share a core and leave this process its own
                threading.Thread(target=_end_with_reader, args=(writing,), daemon=True).start()
                with os.fdopen(os.dup(writing), "wb") as results:
                    work(results)
            finally:
                os._exit(0)
        try:
            os.close(writing)
            with os.fdopen(reading, "rb", buffering=16) as pipe:  # `select` cannot see what is in the buffer
                yield pipe
        finally:
            os.kill(copy, signal.SIGKILL)
            os.waitpid(copy, 0)


ALONE = Workers(1)  # as for the Python API, which starts no process in its caller's program


def all_cores() -> Workers:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return Workers(min(cores, 61))  # Windows allows no more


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


def _end_with_reader(pipe: int) -> None:
    watch = select.poll()
    watch.register(pipe, select.POLLERR)
    watch.poll()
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
