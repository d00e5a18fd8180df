"""A growing tree tends to pass over some cables, which sets the mix of pieces on a board."""

from __future__ import annotations

from array import array
from functools import cache

from netforge.core.buffers import ints
from netforge.engine.levels import HARD, MEDIUM
from netforge.kinds.net.grids.grid import Grid
from netforge.kinds.net.tiles import SIDE_COUNTS

# A cable is passed over, for now, if a random word has any of these bits.
HALF_OF_THE_TIME, MOSTLY, NEARLY_ALWAYS = 1, 7, 31


def reluctance(grid: Grid, lowest: int) -> array[int]:
    """Tabulate, at 8 * piece + side, how unwilling that piece is to take a cable there."""
    # With the usual mix, only 6% of such boards are medium at size 7. With its own, 25% are.
    is_medium_rare = lowest == MEDIUM and grid.name == "trihexagonal" and not grid.wraps
    return _table(grid.stride, lowest >= HARD, is_medium_rare)


@cache
def _table(most_sides: int, is_hard: bool, is_medium_rare: bool) -> array[int]:
    table = ints(16 << most_sides)
    for sides in SIDE_COUNTS[: SIDE_COUNTS.index(most_sides) + 1]:
        for mask in range(1 << sides):
            piece = (1 << sides) - 1 + mask
            for side in range(sides):
                table[8 * piece + side] = _of_cable(sides, mask, side, is_hard, is_medium_rare)
    return table


def _of_cable(sides: int, mask: int, side: int, is_hard: bool, is_medium_rare: bool) -> int:
    if sides == 3:  # one with three ends is settled from the start, and gives the rest away
        return NEARLY_ALWAYS if (is_hard or is_medium_rare) and mask.bit_count() == 2 else 0
    if is_medium_rare and mask.bit_count() == 1:  # the island rule needs computers
        return MOSTLY
    if sides == 8 and mask.bit_count() == 1:  # without many computers, the easy rules hardly start
        return MOSTLY
    lengthens_straight = mask >> (side + sides // 2) % sides & 1
    return HALF_OF_THE_TIME if lengthens_straight else 0
