"""A kind's `exchange` module: other programs' formats, in and out.

The caller decodes a file and cuts it into pieces of three sorts, and offers each to every kind.
A reader returns only the kind's own keys. The caller validates them, and adds the rest.
"""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle

Piece = TypeVar("Piece")
Result = TypeVar("Result")
Record = dict[str, Any]  # a JSON object that is neither a pack nor one of its puzzles
Passage = list[tuple[int, str]]  # numbered lines with no title or code among them, blanks included
Placed = list[tuple[int, Puzzle]]  # puzzles, each with the line on which it starts


class Reader(NamedTuple, Generic[Piece, Result]):
    name: str  # completes "it reads as ..."
    resembles: Callable[[Piece], bool]  # true of a broken one too, so that `read` can say why
    read: Callable[[Piece, str | None], Result]  # takes the mode that the user gave, if any


class LineError(InputError):
    """What is wrong with one line of a passage."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line


class Exchange(Protocol):
    @property
    def CODE_READERS(self) -> Sequence[Reader[str, Puzzle]]:
        """For a puzzle in one word: a game ID or a URL, which is parsed and never fetched."""

    @property
    def RECORD_READERS(self) -> Sequence[Reader[Record, Puzzle]]: ...

    @property
    def PASSAGE_READERS(self) -> Sequence[Reader[Passage, Placed]]: ...

    @property
    def WRITERS(self) -> Mapping[str, Callable[[Puzzle], str]]:
        """By format: a puzzle as one line, or a WorkError that says why it cannot be held."""


def check_sides(width: int, height: int, least: int, most: int) -> None:
    """Refuse a board by its stated size, before anything is built for it."""
    if not (least <= width <= most and least <= height <= most):
        raise InputError(f"the size is {width}x{height}, and the limit is {least} to {most} a side")
