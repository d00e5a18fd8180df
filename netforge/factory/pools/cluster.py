"""The same chunks on a Dask cluster, which makes a dead worker's chunks again by itself."""

from __future__ import annotations

from collections.abc import Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from threading import Event
from time import monotonic
from typing import Any

from netforge.core import versions
from netforge.core.errors import InputError, WorkError
from netforge.core.extras import install_command
from netforge.factory.pools import Job, Outcome, timed

CONNECT_SECONDS = 10
IDLE_SECONDS = 30  # without any worker, before the run is given up
LOOK_SECONDS = 1  # between looks at how many workers there are


def promises() -> str:
    """Describe what two installations must share to make the same bytes."""
    return (
        f"generator {versions.GENERATORS[-1]} "
        f"(pack format {versions.NEWEST_PACK_VERSION}, model {versions.MODEL})"
    )


class Cluster:
    chunk_seconds = 0.2  # Dask spends some milliseconds on each task

    def __init__(self, job: Job[object], address: str) -> None:
        try:
            import distributed
        except ImportError:
            raise WorkError(f"a scheduler needs Dask: run {install_command('cluster')}") from None
        self.dask: Any = distributed
        self.job = job
        self.address = address
        self.futures: set[Any] = set()
        self.news = Event()
        self.width = 1
        self.looked = self.staffed = monotonic()
        try:
            self.client = self.dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
        except (ValueError, TypeError) as error:
            raise InputError(f"scheduler {address!r} is not an address: {error}") from None
        except (OSError, RuntimeError):
            raise WorkError(f"no Dask scheduler answers at {address}") from None
        try:
            with self._explaining_failures():
                self._check_workers()
                self._count_workers()
        except BaseException:
            self.close()
            raise

    def submit(self, start: int, count: int) -> None:
        with self._explaining_failures():
            task = (_make_chunk, self.job, start, count, promises())
            future = self.client.submit(*task, pure=False, priority=-start)
            future.add_done_callback(lambda _: self.news.set())
            self.futures.add(future)

    def collect(self) -> list[Outcome]:
        with self._explaining_failures():
            if monotonic() - self.looked > LOOK_SECONDS:
                self._count_workers()
            self.news.wait(LOOK_SECONDS)  # Dask's own `wait` needs a default client
            self.news.clear()
            outcomes = []
            for future in [future for future in self.futures if future.done()]:
                # A result can die with its worker, and then there may be nobody to make it again.
                with suppress(TimeoutError):
                    outcomes.append(future.result(IDLE_SECONDS))
                    self.futures.remove(future)
            return outcomes

    def close(self) -> None:
        self.futures.clear()
        with suppress(OSError):
            self.client.close(timeout=2)

    def _check_workers(self) -> None:
        for worker, theirs in self.client.run(_ask_promises(), on_error="return").items():
            if isinstance(theirs, ImportError):
                raise WorkError(f"the worker at {worker} cannot import netforge: {theirs}")
            if isinstance(theirs, str):  # one that has just died cannot answer, and does no harm
                _check_promises(worker, theirs, promises())

    def _count_workers(self) -> None:
        threads = sum(self.client.nthreads().values())
        self.width = max(1, threads)
        self.looked = monotonic()
        if threads:
            self.staffed = self.looked
        elif self.looked - self.staffed > IDLE_SECONDS:
            raise WorkError(f"the scheduler at {self.address} had no workers for {IDLE_SECONDS} s")

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except self.dask.KilledWorker:
            raise WorkError("the cluster's workers keep dying: see their logs") from None
        except WorkError:
            raise
        except Exception as error:  # Dask has many kinds, and passes on any from a worker
            if isinstance(error, CancelledError | OSError) or self.client.status != "running":
                raise WorkError(f"lost the scheduler at {self.address}") from error
            raise WorkError(f"the cluster at {self.address} failed: {error!r}") from error


def _ask_promises() -> Any:
    # An inner function is pickled whole, so a worker without netforge can still run it and say so.
    def ask() -> str:
        from netforge.factory.pools.cluster import promises

        return promises()

    return ask


def _check_promises(worker: str, theirs: str, ours: str) -> None:
    if theirs != ours:
        raise WorkError(
            f"the worker at {worker} has {theirs}, and this run needs {ours}: "
            "install the same netforge on every machine"
        )


def _make_chunk(job: Job[object], start: int, count: int, expected: str) -> Outcome:
    """Each task checks its worker again, since workers may join at any time."""
    from distributed import get_worker

    _check_promises(get_worker().address, promises(), expected)
    return timed(job.prepare(), start, count)
