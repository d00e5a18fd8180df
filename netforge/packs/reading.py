"""Puzzles from any INPUT, one at a time, each fit to hand to any other part of netforge."""

from __future__ import annotations

import warnings
from collections.abc import Iterable, Iterator
from typing import Any

import orjson

from netforge.core.errors import Fault, InputError, InputWarning
from netforge.core.puzzle import Puzzle
from netforge.kinds import KINDS
from netforge.packs.envelope import check_date, check_estimates, check_origin, is_id, kind_of
from netforge.packs.importing import Importer
from netforge.packs.limits import TOO_DEEP
from netforge.packs.sources import Input, sources_of, without_indexes


def read_puzzles(inputs: Iterable[Input], **said: Any) -> Iterator[Puzzle]:
    """Yield well-formed puzzles with an `id`. The first that is not one raises an InputError.

    `said` is what the user says of the inputs, as `Importer` takes it.
    """
    return (puzzle for _, puzzle in placed_puzzles(inputs, **said))


def placed_puzzles(inputs: Iterable[Input], **said: Any) -> Iterator[tuple[str, Puzzle]]:
    """Yield the puzzles that `read_puzzles` does, each after its place in words."""
    importer = Importer(**said)
    for given in without_indexes(inputs):
        for source in sources_of(given, importer):
            number = 0
            for line, entry in source.entries():
                if isinstance(entry, InputWarning):
                    warnings.warn(f"{source.place(line)}: {entry}", InputWarning, stacklevel=2)
                    continue
                number += 1
                if isinstance(entry, InputError):
                    raise InputError(f"{source.place(line, 0 if line else number)}: {entry}")
                place = source.place(line, number)
                try:
                    importer.check_agrees(entry)
                    puzzle = _validated(entry)
                except (Fault, InputError) as error:
                    raise InputError(f"{place}: {error}") from None
                except RecursionError:  # only a dict can be this deep: JSON was measured as text
                    raise InputError(f"{place}: {TOO_DEEP}") from None
                yield place, puzzle


def _validated(stated: Puzzle) -> Puzzle:
    """A puzzle that someone typed may leave out its `version` and `id`."""
    kinds = (kind for kind in KINDS.values() if kind.name == stated.get("kind"))
    puzzle = {"version": next((kind.pack_version(stated) for kind in kinds), None), **stated}
    solvers = kind_of(puzzle).solvers
    if is_id(puzzle.get("id")):
        solvers.validate(puzzle)
    else:
        puzzle["id"] = solvers.identify(puzzle)
    if "origin" in puzzle:
        check_origin(puzzle["origin"])
    if "date" in puzzle:
        check_date(puzzle["date"])
    check_estimates(puzzle)
    try:
        # Unknown keys are kept, and in a dict they could hold anything.
        orjson.dumps({"puzzles": [puzzle]})
    except orjson.JSONEncodeError as error:
        raise Fault("shape", f"it cannot be written as JSON: {error}") from None
    return puzzle
