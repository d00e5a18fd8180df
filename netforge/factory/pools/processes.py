"""Worker processes on this machine, each with its own pipe, so that a death is seen at once."""

from __future__ import annotations

import mmap
import os
import pickle
import signal
import sys
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic
from typing import Any

import multiprocess
from multiprocess.connection import wait

from netforge.core.errors import InputError, WorkError
from netforge.factory.pools import CHUNK_SECONDS, Job, Outcome, timed

MOST_DEATHS = 5  # in one worker's place, before the run is given up
STEADY_SECONDS = 60  # a worker that delivers at this age clears its place's record
LOOK_SECONDS = 0.5  # the longest wait for news, so that the user can be told of a slow puzzle
TRAY_BYTES = 1 << 22
TRAYS = 2  # for each worker: one being filled, and one waiting for the parent
PR_SET_PDEATHSIG = 1
MOST_ON_WINDOWS = 60  # before Python 3.13, it can wait on only 63 handles


class Worker:
    """A worker is one process, with the chunks that it owes.

    A forked worker leaves each chunk on a tray of shared memory and sends only a note, since
    pushing small boards through a pipe costs a good part of what making them does.
    """

    def __init__(self, context: Any, job: Job[object], others: list[Worker]) -> None:
        forked = context.get_start_method() == "fork"
        self.trays = [mmap.mmap(-1, TRAY_BYTES) for _ in range(TRAYS)] if forked else []
        self.owed: deque[tuple[int, int, int | None]] = deque()
        self.deaths = 0
        self.born = monotonic()
        self.pipe, far_end = context.Pipe()
        inherited = [worker.pipe for worker in (self, *others)] if forked else []
        arguments = (job, far_end, self.trays, inherited)
        self.process = context.Process(target=_serve, args=arguments, daemon=True)
        with far_end:
            self.process.start()

    def order(self, start: int, count: int) -> None:
        in_use = [tray for _, _, tray in self.owed]
        tray = next((tray for tray in range(len(self.trays)) if tray not in in_use), None)
        self.owed.append((start, count, tray))
        with suppress(OSError):  # if it is dead, `receive` will find out
            self.pipe.send_bytes(pickle.dumps((start, count, tray)))

    def receive(self) -> Outcome | None:
        """Take the oldest chunk that is owed, or None if the process has died."""
        try:
            message = self.pipe.recv_bytes()
        except (EOFError, OSError):
            return None
        _, _, tray = self.owed.popleft()
        if monotonic() - self.born > STEADY_SECONDS:
            self.deaths = 0
        outcome: Outcome = pickle.loads(message if message or tray is None else self.trays[tray])
        return outcome

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.pipe.close()


class Workers:
    """This pool starts each of its processes when there is first work for it."""

    chunk_seconds = CHUNK_SECONDS

    def __init__(self, job: Job[object], width: int) -> None:
        self.job = job
        self.width = min(width, MOST_ON_WINDOWS) if sys.platform == "win32" else width
        self.workers: list[Worker] = []
        method = os.environ.get("NETFORGE_START_METHOD") or _usual_start_method()
        if method not in ("fork", "spawn"):
            raise InputError(f"NETFORGE_START_METHOD must be fork or spawn, not {method!r}")
        self.context = multiprocess.get_context(method)

    def submit(self, start: int, count: int) -> None:
        if len(self.workers) < self.width and all(worker.owed for worker in self.workers):
            self._hire()
        min(self.workers, key=lambda worker: len(worker.owed)).order(start, count)

    def collect(self) -> list[Outcome]:
        ready = wait([worker.pipe for worker in self.workers], LOOK_SECONDS)
        outcomes = []
        for worker in [worker for worker in self.workers if worker.pipe in ready]:
            if outcome := worker.receive():
                outcomes.append(outcome)
            else:
                self._replace(worker)
        return outcomes

    def close(self) -> None:
        for worker in self.workers:
            worker.process.kill()
        while self.workers:
            self.workers.pop().end()

    def _hire(self) -> Worker:
        try:
            with _signals_held(self.context):
                self.workers.append(Worker(self.context, self.job, self.workers))
        except OSError as error:
            raise WorkError(f"cannot start a worker: {error.strerror}: try fewer jobs") from None
        return self.workers[-1]

    def _replace(self, dead: Worker) -> None:
        dead.end()
        self.workers.remove(dead)
        if dead.deaths + 1 == MOST_DEATHS:
            code = dead.process.exitcode
            cause = f"by signal {-code}" if code < 0 else f"with status {code}"
            raise WorkError(
                f"a worker keeps dying ({MOST_DEATHS} times, last {cause}): "
                "if memory is short, try fewer jobs"
            )
        worker = self._hire()
        worker.deaths = dead.deaths + 1
        for start, count, _ in dead.owed:
            worker.order(start, count)


def _usual_start_method() -> str:
    """multiprocess would fork on macOS too, whose system libraries do not survive that."""
    return "spawn" if sys.platform in ("darwin", "win32") else "fork"


@contextmanager
def _signals_held(context: Any) -> Iterator[None]:
    """Put off Ctrl-C until the new worker is on the list, and has learnt to ignore it."""
    if sys.platform == "win32":
        yield
        return
    if context.get_start_method() != "fork":
        from multiprocess import resource_tracker

        resource_tracker.ensure_running()  # starting it would let the signals through again
    before = signal.pthread_sigmask(signal.SIG_BLOCK, (signal.SIGINT, signal.SIGTERM))
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _serve(job: Job[object], pipe: Any, trays: list[mmap.mmap], inherited: list[Any]) -> None:
    """Make chunks in a worker until the parent's end of the pipe closes."""
    for parents_end in inherited:
        parents_end.close()
    _obey_only_the_parent()
    make = job.prepare()
    with suppress(EOFError, OSError):
        while True:
            start, count, tray = pickle.loads(pipe.recv_bytes())
            outcome = timed(make, start, count)
            placed = tray is not None and _place(outcome, trays[tray])
            pipe.send_bytes(b"" if placed else pickle.dumps(outcome))


def _place(outcome: Outcome, tray: mmap.mmap) -> bool:
    tray.seek(0)
    try:
        pickle.dump(outcome, tray)
    except ValueError:  # it does not fit
        return False
    return True


def _obey_only_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.pthread_sigmask(signal.SIG_UNBLOCK, (signal.SIGINT, signal.SIGTERM))
    if sys.platform == "linux":
        # A closed pipe is seen only between chunks. This ends a worker in the middle of one.
        with suppress(ImportError, OSError, AttributeError):
            import ctypes

            ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
