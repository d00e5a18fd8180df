"""Which cables a growing tree tends to pass over. That sets the mix of pieces on a board."""

from __future__ import annotations

from array import array
from functools import cache

from netforge.core.buffers import ints
from netforge.kinds.net.tiles import SIDE_COUNTS

# A cable is passed over, for now, if a random word has any of these bits.
HALF_OF_THE_TIME, MOSTLY, NEARLY_ALWAYS = 1, 7, 31


@cache
def reluctance(most_sides: int, is_hard: bool) -> array[int]:
    """At 8 * piece + side: how unwilling that piece is to take a cable there."""
    table = ints(16 << most_sides)
    for sides in SIDE_COUNTS[: SIDE_COUNTS.index(most_sides) + 1]:
        for mask in range(1 << sides):
            piece = (1 << sides) - 1 + mask
            for side in range(sides):
                table[8 * piece + side] = _of_cable(sides, mask, side, is_hard)
    return table


def _of_cable(sides: int, mask: int, side: int, is_hard: bool) -> int:
    if sides == 3:  # one with three ends is settled from the start, and gives the rest away
        return NEARLY_ALWAYS if is_hard and mask.bit_count() == 2 else 0
    if sides == 8 and mask.bit_count() == 1:  # without many computers, the easy rules hardly start
        return MOSTLY
    lengthens_straight = mask >> (side + sides // 2) % sides & 1
    return HALF_OF_THE_TIME if lengthens_straight else 0
