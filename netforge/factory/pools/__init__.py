"""Pools of workers, on this machine or a cluster, and what they and their jobs must offer."""

from __future__ import annotations

from collections.abc import Callable
from time import perf_counter
from typing import Any, NamedTuple, Protocol, TypeVar

from netforge.core.errors import NetforgeError

Made = TypeVar("Made", covariant=True)

CHUNK_SECONDS = 0.01  # short enough for a chunk to stay in the cache and an interrupt to be seen


class Job(Protocol[Made]):
    """A job is work that can be pickled and sent to another process."""

    def prepare(self) -> Callable[[int, int], Made]:
        """Return a function that makes the chunk of `count` indices from `start`."""


class Outcome(NamedTuple):
    start: int
    length: int
    seconds: float
    made: Any  # or the NetforgeError that it raised, which must wait for its turn


class Pool(Protocol):
    """A pool's processes make one job's chunks, and make them again if they are lost."""

    width: int  # how many chunks it makes at a time
    chunk_seconds: float

    def submit(self, start: int, count: int) -> None: ...

    def collect(self) -> list[Outcome]:
        """Wait for news, and return the chunks that have come in, if any."""

    def close(self) -> None: ...


def timed(make: Callable[[int, int], object], start: int, count: int) -> Outcome:
    began = perf_counter()
    try:
        made = make(start, count)
    except NetforgeError as error:
        made = error
    return Outcome(start, count, perf_counter() - began, made)
