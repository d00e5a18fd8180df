"""Tiles as bit masks, and how they turn.

mask      a tile in one position: bit `side` is set where it has a cable end
cross     the mask with an end on every side
piece     a mask plus its tile's cross: one number that tells both, and never two tiles the same
turn      a number of clockwise steps from the position in which a piece stands
options   a set of turns, with a bit for each; of turns that look alike, only the least is used
"""

from functools import cache

from netforge.core.buffers import ints

SIDE_COUNTS = (3, 4, 6, 8)


def turned(mask: int, steps: int, sides: int) -> int:
    """Turn a mask by this many clockwise steps."""
    steps = (steps % sides + sides) % sides  # as C leaves a negative remainder negative
    return (mask << steps | mask >> (sides - steps)) & ((1 << sides) - 1)


def standard(mask: int, sides: int) -> int:
    """Return the least mask among a tile's turns, which stands for them all."""
    return min([turned(mask, steps, sides) for steps in range(sides)])


class TileTables:
    """These tables cover every tile with up to `most_sides` sides."""

    def __init__(self, most_sides: int) -> None:
        masks = 1 << most_sides
        self.pieces = pieces = 2 * masks
        self.ends = ints(masks)
        self.first_side = ints(masks)
        for mask in range(1, masks):
            self.ends[mask] = self.ends[mask >> 1] + (mask & 1)
            self.first_side[mask] = 0 if mask & 1 else self.first_side[mask >> 1] + 1
        self.sides_in = ints(4 * 16)  # from 4 * mask, for one of four sides: those, in order
        for mask in range(16):
            for rank, side in enumerate([side for side in range(4) if mask >> side & 1]):
                self.sides_in[4 * mask + rank] = side
        self.positions = ints(pieces)  # how many of its turns look different
        self.turned = ints(8 * pieces)  # at 8 * piece + turn: the mask
        self.steps = ints(256 * pieces)  # at 256 * piece + mask: the fewest steps there, or -1
        self.with_end = ints(8 * pieces)  # at 8 * piece + side: the options with an end there
        # At 16 * piece + 2 * side + has_cable: the options that agree, and every higher bit.
        self.fitting = ints(16 * pieces)
        self.avoiding = ints(256 * pieces)  # at 256 * piece + mask: options with none of its ends
        # At 256 * piece + options: 256 * the sides on which they all agree + the ends among those.
        self.known = ints(256 * pieces)
        for sides in SIDE_COUNTS:
            for mask in range(1 << sides if sides <= most_sides else 0):
                self._add_turns(mask, sides)
                self._add_sides((1 << sides) - 1 + mask, sides)

    def _add_turns(self, mask: int, sides: int) -> None:
        piece = (1 << sides) - 1 + mask
        for goal in range(1 << sides):
            self.steps[256 * piece + goal] = -1
        for turn in range(sides):
            goal = self.turned[8 * piece + turn] = turned(mask, turn, sides)
            steps, earlier = min(turn, sides - turn), self.steps[256 * piece + goal]
            self.positions[piece] += earlier < 0
            self.steps[256 * piece + goal] = steps if earlier < 0 else min(steps, earlier)

    def _add_sides(self, piece: int, sides: int) -> None:
        every, row = (1 << self.positions[piece]) - 1, 256 * piece
        for side in range(8):
            with_end = 0
            for turn in range(self.positions[piece]):
                with_end |= (self.turned[8 * piece + turn] >> side & 1) << turn
            self.with_end[8 * piece + side] = with_end
            self.fitting[16 * piece + 2 * side] = ~with_end
            self.fitting[16 * piece + 2 * side + 1] = with_end | ~255
            for options in range(1, every + 1 if side < sides else 0):
                has_cable = options & ~with_end == 0
                is_decided = has_cable | (options & with_end == 0)
                self.known[row + options] |= (256 * is_decided + has_cable) << side
        self.avoiding[row] = every
        for mask in range(1, 1 << sides):
            with_end = self.with_end[8 * piece + self.first_side[mask]]
            self.avoiding[row + mask] = self.avoiding[row + (mask & (mask - 1))] & ~with_end


@cache
def tables_for(most_sides: int) -> TileTables:
    return TileTables(most_sides)
