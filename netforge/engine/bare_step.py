"""An explainer's steps have no sentences yet, and are already in the shape that a page keeps."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from netforge.core.puzzle import Step
from netforge.engine.knowledge import Deduction

ASSUMED = -1


class BareStep:
    """Steps share their lists and arguments with one another: do not change them.

    change  (at, the values left, the values removed)
    ground  [source, at, left] or [source, tile, side, cable]
    source  None if the puzzle shows it, a step's number, -1 for the assumption, -2 - k for link k
    """

    def __init__(self, deduction: Deduction, level: str) -> None:
        self.rule = deduction.rule
        self.level = level
        self.key = deduction.key
        self.args = deduction.args
        self.places = deduction.places
        self.changes: list[tuple[Any, list[int], list[int]]] = []
        self.grounds: list[list[Any]] = []
        self.is_move = False
        self.is_contradiction = False
        # Only a what-if has these.
        self.assume: tuple[Any, list[int]] | None = None  # at, values
        self.chain: list[BareStep] = []
        self.pattern: str | None = None

    def marks(self) -> dict[str, Any]:
        """Give whichever of the keys `move`, `pattern` and `contradiction` this step has."""
        marks: dict[str, Any] = {}
        if self.is_move:
            marks["move"] = True
        if self.pattern:
            marks["pattern"] = self.pattern
        if self.is_contradiction:
            marks["contradiction"] = True
        return marks

    def stated(self, where: Callable[[int], dict[str, Any]]) -> Step:
        """Give the step all the keys that docs/solving.md lists, except its sentences."""
        step: Step = {
            "rule": self.rule,
            "level": self.level,
            "key": self.key,
            "args": self.args,
            "where": where(self.places[0]),
            "places": self.places,
            "grounds": [_stated_ground(*ground) for ground in self.grounds],
            "changes": [
                {"at": at, "removed": removed, "left": left} for at, left, removed in self.changes
            ],
        }
        step |= self.marks()
        if self.assume is not None:
            at, values = self.assume
            step["assume"] = {"at": at, "value": values[0], "values": values}
            step["chain"] = [link.stated(where) for link in self.chain]
        return step


def _stated_ground(source: int | None, at: Any, *fact: Any) -> dict[str, Any]:
    ground = {"at": at, "left": fact[0]}
    if len(fact) > 1:
        ground = {"at": at, "side": fact[0], "cable": bool(fact[1])}
    if source is None:
        return ground
    if source == ASSUMED:
        return ground | {"assumed": True}
    return ground | ({"step": source} if source >= 0 else {"link": -2 - source})
