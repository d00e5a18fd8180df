"""The built-in shapes. Series depend on them, so they never change and use only whole numbers.

Each says whether it holds a point. x and y count from the middle of the board, to REACH at its
edges, with y downward. Every figure is its own mirror image, so x is never negative.
"""

from collections.abc import Callable
from itertools import pairwise

REACH = 1000
Figure = Callable[[int, int], bool]


def _is_within(radius: int, x: int, y: int) -> bool:
    return x * x + y * y <= radius * radius


def _right_half(*corners: tuple[int, int]) -> Figure:
    """Make the figure whose outline runs through these corners, from the axis and back."""

    def holds(x: int, y: int) -> bool:
        crossings = 0  # of a ray from the point to the right
        for one, other in pairwise(corners):
            (top_x, top), (bottom_x, bottom) = (one, other) if one[1] < other[1] else (other, one)
            if top <= y < bottom:
                crossings += (x - top_x) * (bottom - top) <= (bottom_x - top_x) * (y - top)
        return crossings % 2 == 1

    return holds


FIGURES: dict[str, Figure] = {
    "heart": _right_half(
        *((0, -540), (160, -850), (370, -1020), (660, -1020), (900, -820), (1020, -500)),
        *((980, -130), (620, 410), (0, 1040)),
    ),
    "ring": lambda x, y: _is_within(1010, x, y) and not _is_within(420, x, y),
    "circle": lambda x, y: _is_within(1010, x, y),
    "diamond": lambda x, y: x + abs(y) <= REACH,
    "star": _right_half((0, -1120), (310, -400), (1130, -340), (520, 250), (720, 1080), (0, 620)),
    "tree": _right_half(
        *((0, -1060), (520, -440), (290, -440), (800, 120), (500, 120), (1080, 700)),
        *((210, 700), (210, 1000), (0, 1000)),
    ),
}
