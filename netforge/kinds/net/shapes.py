"""Tiles as bit masks, and how they turn.

mask      a tile in one position: bit `side` is set where it has a cable end
shape     all the masks that a tile can be turned to
options   a set of masks, as a word in which bit `mask` is set for each
"""

from functools import cache

from netforge.core.buffers import ints, words


def turned(mask: int, steps: int, sides: int) -> int:
    """The mask after this many clockwise steps."""
    steps %= sides
    return (mask << steps | mask >> (sides - steps)) & ((1 << sides) - 1)


def standard(mask: int, sides: int) -> int:
    """The least mask of a shape, which stands for it."""
    return min(turned(mask, steps, sides) for steps in range(sides))


class Shapes:
    """Tables for tiles with this many sides."""

    def __init__(self, sides: int) -> None:
        masks = range(1 << sides)
        self.sides = sides
        self.cross = masks[len(masks) - 1]
        self.ends = ints(len(masks))
        self.turned = ints(8 * len(masks))  # at 8 * mask + steps
        self.steps = ints(64 * len(masks))  # at 64 * mask + goal: the least turns, or -1
        self.positions = ints(len(masks))  # how many distinct masks the shape has
        self.first_side = ints(len(masks))
        self.all_options = words(len(masks))
        self.alone = words(len(masks))  # the options that are just this mask
        for mask in masks:
            turns = [turned(mask, steps, sides) for steps in range(sides)]
            self.ends[mask] = mask.bit_count()
            self.first_side[mask] = (mask & -mask).bit_length() - 1
            self.positions[mask] = len(set(turns))
            self.all_options[mask] = sum(1 << turn for turn in set(turns))
            self.alone[mask] = 1 << mask
            for goal in masks:
                self.steps[64 * mask + goal] = -1
            for steps in sorted(range(sides), key=lambda steps: abs(2 * steps - sides)):
                self.turned[8 * mask + steps] = turns[steps]
                self.steps[64 * mask + turns[steps]] = min(steps, sides - steps)

        self.facing = ints(sides)
        self.with_end = words(sides)
        self.without_end = words(sides)
        for side in range(sides):
            self.facing[side] = (side + sides // 2) % sides
            self.with_end[side] = sum(1 << mask for mask in masks if mask >> side & 1)
            self.without_end[side] = sum(1 << mask for mask in masks if not mask >> side & 1)


@cache
def shapes_with(sides: int) -> Shapes:
    return Shapes(sides)
