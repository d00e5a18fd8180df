"""The islands of a dense Hashi never stand side by side, and mostly stand in short rows.

Islands are dropped at random, first along the rim, so that the board has a clear outline. Those
inland are then moved about by a Metropolis walk that favours appealing cells.
The weights make line lengths, crossings and empty rows like those of published boards.
"""

from array import array

from netforge.core.buffers import ints
from netforge.core.splitmix import SplitMix
from netforge.kinds.bridges.hashi.graph import HashiGraph
from netforge.kinds.bridges.hashi.plan import IslandPlan

RIM_DENSITY = 140  # at most, as a percentage of the whole board's
NEAR_APPEAL, FAR_APPEAL = 3, 4  # of a cell, for each island two or three cells away in line
NOISE = 10  # a move may lose less appeal than this. With less noise, islands form a lattice.
SWEEPS = 4  # moves tried for each cell, once there are enough islands
FILLING_SWEEPS = 60  # and at most, until there are
PINNED_SWEEPS = 8  # of those, how many leave the rim alone
OUTSIDE, BRIDGED = 1, 2  # marks on cells
MARGIN = 3  # cells round the grid, so that no step needs a test for the edge


class Archipelago:
    """Under a symmetry an island comes and goes with its twin. One on the axis is its own twin."""

    def __init__(self, plan: IslandPlan, random: SplitMix) -> None:
        self.random = random
        self.wanted = plan.islands
        self.pitch = plan.width + 2 * MARGIN
        room = self.pitch * (plan.height + 2 * MARGIN)
        self.steps = array("i", [1, self.pitch, -1, -self.pitch])
        self.is_island, self.is_rim, self.touching = ints(room), ints(room), ints(room)
        self.appeal, self.twin = ints(room), ints(room)
        self.marks = array("i", [OUTSIDE]) * room
        inside = {self._cell(x, y) for x, y in plan.cells}
        sites, rim = [], []
        for x, y in plan.cells:
            cell = self._cell(x, y)
            self.marks[cell] = 0
            twin_x, twin_y = plan.image(x, y)
            self.twin[cell] = self._cell(twin_x, twin_y)
            if self.twin[cell] - cell not in self.steps:
                sites.append(cell)
                if not inside >= {cell + step for step in self.steps}:
                    rim.append(cell)
                    self.is_rim[cell] = 1
        self.sites, self.rim = array("i", sites), array("i", rim)
        self.wanted_on_rim = min(len(rim) * plan.density * RIM_DENSITY // 10_000, self.wanted)
        self.count = 0

    def scatter(self) -> bool:
        """Place the islands afresh, and say if there was room for them."""
        sites = len(self.sites)
        for slot in range(sites):
            if self.is_island[self.sites[slot]]:
                self._put(self.sites[slot], -1)
        for _ in range(SWEEPS * len(self.rim)):
            cell = self.rim[self.random.below(len(self.rim))]
            if self.count < self.wanted_on_rim and self._has_room(cell):
                self._put(cell, 1)
        if not self._fill():
            return False
        for _ in range(SWEEPS * sites):
            self._try_island(True)
        return True

    def refill(self) -> bool:
        """Replace removed islands, if possible where the marked bridges or their ends can reach."""
        for _ in range(SWEEPS * len(self.sites)):
            if self.count >= self.wanted:
                break
            cell = self._random_site()
            if (
                self._has_room(cell)
                and self._is_in_reach(cell)
                and self._is_in_reach(self.twin[cell])
            ):
                self._put(cell, 1)
        for slot in range(len(self.marks)):
            self.marks[slot] &= OUTSIDE
        return self._fill()

    def mark_bridge(self, graph: HashiGraph, line: int) -> None:
        start = self._cell(graph.column[graph.one_end[line]], graph.row[graph.one_end[line]])
        step = self.pitch if graph.is_upright(line) else 1
        for distance in range(graph.length(line) + 1):
            self.marks[start + distance * step] = BRIDGED

    def _is_in_reach(self, cell: int) -> bool:
        """Say if the cell is on a marked bridge, or sees an end of one across open water."""
        for side in range(4):
            end = cell
            while not self.marks[end] | self.is_island[end]:
                end += self.steps[side]
            if self.marks[end] == BRIDGED and (end == cell or self.is_island[end]):
                return True
        return False

    def _has_room(self, cell: int) -> bool:
        return not self.is_island[cell] | self.touching[cell]

    def _fill(self) -> bool:
        """Add islands until there are enough, nudging others to make room. Say if there was."""
        sites = len(self.sites)
        for tries in range(FILLING_SWEEPS * sites):
            if self.count >= self.wanted:
                break
            self._try_island(tries < PINNED_SWEEPS * sites)
        return self.count >= self.wanted

    def remove(self, x: int, y: int) -> None:
        if self.is_island[self._cell(x, y)]:  # or it has gone with its twin
            self._put(self._cell(x, y), -1)

    def copy_to(self, graph: HashiGraph) -> None:
        island = 0
        for slot in range(len(self.sites)):
            cell = self.sites[slot]
            if self.is_island[cell]:
                graph.column[island] = cell % self.pitch - MARGIN
                graph.row[island] = cell // self.pitch - MARGIN
                island += 1
        graph.connect(island)

    def _try_island(self, pins_rim: bool) -> None:
        """Put an island on a random cell: the one that touches it, a new one, or any other."""
        cell = self._random_site()
        if self.is_island[cell] or self.touching[cell] > 1:
            return
        if not self.touching[cell] and self.count < self.wanted:
            self._put(cell, 1)
            return
        old = cell
        while not self.is_island[old]:
            side = self.random.below(4)
            old = cell + self.steps[side] if self.touching[cell] else self._random_site()
        if (self.twin[old] == old) != (self.twin[cell] == cell):
            return  # the number of islands would change
        if pins_rim and self.is_rim[old] | self.is_rim[cell]:
            return
        self._put(old, -1)
        is_better = self.appeal[cell] + self.random.below(NOISE) >= self.appeal[old]
        self._put(cell if is_better else old, 1)

    def _random_site(self) -> int:
        return self.sites[self.random.below(len(self.sites))]

    def _put(self, cell: int, change: int) -> None:
        """Add an island and its twin with a `change` of 1, or remove them with -1."""
        self._put_one(cell, change)
        if self.twin[cell] != cell:
            self._put_one(self.twin[cell], change)

    def _put_one(self, cell: int, change: int) -> None:
        self.is_island[cell] += change
        self.count += change
        for side in range(4):
            step = self.steps[side]
            self.touching[cell + step] += change
            self.appeal[cell + 2 * step] += change * NEAR_APPEAL
            self.appeal[cell + 3 * step] += change * FAR_APPEAL

    def _cell(self, x: int, y: int) -> int:
        return (y + MARGIN) * self.pitch + x + MARGIN
