"""Compact hints are small enough for a game's level pack: each move has a key and places."""

from typing import Any

from netforge.core.puzzle import Puzzle
from netforge.engine.bare_step import BareStep
from netforge.engine.levels import LEVELS
from netforge.kinds import kind_named


def with_hints(puzzle: Puzzle) -> Puzzle:
    """Add `hints` to a puzzle, unless its answer was withheld."""
    return puzzle | {"hints": compact_hints(puzzle)} if "solution" in puzzle else puzzle


def with_hint_objects(puzzle: Puzzle) -> Puzzle:
    return (
        puzzle | {"hint_objects": as_objects(compact_hints(puzzle))}
        if "solution" in puzzle
        else puzzle
    )


def as_objects(hints: list[list[Any]]) -> list[dict[str, Any]]:
    """Spell compact hints with named fields, for engines that cannot read a list of mixed types."""

    def move(at: int | list[int], value: int) -> dict[str, int]:
        if isinstance(at, int):
            return {"tile": at, "mask": value}
        return {"a": at[0], "b": at[1], "count": value}

    return [
        {"key": key, "moves": [move(*one) for one in moves], "places": places}
        for key, moves, places in hints
    ]


def compact_hints(puzzle: Puzzle) -> list[list[Any]]:
    """List [key, moves, places] for each step that a player acts on. A move is [at, value].

    A step that only narrows a choice is folded into the moves that rest on it. They take its
    places, and its key if its rule is the harder one.
    """
    hints: list[list[Any]] = []
    folded: list[tuple[BareStep, list[int]] | None] = []  # by step, unless the board shows it
    for step in bare_steps(puzzle):
        hardest, places = step, step.places
        if not step.pattern:
            places = places + [place for link in step.chain for place in link.places]
        for source, *_ in step.grounds:
            if source is not None and (earlier := folded[source]):
                hardest = max(hardest, earlier[0], key=lambda s: LEVELS.index(s.level))
                places = places + earlier[1]
        places = list(dict.fromkeys(places))
        folded.append(None if step.is_move else (hardest, places))
        if step.is_move:
            hints.append([_short_key(hardest), _moves(step), places])
    return hints


def bare_steps(puzzle: Puzzle) -> list[BareStep]:
    """List the steps that hints need, without their sentences."""
    return kind_named(puzzle["kind"]).solvers.hint_steps(puzzle)


def _short_key(step: BareStep) -> str:
    """Name the step's message under `steps.short`."""
    family = step.key.partition(".")[0]
    return step.key if step.chain else f"{family}.{step.rule}"


def _moves(step: BareStep) -> list[list[Any]]:
    """Of a step's several changes, one that only lowers a line's upper limit is nothing to mark."""
    return [
        [at, left[0]]
        for at, left, removed in step.changes
        if len(step.changes) == 1 or left == [0] or removed[0] < left[0]
    ]
