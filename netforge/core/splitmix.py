"""SplitMix64 (Steele, Lea and Flood), the only source of chance in a board."""

from __future__ import annotations

from array import array


class SplitMix:
    def __init__(self, state: int = 0) -> None:
        self.state = state

    def word(self) -> int:
        """Draw 64 random bits."""
        # C wraps by itself and drops the masks; uncompiled Python needs them.
        mask = 0xFFFFFFFFFFFFFFFF
        gamma = 0x9E3779B97F4A7C15
        first = 0xBF58476D1CE4E5B9
        second = 0x94D049BB133111EB
        self.state = mixed = (self.state + gamma) & mask
        mixed = ((mixed ^ (mixed >> 30)) * first) & mask
        mixed = ((mixed ^ (mixed >> 27)) * second) & mask
        return mixed ^ (mixed >> 31)

    def peek(self, words: array[int], count: int) -> None:
        """Write out the next words without taking them, which is quicker than a call for each."""
        state = self.state
        for slot in range(count):
            words[slot] = self.word()
        self.state = state

    def skip(self, count: int) -> None:
        """Take this many words unseen, or put some back if the count is negative."""
        mask, gamma = 0xFFFFFFFFFFFFFFFF, 0x9E3779B97F4A7C15
        self.state = (self.state + count * gamma) & mask

    def below(self, limit: int) -> int:
        """Draw a number from 0 to `limit` - 1. The bias is under `limit` in 2**32."""
        return ((self.word() >> 32) * limit) >> 32

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent
