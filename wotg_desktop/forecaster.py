"""Playing a forecast's fights in worker processes, so that the window stays quick. No Qt."""

import gc
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Sequence
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache, partial
from threading import RLock, Thread

from msgspec import msgpack

from wotg_desktop.game.forecast.fights import Fought, play
from wotg_desktop.game.forecast.setup import Setup

MOST_WORKERS = 8
WORKER_DIED = "A process that was playing the forecast has stopped, so the forecast is incomplete."

# Given the index of a job and some of its fights; or None and why the forecast has failed.
Report = Callable[[int | None, list[Fought] | str], object]


_Batch = tuple[int, bytes, int, range]  # The job's index, its setup, the seed, and the fights' numbers.


def usual_workers() -> int:
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    return min(cores, MOST_WORKERS)


class Forecaster:
    """Workers start on first use, and are kept from one forecast to the next until `close`."""

    def __init__(self, workers: int | None = None, *, gentle: bool = False) -> None:
        """`gentle` workers give way to other programs, such as the window."""
        self._workers, self._gentle = workers or usual_workers(), gentle
        self._pool: ProcessPoolExecutor | None = None
        self._waiting: deque[_Batch] = deque()
        self._lock = RLock()

    def start(self, jobs: Sequence[tuple[Setup, int]], seed: int, report: Report) -> None:
        """Play each setup that many times, in place of any earlier jobs. Reports come on another thread."""
        waiting: deque[_Batch] = deque()
        for index, (setup, fights) in enumerate(jobs):
            packed, done = msgpack.encode(setup), 0
            most = max(60 // len(setup.state.characters), 1)  # A batch takes well under a second.
            while done < fights:
                size = min(2 + done // 4, most, fights - done)  # Small at first, for an early estimate.
                waiting.append((index, packed, seed, range(done, done + size)))
                done += size
        with self._lock:
            self._waiting = waiting
            for _ in range(self._workers + 1):
                self._send(waiting, report)

    def stop(self) -> None:
        """Nothing more is reported."""
        with self._lock:
            self._waiting = deque()

    def close(self) -> None:
        with self._lock:
            self.stop()
            pool, self._pool = self._pool, None
        if pool:
            # Shutting down only asks, and one fight of a large cast can take seconds.
            workers = [*(pool._processes or {}).values()]
            pool.shutdown(wait=False, cancel_futures=True)
            for worker in workers:
                worker.terminate()

    def _send(self, waiting: deque[_Batch], report: Report) -> None:
        if waiting is not self._waiting or not waiting:
            return
        index, packed, seed, numbers = waiting.popleft()
        try:
            if self._pool is None:
                self._pool = ProcessPoolExecutor(
                    self._workers, multiprocessing.get_context("spawn"), _prepare_worker, (self._gentle,)
                )
            future = self._pool.submit(_play, packed, seed, numbers)
        except (BrokenProcessPool, OSError, NotImplementedError) as error:
            self._fail(
                report,
                WORKER_DIED
                if isinstance(error, BrokenProcessPool)
                else f"The forecast could not start its processes: {error}",
            )
            return
        future.add_done_callback(partial(self._done, waiting, report, index))

    def _done(self, waiting: deque[_Batch], report: Report, index: int, future: Future[list[Fought]]) -> None:
        with self._lock:
            if waiting is not self._waiting:
                return
            try:
                fought = future.result()
            except (BrokenProcessPool, CancelledError):
                self._fail(report, WORKER_DIED)
            except Exception as error:
                self._fail(report, f"The forecast could not play this fight: {error or type(error).__name__}")
            else:
                self._send(waiting, report)
                report(index, fought)

    def _fail(self, report: Report, why: str) -> None:
        self.stop()
        # This may be the pool's own thread, in the middle of ending its workers.
        pool, self._pool = self._pool, None
        if pool:
            Thread(target=pool.shutdown, kwargs={"cancel_futures": True}).start()
        report(None, why)


def _prepare_worker(gentle: bool) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the app, which ends its workers.
    if gentle:
        _lower_priority()
    gc.freeze()
    gc.set_threshold(50_000)  # Fights make many small values, and no cycles.
    Thread(target=_end_with_the_app, daemon=True).start()


def _lower_priority() -> None:
    """Not to the lowest, where any busy program would starve the forecast."""
    if sys.platform == "win32":
        import ctypes

        below_normal = 0x4000
        ctypes.windll.kernel32.SetPriorityClass(ctypes.c_void_p(-1), below_normal)  # −1 is this process.
    else:
        os.nice(8)


def _end_with_the_app() -> None:
    """Even if it is killed."""
    if app := multiprocessing.parent_process():
        app.join()
        os._exit(0)


@lru_cache(maxsize=4)
def _unpacked(packed: bytes) -> Setup:
    return msgpack.decode(packed, type=Setup)


def _play(packed: bytes, seed: int, numbers: range) -> list[Fought]:
    return [play(_unpacked(packed), seed, number) for number in numbers]
