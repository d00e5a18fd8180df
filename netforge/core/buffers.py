"""Zeroed arrays for the hot modules, whose .pxd files see them as C buffers."""

from __future__ import annotations

from array import array


def ints(count: int) -> array[int]:
    """Make a zeroed array that a .pxd can see as `int[::1]`."""
    return array("i", [0]) * count


def words(count: int) -> array[int]:
    """Make a zeroed array that a .pxd can see as `unsigned long long[::1]`."""
    return array("Q", [0]) * count
