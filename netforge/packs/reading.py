"""Puzzles from any INPUT, one at a time, each fit to hand to any other part of netforge."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

import orjson

from netforge.core.errors import Fault, InputError
from netforge.core.puzzle import Puzzle
from netforge.core.versions import PACK_VERSION
from netforge.packs.envelope import check_date, check_estimates, check_origin, is_id, kind_of
from netforge.packs.importing import Importer
from netforge.packs.sources import Input, sources_of, without_indexes


def read_puzzles(
    inputs: Iterable[Input], *, mode: str | None = None, kind: str | None = None
) -> Iterator[Puzzle]:
    """Each is well formed and has an `id`. The first that is not raises an InputError."""
    return (puzzle for _, puzzle in placed_puzzles(inputs, mode=mode, kind=kind))


def placed_puzzles(
    inputs: Iterable[Input], *, mode: str | None = None, kind: str | None = None
) -> Iterator[tuple[str, Puzzle]]:
    """As `read_puzzles`, each after its place in words."""
    importer = Importer(mode, kind)
    for given in without_indexes(inputs):
        for source in sources_of(given, importer):
            for number, (line, entry) in enumerate(source.entries(), 1):
                if isinstance(entry, InputError):
                    raise InputError(f"{source.place(line, 0 if line else number)}: {entry}")
                place = source.place(line, number)
                try:
                    importer.check_agrees(entry)
                    puzzle = _validated(entry)
                except (Fault, InputError) as error:
                    raise InputError(f"{place}: {error}") from None
                yield place, puzzle


def _validated(stated: Puzzle) -> Puzzle:
    """A puzzle that someone typed may leave out its `version` and `id`."""
    puzzle = {"version": PACK_VERSION, **stated}
    judging = kind_of(puzzle).judging
    if is_id(puzzle.get("id")):
        judging.validate(puzzle)
    else:
        puzzle["id"] = judging.identify(puzzle)
    if "origin" in puzzle:
        check_origin(puzzle["origin"])
    if "date" in puzzle:
        check_date(puzzle["date"])
    check_estimates(puzzle)
    try:
        # Unknown keys are kept, and orjson reads deeper nesting than it writes.
        orjson.dumps({"puzzles": [puzzle]})
    except orjson.JSONEncodeError as error:
        raise Fault("shape", f"it cannot be written as JSON: {error}") from None
    return puzzle
