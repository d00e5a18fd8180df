"""A kind's `formats`: other programs' formats, in and out.

The caller decodes a file and cuts it into pieces of four sorts, and offers each to every kind.
A reader returns only the kind's own keys. The caller validates them, and adds the rest.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from reprlib import repr as brief
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from netforge.core.errors import InputError, InputWarning
from netforge.core.puzzle import Puzzle
from netforge.kinds.interface.options import Check, Option

Piece = TypeVar("Piece")
Result = TypeVar("Result")
Said = Mapping[str, Any]  # These are the input options that the user gave, and any `kind`.
Record = dict[str, Any]  # a JSON object that is neither a pack nor one of its puzzles
Passage = list[tuple[int, str]]  # numbered lines with no title or code among them, blanks included
Placed = list[tuple[int, Puzzle | InputWarning]]  # each with the line on which it starts


class Reader(NamedTuple, Generic[Piece, Result]):
    name: str  # completes "it reads as ..."
    resembles: Callable[[Piece], bool]  # true of a broken one too, so that `read` can say why
    read: Callable[[Piece, Said], Result]


class LineError(InputError):
    """This error is about one line of a passage."""

    def __init__(self, line: int, reason: str) -> None:
        super().__init__(reason)
        self.line = line


class Formats(Protocol):
    @property
    def INPUT_OPTIONS(self) -> Sequence[Option]:
        """A user may give these options for an input whose format leaves them open.

        The commands and the API follow from these. Each `check` must be safe on any dict.
        """

    @property
    def CODE_READERS(self) -> Sequence[Reader[str, Puzzle]]:
        """These read a puzzle from one word: a game ID, or a URL, which is never fetched."""

    @property
    def RECORD_READERS(self) -> Sequence[Reader[Record, Puzzle]]: ...

    @property
    def PASSAGE_READERS(self) -> Sequence[Reader[Passage, Placed]]: ...

    @property
    def SAVE_READERS(self) -> Sequence[Reader[Passage, Puzzle]]:
        """These read a program's saved game, and must know one from its first line alone."""

    def claims_line(self, text: str, said: Said) -> bool:
        """Say whether a line that looks like a title or a comment belongs to a passage."""

    def other_readings(self, puzzle: Puzzle) -> Iterable[tuple[Puzzle, str]]:
        """Yield looser rules that an import may have meant: keys to change, and how to ask."""

    @property
    def WRITERS(self) -> Mapping[str, Callable[[Puzzle], str]]:
        """Each format's writer gives a puzzle as one line, or a WorkError if it cannot hold it."""


def stated_as(key: str) -> Check:
    """Make the check of an input option that a puzzle states under this key."""
    return lambda puzzle, said: (
        None if puzzle.get(key, said) == said else f"its {key} is {brief(puzzle[key])}"
    )


def check_sides(width: int, height: int, least: int, most: int) -> None:
    """Refuse a board by its stated size, before anything is built for it."""
    if not (least <= width <= most and least <= height <= most):
        raise InputError(f"the size is {width}x{height}, and the limit is {least} to {most} a side")
