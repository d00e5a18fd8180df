"""No other program knows Web, so it travels only in packs."""

from collections.abc import Callable

from netforge.core.puzzle import Puzzle

CODE_READERS = RECORD_READERS = PASSAGE_READERS = ()
WRITERS: dict[str, Callable[[Puzzle], str]] = {}
