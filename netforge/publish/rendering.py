"""Publishing puzzles that already exist, which may be imports and may come from the output."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle
from netforge.factory.dispatch import Crew
from netforge.factory.solving import completed
from netforge.packs.atomic import holds
from netforge.packs.names import PACK_NAME
from netforge.packs.sources import packs_in
from netforge.packs.writing import as_json, encoded
from netforge.publish.delivery import deliver
from netforge.publish.output import EXCHANGE_FORMATS, Output

# What `solve` adds gives the answer away too.
TELLING_KEYS = frozenset(("solution", "examples", "steps"))


def render(
    puzzles: Iterable[Puzzle], output: Output, crew: Crew, inputs: Sequence[str] = ()
) -> None:
    """`inputs` are where the puzzles are read from. None of them is ever overwritten."""
    blocks: Iterable[bytes] = encoded(ready(puzzles, output))
    pack = os.path.join(str(output.path), PACK_NAME)
    if not output.is_folder:
        refuse_overwrite(output, inputs)
    elif is_input(pack, inputs):
        blocks = list(blocks)  # pictures may join a folder's own pack, if it stays as it is
        if not holds(pack, b"".join(as_json(blocks))):
            raise InputError(f"{pack} is an input and would change: choose another folder")
    deliver(blocks, output, crew)


def refuse_overwrite(output: Output, inputs: Sequence[str]) -> None:
    """For an output that is not a folder."""
    for path in (output.path or 1, output.answers_path):
        if path is not None and is_input(path, inputs):
            name = "standard output" if path == 1 else path
            raise InputError(f"{name} is also an input: choose another output")


def is_input(path: str | int, inputs: Sequence[str]) -> bool:
    """Whether this file is read, by any name or as one of a folder's packs."""
    if not os.path.isfile(path):
        return False
    target = os.stat(path)
    return any(os.path.samestat(target, source) for source in _files_among(inputs))


def ready(puzzles: Iterable[Puzzle], output: Output) -> Iterator[Puzzle]:
    """With an import's answer and grade filled in where they are shown, or else withheld."""
    remaining = iter(puzzles)
    first = next(remaining, None)  # now, so that a wrong input is met before a folder is made
    if first is None:
        raise InputError("there are no puzzles to write")
    return (_ready(puzzle, output) for puzzle in chain([first], remaining))


def _ready(puzzle: Puzzle, output: Output) -> Puzzle:
    # A graded puzzle without a solution had it left out on purpose.
    if "difficulty" not in puzzle and (output.is_folder or output.format not in EXCHANGE_FORMATS):
        puzzle = completed(puzzle)
    if output.solutions:
        return puzzle
    return {key: value for key, value in puzzle.items() if key not in TELLING_KEYS}


def _files_among(inputs: Iterable[str]) -> Iterator[os.stat_result]:
    for name in inputs:
        with suppress(OSError, ValueError, InputError):  # the reader reports these
            if os.path.isdir(name):
                yield from map(os.stat, packs_in(Path(name)))
            else:
                yield os.stat(0 if name == "-" else name)
