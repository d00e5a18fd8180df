"""This tracks what the reader of an explanation knows, and which step told them each thing.

place      a tile or a line
options    the values that a place may still take, as a number with a bit for each
attempt    a rule to try somewhere
deduction  what an attempt finds
ground     a fact that a deduction rests on
"""

from __future__ import annotations

from functools import lru_cache
from typing import Any

# Plain tuples, since making a named one costs as much as a rule does.
Fact = tuple[Any, ...]  # (at, the values left), or in Net (tile, side, 1 if it has a cable or 0)
Ground = tuple[int, int, Fact]  # with the place, and the options that it must have lost
Attempt = tuple[str, int, tuple[int, ...]]  # a rule, where it looks, and the places it may narrow
Change = tuple[int, int, Any]  # the options left, the step's number, and the Change before or None


class Deduction:
    def __init__(
        self,
        rule: str,
        key: str,
        args: dict[str, Any],
        places: list[int],
        left: dict[int, int],
        grounds: list[Ground],
    ) -> None:
        self.rule = rule
        self.key = key  # of its message
        self.args = args
        self.places = places  # the tiles or nodes that it concerns, with its subject first
        self.left = left  # the options of each place that it narrows
        self.grounds = grounds  # with the bare puzzle, these are enough for `left`


def is_contradiction(left: dict[int, int]) -> bool:
    for options in left.values():
        if not options:
            return True
    return not left


@lru_cache(maxsize=4096)
def values_in(options: int) -> list[int]:
    """List the values whose bits are set. The list is shared, so leave it as it is."""
    return [value for value in range(options.bit_length()) if options >> value & 1]


class Knowledge:
    """Steps are numbered in one run, which a what-if's assumption and chain carry on."""

    def __init__(self, options: list[int]) -> None:
        self.options = options
        self.history: list[Change] = [(left, -1, None) for left in options]  # each one's last
        self.count = 0  # of the steps so far
        self.outside = self  # what was known before any assumption
        self.is_told = True  # if not, a deduction from it may leave out its `args`

    def learn(self, left: dict[int, int]) -> None:
        for place, options in left.items():
            self.options[place] = options
            self.history[place] = options, self.count, self.history[place]
        self.count += 1

    def forget(self, left: dict[int, int]) -> None:
        """Take back the last step."""
        for place in left:
            earlier = self.history[place] = self.history[place][2]
            self.options[place] = earlier[0]
        self.count -= 1

    def assuming(self, place: int, options: int, is_told: bool) -> Knowledge:
        trial = Knowledge([])
        trial.options, trial.history = self.options[:], self.history[:]
        trial.count, trial.outside, trial.is_told = self.count, self, is_told
        trial.learn({place: options})
        return trial

    def source(self, place: int, lost: int) -> int:
        """Find the step that took the last of these options from a place, or -1 if it had none."""
        options, number, earlier = self.history[place]
        if options & lost:
            raise ValueError(f"place {place} still has one of the options {lost:b}")
        while earlier is not None and not earlier[0] & lost:
            _, number, earlier = earlier
        return number
