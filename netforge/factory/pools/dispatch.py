"""Cutting a range of indices into chunks, and getting them back in order from whoever makes them.

No output depends on where a chunk ends or who made it, so both are chosen by the clock.
"""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Callable, Generator
from contextlib import closing, suppress
from typing import Any, NamedTuple

from netforge.core.checks import check_whole, checked_utf8
from netforge.core.errors import InputError, NetforgeError
from netforge.core.signals import let_signals_in
from netforge.core.waiting import long_wait
from netforge.factory.pools import CHUNK_SECONDS, Job, Made, Outcome, Pool, timed

MOST_JOBS = 1024
TRIAL_SECONDS = 0.005  # of work in this process, to learn how long the rest will take
WORTH_WORKERS_SECONDS = 0.15  # a few times what it takes to start them
CHUNKS_AHEAD = 8  # for each worker. It bounds what piles up behind one slow chunk.


class Crew(NamedTuple):
    """The work is done by up to `jobs` processes, or by the Dask cluster at `scheduler`."""

    jobs: int
    scheduler: str | None


ALONE = Crew(1, None)


def crew_of(jobs: int | None, scheduler: str | None) -> Crew:
    """Check the user's choice of workers. None for `jobs` means every usable core."""
    if jobs is not None:
        check_whole("jobs", jobs, 1, MOST_JOBS)
    if scheduler is not None and not checked_utf8("scheduler", scheduler).strip():
        raise InputError("the scheduler's address is empty")
    return Crew(jobs or usable_cores(), scheduler)


def usable_cores(quota_file: str = "/sys/fs/cgroup/cpu.max") -> int:
    """Count the cores that this process may run on, or fewer if its container has a quota."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with suppress(OSError, ValueError), open(quota_file, "rb") as file:
        quota, period = map(int, file.read().split())
        cores = min(cores or 1, -(-quota // period))
    return cores or 1


def ordered_chunks(
    job: Job[Made],
    make: Callable[[int, int], Made],
    start: int,
    horizon: Callable[[], int],
    crew: Crew,
) -> Generator[Made, None, None]:
    """Yield the chunks from `start` up to `horizon()`, which may move on as they are used.

    `make` is the job, prepared in this process. Close the generator to end the workers.
    """
    size = 1
    if crew.scheduler is None:
        first, spent = start, 0.0
        while (left := horizon() - start) > 0:
            if crew.jobs > 1 and left > 1 and _worth_workers(spent, start - first, left):
                break
            with long_wait():
                outcome = timed(make, start, min(size, left))
            start += outcome.length
            spent += outcome.seconds
            size = _next_size(outcome, CHUNK_SECONDS)
            yield _unwrapped(outcome)
        else:
            return
    with closing(_open_pool(job, crew)) as pool:
        yield from _pooled_chunks(pool, start, size, horizon)


def _worth_workers(spent: float, done: int, left: int) -> bool:
    return spent > TRIAL_SECONDS and spent / done * left > WORTH_WORKERS_SECONDS


def _open_pool(job: Job[object], crew: Crew) -> Pool:
    if crew.scheduler is not None:
        from netforge.factory.pools.cluster import Cluster

        return Cluster(job, crew.scheduler)
    from netforge.factory.pools.processes import Workers

    return Workers(job, crew.jobs)


def _pooled_chunks(
    pool: Pool, start: int, size: int, horizon: Callable[[], int]
) -> Generator[Any, None, None]:
    awaited: deque[int] = deque()
    arrived: dict[int, Outcome] = {}
    while True:
        # A second chunk keeps a worker busy, but a slow index should wait for whoever is free.
        most_out = pool.width * (2 if size > 1 else 1)
        while (
            len(awaited) - len(arrived) < most_out
            and len(awaited) < CHUNKS_AHEAD * pool.width
            and (left := horizon() - start) > 0
        ):
            count = min(size, left)
            pool.submit(start, count)
            awaited.append(start)
            start += count
        if not awaited:
            return
        if awaited[0] in arrived:
            yield _unwrapped(arrived.pop(awaited.popleft()))
        else:
            for outcome in _next_outcomes(pool):
                arrived[outcome.start] = outcome
                size = _next_size(outcome, pool.chunk_seconds)


def _next_outcomes(pool: Pool) -> list[Outcome]:
    """Wait until some chunks come in, or the pool changes its width."""
    width = pool.width
    with long_wait():
        while not (outcomes := pool.collect()) and pool.width == width:
            let_signals_in()
    return outcomes


def _next_size(last: Outcome, seconds: float) -> int:
    """Fit the next chunk to this time. It at most doubles, as costs vary widely by index."""
    return max(1, min(2 * last.length, int(last.length * seconds / max(last.seconds, 1e-6))))


def _unwrapped(outcome: Outcome) -> Any:
    if isinstance(outcome.made, NetforgeError):
        raise outcome.made
    return outcome.made
