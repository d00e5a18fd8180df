"""Compiled code never stops to run signal handlers, so this module must stay uncompiled."""

from collections.abc import Callable

watchers: list[Callable[[], None]] = []  # see core/waiting.py


def let_signals_in() -> None:
    """Entering any Python function runs the handlers that are due, such as Ctrl-C's."""
    for watcher in watchers:
        watcher()
