"""Playing a forecast's fights in worker processes, so that the window stays quick. No Qt."""

import gc
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Callable
from concurrent.futures import CancelledError, Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from functools import lru_cache, partial
from queue import SimpleQueue
from threading import RLock, Thread
from typing import TypeVar

from msgspec import msgpack

from wotg_desktop.game.forecast.fights import Fought, play
from wotg_desktop.game.forecast.plans import Job, Plan
from wotg_desktop.game.forecast.setup import Setup
from wotg_desktop.rules.refusal import Refusal

MOST_WORKERS = 8
WORKER_DIED = "A process that was playing the forecast has stopped, so the forecast is incomplete."

Report = Callable[[list[Fought] | str], object]  # Given some of the fights, or why the forecast has failed.
_Batch = tuple[bytes, int, range]  # The setup, the seed, and the fights' numbers.
T = TypeVar("T")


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

    def follow(self, plan: Plan[T], progress: Callable[[int, int], object] = lambda done, wanted: None) -> T:
        """Waits for the plan's answer."""
        reports: SimpleQueue[list[Fought] | str] = SimpleQueue()
        try:
            job = next(plan)
            while True:
                self.start(job, reports.put)
                fought: list[Fought] = []
                while len(fought) < len(job.numbers):
                    if isinstance(report := reports.get(), str):
                        raise Refusal(report)
                    fought += report
                    progress(len(fought), len(job.numbers))
                job = plan.send(fought)
        except StopIteration as end:
            answer: T = end.value
            return answer

    def start(self, job: Job, report: Report) -> None:
        """In place of any earlier job. Reports come on another thread."""
        packed, numbers = msgpack.encode(job.setup), job.numbers
        # A batch takes well under a second, and the last ones leave no worker idle for long.
        size = max(min(60 // len(job.setup.state.characters), len(numbers) // (4 * self._workers)), 1)
        waiting = deque((packed, job.seed, numbers[at : at + size]) for at in range(0, len(numbers), size))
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
        packed, seed, numbers = waiting.popleft()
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
        future.add_done_callback(partial(self._done, waiting, report))

    def _done(self, waiting: deque[_Batch], report: Report, future: Future[list[Fought]]) -> None:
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
                report(fought)

    def _fail(self, report: Report, why: str) -> None:
        self.stop()
        # This may be the pool's own thread, in the middle of ending its workers.
        pool, self._pool = self._pool, None
        if pool:
            Thread(target=pool.shutdown, kwargs={"cancel_futures": True}).start()
        report(why)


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
