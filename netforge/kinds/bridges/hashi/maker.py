"""Hashi's generator: scatter islands over the grid, each bridged to the nearest that it sees."""

from netforge.core.buffers import ints
from netforge.kinds.bridges.hashi.graph import HashiGraph
from netforge.kinds.bridges.maker import BridgesMaker

LOOP_CHANCE = 35  # percent
# Lines beyond those of a tree, as a percentage of the islands, by level. With fewer there is
# little to decide. Only small, thin or sparse grids fall short, and they get a few more layouts.
SPARE_LINES = (25, 25, 25, 42)
LAYOUT_TRIES = 50
MIXED_ISLANDS = 8  # from this many on, a board must have both single and double bridges
# What a cell holds, and in `crowding` how it lies to the islands so far.
WATER, ACROSS, DOWN, ISLAND, SHORE = range(5)
DIAGONAL, TOUCHING = 1, 2


class HashiMaker(BridgesMaker):
    """`cells` has a border of SHORE, so no step needs a test for the edge."""

    def __init__(self, graph: HashiGraph, density: int, lowest: int, highest: int) -> None:
        area = graph.width * graph.height
        self.wanted = max(3, (area * density + 50) // 100)  # two could not reach all four edges
        BridgesMaker.__init__(self, graph, self.wanted, lowest, highest)
        self.hashi = graph
        self.longest = 3 + 75 // density  # bridge, in cells from island to island
        self.least_lines = self.wanted - 1 + self.wanted * SPARE_LINES[lowest] // 100
        self.pitch = graph.width + 2
        self.cells = ints(self.pitch * (graph.height + 2))
        self.crowding = ints(len(self.cells))
        self.free = ints(area)
        self.steps = ints(4)
        self.steps[0], self.steps[1], self.steps[2], self.steps[3] = 1, self.pitch, -1, -self.pitch
        for cell in range(len(self.cells)):
            self.cells[cell] = SHORE

    def grow(self) -> bool:
        for layout in range(2 * LAYOUT_TRIES):
            if self._scatter():
                self._connect()
                has_choices = self.graph.line_count >= self.least_lines or layout >= LAYOUT_TRIES
                if has_choices and self.hashi.reaches_every_edge():
                    self._copy_bridges()
                    self.weave.add_loops(LOOP_CHANCE)
                    return True
            if not self.attempt():
                break
        return False

    def finish(self) -> bool:
        counts_met = 0
        for line in range(self.graph.line_count):
            counts_met |= self.graph.counts[line]
        return (counts_met == 1 | 2 or self.wanted < MIXED_ISLANDS) and BridgesMaker.finish(self)

    def _connect(self) -> None:
        graph, island = self.hashi, 0
        for row in range(graph.height):
            start = (row + 1) * self.pitch + 1
            for column in range(graph.width):
                graph.column[island], graph.row[island] = column, row
                island += self.cells[start + column] == ISLAND
        graph.connect(island)

    def _copy_bridges(self) -> None:
        graph = self.hashi
        for line in range(graph.line_count):
            one = graph.one_end[line]
            cell = (graph.row[one] + 1) * self.pitch + graph.column[one] + 1
            if graph.row[graph.other_end[line]] == graph.row[one]:
                graph.counts[line] = self.cells[cell + 1] == ACROSS
            else:
                graph.counts[line] = self.cells[cell + self.pitch] == DOWN

    def _scatter(self) -> bool:
        """Go through the free cells in random order, again and again, until there are enough."""
        graph, free_count = self.hashi, 0
        for row in range(graph.height):
            start = (row + 1) * self.pitch + 1
            for cell in range(start, start + graph.width):
                self.cells[cell] = self.crowding[cell] = WATER
                self.free[free_count] = cell
                free_count += 1
        self._add_island(self.free[self.random.below(free_count)])
        placed, too_close = 1, DIAGONAL
        while True:
            placed_before, kept = placed, 0
            for slot in range(free_count):
                pick = slot + self.random.below(free_count - slot)
                cell, self.free[pick] = self.free[pick], self.free[slot]
                if self.crowding[cell] < too_close and self._is_bridged(cell):
                    self._add_island(cell)
                    placed += 1
                    if placed == self.wanted:
                        return True
                self.free[kept] = cell
                kept += self.crowding[cell] < TOUCHING
            free_count = kept
            # Islands stand corner to corner only once there is no other room, which spreads them.
            if placed == placed_before:
                if too_close == TOUCHING:
                    return False
                too_close = TOUCHING

    def _is_bridged(self, cell: int) -> bool:
        """Whether the cell is on a bridge, or else could be given one to the nearest island."""
        if self.cells[cell] != WATER:
            return True
        best_step, best_length = 0, self.longest + 1
        first = self.random.below(4)
        for turn in range(4):
            step, length = self.steps[(first + turn) & 3], 1
            while length < best_length and self.cells[cell + length * step] == WATER:
                length += 1
            if length < best_length and self.cells[cell + length * step] == ISLAND:
                best_step, best_length = step, length
        if not best_step:
            return False
        for length in range(1, best_length):
            self.cells[cell + length * best_step] = ACROSS if abs(best_step) == 1 else DOWN
        return True

    def _add_island(self, cell: int) -> None:
        self.cells[cell] = ISLAND
        self.crowding[cell] = TOUCHING
        for side in range(4):
            beside = cell + self.steps[side]
            self.crowding[beside] = TOUCHING
            self.crowding[beside + self.steps[(side + 1) & 3]] |= DIAGONAL
