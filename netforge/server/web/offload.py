"""Database work is kept off the event loop, and within a time limit."""

from __future__ import annotations

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, Generic, TypeVar

from netforge.server.errors import DatabaseDown, Refusal
from netforge.server.settings import DATABASE_SECONDS
from netforge.server.storage.database import CONNECTIONS, Database

Request = TypeVar("Request")
Result = TypeVar("Result")

LARGEST_BATCH = 256
LOG_SECONDS = 10  # between reports of a database that is down

log = logging.getLogger("netforge.server")


class Offload:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._readers = ThreadPoolExecutor(CONNECTIONS // 2, "read")
        # SQLite takes one writer at a time, and makes the others sleep and try again.
        self._writers = ThreadPoolExecutor(1 if database.file else CONNECTIONS // 2, "write")
        self._quiet_until = 0.0

    async def read(self, work: Callable[..., Result], *arguments: Any) -> Result:
        return await self._run(self._readers, self._database.read, work, *arguments)

    async def write(self, work: Callable[..., Result], *arguments: Any) -> Result:
        return await self._run(self._writers, self._database.write, work, *arguments)

    def close(self) -> None:
        for pool in (self._readers, self._writers):
            pool.shutdown(wait=False, cancel_futures=True)

    async def _run(
        self, pool: ThreadPoolExecutor, run: Callable[..., Result], *work: Any
    ) -> Result:
        try:
            return await _in_time(asyncio.get_running_loop().run_in_executor(pool, run, *work))
        except DatabaseDown as down:
            if time.monotonic() >= self._quiet_until:
                self._quiet_until = time.monotonic() + LOG_SECONDS
                log.error("%s", down)
            raise


async def _in_time(work: Awaitable[Result]) -> Result:
    try:
        async with asyncio.timeout(DATABASE_SECONDS):
            return await work
    except TimeoutError:
        raise DatabaseDown(f"the database took more than {DATABASE_SECONDS} seconds") from None


class Batches(Generic[Request, Result]):
    """Requests that arrive during one transaction share the next, and its wait for the disk.

    Nobody waits for a batch to fill. Nor is any answer stale, as a cache's could be, since its
    transaction began after the request arrived.
    """

    def __init__(
        self, run: Callable[[list[Request]], Awaitable[Sequence[Result | Refusal]]]
    ) -> None:
        self._run = run
        self._waiting: list[tuple[Request, asyncio.Future[Result | Exception]]] = []
        self._worker: asyncio.Task[None] | None = None

    async def submit(self, request: Request) -> Result:
        answer: asyncio.Future[Result | Exception] = asyncio.get_running_loop().create_future()
        self._waiting.append((request, answer))
        if self._worker is None or self._worker.done():
            self._worker = asyncio.create_task(self._work())
        outcome = await _in_time(answer)
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    async def _work(self) -> None:
        while waiting := [one for one in self._waiting if not one[1].done()]:
            batch, self._waiting = waiting[:LARGEST_BATCH], waiting[LARGEST_BATCH:]
            outcomes: Sequence[Result | Exception]
            try:
                outcomes = await self._run([request for request, _ in batch])
            except Exception as error:
                outcomes = [error] * len(batch)
            for (_, answer), outcome in zip(batch, outcomes, strict=True):
                if not answer.done():
                    answer.set_result(outcome)
