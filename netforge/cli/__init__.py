"""The command line: a module for each command, with options in and one call out."""

import signal
import sys

INTERRUPTED = 130
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)


def main() -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, _stop)
    # Imported only now, so that Ctrl-C during start-up leaves no traceback either.
    from netforge.cli.root import root

    root(prog_name="netforge")


def _stop(*_: object) -> None:
    """Unwind, so that workers are ended and drafts put away. A second signal must not stop that."""
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_IGN)
    sys.exit(INTERRUPTED)
