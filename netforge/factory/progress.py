"""The progress bar, which is drawn only for a person at a terminal."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol


class Progress(Protocol):
    def update(self, n: int, /) -> object:
        """Count `n` more as done."""


class Silent:
    def update(self, n: int, /) -> None:
        pass


@contextmanager
def progress_bar(total: int | None, unit: str, *, hidden: bool = False) -> Iterator[Progress]:
    """A bar with rate and time left on standard error. `total` is None when it is not known."""
    # One step would show no progress, and importing tqdm takes longer than a day's puzzles.
    if hidden or total == 1 or not (sys.stderr and sys.stderr.isatty()):
        yield Silent()
        return

    from threading import RLock

    from tqdm import tqdm

    # Workers are forked while the bar is up, so it may start no thread or helper process.
    tqdm.monitor_interval = 0
    tqdm.set_lock(RLock())
    with tqdm(total=total, unit=f" {unit}", leave=False, miniters=0, smoothing=0.1) as bar:
        yield bar
