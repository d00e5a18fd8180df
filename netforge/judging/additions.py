"""Checks of the keys that options add to a sound puzzle: hints, chapters, geometry and steps."""

from __future__ import annotations

from collections.abc import Iterator
from reprlib import repr as brief
from typing import Any

from netforge.core.errors import Fault
from netforge.core.puzzle import Puzzle
from netforge.engine.levels import EASY, HARD, LEVELS, MEDIUM
from netforge.judging.compact_hints import as_objects, compact_hints
from netforge.kinds import Kind
from netforge.words import ENGLISH

Place = int | tuple[int, ...]  # A place is a tile, or the two ends of a line.


def check_additions(puzzle: Puzzle, kind: Kind) -> None:
    """These keys do not rest on each other, so the one Fault tells of all that are wrong."""
    if faults := list(_faults(puzzle, kind)):
        first, *others = faults
        raise Fault(first.rule, "; ".join([first.reason, *map(str, others)]))


def _faults(puzzle: Puzzle, kind: Kind) -> Iterator[Fault]:
    if puzzle.get("solutions", 1) != 1:
        yield Fault("uniqueness", f"it has one solution, but states {brief(puzzle['solutions'])}")
    for key, true in {**kind.geometry(puzzle), "geometry": kind.geometry_name(puzzle)}.items():
        if puzzle.get(key, true) != true:
            yield Fault("shape", f"its `{key}` is not that of its board")
    for key in filter(puzzle.__contains__, ("hints", "hint_objects", "steps")):
        try:
            if type(puzzle[key]) is not list:
                raise TypeError
            if key == "steps":
                _Answer(puzzle, kind).check_steps(puzzle[key])
            else:
                _check_hints(puzzle, kind, key)
        except Fault as fault:
            yield fault
        except (TypeError, ValueError, LookupError):
            yield Fault(key, "they are not in the form that netforge writes")
    if type(puzzle.get("breather", False)) is not bool:
        yield Fault("chapter", "`breather` must be true or false")
    chapter = puzzle.get("chapter", {"number": 1, "title": ""})
    number = chapter.get("number") if type(chapter) is dict else None
    if type(number) is not int or number < 1 or type(chapter.get("title")) is not str:
        yield Fault("chapter", f"it needs a `number` from 1 and a `title`, not {brief(chapter)}")


def _check_hints(puzzle: Puzzle, kind: Kind, key: str) -> None:
    """Another release may take other steps, so hints that differ from ours can still be sound."""
    stated, own = puzzle[key], compact_hints(puzzle)
    if stated == (own if key == "hints" else as_objects(own)):
        return
    hints = stated if key == "hints" else list(map(_as_list, stated))
    answer = _Answer(puzzle, kind)
    families = {name.partition(".")[0] for name, _, _ in own}
    for number, hint in enumerate(hints, 1):
        if flaw := next(answer.flaws_in(families, *hint), None):
            raise Fault(key, f"hint {number} {flaw}")
    if left := answer.reached_by(own) - answer.reached_by(hints):
        raise Fault(key, f"they stop short of the solution, in {len(left)} of its places")


def _as_list(hint: dict[str, Any]) -> list[Any]:
    moves = [
        [move["tile"], move["mask"]] if "tile" in move else [[move["a"], move["b"]], move["count"]]
        for move in hint["moves"]
    ]
    return [hint["key"], moves, hint["places"]]


class _Answer:
    """A puzzle's one solution is the test of all that is said on the way to it."""

    def __init__(self, puzzle: Puzzle, kind: Kind) -> None:
        found = kind.solvers.solve(puzzle)
        solution = puzzle.get("solution") or found.solution or []
        self.grade = found.difficulty or {"level": None, "rules": {}}
        self.medium_rules = next(one.choices for one in kind.options.OPTIONS if one.name == "needs")
        self.has_lines = any(type(entry) is list for entry in solution)
        self.values: dict[Place, int] = (
            {(a, b): count for a, b, count in solution}
            if self.has_lines
            else dict(enumerate(solution))
        )
        self.nodes = 1 + max(b for _, b, _ in solution) if self.has_lines else len(solution)

    def flaws_in(self, families: set[str], key: str, moves: Any, places: Any) -> Iterator[str]:
        family, _, rule = str(key).partition(".")
        if f"steps.short.{key}" not in ENGLISH or (families and family not in families):
            yield f"has the key {brief(key)}, which is no message for this kind"
        level = (
            MEDIUM if rule in self.medium_rules else EASY if rule in self.grade["rules"] else HARD
        )
        if self.grade["level"] and level > LEVELS.index(self.grade["level"]):
            yield f"names {key}, which no {self.grade['level']} puzzle needs"
        if not moves or not places or not all(map(self._is_node, places)):
            yield "lacks a move, or marks a place that is not on the board"
        for at, value in moves:
            true = self._value_at(at)
            is_lower_bound = self.has_lines and 0 < value <= true
            if type(value) is not int or not (value == true or is_lower_bound):
                yield f"puts {brief(value)} at {at}, where the solution has {true}"

    def reached_by(self, hints: list[list[Any]]) -> set[Place]:
        """List the places of the solution to which these hints give their final value."""
        made = {(_place(at), value) for _, moves, _ in hints for at, value in moves}
        return {at for at, value in self.values.items() if (at, value) in made}

    def check_steps(self, steps: Any) -> None:
        for number, step in enumerate(steps, 1):
            for change in step["changes"]:
                if self._value_at(change["at"]) not in change["left"]:
                    raise Fault("steps", f"step {number} rules out the solution at {change['at']}")

    def _value_at(self, at: Any) -> int:
        if not self.has_lines:
            return self.values[at]
        first, second = at
        if not (self._is_node(first) and self._is_node(second) and first < second):
            raise ValueError
        return self.values.get((first, second), 0)

    def _is_node(self, place: object) -> bool:
        return type(place) is int and 0 <= place < self.nodes


def _place(at: int | list[int]) -> Place:
    return at if isinstance(at, int) else tuple(at)
