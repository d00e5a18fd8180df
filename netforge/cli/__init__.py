"""The command line: a module for each command, with options in and one call out."""

import gc
import signal
import sys
import warnings

from netforge.core.errors import INTERRUPTED
from netforge.core.terminal import guard_standard_streams
from netforge.core.waiting import tell_of_long_waits

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def main() -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, _stop)
    # Explanations make millions of small lists. At the usual 700, the collector takes a tenth
    # of the time that a site needs.
    gc.set_threshold(50_000)
    guard_standard_streams()
    tell_of_long_waits()
    warnings.showwarning = _show_warning
    # Imported only now, so that Ctrl-C during start-up leaves no traceback either.
    from netforge.cli.root import root

    try:
        root(prog_name="netforge")
    finally:
        gc.freeze()  # or Python searches every object for cycles once more as it exits


def _show_warning(message: Warning | str, *_: object, **__: object) -> None:
    from netforge.core.progress import erase_bar

    erase_bar()
    if sys.stderr:
        print(f"Warning: {message}", file=sys.stderr)


def _stop(*_: object) -> None:
    """Unwind, so that workers are ended and drafts put away. A second signal must not stop that."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    sys.exit(INTERRUPTED)
