"""The API's arguments that take one thing or many."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from netforge.core.errors import InputError
from netforge.core.puzzle import Puzzle

if TYPE_CHECKING:
    from netforge.packs.sources import Input


def each_input(*inputs: Input | Iterable[Input]) -> Iterator[Input]:
    """A path, an ID and a puzzle are each one input, though Python could iterate over them."""
    for given in inputs:
        if isinstance(given, str | os.PathLike | dict):
            yield given
        else:
            yield from given


def ids_of(exclude: Iterable[str | Puzzle]) -> Iterator[str]:
    if isinstance(exclude, str | os.PathLike | dict):
        raise InputError("`exclude` takes a list of ids or puzzles: for a pack, give `read(path)`")
    return (given.get("id", "") if isinstance(given, dict) else given for given in exclude)
