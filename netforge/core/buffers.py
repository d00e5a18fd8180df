"""Zeroed arrays for the hot modules, whose .pxd files see them as C buffers."""

from __future__ import annotations

from array import array


def ints(count: int) -> array[int]:
    """For `int[::1]`."""
    return array("i", [0]) * count


def words(count: int) -> array[int]:
    """For `unsigned long long[::1]`."""
    return array("Q", [0]) * count
