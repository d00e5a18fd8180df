"""The progress bar, which is drawn only for a person at a terminal."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Protocol

from netforge.core.terminal import unguarded

ERASE_LINE = "\r\x1b[K"


class Progress(Protocol):
    def update(self, n: int, /) -> object:
        """Count `n` more as done."""


class Silent:
    def update(self, n: int, /) -> None:
        pass


@contextmanager
def progress_bar(total: int | None, unit: str, *, hidden: bool = False) -> Iterator[Progress]:
    """Show the rate and the time left on standard error. `total` is None when it is not known."""
    # One step would show no progress, and importing tqdm takes longer than a day's puzzles.
    if hidden or total == 1 or not (sys.stderr and sys.stderr.isatty()):
        yield Silent()
        return

    from threading import RLock

    from tqdm import tqdm

    # Workers are forked while the bar is up, so it may start no thread or helper process.
    tqdm.monitor_interval = 0
    tqdm.set_lock(RLock())
    with tqdm(
        total=total,
        unit=f" {unit}",
        file=unguarded(sys.stderr),
        dynamic_ncols=_has_size(),  # where it has none, tqdm would draw nothing
        leave=False,
        miniters=0,
        smoothing=0.1,
    ) as bar:
        yield bar


def _has_size() -> bool:
    try:
        return all(os.get_terminal_size(sys.stderr.fileno()))
    except (OSError, ValueError):
        return False


def erase_bar() -> None:
    """Make way for a message. The bar is drawn again at its next step."""
    if sys.stderr and sys.stderr.isatty():
        print(ERASE_LINE, end="", file=unguarded(sys.stderr), flush=True)
