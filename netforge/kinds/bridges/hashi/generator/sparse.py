"""The sparse layout scatters islands over the grid, each bridged to the nearest that it sees."""

from array import array
from itertools import product

from netforge.core.buffers import ints
from netforge.engine.levels import LevelRange
from netforge.kinds.bridges.hashi.generator.maker import HashiMaker
from netforge.kinds.bridges.hashi.plan import IslandPlan

LOOP_CHANCE = 35  # percent
# Lines beyond those of a tree, as a percentage of the islands, by level. With fewer there is
# little to decide. Only small, thin or sparse grids fall short, and they get a few more layouts.
SPARE_LINES = (25, 25, 25, 42)
LAYOUT_TRIES = 50
WATER, ACROSS, DOWN, ISLAND, SHORE = range(5)  # what a cell holds
# In `nearby`, bit d says that an island is d cells off in a straight line. Bit 0 is for corners.
DIAGONAL, TOUCHING = 1, 2
# At 4 * sides + first: the first in a mask of sides, going round from that one.
NEXT_SIDE = array("i", [0] * 4)
for _sides, _first in product(range(1, 16), range(4)):
    NEXT_SIDE.append(next(side & 3 for side in range(_first, 8) if _sides >> (side & 3) & 1))


class SparseMaker(HashiMaker):
    """`cells` has a border of SHORE as wide as the longest bridge, so no step can leave it."""

    def __init__(self, plan: IslandPlan, levels: LevelRange) -> None:
        HashiMaker.__init__(self, plan, levels)
        # The longest bridge, in cells from island to island.
        self.longest = min(3 + 75 // plan.density, max(plan.width, plan.height) - 1)
        self.least_lines = self.wanted - 1 + self.wanted * SPARE_LINES[levels.lowest] // 100
        self.pitch = plan.width + self.longest
        self.corner = self.longest * self.pitch  # the grid's first cell
        self.cells = ints(self.pitch * (plan.height + 2 * self.longest))
        self.nearby = ints(len(self.cells))
        self.islands = ints(self.wanted)  # their cells
        self.has_island = ints(plan.width + plan.height)  # each column, then each row
        self.next_side = NEXT_SIDE
        self.sea = array("i", [self.corner + y * self.pitch + x for x, y in plan.cells])
        self.free = ints(len(self.sea))
        self.steps = ints(4)
        self.steps[0], self.steps[1], self.steps[2], self.steps[3] = 1, self.pitch, -1, -self.pitch
        for cell in range(len(self.cells)):
            self.cells[cell] = SHORE

    def grow(self) -> bool:
        for layout in range(2 * LAYOUT_TRIES):
            if self._scatter() and self._will_do(self.least_lines if layout < LAYOUT_TRIES else 0):
                self._connect()
                self.bar_lines()
                self._copy_bridges()
                self.weave.add_loops(LOOP_CHANCE)
                return True
            if not self.attempt():
                break
        return False

    def _will_do(self, least_lines: int) -> bool:
        """Say if the islands fill the frame and have so many lines, without building the graph.

        That spares two graphs in three at 7x7. A row or column of n islands has n - 1 lines.
        """
        width, last = self.hashi.width, len(self.has_island) - 1
        for slot in range(last + 1):
            self.has_island[slot] = 0
        for island in range(self.wanted):
            place = self.islands[island] - self.corner
            self.has_island[place % self.pitch] = self.has_island[width + place // self.pitch] = 1
        lines = 2 * self.wanted
        for slot in range(last + 1):
            lines -= self.has_island[slot]
        sides = self.has_island[0] & self.has_island[width - 1]
        ends = self.has_island[width] & self.has_island[last]
        return (self.is_shaped | sides & ends) & (lines >= least_lines) != 0

    def _connect(self) -> None:
        graph, island = self.hashi, 0
        for row in range(graph.height):
            start = self.corner + row * self.pitch
            for column in range(graph.width):
                graph.column[island], graph.row[island] = column, row
                island += self.cells[start + column] == ISLAND
        graph.connect(island)

    def _copy_bridges(self) -> None:
        graph = self.hashi
        for line in range(graph.line_count):
            one = graph.one_end[line]
            cell = self.corner + graph.row[one] * self.pitch + graph.column[one]
            if graph.row[graph.other_end[line]] == graph.row[one]:
                graph.counts[line] = self.cells[cell + 1] == ACROSS
            else:
                graph.counts[line] = self.cells[cell + self.pitch] == DOWN

    def _scatter(self) -> bool:
        """Go through the free cells in random order, again and again, until there are enough."""
        random, free_count = self.random, len(self.sea)
        for slot in range(free_count):
            cell = self.free[slot] = self.sea[slot]
            self.cells[cell], self.nearby[cell] = WATER, 0
        self._add_island(self.free[random.below(free_count)], 0)
        placed, too_close = 1, TOUCHING | DIAGONAL
        while True:
            placed_before, kept = placed, 0
            for slot in range(free_count):
                pick = slot + random.below(free_count - slot)
                cell, self.free[pick] = self.free[pick], self.free[slot]
                if not self.nearby[cell] & too_close and self._is_bridged(cell):
                    self._add_island(cell, placed)
                    placed += 1
                    if placed == self.wanted:
                        return True
                self.free[kept] = cell
                kept += not self.nearby[cell] & TOUCHING
            free_count = kept
            # Islands stand corner to corner only once there is no other room, which spreads them.
            if placed == placed_before:
                if too_close == TOUCHING:
                    return False
                too_close = TOUCHING

    def _is_bridged(self, cell: int) -> bool:
        """Say if the cell is on a bridge, or else try to lay one to the nearest island."""
        if self.cells[cell] != WATER:
            return True
        first = self.random.below(4)  # the side that wins a tie
        length, lengths = 2, self.nearby[cell] >> 2
        while lengths:
            if lengths & 1:
                down = length * self.pitch
                sides = (
                    (self.cells[cell + length] == ISLAND)
                    | (self.cells[cell + down] == ISLAND) << 1
                    | (self.cells[cell - length] == ISLAND) << 2
                    | (self.cells[cell - down] == ISLAND) << 3
                )
                while sides:
                    side = self.next_side[4 * sides + first]
                    if self._lay_bridge(cell, side, length):
                        return True
                    sides ^= 1 << side
                self.nearby[cell] ^= 1 << length  # what is in the way will stay there
            length += 1
            lengths >>= 1
        return False

    def _lay_bridge(self, cell: int, side: int, length: int) -> bool:
        step = self.steps[side]
        for distance in range(1, length):
            if self.cells[cell + distance * step] != WATER:
                return False
        for distance in range(1, length):
            self.cells[cell + distance * step] = ACROSS + (side & 1)
        return True

    def _add_island(self, cell: int, number: int) -> None:
        """Place an island, and tell the cells in line with it how far off it is, with one OR each.

        Loops of one length cost less than each cell's search for an island, whose end the processor
        cannot predict.
        """
        pitch = self.pitch
        self.islands[number] = cell
        self.cells[cell], self.nearby[cell] = ISLAND, TOUCHING
        self.nearby[cell - pitch - 1] |= DIAGONAL
        self.nearby[cell - pitch + 1] |= DIAGONAL
        self.nearby[cell + pitch - 1] |= DIAGONAL
        self.nearby[cell + pitch + 1] |= DIAGONAL
        bit = TOUCHING
        for distance in range(1, self.longest + 1):
            self.nearby[cell - distance] |= bit
            self.nearby[cell + distance] |= bit
            self.nearby[cell - distance * pitch] |= bit
            self.nearby[cell + distance * pitch] |= bit
            bit <<= 1
