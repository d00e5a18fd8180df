"""A word on standard error while one puzzle takes many seconds, which no bar would show."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from time import monotonic

from netforge.core import signals
from netforge.core.progress import ERASE_LINE, erase_bar
from netforge.core.terminal import unguarded

FIRST_SECONDS, LATER_SECONDS = 3, 1  # at a terminal, where one line is rewritten
FIRST_LOG_SECONDS, LATER_LOG_SECONDS = 30, 60

# Only the command line sets it. A forked worker inherits it, and so sees that it is not its own.
_telling_process: int | None = None


def tell_of_long_waits() -> None:
    global _telling_process
    _telling_process = os.getpid()


class _Notice:
    def __init__(self) -> None:
        self.on_terminal = sys.stderr.isatty()
        self.began = monotonic()
        self.due: float = FIRST_SECONDS if self.on_terminal else FIRST_LOG_SECONDS
        self.is_shown = False

    def refresh(self) -> None:
        waited = monotonic() - self.began
        if waited < self.due or os.getpid() != _telling_process:
            return
        self.due = waited + (LATER_SECONDS if self.on_terminal else LATER_LOG_SECONDS)
        text = f"{waited:.0f} s on one puzzle so far: large, hard or deep ones can take minutes"
        with suppress(OSError):  # a closed log must not cost the puzzle
            if self.on_terminal:
                print(ERASE_LINE + text, end="", file=unguarded(sys.stderr), flush=True)
                self.is_shown = True
            else:
                print(text, file=sys.stderr, flush=True)


@contextmanager
def long_wait() -> Iterator[None]:
    """Time a wait, in which `let_signals_in` is called often. One inside another adds nothing."""
    if _telling_process is None or signals.watchers or not sys.stderr:
        yield
        return
    notice = _Notice()
    signals.watchers.append(notice.refresh)
    try:
        yield
    finally:
        signals.watchers.clear()
        if notice.is_shown:
            erase_bar()
